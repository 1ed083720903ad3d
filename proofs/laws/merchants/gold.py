"""Where gold comes from, and where it goes."""

from engine.merchants.base.board.chart import NATIONS, Nation, Zone
from engine.merchants.base.captain import captains, gold
from engine.merchants.base.combat import battle, hulls, plunder, survivors
from engine.merchants.base.combat.stations import Fate
from engine.merchants.base.npcs import npc_battle
from engine.merchants.base.npcs.npc_fittings import NpcFittings
from engine.merchants.base.npcs.npcs import sailed_by
from engine.merchants.base.pieces import NPCS, Captain, Caribbean, Fortune, Ship
from engine.merchants.base.port import buying, ship_trade, stash
from engine.merchants.base.raids import raids
from engine.merchants.variants.epic import npc_shares, rewards, shipless
from engine.merchants.variants.epic import plunder as epic_plunder
from engine.merchants.variants.investment import INVESTMENT, returns
from engine.merchants.variants.investment.investing import Investor
from engine.merchants.variants.overhaul import sinking, steal
from engine.merchants.variants.piracy import PIRACY
from engine.merchants.variants.port_raid import ashore, duels
from engine.merchants.variants.port_raid import plunder as port_plunder
from engine.merchants.variants.ships.trade import buy_cheap_galleass
from engine.merchants.variants.surprise import cancelling
from engine.merchants.variants.surrender import to_a_player, to_an_npc
from engine.merchants.variants.trade import giving
from engine.merchants.variants.turns import quarrels
from proofs.laws.law import Step
from proofs.laws.merchants.book import BOOK
from proofs.laws.merchants.glory import stash_never_negative
from proofs.laws.merchants.openings import A_TRADE, in_port, meeting
from proofs.laws.merchants.prices import PURCHASES, SALES
from proofs.laws.merchants.reading import actors, acts, defends_a_port, dies, is_in, is_the_houses, pairs
from proofs.laws.merchants.status import bounty_cap, no_negative_bounties, wars_have_two_sides

_HANDED_OVER = (giving.give_gold, cancelling.cancel_gold, cancelling.cancel_all, to_a_player.surrender)
_WON = (battle.kill, npc_battle.beat_npc, raids.loot)
# Other laws say how much.
_PRICED = (*PURCHASES, *SALES, stash.stash, stash.withdraw, ship_trade.transfer_mod, buy_cheap_galleass)
# These turn on the course of a raid or of a crowded battle.
_SHARED_OUT = (
    *(duels.kill_in_raid, ashore.fall_in_the_raid),
    *(quarrels.quarrel, quarrels.fall_in_the_quarrel),
    *(epic_plunder.take_gold, rewards.pay_reward, survivors.restart, to_an_npc.surrender_to_npc),
    *(steal.seize, sinking.take_the_deck, hulls.take_ship_back, shipless.take_over),
    *(npc_shares.hand_back, npc_shares.take_share, npc_shares.meet_terms, to_an_npc.reroll_surrender),
)
_NPC_PIRATES = {Ship.SLOOP: 5, Ship.BRIG: 10, Ship.FRIGATE: 15, Ship.MAN_O_WAR: 20}


def no_npc_is_in_debt(t: Caribbean) -> bool:
    """No NPC has less than no gold."""
    return all(NpcFittings(t.npcs[npc]).gold >= 0 and NpcFittings(t.npcs[npc]).booty >= 0 for npc in NPCS)


def no_spoils_are_owed(t: Caribbean) -> bool:
    """The gold that a port raid has yet to share out is never less than none."""
    spoils = port_plunder.Spoils(t.world)
    return spoils.unshared >= 0 and all(spoils.fallen_gold[side] >= 0 for side in port_plunder.SIDES)


@BOOK.law(
    no_npc_is_in_debt,
    no_spoils_are_owed,
    about=(gold.PAY, giving.TRADABLE),
    tries=(giving.give_gold, gold.pay_gold, gold.lose_gold, stash.stash),
    opening=A_TRADE.replace("Anne trades", "Anne stashes 5 gold\nAnne trades"),
)
def gold_never_negative(t: Caribbean) -> bool:
    """Nobody has less than no gold aboard."""
    return all(captain.gold >= 0 for captain in t.players)


@BOOK.law(
    on_steps=True,
    about=(stash.STASH, stash.ST_MAARTEN),
    tries=(stash.stash, stash.withdraw),
    opening=f"{in_port('St. Maarten')}\nAnne stashes 10 gold",
)
def stash_is_at_home(before: Caribbean, t: Caribbean, step: Step) -> bool:
    """Gold goes in and out of the stash whole, in the home port. For 5 gold it can be sent from St. Maarten."""
    if step.move not in (stash.stash, stash.withdraw) or is_the_houses(t, step):
        return True
    put_by = step.arguments.get("count", 0) * (1 if step.move is stash.stash else -1)
    return all(
        (is_in(was, was.home) or (step.move is stash.stash and is_in(was, Zone.ST_MAARTEN)))
        and (put_by == 0 or captain.stash == was.stash + put_by)
        and (put_by == 0 or captain.gold == was.gold - put_by - (0 if is_in(was, was.home) else 5))
        for captain, was in actors(t, before, step)
    )


@BOOK.law(
    stash_never_negative,
    on_steps=True,
    about=(captains.NEW_CAPTAIN, stash.DEATH_GOLD, returns.DIVIDEND),
    tries=(gold.gain_gold, gold.lose_gold, battle.perish, captains.start, giving.give_gold),
    opening=A_TRADE.replace("Anne trades", "Anne stashes 5 gold\nAnne trades"),
)
def gold_has_a_cause(before: Caribbean, t: Caribbean, step: Step) -> bool:
    """Gold comes and goes only by a purchase, a sale, a dividend, a gift, plunder, a card, a death or a new captain."""
    if step.move is port_plunder.take_share:
        taken = port_plunder.Spoils(before.world).unshared - port_plunder.Spoils(t.world).unshared
        return all(c.gold - was.gold == (taken if acts(step, c) else 0) for c, was in pairs(t, before))
    if step.move in _SHARED_OUT or is_the_houses(t, step):
        return True
    if step.move in _HANDED_OVER:
        made = sum(captain.gold - was.gold for captain, was in pairs(t, before))
        return made == 0 and all(is_handed_over(step, captain, was) for captain, was in pairs(t, before))
    return all(has_the_gold_due(before, step, captain, was) for captain, was in pairs(t, before))


def is_handed_over(step: Step, captain: Captain, was: Captain) -> bool:
    if step.move in (giving.give_gold, to_a_player.surrender) and acts(step, captain):
        given = was.gold if step.arguments.get("everything") else step.arguments.get("count", 0)
        return bool(captain.gold == was.gold - given and captain.stash == was.stash)
    return captain.stash == was.stash


def has_the_gold_due(before: Caribbean, step: Step, captain: Captain, was: Captain) -> bool:
    move, gain = step.move, captain.gold - was.gold
    if defends_a_port(before, was) and move not in _PRICED:
        return True
    if Fate(captain).ship_sunk and captain.gold == 0 and captain.stash == was.stash:
        return True
    if dies(captain, was) or (move is rewards.lay_to_rest and step.arguments["fighter"] is captain):
        return captain.gold == 0 and captain.stash == was.stash
    if acts(step, captain) and move in _PRICED:
        return True
    if acts(step, captain) and move is captains.start:
        return captain.gold == 10 and captain.stash == max(0, was.stash - 10)
    if captain.stash != was.stash:
        return False
    if move is buying.buy:
        return bool(gain == (step.arguments["count"] if has_a_stake(before, was, step.arguments["captain"]) else 0))
    if acts(step, captain) and move in (gold.gain_gold, plunder.plunder_gold):
        return bool(gain == step.arguments["count"])
    if acts(step, captain) and move is gold.lose_gold:
        return bool(captain.gold == max(0, was.gold - step.arguments["count"]))
    if move is hulls.find_gold:
        return gain in (0, step.arguments["count"])
    return gain == 0 or (acts(step, captain) and move in _WON)


def has_a_stake(t: Caribbean, investor: Captain, buyer: Captain) -> bool:
    if not (t.playing(INVESTMENT) and investor.alive and buyer.in_port) or buyer.zone is Zone.CARIBBEAN_SEA:
        return False
    return t.ports[buyer.zone].fortune is Fortune.PROSPEROUS and Investor(investor).cubes[buyer.zone] > 0


@BOOK.law(
    bounty_cap,
    no_negative_bounties,
    wars_have_two_sides,
    on_steps=True,
    about=(battle.BOARDING_PLUNDER, battle.SUNK_PLUNDER, npc_battle.PIRATE_REWARD, raids.LOOT),
    tries=(battle.kill,),
    opening=f"{meeting('Surrender')}\nMarie earns 2 Spanish bounties\nAnne attacks Marie",
)
def spoils_are_as_printed(before: Caribbean, t: Caribbean, step: Step) -> bool:
    """A duel's winner gets the loser's gold only by boarding, and any reward for a pirate. A raider gets the loot."""
    if step.move not in _WON or is_the_houses(t, step):
        return True
    return all(is_won(before, t, step, was, captain.gold - was.gold) for captain, was in actors(t, before, step))


def is_won(before: Caribbean, t: Caribbean, step: Step, winner: Captain, gain: int) -> bool:
    if step.move is raids.loot:
        raid = raids.Raid(before.world)
        rich = winner.zone is Zone.SAN_JUAN and gain == step.arguments["count"] + 3
        plain = gain == step.arguments["count"] and (winner.zone is not Zone.SAN_JUAN or not is_spanish(before))
        return raid.raid_target is not raids.Target.MERCHANT or rich or plain
    if step.arguments["captain"].in_battle:
        # The battle's own steps settle it.
        return gain == 0
    if defends_a_port(before, winner):
        return True
    if step.move is npc_battle.beat_npc:
        return is_won_from_an_npc(before, step, winner, gain)
    return all(
        gain == (was.gold if step.arguments["boarded"] else 0) + (reward(before, winner, was) if was.pirate else 0)
        for loser, was in pairs(t, before)
        if loser is step.arguments["rival"] and not raids.Raider(was).raiding
    )


def is_spanish(t: Caribbean) -> bool:
    return raids.Raid(t.world).raid_nation is t.ports[Zone.SAN_JUAN].nation is Nation.SPANISH


def reward(t: Caribbean, winner: Captain, pirate: Captain) -> int:
    """5 a bounty, from one nation that neither wants the winner nor is at war with his."""
    war = (t.war.side, t.war.other_side)
    foes = tuple(
        winner.bounties[n] > 0 or (n in war and winner.nation in war and n is not winner.nation) for n in NATIONS
    )
    return 5 * max(0 if foe else pirate.bounties[n] for n, foe in zip(NATIONS, foes, strict=True))


def is_won_from_an_npc(t: Caribbean, step: Step, winner: Captain, gain: int) -> bool:
    ship = t.npcs[step.arguments["npc"]]
    booty = NpcFittings(ship).booty + (0 if ship.pirate or ship.naval else NpcFittings(ship).gold)
    paid = gain - (booty if step.arguments["boarded"] else 0)
    if ship.pirate and t.playing(PIRACY):
        return paid in (0, _NPC_PIRATES.get(sailed_by(t, ship), 0))
    return paid == (_NPC_PIRATES.get(sailed_by(t, ship), 0) if ship.pirate and not winner.pirate else 0)
