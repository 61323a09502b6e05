"""The faults of written Bengali that a pattern can find, looked for in every Bengali text."""

import re
import tomllib
import unicodedata
from functools import cache
from pathlib import Path

import pytest

import engine
from engine.words import Voice

ROOT = Path(__file__).parent.parent
LESSONS = sorted((ROOT / "lessons" / "course").rglob("*.toml"))

# `\b` will not do: to Python, a vowel sign ends a word.
LETTER = "[\u0980-\u09e3]"
START, END = f"(?<!{LETTER})", f"(?!{LETTER})"
CARD = "(?:10|[2-9AJQK])[♠♥♦♣]"
# The counting word of ৭টি and ৩জন is no ending, nor is the second half of ৬৪-বিট.
ENDING = f"(?:-(?!বিট){LETTER}|(?!টি|টা|জন){LETTER})"

# Each with what to write in its place.
KOLKATA_FORMS = {
    f"{START}[ওএ]ঁ(?:র|রা|কে|দের)": "ওনার, ওনারা, ওনাকে, ওনাদের",
    f"{START}(?:উল্টে|উলটে){END}": "উল্টো, উল্টো করে",
    f"{START}ভেঁজে": "তাসিয়ে",
}
CALQUES = {
    f"বাইরে থাকতে|(?:এখনও|তখনও|এখনো|তখনো) বাইরে{END}": "না পড়া পর্যন্ত, এখনও পড়েনি",
    "বেশি কথা দ[িে]": "বেশি ডেকে ফেললেন",
    "স্কোর(?: [^।,;]*ফোঁটা)? সর[েবল]|(?:লালের|কালোর) দিকে": "উঠলে ২ লাল, না উঠলে ২ কালো",
    "শর্ত (?:নেমে|নামল)": "শর্তের মিলগুলো নামানো হলো",
}
SECOND_SENSES = {
    r"নয় \(9\)": "9 লেখা তাসকে বলে নহলা",
    f"আপনার তাস ধরে{END}": "আপনার তাসসহ",
    "যে যার মতো": "সবাই একা খেলেন",
    "যে কারও মিল": "যে কারও নামানো মিলে",
    "“একসঙ্গে”|^ *.group = একসঙ্গে$": "মিল বানান",
    "পুরো নিয়মটি।": "মূল নিয়মে এটি নেই; আমরা যোগ করেছি।",
}
# What a learner will hear at a real table, and how our word for it is found.
TABLE_WORDS = {
    "পেয়ার": f"{START}যুগল",
    "সিঙ্গেল": f"{START}একক ডাক",
    "পার্টনার": f"{START}সঙ্গী",
    "কল": f"{START}(?<!একক )ডাক(?:ের|ে|টি|টা)?[ইও]?{END}",
}


def _bengali(value):
    """Every text under a key named `bn`, in the order of the file."""
    if isinstance(value, list):
        for item in value:
            yield from _bengali(item)
    elif isinstance(value, dict):
        for key, item in value.items():
            yield from [item] if key == "bn" and isinstance(item, str) else _bengali(item)


def _toml(path):
    return tomllib.loads(path.read_text("utf-8"))


@cache
def _texts():
    messages = [
        (path, line)
        for path in sorted(ROOT.glob("*/locales/bn/*.ftl"))
        for line in path.read_text("utf-8").splitlines()
        if not line.startswith("#")
    ]
    files = sorted((ROOT / "lessons").rglob("*.toml"))
    return messages + [(path, text) for path in files for text in _bengali(_toml(path))]


def _hits(pattern):
    found = re.compile(pattern).search
    return [f"{path.relative_to(ROOT)}: {text}" for path, text in _texts() if found(text)]


def test_the_messages_and_files_of_every_package_are_read():
    folders = {path.relative_to(ROOT).parts[:2] for path, _ in _texts()}
    assert folders >= {
        *((package, "locales") for package in ("engine", "lessons", "tutorial")),
        *(("lessons", folder) for folder in ("book", "course", "demos", "outline", "puzzles")),
    }


def test_every_text_is_stored_in_nfc_as_the_patterns_are():
    texts = [Path(__file__).read_text("utf-8"), *(text for _, text in _texts())]
    assert [text for text in texts if not unicodedata.is_normalized("NFC", text)] == []


def test_no_ending_is_glued_to_a_number_or_a_card():
    assert _hits(f"[0-9০-৯♠♥♦♣]{ENDING}") == []


def test_no_ending_is_glued_to_a_placeable():
    """A number or a card takes none, and a word brings its own, as `$seat-of` does."""
    glued = _hits(rf"\{{ \$(?![\w-]+-(?:of|to|in) )[\w-]+ \}}{ENDING}")
    # That is where a nickname's own forms are made, by its last letter.
    assert [hit for hit in glued if not ("company.ftl" in hit and "$name" in hit)] == []


def test_no_seat_number_stands_beside_a_card():
    """৪ looks like the index 8, and ৭ like 9."""
    assert _hits(f"[১-৮] নম্বর(?:ের)? {CARD}|{CARD},? [১-৮] নম্বর") == []


@pytest.mark.parametrize(
    "faults",
    [KOLKATA_FORMS, CALQUES, SECOND_SENSES],
    ids=["kolkata-forms", "calques", "second-senses"],
)
def test_no_known_fault_of_wording_is_used(faults):
    assert [f"{hit} → {better}" for fault, better in faults.items() for hit in _hits(fault)] == []


def _as_read(lesson, parts):
    steps = [step.get(part) for step in lesson["step"] for part in parts]
    return list(_bengali([*steps, lesson.get("recap")]))


@pytest.mark.parametrize("path", LESSONS, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_lesson_gives_the_tables_word_at_the_first_use_of_ours(path):
    """Both for a learner who needs every hint and reply, and for one who sees none."""
    lesson, bare = _toml(path), []
    for parts in (("say", "hint", "wrong", "then"), ("say", "then")):
        for heard, ours in TABLE_WORDS.items():
            first = next((text for text in _as_read(lesson, parts) if re.search(ours, text)), None)
            if first and not re.search(rf"{ours}{LETTER}* \({heard}{LETTER}*\)", first):
                bare.append(f"{heard}: {first}")
    assert bare == []


TEN_TAKES_THE_TRICK = """
format = 1
game = "twenty-nine"
dealer = 4
hands = ["10S", "KS", "8S", "7S"]
moves = [
  "1 bid 16", "2 pass", "3 pass", "4 pass", "1 trump H",
  "1 play 10S", "2 play KS", "3 play 8S", "4 play 7S",
]
"""


@pytest.mark.parametrize(
    ("viewer", "bengali", "english"),
    [
        (1, "আপনি", "You"),
        (3, "আপনার সঙ্গী", "Your partner"),
        (2, "১ নম্বর খেলোয়াড়", "Player 1"),
        (None, "১ নম্বর খেলোয়াড়", "Player 1"),
    ],
)
def test_a_tricks_winner_is_called_the_strongest_of_that_trick_only(
    viewer, bengali, english, tmp_path
):
    path = tmp_path / "trick.toml"
    path.write_text(TEN_TAKES_THE_TRICK, "utf-8")
    (took,) = (event for event in engine.load(path).events(viewer) if event.message == "t-took")
    assert Voice("bn", viewer).say(took) == (
        f"এই পিঠে ইস্কাপনের মধ্যে 10♠ সবচেয়ে বড়, তাই পিঠ পেলেন {bengali}।"
    )
    assert Voice("en", viewer).say(took) == (
        f"{english} took the trick with 10♠, the strongest spade in it."
    )
