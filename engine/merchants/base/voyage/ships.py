"""A captain's or an NPC's ship: its card, its fittings and its damage."""

from contextlib import suppress

from engine.core.cells import Unsettled
from engine.core.errors import InputError
from engine.core.hooks import Adjustment, Event, Gain
from engine.core.markers import narration
from engine.core.parameters import OneOf
from engine.core.pieces import Facet, Flag, Named, Number, Row, Which
from engine.core.sentences import form
from engine.merchants.base.captain.readiness import require_alive
from engine.merchants.base.combat.battle import perish
from engine.merchants.base.game import BASE, GAME, SHIPS_MODULE
from engine.merchants.base.npcs.npcs import sailed_by
from engine.merchants.base.pieces import Captain, Caribbean, Fighter, NpcShip, Ship, Station, every_ship


class Track(Named):
    HULL = "hull"
    MASTS = "masts"
    CARGO = "cargo"
    CREW = "crew"
    CANNONS = "cannons"


class Stat(Named):
    TOUGHNESS = "toughness"
    CARGO = "cargo"
    CREW = "crew"
    CANNONS = "cannons"
    MANEUVERABILITY = "maneuverability"


class Mod(Named):
    RIGS_AND_SAILS = "advanced rigs & sails"
    CARGO_HOLD = "an extended cargo hold"
    HAMMOCKS = "hammocks"
    CANNON_PORT = "a cannon port"
    REINFORCED_HULL = "a reinforced hull"
    CHASERS = "chasers"
    SWIVEL_GUNS = "swivel guns"
    LONG_GUNS = "long guns"
    CROWS_NEST = "a crow's nest"
    CARVED_HULL = "a carved hull"
    SMUGGLERS_HOLD = "a smuggler's hold"
    PLANK = "a plank"
    NAVAL_RAM = "a naval ram"


class Weapon(Named):
    CHAIN_SHOT = "chain shot"
    GRAPESHOT = "grapeshot"
    GRAPPLING_HOOKS = "grappling hooks"
    HEATED_SHOT = "heated shot"
    DOUBLE_SHOT = "double shot"
    CALTROPS = "caltrops"
    FLINTLOCKS = "flintlocks"
    SMOKE_SHOT = "smoke shot"
    EXPLOSIVE_SHOT = "explosive shot"


def _with_and_without_article(name: str) -> tuple[str, ...]:
    return name, name.removeprefix("a ").removeprefix("an ")


WEAPON_NAMES = {weapon: (str(weapon), str(weapon).replace("grapeshot", "grape shot")) for weapon in Weapon}
FLIPPING = (Mod.REINFORCED_HULL, Mod.CHASERS, Mod.NAVAL_RAM)

GAME.add_parameters(
    OneOf("flipping_mod", {mod: _with_and_without_article(str(mod)) for mod in FLIPPING}, fills="mod", label="mod"),
    OneOf("track", {track: (str(track), str(track).removesuffix("s")) for track in Track}),
    OneOf("other_track", {track: (str(track), str(track).removesuffix("s")) for track in Track}, label="track"),
    OneOf("mod", {mod: _with_and_without_article(str(mod)) for mod in Mod}),
    OneOf("weapon", WEAPON_NAMES),
)

CARDS = {
    ship: BASE.clause(f"ship-{ship}", fixed=True, least=1, toughness=a, cargo=b, crew=c, cannons=d, maneuverability=e)
    for ship, (a, b, c, d, e) in {
        Ship.SLOOP: (2, 2, 2, 1, 4),
        Ship.FLUTE: (3, 4, 1, 1, 2),
        Ship.BRIG: (2, 4, 2, 2, 3),
        Ship.FRIGATE: (3, 3, 3, 3, 3),
        Ship.GALLEON: (4, 5, 4, 4, 1),
        Ship.MAN_O_WAR: (5, 3, 5, 5, 2),
    }.items()
}
FIRST_GALLEON = BASE.clause("ship-galleon-first", 2, least=1)
CANNON_PORT = BASE.clause("mod-cannon-port", 1)
PLUS_ONE = BASE.clause("mod-plus-one", 1)
HIGHEST = BASE.clause("ship-cap", 5, least=1)
OVERFLOW = BASE.clause("combat-overflow")
SINKS = BASE.clause("damage-hull")

STAT_OF = {
    Track.HULL: Stat.TOUGHNESS,
    Track.MASTS: Stat.TOUGHNESS,
    Track.CARGO: Stat.CARGO,
    Track.CREW: Stat.CREW,
    Track.CANNONS: Stat.CANNONS,
}
IMPROVED_BY = {
    Stat.CARGO: (Mod.CARGO_HOLD, PLUS_ONE),
    Stat.CREW: (Mod.HAMMOCKS, PLUS_ONE),
    Stat.CANNONS: (Mod.CANNON_PORT, CANNON_PORT),
    Stat.MANEUVERABILITY: (Mod.RIGS_AND_SAILS, PLUS_ONE),
}

NEW_SHIP_CARD = Adjustment[Caribbean, Ship, Stat]("what the card of a {ship} that a variant adds gives for {stat}")
HITS_PARRIED = Adjustment[Caribbean, Fighter, Track, int]("what {fighter} is spared on {track} of {count} hits")
HITS_TAKEN = Gain[Caribbean, Fighter, int, Track]("{fighter} takes {count} hits to {track}")
DAMAGED = Event[Caribbean, Captain]("the ship of {captain} is damaged")


class Vessel(Facet, of=(Captain, NpcShip)):
    damage = Row(tuple(Track), Number())
    mods = Row(tuple(Mod), Flag())
    weapons = Row(tuple(Weapon), Flag())
    # Face down, once used.
    flipped = Row(FLIPPING, Flag())


class CapturedShip(Facet, of=Station):
    """Ships can change hands in a battle."""

    # Who sailed this fighter's ship when the battle began, if it was somebody else.
    taken_from = Which[Fighter](lambda table: table.fighters)
    npc_sails = Which[Ship](every_ship)


def ship_of(t: Caribbean, fighter: Fighter) -> Ship:
    captain, npc = fighter.as_captain, fighter.as_npc
    if npc is None:
        assert captain is not None
        return captain.ship
    prize = CapturedShip(npc.station).npc_sails
    return sailed_by(t, npc) if prize is None else prize


def printed(t: Caribbean, ship: Ship, stat: Stat) -> int:
    if ship is Ship.GALLEON and stat is Stat.MANEUVERABILITY and not t.has(SHIPS_MODULE) and t.under(FIRST_GALLEON):
        return t.number(FIRST_GALLEON)
    return t.number(CARDS[ship], stat.word) if ship in CARDS else NEW_SHIP_CARD.total(t, ship, stat)


def rated(t: Caribbean, fighter: Fighter, stat: Stat) -> int:
    """The card's value with the ship's mods."""
    value = printed(t, ship_of(t, fighter), stat)
    if stat is Stat.TOUGHNESS:
        return value
    mod, clause = IMPROVED_BY[stat]
    if not Vessel(fighter).mods[mod] or not t.under(clause):
        return value
    improved = value + t.number(clause)
    return max(value, t.number(HIGHEST)) if improved > t.figure(HIGHEST) and t.under(HIGHEST) else improved


def left(t: Caribbean, fighter: Fighter, track: Track) -> int:
    """Where the track's cube stands."""
    return max(0, rated(t, fighter, STAT_OF[track]) - Vessel(fighter).damage[track])


def man_with(t: Caribbean, fighter: Fighter, crew: int) -> int:
    """Sets the crew's cube, and gives the number for whom there is no room."""
    places = rated(t, fighter, Stat.CREW)
    Vessel(fighter).damage[Track.CREW] = max(0, places - crew)
    return max(0, crew - places)


def damage_to_repair(captain: Captain) -> int:
    return sum(Vessel(captain).damage[track] for track in Track if track is not Track.CREW)


def mod_count(captain: Captain) -> int:
    return sum(Vessel(captain).mods[mod] for mod in Mod)


def is_crippled(t: Caribbean, captain: Captain) -> bool:
    """Whether any track is at zero."""
    return any(Vessel(captain).damage[track] > 0 and left(t, captain, track) == 0 for track in Track)


def suffer(t: Caribbean, fighter: Fighter, track: Track, hits: int) -> bool:
    """Takes the hits, and says whether they sank the ship. The caller then lets the captain perish."""
    HITS_TAKEN.give(mark_damage, t, fighter, hits - HITS_PARRIED.total(t, fighter, track, hits), track)
    return left(t, fighter, Track.HULL) == 0 and t.under(SINKS)


def mark_damage(t: Caribbean, fighter: Fighter, hits: int, track: Track) -> None:
    damage = Vessel(fighter).damage
    taken = min(hits, left(t, fighter, track))
    damage[track] += taken
    if hits > taken and track is not Track.HULL and t.under(OVERFLOW):
        damage[Track.HULL] += min(hits - taken, left(t, fighter, Track.HULL))
    captain = fighter.as_captain
    if captain is not None:
        DAMAGED.announce(t, captain)


@GAME.effect("{captain} takes {count} hit(s) to {track}")
def take_hits(t: Caribbean, captain: Captain, count: int, track: Track) -> None:
    """Damage from a card, or from a battle that is fought on the board. A sinking by it is nobody's victory."""
    require_alive(t, captain)
    if suffer(t, captain, track, count):
        perish(t, captain)


@GAME.fact("{fighter} has {amount} damage to {track}", about=Vessel.damage)
def has_damage(t: Caribbean, fighter: Fighter, track: Track, count: int) -> None:
    """How far a track's cube stands below its maximum."""
    require_that_long(t, fighter, track, count)
    Vessel(fighter).damage[track] = count


@narration
def require_that_long(t: Caribbean, fighter: Fighter, track: Track, count: int) -> None:
    with suppress(Unsettled):
        if count > (most := longest_track(t, fighter, STAT_OF[track])):
            hint = "If the ship is another, or has a mod that adds to the track, say that first."
            raise InputError(f"{fighter} can have at most {most} damage to {track}.", hint)


def longest_track(t: Caribbean, fighter: Fighter, stat: Stat) -> int:
    """A mod that is not known may be there."""
    if stat is Stat.TOUGHNESS or fighter.knows(Vessel.mods, IMPROVED_BY[stat][0]):
        return rated(t, fighter, stat)
    return printed(t, ship_of(t, fighter), stat) + t.figure(IMPROVED_BY[stat][1])


@GAME.check("{fighter} has {amount} {track} left")
def has_left(t: Caribbean, fighter: Fighter, count: int, track: Track) -> bool:
    """Where a track's cube stands."""
    return left(t, fighter, track) == count


@GAME.check("{fighter} has maneuverability {amount}")
def has_maneuverability(t: Caribbean, fighter: Fighter, count: int) -> bool:
    """The ship's, with its mods."""
    return rated(t, fighter, Stat.MANEUVERABILITY) == count


@GAME.fact(
    form("{fighter} is fitted with {mod}", fitted=True),
    form("{fighter} is not fitted with {mod}", fitted=False),
    about=Vessel.mods,
)
def has_mod(t: Caribbean, fighter: Fighter, mod: Mod, fitted: bool) -> None:
    """A ship modification."""
    Vessel(fighter).mods[mod] = fitted
    if not fitted and mod in FLIPPING:
        Vessel(fighter).flipped[mod] = False


GAME.plain_fact(
    form("{fighter} is armed with {weapon}", armed=True),
    form("{fighter} is not armed with {weapon}", armed=False),
    about=Vessel.weapons,
    help="A special weapon.",
)
GAME.plain_fact(
    form("{fighter} has used {flipping_mod}", flipped=True),
    form("{fighter} has not used {flipping_mod}", flipped=False),
    about=Vessel.flipped,
    help="Whether the mod's token lies face down.",
)
