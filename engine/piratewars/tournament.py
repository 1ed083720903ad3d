"""The tournament: its limits, its rounds and its final."""

from engine.core.hooks import Gap
from engine.core.judging.catching_up import CatchUp
from engine.core.parameters import OneOf
from engine.core.pieces import Choice, Facet, Flag, Named, Number
from engine.core.sentences import form
from engine.piratewars import gaps, set_up
from engine.piratewars.game import COMMON_SENSE, GAME, RULES
from engine.piratewars.holdings.fleets import ENLISTING
from engine.piratewars.pieces import BASES, Captain, Floor, Size, World
from engine.piratewars.prizes import points_of

TOP_FOUR = RULES.clause("tournament.top-four", 4)
WINNERS = RULES.clause("tournament.round-winners")
ONE_BOAT = RULES.clause("tournament.one-boat")
BASE_LIMIT = RULES.clause("tournament.base-limit", 3, large=1)
FRESH_START = RULES.clause("tournament.fresh-start")
POINTS = RULES.clause("tournament.treasure-points")

FURTHER_SHIP = Gap[Captain]()


class Stage(Named):
    FRIENDLY = "a friendly game"
    ROUND = "a round of the tournament"
    FINAL = "the final"


GAME.add_parameters(OneOf.of("stage", Stage))


class Tournament(Facet, of=World):
    stage = Choice(Stage, Stage.FRIENDLY, kept=True)
    scored = Flag()


class Entrant(Facet, of=Captain):
    points = Number()
    rounds_won = Number(kept=True)
    finalist = Flag(kept=True)
    champion = Flag(kept=True)


@GAME.move(
    form("a round of the tournament begins", stage=Stage.ROUND),
    form("the final begins", stage=Stage.FINAL),
    under=COMMON_SENSE,
)
def begin_round(t: Floor, stage: Stage) -> None:
    """Those who play in it then place their pieces."""
    tournament = Tournament(t.world)
    playing = any(captain.size is not Size.NONE for captain in t.players)
    if playing and not tournament.scored:
        t.refuse(
            COMMON_SENSE,
            'First say "the round is scored", so that no points are lost.',
            remedy=lambda up: up.play(score_round),
        )
    if stage is Stage.FINAL and not any(Entrant(captain).finalist for captain in t.players):
        t.refuse(COMMON_SENSE, "Nobody has reached it.", remedy=_had_qualified)
    t.world.reset()
    tournament.stage = stage
    if t.under(FRESH_START):
        for captain in t.players:
            captain.reset()


def _had_qualified(up: CatchUp[Floor]) -> None:
    """The earlier rounds were not entered, and there is room in the final for everyone."""
    players = [each for each in up.table.players if each.fleet_of is None]
    for captain in players if len(players) <= up.table.figure(TOP_FOUR) else ():
        up.suppose(captain.cell(Entrant.finalist), True, f"{captain} had reached the final")


@GAME.move("the round is scored", under=POINTS)
def score_round(t: Floor) -> None:
    """Those who placed a ship are ranked. Players who are level share a place."""
    tournament = Tournament(t.world)
    if tournament.scored:
        t.refuse(COMMON_SENSE, "It has been.", remedy=gaps.ALREADY())
    tournament.scored = True
    for captain in t.players:
        Entrant(captain).points = points_of(t, captain)
    for captain in t.players:
        if captain.size is not Size.NONE and captain.fleet_of is None:
            rank(t, captain, tournament.stage)


def rank(t: Floor, captain: Captain, stage: Stage) -> None:
    entrant = Entrant(captain)
    ahead = sum(other.size is not Size.NONE and Entrant(other).points > entrant.points for other in t.players)
    if ahead == 0 and t.under(WINNERS):
        entrant.rounds_won += 1
        entrant.champion = stage is Stage.FINAL
    if stage is Stage.ROUND and t.under(TOP_FOUR) and ahead < t.number(TOP_FOUR):
        entrant.finalist = True


@set_up.PLACING_SHIP.listen
def enter_one_boat(t: Floor, captain: Captain) -> None:
    stage = Tournament(t.world).stage
    if stage is Stage.FINAL and not Entrant(captain).finalist:
        t.refuse(TOP_FOUR, f"{captain} has not reached the final.")
    if captain.size is not Size.NONE and stage is Stage.FRIENDLY:
        reason = f'{captain} has one. A further ship is entered as in "{captain} adds the Renegade Runner".'
        t.refuse(COMMON_SENSE, reason, remedy=FURTHER_SHIP(captain))
    if captain.size is not Size.NONE:
        t.refuse(ONE_BOAT, f"{captain} has one.", remedy=FURTHER_SHIP(captain))


@ENLISTING.listen
def allow_no_fleet(t: Floor, captain: Captain) -> None:
    if Tournament(t.world).stage is not Stage.FRIENDLY:
        t.refuse(ONE_BOAT, f"{captain} would have two.")


@set_up.PLACING_BASE.listen
def limit_the_bases(t: Floor, captain: Captain, size: Size) -> None:
    small = sum(captain.bases[base] is Size.SMALL for base in BASES) + (size is Size.SMALL)
    large = sum(captain.bases[base] is Size.LARGE for base in BASES) + (size is Size.LARGE)
    over = small > t.figure(BASE_LIMIT) or large > t.figure(BASE_LIMIT, "large") or (small > 0 and large > 0)
    if over and Tournament(t.world).stage is not Stage.FRIENDLY:
        t.refuse(BASE_LIMIT, f"That would give {captain} {large} large and {small} small.")


GAME.plain_fact(
    "this is {stage}", about=Tournament.stage, help="A friendly game, a round of the tournament or the final."
)
GAME.plain_fact(
    "{captain} has scored {amount} point(s)", about=Entrant.points, help="In the round that has just been scored."
)


GAME.plain_fact("{captain} has won {amount} round(s)", about=Entrant.rounds_won, help="With the final.")


GAME.plain_fact(
    form("{captain} is in the final", finalist=True),
    form("{captain} is not in the final", finalist=False),
    about=Entrant.finalist,
    help="Whether the player has advanced.",
)
GAME.plain_fact(
    form("{captain} is champion", champion=True),
    form("{captain} is not champion", champion=False),
    about=Entrant.champion,
    help="The winner of the final.",
)
