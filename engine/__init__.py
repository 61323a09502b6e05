"""Twenty-Nine and Continental, with a reason for every move, refusal and score."""

from engine.game import Game
from engine.moves import Move
from engine.opponents import advise, choose
from engine.pictures import draw_in
from engine.scenario import load, loads, new_game
from engine.simulation import simulate
from engine.solving import TooLarge, Unsolvable, can_force, solve
from engine.verdicts import BadFile, IllegalMove, Verdict

__all__ = [
    "BadFile",
    "Game",
    "IllegalMove",
    "Move",
    "TooLarge",
    "Unsolvable",
    "Verdict",
    "advise",
    "can_force",
    "choose",
    "draw_in",
    "load",
    "loads",
    "new_game",
    "simulate",
    "solve",
]
