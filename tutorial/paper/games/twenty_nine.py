"""Twenty-Nine on paper."""

from collections.abc import Iterator
from contextlib import suppress

import engine
from engine import Game
from engine.cards import SUITS, Card
from engine.facts import Fact, Facts, fact
from engine.house_rules import HouseRules
from engine.notation import plain, read_card
from engine.solving import Unsolvable
from engine.twenty_nine.moves import Play
from engine.twenty_nine.pack import ORDER, points
from engine.twenty_nine.proving.prover import retold
from engine.twenty_nine.rule_ids import Rule
from engine.words import Voice
from tutorial.paper.games.base import (
    PUZZLES,
    RULE_CARD,
    SCORE_SHEET,
    Activity,
    Felt,
    Paper,
    seat_box,
)
from tutorial.paper.markup import blanks, box, card, grid, tag
from tutorial.paper.moves import which_move

_HANDS_ON_A_SHEET = 20
_CONSEQUENCES = ("t-asker-must-trump", "t-trump-wakes", "t-reverse-turns")


class TwentyNinePaper(Paper):
    needs = fact("plan-t-needs")
    periods = (
        (
            Activity(5, fact("plan-t-teams"), (Rule.TEAMS, Rule.PACK), ("teams",)),
            Activity(8, fact("plan-t-cards"), (Rule.POINTS, Rule.ORDER), ("points", "strength")),
            Activity(8, fact("plan-t-tricks"), (Rule.LEAD, Rule.FOLLOW, Rule.TRICK), ("tricks",)),
            Activity(13, fact("plan-t-play-tricks")),
            Activity(6, fact("plan-check"), drills=("points",)),
        ),
        (
            Activity(6, fact("plan-t-auction"), (Rule.BID, Rule.AUCTION), ("auction",)),
            Activity(
                10,
                fact("plan-t-trump"),
                (Rule.TRUMP, Rule.ASK, Rule.MUST_TRUMP, Rule.RUFF),
                ("trump", "hidden-trump"),
            ),
            Activity(
                6, fact("plan-t-score"), (Rule.SIXES, Rule.SCORE, Rule.PAIR_OWN), ("sixes", "pair")
            ),
            Activity(15, fact("plan-t-play"), sheets=(RULE_CARD, SCORE_SHEET)),
            Activity(
                3,
                fact("plan-t-home"),
                lessons=("seventh-card", "doubles", "single"),
                drills=("trick",),
                sheets=(PUZZLES,),
            ),
        ),
    )
    left_off = (Rule.TURN, Rule.ORDER)
    with_our_choice = (
        Rule.TEAMS,
        Rule.AUCTION,
        Rule.DOUBLE,
        Rule.SINGLE,
        Rule.SINGLE_CAUGHT,
        Rule.SIXES,
    )

    def table(self, felt: Felt, words: Voice, scored: bool) -> str:
        seats = (seat_box(seat, seat["tags"], words, seat["side"]) for seat in felt["seats"])
        trick = (
            box("div", play["side"], card(play["card"], "" if place else words.word("paper-led")))
            for place, play in enumerate(felt["trick"])
        )
        teams = (_team(team, words, scored) for team in felt["teams"])
        corners = box("div", "teams", *teams), box("div", "trump", _trump(felt["trump"], words))
        return box("div", "compass", *seats, box("div", "trick", *trick), *corners)

    def past(self, game: Game, seat: int) -> Facts:
        if game.result:
            return ()
        tricks = (retold(trick, n) for n, trick in enumerate(game.view(seat).table.tricks, 1))
        is_in_the_picture = isinstance(game.last_move, Play)
        return (*tricks, *(() if is_in_the_picture else _bare(game.events(seat))))

    def question(self, game: Game, words: Voice) -> tuple[Fact, list[str]]:
        task, answer = which_move(game, words)
        with suppress(Unsolvable):
            answer.append(words.tell(engine.solve(game).facts()))
        return task, answer

    def at_a_glance(self, words: Voice) -> str:
        cards = (Card(rank, SUITS[0]) for rank in ORDER)
        ranked = box("div", "cards", *(card(str(c), words.number(points(c))) for c in cards))
        return tag("p", words.word("paper-t-glance")) + ranked

    def score_grids(self, house: HouseRules, words: Voice) -> str:
        head = words.word("paper-t-columns").split(" | ")
        hands = range(1, _HANDS_ON_A_SHEET + 1)
        rows = ([words.number(hand), *[""] * (len(head) - 1)] for hand in hands)
        teams = blanks(*(words.word("paper-team", team=team) for team in (1, 2)))
        return teams + grid(head, rows, "scores") + tag("p", words.word("paper-t-scoring"))


def _bare(events: Facts) -> Iterator[Fact]:
    for event in events:
        if event.message == "t-trump-shown":
            yield fact("q-t-trump-shown", **dict(event.details))
        elif event.message not in _CONSEQUENCES:
            yield event


def _team(team: Felt, words: Voice, scored: bool) -> str:
    taken = words.word("paper-taken", team=team["name"], points=team["points"])
    has_pips = scored and any(six["pips"] for six in team["sixes"])
    lines = taken, team["target"], team["standing"] if has_pips else ""
    return tag("p", ", ".join(filter(None, lines)))


def _trump(trump: Felt | None, words: Voice) -> str:
    if not trump:
        return ""
    if trump["card"]:
        # The screen marks it with a two, which on paper would pass for a card in play.
        symbol = read_card(plain(trump["card"])).suit.symbol
        return tag("p", trump["label"]) + tag("p", symbol, "large")
    peek = words.word("paper-only-you", peek=trump["peek"]) if trump["peek"] else ""
    return tag("p", trump["label"]) + card(None, peek)
