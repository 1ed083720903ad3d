"""Each game's `order.txt` decides the order in which its rules act, and the order of imports decides nothing."""

import json
from collections import Counter
from importlib.util import find_spec

import pytest

from engine.core.loading import declared_order
from engine.games import GAMES
from tests.support.helpers import ROOT, slow_except
from tests.support.shuffled_imports import printed, shuffled_copy, started

DUMP = "scripts/dump_rulings.py"


def loaded(folder):
    return json.loads(*printed("tests/support/print_orders.py", folder))


@pytest.fixture(scope="module")
def shipped():
    return loaded(ROOT)


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_the_order_lists_modules_that_exist_once_each(game):
    listed = Counter(declared_order(game.id))
    assert listed
    assert [module for module, times in listed.items() if times > 1 or not find_spec(module)] == []


def test_the_order_lists_every_file_that_declares_a_rule(shipped):
    listed = {module for game in GAMES for module in declared_order(game.id)}
    assert "engine.merchants.base.rounds.ending" in shipped["declaring"]
    assert [module for module in shipped["declaring"] if module not in listed and ".core." not in module] == []


@pytest.mark.parametrize("seed", slow_except(range(6), ["0"]))
def test_shuffled_imports_declare_everything_in_the_same_order(shipped, tmp_path, seed):
    shuffled = loaded(shuffled_copy(tmp_path, seed))
    assert shuffled["imported"] != shipped["imported"]
    assert shuffled["orders"] == shipped["orders"]


@pytest.mark.slow
def test_with_the_order_ignored_shuffled_imports_declare_everything_in_another(tmp_path):
    one, other = (loaded(shuffled_copy(tmp_path / str(seed), seed, heeding_order=False)) for seed in range(2))
    assert [kind for kind, order in one["orders"].items() if order == other["orders"][kind]] == []


@pytest.mark.slow
def test_shuffled_imports_change_no_ruling_unless_the_order_is_ignored(tmp_path):
    rulings = printed(DUMP, ROOT)
    shuffled = printed(DUMP, shuffled_copy(tmp_path / "heeded", 0))
    assert len(rulings) > 20_000
    assert [pair for pair in zip(rulings, shuffled, strict=True) if pair[0] != pair[1]][:3] == []

    with started(DUMP, shuffled_copy(tmp_path / "ignored", 0, heeding_order=False)) as ignoring:
        differs = any(ours != theirs for ours, theirs in zip(rulings, ignoring.stdout, strict=True))
        ignoring.kill()
    assert differs
