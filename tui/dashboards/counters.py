"""A house's counters and cards, added to what a game shows."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from engine.core.house_rules import CARD, PLAYER
from engine.core.pieces import Player
from engine.core.reading.cells_to_facts import tell
from engine.core.table import Table
from tui.dashboards.dashboard import Dashboard

_ROWS = (Player.house_counters.name, Player.house_cards.name)


def with_counters(dashboard: Dashboard, table: Table[Any]) -> Dashboard:
    """They come first in the news, since a small screen has no room for another column."""
    return replace(dashboard, news=[*_of_players(table), *_of_the_board(table), *dashboard.news])


def held_by(table: Table[Any], player: Player) -> list[str]:
    counters, cards = (table.house.counters.get(kind, ()) for kind in (PLAYER, CARD))
    return [
        *(f"{player.house_counters[each]} {each}" for each in counters if player.house_counters[each]),
        *(each.name for each in cards if player.house_cards[each]),
    ]


def _of_players(table: Table[Any]) -> Iterator[str]:
    return (f"{player}: {', '.join(held)}" for player in table.players if (held := held_by(table, player)))


def _of_the_board(table: Table[Any]) -> tuple[str, ...]:
    names = (name for name, value in table.cells.values.items() if value and any(f".{row}." in name for row in _ROWS))
    return tell(table, sorted(name for name in names if not name.startswith("player.")))
