"""Positions as one seat sees them, and the moves that it can try, ready for the browser."""

from dataclasses import InitVar, dataclass, field

from engine import Game, Move, Verdict
from engine.card_questions import card_name
from engine.cards import Card
from engine.catalogue import game_of_rule
from engine.facts import Fact, Facts, cited, fact
from engine.rulebook import rule_fact
from engine.views import SeatView
from engine.words import Voice
from tutorial.table.company import renamed
from tutorial.table.layouts import LAYOUTS
from tutorial.table.layouts.base import Json
from tutorial.table.offers import is_put_off

_MOST_WAYS_TOLD = 3


@dataclass
class Painter:
    game: InitVar[Game]
    """Any position of the hand. Only its layout and its house rules are kept."""
    words: Voice
    seat: int
    open_hands: bool = False
    own_hand: bool = True
    later: frozenset[str] = frozenset()
    """Rules that have not been taught yet. Nothing is said of them, and no move by them offered."""
    keeps_hands_shut: bool = False
    """Even once the rules open them."""
    _cited: set[str] = field(default_factory=set)

    def __post_init__(self, game: Game) -> None:
        self.layout, self.house_rules = LAYOUTS[game.name], game.view(1).house_rules

    def view(self, game: Game) -> SeatView:
        """All that may be drawn."""
        view: SeatView = (game.open_view if self.open_hands else game.view)(self.seat)
        if self.keeps_hands_shut:
            view = self.layout.with_hands_shut(view)
        return view if self.own_hand else view.onlooker()

    def note(self, text: str, rules: tuple[str, ...] = (), tone: str = "plain") -> Json:
        self._cited.update(rules)
        return {"text": renamed(self.words, text), "rules": rules, "tone": tone}

    def told(self, facts: Facts, tone: str = "plain") -> Json:
        return self.note(self.words.tell(facts), cited(facts), tone)

    def taught(self, facts: Facts) -> Facts:
        return tuple(item for item in facts if self.later.isdisjoint(item.rules))

    def offers(self, view: SeatView, move: Move) -> bool:
        """Any move that would be refused may be tried, since its refusal explains itself."""
        return not (
            self.later and view.refusal(move) is None and is_put_off(view, move, self.later)
        )

    def verdict(self, verdict: Verdict) -> Json:
        if verdict:
            return self.told(self.taught(verdict.facts), "info")
        simpler = (self.layout.simpler.get(r) for r in verdict.rules[:1] if r in self.later)
        return self.told(tuple(filter(None, simpler)) or verdict.facts, "refused")

    def rules(self) -> Json:
        """The wording of every rule that has been cited, so that its link opens at once."""
        say = self.words.say
        return {
            rule: {
                "title": say(rule_fact(rule)),
                "text": say(self.house_rules.wording(rule)),
                "game": game_of_rule(rule),
            }
            for rule in sorted(self._cited)
        }

    def ending(self, view: SeatView) -> Json | None:
        if not (ending := self.layout.ending(view)):
            return None
        return {
            "headline": self.words.say(ending.headline),
            "details": self.words.tell(ending.details),
            "tone": {True: "won", False: "lost", None: "even"}[
                ending.is_won if self.own_hand else None
            ],
        }

    def scene(self, game: Game, swept: bool = False) -> Json:
        view, marks = self.view(game), []
        self._cited.update(rule for rules in self.layout.explained.values() for rule in rules)
        if game.previous and game.last_move:
            marks = self.layout.marks(self.view(game.previous), game.last_move, view)
        return {
            "felt": self.layout.felt(view, self.words, swept),
            "hand": self.layout.hand(view),
            "marks": {str(card): self.words.say(label) for card, label in marks},
        }

    def frame(self, game: Game) -> Json:
        """A position, with the cards that glided to bring it about."""
        flights = []
        if game.previous and game.last_move:
            before = self.view(game.previous)
            flights = self.layout.flights(before, game.last_move, self.view(game))
        return {"scene": self.scene(game), "flights": flights}

    def button(self, view: SeatView, move: Move) -> Json:
        forms = self.words.forms(self.layout.label(view, move))
        return {
            "move": str(move),
            "verb": move.verb,
            "label": forms.get("-short", forms[""]),
            "spoken": forms[""],
        }

    def named(self, card: Card, *more: Fact) -> Json:
        """What a tap says of a card that cannot be played."""
        name = fact("card-is", card=card, name=card_name(card))
        return {"note": self.told((name, *self.taught(more)), "info"), "tries": []}

    def card(self, view: SeatView, card: Card, may_move: bool) -> Json:
        """What a tap on a card says, and what can then be done with it."""
        if not may_move:
            return self.named(card, self.layout.worth(view, card))
        moves = [move for move in self.layout.card_moves(view, card) if self.offers(view, move)]
        legal = [move for move in moves if view.refusal(move) is None]
        facts = tuple(item for move in legal for item in view.preview(move))
        if len(legal) > _MOST_WAYS_TOLD:
            facts = (*view.preview(legal[0]), fact("card-fits-many"))
        if len(taught := self.taught(facts)) < len(facts):
            facts = (fact("card-is", card=card, name=card_name(card)), *taught)
        return {
            "note": self.told(facts, "info") if legal else self.verdict(view.verdict(moves[0])),
            "tries": [
                (self.button(view, move) if move in legal else {"move": str(move)})
                | {"legal": move in legal, "place": self.layout.target(move)}
                for move in moves
            ],
        }
