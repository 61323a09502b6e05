"""Reading the command line in the user's language."""

import argparse
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from engine.facts import fact
from engine.notation import plain, quoted, read_number
from engine.words import Voice

# What argparse asks gettext for. Each gap is passed through our message for argparse to fill.
_PHRASES = {
    "usage: ": fact("arguments-usage"),
    "positional arguments": fact("arguments-positional"),
    "options": fact("arguments-options"),
    "show this help message and exit": fact("arguments-help"),
    "%(prog)s: error: %(message)s\n": fact("arguments-error", name="%(prog)s", why="%(message)s"),
    "argument %(argument_name)s: %(message)s": fact(
        "arguments-about", name="%(argument_name)s", why="%(message)s"
    ),
    "unrecognized arguments: %s": fact("arguments-unknown", text="%s"),
    "the following arguments are required: %s": fact("arguments-required", names="%s"),
    "expected one argument": fact("arguments-needs-value"),
    "expected at least one argument": fact("arguments-needs-value"),
    "ignored explicit argument %r": fact("arguments-takes-no-value", text="%r"),
    "invalid choice: %(value)r (choose from %(choices)s)": fact(
        "arguments-not-a-choice", text="%(value)r", choices="%(choices)s"
    ),
    "ambiguous option: %(option)s could match %(matches)s": fact(
        "arguments-ambiguous", text="%(option)s", choices="%(matches)s"
    ),
}


@contextmanager
def argparse_speaking(words: Voice) -> Iterator[None]:
    """Its only other way in is gettext's catalogue, which is compiled and follows the locale."""

    def translated(phrase: str) -> str:
        if phrase not in _PHRASES:
            return phrase
        return words.say(_PHRASES[phrase]) + phrase[len(phrase.rstrip()) :]

    names = vars(argparse)
    gettext, names["_"] = names["_"], translated
    try:
        yield
    finally:
        names["_"] = gettext


def whole_number(words: Voice, low: int, high: int) -> Callable[[str], int]:
    """A `type` for an argument, which reads the digits of either script."""

    def read(text: str) -> int:
        number = read_number(plain(text))
        if number is None or not low <= number <= high:
            why = words.word("field-needs-number", text=quoted(text), low=low, high=high)
            raise argparse.ArgumentTypeError(why)
        return number

    return read
