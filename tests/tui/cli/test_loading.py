"""A command is imported only when it is asked for."""

import pkgutil
import subprocess

import pytest

from tests.support.helpers import COMMAND
from tui.cli import commands

LISTING = f"import atexit, sys; atexit.register(lambda: print(*sys.modules, file=sys.stderr)); {COMMAND[-1]}"


def test_every_file_is_a_listed_command():
    assert sorted(commands.COMMANDS) == sorted(module.name for module in pkgutil.iter_modules(commands.__path__))


@pytest.mark.parametrize(
    ("words", "wanted"),
    [
        (["--help"], []),
        (["run", "--help"], ["run"]),
        (["ask", "Anne has 4 Spanish favors", "Anne buys 2 Spanish favors"], ["ask"]),
        (["ask", "how much does a rumor cost?"], ["ask"]),
    ],
)
def test_no_other_command_and_no_solver_or_screen_is_loaded(words, wanted):
    loaded = subprocess.run([*COMMAND[:-1], LISTING, *words], capture_output=True, text=True, check=True).stderr.split()
    assert [name for name in commands.COMMANDS if f"{commands.__name__}.{name}" in loaded] == wanted
    assert not {"z3", "textual"} & set(loaded)
