"""Asking for a deal: a teacher taps wishes, and sees a deal that grants them."""

from dataclasses import fields, replace
from functools import lru_cache, partial

import streamlit as st

from engine import Game
from engine.catalogue import GAMES
from engine.facts import Row, Who, fact
from engine.wishes import MOST_WISHES, Choice, Dealer, GaveUp, NoDeal, Wish, Wishes, dealer_of
from engine.words import Voice
from tutorial.teaching.handover import taking_to
from tutorial.web.buttons import button
from tutorial.web.cards import drawn
from tutorial.web.choices import choose, chosen, chosen_among, chosen_number, house_rules, one_of
from tutorial.web.host import keeper, visit
from tutorial.web.markup import paragraph, tag

_USES = {
    "desk": fact("request-project"),
    "write": fact("request-task"),
    "share": fact("request-share"),
}

Asked = dict[str, type[Wish]]
"""Each wish by the number under which its choices are kept."""


def request_section(game: str, words: Voice) -> None:
    asked = _asked(game)
    # It stays open when the last wish is removed.
    is_open = visit().scratch["is-wishing"] = bool(asked or visit().scratch.get("is-wishing"))
    with st.expander(words.word("request-title"), expanded=is_open):
        if not asked:
            paragraph(words.word("request-first"))
            _offer_kinds(game, words)
            return
        # Drawn in this order, but the table has to be known before a wish can be worded.
        wish_list, more, table, outcome = (st.container() for _ in range(4))
        with table:
            dealer = _dealer(game, words)
        with wish_list:
            wishes = tuple(_wish(game, *item, dealer, words) for item in asked.items())
        # A new key closes it, once a wish has been picked from it.
        if len(asked) < MOST_WISHES:
            with more.expander(words.word("request-add"), key=f"wish-add-{'-'.join(asked)}"):
                _offer_kinds(game, words)
        with outcome:
            _outcome(game, dealer, wishes, words)


def _asked(game: str) -> Asked:
    kinds = {kind.__name__: kind for kind in dealer_of(GAMES[game]).kinds}
    kept = (item.partition(":") for item in chosen(f"wishes-{game}").split()[:MOST_WISHES])
    return {number: kinds[name] for number, _, name in kept if name in kinds}


def _keep(game: str, asked: Asked) -> None:
    choose(f"wishes-{game}", " ".join(f"{n}:{kind.__name__}" for n, kind in asked.items()))


def _offer_kinds(game: str, words: Voice) -> None:
    with st.container(horizontal=True, gap="xsmall"):
        for kind in dealer_of(GAMES[game]).kinds:
            button(words.say(kind.title), f"wish-kind-{kind.__name__}", partial(_add, game, kind))


def _add(game: str, kind: type[Wish]) -> None:
    asked = _asked(game)
    if number := next((str(n + 1) for n in range(MOST_WISHES) if str(n + 1) not in asked), ""):
        _keep(game, asked | {number: kind})
        choose(f"wish-open-{game}", number)


def _remove(game: str, number: str) -> None:
    asked = _asked(game)
    if kind := asked.pop(number, None):
        _keep(game, asked)
        for part in fields(kind):
            choose(f"wish-{game}-{number}-{part.name}", "")


def _pick(key: str, choice: Choice, default: object, words: Voice) -> object:
    names = {value: str(words.forms(name)[""]) for value, name in choice.values.items()}
    return one_of(words.say(choice.label), key, names, default)


def _dealer(game: str, words: Voice) -> Dealer:
    kind = dealer_of(GAMES[game])
    settings = {
        name: _pick(f"wish-{game}-{name}", choice, getattr(kind, name), words)
        for name, choice in kind.settings.items()
    }
    with st.expander(words.word("request-table")):
        return kind(house_rules(game, words), **settings)


def _wish(game: str, number: str, kind: type[Wish], dealer: Dealer, words: Voice) -> Wish:
    """Its sentence, and its choices if it is the one being changed."""
    typical, choices = kind(), dealer.choices(kind)
    keys = {name: f"wish-{game}-{number}-{name}" for name in choices}
    picked = {n: chosen_among(keys[n], c.values, getattr(typical, n)) for n, c in choices.items()}
    wish, is_open = replace(typical, **picked), chosen(f"wish-open-{game}") == number
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        paragraph(words.say(wish.sentence(dealer)), "wish")
        if choices and not is_open:
            opening = partial(choose, f"wish-open-{game}", number)
            button(words.word("request-change"), f"wish-change-{number}", opening)
        remove = partial(_remove, game, number)
        button(words.word("request-remove"), f"wish-remove-{number}", remove)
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
    seed = chosen_number(f"wish-seed-{game}")
    deal, again = _dealt(dealer, wishes, seed), partial(choose, f"wish-seed-{game}", seed + 1)
    if isinstance(deal, NoDeal):
        lines = "".join(tag("p", words.say(item)) for item in deal.facts)
        st.html(f'<div class="trouble no-deal announced">{lines}</div>')
        if isinstance(deal, GaveUp):
            button(words.word("request-try-again"), "wish-again", again)
        return
    views = [deal.view(seat) for seat in range(1, deal.players + 1)]
    hands = (fact("hand-of", seat=Who(v.seat), cards=Row(dealer.arranged(v.hand))) for v in views)
    told = (*hands, *dealer.on_the_table(deal), views[0].awaited)
    lines = "".join(drawn(item, words) for item in told)
    st.html(f'<div class="felt hands wished-deal">{lines}</div>')
    with st.container(horizontal=True, gap="xsmall"):
        button(words.word("request-another"), "wish-again", again)
        for page, label in _USES.items():
            button(words.say(label), f"wish-to-{page}", partial(_use, deal, page), page == "desk")


def _use(deal: Game, page: str) -> None:
    visit().go(taking_to(keeper(), page, deal))
