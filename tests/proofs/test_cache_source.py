"""An edit that could change a verdict discards the cached ones, and any other edit keeps them."""

import shutil

import grimp
import pytest

from engine.core.house_rules import NO_HOUSE
from engine.games import GAMES
from proofs import cache
from tests.support.helpers import ROOT

MERCHANTS = GAMES[0]
PACKAGES = ("engine", "proofs", "tui")


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    folder = tmp_path_factory.mktemp("source")
    for package in PACKAGES:
        shutil.copytree(ROOT / package, folder / package, ignore=shutil.ignore_patterns("__pycache__"))
    return folder


@pytest.fixture
def discards(source, monkeypatch):
    """Whether adding a line to each file that matches the pattern changes the hash."""
    monkeypatch.setattr(cache, "_ROOTS", {"engine": source, "proofs": source})

    def edit(pattern, *modules):
        texts = {path: path.read_bytes() for path in source.glob(pattern)}
        assert texts
        before = cache.source_hash(MERCHANTS, NO_HOUSE, *modules)
        for path, text in texts.items():
            path.write_bytes(text + b"\nedited = True\n")
        after = cache.source_hash(MERCHANTS, NO_HOUSE, *modules)
        for path, text in texts.items():
            path.write_bytes(text)
        return before != after

    return edit


@pytest.mark.parametrize(
    "pattern",
    [
        "engine/merchants/order.txt",
        "engine/merchants/variants/favors/holding.py",
        "engine/core/table.py",
        "engine/core/house/builder.py",
        "proofs/laws/merchants/favors.py",
        "proofs/translate/operations.py",
        "proofs/search/search.py",
        "proofs/smt/terms.py",
    ],
)
def test_an_edit_to_the_rules_the_laws_or_the_prover_discards_the_verdicts(discards, pattern):
    assert discards(pattern)


@pytest.mark.parametrize(
    "pattern",
    [
        "engine/core/prompt/*.py",
        "engine/core/wordings/*.toml",
        "engine/merchants/**/wordings.toml",
        "engine/core/saves/*.py",
        "engine/core/analysis/**/*.py",
        "engine/stevie/**/*.py",
        "proofs/laws/stevie.py",
        "proofs/bots/**/*.py",
        "tui/**/*.py",
    ],
)
def test_an_edit_to_the_shorthand_the_saves_the_screens_or_another_game_keeps_them(discards, pattern):
    assert not discards(pattern)


def test_what_a_scenario_reads_rests_also_on_the_code_that_records_it(discards):
    assert not discards("proofs/house_check/dependencies.py")
    assert discards("proofs/house_check/dependencies.py", "proofs.house_check.dependencies")


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_every_module_that_a_real_parser_finds_imported_is_hashed(game):
    graph = grimp.build_graph("engine", "proofs", cache_dir=None)
    roots = (f"engine.{game.id}.", f"proofs.laws.{game.id}.", "proofs.prove.prover.")
    own = {module for module in graph.modules if f"{module}.".startswith(roots)}
    assert own.union(*map(graph.find_upstream_modules, own)) <= cache._sources(*roots).keys()
