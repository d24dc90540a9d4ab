"""One browser's worth of cookies, using the site through its public routes."""

import http.client
import json
import ssl
from collections.abc import Mapping
from dataclasses import dataclass
from email.message import Message
from http.cookies import SimpleCookie
from typing import Any
from urllib.parse import urlencode, urlsplit


@dataclass
class Response:
    status: int
    headers: Message
    body: bytes

    @property
    def text(self) -> str:
        return self.body.decode()

    def json(self) -> Any:
        return json.loads(self.body)


class Visitor:
    def __init__(self, url: str, tls: ssl.SSLContext | None = None) -> None:
        self.url, self.tls = url, tls
        self.cookies: dict[str, str] = {}

    @property
    def cookie_header(self) -> str:
        return "; ".join(f"{name}={value}" for name, value in self.cookies.items())

    def get(self, path: str, headers: Mapping[str, str] | None = None) -> Response:
        return self._request("GET", path, None, headers or {})

    def post(self, path: str, **fields: object) -> Response:
        if "csrftoken" not in self.cookies:
            self.get("/")
        form = urlencode({"csrfmiddlewaretoken": self.cookies["csrftoken"], **fields})
        headers = {"Content-Type": "application/x-www-form-urlencoded", "Origin": self.url}
        return self._request("POST", path, form, headers)

    def open_table(self, path: str, **fields: object) -> str:
        """Post a form that leads to a table, and return the table's code."""
        response = self.post(path, **fields)
        if response.status != 302:
            raise RuntimeError(f"POST {path} answered {response.status}: {response.text[:2000]}")
        return str(response.headers["Location"]).split("/")[2]

    def socket_url(self, path: str) -> str:
        return self.url.replace("http", "ws", 1) + path

    def _request(
        self, method: str, path: str, body: str | None, headers: Mapping[str, str]
    ) -> Response:
        address = urlsplit(self.url).netloc
        link = (
            http.client.HTTPSConnection(address, timeout=60, context=self.tls)
            if self.tls
            else http.client.HTTPConnection(address, timeout=60)
        )
        try:
            link.request(method, path, body, {"Cookie": self.cookie_header, **headers})
            answer = link.getresponse()
            response = Response(answer.status, answer.headers, answer.read())
        finally:
            link.close()
        for line in response.headers.get_all("Set-Cookie", []):
            self.cookies |= {name: morsel.value for name, morsel in SimpleCookie(line).items()}
        return response
