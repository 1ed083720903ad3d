"""A row for each captain. Nothing that is a secret is in it."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from engine.core.cells import Unsettled
from engine.core.pieces import RowOf
from engine.merchants.base.board.chart import NATIONS, Nation
from engine.merchants.base.doubts import GOLD, POSITION
from engine.merchants.base.pieces import Captain, Caribbean
from engine.merchants.base.port.unseen_stash import in_doubt, known_stash
from engine.merchants.base.rounds.ending import Ending
from engine.merchants.base.voyage.hold import CARGO, GOODS, Hold, visible_contraband
from engine.merchants.base.voyage.ships import Track, Vessel
from engine.merchants.seas.favors import PlainFavors
from engine.merchants.variants.favors import FAVORS
from engine.merchants.variants.favors.holding import NationFavors
from engine.merchants.variants.piracy.status import PirateRecord
from tui.dashboards.dashboard import Dashboard, known, marked
from tui.dashboards.merchants.news import due, news
from tui.dashboards.merchants.scores import final_glory

_Column = Callable[[Captain], object]


def dashboard(t: Caribbean) -> Dashboard:
    columns = {**_ALWAYS, **_IF_THERE_IS_ROOM}
    rows = [[_cell(captain, title, read) for title, read in columns.items()] for captain in t.players]
    told = list[str]()
    with suppress(Unsettled):
        told.extend(news(t))
    return Dashboard(list(columns), rows, told, known(partial(due, t)), spare=len(_IF_THERE_IS_ROOM))


def _cell(captain: Captain, title: str, read: _Column) -> str:
    # The others went down with the captain.
    outlasting = title in ("Captain", "Status", "Glory", "Favors")
    return known(lambda: read(captain) if captain.alive or outlasting else "")


def where(captain: Captain) -> str:
    return f"{'in' if captain.in_port else 'off'} {captain.zone}".replace("off the ", "")


def _status(captain: Captain) -> str:
    if not captain.alive:
        return "dead"
    if captain.pirate:
        return {"True": "traitor", "False": "pirate", "?": "pirate?"}[known(lambda: PirateRecord(captain).traitor)]
    return "wanted" if captain.wanted else "honest"


def _gold(captain: Captain) -> str:
    aboard, stashed = known(lambda: captain.gold), known_stash(captain) or "?" * in_doubt(captain)
    return f"{aboard}+{stashed}" if Ending(captain.table.world).over and stashed else aboard


def _by_nation(counts: RowOf[Nation, int], **others: int) -> str:
    tallies = {**{str(nation)[0]: counts[nation] for nation in NATIONS}, **others}
    told = {letter: known(partial(str, count)) for letter, count in tallies.items()}
    held = [f"{letter}{count}" for letter, count in told.items() if count not in ("0", "?")]
    return " ".join(held + ["?"] * ("?" in told.values())) or "-"


def _favors(captain: Captain) -> object:
    return (
        _by_nation(NationFavors(captain).favors)
        if captain.table.playing(FAVORS)
        else PlainFavors(captain).plain_favors or "-"
    )


def _skills(captain: Captain) -> str:
    skills = (captain.seamanship, captain.scouting, captain.leadership, captain.influence)
    return "/".join(known(partial(str, skill)) for skill in skills)


def cargo(captain: Captain) -> str:
    held = {str(good): known(partial(str, Hold(captain).cargo[good])) for good in GOODS}
    held["contraband"] = known(partial(visible_contraband, captain.table, captain))
    held["Slaves"] = known(lambda: Hold(captain).slaves)
    return _in_brief(held)


def _damage(captain: Captain) -> str:
    damage = Vessel(captain).damage
    return _in_brief({str(track): known(partial(str, damage[track])) for track in Track})


def _in_brief(counts: dict[str, str]) -> str:
    given = [f"{count} {name}" for name, count in counts.items() if count not in ("0", "?")]
    return ", ".join(given + ["?"] * ("?" in counts.values())) or "-"


_ALWAYS: dict[str, _Column] = {
    "Captain": lambda captain: captain.name,
    "Nation": lambda captain: captain.nation,
    "Status": _status,
    "Where": lambda captain: marked(where(captain), POSITION, captain),
    "Gold": lambda captain: marked(_gold(captain), GOLD, captain),
    "Glory": lambda captain: final_glory(captain.table, captain),
    "Bounties": lambda captain: _by_nation(captain.bounties, P=PirateRecord(captain).pirate_bounties),
    "Favors": _favors,
}
_IF_THERE_IS_ROOM: dict[str, _Column] = {
    "Ship": lambda captain: captain.ship,
    "Sea/Sc/L/I": _skills,
    "Cargo": lambda captain: marked(cargo(captain), CARGO, captain),
    "Damage": _damage,
    "Home": lambda captain: captain.home,
}
