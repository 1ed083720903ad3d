"""Ports, forts, natives, NPCs and the event deck."""

from engine.merchants.base.board.chart import NATIONS, PORTS, Nation, Zone
from engine.merchants.base.board.demand import turn_flag
from engine.merchants.base.combat.battle import perish
from engine.merchants.base.npcs.npc_scouting import npc_scouts
from engine.merchants.base.pieces import NPCS, Captain, Caribbean, Fortune
from engine.merchants.base.raids import raids
from engine.merchants.base.rounds import events
from engine.merchants.base.voyage.ships import Track, Vessel
from engine.merchants.seas.locations.location_raids import assault
from engine.merchants.variants.events import EVENTS, building
from engine.merchants.variants.fort import FORT, holding, seizing
from engine.merchants.variants.natives import grudges
from engine.merchants.variants.piracy import PIRACY
from engine.merchants.variants.port_raid import PORT_RAID, plunder, siege
from engine.merchants.variants.turns import TURNS, npc_damage, npcs
from engine.merchants.variants.turns.phases import in_step
from proofs.laws.law import Step
from proofs.laws.merchants.book import BOOK
from proofs.laws.merchants.openings import GAME
from proofs.laws.merchants.reading import pairs

A_STORMED_FORT = f"""
    {GAME} with Piracy 2.0, Investment, Raid a Port and Pirate Fort
    there is a naval fort off Havana
    Anne starts in Havana as a Dutch captain in a sloop
    Anne leaves port
    Anne raids the naval fort
    the cards show 0 escapes
    Anne leads the assault
    Havana turns neutral
    Anne loots 0 gold
"""
A_RAID_ON_NATIVES = f"""
    {GAME} with Hostile Natives
    there are natives off Havana
    Anne starts in Havana as a French captain in a sloop
    Anne leaves port
    Anne raids the natives
    the cards show 0 escapes
"""
A_PORT_RAID = f"""
    {GAME} with Raid a Port
    Anne starts in Nassau as a Dutch captain in a sloop
    Anne leaves port
    Anne sails to Havana
    Anne raids the port
"""


def forts_need_their_variant(t: Caribbean) -> bool:
    """Only Pirate Fort has such forts."""
    return t.playing(FORT) or not any(holding.PirateFort(t.ports[zone]).fortified for zone in Zone)


@BOOK.law(
    forts_need_their_variant,
    about=(seizing.NEUTRAL_ONLY, holding.REJOINS),
    tries=(seizing.take_fort, turn_flag),
    opening=A_STORMED_FORT,
)
def fort_needs_neutral_water(t: Caribbean) -> bool:
    """A Pirate Fort stands only in a neutral sea-zone."""
    return all(t.ports[zone].nation is Nation.NEUTRAL for zone in Zone if holding.is_fortified(t.ports[zone]))


@BOOK.law(
    on_steps=True, about=(plunder.POVERTY,), tries=(raids.count_escapes, assault, raids.loot), opening=A_PORT_RAID
)
def port_raid_ruins(before: Caribbean, t: Caribbean, step: Step) -> bool:
    """The raiders' victory leaves the port poor under its old flag, so it raises no nation's count of ports."""
    raiders = siege.Side.RAIDERS
    if not t.playing(PORT_RAID):
        return True
    if plunder.Spoils(before.world).winners is raiders or plunder.Spoils(t.world).winners is not raiders:
        return True
    ruined = any(t.ports[zone].fortune is Fortune.POOR and step.arguments["captain"].zone is zone for zone in Zone)
    return ruined and all(t.ports[zone].nation is before.ports[zone].nation for zone in PORTS)


@BOOK.law(
    on_steps=True, about=(grudges.FLAG, grudges.NEW_CAPTAIN), tries=(raids.retreat, perish), opening=A_RAID_ON_NATIVES
)
def grudges_only_spread(before: Caribbean, t: Caribbean, step: Step) -> bool:
    """Natives who are hostile to a nation stay so."""
    return no_flag_is_gone(before, t)


def no_flag_is_gone(before: Caribbean, t: Caribbean) -> bool:
    villages = tuple((grudges.NativeFlags(t.ports[zone]), grudges.NativeFlags(before.ports[zone])) for zone in Zone)
    return all(not was.native_flags[n] or now.native_flags[n] for now, was in villages for n in NATIONS)


def flags_at(t: Caribbean, zone: Zone) -> tuple[bool, ...]:
    return tuple(grudges.NativeFlags(t.ports[zone]).native_flags[nation] for nation in NATIONS)


@BOOK.law(on_steps=True, about=(grudges.FLAG, grudges.RETREAT), tries=(raids.retreat,), opening=A_RAID_ON_NATIVES)
def cube_brings_flag(before: Caribbean, t: Caribbean, step: Step) -> bool:
    """A captain's cube on the natives always brings his nation's flag, unless he has no nation."""
    return all(flags_follow_cubes(t, captain, was) for captain, was in pairs(t, before))


def flags_follow_cubes(t: Caribbean, captain: Captain, was: Captain) -> bool:
    return all(
        all(flag for flag, nation in zip(flags_at(t, zone), NATIONS, strict=True) if was.nation is nation)
        for zone in Zone
        if grudges.NativeCubes(captain).native_cubes[zone] and not grudges.NativeCubes(was).native_cubes[zone]
    )


@BOOK.law(
    on_steps=True,
    about=(npcs.ONCE_AN_ACTION, npc_damage.DAMAGED),
    tries=(npc_scouts,),
    opening=f"""
        {GAME} with Simultaneous Turns
        Anne starts in Havana as a Dutch captain in a sloop, with 1 Spanish bounty
        Anne leaves port
        Marie starts in Nassau as a French captain in a flute
        the Spanish navy appears in Havana
        round 1 begins
        Anne lays a scout token
        Marie lays a move token
    """,
)
def npc_scouting_is_rationed(before: Caribbean, t: Caribbean, step: Step) -> bool:
    """With Simultaneous Turns an NPC scouts at most once an action, and never while it is damaged."""
    if step.move is not npc_scouts or not t.playing(TURNS) or not in_step(before):
        return True
    return all(
        npcs.NpcScouted(t.npcs[npc]).scouted_this_action
        and not npcs.NpcScouted(before.npcs[npc]).scouted_this_action
        and all(Vessel(before.npcs[npc]).damage[track] <= 0 for track in Track)
        for npc in NPCS
        if npc is step.arguments["npc"]
    )


@BOOK.law(on_steps=True, about=(building.FINAL_DECK, building.DECK_WITHOUT_TRAITORS), tries=(events.build_event_deck,))
def event_deck_size(before: Caribbean, t: Caribbean, step: Step) -> bool:
    """With New Events the deck has 54 cards, or 50 without the traitor pirates. Piracy 2.0 takes 3 of them to open."""
    if step.move is not events.build_event_deck or not t.playing(EVENTS):
        return True
    size = 54 if step.arguments["traitors"] else 50
    return events.EventDeck(t.world).events == size - (3 if t.playing(PIRACY) else 0)
