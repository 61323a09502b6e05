"""What each game puts on paper."""

from tutorial.paper.games.base import Paper
from tutorial.paper.games.continental import ContinentalPaper
from tutorial.paper.games.twenty_nine import TwentyNinePaper

PAPERS: dict[str, Paper] = {"twenty-nine": TwentyNinePaper(), "continental": ContinentalPaper()}
