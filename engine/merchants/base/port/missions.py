"""Missions: posted at ports, claimed and completed. The referee says what the card requires."""

from engine.core.hooks import Event, Exemption, Gap
from engine.core.parameters import OneOf
from engine.core.pieces import Facet, Flag, Named, Number
from engine.core.sentences import form
from engine.merchants.base.board.chart import COUNTRY, NATIONS, PORTS, Nation, Zone
from engine.merchants.base.board.ports import port_activity
from engine.merchants.base.captain.glory import award_glory
from engine.merchants.base.captain.privateers import ISSUER, PRIVATEER, HeldMission, Mission
from engine.merchants.base.captain.readiness import require_alive, require_free
from engine.merchants.base.captain.skills import Skill, passes
from engine.merchants.base.game import BASE, GAME
from engine.merchants.base.pieces import Captain, Caribbean, Port, Source
from engine.merchants.base.rounds.actions import require_turn
from engine.merchants.base.voyage import sailing

ON_THE_BOARD = BASE.clause("setup-missions", 2)
CLAIM = BASE.clause("port-mission")
CLAIM_ONCE = BASE.clause("port-mission-once")
LIMIT = BASE.clause("mission-limit")
GLORY = BASE.clause("glory-mission", 1)
LETTER = BASE.clause("letter-of-marque")
GASPAR = BASE.clause("captain-gaspar")
UNSEEN_MISSION = Gap[Captain]()


class Requirement(Named):
    NOTHING = "nothing"
    BOUNTY = "a bounty"
    NO_BOUNTY = "no bounty"
    NO_DUTCH = "no Dutch bounty"
    NO_ENGLISH = "no English bounty"
    NO_FRENCH = "no French bounty"
    NO_SPANISH = "no Spanish bounty"


FORBIDDEN = dict.fromkeys(Requirement, Nation.NEUTRAL) | {Requirement[f"NO_{n.name}"]: n for n in NATIONS}

GAME.add_parameters(OneOf.of("requirement", (each for each in Requirement if each is not Requirement.NOTHING)))

CLAIMING = Event[Caribbean, Captain, Mission]("{captain} is about to claim {mission}")
CLAIMED = Event[Caribbean, Captain]("{captain} claims a mission")
COMPLETING = Event[Caribbean, Captain, Mission]("{captain} is about to complete {mission}")
COMPLETED = Event[Caribbean, Captain]("{captain} completes a mission")
NO_GLORY_FOR_COMPLETING = Exemption[Caribbean, Mission]("{mission} gives no glory")
BOUNTY_REQUIRED = Event[Caribbean, Captain]("a mission asks {captain} for a bounty")
HAS_OWN_MISSION_BAR = Exemption[Caribbean, Captain, Nation]("another rule bars {captain} from a mission of {nation}")
CLEAN_ENOUGH_FOR_A_MISSION = Exemption[Caribbean, Captain]("{captain} counts as having no bounty for a mission")
CLEAN_ENOUGH_FOR_GASPAR = Exemption[Caribbean, Captain]("{captain} counts as having no bounty for Gaspar")
INVOLVED_OUT_OF_TURN = Exemption[Caribbean, Captain]("{captain} is drawn into another player's turn")


class PostedMissions(Facet, of=Port):
    missions = Number()


class MissionAttempt(Facet, of=Captain):
    refused_a_mission = Flag()


def posted(t: Caribbean) -> int:
    return sum(PostedMissions(t.ports[zone]).missions for zone in PORTS)


@GAME.move("a mission is posted at {port}", under=ON_THE_BOARD)
def post_mission(t: Caribbean, zone: Zone) -> None:
    """At set-up, or in place of a claimed one. While none is posted, a mission may be claimed at any port."""
    if posted(t) >= t.figure(ON_THE_BOARD):
        t.refuse(ON_THE_BOARD, f"The board already has {posted(t)}.")
    PostedMissions(t.ports[zone]).missions += 1


@GAME.move(
    "{captain} claims {mission}",
    "{captain} claims {mission}, which requires {requirement}",
    form("{captain} claims {mission}, which requires an Influence roll", roll=True),
    form("{captain} claims {mission}, which requires {requirement} and an Influence roll", roll=True),
    under=CLAIM,
)
def claim_mission(
    t: Caribbean, captain: Captain, mission: Mission, requirement: Requirement = Requirement.NOTHING, roll: bool = False
) -> None:
    """A port activity. A failed roll leaves the card where it is."""
    board = PostedMissions(port_activity(t, captain))
    if not captain.in_port:
        t.refuse(CLAIM, "Missions are claimed only in a port.")
    if board.missions == 0 and posted(t) > 0:
        t.refuse(CLAIM, f'No mission lies here. If one does, say "a mission is posted at {captain.zone}".')
    if MissionAttempt(captain).refused_a_mission:
        t.refuse(CLAIM_ONCE, f"{captain} has already failed a roll for a mission in this port action.")
    if HeldMission(captain).mission is not Mission.NONE:
        t.refuse(LIMIT, f"{captain} holds {HeldMission(captain).mission}, and must abandon it first.")
    CLAIMING.announce(t, captain, mission)
    meet_requirement(t, captain, requirement)
    if ISSUER[mission] is not Nation.NEUTRAL:
        qualify_as_privateer(t, captain, ISSUER[mission])
    if roll and not passes(t, captain, Skill.INFLUENCE):
        MissionAttempt(captain).refused_a_mission = True
        return
    HeldMission(captain).mission = mission
    board.missions = max(0, board.missions - 1)
    t.remind("Draw a new mission, and post it where its card says.")
    CLAIMED.announce(t, captain)


def has_a_bounty(captain: Captain) -> bool:
    # A pirate's may be from no nation.
    return captain.pirate or captain.wanted


def meet_requirement(t: Caribbean, captain: Captain, requirement: Requirement) -> None:
    nation = FORBIDDEN[requirement]
    if requirement is Requirement.BOUNTY:
        if not has_a_bounty(captain):
            t.refuse(CLAIM, f"{captain} has no bounty.")
        BOUNTY_REQUIRED.announce(t, captain)
    elif requirement is Requirement.NO_BOUNTY:
        if has_a_bounty(captain) and not CLEAN_ENOUGH_FOR_A_MISSION.claimed(t, captain):
            t.refuse(CLAIM, f"{captain} has a bounty.")
    elif captain.wanted_by(nation) and not HAS_OWN_MISSION_BAR.claimed(t, captain, nation):
        t.refuse(CLAIM, f"{captain} has a bounty from {COUNTRY[nation]}.")


def qualify_as_privateer(t: Caribbean, captain: Captain, nation: Nation) -> None:
    t.cite(PRIVATEER)
    if not has_a_bounty(captain):
        t.refuse(LETTER, f"{captain} has no bounty.")
    BOUNTY_REQUIRED.announce(t, captain)
    if captain.wanted_by(nation):
        t.refuse(LETTER, f"{captain} has a bounty from {COUNTRY[nation]}.")
    t.cite(LETTER)


@GAME.move("{captain} completes the mission", under=GLORY)
def complete_mission(t: Caribbean, captain: Captain) -> None:
    """The card's terms have been met, where the captain is now. In another's turn, only after a battle in it."""
    require_free(t, captain)
    if not INVOLVED_OUT_OF_TURN.claimed(t, captain):
        require_turn(t, captain)
    if HeldMission(captain).mission is Mission.NONE:
        t.refuse(GLORY, f"{captain} holds no mission.", remedy=UNSEEN_MISSION(captain))
    COMPLETING.announce(t, captain, HeldMission(captain).mission)
    if not NO_GLORY_FOR_COMPLETING.claimed(t, HeldMission(captain).mission):
        award_glory(t, captain, Source.MISSION, t.number(GLORY))
    HeldMission(captain).mission = Mission.NONE
    t.remind(f"Say what else the card gives {captain}.")
    COMPLETED.announce(t, captain)


@GAME.move("{captain} abandons the mission", under=LIMIT)
def abandon_mission(t: Caribbean, captain: Captain) -> None:
    """By choice, or because it has failed."""
    if HeldMission(captain).mission is Mission.NONE:
        t.withhold(LIMIT, f"{captain} holds no mission.")
    HeldMission(captain).mission = Mission.NONE


@GAME.move("{captain} uses the ability of Gaspar de Rivera", under=GASPAR)
def use_gaspar(t: Caribbean, captain: Captain) -> None:
    """For the player who has that captain card. It rules only on whether the ability may be used."""
    require_alive(t, captain)
    if has_a_bounty(captain) and not CLEAN_ENOUGH_FOR_GASPAR.claimed(t, captain):
        t.refuse(GASPAR, f"{captain} has a bounty.")
    t.remind("Say what the ability does.")


@sailing.PORT_ACTION_OVER.listen
def allow_another_try(t: Caribbean, captain: Captain) -> None:
    MissionAttempt(captain).refused_a_mission = False


GAME.plain_fact(
    "{port} has {amount} mission(s) posted", about=PostedMissions.missions, help="The unclaimed missions at a port."
)
