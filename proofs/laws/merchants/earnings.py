"""The glory that trade, raids and investments bring."""

from engine.merchants.base.board.chart import PORTS
from engine.merchants.base.captain.gold import gain_gold
from engine.merchants.base.pieces import Captain, Caribbean, Source
from engine.merchants.base.port import selling
from engine.merchants.base.raids import raids
from engine.merchants.base.voyage.hold import gain_cargo
from engine.merchants.seas import contraband
from engine.merchants.seas.locations.location_raids import assault
from engine.merchants.variants.investment import investing
from engine.merchants.variants.investment.investing import Investor, invest
from engine.merchants.variants.port_raid import haul
from proofs.laws.law import Step
from proofs.laws.merchants.book import BOOK
from proofs.laws.merchants.glory import every_point_has_a_source
from proofs.laws.merchants.openings import GAME
from proofs.laws.merchants.reading import gained, pairs


@BOOK.law(every_point_has_a_source, on_steps=True, about=(selling.GLORY,), tries=(gain_cargo, selling.sell))
def trade_glory(before: Caribbean, t: Caribbean, step: Step) -> bool:
    """Trade scores one point, for the sale that brings a port action's goods in demand up to 3."""
    return all(
        gained(captain, was, Source.TRADE)
        == int(selling.Seller(was).sold_in_demand < 3 <= selling.Seller(captain).sold_in_demand)
        for captain, was in pairs(t, before)
    )


@BOOK.law(
    every_point_has_a_source, on_steps=True, about=(contraband.SMUGGLING_GLORY,), tries=(gain_cargo, contraband.deliver)
)
def contraband_glory(before: Caribbean, t: Caribbean, step: Step) -> bool:
    """Contraband scores one point for every second card that a captain delivers, and no more."""
    return all(
        gained(captain, was, Source.CONTRABAND)
        == (pairs_delivered(captain, was) if step.move is contraband.deliver else 0)
        and (step.move is contraband.deliver or not captain.alive or pairs_delivered(captain, was) == 0)
        for captain, was in pairs(t, before)
    )


def pairs_delivered(captain: Captain, was: Captain) -> int:
    now, then = contraband.Smuggler(captain).deliveries, contraband.Smuggler(was).deliveries
    return 0 if now == then else now // 2 - then // 2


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
