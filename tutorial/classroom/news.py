"""Telling the pages of this process that a class has changed, so that none has to ask."""

from collections import defaultdict
from collections.abc import Callable
from threading import Lock

Listener = Callable[[], None]
"""It is called on whichever thread made the change, and must return at once."""

_lock = Lock()
_listeners: dict[str, set[Listener]] = defaultdict(set)


def for_the_phones(class_id: int) -> str:
    """A topic. The teacher's is the hash of the class's key."""
    return f"phones/{class_id}"


def listen(topic: str, listener: Listener) -> None:
    with _lock:
        _listeners[topic].add(listener)


def stop_listening(topic: str, listener: Listener) -> None:
    with _lock:
        _listeners[topic].discard(listener)
        if not _listeners[topic]:
            del _listeners[topic]


def announce(*topics: str) -> None:
    """Call once the change is on disk."""
    with _lock:
        listeners = [listener for topic in topics for listener in _listeners.get(topic, ())]
    for listener in listeners:
        listener()
