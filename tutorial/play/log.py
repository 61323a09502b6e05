"""The last moves of a hand in words, and as frames those that a screen has yet to show."""

from engine import Game
from engine.facts import Facts, cited
from engine.words import Voice
from tutorial.play.stepping import news
from tutorial.table.layouts.base import Json
from tutorial.table.scenes import Painter

NOBODY = 0
"""A seat that is told no secret."""
_MOST_LOGGED = 20

_Entry = tuple[Game, str, tuple[str, ...]]


class Log:
    """Remembers its sentences, because at a shared table each move redraws every phone."""

    def __init__(self) -> None:
        self._words: Voice | None = None
        self._entries: list[_Entry] = []

    def parts(self, game: Game, seen: Game | None, paint: Painter) -> Json:
        words, viewer = paint.words, paint.words.viewer or NOBODY

        def worded(position: Game, told: Facts) -> _Entry:
            return position, words.tell(told), cited(told)

        known = {id(entry[0]): entry for entry in self._entries} if words == self._words else {}
        line = game.history()[-2 * _MOST_LOGGED - 1 :]
        entries = [known.get(id(later)) or worded(later, news(later, viewer)) for later in line]
        self._words, self._entries = words, entries
        if paint.keeps_hands_shut:
            # The last move alone, without the reckoning that follows it.
            entries = [*entries[:-1], worded(game, game.events(viewer)[:1])]
        first_unseen = next((n + 1 for n, earlier in enumerate(line) if earlier is seen), len(line))
        heard = [(n, text, rules) for n, (_, text, rules) in enumerate(entries) if text]
        lately = heard[-_MOST_LOGGED:]
        return {
            "log": [paint.note(text, rules) for _, text, rules in lately],
            "frames": [paint.frame(line[n]) for n, _, _ in lately if n >= first_unseen],
        }
