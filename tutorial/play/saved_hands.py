"""A hand that somebody saved or typed, read for its review."""

from contextlib import suppress
from dataclasses import dataclass

from engine import BadFile, Game
from engine.facts import Fact
from engine.scenario import replay_data
from engine.text_files import read_toml
from tutorial.play.reviewing import must_be_reviewable
from tutorial.progress.drafts import PackedDraft
from tutorial.progress.record import Record


@dataclass(frozen=True)
class SavedHand:
    game: Game
    caveat: Fact | None
    """Why it stops short of the file's last move, if it does."""


def read_hand(text: str) -> SavedHand:
    """As much of it as was legal. Raises `BadFile`."""
    played = replay_data(read_toml(text, mend=True))
    caveat = played.refused.told("review-refused") if played.refused else None
    must_be_reviewable(played.game, caveat)
    return SavedHand(played.game, caveat)


class HandToReview(PackedDraft):
    """The file of the last hand that was opened."""

    name = "review"

    def hand_in(self, record: Record) -> SavedHand | None:
        with suppress(BadFile):
            return read_hand(self.of(record))
        return None
