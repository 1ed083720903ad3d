"""Secrets with telltale values are entered, and then every command, screen and kind of error is tried on them."""

import asyncio
import sys
from contextlib import closing
from dataclasses import dataclass
from random import Random

import pytest

from engine.core.errors import InputError
from engine.core.saves.saved_game import SavedGame
from engine.games import GAMES
from tests.support.at_the_table import ANNE, MARIE, Referee
from tests.support.helpers import failures
from tui.app import SeaLawyer
from tui.app.screens.actions import ACTIONS
from tui.app.screens.table import TableScreen

RANDOM = Random(12)
STASH, TOO_MUCH, ASKED, SLIP, COIN, MASKED = RANDOM.sample(range(6001, 7999), 6)


@dataclass
class Case:
    """No screen may show a telltale until the `reveal`, and then the first of them must be on it or in the export."""

    set_up: list[str]
    secrets: list[str]
    telltales: list[object]
    probes: list[str]
    house: str
    reveal: list[str]

    def found(self, text):
        return [each for each in self.telltales if str(each) in text]


CASES = {
    "merchants": Case(
        [
            ANNE,
            MARIE,
            "Anne has 9000 gold",
            "Anne is fitted with a smuggler's hold",
            "the Dutch navy appears in Havana",
        ],
        [
            f"Anne stashes {STASH} gold",
            "the move is refused",
            f"Anne stashes {TOO_MUCH} gold",
            # A table that catches up assumes the gold, and asks about it.
            "the gold of Anne is not in doubt",
            "the move is allowed",
            f"Marie has {ASKED} gold stashed",
            "Marie has 1 gold stashed?",
            "Anne takes 1 contraband aboard",
            "Anne carries 0 contraband?",
            "Anne discards 9 contraband",
            "the Dutch navy has a hidden mod",
            "the Dutch navy is fitted with chasers",
            "round 1 begins",
            "Anne lays a raid token",
            "Anne has a port token face down?",
        ],
        [STASH, TOO_MUCH, ASKED, ASKED + 10, "1 contraband", "with chasers", "raid token"],
        [
            "Marie pays 9999 gold",
            "why",
            "odds Marie gains 1 gold; Marie has 1 gold stashed",
            "odds Marie gains 1 gold; Anne has a port token face down",
            "odds Marie gains 1 gold; Anne carries 0 contraband",
            f"odds Anne stash {STASH}; Anne has won",
            f"remind count it until Marie has {ASKED} gold stashed",
            f"remind count it until Marie has {ASKED} gld stashd",
        ],
        'off = ["merchants.base.port-stash"]',
        ["Marie lays a port token", "the game is over"],
    ),
    "stevie": Case(
        [
            "a game of Evil Stevie's Pirate Game",
            "Anne joins the campaign",
            "Anne is at sea",
            "Anne sails a Class 2 ship",
            "Anne has 10 seamen",
            "Anne sights a Class 2 merchant",
        ],
        [
            f"the referee draws cargo worth {SLIP} gold for Anne",
            f"the referee draws coin worth {COIN} gold for Anne",
            "the move is refused",
            f"the referee draws cattle worth {TOO_MUCH} gold for Anne",
            "the move is allowed",
        ],
        [SLIP, COIN, TOO_MUCH, "cattle worth"],
        [
            "Anne looks at the cargo",
            "why",
            "odds the victim gives in to Anne; Anne loots the ship, with room for 2 chests; Anne has 1 gold",
        ],
        'numbers = { "stevie.loot.cargo-slips" = 0 }',
        ["the victim gives in to Anne"],
    ),
}
each_case = pytest.mark.parametrize("case", CASES.values(), ids=CASES)


def mistypings(case, count):
    """Each secret with a figure in it, spoilt in one of the ways that lines get spoilt."""
    random = Random(0)
    lines = [line for line in case.secrets if any(str(each).isdigit() for each in case.found(line))]
    for _ in range(count):
        words = random.choice(lines).split()
        at = random.choice([n for n, word in enumerate(words) if not word.isdigit()])
        word = words[at]
        words[at] = random.choice([word[:-1], word + word[-1], word[1::-1] + word[2:], word[:3], f"{word} xyz"])
        yield " ".join(words) + random.choice([" x", " x?", "; x", " anyway x", " 99999 x"])


def played(case, path):
    game = SavedGame(path, GAMES)
    for line in (*case.set_up, *case.secrets):
        game.say(line)
    return game


@pytest.mark.slow
@each_case
def test_no_error_shows_a_secret(case):
    game = played(case, None)
    checked = [f"then {line}" for line in case.secrets[:1]]
    for line in (*mistypings(case, 15), *checked, case.secrets[0].replace("Anne", "Nobody Known")):
        with pytest.raises(InputError) as told:
            game.say(*line.split("; "))
        assert case.found(str(told.value)) == [], line


@each_case
def test_no_command_shows_a_secret(case, sealawyer, monkeypatch, tmp_path):
    def piped(*lines):
        (tmp_path / "lines.txt").write_text("\n".join(lines), encoding="utf-8")
        with (tmp_path / "lines.txt").open(encoding="utf-8") as file:
            monkeypatch.setattr(sys, "stdin", file)
            return sealawyer("play", "game.sea")

    (tmp_path / "house.toml").write_text(f'name = "House"\n{case.house}\n', encoding="utf-8")
    runs = [piped(*case.set_up, *case.secrets)]
    assert runs[0].returncode == 0, runs[0].stderr
    runs += [piped(line) for line in mistypings(case, 3)]
    reviewed = sealawyer("review", "game.sea", "--house", "house.toml")
    assert "would differ. The game was left" in reviewed.stdout, reviewed.stderr
    for command in (["export"], ["review"], ["review", "--house", "house.toml"], ["standings"]):
        runs += [sealawyer(command[0], "game.sea", *command[1:], *json) for json in ([], ["--json"])]
    if case is CASES["stevie"]:
        # The report is the same for every game, and the main game's rulebook takes long to compare.
        for form in ("text", "json", "markdown", "junit"):
            runs.append(sealawyer("check", "house.toml", "--quick", "--game", "game.sea", "--format", form))
            assert "game.sea" in runs[-1].stdout or form == "junit"
    for run in (reviewed, *runs):
        assert case.found(" ".join(f"{run.stdout} {run.stderr}".split())) == [], run.args
    assert failures(sealawyer("export", "game.sea").stdout) == []

    kept = sealawyer("export", "game.sea", "--secrets").stdout
    assert failures(kept) == []
    assert case.found(kept)[:3] == case.telltales[:3]
    piped(*case.reveal)
    assert case.telltales[0] in case.found(sealawyer("export", "game.sea").stdout)


@pytest.mark.slow
@pytest.mark.parametrize("size", [(80, 24), (160, 100)], ids=["small", "large"])
@each_case
def test_no_screen_shows_a_secret(case, size, tmp_path, monkeypatch):
    async def look(referee, after):
        await referee.app.workers.wait_for_complete()
        await referee.settle()
        assert case.found(referee.screen) == [], (after, referee.screen)

    async def press(referee, *keys):
        for key in keys:
            await referee.press(key)
            await look(referee, key)

    async def enter(referee, line):
        await referee.enter(line)
        await look(referee, line)
        while len(referee.app.screen_stack) > 2 or referee.app.screen.box.line.value:
            await press(referee, "escape")

    async def play(referee):
        game = referee.app.screen.game
        for line in case.secrets:
            await enter(referee, line)
        secret = next(entry.number for entry in game.entries if entry.veiled)
        assert len(game.entries) == 1 + len(case.set_up) + len(case.secrets)
        for line in (*case.probes, *mistypings(case, 2), f"why {secret}", f"amend {secret}"):
            await enter(referee, line)
        if size == (80, 24):
            await press(
                referee, *["up"] * 12, "escape", *["pageup"] * 4, "f3", "f4", "f5", "escape", "ctrl+p", "escape"
            )
        else:
            # The sentences that "can" is given are supposed, and it never sees the table.
            for action in (action for action in ACTIONS if action.word not in ("quit", "can", "hide")):
                await enter(referee, action.word)
            await referee.enter(f"amend {secret}", "")
            await press(referee, "enter", "escape", "escape")
        await referee.enter("save scenario open", "save scenario whole with secrets")
        assert case.found((tmp_path / "open.feature").read_text(encoding="utf-8")) == []
        assert case.found((tmp_path / "whole.feature").read_text(encoding="utf-8"))

    async def run():
        game = SavedGame(tmp_path / "game.sea", GAMES)
        for line in case.set_up:
            game.say(line)
        async with SeaLawyer(TableScreen(game)).run_test(size=size) as pilot:
            await pilot.pause()
            await play(Referee(pilot, tmp_path))

    monkeypatch.chdir(tmp_path)
    asyncio.run(run())


@pytest.mark.parametrize(
    ("case", "then", "telltale"),
    [(CASES["merchants"], [], STASH), (CASES["stevie"], ["Anne loots the ship, with room for 2 chests"], SLIP)],
    ids=CASES,
)
def test_the_screen_shows_a_secret_that_is_out(case, then, telltale, tmp_path):
    async def run(game):
        async with SeaLawyer(TableScreen(game)).run_test(size=(120, 24)) as pilot:
            await pilot.pause()
            referee = Referee(pilot, tmp_path)
            assert case.found(referee.screen) == []
            await referee.enter(*case.reveal, *then)
            await referee.press("y")
            assert telltale in case.found(referee.screen)

    played(case, tmp_path / "game.sea").close()
    with closing(SavedGame(tmp_path / "game.sea", GAMES)) as game:
        asyncio.run(run(game))
