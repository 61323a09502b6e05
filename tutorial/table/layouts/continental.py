"""Continental on the table: the contract, the stock, the pile and everyone's melds."""

from dataclasses import replace
from typing import ClassVar

from engine import Move, Verdict
from engine.cards import JOKER, Card, Cards, without
from engine.continental.match import totals
from engine.continental.melds import Kind, Meld
from engine.continental.moves import Add, Claim, Discard, Draw, Lay, Swap, Take
from engine.continental.options import MOST_PLAYERS, USUAL_PLAYERS
from engine.continental.previews import describe_meld
from engine.continental.questions.cards import judge_group
from engine.continental.rule_ids import Rule
from engine.continental.rules import has_two_ends, lay_of
from engine.continental.state import Stage
from engine.continental.view import View
from engine.facts import Detail, Fact, Facts, Row, Who, fact
from engine.seats import seats_from
from engine.words import Voice
from tutorial.table.company import Company, face_of
from tutorial.table.layouts.base import (
    Column,
    Ending,
    Json,
    Layout,
    codes,
    flight,
    holder_place,
    seat_name,
    seat_place,
)

_SEATS = seats_from(1, MOST_PLAYERS)


def _meld_place(number: int) -> str:
    return f"meld-{number}"


class ContinentalLayout(Layout[View]):
    places = ("hand", "contract", "stock", "pile", "melds", *map(seat_place, _SEATS))
    explained: ClassVar = {"contract": (Rule.CONTRACT, Rule.SET, Rule.RUN)}
    routine = ("c-passed", "c-passed-down")
    simpler: ClassVar = {Rule.RUN: fact("coach-sets-only", Rule.SET)}
    taught_by: ClassVar = {
        "contract": Rule.CONTRACT,
        "stock": Rule.DRAW,
        "pile": Rule.TURN,
        "score": Rule.SCORE,
    }
    turns_to_the_mover = True
    emblem = "7S 7H 7C JK"

    def reminders(self, view: View) -> Facts:
        return (fact("coach-held-back"),) if view.table.is_held_back(view.seat) else ()

    def felt(self, view: View, words: Voice, swept: bool) -> Json:
        table = view.table
        closed = table.result and table.result.closer
        melds = enumerate(zip(table.owners, table.melds, strict=True), 1)
        return {
            "seats": [_seat(view, seat, words) for seat in seats_from(view.seat, table.players)],
            "round": words.word("table-round", round=table.round),
            "contract": words.word("table-contract", needs=table.contract.parts),
            "stock": view.stock_size,
            "stockCount": words.number(view.stock_size),
            "pile": [None] if closed else codes(table.pile[-1:]),
            "melds": [_meld(view, number, owner, meld, words) for number, (owner, meld) in melds],
        }

    def flights(self, before: View, move: Move, after: View) -> list[Json]:
        mover, was = holder_place(before, move.seat), before.table
        match move:
            case Lay(melds=melds):
                numbered = enumerate(melds, len(was.melds) + 1)
                return [flight(mover, _meld_place(n), c) for n, m in numbered for c in m.cards]
            case Add(card=card, meld=number):
                return [flight(mover, _meld_place(number), card)]
            case Swap(card=card, meld=number):
                place = _meld_place(number)
                return [flight(mover, place, card), flight(place, mover, JOKER)]
            case Discard(card=card):
                return [flight(mover, "pile", None if after.table.result else card)]
        took = isinstance(move, Take | Claim)
        flights = [flight("pile", mover, was.pile[-1])] if took else []
        for seat in dict.fromkeys((move.seat, was.turn)):
            gained = after.hand_sizes[seat - 1] - before.hand_sizes[seat - 1]
            if gained > (took and seat == move.seat):
                drawn = _from_stock(before, move, after) if seat == after.seat else None
                flights.append(flight("stock", holder_place(after, seat), drawn))
        return flights

    def marks(self, before: View, move: Move, after: View) -> list[tuple[Card, Fact]]:
        card = _from_stock(before, move, after)
        if card is None or isinstance(move, Swap):
            return []
        paid = isinstance(move, Claim) and move.seat == after.seat
        return [(card, fact("mark-penalty" if paid else "mark-new"))]

    def label(self, view: View, move: Move) -> Fact:
        match move:
            case Take() | Claim() if not view.table.pile:
                return fact("button-take-any")
            case Take():
                return fact("button-take", card=view.table.pile[-1])
            case Draw():
                return fact("button-draw")
            case Claim():
                return fact("button-claim", card=view.table.pile[-1])
            case Lay(melds=melds):
                return fact("button-lay", melds=tuple(Row(meld.cards) for meld in melds))
            case Add(card=card, meld=number, low=low) if card == JOKER and _is_run(view, number):
                run = view.table.melds[number - 1]
                return fact("button-add-as", card=run.below if low else run.above, meld=number)
            case Add(card=card, meld=number, low=True):
                return fact("button-add-low", card=card, meld=number)
            case Add(card=card, meld=number):
                return fact("button-add", card=card, meld=number)
            case Swap(card=card, meld=number):
                return fact("button-swap", card=card, meld=number)
            case Discard(card=card):
                return fact("button-discard", card=card)
        return fact("button-pass")

    def buttons(self, view: View) -> list[Move]:
        return [] if view.table.stage is Stage.PLAY else list(view.legal_moves())

    def card_moves(self, view: View, card: Card) -> list[Move]:
        moves: list[Move] = [Discard(view.seat, card)]
        for number, meld in enumerate(view.table.melds, 1):
            if meld.extended(card, low=False) or not meld.swapped(card):
                moves.append(Add(view.seat, card, number))
            if card == JOKER and has_two_ends(meld):
                moves.append(Add(view.seat, card, number, low=True))
            if meld.swapped(card):
                moves.append(Swap(view.seat, card, number))
        return moves

    def place_moves(self, view: View) -> dict[str, Move]:
        own_turn = view.table.turn == view.seat
        return {"stock": Draw(view.seat), "pile": (Take if own_turn else Claim)(view.seat)}

    def target(self, move: Move) -> str | None:
        return _meld_place(move.meld) if isinstance(move, Add | Swap) else "pile"

    def worth(self, view: View, card: Card) -> Fact:
        return fact("c-card-worth", Rule.VALUES, points=view.table.value(card))

    def rank_order(self, view: View, card: Card) -> int:
        return card.rank

    def columns(self, view: View, words: Voice) -> list[Column]:
        scores = totals(view.table)
        seats = seats_from(view.seat, view.table.players)
        return [Column(seat_name(seat, words), seat - 1, scores[seat - 1]) for seat in seats]

    def ending(self, view: View) -> Ending | None:
        if not (result := view.table.result):
            return None
        if result.winners:
            won = fact("ending-game", winners=tuple(map(Who, result.winners)))
            lowest = fact("ending-lowest", total=min(result.totals))
            if view.seat in result.winners:
                return Ending(won, (lowest,), True)
            own = fact("ending-own-total", seat=Who(view.seat), total=result.totals[view.seat - 1])
            return Ending(won, (lowest, own), False)
        if not result.closer:
            return Ending(fact("ending-no-closer"))
        return Ending(
            fact("ending-closed", seat=Who(result.closer)), (), result.closer == view.seat
        )

    def figures(self, view: View, words: Voice) -> list[tuple[Fact, Detail]]:
        scores = view.table.result.scores if view.table.result else ()
        return [(seat_name(seat, words), score) for seat, score in enumerate(scores, 1)]

    def with_hands_shut(self, view: View) -> View:
        return replace(view, table=replace(view.table, opened=()))

    def usual_order(self, view: View) -> str:
        return "suit" if view.table.contract.runs else "rank"

    def weigh(self, view: View, group: Cards) -> tuple[Verdict, Cards]:
        melds, facts = judge_group(group, view.table.options)
        order = melds[0].cards if melds else tuple(sorted(group))
        return Verdict(bool(melds), facts, view.seat), order

    def may_lay(self, view: View) -> bool:
        return view.table.stage is Stage.PLAY

    def lay(self, view: View, groups: list[Cards]) -> Move:
        return lay_of(view, groups)


def _is_run(view: View, number: int) -> bool:
    return any(meld.kind is Kind.RUN for meld in view.table.melds[number - 1 : number])


def _from_stock(before: View, move: Move, after: View) -> Card | None:
    took = move.seat == after.seat and isinstance(move, Take | Claim)
    known = (*before.hand, *(before.table.pile[-1:] if took else ()))
    return next(iter(without(after.hand, known)), None)


def _seat(view: View, seat: int, words: Voice) -> Json:
    table, size = view.table, view.hand_sizes[seat - 1]
    scores = totals(table)
    # A crowded table has short names, and leaves the others' totals to the score sheet.
    has_room = table.players <= USUAL_PLAYERS or seat == view.seat
    tags = [fact("tag-total", total=scores[seat - 1])] if any(scores) and has_room else []
    name = (
        seat_name(seat, words)
        if has_room or isinstance(words, Company)
        else fact("seat-in-a-crowd", seat=seat)
    )
    if table.is_held_back(seat) and not table.result:
        tags.append(fact("tag-penalty"))
    return {
        "place": seat_place(seat),
        "face": face_of(seat, words),
        "name": words.say(name),
        "ours": seat == words.viewer,
        "active": seat == table.to_move,
        "size": size,
        "count": words.word("seat-cards", cards=size),
        "open": codes(table.opened[seat - 1]) if table.opened and seat != view.seat else [],
        "tags": [words.say(tag) for tag in tags],
    }


def _meld(view: View, number: int, owner: int, meld: Meld, words: Voice) -> Json:
    def stands_for(place: int) -> str:
        card = meld.card_at(place)
        return card.rank.code if meld.kind is Kind.SET else card.symbol

    return {
        "place": _meld_place(number),
        "number": words.number(number),
        "ours": owner == view.seat,
        "label": words.word("table-meld-spoken", meld=number, seat=Who(owner))
        + " "
        + words.tell(describe_meld(meld)),
        "cards": [
            {"card": str(card), "mark": stands_for(place) if card == JOKER else ""}
            for place, card in enumerate(meld.cards)
        ],
    }
