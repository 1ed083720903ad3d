"""Evil Stevie's Pirate Game at the table: the captains in seat order, and the Sutler's hour."""

from collections.abc import Iterator

from engine.stevie.council import Hour, Seat
from engine.stevie.crew import Payroll
from engine.stevie.encounters import Encounter, Sail
from engine.stevie.loot import Hold, worth
from engine.stevie.outfitting import Sheet
from engine.stevie.pieces import Captain, Ledger, Stage
from engine.stevie.repairs import Part, ShipDamage
from engine.stevie.reputation import standing
from engine.stevie.standings import honours, in_seat_order
from engine.stevie.sutler import Account
from tui.dashboards.dashboard import Dashboard, Kit, Scoring, known

_COLUMNS = ("Captain", "Seat", "Rep", "Gold", "Bank", "Class", "Crew", "Where", "Notes")
_WHERE = {Stage.NEW: "costume", Stage.JUDGED: "Sutler"}

KIT = Kit(
    examples={"a pu to sea": "Anne puts to sea", "a ban 50": "Anne banks 50 gold"},
    scoring=Scoring("Reputation", standing),
)


def dashboard(t: Ledger) -> Dashboard:
    fighting = [
        captain.name for captain in t.players if captain.knows(Captain.stage) and captain.stage is Stage.IN_BATTLE
    ]
    due = f"On the floor: {', '.join(fighting)}" if fighting else "Campaign"
    return Dashboard(_COLUMNS, [_row(t, captain) for captain in in_seat_order(t)], list(_news(t)), due)


def _row(t: Ledger, c: Captain) -> list[str]:
    figures = (lambda: c.gold, lambda: Account(c).deposit, lambda: c.ship_class, lambda: c.crew)
    return [
        c.name,
        known(lambda: Seat(c).seat or "-"),
        known(lambda: _reputation(t, c)),
        *map(known, figures),
        known(lambda: _WHERE.get(c.stage, c.stage)),
        known(lambda: ", ".join(_notes(t, c))),
    ]


def _reputation(t: Ledger, c: Captain) -> str:
    """The point for the biggest ship is shown apart."""
    extra = standing(t, c) - c.reputation
    return f"{c.reputation}{extra:+}" if extra else str(c.reputation)


def _notes(t: Ledger, c: Captain) -> Iterator[str]:
    loot = worth(Hold(c).slips) + Hold(c).cattle
    marks = {
        f"owes {Payroll(c).wages_due}": Payroll(c).wages_due > 0,
        f"{Sheet(c).points} points": Sheet(c).points > 0,
        "sail": Encounter(c).sail is Sail.SIGHTED,
        "to loot": Encounter(c).sail is Sail.BEATEN,
        f"loot {loot}": loot > 0,
        "prize": Hold(c).prize_master is not None,
        "damaged": any(ShipDamage(c).hits[part] > 0 for part in Part),
        honours(t, c): bool(honours(t, c)),
    }
    return (note for note, holds in marks.items() if holds)


def _news(t: Ledger) -> Iterator[str]:
    hour = Hour(t.world)
    yield f"The Sutler has taken {known(lambda: hour.spent)} this hour" if hour.common_table else "No Council"
