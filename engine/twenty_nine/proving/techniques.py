"""What a right card does that a wrong one does not, as a player would put it."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.cards import Card
from engine.facts import Fact, fact
from engine.twenty_nine.pack import points, total_points
from engine.twenty_nine.proving.lines import Line
from engine.twenty_nine.state import Trick
from engine.twenty_nine.teams import partner_of, who


class Technique(NamedTuple):
    told: Fact
    tricks: tuple[Trick, ...]
    """Of either line: those in which it pays."""


def technique(bad: Line, good: Line) -> Fact | None:
    """The one that accounts for most of the points at stake, if that is over half of them."""
    at_stake = good.gained_over(bad)

    def weight(found: Technique) -> int:
        return total_points(at_stake & {p.card for trick in found.tricks for p in trick.plays})

    every = (*_of_a_lead(bad, good), *_of_the_card_kept(bad, good), *_of_this_trick(bad, good))
    best = max(every, key=weight, default=None)
    return best.told if best and 2 * weight(best) > total_points(at_stake) else None


def _played(line: Line) -> Card:
    return next(play.card for play in line.now.plays if play.seat == line.seat)


def _trick_of(line: Line, card: Card) -> Trick | None:
    return next((t for t in line.tricks.values() if any(p.card == card for p in t.plays)), None)


def _takes(line: Line, card: Card) -> bool:
    return any(trick.best.card == card for trick in line.tricks.values())


def _new_winners(bad: Line, good: Line) -> list[Trick]:
    """The team's later tricks that are taken by a card that takes none in the bad line."""
    _, *later = good.tricks.values()
    return [trick for trick in later if good.is_ours(trick) and not _takes(bad, trick.best.card)]


def _of_a_lead(bad: Line, good: Line) -> Iterator[Technique]:
    now, card = good.now, _played(good)
    if now.plays[0].seat != good.seat:
        return
    fallen = {play.card for play in now.plays[1::2]}
    for trick in bad.tricks.values():
        if trick.is_ruffed and trick.best.card in fallen and trick is not bad.now:
            yield Technique(fact("way-t-draws", card=card, trump=trick.best.card), (trick,))
    if now.is_ruffed and now.best.seat == partner_of(good.seat):
        yield Technique(fact("way-t-partner-trumps", card=card, suit=card.suit), (now,))
    for trick in _new_winners(bad, good):
        if not good.is_ours(now) and trick.best.card.suit is now.best.card.suit:
            winner = fact("line-t-card", seat=who(trick.best.seat), card=trick.best.card)
            told = fact("way-t-drives-out", card=card, higher=now.best.card, winner=winner)
            yield Technique(told, (trick,))


def _of_the_card_kept(bad: Line, good: Line) -> Iterator[Technique]:
    card, kept = _played(good), _played(bad)
    if card == kept:
        return
    _, *later = good.tricks.values()
    if used := [trick for trick in later if trick.best.card == kept]:
        message = "way-t-keep-trump" if used[0].is_ruffed else "way-t-keep-winner"
        yield Technique(fact(message, kept=kept), tuple(used))
    for trick in _new_winners(bad, good):
        own, led = trick.best.card, trick.led
        if trick.best.seat != good.seat or own == kept:
            continue
        lost = _trick_of(bad, own)
        if trick.is_ruffed and led is card.suit is not kept.suit:
            yield Technique(fact("way-t-make-void", card=card, suit=led, trump=own), (trick,))
        elif (
            own.suit is kept.suit
            and lost
            and not bad.is_ours(lost)
            and lost.led is own.suit
            and not lost.is_ruffed
        ):
            yield Technique(fact("way-t-guard", kept=kept, card=own), (trick, lost))


def _of_this_trick(bad: Line, good: Line) -> Iterator[Technique]:
    now, then, card, other = good.now, bad.now, _played(good), _played(bad)
    lost = _trick_of(bad, card)
    if card != other and good.is_ours(now) and lost and not bad.is_ours(lost) and points(card):
        message = "way-t-cash" if now.best.card == card else "way-t-unload"
        yield Technique(fact(message, card=card), (now, lost))
    if good.is_ours(now) and not bad.is_ours(then) and now.plays[0].seat != good.seat:
        taker = fact("line-t-card", seat=who(now.best.seat), card=now.best.card)
        yield Technique(fact("way-t-take-now", taker=taker), (now, then))
    if card != other and not bad.is_ours(then) and points(other) > points(card):
        yield Technique(fact("way-t-withhold", kept=other, best=then.best.card), (then,))
