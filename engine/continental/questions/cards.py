"""Questions about the cards and melds of Continental."""

from itertools import permutations

from engine.cards import JOKER, Cards, without
from engine.continental import meld_search
from engine.continental.contracts import CONTRACTS, LAST_ROUND, Contract
from engine.continental.melds import Kind, Meld, arranged, flaw, readings
from engine.continental.options import Options
from engine.continental.pack import pack, total_value, value
from engine.continental.previews import describe_meld, jokers_of
from engine.continental.questions import rounds
from engine.continental.rule_ids import Rule
from engine.continental.table_melds import gives_up_jokers, takes
from engine.facts import Fact, Facts, Row, Sum, fact
from engine.fields import Fields
from engine.house_rules import spelled
from engine.questions import Question, Reader, cards_from, choice, number, order, pick, yes_or_no

_LONGEST_ORDER = 7


def _cost(fields: Fields, options: Options) -> Question:
    cards = cards_from(fields, "cards", pack(options))
    terms = Sum(tuple((card, value(card, options)) for card in cards))
    total, givens = total_value(cards, options), options.described("card_values")
    reason = fact("q-c-cost-why", Rule.VALUES, Rule.SCORE, sum=terms, points=total)
    return number(fact("q-c-cost"), total, cards=cards, givens=givens, reasons=(reason,))


def judge_group(cards: Cards, options: Options) -> tuple[list[Meld], Facts]:
    """The melds that a group of cards can be, with what it is or why it is none."""
    meant = readings(cards)
    flaws = [flaw(meld, options) for meld in meant]
    sound = [arranged(meld) for meld, wrong in zip(meant, flaws, strict=True) if not wrong]
    if sound:
        lines = tuple(line for meld in sound for line in describe_meld(meld))
        is_limited = JOKER in cards and options.plays(Rule.JOKER_LIMIT)
        return sound, (*lines, fact("q-c-within-limit", Rule.JOKER_LIMIT)) if is_limited else lines
    return [], tuple(filter(None, flaws[:1]))


def _meld(fields: Fields, options: Options) -> Question:
    cards = cards_from(fields, "cards", pack(options))
    melds, reasons = judge_group(cards, options)
    kinds = {kind.value: fact("q-c-kind", kind=kind.noun) for kind in Kind}
    return choice(
        fact("q-c-meld"),
        kinds | {"none": fact("q-c-no-meld")},
        *([meld.kind.value for meld in melds] or ["none"]),
        cards=cards,
        givens=options.described("joker_limit") if JOKER in cards else (),
        reasons=reasons,
    )


def _run_order(fields: Fields, options: Options) -> Question:
    cards = cards_from(fields, "cards", pack(options), Kind.RUN.shortest, _LONGEST_ORDER)
    if wrong := flaw(Meld(Kind.RUN, cards), options):
        fields.complain("cards", wrong)
        return order(wrong, cards, [])
    run = arranged(Meld(Kind.RUN, cards))
    rows = (row for row in permutations(cards) if arranged(Meld(Kind.RUN, row)).cards == row)
    rising = dict.fromkeys((run.cards, *rows))
    answers = [*rising, *(row[::-1] for row in rising)]
    return order(fact("q-c-run-order"), cards, answers, reasons=tuple(describe_meld(run)))


def _laid_and_held(fields: Fields, options: Options) -> tuple[Meld, Cards]:
    supply = pack(options)
    laid = cards_from(fields, "meld", supply, Kind.SET.shortest)
    melds, reasons = judge_group(laid, options)
    if not melds:
        fields.complain("meld", reasons[0])
    meld = melds[0] if melds else Meld(Kind.SET, supply[:1])
    return meld, cards_from(fields, "cards", without(supply, laid))


def _fits(fields: Fields, options: Options) -> Question:
    meld, cards = _laid_and_held(fields, options)
    fitting = tuple(card for card in cards if takes(meld, card, options))
    joker = spelled(takes(meld, JOKER, options))
    if meld.kind is Kind.SET:
        reason = fact("q-c-fits-set", Rule.ADD, rank=meld.above.rank, joker=joker)
    else:
        ends = tuple(dict.fromkeys((meld.below, meld.above)))
        reason = fact("q-c-fits-run", Rule.ADD, ends=ends, joker=joker)
    rows = ((fact("q-c-on-table"), meld.cards),)
    givens = options.described("joker_limit") if JOKER in cards else ()
    return pick(fact("q-c-fits"), cards, fitting, rows=rows, givens=givens, reasons=(reason,))


def _wins_joker(fields: Fields, options: Options) -> Question:
    meld, cards = _laid_and_held(fields, options)
    may_swap = gives_up_jokers(meld.kind, options)
    winning = tuple(card for card in cards if may_swap and meld.swapped(card))
    reasons = (*jokers_of(meld), fact("q-c-wins-joker-why", Rule.SWAP, cards=winning))
    rows = ((fact("q-c-on-table"), meld.cards),)
    return pick(fact("q-c-wins-joker"), cards, winning, rows=rows, reasons=reasons)


def _nearest_miss(cards: Cards, needed: Contract, options: Options) -> Fact:
    """The largest part of the contract that the hand does hold."""
    parts = [Contract(s, r) for s in range(needed.sets + 1) for r in range(needed.runs + 1)]
    for part in sorted(parts, key=sum, reverse=True):
        if found := meld_search.smallest(cards, part.kinds, options):
            melds, lacks = tuple(Row(meld.cards) for meld in found), needed.beyond(part).parts
            if not lacks:
                return fact("q-c-nothing-left", Rule.KEEP_ONE, melds=melds)
            return fact("q-c-part-only", Rule.CONTRACT, melds=melds, lacks=lacks)
    return fact("q-c-no-part", Rule.CONTRACT, needs=needed.parts)


def _can_lay(fields: Fields, options: Options) -> Question:
    cards, round_number = cards_from(fields, "cards", pack(options)), _round(fields)
    needed = CONTRACTS[round_number]
    reasons: Facts
    if melds := next(meld_search.contracts(cards, needed.kinds, 1, options), None):
        lines = (line for meld in melds for line in describe_meld(meld))
        reasons = (fact("q-c-can-lay-yes", Rule.CONTRACT, needs=needed.parts), *lines)
    else:
        reasons = (_nearest_miss(cards, needed, options),)
    limit = options.described("joker_limit") if JOKER in cards else ()
    givens = (*limit, fact("c-round", round=round_number, needs=needed.parts))
    return yes_or_no(fact("q-c-can-lay"), bool(melds), cards=cards, givens=givens, reasons=reasons)


def _round(fields: Fields) -> int:
    return fields.number("round", 1, 1, LAST_ROUND)


def _pack(fields: Fields, options: Options) -> Question:
    cards = pack(options)
    (card,) = cards_from(fields, "card", cards, most=1)
    reason = fact("q-c-pack-why", Rule.PACK, decks=options.decks, jokers=cards.count(JOKER))
    givens = options.described("decks", "jokers_per_deck")
    prompt = fact("q-c-pack")
    return number(prompt, cards.count(card), cards=(card,), givens=givens, reasons=(reason,))


QUESTIONS: dict[str, Reader] = {
    "cost": _cost,
    "meld": _meld,
    "run-order": _run_order,
    "fits": _fits,
    "wins-joker": _wins_joker,
    "can-lay": _can_lay,
    "pack": _pack,
    "contract": rounds.contract,
    "dealt": rounds.dealt,
    "players": rounds.may_play,
    "starter": rounds.starter,
    "who-gets": rounds.who_gets,
    "after-claim": rounds.after_claim,
    "empty-stock": rounds.empty_stock,
    "closing": rounds.closing,
    "winner": rounds.winner,
}
