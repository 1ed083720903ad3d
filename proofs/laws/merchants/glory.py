"""The glory track, and the points that come only once."""

from engine.merchants.base.board.chart import NATIONS
from engine.merchants.base.captain import glory
from engine.merchants.base.captain.bounties import earn_bounty, gain_bounty
from engine.merchants.base.captain.captains import start
from engine.merchants.base.captain.readiness import DEATH
from engine.merchants.base.combat.battle import perish
from engine.merchants.base.pieces import Captain, Caribbean, Source
from engine.merchants.base.port import ship_trade, stash
from engine.merchants.base.rounds import ending
from engine.merchants.variants.investment.investing import invest
from engine.merchants.variants.overhaul import getaway
from engine.merchants.variants.piracy import four_nations
from engine.merchants.variants.piracy.status import PirateRecord
from engine.merchants.variants.ships.trade import buy_cheap_galleass
from engine.merchants.variants.surrender import SURRENDER
from engine.merchants.variants.team import TEAM
from proofs.laws.law import Step
from proofs.laws.merchants.book import BOOK
from proofs.laws.merchants.openings import GAME
from proofs.laws.merchants.reading import gained, is_the_houses, pairs

THREE_NATIONS = f"""
    {GAME} with Piracy 2.0
    Anne starts in Havana as a Dutch captain in a sloop
    Anne earns 1 Dutch bounty
    Anne earns 1 English bounty
    Anne earns 1 French bounty
"""


def every_point_has_a_source(t: Caribbean) -> bool:
    """The glory track is the sum of the points booked under each source."""
    return all(
        c.glory == sum(c.glory_from[source] for source in Source) + sum(c.glory_off[r] for r in t.players)
        for c in t.players
    )


def no_point_is_owed(t: Caribbean) -> bool:
    """Nobody holds fewer than no points from a rival's surrender."""
    return all(c.glory_off[r] >= 0 for c in t.players for r in t.players)


@BOOK.law(no_point_is_owed, tries=(glory.lose_glory,))
def glory_never_negative(t: Caribbean) -> bool:
    """Nobody has less than no glory."""
    return all(c.glory >= 0 for c in t.players)


@BOOK.law(glory_never_negative, on_steps=True, about=(DEATH,), tries=(glory.gain_glory, perish))
def glory_is_kept(before: Caribbean, t: Caribbean, step: Step) -> bool:
    """Without Surrender and Team Game, only a card lowers a player's glory. Not even a death does."""
    if step.move is glory.lose_glory or t.playing(SURRENDER) or t.playing(TEAM):
        return True
    return all(captain.glory >= was.glory for captain, was in pairs(t, before))


@BOOK.law(about=(glory.HAND_LIMIT,), tries=(glory.gain_glory,))
def hand_limit(t: Caribbean) -> bool:
    """A captain holds 0 to 4 glory cards."""
    return all(0 <= glory.Hand(c).glory_cards <= 4 for c in t.players)


@BOOK.law(about=(stash.STASH, stash.DEATH_GOLD), tries=(stash.stash, perish, start))
def stash_never_negative(t: Caribbean) -> bool:
    """No stash is ever overdrawn."""
    return all(c.stash >= 0 for c in t.players)


@BOOK.law(
    stash_never_negative,
    on_steps=True,
    about=(ending.TARGET, ending.STASH_GLORY),
    tries=(glory.gain_glory, ending.announce_victory),
    opening=f"""
        {GAME}
        Anne starts in Havana as a Dutch captain in a sloop
        Anne gains 60 gold
        Anne stashes 70 gold
    """,
)
def stash_glory(before: Caribbean, t: Caribbean, step: Step) -> bool:
    """Unless the cards run out, a winner outside Team Game has 10 glory, of which the stash gives at most 5."""
    if t.playing(TEAM) or ending.Ending(t.world).out_of_cards:
        return True
    return all(
        captain.glory + min(captain.stash // 10, 5) >= 10
        for captain, was in pairs(t, before)
        if ending.Contender(captain).has_won and not ending.Contender(was).has_won
    )


def four_nations_point_is_remembered(t: Caribbean) -> bool:
    """A captain has a four-nations point only if he is marked as having scored it."""
    return all(c.glory_from[Source.FOUR_NATIONS] == 0 or PirateRecord(c).scored_four_nations for c in t.players)


@BOOK.law(
    four_nations_point_is_remembered,
    every_point_has_a_source,
    about=(four_nations.FOUR_NATIONS, four_nations.FOUR_NATIONS_ONCE),
    tries=(earn_bounty,),
    opening=THREE_NATIONS,
)
def four_nations_once(t: Caribbean) -> bool:
    """The four-nations glory point comes at most once a captain."""
    return all(0 <= c.glory_from[Source.FOUR_NATIONS] <= 1 for c in t.players)


@BOOK.law(
    four_nations_once,
    on_steps=True,
    about=(four_nations.FOUR_NATIONS_EARNED, four_nations.FOUR_NATIONS_SURVIVE, four_nations.FOUR_NATIONS_TOGETHER),
    tries=(gain_bounty, earn_bounty),
    opening=THREE_NATIONS,
)
def four_nations_earned(before: Caribbean, t: Caribbean, step: Step) -> bool:
    """The four-nations point needs a pirate who survives with an earned bounty of each. No investment gives it."""
    return all(
        step.move is not invest
        and captain.alive >= was.alive
        and captain.pirate
        and all(captain.earned[n] >= 1 for n in NATIONS)
        for captain, was in pairs(t, before)
        if gained(captain, was, Source.FOUR_NATIONS) > 0
    )


def a_stolen_ship_counts_as_large(t: Caribbean) -> bool:
    """A captain who has scored for a stolen ship is marked as having scored for a large one."""
    return all(
        ship_trade.Shipowner(c).scored_large_ship for c in t.players if getaway.StolenShipGlory(c).scored_stolen_ship
    )


@BOOK.law(
    a_stolen_ship_counts_as_large,
    every_point_has_a_source,
    on_steps=True,
    about=(ship_trade.GLORY, ship_trade.GLORY_ONCE, getaway.GLORY_ONCE, getaway.BOUGHT_BEFORE, getaway.STOLE_BEFORE),
    tries=(ship_trade.buy_ship,),
    opening=f"{GAME}\nAnne starts in Havana as a Dutch captain in a sloop\nAnne gains 60 gold",
)
def large_ship_once(before: Caribbean, t: Caribbean, step: Step) -> bool:
    """Over any run of purchases and thefts, a captain scores at most one point for large ships."""
    return all(is_marked_once(t, step, captain, was) for captain, was in pairs(t, before) if captain.alive)


def is_marked_once(t: Caribbean, step: Step, captain: Captain, was: Captain) -> bool:
    """A new ship brings a point only as the mark is set, and only a death clears the mark."""
    marked = int(ship_trade.Shipowner(captain).scored_large_ship) - int(ship_trade.Shipowner(was).scored_large_ship)
    bought = step.move in (ship_trade.buy_ship, buy_cheap_galleass) and not is_the_houses(t, step)
    return gained(captain, was, Source.LARGE_SHIP) == marked >= 0 and (
        not bought or captain.glory - was.glory == marked
    )
