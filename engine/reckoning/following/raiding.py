"""A raid by its result."""

from engine.core.judging.shortcuts import make
from engine.core.sentences import form
from engine.core.table import Refusal
from engine.reckoning.control import island_at, ordinary_cubes, permanent_cubes
from engine.reckoning.game import GAME
from engine.reckoning.gaps import NO_RESULT, SHORT_TRACK
from engine.reckoning.pieces import Captain, Good, Island, Ocean
from engine.reckoning.raids import (
    BONUS_REMOVAL,
    PERMANENT,
    PRICE_OF_PERMANENTS,
    RAID_PORT,
    REMOVE,
    choose_loot,
    is_raiding,
    raid_port,
    strip_port,
)
from engine.reckoning.turns import ONE_THING

_RAID = (raid_port, strip_port)


def _abilities_for(t: Ocean, captain: Captain, cubes: int) -> tuple[int, int]:
    """Influence and pirate abilities. Influence goes first, and what was never entered is taken to be influence."""
    each, bonus = max(1, t.figure(REMOVE)), t.figure(BONUS_REMOVAL) * t.in_force(BONUS_REMOVAL)
    at_hand = max(captain.influence, 0 if t.turn.raiding and t.turn.player is captain else 1)
    spare = max(0, captain.abilities - captain.used_in_battle - captain.used_in_raids)
    abilities = min(spare, max(0, -((at_hand * each - cubes) // bonus))) if bonus else 0
    return max(0, -((abilities * bonus - cubes) // each)), abilities


def _carry_out(t: Ocean, captain: Captain, cubes: int, spent: tuple[int, int] | None = None) -> None:
    if t.raid.raider is captain and not is_raiding(t, captain):
        raise Refusal(ONE_THING, "The battle for the Port comes first. Say who wins it.", remedy=NO_RESULT())
    if t.raid.raider is not captain or t.raid.declared:
        influence, abilities = spent or _abilities_for(t, captain, cubes)
        make(t, raid_port, captain=captain, count=influence, abilities=abilities)
    make(t, strip_port)


@GAME.shortcut(
    "{captain} removes {count} cube(s)",
    "{captain} removes {count} cube(s) with {abilities} pirate ability/abilities",
    of=_RAID,
)
def remove_cubes(t: Ocean, captain: Captain, count: int, abilities: int = 0) -> None:
    """From the track of the ship's island, in a raid that nobody stops."""
    if t.turn.raiding and t.raid.raider is None and captain.loot == count and not abilities:
        t.remind("The raid has removed that many already. To remove as many again, choose its loot first.")
        return
    island = island_at(t, captain, RAID_PORT)
    before = ordinary_cubes(island)
    if t.turn.raiding and island.sacked:
        t.remind(f"The Port on {island} has been sacked already.")
        return
    if t.hearing.catching_up and captain.pirate and count > before and permanent_cubes(t, island):
        hint = f'For the permanent cubes too, say "{captain} sacks the port".'
        raise Refusal(REMOVE, f"The track of {island} has {before}. {hint}", remedy=SHORT_TRACK(island, count - before))
    _carry_out(t, captain, min(count, max(1, before)), (max(0, count - abilities), abilities) if abilities else None)
    if (removed := before - ordinary_cubes(island)) != count:
        hint = f' For the permanent cubes too, say "{captain} sacks the port".' * (count > before)
        raise Refusal(REMOVE, f"That raid takes {removed} off the track of {island}.{hint}")


@GAME.shortcut("{captain} raids the port for {count} {booty}", of=(*_RAID, choose_loot))
def raid_for(t: Ocean, captain: Captain, count: int, good: Good) -> None:
    """A whole raid, with a cube removed for each."""
    remove_cubes(t, captain, count)
    make(t, choose_loot, captain=captain, count=count, good=good)


def _cubes_to_sack(t: Ocean, island: Island) -> int:
    one_each = t.reading(PRICE_OF_PERMANENTS) == "one-each"
    return ordinary_cubes(island) + (permanent_cubes(t, island) if one_each else 1)


@GAME.shortcut("{captain} sacks the port", form("{captain} sacks the port with a pirate ability", flag=True), of=_RAID)
def sack(t: Ocean, captain: Captain, flag: bool = False) -> None:
    """A raid that nobody stops, and that takes every cube. The pirate ability is the one for the permanent cubes."""
    island = island_at(t, captain, RAID_PORT)
    if island.sacked:
        t.remind(f"The Port on {island} has been sacked already.")
        return
    cubes = _cubes_to_sack(t, island)
    _carry_out(t, captain, cubes, (cubes - 1, 1) if flag else None)
    if not island.sacked:
        raise Refusal(PERMANENT, f"That raid leaves permanent cubes on {island}.")


@GAME.shortcut("the port is sacked", of=_RAID)
def sack_by_whoever_plays(t: Ocean) -> None:
    """By the player whose turn it is."""
    if t.turn.player is None:
        raise Refusal(RAID_PORT, 'Say who sacks it, as in "Anne sacks the port".')
    sack(t, t.turn.player)
