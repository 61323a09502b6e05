"""The editor as HTML. Whatever can be tapped says so in `data-tap`, or `data-set` if it varies."""

from collections import Counter
from html import escape

from engine.cards import SUITS, Card, Cards, Suit, of_suit, without
from engine.words import Voice
from tutorial.teaching.editors.base import Editor, Outcome, Place, Setting
from tutorial.web.markup import prose, tag

_MOST_BUTTONS = 4


def form(editor: Editor, outcome: Outcome, words: Voice) -> str:
    settings = "".join(_setting(editor, item, words) for item in editor.settings())
    scores = "".join(_setting(editor, item, words) for item in editor.scores())
    lying = editor.lying(outcome.position) if outcome.position else {}
    places = (
        _place(editor, place, lying.get(place.name, ()), words)
        for place in editor.places()
        if not place.under or place.name == editor.at
    )
    return (
        f'<div class="settings">{settings}</div>'
        + _folded("score", words.word("edit-score"), scores)
        + _folded("rules", words.word("referee-rules"), _house_rules(editor, words))
        + tag("p", words.word("edit-how"), "how")
        + f'<div class="felt">{"".join(places)}</div>'
        + f"<div>{_button('again', prose(words.word('edit-again')))}</div>"
        + _remarks(outcome, words)
    )


def _button(tap: str, inside: str, pressed: bool | None = None, more: str = "") -> str:
    state = "" if pressed is None else f' aria-pressed="{str(pressed).lower()}"'
    return f'<button type="button" data-tap="{escape(tap)}"{state} {more}>{inside}</button>'


def _folded(name: str, title: str, inside: str) -> str:
    body = f'<div class="settings">{inside}</div>'
    return f'<details data-fold="{name}">{tag("summary", title)}{body}</details>'


def _group(label: str, inside: str) -> str:
    return f"<fieldset>{tag('legend', label)}{inside}</fieldset>"


def _setting(editor: Editor, setting: Setting, words: Voice) -> str:
    label, value, name = words.say(setting.label), editor.value(setting), setting.name
    field = f'data-set="{name}" aria-label="{escape(label)}"'
    if isinstance(setting.choices, range):
        typed = words.number(int(value))
        return _group(label, f'<input {field} data-value="{typed}" maxlength="5" size="5">')
    worded = {key: str(words.forms(choice)[""]) for key, choice in setting.choices.items()}
    if len(worded) > _MOST_BUTTONS:
        listed = (f'<option value="{key}">{escape(text)}</option>' for key, text in worded.items())
        return _group(label, f'<select {field} data-value="{value}">{"".join(listed)}</select>')
    buttons = (_button(f"set {name} {k}", prose(text), k == value) for k, text in worded.items())
    return _group(label, "".join(buttons))


def _house_rules(editor: Editor, words: Voice) -> str:
    options = editor.options(editor.kind.house_rules)
    presets = (
        _button(f"preset {name}", prose(words.word(f"preset-{name}")), preset == options)
        for name, preset in editor.presets().items()
    )
    singly = (_setting(editor, item, words) for item in editor.house_rules())
    return f"<fieldset>{''.join(presets)}</fieldset>{''.join(singly)}"


def _place(editor: Editor, place: Place, lying: Cards, words: Voice) -> str:
    name, is_picked = place.name, place.name == editor.at
    picks = (
        _button(f"pick {p.name}", prose(words.say(p.label)), p.name == editor.at)
        for p in editor.places()
        if name in (p.name, p.under)
    )
    placed = editor.cards(name)
    cards = [_card(card, f"take {name} {card}", "placed", words) for card in placed]
    cards += [_card(c, f"keep {name} {c}", "dealt", words) for c in without(lying, placed)]
    return (
        f'<section data-place="{name}" aria-label="{escape(words.say(place.label))}">'
        f'<div class="picks">{"".join(picks)}</div><div class="cards">{"".join(cards)}</div>'
        f"{_pack(editor, words) if is_picked else ''}</section>"
    )


def _pack(editor: Editor, words: Voice) -> str:
    placed = Counter(card for place in editor.places() for card in editor.cards(place.name))
    supply = Counter(editor.pack())
    rows = (
        "".join(
            _card(card, f"put {card}", "used" if placed[card] >= supply[card] else "free", words)
            for card in of_suit(supply, suit)
        )
        for suit in (*SUITS, Suit.NONE)
    )
    return f'<div class="pack">{"".join(f"<div>{row}</div>" for row in rows if row)}</div>'


def _card(card: Card, tap: str, style: str, words: Voice) -> str:
    name = words.word("edit-card", suit=card.suit, rank=card.rank) if card.suit else ""
    label = words.word("edit-dealt", card=name or card) if style == "dealt" else name
    more = f'class="{style}" data-card="{card}" aria-label="{label or words.word("joker")}"'
    return _button(tap, f"{card.rank.code}<br>{card.suit.symbol or '★'}\ufe0e", more=more)


def _remarks(outcome: Outcome, words: Voice) -> str:
    items = "".join(tag("li", words.say(remark)) for remark in outcome.remarks)
    if outcome.position:
        sound = tag("strong", words.word("edit-sound"))
        return f'<div class="remarks" role="status">{sound}<ul>{items}</ul></div>'
    return f'<div class="remarks defects" role="status"><ul>{items}</ul></div>'
