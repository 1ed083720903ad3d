"""Ships and strongholds that change hands. A party that mans a further one is its crew."""

from engine.pyrates import gaps
from engine.pyrates.game import GAME, SETUP
from engine.pyrates.parley import require_no_truce
from engine.pyrates.pieces import Captain, Sea, Unit
from engine.pyrates.setup import require_seated
from engine.pyrates.turn.initiative import require_present
from engine.pyrates.words import Base, Mark, Plight, Trait

FURTHER_BASES = SETUP.clause("further-bases")

_BEATEN = (Plight.SURRENDERED, Plight.SWIMMING, Plight.IN_BOATS)


def unmanned(captain: Captain, base: Base) -> int:
    return captain.prizes[base] - sum(unit.mans is base and unit.figures > 0 for unit in captain.parties)


@GAME.effect("{captain} gains another {holding}", under=FURTHER_BASES)
def gain_base(t: Sea, captain: Captain, base: Base) -> None:
    """By the scenario, or from nobody at the table. It has no crew until a unit mans it."""
    require_seated(t, captain)
    captain.prizes[base] += 1


@GAME.effect("{captain} takes the {holding} of {rival}", under=FURTHER_BASES)
def take_base(t: Sea, captain: Captain, base: Base, rival: Captain) -> None:
    """That of the rival's crew or, if the crew has none of this kind, one that nobody mans."""
    if rival.base is base:
        _capture(t, captain, rival.crew, base)
    else:
        take_unmanned(t, captain, base, rival)


@GAME.effect("{captain} takes an unmanned {holding} from {rival}", under=FURTHER_BASES)
def take_unmanned(t: Sea, captain: Captain, base: Base, rival: Captain) -> None:
    """A further one, which no party of the rival's mans."""
    _require_enemies(t, captain, rival)
    if unmanned(rival, base) <= 0:
        hint = f'For a manned one, say "{captain} takes the prize of <party>".'
        t.withhold(FURTHER_BASES, f"{rival} has none that is unmanned. {hint}")
    rival.prizes[base] = max(0, rival.prizes[base] - 1)
    gain_base(t, captain, base)


@GAME.effect("{captain} takes the prize of {party}", under=FURTHER_BASES)
def take_prize(t: Sea, captain: Captain, unit: Unit) -> None:
    """The ship or stronghold that this party mans."""
    _require_base(t, unit)
    _capture(t, captain, unit, Base.SHIP if unit.mans is Base.SHIP else Base.STRONGHOLD)


def _require_enemies(t: Sea, captain: Captain, rival: Captain) -> None:
    if captain is rival:
        t.withhold(FURTHER_BASES, "That takes two players.")
    require_no_truce(t, captain, rival)


def _require_base(t: Sea, unit: Unit) -> None:
    if unit.afield:
        t.withhold(FURTHER_BASES, f"{unit} has no ship or stronghold.")


def _capture(t: Sea, captain: Captain, unit: Unit, base: Base) -> None:
    _require_enemies(t, captain, unit.owner)
    if unit.plight not in _BEATEN and unit.figures > 0:
        t.withhold(FURTHER_BASES, f"{unit} is still holding out.", remedy=gaps.NOT_SURRENDERED(unit, captain))
    lose_base(t, unit)
    gain_base(t, captain, base)
    for victors in captain.units:
        if victors.foe is unit.owner:
            victors.marks[Mark.ENGAGED] = False
    unit.marks[Mark.ENGAGED] = False


@GAME.effect("{unit} loses its base", under=FURTHER_BASES)
def lose_base(t: Sea, unit: Unit) -> None:
    """Its ship or stronghold is sunk, burnt or given up. Say what becomes of its figures."""
    _require_base(t, unit)
    captain = unit.owner
    for base in (Base.SHIP, Base.STRONGHOLD):
        if unit.mans is base:
            captain.prizes[base] = max(0, captain.prizes[base] - 1)
    unit.mans = Base.NONE
    if not unit.is_party:
        captain.base = Base.NONE
        captain.allowance, captain.aloft, captain.climbing, captain.lowering = 0, 0, 0, 0


@GAME.effect("{unit} mans a {holding}", under=FURTHER_BASES)
def man(t: Sea, unit: Unit, base: Base) -> None:
    """One of its player's that has no crew. From now on it sails her, and breaks as a crew does."""
    captain = unit.owner
    require_present(t, unit)
    if not unit.afield:
        t.withhold(FURTHER_BASES, f"{unit} mans {unit.base} already. Send out a party for this one.")
    if unmanned(captain, base) <= 0:
        t.withhold(FURTHER_BASES, f"{captain} has none that is unmanned.")
    unit.marks[Mark.BOARDING] = False
    if unit.is_party:
        unit.mans = base
    else:
        captain.base, captain.traits[Trait.ASHORE] = base, False
        captain.prizes[base] = max(0, captain.prizes[base] - 1)


@GAME.effect("{party} leaves its prize", under=FURTHER_BASES)
def leave(t: Sea, unit: Unit) -> None:
    """It is a party in the field again. Its player keeps the ship or stronghold, with no crew."""
    _require_base(t, unit)
    unit.mans, unit.allowance = Base.NONE, 0
