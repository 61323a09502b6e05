import pytest

from lessons.book.catalogue import book, exercises
from tutorial.learning.activities import summary
from tutorial.learning.proofs.lessons import problems
from tutorial.learning.runner import Phase
from tutorial.learning.typed_answers import Examiner, Mark
from tutorial.notebook import exercise
from tutorial.notebook.exercises import is_solved
from tutorial.progress.keepers import FolderKeeper
from tutorial.progress.record import Record

RIGHT, WRONG, UNREAD = Mark


def test_no_two_exercises_share_a_name():
    assert len(exercises()) == sum(len(notebook.exercises) for notebook in book())


@pytest.mark.parametrize("name", exercises())
def test_an_exercise_is_sound_and_one_answer_decides_it(name):
    assert list(problems(exercises()[name])) == []
    examiner = Examiner(exercises()[name], "bn")
    run = examiner.run
    assert UNREAD not in {examiner.mark(label).mark for label in examiner.choices()}
    assert examiner.hint() and examiner.mark(" , ").mark is UNREAD
    if run.question:
        assert examiner.mark(" ".join(run.question.right)).mark is RIGHT
        return
    marks = {examiner.mark(str(move)).mark for move in run.view.candidates()}
    assert marks == {RIGHT, WRONG}
    assert all(
        run.play(move).phase in (Phase.RIGHT, Phase.WRONG) for move in run.game.legal_moves()
    )


@pytest.mark.parametrize(
    ("name", "mark", "answers"),
    [
        (
            "twenty-nine/whose-trick",
            RIGHT,
            [
                "AC",
                " ac. ",
                "A♣",
                "♣A",
                "a c",
                "A of clubs",
                "ace of clubs",
                "The ace of clubs",
                "চিড়িতনের টেক্কা",
            ],
        ),
        ("twenty-nine/whose-trick", WRONG, ["JD", "10c", "AC KC"]),
        ("twenty-nine/whose-trick", UNREAD, ["", "  ", "5", "<b>", "A" * 201]),
        ("twenty-nine/price-a-trick", RIGHT, ["6", "৬", "6 points", "৬ পয়েন্ট", "৬টি", "৬।"]),
        ("twenty-nine/price-a-trick", WRONG, ["5", "0"]),
        ("twenty-nine/price-a-trick", UNREAD, ["5 or 6", "6.5", "JS", "6H", "6 or more", "6%"]),
        (
            "twenty-nine/take-it",
            RIGHT,
            ["9D", "play 9d", "9 D", "9 of diamonds", "1 play 9♦", "9♦ দিন", "রুইতনের নহলা"],
        ),
        ("twenty-nine/take-it", WRONG, ["KD", "JS", "AH"]),
        ("twenty-nine/one-short", RIGHT, ["2 black", "২ কালো", "2-black"]),
        ("twenty-nine/length-or-points", RIGHT, ["D", "diamonds", "♦", "রুইতন"]),
        ("twenty-nine/no-suit", RIGHT, ["seventh", "seventh card", "সপ্তম"]),
        ("continental/both-ends", RIGHT, ["2C 10C", "10c,2c", "2C and 10C", "2♣ ও 10♣"]),
        ("continental/round-the-corner", RIGHT, ["run", "A run", "স্ট্রেইট"]),
        ("continental/one-card-twice", RIGHT, ["no", "NO", "না"]),
        ("continental/who-starts", RIGHT, ["1", "you", "আপনি", "Player 1"]),
        ("continental/two-want-it", RIGHT, ["4", "player 4", "৪ নম্বর"]),
        ("continental/claim-or-pass", RIGHT, ["claim", "Claim 6H", "দাবি"]),
        ("continental/claim-or-pass", WRONG, ["pass", "পাস"]),
    ],
)
def test_answers_are_read_as_people_type_them(name, mark, answers):
    examiner = Examiner(exercises()[name], "en")
    assert {typed: examiner.mark(typed).mark for typed in answers} == dict.fromkeys(answers, mark)


def test_a_refused_move_is_explained_by_the_engine():
    why = Examiner(exercises()["twenty-nine/take-it"], "en").mark("JS").why
    assert "Diamonds were led" in why


def test_the_reasons_come_with_a_second_mistake_or_when_little_is_left_to_guess():
    examiner = Examiner(exercises()["twenty-nine/whose-trick"], "en")
    assert ["A♣ is the strongest" in examiner.mark("JD").why for _ in "12"] == [False, True]
    assert "still lack" in Examiner(exercises()["continental/one-card-twice"], "en").mark("yes").why


def test_an_answer_in_words_has_a_button():
    _picture, choices, _row, said = exercise("twenty-nine/no-suit", "en").children
    next(button for button in choices.children if "seventh" in button.description).click()
    assert len(choices.children) == 5 and "Right." in said.value


def tried(name, *answers):
    """What the widget says after these answers. None stands for pressing Solution."""
    _picture, _choices, row, said = exercise(name, "en").children
    box, check, _hint, solution = row.children
    for answer in answers:
        box.value = answer or ""
        (solution if answer is None else check).click()
    return said.value


def test_a_solved_exercise_is_kept_and_only_its_first_try_counts_for_the_rule():
    name = "twenty-nine/whose-trick"
    assert "Right." in tried(name, "nonsense", "JD", "AC", "AC")
    record = FolderKeeper().record
    assert is_solved(name, record) and "solved this one" in tried(name)
    assert [right for _, right in record.rules["t.trick"].tries] == [False]
    assert dict(summary(record).details)["lessons"] == dict(summary(Record()).details)["lessons"]


def test_the_solution_does_not_solve_it_and_an_answer_stays_text():
    name = "continental/the-bill"
    assert "39" in tried(name, None) and not is_solved(name, FolderKeeper().record)
    assert "<img" not in tried(name, "<img src=x>")
