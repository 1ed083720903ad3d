"""The source stays easy to find one's way in. `lint-imports` holds its layers."""

from collections import Counter

import grimp

from tests.support.helpers import ROOT

PACKAGES = ("engine", "proofs", "tui")
MODEL = ("abilities", "game", "house_rules", "parameters", "pieces", "sentences", "table")
KERNEL = {f"engine.core.{name}" for name in MODEL}
MOST_LOOSE_FILES = 22


def cycles(graph):
    """Each is all the modules that import one another, directly or not."""
    up, down = graph.find_upstream_modules, graph.find_downstream_modules
    return {frozenset({module, *others}) for module in graph.modules if (others := up(module) & down(module))}


def test_only_the_kernel_has_an_import_cycle_even_for_types():
    graph = grimp.build_graph(*PACKAGES, exclude_type_checking_imports=False, cache_dir=None)
    assert [sorted(cycle) for cycle in cycles(graph) if not cycle <= KERNEL] == []

    graph.add_import(importer="engine.core.cells", imported="engine.core.umpire")
    assert any("engine.core.umpire" in cycle for cycle in cycles(graph))


def test_no_folder_has_many_loose_files():
    files = Counter(path.parent for package in PACKAGES for path in (ROOT / package).rglob("*.py"))
    assert {str(folder.relative_to(ROOT)): n for folder, n in files.items() if n > MOST_LOOSE_FILES} == {}
