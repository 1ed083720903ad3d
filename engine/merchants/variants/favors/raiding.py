"""The favors that a raid earns, and those spent on a raid or in a pirate haven."""

from engine.merchants.base.board.chart import Location, Nation
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import Captain, Caribbean
from engine.merchants.base.port.rumors import Rumors
from engine.merchants.base.raids import raids
from engine.merchants.base.raids.raids import Raid, Target
from engine.merchants.seas.locations.locations import FLAGLESS, Visit, require_welcome
from engine.merchants.variants.favors import FAVORS, holding
from engine.merchants.variants.favors.holding import BY_NATION, NationFavors, gain_favors, lose_favors, spend_favors

WAR_MERCHANT = FAVORS.clause("war-merchant-raid", 1)
WAR_RAID = FAVORS.clause("war-raid", 1)
WAR_EXEMPT = FAVORS.clause("war-raid-exempt")
HAVEN_RAID = FAVORS.clause("haven-raid", 1)
HAVEN_RUMOR = FAVORS.clause("haven-rumor")


@raids.SUCCEEDED.listen
def reward_raid(t: Caribbean, captain: Captain) -> None:
    if not t.playing(FAVORS):
        return
    raid = Raid(t.world)
    local = captain.waters.nation
    if raid.raid_location is Location.PIRATE_HAVEN and local is not Nation.NEUTRAL and t.under(HAVEN_RAID):
        gain_favors(t, captain, t.number(HAVEN_RAID), local)
    flagless = raid.raid_location in FLAGLESS
    enemy = t.war.enemy_of(local if flagless else raid.raid_nation)
    if enemy is Nation.NEUTRAL or (flagless and t.under(WAR_EXEMPT)):
        return
    if raid.raid_target is Target.MERCHANT:
        if t.under(WAR_MERCHANT):
            gain_favors(t, captain, t.number(WAR_MERCHANT), enemy)
    elif t.under(WAR_RAID):
        gain_favors(t, captain, t.number(WAR_RAID), enemy)


@GAME.move("{captain} redraws the raid with a/an {nation} favor", under=holding.SPEND_LOCAL)
def redraw_raid(t: Caribbean, captain: Captain, nation: Nation) -> None:
    """New cargo cards for a raid, before their icons are counted."""
    raids.redraw(t, captain)
    spend_favors(t, captain, 1, nation)


@GAME.move("{captain} redraws the haven's rumor with a/an {nation} favor", under=HAVEN_RUMOR)
def redraw_haven_rumor(t: Caribbean, captain: Captain, nation: Nation) -> None:
    """During the visit. A haven is neutral, so any nation's favor will do."""
    if Visit(captain).visiting is not Location.PIRATE_HAVEN or not Rumors(captain).has_rumor:
        t.withhold(HAVEN_RUMOR, f"{captain} has not just drawn a rumor in a pirate haven.")
    require_welcome(t, captain, Visit(captain).visiting)
    if NationFavors(captain).favors[nation] < 1:
        t.withhold(BY_NATION, f"{captain} has no {nation} favor.")
    lose_favors(t, captain, 1, nation)
    t.remind(f"{captain} discards the haven's rumor, and draws another.")
