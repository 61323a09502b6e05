import asyncio
import gzip

import pytest
from starlette.responses import Response

from tutorial.web.compression import CompressedScripts

SCRIPT = b"let a = 1;" * 100


class Streamlit:
    def __init__(self):
        self.asked = 0

    async def __call__(self, scope, receive, send):
        self.asked += 1
        kept = "immutable" if "index" in scope["path"] else "no-cache"
        await Response(SCRIPT, headers={"cache-control": kept})(scope, receive, send)


def get(app, path, encodings):
    sent = []

    async def send(message):
        sent.append(message)

    headers = [(b"accept-encoding", encodings.encode())]
    asyncio.run(
        app({"type": "http", "method": "GET", "path": path, "headers": headers}, None, send)
    )
    return dict(sent[0]["headers"]).get(b"content-encoding"), sent[1]["body"]


def test_a_script_is_compressed_once_for_everyone():
    app = CompressedScripts(inner := Streamlit())
    for _ in range(2):
        encoding, body = get(app, "/cards/static/js/index.Cf43.js", "gzip, br")
        assert (encoding, gzip.decompress(body)) == (b"gzip", SCRIPT)
    assert inner.asked == 1


@pytest.mark.parametrize(
    ("path", "encodings"),
    [("/static/js/index.js", "identity"), ("/static/js/unknown.js", "gzip"), ("/", "gzip")],
)
def test_anything_else_passes_as_it_is_and_is_not_kept(path, encodings):
    app = CompressedScripts(inner := Streamlit())
    assert [get(app, path, encodings) for _ in range(2)] == [(None, SCRIPT)] * 2
    assert inner.asked == 2
