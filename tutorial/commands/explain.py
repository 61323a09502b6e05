"""`pathshala explain`: the account of a scenario, move by move."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise
from textwrap import indent

from engine import Game
from engine.facts import cited
from engine.scenario import Replay, replay_file
from engine.words import Voice
from tutorial.commands.reports import Status, refusal_json
from tutorial.voices import voice


@dataclass(frozen=True)
class Account:
    replay: Replay
    voice: Voice

    @property
    def status(self) -> Status:
        return Status.FAILED if self.replay.refused else Status.FINE

    def as_json(self) -> dict[str, object]:
        game = self.replay.game
        return {
            "steps": [self._step(position) for position in game.history()[1:]],
            "refused": refusal_json(self.replay, self.voice),
            "to_move": game.to_move,
            "legal": [str(move) for move in game.legal_moves()],
            "hands": [[str(card) for card in hand] for hand in game.hands],
            "result": game.result and game.result.as_json(self.voice.lang),
        }

    def as_text(self) -> str:
        sections = (f"{title}\n{indent(body, '  ')}" for title, body in self._sections())
        return "\n\n".join(sections)

    def _step(self, position: Game) -> dict[str, object]:
        events = position.events()
        move = str(position.last_move)
        return {"move": move, "rules": cited(events), "text": self.voice.tell(events)}

    def _sections(self) -> Iterator[tuple[str, str]]:
        game, refused, words = self.replay.game, self.replay.refused, self.voice
        history = game.history()
        yield words.word(f"game-{game.name}"), words.tell(history[0].describe(), "\n")
        for heading, moves in groupby(pairwise(history), key=lambda pair: pair[0].heading()):
            events = (position.events() for _, position in moves)
            lines = (_citing(words.tell(facts), cited(facts)) for facts in events)
            yield words.say(heading), "\n".join(lines)
        if refused:
            title = words.word("explain-refused", index=refused.index, move=str(refused.move))
            yield title, _citing(words.tell(refused.verdict.facts), refused.verdict.rules)
        if game.result:
            lines = (_citing(words.line(line), line.rules) for line in game.result.lines)
            yield words.word("score"), "\n".join(lines)
        elif len(history) > 1:
            yield words.word("explain-position"), words.tell(game.describe(), "\n")


def _citing(text: str, rules: Iterable[str]) -> str:
    return f"{text} [{ids}]" if (ids := ", ".join(rules)) else text


def explain(file: str, lang: str) -> Account:
    return Account(replay_file(file), voice(lang))
