"""Starting a raid on a port, and who takes which side in it."""

from engine.core.hooks import Event
from engine.core.pieces import Choice, Facet, Flag, Named
from engine.core.sentences import form
from engine.merchants.base.board.chart import Location, Nation, Zone
from engine.merchants.base.captain import readiness
from engine.merchants.base.captain.bounties import Cause, give_bounty
from engine.merchants.base.captain.readiness import require_free
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import Captain, Caribbean, Fortune, Port, World
from engine.merchants.base.raids import raids
from engine.merchants.base.raids.raids import JOINS_THE_RAID, Raid, Raider, RaidStage, Target, open_raid, under_way
from engine.merchants.base.rounds import actions
from engine.merchants.base.rounds.actions import Action, spend_action
from engine.merchants.base.voyage.sailing import NO_PORT, PORT_ACTION_OVER, put_into_port, put_out
from engine.merchants.base.voyage.ships import Track, left
from engine.merchants.seas.locations import location_raids
from engine.merchants.seas.locations.location_raids import open_fire
from engine.merchants.variants.port_raid import PORT_RAID

AS_LOCATION = PORT_RAID.clause("as-location-raid", firm=True)
NOT_HOME = PORT_RAID.clause("not-home-port")
SIX_CARDS = PORT_RAID.clause("six-cards", 6, fixed=True)
PROSPEROUS_CARDS = PORT_RAID.clause("prosperous-cards", 7)
POOR_CARDS = PORT_RAID.clause("poor-cards", 5)
CHOOSE_TO_DEFEND = PORT_RAID.clause("choose-to-defend", firm=True)
BOMBARDMENT = PORT_RAID.clause("bombardment", firm=True)
RESOLVE_HITS = PORT_RAID.clause("resolve-hits", firm=True)
DEFENDERS_DOUBLE = PORT_RAID.clause("defenders-double-hits")
STAY_AT_SEA = PORT_RAID.clause("stay-at-sea")

BOUNTY_COUNT = PORT_RAID.dispute(
    "bounty-count",
    (AS_LOCATION,),
    "Which two bounties come before the third, for liberating the port?",
    {
        "attempt-and-success": "One for starting the raid, and one for succeeding.",
        "both-up-front": "Two for starting the raid, win or lose.",
        "raid-and-bystander": "One for the raid, and one for attacking a captain who did not defend.",
    },
    "The text calls it the third without condition, so the second cannot rest on an optional attack.",
)

BESIEGED = Event[Caribbean]("a raid on a port begins")
DEFENDING = Event[Caribbean, Captain]("{captain} defends a port")
OPPOSING = Event[Caribbean, Captain, Captain]("{captain} is about to take up arms against {rival}")


class Side(Named):
    NEITHER = "neither side"
    RAIDERS = "the raiders"
    DEFENDERS = "the defenders"


class Siege(Facet, of=World):
    """The latest raid on a port."""

    siege_zone = Choice(Zone, Zone.CARIBBEAN_SEA)
    was_poor = Flag()
    landed = Flag()


class Combatant(Facet, of=Captain):
    """A captain keeps a side after the raid, until he does something else or play moves on."""

    side = Choice(Side, Side.NEITHER)


def besieging(t: Caribbean) -> bool:
    return Raid(t.world).raid_target is Target.PORT and under_way(t)


def headcount(t: Caribbean, side: Side) -> int:
    return sum(Combatant(captain).side is side for captain in t.players)


def is_in_the_port(t: Caribbean, captain: Captain) -> bool:
    return captain.alive and captain.zone is Siege(t.world).siege_zone and captain.in_port


@GAME.move("{captain} raids the port", under=AS_LOCATION)
def raid_port(t: Caribbean, captain: Captain) -> None:
    """An action at sea. Say next who defends, then what the cards show."""
    require_free(t, captain)
    if captain.in_port:
        t.refuse(AS_LOCATION, f"{captain} is in port, and must leave it first.", remedy=lambda up: put_out(up, captain))
    if captain.zone is Zone.CARIBBEAN_SEA:
        t.refuse(NO_PORT, "The Caribbean Sea has no port.")
    spend_action(t, captain, 1, Action.RAID)
    PORT_ACTION_OVER.announce(t, captain)
    if not JOINS_THE_RAID.claimed(t, captain, Target.PORT):
        besiege(t, captain.waters)
    open_fire(t, captain)


def besiege(t: Caribbean, port: Port) -> None:
    open_raid(t, Target.PORT, Location.NONE, port.nation, strength(t, port))
    siege = Siege(t.world)
    siege.siege_zone = port.zone
    siege.was_poor = port.fortune is Fortune.POOR
    siege.landed = False
    for other in t.players:
        Combatant(other).side = Side.NEITHER
    BESIEGED.announce(t)
    if t.in_force(CHOOSE_TO_DEFEND):
        t.remind(f"Each captain in {port} may defend it. Say who does before the bombardment.")
    t.cite(BOMBARDMENT)


def strength(t: Caribbean, port: Port) -> int:
    if port.fortune is Fortune.PROSPEROUS and t.under(PROSPEROUS_CARDS):
        return t.number(PROSPEROUS_CARDS)
    if port.fortune is Fortune.POOR and t.under(POOR_CARDS):
        return t.number(POOR_CARDS)
    return t.number(SIX_CARDS)


@raids.RAID_BEGUN.listen
def enlist(t: Caribbean, captain: Captain) -> None:
    raid = Raid(t.world)
    Combatant(captain).side = Side.RAIDERS if raid.raid_target is Target.PORT else Side.NEITHER
    if raid.raid_target is not Target.PORT:
        return
    if t.in_force(NOT_HOME) and captain.home is captain.zone:
        t.refuse(NOT_HOME, f"{captain.zone} is the home port of {captain}.")
    for other in t.players:
        if Combatant(other).side is Side.DEFENDERS:
            OPPOSING.announce(t, captain, other)
    if raid.raid_nation is not Nation.NEUTRAL and t.reading(BOUNTY_COUNT) == "both-up-front":
        give_bounty(t, captain, raid.raid_nation, Cause.DEED, t.number(location_raids.BOUNTY, "success"))


@location_raids.NO_BOUNTY_FOR_SUCCESS.claim
def count_bounties(t: Caribbean, captain: Captain) -> bool:
    return Raid(t.world).raid_target is Target.PORT and t.reading(BOUNTY_COUNT) != "attempt-and-success"


@GAME.move("{captain} defends the port", under=CHOOSE_TO_DEFEND)
def defend(t: Caribbean, captain: Captain) -> None:
    """Said before the bombardment. A captain who says nothing stands aside."""
    if not besieging(t):
        t.refuse(CHOOSE_TO_DEFEND, "Nobody is raiding a port.")
    require_free(t, captain)
    if not is_in_the_port(t, captain):
        t.refuse(
            CHOOSE_TO_DEFEND,
            f"{captain} is not in port at {Siege(t.world).siege_zone}.",
            remedy=lambda up: put_into_port(up, captain, Siege(t.world).siege_zone),
        )
    if Raid(t.world).raid_stage is not RaidStage.DRAWN:
        t.refuse(CHOOSE_TO_DEFEND, "The bombardment is over, and it is too late to take a side.")
    for other in t.players:
        if Raider(other).raiding:
            OPPOSING.announce(t, captain, other)
    Combatant(captain).side = Side.DEFENDERS
    DEFENDING.announce(t, captain)


@raids.UNHARMED.claim
def weigh_hits(t: Caribbean) -> bool:
    return Raid(t.world).raid_target is Target.PORT and not t.under(RESOLVE_HITS)


@raids.EXTRA_ESCAPES.adjust
def defending_crew(t: Caribbean, captain: Captain) -> int:
    if Raid(t.world).raid_target is not Target.PORT:
        return 0
    if headcount(t, Side.DEFENDERS) == 0 or not t.under(DEFENDERS_DOUBLE):
        return 0
    return sum(left(t, each, Track.CREW) if Combatant(each).side is Side.DEFENDERS else 0 for each in t.players)


@raids.SUCCEEDED.listen
@raids.RETREATING.listen
def explain_position(t: Caribbean, captain: Captain) -> None:
    if Raid(t.world).raid_target is Target.PORT:
        t.cite(STAY_AT_SEA)


@raids.SUCCEEDED.listen
def sail_in(t: Caribbean, captain: Captain) -> None:
    if t.is_off(STAY_AT_SEA) and Raid(t.world).raid_target is Target.PORT:
        captain.in_port = True


@readiness.ACTING.listen
def stand_down(t: Caribbean, captain: Captain) -> None:
    if Combatant(captain).side is Side.DEFENDERS and besieging(t):
        t.refuse(CHOOSE_TO_DEFEND, f"{captain} is defending the port. Say how the raid ends first.")
    if not Raider(captain).raiding:
        Combatant(captain).side = Side.NEITHER


@actions.TURN_ENDS.listen
@PORT_ACTION_OVER.listen
def disband(t: Caribbean, captain: Captain) -> None:
    if not besieging(t):
        Combatant(captain).side = Side.NEITHER


GAME.plain_fact(
    form("{captain} is among the raiders", side=Side.RAIDERS),
    form("{captain} is among the defenders", side=Side.DEFENDERS),
    form("{captain} is neither raider nor defender", side=Side.NEITHER),
    about=Combatant.side,
    aside=True,
    help="The side that a captain has taken in a raid on a port.",
)
