import json
import os
import subprocess
import sys

import pytest
from hypothesis import HealthCheck, settings

from engine.core.umpire import Umpire
from engine.games import GAMES
from proofs.laws import broken_laws
from tui import cli

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_configure(config):
    config.addinivalue_line("markers", "slow: run only by `-m slow`, or when its file is named")
    if not config.option.markexpr and not any(".py" in each for each in config.option.file_or_dir or ()):
        config.option.markexpr = "not slow"
    for tag in ("unconfirmed", *(id for game in GAMES for id in game.clauses)):
        config.addinivalue_line("markers", f"{tag}: a tag in the rulebook")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    """A scenario is not over until its ending has been checked, and that must fail the test itself."""
    result = yield
    if "strict_play" in item.funcargs:
        item.funcargs["strict_play"].finish()
    return result


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    """Proofs are cached for this run alone, in one place for all its workers."""
    base = tmp_path_factory.getbasetemp()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SEALAWYER_CACHE", str((base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "cache"))
        yield


@pytest.fixture
def umpire():
    """Anne in port at Havana, and Marie at sea outside it."""
    umpire = Umpire(GAMES, watch=broken_laws)
    for sentence in (
        "Anne is an English captain in a sloop",
        "Marie is a French captain in a flute",
        "Anne is in port at Havana",
        "Marie is at sea off Havana",
    ):
        umpire.hear(sentence)
    return umpire


class Ran(subprocess.CompletedProcess):
    @property
    def json(self):
        return json.loads(self.stdout)


@pytest.fixture
def sealawyer(monkeypatch, capsys, tmp_path):
    """Runs the command line in this process, in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["sealawyer", *map(str, arguments)])
        with pytest.raises(SystemExit) as ended:
            cli.main()
        return Ran(arguments, ended.value.code, *capsys.readouterr())

    return run
