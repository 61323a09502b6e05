"""What a class can be asked in each game, besides what it would play."""

from engine import Game
from tutorial.classroom.askable.base import Askable
from tutorial.classroom.askable.continental import ContinentalAskable
from tutorial.classroom.askable.twenty_nine import TwentyNineAskable

_ASKABLE = {"twenty-nine": TwentyNineAskable(), "continental": ContinentalAskable()}


def askable_in(game: Game) -> Askable:
    return _ASKABLE.get(game.name, Askable())
