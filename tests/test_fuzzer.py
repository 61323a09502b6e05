"""The fuzzer still reaches the product. The long runs are `python -m benchmarks.fuzz`."""

from random import Random

import pytest

from benchmarks.fuzz.mutations import Mutator
from benchmarks.fuzz.readers import READERS
from benchmarks.fuzz.seeds import SAMPLES, SEEDS
from tutorial.pages import home

RELEASED = {
    "scenario": "continental.toml",
    "lesson": "lessons/format-1.toml",
    "link": "links/version-1.txt",
    "progress": "progress/format-1-drafts.json",
}


def sample(reader):
    return (SAMPLES / RELEASED[reader]).read_text("utf-8").strip().rpartition("?open=")[2]


@pytest.mark.parametrize("reader", RELEASED)
def test_a_released_sample_is_accepted_and_a_cut_one_refused(reader):
    assert READERS[reader](sample(reader).encode())
    assert not READERS[reader](sample(reader).encode()[:20])


def test_a_real_exchange_is_accepted_and_a_cut_one_refused():
    exchange = next(SEEDS["visit"]()).encode()
    assert READERS["visit"](exchange)
    assert not READERS["visit"](exchange[:-20])


def test_a_page_that_fails_is_a_find_although_the_visit_apologises(monkeypatch):
    exchange = next(SEEDS["visit"]()).encode()
    monkeypatch.setattr(home, "home_page", lambda visit: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        READERS["visit"](exchange)


def test_changes_get_past_a_links_checksum():
    mutator, dice = Mutator([sample("link")]), Random(1)
    changed = {mutator.changed(b"", dice, lambda data, most: data) for _ in range(30)}
    assert {READERS["link"](data) for data in changed - {sample("link").encode()}} == {True, False}
