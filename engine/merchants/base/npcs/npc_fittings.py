"""An NPC's mods, repairs and gold."""

from engine.core.cells import UNKNOWN
from engine.core.hooks import Exemption
from engine.core.pieces import Facet, Flag, Number
from engine.core.sentences import form
from engine.merchants.base.combat import battle
from engine.merchants.base.game import BASE, GAME, UPGRADES_MODULE
from engine.merchants.base.pieces import NPCS, Caribbean, Fighter, Npc, NpcShip
from engine.merchants.base.voyage.hold import Good, Hold
from engine.merchants.base.voyage.ships import HIGHEST, PLUS_ONE, Mod, Stat, Track, Vessel, Weapon, printed, ship_of

UPGRADES = BASE.clause("npc-upgrades", module=UPGRADES_MODULE)
HEAL = BASE.clause("npc-heal")

HEALS_LATER = Exemption[Caribbean]("an NPC keeps its damage after the battle for now")


class NpcFittings(Facet, of=NpcShip):
    hidden_mod = Flag()
    gold = Number(UNKNOWN, usual=range(30))
    # What any other NPC has come by in a battle.
    booty = Number()


def cargo_space(t: Caribbean, ship: NpcShip) -> int:
    space = printed(t, ship_of(t, ship), Stat.CARGO)
    if Vessel(ship).mods[Mod.CARGO_HOLD] and t.under(UPGRADES) and t.under(PLUS_ONE):
        space = max(space, min(space + t.number(PLUS_ONE), t.figure(HIGHEST)))
    return max(0, space - Vessel(ship).damage[Track.CARGO])


def gold_aboard(fighter: Fighter) -> int:
    captain, ship = fighter.as_captain, fighter.as_npc
    if ship is None:
        assert captain is not None
        return captain.gold
    return NpcFittings(ship).gold if ship.npc is Npc.TREASURE_GALLEON else NpcFittings(ship).booty


def set_gold(fighter: Fighter, gold: int) -> None:
    captain, ship = fighter.as_captain, fighter.as_npc
    if captain is not None:
        captain.gold = gold
    if ship is not None and ship.npc is Npc.TREASURE_GALLEON:
        NpcFittings(ship).gold = gold
    elif ship is not None:
        NpcFittings(ship).booty = gold


@battle.BATTLE_ENDING.listen
def heal(t: Caribbean) -> None:
    afloat = any(t.npcs[npc].in_battle and t.npcs[npc].in_play for npc in NPCS)
    heals = afloat and not HEALS_LATER.claimed(t) and t.under(HEAL)
    for npc in NPCS:
        ship = t.npcs[npc]
        if ship.in_battle:
            NpcFittings(ship).booty = 0
            for good in Good:
                Hold(ship).cargo[good] = 0
            for weapon in Weapon:
                Vessel(ship).weapons[weapon] = False
        if ship.in_battle and heals:
            Vessel(ship).flipped[Mod.REINFORCED_HULL] = False
            for track in Track:
                Vessel(ship).damage[track] = 0


@GAME.fact(
    form("{npc} has a hidden mod", hidden=True),
    form("{npc} has no hidden mod", hidden=False),
    about=NpcFittings.hidden_mod,
)
def npc_has_hidden_mod(t: Caribbean, npc: Npc, hidden: bool) -> None:
    """A mod token that was dealt face down."""
    NpcFittings(t.npcs[npc]).hidden_mod = hidden
