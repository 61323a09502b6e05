"""What a page is made of. `js/page-blocks.js` draws each kind, and all text stays text."""

from collections.abc import Iterable, Mapping, Sequence
from urllib.parse import urlencode

from engine.cards import Cards
from tutorial.table.layouts.base import Json, codes

Block = Json
Address = Mapping[str, str]
"""The fields of a query, such as `{"lesson": "continental/runs"}`."""


def query(address: Address) -> str:
    return urlencode(address, safe="/")


def heading(text: str, level: int = 2, style: str = "", code: str = "") -> Block:
    return {"kind": "heading", "text": text, "level": level, "style": style, "code": code}


def text(text: str, style: str = "") -> Block:
    """A screen reader is told when one with the style `announced` appears or changes."""
    return {"kind": "text", "text": text, "style": style}


def trouble(said: str) -> Block:
    return text(said, "trouble announced")


def good_news(said: str) -> Block:
    return text(said, "sound announced")


def bullets(items: Iterable[str]) -> Block:
    return {"kind": "bullets", "items": list(items)}


def link(label: str, to: Address, style: str = "", note: str = "", about: str = "") -> Block:
    """`note` follows the label, and `about` stands under it."""
    more = {"note": note, "about": about}
    return {"kind": "link", "label": label, "to": query(to), "style": style, **more}


def stop(to: Block, picture: Cards, stars: int, stars_in_words: str) -> Block:
    """A link on a `path`. With no cards, its picture is a flag."""
    return to | {"kind": "stop", "cards": codes(picture), "stars": stars, "said": stars_in_words}


def share(label: str, to: Address, about: str, copied: str, whole: str = "") -> Block:
    """A link to give to others. Unless it is given `whole`, the browser completes it."""
    more = {"about": about, "copied": copied, "whole": whole}
    return {"kind": "share", "label": label, "to": query(to), **more}


def code(picture: str, about: str) -> Block:
    """A QR code, as a data address."""
    return {"kind": "code", "picture": picture, "about": about}


def button(label: str, do: str, style: str = "", enabled: bool = True) -> Block:
    """A double tap presses it once, unless it has the style `repeats`."""
    return {"kind": "button", "label": label, "do": do, "style": style, "enabled": enabled}


def asking_first(label: str, sure: Block, about: str = "") -> Block:
    """Two taps, for what cannot be undone."""
    return {"kind": "confirm", "label": label, "sure": sure, "about": about}


def choice(
    label: str, do: str, options: Mapping[str, str], chosen: str | None, style: str
) -> Block:
    more = {"options": list(options.items()), "chosen": chosen, "style": style}
    return {"kind": "choice", "label": label, "do": do, **more}


def field(label: str, do: str, value: str, most: int, style: str = "") -> Block:
    """Each change is sent as it is typed. Its style may be `search`, `digits` or `lines`."""
    more = {"value": value, "most": most, "style": style}
    return {"kind": "field", "label": label, "do": do, **more}


def form(fields: Iterable[Block], submit: Block) -> Block:
    """Enter in a field presses the button."""
    return {"kind": "form", "blocks": list(fields), "submit": submit}


def file(label: str, do: str, most: int) -> Block:
    return {"kind": "file", "label": label, "do": do, "most": most}


def group(style: str, blocks: Iterable[Block], rule: str = "") -> Block:
    return {"kind": "group", "style": style, "blocks": list(blocks), "rule": rule}


def listed(links: Iterable[Block], style: str = "") -> Block:
    return {"kind": "list", "style": style, "blocks": list(links)}


def tabs(label: str, links: Iterable[Block]) -> Block:
    return {"kind": "tabs", "label": label, "blocks": list(links)}


def fold(label: str, blocks: Iterable[Block]) -> Block:
    return {"kind": "fold", "label": label, "blocks": list(blocks)}


def progress(done: int, of: int) -> Block:
    return {"kind": "progress", "done": done, "of": of}


def figures(rows: Iterable[tuple[str, str]]) -> Block:
    return {"kind": "figures", "rows": list(rows)}


def sheet(rows: Sequence[Sequence[str]]) -> Block:
    """The first row heads it, and the last has the totals."""
    return {"kind": "sheet", "rows": rows}


def mastery(rows: Iterable[tuple[str, str, str, str, str]]) -> Block:
    """Each rule's id, title and flag, its dots, and the dots in words."""
    return {"kind": "mastery", "rows": list(rows)}


def terms(entries: Iterable[Json]) -> Block:
    return {"kind": "terms", "entries": list(entries)}


def cards(shown: Cards, style: str) -> Block:
    return {"kind": "cards", "cards": codes(shown), "style": style}


def picture(
    about: str, cards: Sequence[Json], arrows: Sequence[Json], labels: Sequence[Json]
) -> Block:
    """Cards on felt. Each part has its `x` and `y`, in hundredths of the width."""
    return {"kind": "picture", "about": about, "cards": cards, "arrows": arrows, "labels": labels}


def pack(label: str, do: str, suits: Iterable[Cards], used: Mapping[str, str]) -> Block:
    """A row for each suit. `used` has the spoken name of each card that cannot be taken."""
    rows = [codes(suit) for suit in suits if suit]
    return {"kind": "pack", "label": label, "do": do, "rows": rows, "used": used}
