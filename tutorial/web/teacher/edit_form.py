"""The editor as HTML, for `tappable`."""

from collections import Counter
from html import escape

from engine.card_questions import card_name
from engine.cards import Card, Cards, without
from engine.words import Voice
from tutorial.teaching.editors.base import Editor, Outcome, Place, Setting
from tutorial.web.cards import face, pack
from tutorial.web.markup import prose, tag
from tutorial.web.tappable import tap_button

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
        + f"<div>{tap_button('again', prose(words.word('edit-again')))}</div>"
        + _remarks(outcome, words)
    )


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
    buttons = (
        tap_button(f"set {name} {k}", prose(text), pressed=k == value) for k, text in worded.items()
    )
    return _group(label, "".join(buttons))


def _house_rules(editor: Editor, words: Voice) -> str:
    options = editor.options(editor.kind.house_rules)
    presets = (
        tap_button(f"preset {name}", prose(words.word(f"preset-{name}")), pressed=preset == options)
        for name, preset in editor.presets().items()
    )
    singly = (_setting(editor, item, words) for item in editor.house_rules())
    return f"<fieldset>{''.join(presets)}</fieldset>{''.join(singly)}"


def _place(editor: Editor, place: Place, lying: Cards, words: Voice) -> str:
    name, is_picked = place.name, place.name == editor.at
    picks = (
        tap_button(f"pick {p.name}", prose(words.say(p.label)), pressed=p.name == editor.at)
        for p in editor.places()
        if name in (p.name, p.under)
    )
    placed = editor.cards(name)
    cards = [_card(card, f"take {name} {card}", "placed", words) for card in placed]
    cards += [_card(c, f"keep {name} {c}", "dealt", words) for c in without(lying, placed)]
    return (
        f'<section data-place="{name}" role="group" aria-label="{escape(words.say(place.label))}">'
        f'<div class="picks">{"".join(picks)}</div><div class="cards">{"".join(cards)}</div>'
        f"{_pack(editor, words) if is_picked else ''}</section>"
    )


def _pack(editor: Editor, words: Voice) -> str:
    placed = Counter(card for place in editor.places() for card in editor.cards(place.name))
    supply = Counter(editor.pack())
    return pack(tuple(supply), lambda card: placed[card] < supply[card], words)


def _card(card: Card, tap: str, style: str, words: Voice) -> str:
    name = card_name(card)
    spoken = words.word("edit-dealt", card=name) if style == "dealt" else words.say(name)
    return tap_button(tap, face(card, spoken), style)


def _remarks(outcome: Outcome, words: Voice) -> str:
    items = "".join(tag("li", words.say(remark)) for remark in outcome.remarks)
    if outcome.position:
        sound = tag("strong", words.word("edit-sound"))
        return f'<div class="remarks sound" role="status">{sound}<ul>{items}</ul></div>'
    # A long list scrolls, so the keyboard must be able to reach it.
    return f'<div class="remarks trouble defects" role="status"><ul tabindex="0">{items}</ul></div>'
