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
TYPED = (
    "round 1",
    "marie bought 3 sugar for 3 gold",
    "round 3",
    "piet invests in caracas",
    "anne raids a spanish merchant off havana for 13 gold",
)


async def draw(game: SavedGame) -> str:
    app = SeaLawyer(TableScreen(game))
    async with app.run_test(size=(156, 40)) as pilot:
        for line in TYPED:
            await pilot.press(*line, "enter")
        await pilot.press(*"diego finds anne off havana")
        await pilot.pause()
        return app.export_screenshot().replace("Fira Code", "DejaVu Sans Mono")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        friday = SavedGame(Path(folder) / "friday.sea", GAMES)
        friday.say(*SET_UP)
        PICTURE.write_bytes(bytes(resvg_py.svg_to_bytes(svg_string=asyncio.run(draw(friday)))))
