"""What glory is scored for."""

from engine.merchants.base.board.chart import NATIONS, PORTS, Nation
from engine.merchants.base.captain import glory
from engine.merchants.base.captain.gold import gain_gold
from engine.merchants.base.captain.privateers import ISSUER, HeldMission, Mission
from engine.merchants.base.combat import battle
from engine.merchants.base.npcs import npc_battle
from engine.merchants.base.pieces import Captain, Caribbean, Ship, Source
from engine.merchants.base.port import missions, rumors, selling, ship_trade
from engine.merchants.base.raids import raids
from engine.merchants.base.voyage.hold import gain_cargo
from engine.merchants.seas import contraband
from engine.merchants.seas.locations.location_raids import assault
from engine.merchants.variants.bridges.epic_surrender import accept_surrender
from engine.merchants.variants.epic.glory import BattleGlory, score_off
from engine.merchants.variants.favors.rumors import reroll_rumor
from engine.merchants.variants.investment import investing
from engine.merchants.variants.investment.investing import Investor, invest
from engine.merchants.variants.overhaul.getaway import make_off
from engine.merchants.variants.piracy.four_nations import ReportedDeed
from engine.merchants.variants.piracy.status import PirateRecord
from engine.merchants.variants.port_raid import haul
from engine.merchants.variants.port_raid.siege import Combatant, Side
from engine.merchants.variants.ships.trade import buy_cheap_galleass
from engine.merchants.variants.surrender import SURRENDER, to_a_player
from engine.merchants.variants.team import TEAM
from engine.merchants.variants.team.teams import Team, TeamMember
from engine.merchants.variants.turns import TURNS
from engine.merchants.variants.turns.joint_raids import Partner
from proofs.laws.law import Step
from proofs.laws.merchants.book import BOOK
from proofs.laws.merchants.glory import every_point_has_a_source, glory_never_negative
from proofs.laws.merchants.openings import GAME, in_port
from proofs.laws.merchants.prices import is_in_demand
from proofs.laws.merchants.reading import actors, acts, dies, gained, is_the_houses, pairs


@BOOK.law(on_steps=True, about=(selling.GLORY,), tries=(selling.sell,), opening=f"{in_port()}\nAnne takes 5 rum aboard")
def trade_glory(before: Caribbean, t: Caribbean, step: Step) -> bool:
    """A sale scores one point if it brings the goods that the port demands, sold in this port action, up to 3."""
    if step.move is not selling.sell or is_the_houses(t, step):
        return True
    return all(captain.glory - was.glory == for_a_sale(step, was) for captain, was in actors(t, before, step))


def for_a_sale(step: Step, seller: Captain) -> int:
    sold = selling.Seller(seller).sold_in_demand
    return int(is_in_demand(seller, step.arguments["good"]) and sold < 3 <= sold + step.arguments["count"])


@BOOK.law(on_steps=True, about=(contraband.SMUGGLING_GLORY,), tries=(gain_cargo, contraband.deliver))
def contraband_glory(before: Caribbean, t: Caribbean, step: Step) -> bool:
    """Contraband scores one point for every second card that a captain delivers, and no more."""
    return all(is_delivered(t, step, captain, was) for captain, was in pairs(t, before) if captain.alive)


def is_delivered(t: Caribbean, step: Step, captain: Captain, was: Captain) -> bool:
    now, then = contraband.Smuggler(captain).deliveries, contraband.Smuggler(was).deliveries
    if step.move is not contraband.deliver or not acts(step, captain):
        return now == then
    scored = is_the_houses(t, step) or captain.glory - was.glory == now // 2 - then // 2
    return scored and now == then + int(step.arguments["count"])


@BOOK.law(
    every_point_has_a_source,
    on_steps=True,
    about=(raids.GLORY, haul.ONE_GLORY, haul.DEFENDER_GLORY),
    tries=(raids.count_escapes, assault, raids.loot),
    opening=f"""
        {GAME} with Raid a Port
        Anne starts in Nassau as a Dutch captain in a sloop
        Anne leaves port
        Anne sails to Havana
        Anne raids the port
    """,
)
def raid_glory(before: Caribbean, t: Caribbean, step: Step) -> bool:
    """Plunder scores one point at a time, and in one port raid a captain scores for it only once."""
    at_a_port = raids.Raid(before.world).raid_target is raids.Target.PORT
    return all(
        gained(captain, was, Source.RAID) == 1
        and (not at_a_port or (haul.HaulShare(captain).scored_at_port and not haul.HaulShare(was).scored_at_port))
        for captain, was in pairs(t, before)
        if gained(captain, was, Source.RAID) != 0
    )


def no_negative_cubes(t: Caribbean) -> bool:
    """Nobody has fewer than no cubes by a port."""
    return all(Investor(c).cubes[zone] >= 0 for c in t.players for zone in PORTS)


@BOOK.law(
    no_negative_cubes, every_point_has_a_source, about=(investing.GLORY, investing.REINVEST_NO_GLORY), tries=(invest,)
)
def investment_glory(t: Caribbean) -> bool:
    """A player's investment glory is half the distinct ports he has invested in, rounded down."""
    return all(
        c.glory_from[Source.INVESTMENT] == sum(Investor(c).cubes[zone] >= 1 for zone in PORTS) // 2 for c in t.players
    )


@BOOK.law(on_steps=True, about=(investing.INVEST,), tries=(gain_gold, invest))
def investment_price(before: Caribbean, t: Caribbean, step: Step) -> bool:
    """Every cube by a port costs 10 gold, so a point of investment glory costs at least 20."""
    return all(
        10 * cubes_placed(captain, was) <= was.gold + was.stash - captain.gold - captain.stash
        for captain, was in pairs(t, before)
        if cubes_placed(captain, was) > 0
    )


def cubes_placed(captain: Captain, was: Captain) -> int:
    return sum(Investor(captain).cubes[zone] > Investor(was).cubes[zone] for zone in PORTS)


_LARGE = (Ship.FRIGATE, Ship.GALLEON, Ship.MAN_O_WAR, Ship.GALLEASS)


def no_defender_raids(t: Caribbean) -> bool:
    """Nobody both raids and defends a port."""
    return not any(raids.Raider(c).raiding and Combatant(c).side is Side.DEFENDERS for c in t.players)


@BOOK.law(
    no_defender_raids,
    glory_never_negative,
    no_negative_cubes,
    on_steps=True,
    about=(battle.GLORY, npc_battle.GLORY, raids.GLORY, missions.GLORY, rumors.GLORY, ship_trade.GLORY),
    tries=(glory.gain_glory, glory.lose_glory, selling.sell, ship_trade.buy_ship, invest, battle.perish),
    opening=f"{in_port(variants='Investment')}\nAnne takes 3 rum aboard",
)
def glory_has_a_cause(before: Caribbean, t: Caribbean, step: Step) -> bool:
    """Glory changes only in a step whose visible deed the rules score, and by what they give for it."""
    # The Ottomans share out their glory at a death, as another law says.
    parted = any(TeamMember(was).team is Team.OTTOMAN is not TeamMember(c).team for c, was in pairs(t, before))
    return parted or is_the_houses(t, step) or all(is_scored(before, t, step, c, was) for c, was in pairs(t, before))


def is_scored(before: Caribbean, t: Caribbean, step: Step, captain: Captain, was: Captain) -> bool:
    gain = captain.glory - was.glory
    share = haul.HaulShare(captain)
    gain -= int(share.haul >= 15 and share.scored_at_port and not haul.HaulShare(was).scored_at_port)
    if dies(captain, was):
        # A four-nations point that was reported early goes with a captain who died of the deed.
        return gain == 0 or (gain == -1 and ReportedDeed(was).point_at_stake)
    wanted = all(captain.bounties[nation] > 0 for nation in NATIONS)
    gain -= int(wanted and PirateRecord(captain).scored_four_nations and not PirateRecord(was).scored_four_nations)
    if step.move is glory.lose_glory and not acts(step, captain):
        return gain == 0 or (t.playing(TEAM) and gain < 0)
    if step.move is score_off and BattleGlory(captain).could_score_off[step.arguments["foe"]]:
        # One defeat is worth one point, however many share in it.
        return False
    if step.move in (to_a_player.surrender, accept_surrender, score_off):
        return gain <= 1 and (gain >= 0 or t.playing(TEAM) or gain >= -sum(was.glory_off[r] for r in before.players))
    if step.move is raids.loot and is_a_port_raid(before):
        return gain == 0
    return is_earned(before, t, step, captain, was, gain) if acts(step, captain) else gain == 0


def is_a_port_raid(t: Caribbean) -> bool:
    return raids.Raid(t.world).raid_target is raids.Target.PORT


def is_earned(before: Caribbean, t: Caribbean, step: Step, captain: Captain, was: Captain, gain: int) -> bool:
    move = step.move
    if move in (rumors.investigate, reroll_rumor):
        return gain in (0, 1) and (rumors.Rumors(was).has_rumor or rumors.Rumors(was).rumor_in_doubt)
    if move is missions.complete_mission:
        letter = ISSUER[HeldMission(was).mission] is not Nation.NEUTRAL and t.playing(TEAM)
        spent = HeldMission(was).mission is not Mission.NONE and HeldMission(captain).mission is Mission.NONE
        return spent and gain == int(not letter)
    if move is make_off:
        return gain == 0 or (gain == 1 and captain.ship in _LARGE)
    return gain == points_for(before, t, step, captain, was)


def points_for(before: Caribbean, t: Caribbean, step: Step, captain: Captain, was: Captain) -> int:
    move, count = step.move, int(step.arguments.get("count", 0))
    if move in (glory.gain_glory, glory.lose_glory):
        return count if move is glory.gain_glory else -min(count, was.glory)
    if move is selling.sell:
        return for_a_sale(step, was)
    if move is contraband.deliver:
        return (contraband.Smuggler(was).deliveries % 2 + count) // 2
    if move in (ship_trade.buy_ship, buy_cheap_galleass):
        return int(captain.ship in _LARGE and not ship_trade.Shipowner(was).scored_large_ship)
    if move is invest:
        return int(ports_of(captain) > ports_of(was) and ports_of(captain) % 2 == 0)
    if move is raids.loot:
        ashore = raids.Raid(before.world).raid_target is raids.Target.LOCATION
        seized = Partner(was).quarrel_gold if ashore and t.playing(TURNS) else 0
        return int(captain.gold - was.gold + seized >= 12)
    if move is battle.kill:
        beaten = to_a_player.SurrenderGlory(was).has_scored_off
        return sum(dies(foe, had) and not (t.playing(SURRENDER) and beaten[had]) for foe, had in pairs(t, before))
    return int(move is npc_battle.beat_npc and not captain.in_battle)


def ports_of(captain: Captain) -> int:
    return sum(Investor(captain).cubes[zone] > 0 for zone in PORTS)
