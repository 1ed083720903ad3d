"""The cache of proofs is never needed, and never mistakes one formula or house rule for another."""

import pytest

from engine.core.house_rules import NO_HOUSE
from engine.games import GAMES
from proofs.cache import Cache, source_hash
from proofs.smt import terms
from proofs.smt.queries import Queries
from proofs.smt.solver import Encoding, Solver
from tests.support.helpers import house


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("SEALAWYER_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def kept(value, wanted=True):
    """What a second run finds of what a first one put."""
    first = Cache(wanted)
    first.put(b"key", value)
    first.save()
    first.close()
    second = Cache()
    try:
        return second.get(b"key")
    finally:
        second.close()


def test_an_answer_outlasts_the_run_unless_the_cache_is_not_wanted(folder):
    assert kept("proved", wanted=False) is None
    assert kept("proved") == "proved"


def test_a_damaged_or_unusable_cache_is_done_without(folder):
    folder.write_text("a file where the folder should be")
    assert kept(1) is None
    folder.unlink()
    folder.mkdir()
    (folder / "proofs.sqlite").write_text("no database at all" * 100)
    assert kept(1) is None


def test_a_cached_query_is_not_solved_again_and_a_near_one_is(folder, monkeypatch):
    gold, cache = terms.number("gold"), Cache()
    at_most_5 = terms.at_most(gold, 5)
    assert Queries(cache, 60).implied(at_most_5, [terms.at_most(gold, 6)])
    assert not Queries(cache, 60).implied(at_most_5, [terms.at_most(gold, 4)])
    monkeypatch.delattr(Solver, "find")
    assert Queries(cache, 60).implied(at_most_5, [terms.at_most(gold, 6)])
    cache.close()


def test_each_house_rule_has_verdicts_of_its_own():
    houses = [NO_HOUSE, *(house(f"numbers.merchants.favors.cap = {cap}") for cap in (4, 6))]
    assert len({source_hash(GAMES[0], each) for each in houses}) == 3


def test_a_constant_too_large_for_a_search_stays_large():
    count = terms.number("count")
    assert Solver(Encoding(9)).find(terms.equal(count, 20), terms.at_most(count, 9999), seconds=60)
