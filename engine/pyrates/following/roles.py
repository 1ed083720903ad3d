"""Blanks for wordings only. Each stands in for a sentence's own blank, and takes just those who fit the position.

In "{shaken} rally", a player's bare name means her broken unit. In "rally {shaken=it}", the line names nobody.
"""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import Any, TypeVar, cast

from engine.core.cells import Unsettled
from engine.core.parameters import Count, OneOf, PlayerName
from engine.core.table import Table
from engine.pyrates.game import GAME, UnitName, holds_a_stronghold, is_being_set_up, is_on_the_table
from engine.pyrates.morale.mutiny import is_ripe
from engine.pyrates.parley import ASKED
from engine.pyrates.pieces import Captain, Sea, Unit
from engine.pyrates.turn.orders import Order
from engine.pyrates.words import Base, Deed, Mark, Mutiny, Plight, Talks

T = TypeVar("T")
Claim = tuple[bool, ...]


def _likeliest(candidates: Iterable[T], claim: Callable[[T], Claim]) -> T | None:
    """The one whose claim is the strongest, if it has any and no other is its equal."""
    claims: dict[T, Claim] = {}
    for each in candidates:
        with suppress(Unsettled):
            claims[each] = claim(each)
    best = [each for each, own in claims.items() if any(own) and own == max(claims.values())]
    return best[0] if len(best) == 1 else None


class UnitRole(UnitName):
    def __init__(self, claim: Callable[[Unit], Claim], stands_for: str = "unit") -> None:
        super().__init__(stands_for)
        self._claim = claim

    def _meant(self, table: Table[Any]) -> dict[str, Unit]:
        """By the bare names of the players who have several units."""
        commands = (list(filter(is_on_the_table, player.units)) for player in table.players)
        meant = filter(None, (_likeliest(units, self._claim) for units in commands if units[1:]))
        return {name: unit for unit in meant for name in (unit.owner.name, f"{unit.owner} figures")}

    def choices(self, table: Table[Any]) -> Sequence[Unit]:
        return [*super().choices(table), *self._meant(table).values()]

    def phrases(self, table: Table[Any]) -> Sequence[str]:
        return [*map(str, super().choices(table)), *self._meant(table)]

    def read(self, text: str, table: Table[Any]) -> Unit | None:
        """Every player has a unit in the limelight, so that last part of a claim is not enough here."""
        units = filter(is_on_the_table, super().choices(table))
        return _likeliest(units, lambda unit: claim if any((claim := self._claim(unit))[:-1]) else ())


class PlayerRole(PlayerName):
    def __init__(self, fits: Callable[[Any, Captain], bool], stands_for: str = "captain") -> None:
        super().__init__(stands_for)
        self._fits = fits

    def choices(self, table: Table[Any]) -> Sequence[Captain]:
        found = []
        for captain in table.players:
            with suppress(Unsettled):
                found += [captain] * self._fits(table, captain)
        return found

    def read(self, text: str, table: Table[Any]) -> Captain | None:
        found = self.choices(table)
        return found[0] if len(found) == 1 else None


def _is_a_target(unit: Unit) -> Claim:
    """Boarders who are beaten off are back aboard, whether or not that was entered."""
    beaten_off = any(each.in_view and each.plight is Plight.RETURNING for each in unit.owner.parties)
    return beaten_off and not unit.is_party, unit.in_view


def _draws_cannon_fire(unit: Unit) -> Claim:
    """A ship fires on a ship, but a stronghold on the party that has come against it."""
    opponent = unit.owner.opponent
    return bool(unit.in_view and opponent and holds_a_stronghold(opponent)), not unit.is_party


def _is_testing(unit: Unit) -> Claim:
    mauled = unit.is_party and unit.knows(Unit.figures) and unit.knows(Unit.strength) and unit.figures < unit.strength
    return unit.tests > 0, mauled and unit.in_view, unit.in_view


def _is_shaken(unit: Unit) -> Claim:
    return unit.broken and unit.plight is not Plight.SURRENDERED, unit.deeds[Deed.BROKE], unit.tests > 0, unit.in_view


def _is_headless(unit: Unit) -> Claim:
    return unit.marks[Mark.UNSAVED], unit.leaderless, unit.broken, unit.tests > 0, unit.in_view


def _is_under_sail(t: Sea, captain: Captain) -> bool:
    return captain.base is Base.SHIP and not any(unit.in_view and is_on_the_table(unit) for unit in captain.parties)


def _is_in_mutiny(t: Sea, captain: Captain) -> bool:
    return captain.mutiny is not Mutiny.NONE or is_ripe(t, captain)


def _talkers(t: Sea) -> list[Captain]:
    """The two who are in a Parley, or about to be."""
    pairs = [(one, other) for one in t.players for other in t.players if one.talks[other] is not Talks.NONE]
    # A call that has had no answer counts only if nobody has agreed to talk.
    pairs = [(one, other) for one, other in pairs if one.talks[other] not in ASKED] or pairs
    talking = sorted({each for pair in pairs for each in pair}, key=t.players.index)
    return talking if len(talking) == 2 else []


_SHIPBOARD = (
    Order.HELM,
    Order.OFFICER_AT_HELM,
    Order.GUNS,
    Order.STATIONS,
    Order.ALL_HANDS,
    Order.ALOFT,
    Order.UNGRAPPLE,
    Order.ABANDON,
    Order.FIGHT_FIRES,
    Order.DROP_ANCHOR,
    Order.WEIGH_ANCHOR,
    Order.HANDLE_BOAT,
    Order.GRAPPLE,
    Order.RAM,
)


def _orders(name: str, aboard: bool) -> OneOf:
    orders = cast(OneOf, GAME.parameters[name]).values
    return OneOf.of(name, [each for each in orders if (each in _SHIPBOARD) == aboard], fills="order")


# A player who is named apart from her unit, as in "Anne rallies the party", and any number that becomes a remark.
GAME.add_parameters(PlayerName("owner"), Count("any", 0))
GAME.parameters |= {
    "aboard": UnitRole(lambda unit: (not unit.is_party,)),
    "target": UnitRole(_draws_cannon_fire, "other"),
    "garrison": UnitRole(lambda unit: (holds_a_stronghold(unit.owner) and not unit.is_party, False), "other"),
    "fighters": UnitRole(lambda unit: (unit.in_view,)),
    "enemy": UnitRole(_is_a_target, "other"),
    "doers": UnitRole(lambda unit: (unit.in_view and not unit.broken, not unit.is_party)),
    "finders": UnitRole(lambda unit: (unit.is_party and unit.afield, unit.in_view)),
    "patients": UnitRole(lambda unit: (unit.wounded > 0, not unit.is_party)),
    "testing": UnitRole(_is_testing),
    "shaken": UnitRole(_is_shaken),
    "headless": UnitRole(_is_headless),
    "duty": _orders("order", aboard=True),
    "errand": _orders("order", aboard=False),
    "closing": _orders("assault", aboard=True),
    "sally": _orders("assault", aboard=False),
    "flagship": UnitRole(lambda unit: (unit.holds_the_captain or unit.marks[Mark.LOST_CAPTAIN],)),
    "parties": UnitName("unit", which=slice(1, None)),
    "sailor": PlayerRole(_is_under_sail),
    "several": Count("count", 2, 999),
    "few": Count("count", 1, 2),
    "muster": Count("count", 5, 999),
    "besieged": PlayerRole(lambda t, captain: holds_a_stronghold(captain), "rival"),
    "starter": PlayerRole(lambda t, captain: is_being_set_up(t)),
    "player": PlayerRole(lambda t, captain: not is_being_set_up(t)),
    "tyrant": PlayerRole(_is_in_mutiny),
    "asked": PlayerRole(lambda t, captain: any(captain.talks[each] in ASKED for each in t.players)),
    "host": PlayerRole(lambda t, captain: captain in _talkers(t)[:1]),
    "guest": PlayerRole(lambda t, captain: captain in _talkers(t)[1:], "rival"),
}
