"""The referee of Continental."""

from engine.continental.options import Options
from tutorial.pages.referee.arguments.continental import ARGUMENTS
from tutorial.pages.referee.desk import Desk
from tutorial.pages.referee.mistakes.continental import MISTAKES
from tutorial.pages.referee.scoring.continental import keep_score

DESK = Desk("continental", Options, keep_score, ARGUMENTS, MISTAKES)
