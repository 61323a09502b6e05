"""Proving puzzles of Twenty-Nine, with every hand open or from one seat's view."""

from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from math import inf, log2

from engine.cards import Card, Suit, of_suit
from engine.facts import Fact, Facts, Row, fact
from engine.game import Game
from engine.goals import Goal
from engine.history import since
from engine.moves import Move
from engine.opponents import choose
from engine.provers import Prover
from engine.solving import TooLarge, Unsolvable
from engine.twenty_nine.clauses import supposing
from engine.twenty_nine.goals import declares, most_within_reach, points_to_make, winning_the_hand
from engine.twenty_nine.moves import Ask, Play, Trump
from engine.twenty_nine.pack import outranks, points, strongest_first
from engine.twenty_nine.pairs import all_points
from engine.twenty_nine.proving.belief_search import ASK, CARDS, Aim, Node, Search, number_of
from engine.twenty_nine.proving.hidden_cards import (
    MOST_PLACINGS,
    Placing,
    dealt_for,
    placing_of,
    placings,
    unseen,
    voids,
)
from engine.twenty_nine.proving.lines import Line, best_line
from engine.twenty_nine.proving.techniques import technique
from engine.twenty_nine.state import Outcome, Stage, Table, Trick
from engine.twenty_nine.teams import SEATS, partner_of, side, team_of, who
from engine.twenty_nine.view import View

_MOST_TOLD = 3


def retold(trick: Trick, number: int) -> Fact:
    plays = tuple(fact("prove-t-play", seat=who(p.seat), card=p.card) for p in trick.plays)
    return fact("prove-t-trick", number=number, seat=who(trick.best.seat), plays=plays)


def _asking(forced: Move | None, plays: tuple[Play, ...]) -> list[Fact]:
    return [fact("prove-t-asked", seat=who(p.seat), card=p.card) for p in plays if p == forced]


class TwentyNineProver(Prover):
    """With open hands the partner helps. Otherwise all three others may do anything legal."""

    def __init__(self, start: Game, goal_text: str, goal: Goal, open_hands: bool) -> None:
        super().__init__(start, goal_text, goal, open_hands)
        self.table: Table = start.state.table
        self._refuse_what_cannot_be_proved()
        self.view: View = start.view(self.seat)
        self.voids = self._known_voids()
        self.placings = [placing_of(start.state)] if open_hands else self._every_placing()
        team = {self.seat, partner_of(self.seat)}
        self.friends, self.wanted = team if open_hands else {self.seat}, self._aim()
        self.search = Search(self.table, self.placings, self.friends, self.seat, self.wanted)
        self._seeing_all = self.search
        if not open_hands:
            # It is only ever given one placing at a time.
            self._seeing_all = Search(self.table, self.placings, team, self.seat, self.wanted)
            self._seeing_all.most_nodes = inf

    def _refuse_what_cannot_be_proved(self) -> None:
        table = self.table
        if table.stage is not Stage.PLAY:
            raise Unsolvable(fact("prove-t-not-play"))
        goals = ("win-trick", "win-hand") if table.single else ("win-trick", "win-hand", "take")
        if self.aim not in goals:
            raise Unsolvable(fact("prove-no-goal", goals=goals))

    def _known_voids(self) -> dict[int, set[Suit]]:
        for move, following in pairwise((*self.start.moves, None)):
            if isinstance(move, Ask):
                return voids(self.table, move, following if isinstance(following, Play) else None)
        return voids(self.table, None, None)

    def _every_placing(self) -> list[Placing]:
        found = list(islice(placings(self.view, self.voids), MOST_PLACINGS + 1))
        if len(found) > MOST_PLACINGS:
            raise TooLarge(fact("prove-t-too-many", most=MOST_PLACINGS))
        return found

    def _aim(self) -> Aim:
        table, whole_hand = self.table, self.aim == "win-hand"
        holders = (0, *SEATS)
        if not whole_hand or table.single:
            return Aim(dict.fromkeys(holders, self.figure), self.aim == "win-trick", whole_hand)
        needs = {pair: points_to_make(table, pair) for pair in holders}
        if not declares(table, self.seat):
            needs = {pair: all_points(table) + 1 - need for pair, need in needs.items()}
        return Aim(needs, trump_must_show=table.options.unshown_trump == "void")

    def _node(self, game: Game) -> Node:
        """Only what was seen leads here: the hidden cards just tell which trump was shown."""
        node, bit = self.search.root, self._bit(game)
        for move in game.moves[len(self.start.moves) :]:
            node = self.search.after(node, number_of(move.cards), bit)
        return node

    def _bit(self, game: Game) -> int:
        then = game.history()[len(self.start.moves)]
        return 1 << self.placings.index(placing_of(then.state))

    def _move(self, seat: int, number: int) -> Move:
        return Ask(seat) if number == ASK else Play(seat, CARDS[number])

    def _sure_moves(self, node: Node) -> list[Move]:
        moves = self.search.moves(node)
        return [self._move(node.seat, n) for n, ways in moves if all(map(self.search.wins, ways))]

    def can_force(self, game: Game) -> bool:
        return self.search.wins(self._node(game))

    def right_moves(self, game: Game) -> list[Move]:
        natural = choose(game.view(self.seat))
        return sorted(self._sure_moves(self._node(game)), key=lambda move: move != natural)

    def wrong_moves(self, game: Game) -> Iterator[Move]:
        right = self._sure_moves(self._node(game))
        return (move for move in game.legal_moves() if move not in right)

    def go_on(self, game: Game, move: Move | None = None) -> Game:
        node, search, bit = self._node(game), self.search, self._bit(game)
        natural = move or choose(game.view(node.seat))
        every = search.moves(node)
        ways = [(self._move(node.seat, n), way) for n, some in every for way in some]
        if move or node.seat == self.seat:
            ways = [(made, way) for made, way in ways if made == natural]
        elif self.open_hands and node.seat == partner_of(self.seat):
            ways = [(made, way) for made, way in ways if search.wins(way)] or ways
        if failing := [(made, way) for made, way in ways if not search.wins(way)]:
            made, way = max(failing, key=lambda w: (bool(w[1].placings & bit), w[0] == natural))
            return self._placed(game, search.hardest(way)[1]).play(made)

        is_opponent = team_of(node.seat) != team_of(self.seat)

        def testing(made: Move, way: Node) -> tuple[bool, bool]:
            """An opponent's move is the harder to meet if the learner then needs every point."""
            leaves_nothing_spare = not search.wins(way._replace(taken=way.taken - 1))
            return leaves_nothing_spare and is_opponent, made == natural

        real = [(made, way) for made, way in ways if way.placings & bit]
        return game.play(max(real, key=lambda pair: testing(*pair))[0])

    def played_out(self, game: Game, move: Move) -> Game:
        positions = since(game, self._losing_line(game, move).end)
        return next(position for position in positions if self.met(position) is not None)

    def fatal_placing(self, game: Game, move: Move) -> int:
        """One on which the move fails even if the team sees every card: the real one if that
        will do, and 0 if there is none."""
        node, card = self._node(game), number_of(move.cards)
        bits = (self._bit(game), *(1 << place for place in range(len(self.placings))))
        fatal = (
            bit
            for bit in bits
            if bit & node.placings
            and not self._seeing_all.is_sure(node._replace(placings=bit), card)
        )
        return next(fatal, 0)

    def _losing_line(self, game: Game, move: Move) -> Line:
        if bit := self.fatal_placing(game, move):
            node = self._node(game)._replace(placings=bit)
            return best_line(self._seeing_all, node, bit, self._placed(game, bit), move)
        end = super().played_out(game, move)
        return Line(end.history()[len(game.moves)], end)

    def lines(self, game: Game, wrong: Move) -> tuple[Line, Line]:
        """After a wrong move, and after a right one with the same hidden cards."""
        bad, right = self._losing_line(game, wrong), self.right_moves(game)[0]
        return bad, best_line(self.search, self._node(game), self._bit(bad.start), bad.start, right)

    def _placed(self, game: Game, wanted: int) -> Game:
        """The same play so far, with the hidden cards in one of these placings."""
        if wanted & self._bit(game):
            return game
        placing, history = self.placings[wanted.bit_length() - 1], game.history()
        then = history[len(self.start.moves)]
        placed = type(game)(dealt_for(history[0].state, then.state, placing))
        for move in game.moves:
            is_named = isinstance(move, Trump) and None not in (move.suit, placing.trump)
            chosen = Trump(move.seat, placing.trump, placing.reverse)
            placed = placed.play(chosen if is_named else move)
        return placed

    def task(self) -> Facts:
        view = self.view
        if self.aim == "win-trick":
            goal = fact("prove-t-win-trick", points=self.figure)
        elif self.aim == "take":
            goal = fact("prove-t-take", points=self.figure)
        else:
            goal = winning_the_hand(self.table, self.seat)
        if self.open_hands:
            return goal, fact("prove-t-open")
        told = [goal, fact("prove-t-unseen", cards=Row(strongest_first(unseen(view))))]
        if (seventh := self.table.seventh) and seventh in unseen(view):
            told.append(fact("prove-t-seventh", seat=who(self.table.bidder), card=seventh))
        return tuple(told)

    def background(self) -> Facts:
        moves, lines = pairwise(self.start.moves), []
        forced = next((then for move, then in moves if isinstance(move, Ask)), None)
        for number, trick in enumerate(self.table.tricks, 1):
            lines += [retold(trick, number), *_asking(forced, trick.plays)]
        return (*lines, *_asking(forced, self.table.trick))

    def clues(self) -> Facts:
        out, clues = unseen(self.view), []
        for seat, suits in self.voids.items():
            # A seventh card did not count for following suit while it lay face down.
            exempt = [c.suit for c in out if c == self.table.seventh and seat == self.table.bidder]
            lacking = tuple(s for s in sorted(suits) if of_suit(out, s) and s not in exempt)
            if seat != self.seat and lacking and not self.open_hands:
                clues.append(fact("prove-t-void", seat=who(seat), suits=lacking))
        if self.table.trump:
            trumps = strongest_first(of_suit(out, self.table.trump))
            clues.append(fact("prove-t-trumps-out", cards=trumps))
        elif self.table.trump_is_hidden:
            clues.append(fact("prove-t-trump-hidden"))
        return (*clues, *self.what_is_needed())

    def what_is_needed(self) -> Facts:
        if self.aim != "win-hand" or self.table.single:
            return ()
        need, needing = self.search.hardest(root := self.search.root)
        is_known, more = needing == root.placings, need - root.taken
        if more <= 0 and self.wanted.trump_must_show and self.table.trump_is_hidden:
            return (fact("prove-t-must-show"),)
        return (
            *(self._pair_to_come() if is_known and self.table.options.pair == "dealt" else ()),
            fact("prove-t-need" if is_known else "prove-t-may-need", more=more),
            *([fact("prove-t-pair-waits")] if self.search.may_yet_pair(root) else []),
        )

    def _pair_to_come(self) -> Facts:
        """Why the target, the same in every placing, is not the one that the table shows."""
        table, pair = self.table, self.placings[0].pair
        target = points_to_make(table, pair)
        if target == points_to_make(table, table.pair):
            return ()
        return (fact("prove-t-pair-to-come", team=side(pair), bid=table.bid, target=target),)

    def explanation(self, why: Facts, tempting: Sequence[Move]) -> list[Facts]:
        right = self.right_moves(self.start)
        named = tuple(move.cards[0] if move.cards else fact("prove-t-asking") for move in right)
        works = "prove-t-works-open" if self.open_hands else "prove-t-works"
        told: list[Facts] = [(fact(works, right=named, ways=len(self.placings)), *why)]
        for move, *alike in self._told_of(tempting):
            bad, good = self.lines(self.start, move)
            at_stake = good.gained_over(bad)
            same = (fact("line-t-alike", cards=tuple(m.cards[0] for m in alike)),) if alike else ()
            end = self._end(bad, is_best=bool(self.fatal_placing(self.start, move)))
            told.append((*self._failing(self.start, move, bad, at_stake), *end, *same))
            if len(told) == 2:
                instead = "line-t-instead-open" if self.open_hands else "line-t-instead"
                story = fact(instead, move=supposing(right[0])), *good.story(at_stake)
                told.append((*story, *self._end(good)))
        return told

    def techniques(self, tempting: Sequence[Move]) -> list[Fact | None]:
        """What the right move does better than each wrong one that is told of."""
        return [technique(*self.lines(self.start, move)) for move, *_ in self._told_of(tempting)]

    def _told_of(self, tempting: Sequence[Move]) -> list[list[Move]]:
        """The wrong moves that tempt most. Cards of one suit and worth go together, if no card in
        play ranks between them."""
        in_play = (*unseen(self.view), *(play.card for play in self.table.trick))
        groups: dict[object, list[Move]] = {}
        for move in self.tempting_moves(tempting):
            kind = [(c.suit, points(c), sum(outranks(o, c) for o in in_play)) for c in move.cards]
            groups.setdefault(tuple(kind), []).append(move)
        return list(groups.values())[:_MOST_TOLD]

    def what_beats(self, game: Game, move: Move) -> Facts:
        bad, good = self.lines(game, move)
        return self._failing(game, move, bad, good.gained_over(bad))

    def _failing(self, game: Game, move: Move, line: Line, at_stake: set[Card]) -> Facts:
        if self.open_hands:
            return fact("line-t-fails-open", move=supposing(move)), *line.story(at_stake)
        fails = "line-t-fails" if self.fatal_placing(game, move) else "line-t-not-sure"
        return fact(fails, move=supposing(move)), *line.lie(), *line.story(at_stake)

    def _end(self, line: Line, is_best: bool = True) -> Facts:
        result = line.table.result
        if self.aim == "win-trick" or self.table.single or not result:
            return ()
        if result.outcome is Outcome.VOID and self.aim == "win-hand":
            return (fact("prove-t-hand-void"),)
        need, taken = self.wanted.needs[line.table.pair], result.points[team_of(self.seat) - 1]
        return (fact("line-t-end", points=taken, need=need, short=max(need - taken, 0) * is_best),)

    def shortfall(self, end: Game) -> Facts:
        table: Table = end.state.table
        if self.aim == "take":
            most = most_within_reach(table, self.seat)
            message = "prove-t-took-fewer" if table.result else "prove-t-out-of-reach"
            return (fact(message, points=most, goal=self.figure),)
        if self.aim == "win-trick":
            trick = table.tricks[len(self.table.tricks)]
            if team_of(trick.best.seat) == team_of(self.seat):
                return (fact("prove-t-thin-trick", points=trick.points, goal=self.figure),)
            return (fact("prove-t-trick-lost", seat=who(trick.best.seat), card=trick.best.card),)
        if table.result and table.result.outcome is Outcome.VOID:
            return (fact("prove-t-hand-void"),)
        if table.single:
            is_ours = declares(table, self.seat)
            return (fact("prove-t-single-failed" if is_ours else "prove-t-single-made"),)
        taken, needed = table.points[team_of(table.bidder) - 1], points_to_make(table, table.pair)
        message = "prove-t-bid-failed" if declares(table, self.seat) else "prove-t-bid-made"
        return (fact(message, team=side(table.bidder), points=taken, target=needed),)

    def lift_limit(self) -> None:
        self.search.most_nodes = inf

    def difficulty(self) -> float:
        """The bits that guessing along the main line would take, and more for a longer ending,
        for hidden cards, and for a first move that a beginner gets wrong."""
        guessing = sum(
            log2(len(game.legal_moves()) / len(self.right_moves(game)))
            for game, _ in self.decisions()
        )
        view = self.view
        misleads = choose(view) not in self.right_moves(self.start)
        return guessing + (len(view.hand) - 2) / 2 + misleads + (not self.open_hands) / 2 - 1
