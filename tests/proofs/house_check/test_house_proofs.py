"""`check` from end to end, on a game so small that its proofs take a moment. It is added to a copy of the source."""

import json
import os
import shutil
import subprocess

import pytest

from tests.support.helpers import COMMAND, ROOT

RULES = """
from engine.core.game import Game
from engine.core.parameters import Count, PlayerName
from engine.core.pieces import Flag, Number, Player
from engine.core.table import Table


class Miser(Player):
    playing = Flag()
    coins = Number()


class Inn(Table):
    player_kind = Miser
    seat_count = 2

    def board(self):
        return iter(())


GAME = Game("purse", ("Purse",), Inn, [PlayerName("captain"), Count("amount", least=0, fills="count")])
PURSE = GAME.base.clause("purse", 5)
TIP = GAME.base.clause("tip", 0)
WAGE = GAME.base.clause("wage", 1)
FEAST = GAME.base.clause("feast", 2, rich=3, king=50)


@GAME.move("{captain} sits down", under=WAGE, introduces=True)
def sit(t, captain):
    captain.playing = True


@GAME.move("{captain} works", under=WAGE)
def work(t, captain):
    captain.coins = min(captain.coins + t.number(WAGE), t.number(PURSE))


@GAME.move("{captain} feasts", under=FEAST)
def feast(t, captain):
    if captain.coins >= t.figure(FEAST, "king"):
        captain.coins = 0
    elif captain.coins >= t.figure(FEAST, "rich"):
        captain.coins = max(0, captain.coins - t.number(FEAST) - t.number(TIP))


@GAME.fact("{captain} has {amount} coin(s)", about=Miser.coins)
def has_coins(t, captain, count):
    captain.coins = count
"""
LAWS = '''
from engine.purse import GAME, sit, work
from proofs.laws.law import LawBook

BOOK = LawBook(GAME, staples=(sit, work))


@BOOK.law()
def small_purses(t):
    """Nobody has more than 5 coins."""
    return all(player.coins <= 5 for player in t.players)
'''
FEATURE = """
Feature: Purse
  @purse.base.purse @purse.base.wage @purse.base.tip @purse.base.feast
  Rule: Work pays a coin, and a feast costs some.
    Scenario: A full purse
      Given a game of Purse
      When Anne sits down
      Given Anne has 5 coins
      When Anne works
      Then Anne has 5 coins
"""


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    folder = tmp_path_factory.mktemp("source")
    for package in ("engine", "proofs", "tui"):
        shutil.copytree(ROOT / package, folder / package)
    files = {
        "engine/purse/__init__.py": RULES,
        "proofs/laws/purse.py": LAWS,
        "features/__init__.py": "",
        "features/purse/base/purse.feature": FEATURE,
    }
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder


@pytest.fixture
def run(source):
    def command(*arguments):
        settings = {**os.environ, "PYTHONPATH": str(source), "SEALAWYER_CACHE": str(source / "cache")}
        # As when it is installed, the source is compiled once.
        settings.pop("PYTHONDONTWRITEBYTECODE", None)
        ran = subprocess.run([*COMMAND, *arguments], cwd=source, env=settings, capture_output=True, text=True)
        assert "Traceback" not in ran.stderr, ran.stderr
        return ran

    return command


@pytest.fixture
def check(source, run, request):
    def checked(text, *options):
        name = f"{request.node.originalname}.toml"
        (source / name).write_text(f'game = "purse"\n{text}', encoding="utf-8")
        ran = run("check", name, "--json", *options)
        return {**json.loads(ran.stdout), "code": ran.returncode, "file": name}

    return checked


def verdicts(report):
    return {law["id"]: law["verdict"] for law in report["laws"]}


@pytest.mark.slow
def test_the_cache_never_hides_a_change_to_a_rules_source(check, source):
    rule, path = "numbers.purse.base.tip = 1", source / "engine/purse/__init__.py"
    warm = check(rule)
    assert (warm["changed"], verdicts(warm)) == ([], {"purse.small-purses": "proved"})
    # The printed game is the same, since the tip is 0. But a move that never looked at the tip now does.
    path.write_text(RULES.replace("t.number(PURSE))", "t.number(PURSE)) + t.number(TIP)"), encoding="utf-8")
    try:
        edited = check(rule)
    finally:
        path.write_text(RULES, encoding="utf-8")
    assert [change["name"] for change in edited["changed"]] == ["A full purse"]
    assert verdicts(edited) == {"purse.small-purses": "refuted"}


def test_a_broken_law_is_told_as_a_story_and_can_be_accepted(check, run):
    report = check("numbers.purse.base.purse = 6")
    assert (report["code"], verdicts(report)) == (1, {"purse.small-purses": "refuted"})
    accepted = run("check", report["file"], "--accept", "--all")
    assert accepted.returncode == 0
    assert "purse.small-purses (accepted): Nobody has more than 5 coins." in accepted.stdout
    assert " has 6 coins.\n" in accepted.stdout


def test_where_no_scenario_changes_a_shortest_game_shows_the_difference(check, run, source):
    report = check("numbers.purse.base.feast = 3")
    assert (report["code"], report["changed"], report["shortest"]["verdict"]) == (0, [], "shown")
    game = report["shortest"]["game"]
    assert (game.count(" works\n"), game.count(" feasts\n")) == (3, 1)
    (source / "short.feature").write_text(game, encoding="utf-8")
    assert run("run", "short.feature", "--house", report["file"]).returncode == 0
    assert run("run", "short.feature").returncode == 1


def test_a_rule_that_no_game_can_notice_is_proved_to_change_nothing(check):
    report = check("numbers.purse.base.feast.king = 40")
    assert report["shortest"]["verdict"] == "none"


def test_a_files_own_moves_and_laws_are_proved_and_its_laws_cannot_be_accepted(check):
    report = check(
        """
        [[move]]
        say = "<captain> toils"
        then = ["<captain> works", "<captain> works"]

        [[rule]]
        forbid = "<captain> feasts"

        [[law]]
        name = "No kings"
        never = ["<captain> has at least 50 coins"]

        [[law]]
        name = "No savings"
        never = ["<captain> has more than 3 coins"]
        """,
        "--accept",
    )
    assert verdicts(report) == {
        "purse.small-purses": "proved",
        "house.no-kings": "proved",
        "house.no-savings": "refuted",
    }
    assert (report["code"], report["never"], report["shortest"]["verdict"]) == (1, ["<captain> feasts"], "shown")
