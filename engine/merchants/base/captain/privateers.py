"""The mission that a captain holds. A Letter of Marque makes its holder a privateer."""

from engine.core.hooks import Exemption
from engine.core.parameters import OneOf
from engine.core.pieces import Choice, Facet, Named
from engine.core.sentences import form
from engine.merchants.base.board.chart import NATIONS, Nation
from engine.merchants.base.game import BASE, GAME
from engine.merchants.base.pieces import Captain, Caribbean

PRIVATEER = BASE.clause("privateer")


class Mission(Named):
    """Only the cards that a rule names are told apart."""

    NONE = "no mission"
    OTHER = "a mission"
    PIRATE_LEAGUE = "the Pirate League"
    JOINED_FORCES = "Joined Forces"
    DUTCH_LETTER = "a Dutch Letter of Marque"
    ENGLISH_LETTER = "an English Letter of Marque"
    FRENCH_LETTER = "a French Letter of Marque"
    SPANISH_LETTER = "a Spanish Letter of Marque"


LETTER_OF = {nation: Mission[f"{nation.name}_LETTER"] for nation in NATIONS}
ISSUER = dict.fromkeys(Mission, Nation.NEUTRAL) | {letter: nation for nation, letter in LETTER_OF.items()}

GAME.add_parameters(OneOf.of("mission", (mission for mission in Mission if mission is not Mission.NONE)))

LETTER_IS_NO_MISSION = Exemption[Caribbean]("a letter of marque is not held as a mission")


class HeldMission(Facet, of=Captain):
    mission = Choice(Mission, Mission.NONE)
    # The issuer of a letter that is held apart from any mission.
    letter = Choice(Nation, Nation.NEUTRAL)


def employer(captain: Captain) -> Nation:
    """The nation that a privateer serves. Neutral for anyone else."""
    if captain.table.is_off(PRIVATEER):
        return Nation.NEUTRAL
    agent = HeldMission(captain)
    return ISSUER[agent.mission] if agent.letter is Nation.NEUTRAL else agent.letter


def is_privateer(captain: Captain) -> bool:
    return employer(captain) is not Nation.NEUTRAL


GAME.plain_fact(
    "{captain} holds {mission}",
    form("{captain} holds no mission", mission=Mission.NONE),
    about=HeldMission.mission,
    help="The mission that has been claimed and not yet completed.",
)


def _serves(t: Caribbean, captain: Captain, nation: Nation) -> bool:
    return employer(captain) is nation


@GAME.fact(
    "{captain} is a privateer for {country}",
    form("{captain} is not a privateer", nation=Nation.NEUTRAL),
    about=HeldMission.letter,
    holds=_serves,
)
def serves(t: Caribbean, captain: Captain, nation: Nation) -> None:
    """A privateer holds that nation's Letter of Marque."""
    HeldMission(captain).letter = Nation.NEUTRAL
    if nation is not Nation.NEUTRAL and LETTER_IS_NO_MISSION.claimed(t):
        HeldMission(captain).letter = nation
    elif nation is not Nation.NEUTRAL:
        HeldMission(captain).mission = LETTER_OF[nation]
    elif captain.knows(HeldMission.mission) and is_privateer(captain):
        HeldMission(captain).mission = Mission.NONE
