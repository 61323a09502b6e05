"""From a position and a teacher's form to a task or a puzzle, proved as ours are."""

import tomllib
from bisect import bisect_left
from dataclasses import dataclass, replace
from functools import lru_cache
from zlib import crc32

from engine import BadFile, Game, Move
from engine.card_questions import read_question
from engine.facts import Fact, Facts, fact
from engine.fields import Fields
from engine.game import FORMAT
from engine.history import since
from engine.provers import prover_for
from engine.solving import Unsolvable
from engine.words import LANGUAGES
from lessons.puzzles.reading import puzzles_from
from lessons.reading import loads
from tutorial.learning.proofs.lessons import problems
from tutorial.learning.proofs.puzzles import puzzle_problems
from tutorial.teaching.aims import Aim, aims_at
from tutorial.teaching.editable_files import Table, dumps, scenario_of
from tutorial.teaching.plain_problems import TEXT_NAMES, plainly
from tutorial.teaching.script_search import reach, rules_exercised
from tutorial.teaching.write_form import LONGEST, Form
from tutorial.voices import voice

# Typing must not start a search again.
_reach = lru_cache(maxsize=32)(reach)
_aims_at = lru_cache(maxsize=32)(aims_at)


@dataclass(frozen=True)
class Written:
    """Sound if it has no problems, and only then is there a file."""

    problems: Facts = ()
    file: str = ""
    solution: tuple[Game, ...] = ()
    """The position after each move that solves it."""
    rules: tuple[str, ...] = ()


def in_each_language(said: Fact) -> dict[str, str]:
    return {lang: voice(lang).say(said) for lang in LANGUAGES}


@dataclass(frozen=True)
class Writing:
    """A choice in the form that does not fit the position counts as not made."""

    position: Game
    form: Form

    @property
    def aims(self) -> list[Aim]:
        return [aim for aim in _aims_at(self.position) if aim.provable or not self.form.is_puzzle]

    @property
    def aim(self) -> Aim | None:
        return next((aim for aim in self.aims if aim.name == self.form.aim), None)

    @property
    def may_open_hands(self) -> bool:
        """Whether the game's prover takes any account of the others' cards."""
        return self.form.is_puzzle and _heeds_open_hands(self.position)

    def number(self, aim: Aim) -> int:
        """Until one is chosen, the hardest that is sure, if that is quickly found."""
        if self.form.number is not None and self.form.number in aim.numbers:
            return self.form.number
        hardest = self._hardest(aim)
        return hardest if hardest is not None else min(aim.numbers, default=0)

    def moves(self, aim: Aim) -> list[Move]:
        chosen = [move for move in aim.moves if str(move) in self.form.moves]
        return chosen if aim.goal else chosen[:1]

    def written(self) -> Written:
        if not self.aims:
            return Written((fact("write-no-puzzle-here"),))
        if not (aim := self.aim):
            return Written((fact("write-needs-aim"),))
        if aim.moves and not self.moves(aim):
            return Written((fact("write-needs-move"),))
        if too_long := self._too_long():
            return Written(too_long)
        try:
            return self._puzzle(aim) if self.form.is_puzzle else self._task(aim)
        except BadFile as error:
            return Written(error.defects)

    def as_task(self) -> "Writing":
        """A lesson holds only tasks."""
        if not self.form.is_puzzle or not (aim := self.aim):
            return self
        return Writing(self.position, replace(self.form, is_puzzle=False, number=self.number(aim)))

    def _hardest(self, aim: Aim) -> int | None:
        is_open = self.form.open_hands or not self.form.is_puzzle
        return _hardest(self.position, aim.goal, aim.numbers, is_open) if aim.quick else None

    def _too_long(self) -> Facts:
        return tuple(
            fact("write-too-long", text=TEXT_NAMES[key], found=len(text), most=most)
            for key, most in LONGEST.items()
            for text in self.form.text(key).values()
            if len(text) > most
        )

    def _goal(self, aim: Aim) -> str:
        if aim.moves:
            return " or ".join(f"move {str(m).partition(' ')[2]}" for m in self.moves(aim))
        return f"{aim.goal} {self.number(aim)}" if aim.numbers else aim.goal

    def _texts(self, **keys: str) -> Table:
        """Each that was typed, under its key in the file."""
        return {key: text for key, own in keys.items() if (text := self.form.text(own))}

    def _file(self, **keys: object) -> str:
        return dumps({"format": FORMAT, "game": self.position.name} | keys)

    def _advice(self, aim: Aim) -> Facts:
        hardest = self._hardest(aim)
        if hardest is None:
            return ()
        if hardest == self.number(aim):
            return (fact("write-no-harder"),) if self.form.is_puzzle else ()
        return (fact("write-try-number", points=hardest),)

    def _puzzle(self, aim: Aim) -> Written:
        keys: Table = {"goal": self._goal(aim), "scenario": scenario_of(self.position)}
        if self.may_open_hands and self.form.open_hands:
            keys["open"] = True
        keys = {"id": f"own-{crc32(dumps(keys).encode()):08x}"} | keys
        texts = self._texts(title="title", say="say", hint="hint", idea="then")
        written = _proved_puzzle(self._file(puzzle=[keys | texts]))
        advice = self._advice(aim) if written.problems else ()
        return replace(written, problems=(*written.problems, *advice))

    def _task(self, aim: Aim) -> Written:
        start, solution = self.position, list[Game]()
        step: Table = {"scenario": scenario_of(start), "seat": start.to_move}
        texts = self._texts(say="say", hint="hint", then="then")
        if aim.wording:
            if not (end := _reach(start, self._goal(aim), aim.quick)):
                return Written((fact("write-no-script"), *self._advice(aim)))
            solution, rules = since(start, end), rules_exercised(start, end)
            step["script"] = [str(game.last_move) for game in solution]
            step["goal"] = self._goal(aim)
            goal = in_each_language(aim.wording(self.number(aim)))
            # Read by themselves first, because the goal's words would hide a garbled text.
            loads(self._file(title=goal, step=[step | {"say": goal} | texts]))
            # The teacher's words come before the goal, which the pupil must always be told.
            own = self.form.text("say")
            texts["say"] = {lang: f"{text} {goal[lang]}" for lang, text in own.items()} or goal
        else:
            step["ask"] = {"question": aim.name}
            if aim.moves:
                step["ask"]["move"] = str(self.moves(aim)[0])
            question = read_question(type(start), Fields(step["ask"]))(start.view(step["seat"]))
            if not question.is_worth_asking:
                return Written((fact("write-no-answer"),))
            rules = question.rules
        step |= {"rules": list(rules)} | texts
        title = self.form.text("title") or in_each_language(fact("write-untitled-task"))
        file = self._file(title=title, step=[step])
        found = plainly(problems(loads(file)))
        return Written(found) if found else Written((), file, tuple(solution), rules)


@lru_cache(maxsize=32)
def _proved_puzzle(file: str) -> Written:
    (puzzle,) = puzzles_from(tomllib.loads(file))
    if found := plainly(puzzle_problems(puzzle)):
        return Written(found)
    line = puzzle.prover.main_line
    return Written((), file, tuple(line[1:]), rules_exercised(line[0], line[-1]))


@lru_cache(maxsize=32)
def _heeds_open_hands(position: Game) -> bool:
    for aim in _aims_at(position):
        if aim.provable:
            try:
                return prover_for(position, aim.goal, open_hands=True).open_hands
            except Unsolvable:
                break
    return False


@lru_cache(maxsize=32)
def _hardest(position: Game, goal: str, numbers: tuple[int, ...], open_hands: bool) -> int | None:
    def is_sure(number: int) -> bool:
        return prover_for(position, f"{goal} {number}", open_hands).can_force(position)

    try:
        return next(iter(numbers[bisect_left(numbers, True, key=is_sure) :]), None)
    except Unsolvable:
        return None
