"""Driving the table by keys, and reading what it shows."""

import asyncio

from textual.events import Key

from engine.core.saves.saved_game import SavedGame
from engine.games import GAMES
from proofs.laws import broken_laws
from tui.app import SeaLawyer
from tui.app.screens.table import TableScreen

ANNE = "Anne starts in Havana as an English captain in a sloop"
EVERY_STEP = "the table enters every step"
MARIE = "Marie starts in Tortuga as a French captain in a flute"


def at_the_table(*lines, file="game.sea", size=(80, 24)):
    """Makes a test of a coroutine that takes a `Referee`. The lines have been played in the file already."""

    def decorate(play):
        async def run(folder):
            game = file and SavedGame(folder / file, GAMES, watch=broken_laws)
            for line in lines:
                game.say(line)
            async with SeaLawyer(game and TableScreen(game)).run_test(size=size, notifications=True) as pilot:
                await pilot.pause()
                await play(Referee(pilot, folder))

        def test(tmp_path, monkeypatch):
            monkeypatch.chdir(tmp_path)
            asyncio.run(run(tmp_path))

        return test

    return decorate


class Referee:
    def __init__(self, pilot, folder):
        self.pilot, self.app, self.folder = pilot, pilot.app, folder

    @property
    def rows(self):
        return [strip.text for strip in self.app.screen._compositor.render_strips()]

    @property
    def screen(self):
        """As one line with single spaces, so that wrapping does not matter."""
        return " ".join(" ".join(self.rows).replace("│", " ").split())

    async def type(self, text):
        """In one burst, as a terminal delivers fast typing."""
        for letter in text:
            self.app.post_message(Key("enter", "\r") if letter == "\n" else Key(letter, letter))
        await self.settle()

    async def enter(self, *lines):
        for line in lines:
            await self.type(f"{line}\n")

    async def press(self, *keys):
        for key in keys:
            self.app.post_message(Key(key, " " if key == "space" else None))
            await self.settle()

    async def settle(self):
        for _ in range(2):
            await self.pilot.pause()

    async def sees(self, *texts):
        """Waits for what a worker or a new screen is about to show."""
        for _ in range(1500):
            if all(text in self.screen for text in texts):
                return
            if not (busy := any(worker.is_running for worker in self.app.workers)) and _ > 20:
                break
            await self.pilot.pause(0.1 if busy else 0.02)
        raise AssertionError(f"{[text for text in texts if text not in self.screen]} not in\n" + "\n".join(self.rows))
