import pytest


@pytest.fixture(autouse=True)
def _own_data_folder(tmp_path, monkeypatch):
    """No test, and no notebook that one runs, touches the user's real progress."""
    monkeypatch.setenv("PATHSHALA_DATA", str(tmp_path / "data"))
