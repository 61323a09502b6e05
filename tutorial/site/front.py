"""The site's one page, and what lets a phone install it."""

import json
from collections.abc import Mapping
from html import escape
from pathlib import Path

from resvg_py import svg_to_bytes

from engine.words import LANGUAGES
from tutorial.table.bundle import bundle, styles
from tutorial.visit.frame import ICON, page_around
from tutorial.voices import voice

_HERE = Path(__file__).resolve().parent
_FELT = "#14603f"
_ICON_SIZES = (192, 512)
_EMBLEM = ("J♥", "9♥", "A♥", "10♥")
_TROUBLES = ("site-too-old", "site-stopped", "site-failed")
# It must run in a browser that can read nothing else on the page.
_IS_NEW_ENOUGH = """
window.isNewEnough = Boolean(window.WebAssembly && WebAssembly.Tag && window.DecompressionStream
  && window.CSS && CSS.supports("selector(:has(a))") && CSS.supports("container-type: size"));
if (!window.isNewEnough) document.getElementById("site-too-old").hidden = false;
"""


def page(parts: Mapping[str, object]) -> bytes:
    worker = bundle(_HERE / "js" / "worker.js")
    script = bundle(_HERE / "js" / "main.js").replace('"{parts}"', json.dumps(parts))
    head = (
        '<link rel="manifest" href="manifest.json">'
        '<link rel="apple-touch-icon" href="icon-192.png">'
        f'<meta name="theme-color" content="{_FELT}"><style>{styles(_HERE / "css")}</style>'
    )
    body = f"{_splash()}<script>{_IS_NEW_ENOUGH}</script>"
    return page_around(script.replace('"{worker}"', json.dumps(worker)), head, body).encode()


def _in_both(message: str) -> str:
    return "".join(
        f'<p lang="{lang}">{escape(voice(lang).word(message))}</p>' for lang in LANGUAGES
    )


def _splash() -> str:
    cards = "".join(
        f'<span class="face" data-suit="H">{card[:-1]}<br>{card[-1]}\ufe0e</span>'
        for card in _EMBLEM
    )
    troubles = "".join(
        f'<div id="{name}" role="alert" hidden>{_in_both(name)}</div>' for name in _TROUBLES
    )
    label = escape(" / ".join(voice(lang).word("site-arriving") for lang in LANGUAGES))
    return (
        f'<div class="pathshala splash"><div class="emblem" aria-hidden="true">{cards}</div>'
        f"{_in_both('app-about')}{troubles}</div>"
        f'<progress class="arriving" aria-label="{label}" value="0"></progress>'
    )


def installing() -> dict[str, bytes]:
    """By file name."""
    words = voice(LANGUAGES[0])
    # A phone cuts an icon to its own shape.
    square = ICON.replace(' rx="7"', "")
    icons = {f"icon-{size}.png": size for size in _ICON_SIZES}
    manifest = {
        "name": words.word("app-name"),
        "description": words.word("app-about"),
        "lang": words.lang,
        "start_url": "./",
        "display": "standalone",
        "background_color": _FELT,
        "theme_color": _FELT,
        "icons": [
            {"src": name, "sizes": f"{size}x{size}", "type": "image/png", "purpose": "any maskable"}
            for name, size in icons.items()
        ],
    }
    drawn = {name: svg_to_bytes(square, width=size, height=size) for name, size in icons.items()}
    return {"manifest.json": json.dumps(manifest).encode(), **drawn}
