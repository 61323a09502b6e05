"""Continental on paper."""

from typing import cast

from engine import Game
from engine.cards import JOKER
from engine.continental.contracts import CONTRACTS, cards_dealt
from engine.continental.game import Continental
from engine.continental.options import USUAL_PLAYERS, Options
from engine.continental.pack import value
from engine.continental.rule_ids import Rule
from engine.continental.solver import solution
from engine.facts import Fact, Facts, fact
from engine.house_rules import HouseRules
from engine.notation import cards_in
from engine.solving import Unsolvable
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
from tutorial.paper.markup import box, card, grid, tag
from tutorial.paper.moves import in_order, which_move

_MOVES_RECALLED = 3
_CONSEQUENCES = ("c-held-back", "c-keeps-the-rest")
_GAMES_ON_A_SHEET = 2
_EACH_VALUE = "AS KS QS JS 10S 9S 8S 7S 2S"


class ContinentalPaper(Paper):
    needs = fact("plan-c-needs")
    periods = (
        (
            Activity(5, fact("plan-c-aim"), (Rule.PACK, Rule.VALUES), ("values",)),
            Activity(
                10,
                fact("plan-c-melds"),
                (Rule.SET, Rule.RUN, Rule.WRAP, Rule.JOKER),
                ("sets", "runs", "jokers"),
            ),
            Activity(7, fact("plan-c-turn"), (Rule.TURN, Rule.CONTRACT), ("turn", "laying-down")),
            Activity(13, fact("plan-c-play-to-lay")),
            Activity(5, fact("plan-check"), drills=("meld",)),
        ),
        (
            Activity(7, fact("plan-c-adding"), (Rule.ADD, Rule.SWAP), ("adding", "winning-jokers")),
            Activity(
                8,
                fact("plan-c-claims"),
                (Rule.CLAIM, Rule.PENALTY, Rule.NO_CLOSE),
                ("claims", "penalty"),
            ),
            Activity(5, fact("plan-c-closing"), (Rule.CLOSE, Rule.SCORE), ("closing",)),
            Activity(17, fact("plan-c-play"), sheets=(RULE_CARD, SCORE_SHEET)),
            Activity(
                3,
                fact("plan-c-home"),
                lessons=("contracts", "whole-game"),
                drills=("can-lay",),
                sheets=(PUZZLES,),
            ),
        ),
    )
    left_off = (Rule.ROUNDS, Rule.JOKER_LIMIT, Rule.CLAIM_DOWN, Rule.CLOSE_BONUS)
    with_our_choice = (Rule.DEAL, Rule.JOKER, Rule.CONTRACT, Rule.SWAP)

    def table(self, felt: Felt, words: Voice, scored: bool) -> str:
        names = words.forms(fact("table-controls"))
        seats = (seat_box(seat, seat["tags"] if scored else (), words) for seat in felt["seats"])
        stock = card(None, f"{names['-stock']} ({felt['stockCount']})")
        piles = box("div", "cards", stock, *(card(c, str(names["-pile"])) for c in felt["pile"]))
        contract = tag("b", f"{felt['round']}: {felt['contract']}")
        melds = box("div", "melds", *(_meld(meld, words) for meld in felt["melds"]))
        return box("div", "seats", *seats) + box("div", "middle", contract, piles) + melds

    def past(self, game: Game, seat: int) -> Facts:
        # The move that ends a round would tell its score.
        recent = [position for position in game.history() if not position.result]
        events = (event for then in recent[-_MOVES_RECALLED:] for event in then.events(seat))
        return tuple(event for event in events if event.message not in _CONSEQUENCES)

    def question(self, game: Game, words: Voice) -> tuple[Fact, list[str]]:
        try:
            best = solution(cast(Continental, game))
        except Unsolvable:
            return which_move(game, words)
        return fact("paper-best-turn"), [
            words.say(best.facts()[0]),
            in_order(game, best.line, words),
        ]

    def at_a_glance(self, words: Voice) -> str:
        rounds = [words.word("paper-round"), *map(words.number, CONTRACTS)]
        dealt = [words.word("paper-dealt"), *(words.number(cards_dealt(n)) for n in CONTRACTS)]
        needs = [words.word("paper-contract"), *(_needs(n, words) for n in CONTRACTS)]
        return grid(rounds, (dealt, needs), "contracts")

    def score_grids(self, house: HouseRules, words: Voice) -> str:
        options = cast(Options, house)
        players, blank = range(1, options.max_players + 1), [""] * options.max_players
        head = [words.word(key) for key in ("paper-round", "paper-dealt", "paper-contract")]
        is_crowded = options.max_players > USUAL_PLAYERS
        head += [
            words.number(n) if is_crowded else words.word("seat-other", seat=n) for n in players
        ]
        rounds = (
            [words.number(n), words.number(cards_dealt(n)), _needs(n, words), *blank]
            for n in CONTRACTS
        )
        first, last = (["", "", words.word(key), *blank] for key in ("paper-name", "paper-total"))
        one_game = grid(head, (first, *rounds, last), "scores rounds")
        values = (
            card(str(c), words.number(value(c, options))) for c in (JOKER, *cards_in(_EACH_VALUE))
        )
        reminder = box(
            "div", "glance", tag("p", words.word("paper-c-scoring")), box("div", "cards", *values)
        )
        return one_game * _GAMES_ON_A_SHEET + reminder


def _needs(round_number: int, words: Voice) -> str:
    return words.word("table-contract", needs=CONTRACTS[round_number].parts)


def _meld(meld: Felt, words: Voice) -> str:
    label = words.word("paper-own-meld" if meld["ours"] else "paper-meld", meld=meld["number"])
    cards = (card(shown["card"], shown["mark"]) for shown in meld["cards"])
    return box("div", "row", tag("p", label, "label"), box("div", "cards", *cards))
