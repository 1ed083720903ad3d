"""Dead Reckoning at the table: a row for each ship, and a line for each island that is in play."""

from collections.abc import Iterator

from engine.core.prompt.shorthand import Habits
from engine.core.text import counted
from engine.reckoning.islands import controller, ordinary_cubes
from engine.reckoning.pieces import BUILDINGS, GOODS, SLOTS, Captain, Empire, Good, Island, Ocean, Target
from tui.dashboards.dashboard import Blank, Dashboard, Kit, Sheet, known

COLUMNS = ("Player", "Status", "At", "Damage", "Cargo", "Coin", "Influence", "Abilities", "Chest", "Cannons", "Marque")

_SEATING = Sheet(
    "Players",
    "Each starts in the harbor. Number the islands as they are found.",
    (Blank("Name", required=True),),
    lambda table, answers: [f"{answers['Name']} joins the game"],
)
_JOINING = Sheet(
    "Players in a game under way",
    "What each has is asked for when a ruling needs it.",
    (Blank("Name", required=True),),
    lambda table, answers: [f"{answers['Name']} is already playing"],
)
KIT = Kit(habits=Habits(words={"+": "gains", "-": "loses"}), seating=(_SEATING,), joining=(_JOINING,))


def dashboard(t: Ocean) -> Dashboard:
    news = [line for island in t.islands.values() if (line := _island(t, island))]
    return Dashboard(COLUMNS, [_row(captain) for captain in t.players], news, _due(t), spare=3)


def _row(captain: Captain) -> list[str]:
    return [
        captain.name,
        known(lambda: "Pirate" if captain.pirate else "Merchant"),
        known(lambda: str(captain.place).removeprefix("the ")),
        known(lambda: captain.damage),
        known(lambda: captain.aboard[Good.CARGO]),
        known(lambda: captain.aboard[Good.COIN]),
        str(captain.influence),
        str(max(0, captain.abilities - captain.used_in_battle - captain.used_in_raids)),
        known(lambda: captain.in_harbor[Good.COIN]),
        known(lambda: captain.cannons + captain.card_cannons),
        known(lambda: _marque(captain)),
    ]


def _marque(captain: Captain) -> str:
    letter = [] if captain.letter is Empire.NONE else [str(captain.letter)]
    return ", ".join(letter + ["Bounty"] * captain.bounty) or "-"


def _island(t: Ocean, island: Island) -> str:
    parts = list(_parts(t, island))
    owner = known(lambda: controller(t, island) or "nobody")
    return f"{str(island).capitalize()} ({owner}): {'; '.join(parts)}" if parts else ""


def _parts(t: Ocean, island: Island) -> Iterator[str]:
    if island.sacked:
        yield "sacked"
    given = [each for each in t.players if each.knows(Captain.permanent, island.place)]
    if holders := [f"{each} {each.permanent[island.place]}" for each in given if each.permanent[island.place]]:
        yield f"Port of {', '.join(holders)}"
    if ordinary_cubes(island):
        yield "track " + " ".join(str(island.track[slot] or "-") for slot in SLOTS).rstrip(" -")
    yield from (str(building) for building in BUILDINGS if island.has[building])
    yield from (f"{island.stock[good]} {good}" for good in GOODS if island.stock[good])


def _due(t: Ocean) -> str:
    battle = t.battle
    if battle.target is not Target.NOTHING:
        foe = battle.defender if battle.target is Target.SHIP else battle.target
        defense = "the card's" if battle.target is Target.MERCHANT else battle.defense
        return f"{battle.attacker} against {foe}: drop {counted(battle.attack, 'cube')} to {defense}"
    if t.raid.raider is not None:
        return f"{t.raid.raider} is raiding: defend the port, or play on"
    return next((f"{each} has {each.loot} loot to choose" for each in t.players if each.loot), "")
