"""Catching up with a unit: the tests, rallies and comings and goings that a line shows to have happened."""

from engine.core.judging.catching_up import CatchUp
from engine.pyrates import gaps
from engine.pyrates.contact import come_clear
from engine.pyrates.morale.leaders import appoint, install, lose_leader, succeed
from engine.pyrates.parties import add_officer, return_home
from engine.pyrates.pieces import SURROUNDINGS, Captain, Sea, Unit
from engine.pyrates.words import Deed, Leader, Mark, Plight


@gaps.NOT_SENT_OUT.remedy
def _have_set_out(up: CatchUp[Sea], unit: Unit) -> None:
    """A party that was wiped out still has its starting strength, and is not brought back."""
    crew = unit.owner.crew
    if not (unit.is_party and unit.vacant and unit.knows(Unit.strength) and unit.strength == 0) or crew.gone:
        return

    def set_out() -> None:
        crew.lose_count()
        unit.lose_count()
        unit.lose_sight_of(SURROUNDINGS)
        unit.leader, unit.officers, unit.nerve = Leader.OFFICER, 0, crew.nerve

    up.write(set_out)
    up.note(f"{unit} had set out under an officer")
    up.remind(f'The sizes of {unit} and {crew} are not known. Say that each "has" so many figures.')


@gaps.NOT_OUT.remedy
def _be_home(up: CatchUp[Sea], unit: Unit) -> None:
    if unit.knows(Unit.strength) and unit.strength == 0:
        up.done(f"The table has {unit} at home already.")


@gaps.NOT_BACK.remedy
def _have_come_back(up: CatchUp[Sea], captain: Captain) -> None:
    out = [unit for unit in captain.parties if not unit.gone and unit.afield]
    if len(out) == 1 and out[0].plight is not Plight.SURRENDERED:
        up.play(return_home, unit=out[0])


@gaps.NOT_TESTED.remedy
def _have_held(up: CatchUp[Sea], unit: Unit) -> None:
    up.suppose(unit.cell(Unit.tests), 0, f"{unit} had passed its morale test")


@gaps.NOT_BROKEN.remedy
def _have_broken(up: CatchUp[Sea], unit: Unit) -> None:
    if unit.gone or (unit.plight is Plight.SURRENDERED and unit.deeds[Deed.BROKE]):
        return
    what = "been let go" if unit.broken else "failed a morale test"

    def shake() -> None:
        unit.plight, unit.tests = Plight.FLEEING if unit.afield else Plight.COWERING, 0

    up.write(shake)
    up.note(f"{unit} had {what}")


@gaps.NOT_RALLIED.remedy
def _have_rallied(up: CatchUp[Sea], unit: Unit) -> None:
    """Never in the turn in which it broke."""
    if unit.deeds[Deed.BROKE] or unit.plight in (Plight.SWIMMING, Plight.IN_BOATS):
        return
    freed = "been let go" if unit.plight is Plight.SURRENDERED else "rallied"
    up.suppose(unit.cell(Unit.plight), Plight.STEADY.word, f"{unit} had {freed}")


@gaps.NOT_READY_TO_FIGHT.remedy
def _have_rallied_to_fight(up: CatchUp[Sea], unit: Unit) -> None:
    if unit.plight is not Plight.SURRENDERED:
        _have_rallied(up, unit)


@gaps.NO_LEADER.remedy
def _have_a_leader(up: CatchUp[Sea], unit: Unit) -> None:
    """An officer may take over at once, but a vote waits for a later turn."""
    if not unit.knows(Unit.officers) or unit.officers > 0:
        up.play(appoint, unit=unit)
    elif not (unit.deeds[Deed.LOST_LEADER] or unit.broken):
        up.write(lambda: install(up.table, unit))
        up.note(f"{unit} had elected a leader")


@gaps.NO_CAPTAIN.remedy
def _have_a_captain(up: CatchUp[Sea], captain: Captain) -> None:
    if captain.crew.leader is Leader.ACTING:
        up.play(succeed, captain=captain)
    elif captain.crew.leaderless and not captain.crew.gone:
        _have_a_leader(up, captain.crew)


@gaps.NO_VACANCY.remedy
def _have_lost_the_leader(up: CatchUp[Sea], unit: Unit) -> None:
    if unit.deeds[Deed.LOST_LEADER] or unit.deeds[Deed.DEBATED] or unit.leader is Leader.ACTING:
        up.done(f"{unit} has its new leader already.")
    up.play(lose_leader, unit=unit)
    up.write(lambda: unit.cell(Unit.deeds, Deed.LOST_LEADER).put(False))


@gaps.NOT_WOUNDED.remedy
def _have_the_wounded(up: CatchUp[Sea], unit: Unit, count: int) -> None:
    if not unit.knows(Unit.figures) or count <= unit.figures:
        up.suppose(unit.cell(Unit.wounded), count, f"{unit} had {count} wounded")


@gaps.STILL_ENGAGED.remedy
def _have_come_clear(up: CatchUp[Sea], unit: Unit) -> None:
    if unit.marks[Mark.ENGAGED]:
        up.play(come_clear, unit=unit)


@gaps.NO_OFFICER.remedy
def _have_taken_an_officer(up: CatchUp[Sea], unit: Unit) -> None:
    if unit.is_party and not unit.owner.crew.short_of_officers:
        up.play(add_officer, unit=unit)


@gaps.SURRENDERED.remedy
def _have_yielded(up: CatchUp[Sea], unit: Unit, captain: Captain) -> None:
    """A failed test brings a surrender by itself, which the referee may tell as well."""
    up.write(lambda: unit.cell(Unit.foe).put(Unit.foe.encode(captain)))
    up.done(f"{unit} has surrendered already.")
