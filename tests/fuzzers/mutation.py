"""How many of a seeded sample of mutmut's mutants in the rules are caught by the rulebook's scenarios.

    python -m tests.fuzzers.mutation [--game merchants] [--sample 300] [--seed 0] [--only FOLDER]

mutmut's own runner passes over decorated functions, which every move is. So this takes its operators, and swaps each
mutant's code into the running engine. Words are left alone: docstrings, reminders and the reasons for refusals.
"""

import argparse
import difflib
import gc
import subprocess
import sys
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from types import CodeType, FunctionType

import libcst as cst
from mutmut.mutation.mutators import mutation_operators

import engine
from engine.core.rulebook.scenarios import run_scenario
from engine.core.rulebook.wording import all_scenarios
from engine.games import GAMES

ROOT = Path(engine.__file__).parent
LEAST_PERCENT = 90
ONLY_WORDS = ("remind", "explain", "InputError")
ENDS_IN_WORDS = ("refuse", "withhold", "bars")
# Most of these mutants crash at once, which flatters the figure, so it is also given without them.
CRUDE = "argument.removal"


@dataclass(frozen=True)
class Mutant:
    path: Path
    module: cst.Module
    function: str
    operator: str
    old: cst.CSTNode
    new: cst.CSTNode

    @property
    def source(self):
        return self.module.deep_replace(self.old, self.new).code

    def __str__(self):
        lines = difflib.unified_diff(self.module.code.splitlines(), self.source.splitlines(), n=0, lineterm="")
        changes = (f"    {line[0]} {line[1:].strip()}" for line in list(lines)[3:])
        return "\n".join((f"{self.path.relative_to(ROOT)} {self.function}", *changes))


def functions_in(body, prefix=""):
    for node in body:
        if isinstance(node, cst.ClassDef):
            yield from functions_in(node.body.body, f"{prefix}{node.name.value}.")
        elif isinstance(node, cst.FunctionDef):
            yield prefix + node.name.value, node


def called(node):
    return getattr(getattr(node.func, "attr", node.func), "value", "") if isinstance(node, cst.Call) else ""


def logic_in(node):
    """The nodes that decide something."""
    if isinstance(node, cst.BaseString | cst.Annotation) or called(node) in ONLY_WORDS:
        return
    yield node
    for child in node.children:
        yield from logic_in(child)


def only_changes_words(old, new):
    if called(old) not in ENDS_IN_WORDS or len(old.args) != len(new.args):
        return False
    pairs = zip(old.args, new.args, strict=True)
    return all(isinstance(a.value, cst.BaseString) or a.deep_equals(b) for a, b in pairs)


def mutants_in(path):
    module = cst.parse_module(path.read_text(encoding="utf-8"))
    for name, function in functions_in(module.body):
        for old in logic_in(function.body):
            for kind, label, operator in mutation_operators:
                for made in operator(old) if isinstance(old, kind) else ():
                    new = made if isinstance(made, cst.CSTNode) else made.mutated_node
                    if not only_changes_words(old, new):
                        yield Mutant(path, module, name, label, old, new)


def scenarios_by_function(scenarios):
    """Which scenarios call each function, the shortest first."""
    callers = defaultdict(list)
    for scenario in sorted(scenarios, key=lambda each: len(each.steps)):
        seen = set()
        sys.settrace(lambda frame, event, argument, seen=seen: seen.add(frame.f_code))
        failure = run_scenario(scenario, GAMES).failure
        sys.settrace(None)
        if failure:
            sys.exit(f"A scenario fails before any mutation. {failure}")
        for code in seen:
            callers[code.co_filename, code.co_qualname].append(scenario)
    return callers


def code_of(code, name):
    inner = [each for each in code.co_consts if isinstance(each, CodeType)]
    return code if code.co_qualname == name else next(filter(None, (code_of(each, name) for each in inner)), None)


def is_caught(mutant, function, scenarios):
    original = function.__code__
    function.__code__ = code_of(compile(mutant.source, mutant.path, "exec"), mutant.function)
    # Those of the function's own topic are the likeliest to notice.
    topic = mutant.path.stem.replace("_", "-")
    try:
        return any(run_scenario(each, GAMES).failure for each in sorted(scenarios, key=lambda s: topic not in s.place))
    except Exception:
        return True
    finally:
        function.__code__ = original


def is_ill_typed(mutant):
    """Such as `None` for `False`, which no scenario could tell apart. mutmut counts these as caught, too."""
    with TemporaryDirectory() as folder:
        shadow = Path(folder, mutant.path.name)
        shadow.write_text(mutant.source, encoding="utf-8")
        path = str(mutant.path.relative_to(ROOT.parent))
        command = [sys.executable, "-m", "mypy", "--shadow-file", path, shadow, path]
        return subprocess.run(command, cwd=ROOT.parent, capture_output=True, check=False).returncode == 1


def share(caught, mutants):
    count = sum(caught[each] for each in mutants)
    return f"{count} of {len(mutants)} ({count / max(1, len(mutants)):.1%})"


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--game", default=GAMES[0].id, choices=[game.id for game in GAMES])
    parser.add_argument("--only", default="", help="A folder under the game's.")
    parser.add_argument("--sample", type=int, default=300)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    if subprocess.run([sys.executable, "-m", "mypy"], cwd=ROOT.parent, capture_output=True, check=False).returncode:
        sys.exit("mypy fails before any mutation.")
    everything = [m for path in sorted((ROOT / options.game / options.only).rglob("*.py")) for m in mutants_in(path)]
    sample = Random(options.seed).sample(everything, min(options.sample, len(everything)))
    callers = scenarios_by_function(each for each in all_scenarios() if options.game in Path(each.place).parts)
    live = (each for each in gc.get_objects() if isinstance(each, FunctionType))
    functions = {(each.__code__.co_filename, each.__code__.co_qualname): each for each in live}
    caught, by_types = {}, 0
    for mutant in sample:
        key = (str(mutant.path), mutant.function)
        caught[mutant] = key in callers and is_caught(mutant, functions[key], callers[key])
        if not caught[mutant]:
            ill_typed = is_ill_typed(mutant)
            by_types += ill_typed
            print(f"{'Caught only by mypy' if ill_typed else 'Survived'}: {mutant}", flush=True)
    total = sum(caught.values()) + by_types
    print(f"{len(sample)} mutants of {len(everything):,}, with seed {options.seed}.")
    print(f"Caught by scenarios: {share(caught, sample)}.")
    print(f"Without those that drop or blank an argument: {share(caught, [m for m in sample if m.operator != CRUDE])}.")
    print(f"Caught by scenarios or mypy: {total} of {len(sample)} ({total / len(sample):.1%}).")
    return 100 * total < LEAST_PERCENT * len(sample)


if __name__ == "__main__":
    sys.exit(main())
