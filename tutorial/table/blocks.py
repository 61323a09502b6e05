"""What the coach's panel can show besides sentences. `js/blocks.js` draws them."""

from collections.abc import Iterable, Sequence

from engine.advice import Prospects, Recalled
from engine.cards import Card
from engine.facts import Row
from engine.words import Voice
from tutorial.table.layouts.base import Json


def heading(text: str) -> Json:
    return {"kind": "heading", "text": text}


def remark(text: str) -> Json:
    return {"kind": "remark", "text": text}


def folded(text: str, lines: Iterable[str]) -> Json:
    """A list that opens at a tap on its `text`."""
    return {"kind": "folded", "text": text, "lines": list(lines)}


def labelled_cards(cards: Iterable[tuple[Card, str, bool]]) -> Json:
    """Each card with its caption, and whether it is lit."""
    shown = [{"card": str(card), "label": label, "lit": lit} for card, label, lit in cards]
    return {"kind": "cards", "cards": shown}


def grid(rows: Sequence[Sequence[str]]) -> Json:
    """The first row heads it."""
    return {"kind": "grid", "rows": rows}


def action(do: str, label: str, value: str = "", on: bool | None = None) -> Json:
    """A button, or with `on` a switch."""
    return {"kind": "action", "do": do, "label": label, "value": value, "on": on}


def work(text: str, share: float) -> Json:
    return {"kind": "work", "text": text, "share": share}


def tally(rows: Iterable[tuple[str, str, float, bool]]) -> Json:
    """Each answer, how many gave it, their share, and whether it is right."""
    keys = ("label", "text", "share", "right")
    return {"kind": "tally", "bars": [dict(zip(keys, row, strict=True)) for row in rows]}


def score(rows: Sequence[tuple[str, str]]) -> Json:
    return {"kind": "score", "rows": rows}


def sides(columns: Sequence[Sequence[str]]) -> Json:
    """Side by side, each headed by its first line."""
    return {"kind": "sides", "columns": columns}


def chips(label: str, actions: Iterable[Json]) -> Json:
    """A row of switches, each of them an `action`."""
    return {"kind": "chips", "text": label, "actions": list(actions)}


def chances(levels: Iterable[tuple[int, float]], words: Voice) -> Json:
    bars = [
        {
            "label": words.number(level),
            "share": chance,
            "text": words.word("per-cent", share=round(100 * chance)),
        }
        for level, chance in levels
    ]
    return {"kind": "bars", "text": words.word("coach-chances"), "bars": bars}


def curve(prospects: Prospects, at: int, flags: dict[int, str], words: Voice) -> Json:
    """`flags` gives the tone of each position that is marked."""

    def height(value: float) -> float:
        share = (value - prospects.low) / max(prospects.high - prospects.low, 1)
        return round(min(max(share, 0), 1), 3)

    return {
        "kind": "curve",
        "text": words.say(prospects.title),
        "heights": [None if value is None else height(value) for value in prospects.values],
        "mark": height(prospects.mark),
        "label": words.say(prospects.mark_label),
        "scale": [words.number(prospects.high), words.number(prospects.low)],
        "at": at,
        "flags": [{"at": place, "tone": tone} for place, tone in flags.items()],
    }


def remembered(lines: Iterable[Recalled], words: Voice) -> list[str]:
    return [f"{words.say(label)} {words.forms(Row(cards))['']}".strip() for label, cards in lines]
