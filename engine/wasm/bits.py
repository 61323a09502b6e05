"""What a processor does in one instruction. The build puts that instruction in each one's place."""


def ones(bits: int) -> int:
    """Of a number that is not negative."""
    return bits.bit_count()


def lowest_place(bits: int) -> int:
    return (bits & -bits).bit_length() - 1


def highest_place(bits: int) -> int:
    return bits.bit_length() - 1
