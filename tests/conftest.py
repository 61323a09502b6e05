import threading

import pytest

LONGEST = ("test_every_page", "test_installed", "test_live_class")


def pytest_collection_modifyitems(items):
    """A long test that starts last keeps one worker busy while the other has nothing to do."""
    items.sort(key=lambda item: item.path.stem not in LONGEST)


@pytest.fixture(autouse=True)
def _own_data_folder(tmp_path, monkeypatch):
    """No test, and no notebook that one runs, touches the user's real progress."""
    monkeypatch.setenv("PATHSHALA_DATA", str(tmp_path / "data"))


@pytest.fixture(autouse=True)
def _no_alarm_is_left():
    """A table's would ring in a later test, and wake the phones of the table with its id there."""
    yield
    for thread in threading.enumerate():
        if isinstance(thread, threading.Timer) and thread.name == "alarm":
            thread.cancel()
