"""Asking for a deal: a teacher taps wishes, and sees a deal that grants them."""

from dataclasses import replace
from functools import lru_cache

import streamlit as st

from engine import Game
from engine.catalogue import GAMES
from engine.facts import Row, Who, fact
from engine.wishes import MOST_WISHES, Choice, Dealer, GaveUp, NoDeal, Wish, Wishes, dealer_of
from engine.words import Voice
from tutorial.web import address
from tutorial.web.cards import drawn
from tutorial.web.choices import choose, chosen, house_rules, maybe_one_of
from tutorial.web.markup import paragraph, tag
from tutorial.web.teacher import bench

_USES = {
    "desk": fact("request-project"),
    "write": fact("request-task"),
    "share": fact("request-share"),
}

Asked = dict[int, type[Wish]]
"""Each wish by the number under which its choices are kept."""


def request_section(game: str, words: Voice) -> None:
    asked: Asked = chosen(f"wishes-{game}", {})
    with st.expander(words.word("request-title"), expanded=_latest(game) > 0):
        if not asked:
            paragraph(words.word("request-first"))
            _offer_kinds(game, asked, words)
            return
        # Drawn in this order, but the table has to be known before a wish can be worded.
        wish_list, more, table, outcome = (st.container() for _ in range(4))
        with table:
            dealer = _dealer(game, words)
        with wish_list:
            wishes = tuple(_wish(game, number, asked, dealer, words) for number in asked)
        # A new key closes it, once a wish has been picked from it.
        with more.popover(
            words.word("request-add"),
            key=f"wish-add-{_latest(game)}",
            disabled=len(asked) >= MOST_WISHES,
        ):
            _offer_kinds(game, asked, words)
        with outcome:
            _outcome(game, dealer, wishes, words)


def _latest(game: str) -> int:
    return chosen(f"wish-latest-{game}", 0)


def _offer_kinds(game: str, asked: Asked, words: Voice) -> None:
    with st.container(horizontal=True, gap="xsmall"):
        for kind in dealer_of(GAMES[game]).kinds:
            key = f"wish-kind-{kind.__name__}"
            st.button(words.say(kind.title), key, on_click=_add, args=(game, asked, kind))


def _add(game: str, asked: Asked, kind: type[Wish]) -> None:
    number = _latest(game) + 1
    choose(f"wishes-{game}", asked | {number: kind})
    choose(f"wish-latest-{game}", number)
    choose(f"wish-open-{game}", number)


def _pick(key: str, choice: Choice, default: object, words: Voice) -> object:
    names = {value: str(words.forms(name)[""]) for value, name in choice.values.items()}
    return maybe_one_of(words.say(choice.label), key, names, default)


def _dealer(game: str, words: Voice) -> Dealer:
    kind = dealer_of(GAMES[game])
    settings = {
        name: _pick(f"wish-{game}-{name}", choice, getattr(kind, name), words)
        for name, choice in kind.settings.items()
    }
    with st.expander(words.word("request-table")):
        return kind(house_rules(GAMES[game].house_rules, words), **settings)


def _wish(game: str, number: int, asked: Asked, dealer: Dealer, words: Voice) -> Wish:
    """Its sentence, and its choices if it is the one being changed."""
    typical, choices = asked[number](), dealer.choices(asked[number])
    keys = {name: f"wish-{game}-{number}-{name}" for name in choices}
    wish = replace(typical, **{n: chosen(key, getattr(typical, n)) for n, key in keys.items()})
    is_open = chosen(f"wish-open-{game}", 0) == number
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        paragraph(words.say(wish.sentence(dealer)), "wish")
        if choices and not is_open:
            label, opened = words.word("request-change"), (f"wish-open-{game}", number)
            st.button(label, f"wish-change-{number}", on_click=choose, args=opened)
        rest = (f"wishes-{game}", {n: kind for n, kind in asked.items() if n != number})
        st.button(words.word("request-remove"), f"wish-remove-{number}", on_click=choose, args=rest)
    for name, choice in choices.items() if is_open else ():
        _pick(keys[name], choice, getattr(wish, name), words)
    return wish


@lru_cache(maxsize=32)
def _dealt(dealer: Dealer, wishes: Wishes, seed: int) -> Game | NoDeal:
    try:
        return dealer.deal(wishes, seed)
    except NoDeal as refusal:
        return refusal


def _outcome(game: str, dealer: Dealer, wishes: Wishes, words: Voice) -> None:
    seed = chosen("wish-seed", 0)
    deal, again = _dealt(dealer, wishes, seed), ("wish-seed", seed + 1)
    if isinstance(deal, NoDeal):
        lines = "".join(tag("p", words.say(item)) for item in deal.facts)
        st.html(f'<div class="trouble no-deal announced">{lines}</div>')
        if isinstance(deal, GaveUp):
            st.button(words.word("request-try-again"), "wish-again", on_click=choose, args=again)
        return
    views = [deal.view(seat) for seat in range(1, deal.players + 1)]
    hands = (fact("hand-of", seat=Who(v.seat), cards=Row(dealer.arranged(v.hand))) for v in views)
    told = (*hands, *dealer.on_the_table(deal), views[0].awaited)
    lines = "".join(drawn(item, words) for item in told)
    st.html(f'<div class="felt hands wished-deal">{lines}</div>')
    with st.container(horizontal=True, gap="xsmall"):
        st.button(words.word("request-another"), "wish-again", on_click=choose, args=again)
        for page, label in _USES.items():
            st.button(
                words.say(label),
                f"wish-to-{page}",
                on_click=_use,
                args=(deal, page),
                type="primary" if page == "desk" else "secondary",
            )


def _use(deal: Game, page: str) -> None:
    address.go(**bench.taking_to(page, deal))
