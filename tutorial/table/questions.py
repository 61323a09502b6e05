"""Questions on the table, and cards that are spread out with no game around them."""

from engine.cards import Cards, without
from engine.facts import Detail, Facts, Row
from engine.notation import cards_in
from engine.questions import Form, Question
from tutorial.learning.runner import Phase, Run
from tutorial.table.company import face_of
from tutorial.table.layouts.base import Json, codes, seat_name
from tutorial.table.scenes import Painter

_BARE_FELT: Json = {"seats": [], "givens": [], "prompt": "", "given": "", "rows": [], "ring": []}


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
    right = cards_in(question.right[0])
    wrong = without(cards_in(run.given), right)
    return {"marks": dict.fromkeys(codes(wrong), "✕") | dict.fromkeys(codes(right), "✓")}


def in_words(question: Question, answer: str) -> Detail:
    match question.form:
        case Form.NUMBER:
            return int(answer)
        case Form.CHOICE:
            return dict(question.options)[answer]
        case Form.PICK:
            return cards_in(answer)
        case Form.ORDER:
            return Row(cards_in(answer))


def _spread_out(run: Run, paint: Painter, headline: str) -> tuple[Json, Cards]:
    """The felt, and the cards that lie where a hand would."""
    question, words = run.question, paint.words
    felt = _BARE_FELT
    if run.phase is Phase.END:
        done = words.word("coach-end", title=run.lesson.title(words.lang))
        return felt | {"prompt": headline or done}, run.lesson.picture or cards_in(
            paint.layout.emblem
        )
    if question is None:
        *rows, cards = run.step.show
        return felt | {"rows": [{"label": "", "cards": codes(row)} for row in rows]}, cards
    felt = felt | {
        "givens": [words.say(given) for given in question.givens[bool(question.seats) :]],
        "ring": [_in_the_ring(seat, question, paint) for seat in range(1, question.seats + 1)],
        "prompt": words.say(question.prompt),
        "rows": [{"label": words.say(name), "cards": codes(row)} for name, row in question.rows],
    }
    if run.given:
        felt["given"] = words.word("coach-you-said", answer=in_words(question, run.given))
    is_sorted = question.form is Form.ORDER and run.shows_the_answer
    return felt, cards_in(question.right[0]) if is_sorted else question.cards


def _in_the_ring(seat: int, question: Question, paint: Painter) -> Json:
    words = paint.words
    name = words.say(seat_name(seat, words))
    return {"name": name, "face": face_of(seat, words), "marked": seat in question.marked}


def spread(run: Run, paint: Painter, findings: Facts) -> Json:
    felt, cards = _spread_out(run, paint, paint.words.tell(findings[:1]))
    score = run.question.score if run.question and run.shows_the_answer else None
    sheet = score.rows(paint.words) if score else []
    return _laid_out(felt, cards, marked(run), paint) | {"sheet": sheet}


def notice(text: str, paint: Painter) -> Json:
    """A few words above the cards that stand for the game."""
    return _laid_out(_BARE_FELT | {"prompt": text}, cards_in(paint.layout.emblem), {}, paint)


def _laid_out(felt: Json, cards: Cards, marks: Json, paint: Painter) -> Json:
    hand = {"suit": codes(cards), "rank": codes(cards), "usual": "suit"}
    return {
        "game": "spread",
        "scene": {"felt": felt, "hand": hand, "marks": {}} | marks,
        "cards": {str(card): paint.named(card) for card in cards},
    }
