"""Links for other people's phones, and their QR codes."""

import io

import segno
from django.http import HttpRequest, HttpResponse
from django.utils.encoding import iri_to_uri

from games.web.addresses import origin_for_others


def link_for_others(request: HttpRequest, path: str) -> str:
    return origin_for_others(request) + iri_to_uri(path)


def picture(request: HttpRequest, path: str) -> HttpResponse:
    svg = io.BytesIO()
    _code(link_for_others(request, path)).save(svg, kind="svg", scale=6, light="#fff")
    return HttpResponse(svg.getvalue(), content_type="image/svg+xml")


def inline(link: str) -> str:
    return _code(link).svg_inline(omitsize=True, light="#fff")


def _code(link: str) -> segno.QRCode:
    return segno.make(link, error="m")
