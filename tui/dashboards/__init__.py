"""What each game shows at the table. Its module here has a `dashboard`, and may have a `KIT`."""

from importlib import import_module
from typing import Any

from engine.core.game import Game
from engine.core.table import Table
from tui.dashboards.counters import with_counters
from tui.dashboards.dashboard import Dashboard, Kit


def dashboard_of(table: Table[Any]) -> Dashboard:
    # On a copy, since reading a value through the rules may cite them.
    drawn: Dashboard = import_module(f"{__name__}.{table.game.id}").dashboard(table.copy())
    return with_counters(drawn, table) if table.house.counters else drawn


def kit_of(game: Game) -> Kit:
    return getattr(import_module(f"{__name__}.{game.id}"), "KIT", Kit())
