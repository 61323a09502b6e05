"""The open-hands search.

A card is a place, `8 * suit + strength`, with any trump as suit 0, and a set of cards is a mask.
Seats run from 0, and every score is that of seats 0 and 2.
"""
