"""Copies of the engine whose modules are imported in another order."""

import ast
import os
import shutil
import subprocess
import sys
from itertools import groupby
from random import Random

from tests.support.helpers import ROOT

SHUFFLING_LOADER = """

def _shuffled(path, prefix, iter_modules=pkgutil.iter_modules):
    modules = list(iter_modules(path, prefix))
    return __import__("random").Random(f"{seed} {{prefix}}").sample(modules, len(modules))


pkgutil = __import__("types").SimpleNamespace(iter_modules=_shuffled)
"""
IN_ORDER_OF_IMPORT = """

def declaring_place():
    return 0, ""
"""


def shuffled_copy(folder, seed, heeding_order=True):
    """Shuffles the modules that the loader finds, the import statements of each file, and the names in each."""
    shutil.copytree(ROOT / "engine", folder / "engine", ignore=shutil.ignore_patterns("__pycache__"))
    random = Random(seed)
    for path in sorted((folder / "engine").rglob("*.py")):
        path.write_text(_with_shuffled_imports(path.read_text(encoding="utf-8"), random), encoding="utf-8")
    with (folder / "engine/core/loading.py").open("a", encoding="utf-8") as loader:
        loader.write(SHUFFLING_LOADER.format(seed=seed) + ("" if heeding_order else IN_ORDER_OF_IMPORT))
    return folder


def _with_shuffled_imports(source, random):
    """Every other line keeps its number."""
    lines = source.split("\n")
    for imports, run in groupby(ast.parse(source).body, _is_import):
        if imports:
            run = list(run)
            for old, new in zip(run, random.sample(run, len(run)), strict=True):
                random.shuffle(new.names)
                lines[old.lineno - 1 : old.end_lineno] = [ast.unparse(new), *[""] * (old.end_lineno - old.lineno)]
    return "\n".join(lines)


def _is_import(node):
    return isinstance(node, ast.Import) or (isinstance(node, ast.ImportFrom) and node.module != "__future__")


def started(script, folder):
    """A process that runs the script on the engine in that folder."""
    environment = os.environ | {"PYTHONPATH": f"{folder}{os.pathsep}{ROOT}", "PYTHONUTF8": "1"}
    return subprocess.Popen([sys.executable, ROOT / script], env=environment, stdout=subprocess.PIPE, encoding="utf-8")


def printed(script, folder):
    with started(script, folder) as process:
        lines = process.stdout.readlines()
    assert process.returncode == 0
    return lines
