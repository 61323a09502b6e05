"""Questions on the table, and cards that are spread out with no game around them."""

from engine.cards import Cards, without
from engine.notation import read_cards, words_of
from engine.questions import Form
from tutorial.runner import Phase, Run
from tutorial.table.layouts.base import Json, codes
from tutorial.table.scenes import Painter


def answer_cards(answer: str) -> Cards:
    return read_cards(words_of(answer))


def answer_form(run: Run, paint: Painter) -> Json | None:
    """How the open question is answered. Nothing in it tells the answer."""
    question = run.question
    if question is None or run.phase is not Phase.TASK:
        return None
    options = [{"key": key, "label": paint.words.say(label)} for key, label in question.options]
    return {"form": question.form, "options": options}


def marked(run: Run) -> Json:
    """Ticks and crosses for the cards of a question that has been answered."""
    question = run.question
    if not (question and question.form is Form.PICK and run.shows_the_answer):
        return {}
    right = answer_cards(question.right[0])
    wrong = without(answer_cards(run.given), right)
    return {"marks": dict.fromkeys(codes(wrong), "✕") | dict.fromkeys(codes(right), "✓")}


def spread(run: Run, paint: Painter) -> Json:
    question, words = run.question, paint.words
    *rows, cards = run.step.show or ((),)
    labelled = [("", row) for row in rows]
    if question:
        labelled = [(words.say(label), row) for label, row in question.rows]
        cards = question.cards
        if question.form is Form.ORDER and run.given:
            cards = answer_cards(question.right[0] if run.shows_the_answer else run.given)
    felt = {
        "givens": [words.say(given) for given in question.givens] if question else [],
        "rows": [{"label": label, "cards": codes(row)} for label, row in labelled],
        "seats": [],
    }
    hand = {"suit": codes(cards), "rank": codes(cards), "usual": "suit"}
    score = question.score if question and run.shows_the_answer else None
    return {
        "game": "spread",
        "opening": None,
        "frames": [],
        "scene": {"felt": felt, "hand": hand, "marks": {}} | marked(run),
        "log": [],
        "sheet": score.rows(words) if score and run.phase is not Phase.END else [],
        "mayMove": False,
        "mayLay": False,
        "buttons": [],
        "places": {},
        "cards": {str(card): paint.named(card) for card in cards},
    }
