"""Print the standings of a game of Evil Stevie as CSV."""

import sys

from engine.stevie import standings as table_of
from tui.cli.campaign import Campaign, ledger_in
from tui.cli.options import Json
from tui.cli.output import FINE, say_json


def standings(game: Campaign, as_json: Json = False) -> int:
    ledger = ledger_in(game)
    if as_json:
        keys = [column.lower() for column in table_of.COLUMNS]
        say_json([dict(zip(keys, row, strict=True)) for row in table_of.standings(ledger)])
    else:
        sys.stdout.write(table_of.as_csv(ledger))
    return FINE
