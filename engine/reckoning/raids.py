"""A Pirate's raid on a Port, from the defence to the sack."""

from collections.abc import Iterator

from engine.core.cells import Unsettled
from engine.core.judging.schedule import Schedule, offer_before
from engine.core.judging.shortcuts import ask
from engine.core.markers import narration
from engine.reckoning.attacks import (
    DEFEND_PORT,
    begin_battle,
    bonus,
    is_near_enough,
    owns_the_port,
    require_abilities,
    require_defender,
    stand_against,
)
from engine.reckoning.blockade import CANNOT_DEFEND, require_no_blockade
from engine.reckoning.control import controls, cubes_of, island_at, ordinary_cubes, permanent_cubes
from engine.reckoning.game import GAME, RAID
from engine.reckoning.gaps import NO_INFLUENCE_LEFT, NO_LOOT, NO_PORT, NO_RAID, NOT_OPENED, WRONG_ISLAND
from engine.reckoning.pieces import ISLES, SLOTS, Building, Captain, Good, Island, Ocean, Target
from engine.reckoning.turns import ONE_THING, require_calm, take_turn

PORT = RAID.clause("port", 1, least=1)
RAID_PORT = RAID.clause("replaces-influence", firm=True)
NOT_OWN_PORT = RAID.clause("not-own-port")
OWN_CUBES_ALLOWED = RAID.clause("own-cubes-allowed")
FORTS_FIRST = RAID.clause("forts-first")
REMOVE = RAID.clause("remove-cubes", 1)
BONUS_REMOVAL = RAID.clause("bonus-removal", 1)
PLUNDER = RAID.clause("plunder", 1)
BOTTOM_TO_TOP = RAID.clause("bottom-to-top")
PERMANENT = RAID.clause("permanent-cubes")
SACK = RAID.clause("sack")

SACK_REWARD = RAID.dispute(
    "sack-reward",
    (SACK, PERMANENT, PLUNDER),
    "The text breaks off just where it would say what a Sack gives. What does it give?",
    {
        "table-agrees": "What the players agree. The referee is asked once.",
        "nothing-more": "Nothing but the empty island.",
        "loot-per-cube": "A cargo or a coin for each permanent cube, as for the others.",
    },
    "A list did follow, and the rule that pays for cubes speaks only of the non-permanent ones.",
)
PRICE_OF_PERMANENTS = RAID.dispute(
    "price-of-permanents",
    (PERMANENT,),
    "How many abilities does it take to clear the permanent cubes?",
    {
        "one-for-all": "One that is left over clears them all, in the same Raid.",
        "one-each": "One for each cube.",
        "later-raid": "One clears them all, but only in a Raid that began with no other cube there.",
    },
    "The text spends one ability on all of them, and asks only that no other cube is left.",
)
ABILITY_ALONE = RAID.dispute(
    "pirate-ability-alone",
    (RAID_PORT, BONUS_REMOVAL),
    "Can a Pirate raid with pirate abilities and no influence?",
    {"influence-first": "No: it takes an influence to open a Raid.", "either-ability": "Yes: either kind will do."},
    "Raiding stands in for the influence ability, and the other cubes are called additional.",
)
OWN_CUBES = RAID.dispute(
    "own-cubes",
    (OWN_CUBES_ALLOWED, BOTTOM_TO_TOP),
    "What becomes of the raider's own cubes, and of a Raid that would hand him control?",
    {
        "strict-order": "His cubes go in their turn and pay as any do. Control matters only as the Raid begins.",
        "stop-on-control": "The same, but the Raid stops once he controls the Port.",
        "skip-own": "His cubes are passed over until no other is left on the track.",
    },
    "The text fixes the order and pays for each cube of any color, and restricts only the choice of Port.",
)


@GAME.move("{captain} raids the port", under=RAID_PORT)
def declare_raid(t: Ocean, captain: Captain) -> None:
    """At the ship's island. Its owner may defend, and the abilities are named afterwards."""
    begin_raid(t, captain)
    require_influence(t, captain, 1)
    t.raid.declared = True
    t.remind(f'Unless the Port is defended, say what it comes to, as in "{captain} removes 2 cubes".')


def begin_raid(t: Ocean, captain: Captain) -> None:
    require_calm(t, looter=captain)
    take_turn(t, captain)
    if not captain.pirate:
        t.refuse(RAID_PORT, f'{captain} is not a Pirate. If an attack was left out, say "{captain} turns Pirate".')
    require_open_to_a_raid(t, captain, island_at(t, captain, RAID_PORT))
    require_no_blockade(t, captain, assault=True)
    t.raid.raider = captain


def require_influence(t: Ocean, captain: Captain, count: int) -> None:
    if count > captain.influence:
        t.refuse(
            RAID_PORT,
            f"{captain} has {captain.influence} influence.",
            remedy=NO_INFLUENCE_LEFT(captain, count - captain.influence),
        )


@GAME.move(
    "{captain} raids the port with {amount} influence",
    "{captain} raids the port with {amount} influence and {abilities} pirate ability/abilities",
    under=RAID_PORT,
)
def raid_port(t: Ocean, captain: Captain, count: int, abilities: int = 0) -> None:
    """At the ship's island. The abilities are spent even if a defender beats the raid off."""
    if not (t.raid.declared and is_raiding(t, captain)):
        begin_raid(t, captain)
    require_influence(t, captain, count)
    adds_to_a_raid = count == 0 and t.turn.raiding
    if count == 0 and (abilities == 0 or (not adds_to_a_raid and t.reading(ABILITY_ALONE) == "influence-first")):
        t.refuse(RAID_PORT, "A raid takes at least 1 influence.", remedy=NOT_OPENED(captain))
    require_abilities(t, captain, abilities, captain.used_in_raids, captain.used_in_battle)
    captain.influence -= count
    captain.used_in_raids += abilities
    t.raid.declared = False
    t.raid.defended = t.raid.defended or adds_to_a_raid
    t.raid.abilities = abilities
    t.raid.strength = count * t.number(REMOVE) if t.under(REMOVE) else 0
    if abilities > 0 and t.under(BONUS_REMOVAL):
        t.raid.strength += abilities * t.number(BONUS_REMOVAL)


def is_raiding(t: Ocean, captain: Captain) -> bool:
    """With no battle in the way."""
    return t.raid.raider is captain and t.battle.target is Target.NOTHING


def is_port(t: Ocean, island: Island) -> bool:
    return not t.under(PORT) or permanent_cubes(t, island) >= t.number(PORT)


@narration
def ask_whose_port(t: Ocean, raider: Captain, island: Island) -> None:
    """When the table catches up, an island of which nothing was entered may well be a Port."""
    rivals = [each for each in t.players if each is not raider]
    if t.hearing.catching_up and rivals and not island.sacked and not ordinary_cubes(island):
        ask(f"Whose Port is {island}?", *(f"{each} controls {island}" for each in rivals))


def require_open_to_a_raid(t: Ocean, captain: Captain, island: Island) -> None:
    if not is_port(t, island):
        ask_whose_port(t, captain, island)
        t.refuse(
            PORT,
            f"There is no Port on {island}: no permanent cube has been entered there.",
            remedy=NO_PORT(captain, island),
        )
    if controls(t, captain, island):
        t.refuse(NOT_OWN_PORT, f"{captain} controls {island}.", remedy=WRONG_ISLAND(captain))
    elif cubes_of(island, captain) > 0 and not t.under(OWN_CUBES_ALLOWED):
        t.withhold(OWN_CUBES_ALLOWED, f"{captain} has a cube on {island}.")
    if island.has[Building.FORT] or island.has[Building.GARRISON]:
        t.refuse(FORTS_FIRST, f"A fort or a garrison guards {island}.", remedy=WRONG_ISLAND(captain))


@GAME.move("{captain} defends the port", under=DEFEND_PORT)
def defend_port(t: Ocean, captain: Captain) -> None:
    """The raider has to attack the ship before any cube is removed."""
    raider = t.raid.raider
    if raider is None or t.raid.defended or raider is captain:
        t.refuse(DEFEND_PORT, "No raid is waiting for a defender.", remedy=NO_RAID(captain))
        return
    require_defender(t, captain, raider, DEFEND_PORT)
    t.raid.defended = True
    begin_battle(t, raider, Target.SHIP)
    stand_against(t, captain)
    if captain.place is not raider.place:
        t.remind(f"The ship of {captain} fights from where it lies.")


@GAME.move("{captain} does not defend", under=DEFEND_PORT)
def stand_aside(t: Ocean, captain: Captain) -> None:
    """The ship stays out of a raid on its Port, or of an attack on its fort or garrison."""
    if captain is t.battle.defender:
        t.refuse(DEFEND_PORT, f"The ship of {captain} is in the battle already.")
    raider = t.raid.raider
    if raider is not None and raider is not captain and owns_the_port(t, captain, island_at(t, raider, DEFEND_PORT)):
        t.raid.defended = True


@GAME.move("{captain} diverts {count} pirate ability/abilities to the battle", under=DEFEND_PORT)
def divert(t: Ocean, captain: Captain, count: int) -> None:
    """The battle for a Port comes first, so abilities that were named for the raid may fight in it instead."""
    if captain is not t.raid.raider or captain is not t.battle.attacker:
        t.withhold(DEFEND_PORT, f"{captain} is not fighting the defender of a Port.")
    if count > min(t.raid.abilities, captain.used_in_raids):
        t.withhold(DEFEND_PORT, f"{captain} has {t.raid.abilities} named for the raid.")
    t.raid.abilities -= count
    captain.used_in_raids -= count
    captain.used_in_battle += count
    if t.under(BONUS_REMOVAL):
        t.raid.strength = max(0, t.raid.strength - count * t.number(BONUS_REMOVAL))
    t.battle.attack += bonus(t, captain, count)


def is_unopposed(t: Ocean) -> bool:
    return t.raid.raider is not None and not t.raid.declared and t.battle.target is Target.NOTHING


@GAME.step("the raid goes ahead", ONE_THING, is_unopposed)
def strip_port(t: Ocean) -> None:
    """Once the Port's owner has stood aside, or has failed to stop it."""
    raider = t.raid.raider
    assert raider is not None
    island = island_at(t, raider, ONE_THING)
    was_bare = ordinary_cubes(island) == 0
    removed = strip_track(t, raider, island, t.raid.strength)
    if removed > 0 and t.under(PLUNDER):
        raider.loot += removed * t.number(PLUNDER)
    spare = t.raid.strength - removed
    reached = spare > 0 and ordinary_cubes(island) == 0 and not is_halted(t, raider, island, removed)
    if reached and (was_bare or t.reading(PRICE_OF_PERMANENTS) != "later-raid") and t.under(PERMANENT):
        raze(t, raider, island, spare)
    if not t.turn.raiding:
        t.haul.unopposed = not t.raid.defended
    t.haul.strength += t.raid.strength
    t.turn.raiding = True
    t.raid.reset()


def strip_track(t: Ocean, raider: Captain, island: Island, strength: int) -> int:
    """Gives how many cubes were removed."""
    removed, own_last = 0, cubes_of(island, raider) > 0 and t.reading(OWN_CUBES) == "skip-own"
    t.cite(BOTTOM_TO_TOP)
    for last_pass in (False, True):
        for n in range(len(SLOTS)):
            slot = SLOTS[-1 - n] if t.is_off(BOTTOM_TO_TOP) else SLOTS[n]
            cube = island.track[slot]
            in_turn = cube is not None and last_pass == (own_last and cube is raider)
            if in_turn and removed < strength and not is_halted(t, raider, island, removed):
                t.haul.cubes[slot] = cube
                island.track[slot] = None
                removed += 1
    return removed


def is_halted(t: Ocean, raider: Captain, island: Island, removed: int) -> bool:
    return removed > 0 and t.reading(OWN_CUBES) == "stop-on-control" and controls(t, raider, island)


def raze(t: Ocean, raider: Captain, island: Island, spare: int) -> None:
    standing = permanent_cubes(t, island)
    left = spare if t.reading(PRICE_OF_PERMANENTS) == "one-each" else standing
    for captain in t.players:
        removed = min(left, captain.permanent[island.place])
        captain.permanent[island.place] -= removed
        captain.razed += removed
        left -= removed
    if t.reading(SACK_REWARD) == "loot-per-cube" and t.under(PLUNDER):
        raider.loot += (standing - permanent_cubes(t, island)) * t.number(PLUNDER)
    if standing > 0 and permanent_cubes(t, island) == 0 and t.under(SACK):
        island.sacked = True
        if t.reading(SACK_REWARD) == "table-agrees":
            raider.loot += ask_the_table(t)


def ask_the_table(t: Ocean) -> int:
    t.remind("The text is silent on what else a sack does, to the goods and the outpost there as well.")
    return max(0, t.raid.sack_pays)


@GAME.move("{captain} plunders {count} {booty}", under=ONE_THING)
def choose_loot(t: Ocean, captain: Captain, count: int, good: Good) -> None:
    """Takes a raid's loot aboard as cargo or as coin."""
    if count > captain.loot:
        t.withhold(PLUNDER, f"{captain} has {captain.loot} loot to choose.", remedy=NO_LOOT(captain, count))
    captain.loot = max(0, captain.loot - count)
    captain.aboard[good] += count
    t.haul.goods[good] += count


@offer_before(strip_port)
def offer_a_defence(t: Ocean) -> Iterator[str]:
    """The raid waits only if the Port's owner could defend it."""
    return (f"{each} defends the port" for each in t.players if _may_defend(t, each))


def _may_defend(t: Ocean, captain: Captain) -> bool:
    raider = t.raid.raider
    if raider is None or t.raid.defended or raider is captain or not t.in_force(DEFEND_PORT):
        return False
    try:
        able = is_near_enough(t, captain, raider) and not (captain.pirate and t.in_force(CANNOT_DEFEND))
        return able and raider.place in ISLES and owns_the_port(t, captain, t.islands[raider.place])
    except Unsettled:
        # Defending will ask for the fact.
        return True


GAME.due = Schedule(GAME, [strip_port])
