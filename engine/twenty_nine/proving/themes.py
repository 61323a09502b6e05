"""Whether a theme decides a puzzle of Twenty-Nine, and where its hint leads."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from engine.cards import Card, Suit, of_suit
from engine.facts import Fact, Facts, fact
from engine.moves import Move
from engine.provers import Idea
from engine.solving import TooLarge
from engine.twenty_nine.goals import points_to_make
from engine.twenty_nine.moves import Ask, Play
from engine.twenty_nine.pack import points, strength, strongest_first
from engine.twenty_nine.proving.belief_search import Aim, Search, number_of
from engine.twenty_nine.proving.hidden_cards import MOST_PLACINGS, Placing, placings, unseen
from engine.twenty_nine.proving.prover import TwentyNineProver
from engine.twenty_nine.teams import SEATS, partner_of, side, team_of, who
from engine.twenty_nine.tricks import winning_play, would_win

EARLY = 3
"""With fewer tricks played, a hand counts as a whole one."""
_NARROWLY = 2
"""Points."""


class ThemedProver(TwentyNineProver):
    def idea(self, theme: str) -> Idea | None:
        return Themes(self).idea(theme)


class Themes:
    """Of the first move of a puzzle that can be both solved and failed."""

    def __init__(self, prover: TwentyNineProver) -> None:
        self._prover, self._start, self._table = prover, prover.start, prover.table
        self._seat, self._right = prover.seat, prover.right_moves(prover.start)
        self._wrong = prover.tempting_moves(())
        self._good, self._bad = _cards(self._right), _cards(self._wrong)
        self._only_cards = len(self._good) == len(self._right)

    def idea(self, theme: str) -> Idea | None:
        if self._table.single:
            return self._single() if theme == "single" else None
        tests: dict[str, Callable[[], Idea | None]] = {
            "feed": self._feed,
            "win-cheaply": self._win_cheaply,
            "ask": self._ask,
            "keep-hidden": self._keep_hidden,
            "draw-trumps": self._draw_trumps,
            "void": self._void,
            "pair": self._pair,
            "target": self._target,
            "plan": self._plan,
        }
        return tests[theme]() if theme in tests else None

    def _play(self, card: Card) -> Play:
        return Play(self._seat, card)

    def _strength(self, card: Card) -> int:
        return strength(card, self._table.reversed_suit)

    def _extreme(self, pick: Callable[..., int], cards: Sequence[Card]) -> list[Move]:
        """Those with the most points, or the fewest."""
        return [self._play(c) for c in cards if points(c) == pick(map(points, cards))]

    def _sure_of_the_trick(self, cards: Iterable[Card]) -> list[Card]:
        """Those after which it is the team's, whatever the other three do."""
        aim = Aim(dict.fromkeys((0, *SEATS), 0), this_trick=True)
        search = Search(self._table, self._prover.placings, {self._seat}, self._seat, aim)
        return [card for card in cards if search.is_sure(search.root, number_of([card]))]

    def _partner_is_winning(self) -> bool:
        table = self._table
        return bool(table.trick) and winning_play(table).seat == partner_of(self._seat)

    def _feed(self) -> Idea | None:
        if not (self._only_cards and self._partner_is_winning()):
            return None
        under = [card for card in (*self._good, *self._bad) if not would_win(self._table, card)]
        safe = self._sure_of_the_trick(under)
        meaner = [card for card in self._bad if points(card) < min(map(points, self._good))]
        if not (meaner and set(self._good) <= set(safe)):
            return None
        why = fact("idea-t-feed", best=winning_play(self._table).card, card=self._good[0])
        return Idea(self._extreme(max, under), self._play(meaner[0]), (why,))

    def _win_cheaply(self) -> Idea | None:
        if not (self._only_cards and self._table.trick) or self._partner_is_winning():
            return None
        higher = (card for card in (*self._good, *self._bad) if would_win(self._table, card))
        sure = sorted(self._sure_of_the_trick(higher), key=self._strength)
        if not set(self._good) <= set(sure) or sure[-1] in self._good:
            return None
        why = fact("idea-t-win-cheaply", card=self._good[0], kept=sure[-1])
        return Idea([self._play(sure[0])], self._play(sure[-1]), (why,))

    def _ask(self) -> Idea | None:
        if self._right == [Ask(self._seat)] and (led := self._table.led):
            return Idea(
                self._right,
                self._wrong[0],
                (fact("idea-t-ask", led=led), *self._technique(self._wrong[0])),
            )
        return None if self._table.bidder == self._seat else self._stay_quiet()

    def _keep_hidden(self) -> Idea | None:
        return self._stay_quiet() if self._table.bidder == self._seat else None

    def _stay_quiet(self) -> Idea | None:
        if Ask(self._seat) not in self._wrong:
            return None
        thrown = self._extreme(max if self._partner_is_winning() else min, self._good + self._bad)
        ask = Ask(self._seat)
        return Idea(thrown, ask, (fact("idea-t-stay-quiet"), *self._technique(ask)))

    def _draw_trumps(self) -> Idea | None:
        view = self._prover.view
        trump = self._start.state.trump if self._prover.open_hands else view.trump
        if self._table.trick or any(card.suit is not trump for card in self._good):
            return None
        top = max(of_suit(view.hand, trump), key=self._strength)
        for card in self._bad:
            bad, good = self._prover.lines(self._start, self._play(card))
            ruffs = {
                trick.best.card
                for trick in bad.tricks.values()
                if not bad.is_ours(trick) and trick.is_ruffed
            }
            drawn = {
                play.card
                for trick in good.tricks.values()
                if trick.led is trump and good.is_ours(trick)
                for play in trick.plays
            }
            if card.suit is not trump and (caught := strongest_first(ruffs & drawn)):
                why = fact("idea-t-draw-trumps", cards=caught, card=card)
                return Idea([self._play(top)], self._play(card), (why,))
        return None

    def _void(self) -> Idea | None:
        """With the voids forgotten, no right move is sure any longer."""
        prover = self._prover
        out = unseen(prover.view)
        known = [
            (seat, suit)
            for seat, suits in prover.voids.items()
            for suit in sorted(suits)
            if seat != self._seat and of_suit(out, suit)
        ]
        if prover.open_hands or not (vaguer := self._in_doubt_without(known)):
            return None
        for void in known:
            if narrower := self._in_doubt_without([void]):
                known, vaguer = [void], narrower
                break
        lacks = tuple(fact("idea-t-lacks", seat=who(seat), suit=suit) for seat, suit in known)
        why = [fact("idea-t-void", lacks=lacks)]
        for seat in SEATS:
            placed = _always_with(prover.placings, seat) - _always_with(vaguer, seat)
            if placed := frozenset(c for c in placed if any(c.suit is suit for _, suit in known)):
                why.append(fact("idea-t-placed", seat=who(seat), cards=strongest_first(placed)))
        return Idea(self._right, self._wrong[0], (*why, fact("idea-t-void-decides")))

    def _in_doubt_without(self, forgotten: list[tuple[int, Suit]]) -> list[Placing]:
        """The placings that would then be possible, if no right move is sure over them."""
        prover = self._prover
        lacking = {
            seat: {suit for suit in suits if (seat, suit) not in forgotten}
            for seat, suits in prover.voids.items()
        }
        # A move that fails on some of them fails on them all, so a part is enough.
        with suppress(TooLarge):
            more = islice(placings(prover.view, lacking), MOST_PLACINGS)
            every = list(dict.fromkeys((*prover.placings, *more)))
            search = Search(self._table, every, {self._seat}, self._seat, prover.wanted)
            if not any(search.is_sure(search.root, number_of(m.cards)) for m in self._right):
                return every
        return []

    def _pair(self) -> Idea | None:
        """A wrong move would do for the bid as it was made."""
        prover, table = self._prover, self._table
        holders = {placing.pair for placing in prover.placings}
        if prover.aim != "win-hand" or 0 in holders or len(set(map(team_of, holders))) > 1:
            return None
        holder, needs = min(holders), prover.wanted.needs
        plain = replace(prover.wanted, needs=dict.fromkeys(needs, needs[0]))
        search = Search(table, prover.placings, prover.friends, self._seat, plain)
        for move in self._wrong:
            if search.is_sure(search.root, number_of(move.cards)):
                why = fact(
                    "idea-t-pair",
                    team=side(holder),
                    bid=table.bid,
                    target=points_to_make(table, holder),
                    more=needs[holder] - prover.search.root.taken,
                )
                return Idea(self._right, move, (why, *self._technique(move)))
        return None

    def _target(self) -> Idea | None:
        """The hand is won with hardly a point to spare, or a wrong move loses it as narrowly."""
        search, root = self._prover.search, self._prover.search.root
        if self._prover.aim != "win-hand" or search.hardest(root)[0] <= root.taken:
            return None
        near = [m for m in self._wrong if search.is_sure(root, number_of(m.cards), -_NARROWLY)]
        if not near and search.is_sure(root, number_of(self._right[0].cards), _NARROWLY + 1):
            return None
        return self._counting((near or self._wrong)[0])

    def _plan(self) -> Idea | None:
        """A whole hand, in which the points that a wrong move loses go in later tricks."""
        if not self._prover.open_hands or len(self._table.tricks) >= EARLY:
            return None
        bad, good = self._prover.lines(self._start, self._wrong[0])
        now = {play.card for play in bad.now.plays}
        if good.gained_over(bad) <= now:
            return None
        return self._counting(self._wrong[0])

    def _counting(self, foil: Move) -> Idea:
        return Idea(self._right, foil, (*self._prover.what_is_needed(), *self._technique(foil)))

    def _technique(self, foil: Move) -> Facts:
        return tuple(dict.fromkeys(filter(None, self._prover.techniques([foil]))))

    def _single(self) -> Idea:
        is_caller = self._table.single == self._seat
        why: Fact = fact("idea-t-single" if is_caller else "idea-t-catch-single")
        return Idea(self._right, self._wrong[0], (why,))


def _cards(moves: Iterable[Move]) -> list[Card]:
    return [card for move in moves for card in move.cards]


def _always_with(every: Sequence[Placing], seat: int) -> frozenset[Card]:
    return frozenset.intersection(*(placing.hands[seat - 1] for placing in every))
