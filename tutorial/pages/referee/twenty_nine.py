"""The referee of Twenty-Nine."""

from engine.twenty_nine.options import Options
from tutorial.pages.referee.arguments.twenty_nine import ARGUMENTS
from tutorial.pages.referee.desk import Desk
from tutorial.pages.referee.mistakes.twenty_nine import MISTAKES
from tutorial.pages.referee.scoring.twenty_nine import keep_score

DESK = Desk("twenty-nine", Options, keep_score, ARGUMENTS, MISTAKES)
