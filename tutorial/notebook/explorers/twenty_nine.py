"""Who takes a trick, what a hand scores, and how high four cards can bid."""

from engine import advise, new_game
from engine.card_questions import ask
from engine.cards import SUITS
from engine.facts import Detail, fact
from engine.notation import cards_in
from engine.twenty_nine.game import TwentyNine
from engine.twenty_nine.options import Options
from engine.twenty_nine.pack import PACK, strongest_first, total_points
from engine.twenty_nine.scoring import standing
from engine.twenty_nine.state import Result
from engine.words import Voice
from tutorial.notebook.explorers.controls import Explorer, card_picker, explorer, picker, slider
from tutorial.notebook.host import Page
from tutorial.notebook.pictures.charts import Bar, bar_chart
from tutorial.notebook.pictures.picture import Picture
from tutorial.notebook.pictures.tables import of_cards
from tutorial.notebook.pictures.twenty_nine import of_sixes


def _four_cards(words: Voice, codes: str) -> dict[str, object]:
    return {
        f"card_{place}": card_picker(
            words.word("explore-card", place=place), code, strongest_first(PACK), words
        )
        for place, code in enumerate(codes.split(), 1)
    }


def _trick(words: Voice) -> Page:
    def draw(trump: str, hidden: bool, **cards: str) -> Picture:
        keys = {"cards": " ".join(cards.values()), "trump": trump, "hidden": hidden}
        question = ask(TwentyNine, question="trick", **keys)
        rows, marks = [(words.tell(question.givens), question.cards)], {question.right[0]: "✓"}
        return of_cards(rows, words.lang, marks, [words.tell(question.reasons)])

    states: dict[bool, Detail] = {True: fact("explore-hidden"), False: fact("explore-shown")}
    return explorer(
        draw,
        words,
        **_four_cards(words, "AH 9H 7S 10H"),
        trump=picker(words.word("explore-trump"), {suit.value: suit for suit in SUITS}, words, "S"),
        hidden=picker(words.word("explore-marker"), states, words),
    )


def _score(words: Voice) -> Page:
    def draw(preset: str, **keys: object) -> Picture:
        question = ask(TwentyNine, question="sixes", options={"preset": preset}, **keys)
        result = question.score
        assert isinstance(result, Result)
        title = words.word("explore-you-get", pips=standing(result.change[0]))
        return of_sixes(result.change[0], title, [words.line(line) for line in result.lines])

    holders = {who: fact("explore-pair-with", holder=who) for who in ("none", "own", "against")}
    calls = {call: fact("explore-call", call=call) for call in ("none", "double", "redouble")}
    presets = {name: fact(f"preset-{name}") for name in ("default", *Options.presets)}
    return explorer(
        draw,
        words,
        bid=slider(words.word("explore-bid"), 20, Options().min_bid, Options().max_bid),
        taken=slider(words.word("explore-taken"), 17, 0, total_points(PACK)),
        pair=picker(words.word("explore-pair"), holders, words, "own"),
        double=picker(words.word("explore-double"), calls, words),
        preset=picker(words.word("explore-rules"), presets, words),
    )


def _bid(words: Voice) -> Page:
    def draw(**cards: str) -> Picture:
        hand = " ".join(cards.values())
        chances = advise(new_game(TwentyNine.name, hands=[hand, "", "", ""]).view(1)).chances
        bars = [
            Bar(
                words.word("explore-bid-of", bid=bid),
                chance,
                words.word("lab-percent", figure=round(100 * chance)),
            )
            for bid, chance in chances
        ]
        return bar_chart(words.word("explore-chances", cards=cards_in(hand)), bars, most=1)

    return explorer(draw, words, **_four_cards(words, "JH 9H 7H 8C"))


EXPLORERS: dict[str, Explorer] = {
    "twenty-nine/trick": _trick,
    "twenty-nine/score": _score,
    "twenty-nine/bid": _bid,
}
