"""Why the system would not write a file, in the user's language."""

import errno

from engine.facts import Fact, fact

_CAUSES = {
    errno.EROFS: fact("cause-read-only"),
    errno.EACCES: fact("cause-forbidden"),
    errno.EPERM: fact("cause-forbidden"),
    errno.ENOSPC: fact("cause-full"),
    errno.ENOENT: fact("cause-no-folder"),
    errno.ENOTDIR: fact("cause-no-folder"),
    errno.EISDIR: fact("cause-is-folder"),
}


def cause_of(error: Exception) -> Fact | str:
    """A rare one is left in the system's own words."""
    if isinstance(error, OSError):
        return _CAUSES.get(error.errno or 0) or error.strerror or str(error)
    return str(error)
