"""The ports that change hands at set-up, so that each team starts with four."""

from engine.core.pieces import Facet, Flag
from engine.merchants.base.board.chart import COUNTRY, NATIONS, PORTS, PRINTED_NATION, Location, Nation, Zone
from engine.merchants.base.board.ports import change_flag
from engine.merchants.base.captain import captains
from engine.merchants.base.game import GAME
from engine.merchants.base.npcs import npc_moves
from engine.merchants.base.npcs.npc_moves import HardLife
from engine.merchants.base.pieces import Captain, Caribbean, NpcShip, Port
from engine.merchants.base.rounds import actions
from engine.merchants.base.rounds.actions import Clock
from engine.merchants.seas.locations.locations import PortLocation
from engine.merchants.variants.team import TEAM
from engine.merchants.variants.team.teams import is_played

FOUR_PORTS = TEAM.clause("four-ports")
NO_STARTING_PORT = TEAM.clause("no-starting-port")
SPANISH_GIFT = TEAM.clause("spanish-gift", 2)
ENGLISH_GIFT = TEAM.clause("english-gift", 1)
GIVER_CHOOSES = TEAM.clause("giver-chooses")
DEFAULT_DUTCH = TEAM.clause("default-dutch-ports")
DEFAULT_FRENCH = TEAM.clause("default-french-port")
BALANCE_FORTS = TEAM.clause("balance-forts", fixed="It is a reminder of something done on the board.")
GIVE_FORT_AWAY = TEAM.clause("give-fort-away")
HARD_LIFE_NAVY = TEAM.clause("hard-life-navy")

ABSENT_RECIPIENT = TEAM.dispute(
    "absent-recipient",
    (FOUR_PORTS, SPANISH_GIFT, ENGLISH_GIFT, DEFAULT_DUTCH, DEFAULT_FRENCH),
    "Do the Dutch and the French get their ports even if no team plays them?",
    {
        "always-give": "Yes: all three ports change hands in every team game.",
        "played-nations-only": "No: ports go only to a nation that is played.",
    },
    "A Spanish or English team comes down to four ports only by giving, and only an absent giver is provided for.",
)

GIVERS = (Nation.SPANISH, Nation.ENGLISH)
RECIPIENT = {Nation.SPANISH: Nation.DUTCH, Nation.ENGLISH: Nation.FRENCH}
GIFT = {Nation.SPANISH: SPANISH_GIFT, Nation.ENGLISH: ENGLISH_GIFT}
BY_DEFAULT = {Nation.SPANISH: DEFAULT_DUTCH, Nation.ENGLISH: DEFAULT_FRENCH}
DEFAULT_PORTS = {Nation.SPANISH: (Zone.CARTAGENA, Zone.TRINIDAD), Nation.ENGLISH: (Zone.BRIDGETOWN,)}
PRINTED_PORTS = {giver: tuple(zone for zone in PORTS if PRINTED_NATION[zone] is giver) for giver in GIVERS}


class PortGift(Facet, of=Port):
    given_away = Flag()


def owed(t: Caribbean, giver: Nation) -> int:
    if not t.in_force(GIFT[giver]):
        return 0
    if not is_played(t, RECIPIENT[giver]) and t.reading(ABSENT_RECIPIENT) == "played-nations-only":
        return 0
    return t.figure(GIFT[giver]) - sum(t.ports[zone].nation is not giver for zone in PRINTED_PORTS[giver])


def is_a_start(t: Caribbean, zone: Zone) -> bool:
    return any(captain.alive and captain.home is zone for captain in t.players)


def can_be_given(t: Caribbean, giver: Nation, zone: Zone) -> bool:
    return t.ports[zone].nation is giver and not (t.in_force(NO_STARTING_PORT) and is_a_start(t, zone))


def goes_by_default(t: Caribbean, giver: Nation, zone: Zone) -> bool:
    return not is_played(t, giver) and owed(t, giver) > 0 and can_be_given(t, giver, zone)


def forts_of(t: Caribbean, nation: Nation) -> int:
    return sum(t.ports[zone].nation is nation and has_fort(t.ports[zone]) for zone in PORTS)


def has_fort(port: Port) -> bool:
    return PortLocation(port).location is Location.NAVAL_FORT


@GAME.move("{country} gives away {port}", under=GIVER_CHOOSES)
def give_away(t: Caribbean, nation: Nation, zone: Zone) -> None:
    """At set-up, once every captain has started. Spain's go to the Dutch, and England's to the French."""
    if Clock(t.world).running:
        t.refuse(GIVER_CHOOSES, "Ports are given away before the first round.")
    if nation not in GIVERS:
        t.withhold(GIVER_CHOOSES, "Only Spain and England give ports away.")
    if t.ports[zone].nation is not nation:
        t.refuse(GIVER_CHOOSES, f"{zone} is {t.ports[zone].nation}.")
    for giver in GIVERS:
        if nation is giver:
            give_chosen(t, giver, t.ports[zone])


def give_chosen(t: Caribbean, giver: Nation, port: Port) -> None:
    if owed(t, giver) <= 0:
        t.withhold(GIFT[giver], f"The {RECIPIENT[giver]} are owed no more ports.")
    if is_a_start(t, port.zone):
        t.refuse(NO_STARTING_PORT, f"A captain starts in {port}.")
    defaults = sum(can_be_given(t, giver, zone) for zone in DEFAULT_PORTS[giver])
    if not is_played(t, giver) and port.zone not in DEFAULT_PORTS[giver] and defaults >= owed(t, giver):
        t.refuse(BY_DEFAULT[giver], f"No team plays {COUNTRY[giver]}, so there is no choice to make.")
    weigh_forts(t)
    if has_fort(port) and forts_of(t, RECIPIENT[giver]) > 0 and not t.under(GIVE_FORT_AWAY):
        t.withhold(GIVE_FORT_AWAY, f"The {RECIPIENT[giver]} already have a fort.")
    hand_over(t, giver, port)


def weigh_forts(t: Caribbean) -> None:
    untouched = not any(PortGift(t.ports[zone]).given_away for zone in PORTS)
    if untouched and any(forts_of(t, nation) > 1 and is_played(t, nation) for nation in NATIONS):
        t.cite(BALANCE_FORTS)
        t.remind("One team had more than one naval fort. Spread the forts before any port is given, if you can.")


def hand_over(t: Caribbean, giver: Nation, port: Port) -> None:
    t.cite(GIFT[giver])
    PortGift(port).given_away = True
    change_flag(t, port, RECIPIENT[giver], None)


@actions.ROUND_BEGINS.listen
def settle_gifts(t: Caribbean) -> None:
    if not t.playing(TEAM) or Clock(t.world).round != 1:
        return
    weigh_forts(t)
    for giver in GIVERS:
        for zone in DEFAULT_PORTS[giver]:
            if goes_by_default(t, giver, zone) and t.under(BY_DEFAULT[giver]):
                hand_over(t, giver, t.ports[zone])
        if owed(t, giver) > 0 and any(can_be_given(t, giver, zone) for zone in PRINTED_PORTS[giver]):
            t.refuse(FOUR_PORTS, f'{COUNTRY[giver]} still owes a port. Say "{COUNTRY[giver]} gives away <port>".')


@captains.STARTED.listen
def start_in_a_kept_port(t: Caribbean, captain: Captain) -> None:
    if t.playing(TEAM) and not Clock(t.world).running and PortGift(captain.waters).given_away:
        t.refuse(NO_STARTING_PORT, f"{captain.zone} has been given away, so no captain starts there.")


@npc_moves.SETTING_UP.listen
def open_with_the_fortless(t: Caribbean, ship: NpcShip) -> None:
    if not (t.playing(TEAM) and ship.naval and HardLife(t.world).hard_life):
        return
    # A default port changes hands only as the first round begins, and its fort goes with it.
    if any(has_fort(t.ports[zone]) and starting_nation(t, zone) is ship.nation for zone in PORTS):
        t.refuse(HARD_LIFE_NAVY, f"The {ship.nation} start with a naval fort.")


def starting_nation(t: Caribbean, zone: Zone) -> Nation:
    for giver in GIVERS:
        if zone in DEFAULT_PORTS[giver] and goes_by_default(t, giver, zone) and t.in_force(BY_DEFAULT[giver]):
            return RECIPIENT[giver]
    return t.ports[zone].nation
