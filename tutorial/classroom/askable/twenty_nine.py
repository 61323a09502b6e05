"""Twenty-Nine: who takes this trick, and what does the hand score?"""

from collections.abc import Iterator, Sequence

from engine import Game
from engine.card_questions import ask
from engine.cards import written
from engine.facts import Fact, Facts, fact
from engine.notation import cards_in
from engine.twenty_nine.game import TwentyNine
from engine.twenty_nine.scoring import DOUBLED, REDOUBLED, SET_CALLED, stake
from engine.twenty_nine.state import Outcome, Stage, Table
from engine.twenty_nine.teams import partner_of, team_of
from engine.twenty_nine.tricks import best_play
from engine.twenty_nine.trumps import trump_key
from tutorial.classroom.askable.base import Askable, Keys

_OVERLOOKED = {"pair": fact("slip-pair"), "double": fact("slip-double")}
_CALLS = {1: "none", DOUBLED: "double", REDOUBLED: "redouble", SET_CALLED: "set"}


class TwentyNineAskable(Askable):
    def questions(self, line: Sequence[Game], seat: int) -> Iterator[tuple[Fact, Keys]]:
        tables: list[Table] = [game.state.table for game in line]
        now, end = tables[0], tables[-1]
        taken = next((table for table in tables if len(table.tricks) > len(now.tricks)), None)
        if table := taken or (now if now.tricks and not now.trick else None):
            cards = written(play.card for play in table.tricks[-1].plays)
            shown = table.trump if _trump_counted(table) else None
            trump = {} if shown is None else {"trump": trump_key(shown, table.reverse)}
            yield fact("poll-trick"), {"question": "trick", "cards": cards, **trump}
        if end.result and end.result.outcome is not Outcome.VOID:
            yield fact("poll-score"), {"question": "sixes", **_figures(end)}

    def slip(self, keys: Keys, answer: str) -> Facts:
        if keys["question"] == "trick":
            return (_why_it_loses(keys, answer),)
        for key, told in _OVERLOOKED.items():
            rest = {name: value for name, value in keys.items() if name != key}
            if key in keys and ask(TwentyNine, **rest).accepts(answer):
                return (told,)
        (right,) = ask(TwentyNine, **keys).right
        same_colour = right.partition("-")[2] == answer.partition("-")[2]
        return (fact("slip-size" if same_colour else "slip-colour"),)

    def is_solved_with_open_hands(self, game: Game) -> bool:
        return game.state.table.stage is Stage.PLAY and not game.state.table.single


def _trump_counted(table: Table) -> bool:
    """A last seventh card can show the trump just after a trick has been taken without it."""
    trick = table.tricks[-1]
    return best_play(trick.plays, table.trump, table.reverse) == trick.best


def _figures(table: Table) -> Keys:
    options = {"options": table.options.changed()}
    if table.single and table.result:
        return options | {"single": table.result.outcome.value}
    pairs = {0: "none", table.bidder: "own", partner_of(table.bidder): "partner"}
    return options | {
        "bid": table.bid,
        "taken": table.points[team_of(table.bidder) - 1],
        "pair": pairs.get(table.pair, "against"),
        "double": _CALLS[stake(table)],
    }


def _why_it_loses(keys: Keys, answer: str) -> Fact:
    cards, picked = cards_in(keys["cards"]), cards_in(answer)
    (best,) = cards_in(ask(TwentyNine, **keys).right[0])
    if len(picked) > 1:
        return fact("slip-one-card")
    (card,) = picked
    if card.suit is best.suit:
        return fact("slip-weaker", card=card, best=best)
    if card.suit is cards[0].suit:
        return fact("slip-trumped", card=card, best=best)
    return fact("slip-thrown", card=card, led=cards[0].suit)
