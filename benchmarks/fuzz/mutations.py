"""Changing one part of an input, inside whatever wraps it, so that it gets past the parser."""

import json
import re
import tomllib
from collections import defaultdict
from contextlib import suppress
from datetime import date

import tomli_w

from engine import BadFile, IllegalMove
from engine.cards import DECK, JOKER
from engine.scenario import replay_data
from tutorial.packing import pack, unpack

_NUMBERS = [*range(-1, 9), 13, 16, 28, 29, 33, 100, 10**6, -(10**6), 2**32, 10**14, 2**63, 10**400]
_TEXTS = [
    "",
    " ",
    "\0",
    "\n",
    "১৭",
    "²",
    "{ $x }",
    "<b>",
    "%s",
    "\ud800",
    "\u202e",
    "ſ",
    "x" * 3000,
]
_ODD = [True, False, None, 1.5, 1e308, float("nan"), float("inf"), date(2000, 1, 1), [], [[]], {}]
_CARDS = [str(card) for card in (*DECK, JOKER)]
_MARKS = [*"\"'[]{}=,.#\\\n\r\t“”‘’\ufeff\u200b\u00a0", '"""', "```", "\\u", "[[", "]]"]
_ENCODINGS = ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"]


def _opened(text):
    """What a text wraps, with the way to wrap it again; None if it is just a text."""
    if link := re.fullmatch(r"([0-9]+)\.([\w-]{12,})\.0", text):
        return [link[1], link[2]], lambda parts: f"{'.'.join(map(str, parts))}.0"
    if cargo := re.fullmatch(r"(?s)([0-9])\n(.+)", text):
        return [int(cargo[1]), cargo[2]], lambda parts: "\n".join(map(str, parts))
    with suppress(BadFile, ValueError, RecursionError):
        if text.startswith("eN"):
            return unpack(text), pack
        if text.startswith("{"):
            return json.loads(text), json.dumps
        if "=" in text:
            return tomllib.loads(text), tomli_w.dumps
    return None


class Mutator:
    """Its new values come from other seeds: whatever they have under the same key."""

    def __init__(self, seeds):
        self.seeds = seeds
        self.values, self.siblings = defaultdict(list), defaultdict(list)
        for seed in seeds:
            self._learn("", seed)

    def _learn(self, key, value):
        self.values[key].append(value)
        if isinstance(value, str) and (opened := _opened(value)):
            self._learn(f"{key}/", opened[0])
        elif isinstance(value, dict):
            self.siblings[key] += value.items()
            for name, inner in value.items():
                self._learn(name, inner)
        elif isinstance(value, list):
            for inner in value:
                self._learn(f"{key}[]", inner)

    def changed(self, data, dice, mutate_bytes):
        text = data.decode(errors="replace")
        if dice.random() < 0.5 or not _opened(text):
            text = dice.choice(self.seeds)
        for _ in range(dice.choice((1, 1, 1, 2, 4))):
            # A change that the format cannot hold, such as a null in TOML, is passed over.
            with suppress(TypeError, ValueError, AttributeError, RecursionError):
                text = str(self._value("", text, dice))
        encoding = dice.choice(_ENCODINGS) if dice.random() < 0.03 else "utf-8"
        data = text.encode(encoding, "replace")
        return mutate_bytes(data, len(data) + 20) if dice.random() < 0.05 else data

    def _value(self, key, value, dice):
        if isinstance(value, str) and (opened := _opened(value)):
            inner, wrap = opened
            if dice.random() < 0.06:
                return _mistyped(value, dice)
            return wrap(self._value(f"{key}/", inner, dice))
        if dice.random() < 0.03:
            return dice.choice(dice.choice((_ODD, _TEXTS, _NUMBERS, [[value], {key: value}])))
        is_leaf = not (value and isinstance(value, dict | list))
        if key in self.values and dice.random() < (0.4 if is_leaf else 0.05):
            return dice.choice(self.values[key])
        match value:
            case dict():
                return self._table(key, dict(value), dice)
            case list():
                return self._list(f"{key}[]", list(value), dice)
            case bool():
                return not value
            case int():
                return dice.choice((value - 1, value + 1, dice.choice(_NUMBERS)))
            case str():
                return self._text(key, value, dice)
        return value

    def _table(self, key, table, dice):
        roll = dice.random()
        if roll < 0.15 and "game" in table and (played := _played_on(table, dice)):
            return played
        if not table or roll < 0.12:
            name, value = dice.choice(self.siblings.get(key) or [("seed", 1)])
            return table | {name: value}
        # A large part has more in it to go wrong.
        (name,) = dice.choices(
            list(table), [len(str(value)) ** 0.7 + 1 for value in table.values()]
        )
        if roll > 0.98:
            table[dice.choice((name.upper(), f"{name} ", f"{name}_", name[1:]))] = table.pop(name)
        elif roll > 0.92:
            del table[name]
        else:
            table[name] = self._value(name, table[name], dice)
        return table

    def _list(self, key, items, dice):
        roll, at = dice.random(), dice.randrange(len(items) or 1)
        if not items or roll < 0.08:
            items.insert(at, dice.choice(self.values.get(key) or _TEXTS))
        elif roll < 0.14:
            del items[at]
        elif roll < 0.22:
            del items[at:]
        elif roll < 0.26:
            items.append(items.pop(at))
        elif roll < 0.28:
            items[at:] *= dice.choice((2, 30))
        else:
            items[at] = self._value(key, items[at], dice)
        return items

    def _text(self, key, text, dice):
        words, roll = text.split(" "), dice.random()
        at = dice.randrange(len(words))
        if roll < 0.1:
            return _mistyped(text, dice)
        if roll < 0.25:
            del words[at : dice.choice((at + 1, None))]
        elif roll < 0.3:
            words[at:] *= dice.choice((2, 8, 100))
        else:
            like = _CARDS if words[at] in _CARDS else _NUMBERS if words[at].isdigit() else _TEXTS
            other = str(dice.choice(self.values.get(key) or _TEXTS)).split(" ")
            words[at : at + dice.randrange(2)] = [str(dice.choice(dice.choice((like, other))))]
        return " ".join(words)


def _mistyped(text, dice):
    at = dice.randrange(len(text) + 1)
    return text[:at] + dice.choice(_MARKS + _TEXTS) + text[at + dice.choice((0, 1, 5, len(text))) :]


def _played_on(scenario, dice):
    """With more legal moves, which chance alone would never find."""
    with suppress(BadFile, IllegalMove):
        game = replay_data(scenario).game
        for _ in range(dice.choice((1, 5, 60))):
            if moves := game.legal_moves():
                game = game.play(dice.choice(moves))
        return scenario | {"moves": [str(move) for move in game.moves]}
    return None
