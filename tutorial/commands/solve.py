"""`pathshala solve`: the exact answer to a scenario's last position."""

from dataclasses import dataclass

import engine
from engine.facts import Fact, fact
from engine.scenario import Replay, replay_file
from engine.solving import Solution, Unsolvable
from engine.words import Voice
from tutorial.commands.reports import Status, refusal_json
from tutorial.voices import voice


@dataclass(frozen=True)
class Answer:
    replay: Replay
    voice: Voice
    found: Solution | Fact
    """The solution, or why there is none."""

    @property
    def status(self) -> Status:
        return Status.FAILED if isinstance(self.found, Fact) else Status.FINE

    def as_json(self) -> dict[str, object]:
        common: dict[str, object] = {
            "to_move": self.replay.game.to_move,
            "refused": refusal_json(self.replay, self.voice),
        }
        if isinstance(self.found, Fact):
            return common | {"unsolved": self.voice.say(self.found)}
        return common | {"unsolved": None} | self.found.as_json()

    def as_text(self) -> str:
        if isinstance(self.found, Fact):
            return self.voice.say(self.found)
        parts = self.replay.game.describe(), self.found.facts()
        return "\n\n".join(self.voice.tell(facts, "\n") for facts in parts)


def solve(file: str, lang: str) -> Answer:
    replay, words = replay_file(file), voice(lang)
    if refused := replay.refused:
        move, why = str(refused.move), refused.verdict.facts
        return Answer(replay, words, fact("solve-refused", index=refused.index, move=move, why=why))
    try:
        return Answer(replay, words, engine.solve(replay.game))
    except Unsolvable as error:
        return Answer(replay, words, error.fact)
