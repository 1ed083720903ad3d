"""The laws of the Dead Reckoning piracy variant. Each states its own numbers."""

from engine.reckoning.attacks import (
    BATTLE_OR_RAID,
    BUILDINGS_DEFEND,
    NO_ISLAND_HELP,
    TURN_PIRATE,
    attack_building,
    attack_merchant,
    attack_ship,
)
from engine.reckoning.blockade import BLOCKADE
from engine.reckoning.control import controls, ordinary_cubes, permanent_cubes
from engine.reckoning.game import GAME
from engine.reckoning.goods import NO_PURCHASES, buy_advancement, gain_goods, load, unload
from engine.reckoning.islands import NO_INFLUENCE, RESETTLE, place_cube, sail
from engine.reckoning.pieces import BUILDINGS, GOODS, ISLES, SLOTS, Building, Captain, Island, Ocean, Place, Target
from engine.reckoning.raids import (
    FORTS_FIRST,
    NOT_OWN_PORT,
    OWN_CUBES_ALLOWED,
    PERMANENT,
    PLUNDER,
    PORT,
    SACK,
    raid_port,
    strip_port,
)
from engine.reckoning.ships import STAY_PIRATE, SUNK, gain_abilities, gain_influence, go_straight
from engine.reckoning.tower import settle
from proofs.laws.law import LawBook, Step, no_crash

BOOK = LawBook(GAME, staples=(sail, gain_influence, place_cube, attack_merchant, settle), drawn=(Island.slots,))

_A_PIRATE = """
    Anne joins the game
    Marie joins the game
    Anne sails to island 1
    Anne attacks a Merchant
    the tower shows 1 crown to 0
"""
_A_PORT = """
    Anne joins the game
    Marie joins the game
    Marie sails to island 1
    Marie gains 3 influence
    island 1 has 3 slots
    Marie places a cube
    Marie places a cube
    Marie sails to the harbor
    Anne sails to island 1
    Anne attacks a Merchant
    the tower shows 1 crown to 0
    a sack pays 0 loot
"""
_A_BATTLE_FOUGHT = f"""
    {_A_PORT}
    Anne gains 1 influence
    Anne gains 1 pirate ability
    Anne attacks a Merchant with 1 pirate ability
    the tower shows 1 crown to 0
"""
_A_SACK = f"""
    {_A_PORT}
    Anne gains 3 influence
    Anne raids the port with 3 influence
    Anne plunders 2 coins
    Anne sails to the harbor
"""
_RAIDING = (gain_influence, gain_abilities, raid_port, strip_port)


def _pairs(before: Ocean, t: Ocean) -> tuple[tuple[Captain, Captain], ...]:
    return tuple(zip(before.players, t.players, strict=True))


def _islands(before: Ocean, t: Ocean) -> tuple[tuple[Island, Island], ...]:
    return tuple((before.islands[place], t.islands[place]) for place in ISLES)


def _on_the_track(island: Island, captain: Captain) -> int:
    return sum(island.track[slot] is captain for slot in SLOTS)


def no_negative_cubes(t: Ocean) -> bool:
    """Nobody has fewer than no permanent cubes, and no raid can remove fewer than none."""
    return t.raid.strength >= 0 and all(captain.permanent[place] >= 0 for captain in t.players for place in ISLES)


def nobody_is_turning(t: Ocean) -> bool:
    """Under the default reading, the change of status never waits for the battle."""
    return not t.battle.turning


def battles_have_two_sides(t: Ocean) -> bool:
    """A ship defends only in a battle, and never against itself."""
    battle = t.battle
    return battle.defender is None or (battle.target is not Target.NOTHING and battle.defender is not battle.attacker)


def no_battle_no_attacker(t: Ocean) -> bool:
    """Between battles nobody is the attacker."""
    return t.battle.attacker is None or t.battle.target is not Target.NOTHING


def _attacks_unlicensed(step: Step, captain: Captain) -> bool:
    attacks = step.move is attack_merchant or step.move is attack_ship or step.move is attack_building
    if not attacks or step.arguments["captain"] is not captain:
        return False
    return not any(name in step.arguments for name in ("count", "letter", "empire"))


@BOOK.law(nobody_is_turning, on_steps=True, about=(TURN_PIRATE,), tries=(sail, gain_abilities, attack_merchant))
def only_attacks_make_pirates(before: Ocean, t: Ocean, step: Step) -> bool:
    """A player turns Pirate only by attacking with neither a pirate ability nor a Letter of Marque."""
    return all(_attacks_unlicensed(step, now) for was, now in _pairs(before, t) if now.pirate and not was.pirate)


@BOOK.law(
    battles_have_two_sides,
    no_battle_no_attacker,
    on_steps=True,
    about=(STAY_PIRATE, SUNK),
    tries=(go_straight, sail),
    opening=_A_PIRATE,
)
def only_sinking_ends_piracy(before: Ocean, t: Ocean, step: Step) -> bool:
    """A Pirate returns to Merchant Mode only as the ship sinks, and so goes back to the harbor undamaged."""
    return all(
        step.move is not go_straight and now.place is Place.HARBOR and now.damage == 0
        for was, now in _pairs(before, t)
        if was.pirate and not now.pirate
    )


@BOOK.law(on_steps=True, about=(NO_INFLUENCE, NO_PURCHASES), tries=(gain_influence, place_cube), opening=_A_PIRATE)
def pirates_neither_settle_nor_buy(before: Ocean, t: Ocean, step: Step) -> bool:
    """A Pirate never adds a cube to an island's track, and never buys a Merchant advancement."""
    return all(
        not (step.move is buy_advancement and step.arguments["captain"] is now)
        and all(_on_the_track(new, now) <= _on_the_track(old, was) for old, new in _islands(before, t))
        for was, now in _pairs(before, t)
        if was.pirate
    )


@BOOK.law(on_steps=True, about=(PORT, NOT_OWN_PORT, FORTS_FIRST), tries=_RAIDING, opening=_A_PIRATE)
def raids_are_on_open_ports(before: Ocean, t: Ocean, step: Step) -> bool:
    """A raid begins only by a Pirate, at a Port that is not under his control and has no fort or garrison."""
    return all(
        was.pirate
        and any(
            was.place is old.place
            and permanent_cubes(before, old) >= 1
            and not (controls(before, was, old) or old.has[Building.FORT] or old.has[Building.GARRISON])
            for old, _ in _islands(before, t)
        )
        for was, now in _pairs(before, t)
        if t.raid.raider is now and before.raid.raider is not was
    )


@BOOK.law(no_negative_cubes, on_steps=True, about=(PERMANENT,), tries=_RAIDING, opening=_A_PORT)
def permanent_cubes_go_last(before: Ocean, t: Ocean, step: Step) -> bool:
    """Permanent cubes leave an island only in a raid, all together, and with no cube left on its track."""
    return all(
        step.move is strip_port and permanent_cubes(t, new) == 0 and ordinary_cubes(new) == 0
        for old, new in _islands(before, t)
        if permanent_cubes(t, new) < permanent_cubes(before, old)
    )


@BOOK.law(no_negative_cubes, on_steps=True, about=(PLUNDER,), tries=_RAIDING, opening=_A_PORT)
def loot_matches_cubes(before: Ocean, t: Ocean, step: Step) -> bool:
    """Short of a sack, a raid wins exactly one cargo or coin for each cube that it takes off the track."""
    won = sum(now.loot - was.loot for was, now in _pairs(before, t))
    return step.move is not strip_port or all(
        won == ordinary_cubes(old) - ordinary_cubes(new)
        for old, new in _islands(before, t)
        if any(before.raid.raider is was and was.place is old.place for was in before.players) and not new.sacked
    )


@BOOK.law(about=(BATTLE_OR_RAID,), tries=_RAIDING, opening=_A_BATTLE_FOUGHT)
def abilities_are_used_once(t: Ocean) -> bool:
    """The pirate abilities used in a turn's battles and in its raids never come to more than the player has."""
    return all(
        min(each.used_in_battle, each.used_in_raids) >= 0 and each.used_in_battle + each.used_in_raids <= each.abilities
        for each in t.players
    )


@BOOK.law(no_negative_cubes, about=(SACK, RESETTLE), tries=(sail, place_cube), opening=_A_SACK)
def sacked_islands_are_empty(t: Ocean) -> bool:
    """An island that lies sacked has no cube of either kind, so it is no Port and cannot be raided."""
    return all(
        ordinary_cubes(t.islands[place]) == 0 and permanent_cubes(t, t.islands[place]) == 0
        for place in ISLES
        if t.islands[place].sacked
    )


@BOOK.law(on_steps=True, about=(BLOCKADE,), tries=(sail, gain_goods, unload), opening=_A_PIRATE)
def blockades_stop_goods(before: Ocean, t: Ocean, step: Step) -> bool:
    """Nobody loads or unloads at an island where a rival Pirate lies, without having beaten that ship."""
    return (step.move is not load and step.move is not unload) or all(
        was.place is Place.HARBOR or rival.place is not was.place or rival.beaten
        for was, now in _pairs(before, t)
        if any(now.aboard[good] != was.aboard[good] for good in GOODS)
        for rival in before.players
        if rival is not was and rival.pirate
    )


@BOOK.claim(
    on_steps=True,
    about=(OWN_CUBES_ALLOWED,),
    tries=_RAIDING,
    opening="""
        Anne joins the game
        Marie joins the game
        island 1 has 3 slots
        Anne sails to island 1
        Anne gains 1 influence
        Anne places a cube
        Marie sails to island 1
        Marie gains 2 influence
        Marie places a cube
        Marie places a cube
        Anne attacks a Merchant
        the tower shows 1 crown to 0
    """,
)
def raids_spare_own_cubes(before: Ocean, t: Ocean, step: Step) -> bool:
    """A raid never costs the raider a cube of his own."""
    return step.move is not strip_port or all(
        _on_the_track(new, now) >= _on_the_track(old, was)
        for was, now in _pairs(before, t)
        if before.raid.raider is was
        for old, new in _islands(before, t)
    )


@BOOK.claim(
    about=(BUILDINGS_DEFEND, NO_ISLAND_HELP),
    tries=(attack_merchant, settle, attack_ship),
    opening="""
        Anne joins the game
        Marie joins the game
        island 1 has 1 slot
        Anne sails to island 1
        Anne gains 1 influence
        Anne places a cube
        Anne builds an outpost
        Marie sails to island 1
    """,
)
def buildings_always_help(t: Ocean) -> bool:
    """A ship that is attacked at its owner's island always has more cubes than cannons, if there is a building."""
    return t.battle.target is not Target.SHIP or all(
        t.battle.defense > each.cannons
        for each in t.players
        for place in ISLES
        if t.battle.defender is each and each.place is place and controls(t, each, t.islands[place])
        if any(t.islands[place].has[building] for building in BUILDINGS)
    )


def shore_battles_are_at_an_island(t: Ocean) -> bool:
    """Whoever attacks a building is at an island."""
    attacker = t.battle.attacker
    ashore = t.battle.target in (Target.FORT, Target.GARRISON, Target.OUTPOST)
    return attacker is None or not ashore or attacker.place in ISLES


BOOK.law(shore_battles_are_at_an_island, on_steps=True)(no_crash)
