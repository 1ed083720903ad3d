"""A player who leaves the game, and may come back."""

from engine.core.pieces import Choice, Facet, Number
from engine.stevie.council import Seat, give_up_the_seat, take_a_seat
from engine.stevie.game import COMMON_SENSE, GAME, RULES, require_stage
from engine.stevie.meetings.sails import part
from engine.stevie.pieces import Captain, Ledger, Stage

ABSENCE = RULES.clause("base.absence")

RETURNING = RULES.dispute(
    "council.returning-seat",
    (ABSENCE,),
    "Where does a player sit who has left the game and comes back?",
    {"at-the-foot": "At the foot until the next bell, as a new player does.", "old-seat": "In the seat that he left."},
    "The text seats only new players, and his old seat has been taken by then.",
)


class Absentee(Facet, of=Captain):
    left_from = Choice(Stage, Stage.IN_PORT)
    left_seat = Number()


@GAME.move("{captain} leaves the game", under=ABSENCE)
def leave(t: Ledger, captain: Captain) -> None:
    """For a while, or for the night. The captain keeps all that he has but his seat."""
    if captain.stage in (Stage.ABSENT, Stage.AWAY, Stage.DEAD, Stage.IN_BATTLE):
        t.refuse(COMMON_SENSE, f"{captain} is {captain.stage}.")
    if captain.stage is Stage.AT_SEA:
        t.remind("The ship stays at sea. The referee may first send it to port on autopilot.")
    part(t, captain)
    Absentee(captain).left_from, Absentee(captain).left_seat = captain.stage, Seat(captain).seat
    captain.stage = Stage.AWAY
    give_up_the_seat(t, captain)


@GAME.move("{captain} comes back", under=ABSENCE)
def come_back(t: Ledger, captain: Captain) -> None:
    """To where the ship was left."""
    require_stage(t, captain, Stage.AWAY)
    captain.stage = Absentee(captain).left_from
    give_up_the_seat(t, captain)
    seat, old = 1 + max(Seat(other).seat for other in t.players), Absentee(captain).left_seat
    take_a_seat(t, captain, old if 0 < old < seat and t.reading(RETURNING) == "old-seat" else seat)
    t.remind(f"The Sutler figures the interest or loss on any gold that {captain} has banked.")
