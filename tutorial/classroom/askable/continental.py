"""Continental: what does this hand cost?"""

from collections.abc import Iterator, Sequence
from functools import partial

from engine import Game
from engine.cards import written
from engine.continental.options import Options
from engine.continental.pack import total_value, value
from engine.facts import Fact, Facts, Who, fact
from engine.fields import Fields
from engine.notation import cards_in
from engine.questions import MOST_CARDS
from tutorial.classroom.askable.base import Askable, Keys


class ContinentalAskable(Askable):
    def questions(self, line: Sequence[Game], seat: int) -> Iterator[tuple[Fact, Keys]]:
        game = line[-1] if line[-1].result else line[0]
        options = game.view(1).house_rules.changed()
        for holder, hand in enumerate(game.hands, 1):
            if (game.result or holder == seat) and 0 < len(hand) <= MOST_CARDS:
                keys = {"question": "cost", "cards": written(sorted(hand)), "options": options}
                yield fact("poll-cost", seat=Who(holder)), keys

    def slip(self, keys: Keys, answer: str) -> Facts:
        cards, options = cards_in(keys["cards"]), Options.read_nested(Fields(keys))
        worth = partial(value, options=options)
        short = total_value(cards, options) - int(answer)
        if missed := next((card for card in cards if worth(card) == short), None):
            return (fact("slip-left-out", card=missed, points=short),)
        dearest = max(cards, key=worth)
        off = fact("slip-too-few" if short > 0 else "slip-too-many", points=abs(short))
        return off, fact("slip-counts", card=dearest, points=worth(dearest))
