"""Random numbers for the kernels, whose dice are one number of 48 bits."""

SIDES = 1 << 32


def rolled(dice: int) -> int:
    return (dice * 0x5DEECE66D + 11) & 0xFFFFFFFFFFFF


def face(dice: int) -> int:
    """From 0 to below `SIDES`. The lowest bits are left out, being the least random."""
    return dice >> 16
