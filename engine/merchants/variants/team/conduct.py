"""What teams change in play: truce, war and a second investment."""

from engine.merchants.base.board import war
from engine.merchants.base.board.chart import COUNTRY, Nation
from engine.merchants.base.captain import cards
from engine.merchants.base.combat import battle
from engine.merchants.base.pieces import Captain, Caribbean, Port
from engine.merchants.base.raids import raids
from engine.merchants.base.raids.raids import Raid, Target
from engine.merchants.variants.investment import investing
from engine.merchants.variants.investment.investing import Investor
from engine.merchants.variants.port_raid import plunder, siege
from engine.merchants.variants.port_raid.siege import Combatant, Side
from engine.merchants.variants.team import TEAM
from engine.merchants.variants.team.teams import is_played, teammates
from engine.merchants.variants.turns import quarrels

NO_ATTACKS = TEAM.clause("no-attacks")
NO_HOSTILITY = TEAM.clause("no-hostility")
WAR = TEAM.clause("war")
SECOND_INVESTMENT = TEAM.clause("second-investment")
TEAMMATE_CUBE = TEAM.clause("teammate-cube")
NEUTRAL_INVESTOR = TEAM.clause("neutral-investor")


@battle.ATTACKING.listen
def keep_the_truce(t: Caribbean, captain: Captain, rival: Captain) -> None:
    if teammates(t, captain, rival):
        t.refuse(NO_ATTACKS, f"{captain} and {rival} are teammates.")


@cards.PLAYED_AGAINST.listen
@siege.OPPOSING.listen
@quarrels.FALLING_OUT.listen
def refuse_hostility(t: Caribbean, captain: Captain, victim: Captain) -> None:
    """For any act that one player aims at another. It does nothing outside a team game."""
    if teammates(t, captain, victim):
        t.refuse(NO_HOSTILITY, f"{captain} and {victim} are teammates.")


@plunder.PAID_ONLY_ON_ASKING.claim
def spare_a_teammates_gold(t: Caribbean, captain: Captain, raider: Captain) -> bool:
    return teammates(t, captain, raider)


@raids.RAID_BEGUN.listen
def spare_a_defending_teammate(t: Caribbean, captain: Captain) -> None:
    """A raider may join in after the defenders have declared."""
    if t.playing(TEAM) and Raid(t.world).raid_target is Target.PORT:
        for other in t.players:
            if Combatant(other).side is Side.DEFENDERS:
                refuse_hostility(t, captain, other)


@war.DECLARING.listen
def fight_among_the_teams(t: Caribbean, nation: Nation, enemy: Nation) -> None:
    for side in (nation, enemy):
        if t.playing(TEAM) and not is_played(t, side):
            t.refuse(WAR, f"No team plays {COUNTRY[side]}. Draw again for that side.")


@investing.CLAIMED_WITHOUT_A_ROLL.claim
def follow_up(t: Caribbean, captain: Captain, port: Port) -> bool:
    if not t.playing(TEAM):
        return False
    own = Investor(captain).cubes[port.zone] > 1
    shared = any(Investor(other).cubes[port.zone] > 0 and teammates(t, captain, other) for other in t.players)
    if not (own or shared) or port.nation is captain.nation:
        return False
    if captain.nation is Nation.NEUTRAL and t.under(NEUTRAL_INVESTOR):
        return False
    return (own or t.under(TEAMMATE_CUBE)) and t.under(SECOND_INVESTMENT)
