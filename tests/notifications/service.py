"""A push service of our own, on loopback, and the browsers that subscribe to it."""

import json
import secrets
import threading
from base64 import urlsafe_b64decode, urlsafe_b64encode
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import jwt
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.rig.processes import HOST, wait_until


class PushService(ThreadingHTTPServer):
    """Answers with `status` and `headers`, but not while `answering` is clear."""

    def __init__(self):
        super().__init__((HOST, 0), _Handler)
        self.url = f"http://{HOST}:{self.server_port}"
        self.status, self.headers, self.requests, self.connections = 201, {}, [], 0
        self.answering = threading.Event()
        self.answering.set()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.answering.set()
        self.shutdown()
        self.server_close()

    def verify_request(self, *_):
        self.connections += 1
        return True

    def phone(self):
        return Phone(self)


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.server.requests.append((self.path, self.headers, body))
        self.server.answering.wait(60)
        self.send_response(self.server.status)
        for name, value in self.server.headers.items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, *_):
        pass


class Phone:
    """Holds a subscription's keys, and opens what is sent to it as RFC 8291 describes."""

    def __init__(self, service):
        self.service, self.path = service, f"/send/{secrets.token_hex(8)}"
        self.key, self.secret = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        self.public = self.key.public_key().public_bytes(
            Encoding.X962, PublicFormat.UncompressedPoint
        )
        self.subscription = {
            "endpoint": service.url + self.path,
            "p256dh": _text(self.public),
            "auth": _text(self.secret),
        }

    @property
    def heard(self):
        return [self._open(*sent) for path, *sent in self.service.requests if path == self.path]

    def hears(self, count=1):
        wait_until(lambda: len(self.heard) >= count, "a notification", 60)
        return self.heard[count - 1]

    def _open(self, headers, body):
        token, signer = (part.split("=")[1] for part in headers["Authorization"].split(","))
        claims = jwt.decode(
            token,
            _point(urlsafe_b64decode(f"{signer}==")),
            ["ES256"],
            options={"verify_aud": False},
        )
        salt, sender, sealed = body[:16], body[21:86], body[86:]
        shared = self.key.exchange(ec.ECDH(), _point(sender))
        seed = _derive(shared, self.secret, b"WebPush: info\0" + self.public + sender, 32)
        key = _derive(seed, salt, b"Content-Encoding: aes128gcm\0", 16)
        nonce = _derive(seed, salt, b"Content-Encoding: nonce\0", 12)
        message = json.loads(AESGCM(key).decrypt(nonce, sealed, None).removesuffix(b"\2"))
        return message | {"signer": signer, "contact": claims["sub"], "ttl": int(headers["TTL"])}


def _text(data):
    return urlsafe_b64encode(data).decode().rstrip("=")


def _point(data):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), data)


def _derive(secret, salt, info, length):
    return HKDF(hashes.SHA256(), length, salt, info).derive(secret)
