"""What a hand lacks for each contract, and what a claim costs."""

from typing import Any

from engine import new_game
from engine.cards import DECK, JOKER, written
from engine.continental.contracts import CONTRACTS, LAST_ROUND
from engine.continental.game import Continental
from engine.continental.options import Options
from engine.continental.pack import total_value
from engine.facts import fact
from engine.house_rules import option_fact
from engine.notation import cards_in
from engine.verdicts import Unreadable
from engine.words import Voice
from tutorial.notebook.explorers.controls import (
    Explorer,
    box,
    card_picker,
    explorer,
    picker,
    slider,
)
from tutorial.notebook.host import Page
from tutorial.notebook.laboratory.continental import lacks
from tutorial.notebook.pictures.picture import Picture
from tutorial.notebook.pictures.tables import of_cards

_MOST_CARDS = 24


def _hands(hand: str, elsewhere: str = "") -> list[str]:
    """The typed hand, and for the opponent one card that the reader has no copy of."""
    if not 1 <= len(cards := cards_in(hand)) <= _MOST_CARDS:
        raise Unreadable(fact("q-needs-cards", found=len(cards), least=1, most=_MOST_CARDS))
    taken = {*cards, *cards_in(elsewhere)}
    return [written(cards), str(next(card for card in DECK if card not in taken))]


def _contracts(words: Voice) -> Page:
    def draw(hand: str, extra: str) -> Picture:
        # Dealing the hand refuses more copies of a card than the pack has.
        view = new_game(Continental.name, hands=_hands(f"{hand} {extra}")).view(1)
        lines = [
            words.word(
                "explore-lacks", round=number, needs=needed.parts, short=lacks(view.hand, number)
            )
            for number, needed in CONTRACTS.items()
        ]
        return of_cards([("", cards_in(f"{hand} {extra}"))], words.lang, lines=lines)

    more = {"": fact("explore-no-card")} | {str(card): card for card in (JOKER, *DECK)}
    return explorer(
        draw,
        words,
        hand=box(words.word("explore-hand"), "7H 7D 7C QS KS AS 9H 10H"),
        extra=picker(words.word("explore-one-more"), more, words),
    )


def _claim(words: Voice) -> Page:
    def draw(hand: str, round_: int, card: str, penalty: str, rule: str) -> Picture:
        keys: dict[str, Any] = {"round": round_, "dealer": 1, "discard": card, "stock": penalty}
        hands, options = _hands(hand, f"{card} {penalty}"), {"penalty_turn": rule}
        offered = new_game(Continental.name, hands=hands, options=options, moves=["2 draw"], **keys)
        before, after = offered.view(1).hand, offered.play("1 claim").view(1).hand
        lines = [
            words.word("explore-claim-cards", before=len(before), after=len(after)),
            words.word(
                "explore-claim-points",
                before=total_value(before, Options()),
                after=total_value(after, Options()),
            ),
            words.word(
                "explore-claim-lacks", before=lacks(before, round_), after=lacks(after, round_)
            ),
            words.say(option_fact("penalty_turn", rule)),
        ]
        heading = words.word("c-round", round=round_, needs=CONTRACTS[round_].parts)
        rows = [(heading, before), (words.word("explore-claimed"), cards_in(f"{card} {penalty}"))]
        return of_cards(rows, words.lang, lines=lines)

    rules = {
        value: option_fact("penalty_turn", value) for value in Options.choices()["penalty_turn"]
    }
    return explorer(
        draw,
        words,
        hand=box(words.word("explore-hand"), "4H 4S 4D 9C 10C QC 6S KH"),
        round_=slider(words.word("explore-round"), 2, 1, LAST_ROUND),
        card=card_picker(words.word("explore-discard"), "JC", (*DECK, JOKER), words),
        penalty=card_picker(words.word("explore-penalty"), "AD", (*DECK, JOKER), words),
        rule=picker(words.word("explore-rules"), rules, words),
    )


EXPLORERS: dict[str, Explorer] = {"continental/contracts": _contracts, "continental/claim": _claim}
