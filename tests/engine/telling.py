"""What the engine says, as lines of English, each with the rules that it cites."""

import re

import pytest

import engine
from engine.words import Voice


def told(facts, viewer=None):
    voice, lines = Voice("en", viewer), []
    for item in facts:
        forms = voice.forms(item)
        line = ": ".join(forms[part] for part in ("", "-figure") if part in forms)
        lines.append(f"{line} [{' '.join(item.rules)}]" if item.rules else line)
    return lines


def verdict(game, move):
    """Whether a move is legal, and what its maker is told."""
    judged = game.check(move)
    return judged.legal, told(judged.facts, judged.seat)


def events(game, viewer=None):
    return told(game.events(viewer), viewer)


def defects(build, *arguments, **keys):
    with pytest.raises(engine.BadFile) as caught:
        build(*arguments, **keys)
    return told(caught.value.defects)


class _Like:
    def __init__(self, line):
        self.line = line

    def __eq__(self, other):
        # A gap stops short of the rules, so that each of them must be named.
        return bool(re.fullmatch(r"[^\[]*".join(map(re.escape, self.line.split("…"))), other))

    def __repr__(self):
        return repr(self.line)


def like(text):
    """Lines to compare with what is told. An ellipsis stands for wording that does not matter."""
    return [_Like(line.strip()) for line in text.strip().splitlines()]


def refused(reason):
    return False, like(reason)


def allowed(preview):
    return True, like(preview)
