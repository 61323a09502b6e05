"""Twenty-Nine on the table: four seats round a trick, the trump marker and the sixes."""

from dataclasses import replace
from typing import ClassVar

from engine import Move
from engine.cards import JOKER, SUITS, Card, Rank, Suit, without
from engine.facts import Detail, Fact, Facts, fact
from engine.seats import seat_after, seats_from
from engine.twenty_nine.auction import is_duel
from engine.twenty_nine.match import entry, totals
from engine.twenty_nine.moves import Ask, Bid, Double, Play, Redouble, SetCall, Single, Trump
from engine.twenty_nine.pack import FIRST_DEAL, points, strength
from engine.twenty_nine.pairs import target
from engine.twenty_nine.rule_ids import Rule
from engine.twenty_nine.scoring import standing
from engine.twenty_nine.state import Outcome, Stage, Table
from engine.twenty_nine.teams import PLAYERS, partner_of, side, team_of
from engine.twenty_nine.trumps import trump_name
from engine.twenty_nine.view import View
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

_ANTICLOCKWISE = ("south", "east", "north", "west")
_SIX_SUITS = {1: (Suit.HEARTS, Suit.SPADES), 2: (Suit.DIAMONDS, Suit.CLUBS)}


class TwentyNineLayout(Layout[View]):
    places = ("hand", "trick", "trump", "points", "sixes", *map(seat_place, range(1, PLAYERS + 1)))
    routine = ("t-card-leads", "t-card-weaker", "t-card-beats", "t-card-under-trump")
    outcomes = ("t-took", "t-took-by-trump", "t-took-reversed")
    taught_by: ClassVar = {
        "points": Rule.POINTS,
        "bids": Rule.BID,
        "trump": Rule.TRUMP,
        "sixes": Rule.SIXES,
        "score": Rule.SCORE,
    }
    turns_to_the_mover = False
    emblem = "JH 9H AH 10H"

    def felt(self, view: View, words: Voice, swept: bool) -> Json:
        table = view.table
        sides = dict(zip(seats_from(view.seat, PLAYERS), _ANTICLOCKWISE, strict=True))
        plays = table.trick if swept else table.last_plays
        taken = table.tricks[-1].best if plays and not table.trick else None
        return {
            "seats": [_seat(view, seat, words) | {"side": sides[seat]} for seat in sides],
            "trick": [
                {"side": sides[play.seat], "card": str(play.card), "takes": play == taken}
                for play in plays
            ],
            "trump": _trump(view, words),
            "teams": [_team(view, seat, words) for seat in list(sides)[:2]],
        }

    def flights(self, before: View, move: Move, after: View) -> list[Json]:
        was, mover = before.table, holder_place(before, move.seat)
        if isinstance(move, Trump):
            return [flight(seat_place(move.seat), "trump")]
        if isinstance(move, Play):
            return [flight(mover, "trick", move.card)]
        if after.table.all_dealt and not was.all_dealt:
            dealer = seat_place(was.dealer)
            others = [seat_place(seat) for seat in was.speaking_order if seat != after.seat]
            dealt = [flight(dealer, "hand", card) for card in without(after.hand, before.hand)]
            return dealt + [flight(dealer, place) for place in others * (FIRST_DEAL // 2)]
        return []

    def label(self, view: View, move: Move) -> Fact:
        match move:
            case Bid(points=bid) if bid == view.table.bid and is_duel(view.table):
                return fact("button-match", bid=bid)
            case Bid(points=bid):
                return fact("button-bid", bid=bid)
            case Trump(suit=Suit.NONE):
                return fact("button-no-trump")
            case Trump(suit=suit, reverse=True) if suit:
                return fact("button-reverse", suit=suit, symbol=suit.symbol)
            case Trump(suit=suit) if suit:
                return fact("button-trump", suit=suit, symbol=suit.symbol)
            case Trump():
                return fact("button-seventh")
            case Double():
                return fact("button-double")
            case Redouble():
                return fact("button-redouble")
            case SetCall():
                return fact("button-set-call")
            case Single():
                return fact("button-single")
            case Ask():
                return fact("button-ask")
            case Play(card=card):
                return fact("button-play", card=card)
        return fact("button-pass")

    def buttons(self, view: View) -> list[Move]:
        return [move for move in view.legal_moves() if not move.cards]

    def card_moves(self, view: View, card: Card) -> list[Move]:
        return [Play(view.seat, card)]

    def place_moves(self, view: View) -> dict[str, Move]:
        return {"trump": Ask(view.seat)}

    def target(self, move: Move) -> str | None:
        return "trick"

    def worth(self, view: View, card: Card) -> Fact:
        return fact("t-card-worth", Rule.POINTS, points=points(card))

    def rank_order(self, view: View, card: Card) -> int:
        return -strength(card, view.table.reversed_suit)

    def columns(self, view: View, words: Voice) -> list[Column]:
        sixes, ours = totals(view.table), team_of(view.seat) - 1
        return [
            Column(_team_name(view.seat, words), ours, sixes[ours]),
            Column(_team_name(seat_after(view.seat, PLAYERS), words), 1 - ours, sixes[1 - ours]),
        ]

    def sheet_notes(self, view: View) -> Facts:
        change = view.table.result.change if view.table.result else ()
        cut_short = (
            fact("sheet-cut-short", worth=standing(worth), counted=standing(counted))
            for worth, counted in zip(change, entry(view.table), strict=True)
            if worth != counted
        )
        return (*cut_short, fact("sheet-pips-cancel"))

    def ending(self, view: View) -> Ending | None:
        if not (result := view.table.result):
            return None
        if not result.declarer or result.outcome is Outcome.VOID:
            return Ending(fact("ending-void"))
        ours, declaring = team_of(view.seat), team_of(result.declarer)
        hand = fact(
            "ending-single" if view.table.single else "ending-bid",
            team=side(result.declarer),
            outcome=result.outcome.value,
            pips=standing(result.change[declaring - 1]),
        )
        if winner := result.set_winner:
            return Ending(fact("ending-set", team=side(winner)), (hand,), winner == ours)
        return Ending(hand, (), (result.outcome is Outcome.MADE) == (declaring == ours))

    def figures(self, view: View, words: Voice) -> list[tuple[Fact, Detail]]:
        table, rows = view.table, list[tuple[Fact, Detail]]()
        if table.single:
            return [(_name(table.single, words), fact("tag-single"))]
        if table.bids:
            rows.append((_name(table.bidder, words), fact("tag-bid", bid=table.bid)))
        if table.trump is not None:
            rows.append((fact("trump-shown"), trump_name(table.trump, table.reverse)))
        if table.tricks:
            rows += [
                (_team_name(team, words), fact("side-points", points=taken))
                for team, taken in enumerate(table.points, 1)
            ]
        return rows

    def with_hands_shut(self, view: View) -> View:
        return replace(view, table=replace(view.table, opened=()))

    def figure(self, score: int) -> Detail:
        return standing(score) if score else score

    def last_trick(self, view: View, words: Voice) -> list[tuple[Card, Fact, bool]]:
        return [
            (play.card, _name(play.seat, words), play == trick.best)
            for trick in view.table.tricks[-1:]
            for play in trick.plays
        ]


def _by_suit(card: Card) -> int:
    return SUITS.index(card.suit)


def _name(seat: int, words: Voice) -> Fact:
    return seat_name(seat, words, partner_of(seat))


def _team_name(seat: int, words: Voice) -> Fact:
    if words.viewer is None and isinstance(words, Company):
        return words.name_of(side(seat))
    if words.viewer is None:
        return fact("side-numbered", first=team_of(seat), second=partner_of(team_of(seat)))
    return fact("side-ours" if team_of(seat) == team_of(words.viewer) else "side-theirs")


def _seat(view: View, seat: int, words: Voice) -> Json:
    table = view.table
    opened = table.opened[seat - 1] if table.opened and seat != view.seat else ()
    return {
        "place": seat_place(seat),
        "face": face_of(seat, words),
        "name": words.say(_name(seat, words)),
        "ours": team_of(seat) == team_of(view.seat),
        "active": seat == table.to_move,
        "size": view.hand_size(seat),
        "count": words.word("seat-cards", cards=view.hand_size(seat)),
        "open": codes(sorted(opened, key=_by_suit)),
        "tags": [words.say(tag) for tag in _tags(table, seat)],
    }


def _tags(table: Table, seat: int) -> list[Fact]:
    if table.stage is Stage.AUCTION:
        bids = [bid for bidder, bid in table.bids if bidder == seat]
        if seat in table.passed:
            return [fact("tag-passed")]
        if bids:
            return [fact("tag-bid", bid=bids[-1])]
        return [fact("tag-dealer")] if seat == table.dealer else []
    if table.single:
        return [fact("tag-single")] if seat == table.single else []
    tags = (
        (table.bidder, fact("tag-bid", bid=table.bid)),
        (table.doubler, fact("tag-double")),
        (table.redoubler, fact("tag-redouble")),
        (table.set_caller, fact("tag-set-call")),
        (table.pair, fact("tag-pair")),
    )
    return [tag for holder, tag in tags if holder == seat]


def _trump(view: View, words: Voice) -> Json | None:
    table = view.table
    # Of a marker that lies face down, only the bidder's view knows this much.
    odd = "trump-reversed" if view.reverse else "trump-none" if view.trump is Suit.NONE else ""
    if table.trump is not None:
        # A seventh card goes back to its hand, so a small card marks the suit then too.
        card = Card(Rank.TWO, table.trump) if table.trump else JOKER
        return {"card": str(card), "label": words.word(odd or "trump-shown"), "peek": ""}
    if not table.trump_is_hidden:
        return None
    peek = view.face_down.symbol if view.face_down else view.trump.symbol if view.trump else ""
    label = words.word(odd or ("trump-seventh" if table.by_seventh else "trump-hidden"))
    return {"card": None, "label": label, "peek": peek}


def _team(view: View, seat: int, words: Voice) -> Json:
    table, team = view.table, team_of(seat)
    count = totals(table)[team - 1]
    taken = table.points[team - 1]
    has_bid = table.stage is not Stage.AUCTION and table.bids and not table.single
    needs = target(table) if has_bid and team_of(table.bidder) == team else None
    red, black = (str(Card(Rank.SIX, suit)) for suit in _SIX_SUITS[team])
    return {
        "name": words.say(_team_name(seat, words)),
        "points": words.number(taken),
        "target": words.word("side-target", target=needs) if needs else "",
        "sixes": [{"card": red, "pips": max(count, 0)}, {"card": black, "pips": max(-count, 0)}],
        "standing": words.word("side-sixes", team=side(seat), pips=standing(count)),
    }
