"""The game on the page about adding one works as it is printed, and as an earlier release printed it."""

import re
import shlex
import shutil
import subprocess
import sys

import pytest

from tests.support.helpers import COMMAND, ROOT

DRAW = """
from engine.core.umpire import Umpire
from engine.games import GAMES
from tui.dashboards import dashboard_of
umpire = Umpire(GAMES)
umpire.hear("a game of Grog")
umpire.hear("Anne sits down")
print(dashboard_of(umpire.table).rows)
"""


@pytest.mark.slow
@pytest.mark.parametrize("folder", ["docs", "tests/data/released"])
def test_the_game_is_played_audited_proved_and_shown(tmp_path, folder):
    page = (ROOT / folder / "adding-a-game.md").read_text(encoding="utf-8")
    # Python finds this copy first, in its own folder.
    for package in ("engine", "features", "proofs", "tui"):
        shutil.copytree(ROOT / package, tmp_path / package)
    files = re.findall(r"^`([\w/.]+)` [^`]*(?:`[^`]+`[^`]*)*?```\w+\n(.*?)```", page, re.M | re.S)
    assert len(files) == 4
    for name, text in files:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")

    def output(*command):
        return subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8", check=True).stdout

    run, audit, prove, odds = (output(*COMMAND, *shlex.split(line)) for line in re.findall(r"\$ sealawyer (.*)", page))
    assert "3 passed, 0 failed" in run
    assert "Decisive: 3 of 3" in audit
    assert "1 of 1 law proved" in prove
    assert "Exactly 1/3" in odds
    assert output(sys.executable, "-c", DRAW) == "[('Anne', '0')]\n"
