"""Draws the README's picture of the table: python scripts/screenshot.py"""

import asyncio
import tempfile
from pathlib import Path

import resvg_py

from engine.core.saves.saved_game import SavedGame
from engine.games import GAMES
from tui.app import SeaLawyer
from tui.app.screens.table import TableScreen

PICTURE = Path(__file__).parents[1] / "docs" / "table.png"
SET_UP = (
    "the Spanish navy starts in Caracas",
    "the Dutch navy starts in St. Maarten",
    "the small pirate starts in Trinidad",
    "Anne starts in Nassau as an English captain in a sloop",
    "Marie starts in Tortuga as a French captain in a flute",
    "Piet starts in Cartagena as a Dutch captain in a flute",
    "Diego starts in Havana as a Spanish captain in a sloop",
)
TYPED = ("n", "wind ne", "mppm", "m b 4 rum 4", "sug", "p inv cl", "2", "s3", "a l", "d l", "mmmm", "a hav", "d cart")


async def draw(game: SavedGame) -> str:
    app = SeaLawyer(TableScreen(game))
    async with app.run_test(size=(156, 40)) as pilot:
        for line in TYPED:
            await pilot.press(*line, "enter")
        await pilot.press(*"d pr")
        await pilot.pause()
        return app.export_screenshot().replace("Fira Code", "DejaVu Sans Mono")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        friday = SavedGame(Path(folder) / "friday.sea", GAMES)
        friday.say(*SET_UP)
        PICTURE.write_bytes(bytes(resvg_py.svg_to_bytes(svg_string=asyncio.run(draw(friday)))))
