"""What a class can be asked in each game, besides what it would play."""

from tutorial.classroom.askable.base import Askable
from tutorial.classroom.askable.continental import ContinentalAskable
from tutorial.classroom.askable.twenty_nine import TwentyNineAskable

ASKABLE: dict[str, Askable] = {
    "twenty-nine": TwentyNineAskable(),
    "continental": ContinentalAskable(),
}
