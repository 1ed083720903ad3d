"""The battle board: each ship's damage tracks, target and dice."""

from collections.abc import Iterator
from functools import partial

from rich.console import Group, RenderableType
from rich.style import Style
from rich.table import Table
from rich.text import Text

from engine.core.judging.steps import offered
from engine.core.text import counted, listed
from engine.merchants.base.combat.cues import cues
from engine.merchants.base.combat.fire import Fire
from engine.merchants.base.combat.hits import UnderFire
from engine.merchants.base.combat.stations import Combat, Exit, Fate, Order, Orders
from engine.merchants.base.pieces import Caribbean, Fighter
from engine.merchants.base.voyage.ships import STAT_OF, Mod, Track, Vessel, Weapon, left, rated, ship_of
from tui.dashboards.dashboard import known

_HEADINGS = {Track.HULL: "Hull", Track.MASTS: "Masts", Track.CARGO: "Cargo", Track.CREW: "Crew", Track.CANNONS: "Guns"}
_LONGEST_TRACK = 5


def waits_for(t: Caribbean) -> str:
    """The choices and the dice that are due."""
    wanted = [cue for cue in cues(t) if not cue.endswith(" is allowed.")]
    wanted += [f"Dice are due from {listed(rollers)}."] if (rollers := _dice_due(t)) else []
    return " ".join(wanted) or f"The battle is {Combat(t.battle).stage}."


def draw(t: Caribbean, width: int, height: int) -> RenderableType:
    fighters = [fighter for fighter in t.fighters if fighter.in_battle]
    if not fighters:
        return Text(" There is no battle.")
    grid = Table(box=None, header_style="bold underline", padding=(0, 0, 0, 1))
    grid.add_column("Ship", no_wrap=True, max_width=14)
    for heading in _HEADINGS.values():
        grid.add_column(heading, no_wrap=True, min_width=_LONGEST_TRACK)
    grid.add_column("Doing", no_wrap=True, max_width=max(10, width - 57))
    grid.add_column(" Dice", no_wrap=True)
    due = _dice_due(t)
    for fighter in fighters:
        out = Fate(fighter).exit is not Exit.NONE
        tracks = (known(partial(_track, t, fighter, track)) for track in _HEADINGS)
        name = Text(_name(fighter), Style(bold=True, meta={"word": str(fighter)}))
        cells = (*tracks, _doing(fighter), f" {_dice(fighter, due.get(str(fighter), 0))}")
        grid.add_row(name, *map(Text, cells), style="dim" if out else "")
    notes = [Text(f" {_name(each)}: {', '.join(_fittings(t, each))}", "dim") for each in fighters]
    for note in notes:
        note.no_wrap, note.overflow = True, "ellipsis"
    return Group(grid, *notes[: len(notes) * (2 * len(notes) + 4 <= height)])


def _name(fighter: Fighter) -> str:
    return str(fighter).removeprefix("the ") if fighter.as_npc else str(fighter)


def _dice_due(t: Caribbean) -> dict[str, int]:
    return {r.question.player: r.question.dice for r in offered(t) if r.question and r.question.dice}


def _track(t: Caribbean, fighter: Fighter, track: Track) -> str:
    full, now = rated(t, fighter, STAT_OF[track]), left(t, fighter, track)
    return "■" * now + "·" * (full - now) if full <= _LONGEST_TRACK else f"{now}/{full}"


def _doing(fighter: Fighter) -> str:
    fortunes, orders = Fate(fighter), Orders(fighter)
    if fortunes.exit is not Exit.NONE:
        return str(fortunes.exit)
    doing = ["ON FIRE"] * Fire(fighter).burning + ["no ship"] * fortunes.ship_sunk
    if orders.order is not Order.NONE:
        doing.append(f"{orders.order} > {_name(orders.target)}" if orders.target else str(orders.order))
    if fortunes.deck is not None:
        doing.append("boarded" if fortunes.deck is fighter else f"aboard {_name(fortunes.deck)}")
    return ", ".join(doing) or "-"


def _dice(fighter: Fighter, due: int) -> str:
    if hits := UnderFire(fighter).to_place:
        return f"place {hits}"
    if due:
        return f"ROLL {due}"
    return counted(Orders(fighter).skulls, "skull") if Orders(fighter).has_rolled else "-"


def _fittings(t: Caribbean, fighter: Fighter) -> Iterator[str]:
    vessel = Vessel(fighter)
    yield known(partial(ship_of, t, fighter))
    yield from (str(each) for each in Weapon if known(partial(vessel.weapons.__getitem__, each)) == "True")
    yield from (str(each) for each in Mod if known(partial(vessel.mods.__getitem__, each)) == "True")
