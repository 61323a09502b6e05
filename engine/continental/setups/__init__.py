"""Deals built to order, and games built to reach a given position."""
