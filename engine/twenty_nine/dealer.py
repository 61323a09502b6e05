"""Deals of Twenty-Nine to order, under the path that programs import."""

from engine.twenty_nine.setups.deal_builder import TwentyNineDealer

__all__ = ["TwentyNineDealer"]
