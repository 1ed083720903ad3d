"""Catching up with what a captain came by unseen: damage, a weapon, a mission, a card or a specialist."""

from contextlib import suppress

from engine.core.errors import InputError
from engine.core.judging.catching_up import CatchUp
from engine.merchants.base.captain import specialists
from engine.merchants.base.captain.glory import UNSEEN_CARD, Hand
from engine.merchants.base.captain.privateers import HeldMission, Mission
from engine.merchants.base.doubts import GOLD
from engine.merchants.base.pieces import Captain, Caribbean
from engine.merchants.base.port import missions, shipyard
from engine.merchants.base.voyage.ships import Track, Vessel, Weapon, has_damage

Up = CatchUp[Caribbean]


@shipyard.UNSEEN_DAMAGE.remedy
def take_damage_unseen(up: Up, captain: Captain, track: Track, count: int) -> None:
    """More than the track has is still refused."""
    with suppress(InputError):
        up.assume(has_damage, told=False, fighter=captain, track=track, count=count)
        up.note(f"{captain} had {count} damage to {track}")


@shipyard.UNSEEN_REPAIRS.remedy
def repair_unseen(up: Up, captain: Captain) -> None:
    up.write(lambda: GOLD.cast_on(captain))
    up.note(f"{captain} had damage that was never entered")
    up.done("The price is not known, so the gold is in doubt.")


@shipyard.UNSEEN_WEAPON.remedy
def arm_unseen(up: Up, captain: Captain, weapon: Weapon) -> None:
    up.suppose(captain.cell(Vessel.weapons, weapon), True, f"{captain} had come by {weapon}")
    up.write(lambda: GOLD.cast_on(captain))


@missions.UNSEEN_MISSION.remedy
def claim_unseen(up: Up, captain: Captain) -> None:
    cell = captain.cell(HeldMission.mission)
    up.suppose(cell, Mission.OTHER.word, f"{captain} had claimed a mission")


@UNSEEN_CARD.remedy
def draw_unseen(up: Up, captain: Captain) -> None:
    up.suppose(captain.cell(Hand.glory_cards), 1, f"{captain} had come by a glory card")


@specialists.UNSEEN_SPECIALIST.remedy
def hire_unseen(up: Up, captain: Captain) -> None:
    up.suppose(captain.cell(specialists.Specialists.specialists), 1, f"{captain} had hired a specialist")
    up.write(lambda: GOLD.cast_on(captain))
