"""Read the Sutler's prices into a game of Evil Stevie."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from engine.core.reading.files import read_text
from engine.core.saves.saved_game import SavedGame
from engine.core.text import counted
from engine.games import GAMES
from engine.stevie.prices.price_list import read_price_list
from tui.cli.campaign import Campaign, ledger_in
from tui.cli.options import Json
from tui.cli.output import FINE, say, say_json


def prices(
    game: Campaign,
    file: Annotated[Path, typer.Argument(help="A CSV file with the columns Item, Sells and, if he buys back, Buys.")],
    as_json: Json = False,
) -> int:
    price_list = read_price_list(read_text(file), str(file))
    # Opening a game to play would start one where there is none.
    ledger_in(game)
    with closing(SavedGame(game, GAMES)) as saved:
        saved.say(*price_list.sentences)
    for title in price_list.titles:
        say(f"Passed over as a title: {title}.", "dim", error=True)
    if as_json:
        say_json({"set": price_list.sentences, "skipped": price_list.others})
        return FINE
    say(f"Set {counted(len(price_list.sentences), 'price')}.")
    if price_list.others:
        say('These rows were not used. What the ledger does not count is "Anne spends 5 gold with the Sutler".')
    for other in price_list.others:
        say(other, indent=2)
    return FINE
