"""Surrender."""

from engine.merchants.base.captain.bounties import earn_bounty
from engine.merchants.base.combat.battle import attack, scout
from engine.merchants.base.combat.plunder import Wreck
from engine.merchants.base.game import MODS_MODULE
from engine.merchants.base.npcs.npc_battle import npc_attacks
from engine.merchants.base.pieces import Captain, Caribbean
from engine.merchants.base.port.ship_trade import Shipowner
from engine.merchants.base.voyage.hold import Good, Hold, gain_cargo
from engine.merchants.base.voyage.ships import Mod, Vessel
from engine.merchants.variants.port_raid.wreck import Remains
from engine.merchants.variants.surrender import npc_terms, to_a_player, to_an_npc
from engine.merchants.variants.surrender.to_a_player import SurrenderGlory, surrender
from proofs.laws.law import Step
from proofs.laws.merchants.book import BOOK
from proofs.laws.merchants.glory import every_point_has_a_source
from proofs.laws.merchants.openings import GAME, meeting
from proofs.laws.merchants.reading import pairs

ONE_SURRENDER = f"""{meeting("Surrender")}
    Anne attacks Marie
    Marie surrenders to Anne, who takes everything
"""


def surrender_points_are_remembered(t: Caribbean) -> bool:
    """A captain holds a point from a rival's surrender only if he is marked as having scored it."""
    return all(
        c.glory_off[r] == 0 or (c.glory_off[r] > 0 and SurrenderGlory(c).has_scored_off[r] and c is not r)
        for c in t.players
        for r in t.players
    )


@BOOK.law(
    surrender_points_are_remembered,
    every_point_has_a_source,
    about=(to_a_player.NO_SECOND_GLORY, to_a_player.GLORY_FORFEITED),
    tries=(scout, attack, surrender),
    opening=ONE_SURRENDER,
)
def surrender_glory(t: Caribbean) -> bool:
    """Two captains hold at most one point between them from each other's surrenders."""
    return all(c.glory_off[r] + r.glory_off[c] <= 1 for c in t.players for r in t.players)


@BOOK.law(
    on_steps=True,
    about=(to_a_player.KEEP_SHIP, to_a_player.NO_REWARD),
    tries=(earn_bounty, attack, surrender),
    opening=meeting("Surrender"),
)
def surrender_is_survivable(before: Caribbean, t: Caribbean, step: Step) -> bool:
    """A captain who surrenders to a player keeps his life and his ship, and no reward is paid for him."""
    if step.move is not surrender:
        return True
    kept = all(captain.alive == was.alive and captain.ship is was.ship for captain, was in pairs(t, before))
    return kept and sum(captain.gold - was.gold for captain, was in pairs(t, before)) == 0


def no_smugglers_hold_without_its_module(t: Caribbean) -> bool:
    """In a game without the mods module no ship has a smuggler's hold, and none can be taken from an old ship."""
    hold = Mod.SMUGGLERS_HOLD
    fitted = any(Vessel(fighter).mods[hold] for fighter in t.fighters)
    set_aside = any(Shipowner(each).traded_mods[hold] or Remains(each).left_mods[hold] for each in t.players)
    loose = Wreck(t.world).wreck_mods[hold] or set_aside
    return t.has(MODS_MODULE) or not (fitted or loose)


@BOOK.law(
    no_smugglers_hold_without_its_module,
    on_steps=True,
    about=(to_an_npc.NO_PIRATES, npc_terms.HIDDEN_CONTRABAND),
    tries=(earn_bounty, gain_cargo, npc_attacks, to_an_npc.surrender_to_npc),
    opening=f"""
        {GAME} with Surrender
        Anne starts in Havana as a Dutch captain in a sloop
        Anne leaves port
        Anne takes 1 contraband aboard
        the Spanish navy appears in Havana
        the Spanish navy has Scouting 2
        the Spanish navy scouts for Anne
        the Spanish navy rolls 1 skull
    """,
)
def npc_surrender(before: Caribbean, t: Caribbean, step: Step) -> bool:
    """An NPC takes no pirate's surrender, and never the contraband in a smuggler's hold."""
    if step.move is not to_an_npc.surrender_to_npc:
        return True
    return all(
        not was.pirate and captain.alive and (not hides_contraband(was) or hides_contraband(captain))
        for captain, was in pairs(t, before)
        if captain is step.arguments["captain"]
    )


def hides_contraband(captain: Captain) -> bool:
    return Vessel(captain).mods[Mod.SMUGGLERS_HOLD] and Hold(captain).cargo[Good.CONTRABAND] >= 1
