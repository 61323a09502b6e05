"""What a kernel that cannot finish raises, whichever host runs it."""


class KernelFailed(RuntimeError):
    """A fault in the program. No legal position causes it."""
