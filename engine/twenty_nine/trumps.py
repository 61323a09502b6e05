"""What the bidder may choose as the trump, and what each choice is called."""

from engine.cards import SUITS, Suit
from engine.facts import Fact, fact
from engine.twenty_nine.moves import Trump
from engine.twenty_nine.options import Options
from engine.twenty_nine.rule_ids import Rule


def trump_refusal(options: Options, move: Trump) -> Fact | None:
    if move.suit is Suit.NONE and not options.no_trump:
        return fact("t-no-no-trump-here", Rule.NO_TRUMP, Rule.TRUMP)
    if move.reverse and not options.reverse:
        return fact("t-no-reverse-here", Rule.REVERSE, Rule.TRUMP)
    if move.reverse and not move.suit:
        return fact("t-no-reverse-without-suit", Rule.REVERSE, Rule.TRUMP)
    return None


def trump_name(trump: Suit, reverse: bool) -> Suit | Fact:
    """What follows "The trump is"."""
    if trump is Suit.NONE:
        return fact("t-trump-none")
    return fact("t-trump-reversed", suit=trump) if reverse else trump


def trump_key(trump: Suit, reverse: bool) -> str:
    """As a move spells it: `H`, `H reverse` or `none`."""
    return str(Trump(1, trump, reverse)).split(maxsplit=2)[2]


def trump_choices(options: Options) -> dict[str, tuple[Suit, bool]]:
    """By key, each trump that can be named at this table, and whether it is in reverse."""
    every = ((suit, reverse) for reverse in (False, True) for suit in (*SUITS, Suit.NONE))
    return {trump_key(*way): way for way in every if not trump_refusal(options, Trump(1, *way))}
