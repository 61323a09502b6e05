"""Deals of Continental to order, under the path that programs import."""

from engine.continental.setups.deal_builder import ContinentalDealer

__all__ = ["ContinentalDealer"]
