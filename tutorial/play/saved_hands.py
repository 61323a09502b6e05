"""A hand that somebody saved or typed, read for its review."""

from dataclasses import dataclass

from engine import Game
from engine.facts import Fact, fact
from engine.scenario import replay_data
from engine.text_files import read_toml
from tutorial.play.reviewing import must_be_reviewable


@dataclass(frozen=True)
class SavedHand:
    game: Game
    caveat: Fact | None
    """Why it stops short of the file's last move, if it does."""


def read_hand(text: str) -> SavedHand:
    """As much of it as was legal. Raises `BadFile`."""
    played, caveat = replay_data(read_toml(text, mend=True)), None
    if refused := played.refused:
        why = refused.verdict.facts[0]
        caveat = fact("review-refused", index=refused.index, move=str(refused.move), why=why)
    must_be_reviewable(played.game, caveat)
    return SavedHand(played.game, caveat)
