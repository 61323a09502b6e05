"""Questions about how a round of Continental goes, answered by playing it."""

from dataclasses import replace
from typing import Any

from engine.cards import DECK, JOKER
from engine.continental import dealing, events, flow, scoring
from engine.continental.contracts import CONTRACTS, LAST_ROUND
from engine.continental.moves import Claim, Draw, Take
from engine.continental.options import FEWEST_PLAYERS, MOST_PLAYERS, USUAL_PLAYERS, Options
from engine.continental.rule_ids import Rule
from engine.continental.state import MOST_RESHUFFLES, Stage, State
from engine.facts import Fact, Who, fact, seen_by
from engine.fields import Fields
from engine.house_rules import option_fact
from engine.moves import Move, Pass
from engine.notation import read_number, words_of
from engine.questions import (
    Question,
    cards_from,
    choice,
    flag,
    number,
    seat_options,
    yes_or_no,
)
from engine.results import Score
from engine.seats import seats_from

_ANY_CARD = (*DECK, JOKER)
_MOST_ASKED = MOST_PLAYERS + 2
_HIGHEST_TOTAL = 9999


def _deal(options: Options | None = None, **keys: Any) -> State:
    seated = (options or Options()).seating(keys.get("players", USUAL_PLAYERS))
    return dealing.set_up(Fields(keys), seated, seed=0)


def _players(fields: Fields) -> int:
    return fields.number("players", USUAL_PLAYERS, FEWEST_PLAYERS, MOST_PLAYERS)


def _seats(players: int) -> dict[str, Fact]:
    return seat_options(map(Who, seats_from(1, players)))


def _round_reason(state: State) -> Fact:
    table, cards = state.table, len(state.hands[0])
    needs = table.contract.parts
    return fact("q-c-round-why", Rule.ROUNDS, round=table.round, cards=cards, needs=needs)


def contract(fields: Fields, options: Options) -> Question:
    state = _deal(round=fields.number("round", 1, 1, LAST_ROUND))
    asked = state.table.round
    # The round and three neighbours make the choice; all seven would not fit a phone.
    first = min(max(1, asked - asked % 3), LAST_ROUND - 3)
    near = {str(n): fact("q-c-needs", needs=CONTRACTS[n].parts) for n in range(first, first + 4)}
    prompt = fact("q-c-contract", round=asked)
    return choice(prompt, near, str(asked), reasons=(_round_reason(state),))


def dealt(fields: Fields, options: Options) -> Question:
    state = _deal(round=fields.number("round", 1, 1, LAST_ROUND))
    prompt = fact("q-c-dealt", round=state.table.round)
    return number(prompt, len(state.hands[0]), reasons=(_round_reason(state),))


def may_play(fields: Fields, options: Options) -> Question:
    players = fields.number("players", USUAL_PLAYERS, 1, _MOST_ASKED)
    prompt, fits = fact("q-c-players", players=players), players in options.table_sizes
    givens = () if options.max_players == USUAL_PLAYERS else (option_fact("decks", options.decks),)
    return yes_or_no(prompt, fits, givens=givens, reasons=(options.wording(Rule.PLAYERS),))


def starter(fields: Fields, options: Options) -> Question:
    players = _players(fields)
    dealer = fields.number("dealer", players, 1, players)
    first = _deal(players=players, dealer=dealer).table.turn
    givens = (fact("q-c-seating", players=players), fact("q-dealer", seat=Who(dealer)))
    reasons = (fact("q-c-starter-why", Rule.DEAL, dealer=Who(dealer), first=Who(first)),)
    return choice(
        fact("q-c-starter"),
        _seats(players),
        str(first),
        givens=givens,
        reasons=reasons,
        seats=players,
        marked=(dealer,),
    )


def _offer_round(state: State, wanting: set[int]) -> tuple[State, int, list[Fact]]:
    """Play until the discard is taken or everyone has left it: by whom, and what happened."""
    told: list[Fact] = []
    taker = 0
    while state.table.stage in (Stage.GET, Stage.OFFER):
        seat, own_turn = state.table.to_move, state.table.stage is Stage.GET
        kinds: tuple[type[Move], type[Move]] = (Draw, Take) if own_turn else (Pass, Claim)
        takes = seat in wanting and (own_turn or state.table.may_claim(seat))
        move, before = kinds[takes](seat), state
        state, taker = flow.after(state, move), seat if takes else 0
        # Seat 0 is nobody, so no card from the stock is named.
        told += seen_by(events.narrate(before, move, state), 0)
    return state, taker, told


def _some_seats(fields: Fields, key: str, players: int, least: int) -> tuple[int, ...]:
    seats = {read_number(word) or 0 for word in words_of(str(fields.get(key) or ""))}
    if len(seats) < least or not seats <= set(seats_from(1, players)):
        fields.complain(key, fact("q-needs-seats", players=players))
    return tuple(sorted(seats))


def who_gets(fields: Fields, options: Options) -> Question:
    players = _players(fields)
    thrower = fields.number("thrower", 1, 1, players)
    (card,) = cards_from(fields, "card", _ANY_CARD, most=1)
    wanting, laid = (_some_seats(fields, k, players, n) for k, n in (("wanted", 1), ("laid", 0)))
    state = _deal(options, players=players, dealer=thrower, discard=str(card))
    state = replace(state, table=replace(state.table, thrower=thrower, owners=laid))
    _, taker, told = _offer_round(state, set(wanting))
    givens = [
        fact("q-c-seating", players=players),
        fact("q-c-threw", seat=Who(thrower), card=card),
        fact("q-c-wanted", seats=tuple(map(Who, wanting))),
    ]
    answers = _seats(players)
    if laid:
        givens += options.described("claim_after_laying")
        givens.append(fact("q-c-laid", seats=tuple(map(Who, laid))))
        answers["0"] = fact("q-c-nobody")
    reasons = tuple(item for item in told if card in dict(item.details).values())
    if thrower in wanting and taker not in (0, thrower):
        reasons += (fact("q-c-thrower-last", Rule.CLAIM_OWN),)
    return choice(
        fact("q-c-who-gets"),
        answers,
        str(taker),
        givens=tuple(givens),
        reasons=reasons,
        seats=players,
        marked=(thrower,),
    )


def after_claim(fields: Fields, options: Options) -> Question:
    state = _deal(round=fields.number("round", 1, 1, LAST_ROUND), dealer=1)
    after, _, told = _offer_round(state, {1})
    reasons = tuple(item for item in told if Rule.PENALTY in item.rules)
    reasons = (fact("c-claimed", Rule.CLAIM, seat=Who(1), card=state.table.pile[-1]), *reasons)
    givens = (fact("q-c-you-claim", cards=len(state.hands[0]), card=state.table.pile[-1]),)
    return number(fact("q-c-after-claim"), len(after.hands[0]), givens=givens, reasons=reasons)


def empty_stock(fields: Fields, options: Options) -> Question:
    time, state = fields.number("time", 1, 1, MOST_RESHUFFLES + 1), _deal()
    table = replace(state.table, pile=state.stock, reshuffles=time - 1)
    after, _, told = _offer_round(replace(state, stock=(), table=table), set())
    return choice(
        fact("q-c-empty-stock"),
        {"shuffle": fact("q-c-shuffle"), "end": fact("q-c-round-ends")},
        "end" if after.table.result else "shuffle",
        givens=(fact("q-c-stock-empty", time=time),),
        reasons=tuple(item for item in told if Rule.STOCK in item.rules),
    )


def closing(fields: Fields, options: Options) -> Question:
    at_once = flag(fields, "at_once")
    result = scoring.score(replace(_deal(options).table, laid_this_turn=at_once), ((),) * 4, 1)
    scores = (scoring.CLEAN_CLOSE, 0, -scoring.CLEAN_CLOSE)
    when = fact("q-c-at-once" if at_once else "q-c-laid-earlier")
    return choice(
        fact("q-c-closing"),
        {str(points): fact("q-c-points", points=points) for points in scores},
        str(result.scores[0]),
        givens=(*options.described("clean_close_bonus"), when),
        score=Score(lines=result.lines[:1]),
    )


def winner(fields: Fields, options: Options) -> Question:
    players = min(max(len(fields.items("totals") or ()), FEWEST_PLAYERS), MOST_PLAYERS)
    totals = fields.numbers("totals", players, scoring.CLEAN_CLOSE * LAST_ROUND, _HIGHEST_TOTAL)
    table = _deal(players=players, round=LAST_ROUND, totals=totals).table
    result = scoring.score(table, ((),) * players, None)
    winners = result.winners or ()
    return choice(
        fact("q-c-winner"),
        _seats(players) | {"shared": fact("q-c-shared")},
        str(winners[0]) if len(winners) == 1 else "shared",
        givens=tuple(fact("q-c-total", seat=Who(n), total=t) for n, t in enumerate(totals, 1)),
        reasons=result.lines[-1:],
    )
