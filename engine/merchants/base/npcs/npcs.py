"""NPC ships: their names in sentences, where they are and what they sail. `t.npcs[npc]` is the piece."""

from collections.abc import Sequence
from typing import Any, cast

from engine.core.errors import InputError
from engine.core.hooks import Event
from engine.core.parameters import OneOf, PlayerName
from engine.core.sentences import form
from engine.core.table import Table
from engine.merchants.base.board.chart import NATIONS, Nation, Zone
from engine.merchants.base.game import BASE, GAME, SHIPS_MODULE
from engine.merchants.base.pieces import NAVIES, NPC_PIRATES, NPCS, Captain, Caribbean, Npc, NpcShip, Ship

ROSTER = BASE.clause("npc-roster", fixed="It describes the components.")
NAVY_SHIP = BASE.clause("npc-navy-ship")
BIGGER_PIRATES = BASE.clause("npc-ships", module=SHIPS_MODULE)

# A ship is about to lose its captain, to a defeat or to a newer card.
NPC_LEAVING = Event[Caribbean, NpcShip]("{npc} loses its captain")
NPC_RELOCATING = Event[Caribbean, NpcShip]("{npc} is said to be somewhere else")
NPC_BOUNTIES_READ = Event[Caribbean, NpcShip]("the bounties on {npc} are looked at")

# What each pirate sails, before and after an upgrade.
PIRATE_SHIPS = {Npc.SMALL_PIRATE: (Ship.SLOOP, Ship.BRIG), Npc.LARGE_PIRATE: (Ship.FRIGATE, Ship.MAN_O_WAR)}

_ALSO = {Npc.SMALL_PIRATE: ("the pirate sloop",), Npc.LARGE_PIRATE: ("the pirate frigate",)}
NPC_NAMES = {
    npc: tuple(each for name in (str(npc), *_ALSO.get(npc, ())) for each in (name, name.removeprefix("the ")))
    for npc in NPCS
}

_ANY_NPC = OneOf("npc", NPC_NAMES, label="NPC")


class FighterName(PlayerName):
    """A captain or an NPC."""

    def read(self, text: str, table: Table[Any]) -> object | None:
        npc = _ANY_NPC.read(text, table)
        return super().read(text, table) if npc is None else cast(Caribbean, table).npcs[cast(Npc, npc)]

    def choices(self, table: Table[Any]) -> Sequence[Any]:
        return cast(Caribbean, table).fighters

    def likely(self, table: Table[Any]) -> Sequence[Any]:
        return [each for each in self.choices(table) if each.as_npc is None or each.in_play or each.in_battle]


GAME.add_parameters(
    _ANY_NPC,
    FighterName("fighter", label="captain or NPC"),
    FighterName("foe", label="captain or NPC"),
    OneOf("navy", {npc: NPC_NAMES[npc] for npc in NAVIES}, fills="npc"),
    OneOf("npc_pirate", {npc: NPC_NAMES[npc] for npc in NPC_PIRATES}, fills="npc", label="NPC pirate"),
)


def sailed_by(t: Caribbean, ship: NpcShip) -> Ship:
    if ship.pirate:
        return PIRATE_SHIPS[ship.npc][1] if ship.upgraded and t.under(BIGGER_PIRATES) else PIRATE_SHIPS[ship.npc][0]
    if not ship.naval:
        return Ship.GALLEON
    at_war = t.war.enemy_of(ship.nation) is not Nation.NEUTRAL
    return Ship.MAN_O_WAR if at_war and t.under(NAVY_SHIP) else Ship.FRIGATE


def on_the_board(t: Caribbean, npc: Npc) -> NpcShip:
    if not t.npcs[npc].in_play:
        t.refuse(ROSTER, f'That ship is not on the board. Say where {npc} is, as in "{npc} is at sea off Havana".')
    return t.npcs[npc]


def retire_npc(t: Caribbean, ship: NpcShip) -> None:
    NPC_LEAVING.announce(t, ship)
    ship.reset()


def could_collect(t: Caribbean, ship: NpcShip, captain: Captain) -> bool:
    """Whether the captain has a bounty from a nation that does not also want this NPC."""
    if not captain.wanted:
        return False
    NPC_BOUNTIES_READ.announce(t, ship)
    return any(captain.wanted_by(nation) and ship.bounties[nation] == 0 for nation in NATIONS)


@GAME.fact(
    form("{npc} is in play", in_play=True),
    form("{npc} is not in play", in_play=False),
    about=NpcShip.in_play,
)
def npc_is_in_play(t: Caribbean, npc: Npc, in_play: bool) -> None:
    """Whether the ship is on the board."""
    if not in_play:
        NPC_RELOCATING.announce(t, t.npcs[npc])
        retire_npc(t, t.npcs[npc])
    t.npcs[npc].in_play = in_play


@GAME.fact("{npc} is at sea off {port}", "{npc} is at sea in {zone}", "{npc} is at sea off {zone}", about=NpcShip.zone)
def npc_is_at(t: Caribbean, npc: Npc, zone: Zone) -> None:
    """Where an NPC is. Setting it puts the ship in play, and a new place ends any find."""
    ship = t.npcs[npc]
    if not ship.cell(NpcShip.zone).unknown and ship.zone is not zone:
        NPC_RELOCATING.announce(t, ship)
        ship.found = None
    ship.in_play = True
    ship.zone = zone


GAME.plain_fact(
    "{npc} has Scouting {skill}",
    about=NpcShip.scouting,
    help="The dice for an NPC's Scouting roll, from its card and any crow's nest.",
)
GAME.plain_fact("{npc} has Seamanship {skill}", about=NpcShip.seamanship, help="From its captain's card.")
GAME.plain_fact("{npc} has Leadership {skill}", about=NpcShip.leadership, help="From its captain's card.")


def _sails(t: Caribbean, npc: Npc, ship: Ship) -> bool:
    return sailed_by(t, t.npcs[npc]) is ship


@GAME.fact("{npc} sails a/an {ship}", holds=_sails)
def npc_has_ship(t: Caribbean, npc: Npc, ship: Ship) -> None:
    """The small pirate sails a sloop or a brig, and the large one a frigate or a man-o-war."""
    if ship in PIRATE_SHIPS.get(npc, ()):
        t.npcs[npc].upgraded = ship is PIRATE_SHIPS[npc][1]
    if not _sails(t, npc, ship):
        usual = (sailed_by(t, t.npcs[npc]),)
        ships = PIRATE_SHIPS.get(npc, usual) if t.in_force(BIGGER_PIRATES) else usual
        raise InputError(f"That is no ship for {npc}.", f"It sails a {' or a '.join(map(str, ships))}.")
