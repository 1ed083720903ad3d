"""A volley: its location dice, and the special shot that changes its skulls."""

from collections.abc import Iterator

from engine.core.dice import SKULL_DIE
from engine.core.errors import InputError
from engine.core.hooks import Event, Exemption
from engine.core.judging.schedule import offer_before
from engine.core.parameters import OneOf
from engine.merchants.base.combat.fire import HEATED, set_alight
from engine.merchants.base.combat.hits import NUMBERED, Blow, Gunnery, UnderFire, Volley, give_to_place
from engine.merchants.base.combat.sequence import ROUND, Rank, step
from engine.merchants.base.combat.stations import only_other
from engine.merchants.base.game import BASE, GAME, WEAPONS_MODULE
from engine.merchants.base.pieces import Caribbean, Fighter
from engine.merchants.base.voyage.ships import WEAPON_NAMES, Track, Vessel, Weapon, left

LOCATION = BASE.clause("dice-location")
CHAIN = BASE.clause("weapon-chain")
GRAPE = BASE.clause("weapon-grape")
DOUBLE = BASE.clause("weapon-double", 2, module=WEAPONS_MODULE)
DISCARD = BASE.clause("weapon-discard")

SHOT = (
    Weapon.CHAIN_SHOT,
    Weapon.GRAPESHOT,
    Weapon.HEATED_SHOT,
    Weapon.DOUBLE_SHOT,
    Weapon.SMOKE_SHOT,
    Weapon.EXPLOSIVE_SHOT,
)
_GRANTED_BY = {
    Weapon.CHAIN_SHOT: CHAIN,
    Weapon.GRAPESHOT: GRAPE,
    Weapon.HEATED_SHOT: HEATED,
    Weapon.DOUBLE_SHOT: DOUBLE,
}

GAME.add_parameters(OneOf("shot", {shot: WEAPON_NAMES[shot] for shot in SHOT}, fills="weapon"))

NEW_SHOT_TELLS = Exemption[Caribbean, Weapon, int]("{weapon} is a new kind of shot that tells with {count} skulls")
USING_WEAPON = Event[Caribbean, Fighter, Weapon]("{fighter} is about to use {weapon}")
LOCATED = Event[Caribbean, Fighter]("{fighter} rolls for where the hits land")
LOADED = Event[Caribbean, Fighter]("{fighter} fires special shot")
STRUCK = Event[Caribbean, Fighter, Fighter]("{fighter} hits the ship of {foe}")
SKULLS_LANDED = Event[Caribbean, Fighter, Fighter, int]("{fighter} hits {foe} with {count} skulls")
EVERY_SKULL_DOUBLES = Exemption[Caribbean]("double shot doubles every skull")


def open_fire(fighter: Fighter, mark: Fighter | None, shots: int, volley: Volley) -> None:
    guns = Gunnery(fighter)
    guns.volley = volley
    guns.mark = mark
    guns.shots = shots
    guns.loaded = None


def has_shots(t: Caribbean, fighter: Fighter) -> bool:
    return Gunnery(fighter).shots > 0


@step(Rank.LOCATING, "{fighter} rolls for hit locations", has_shots)
def locate(t: Caribbean, fighter: Fighter) -> None:
    """One die for each hit."""
    guns = Gunnery(fighter)
    cargo, masts, crew, cannons, skulls = t.faces(fighter, guns.shots, f"the hits on {guns.mark}", SKULL_DIE)
    if t.under(LOCATION):
        for track, count in zip(NUMBERED, (cargo, masts, crew, cannons), strict=True):
            guns.located[track] = count
    guns.skull_hits = skulls if t.under(LOCATION) else guns.shots
    guns.shots = 0
    guns.loading = True
    LOCATED.announce(t, fighter)


def has_located(t: Caribbean, fighter: Fighter) -> bool:
    return any(Gunnery(fighter).located[track] > 0 for track in NUMBERED)


@step(Rank.STRIKING_HOME, "the numbered hits of {fighter} strike home", has_located)
def strike_home(t: Caribbean, fighter: Fighter) -> None:
    """On the ship that was aimed at."""
    guns = Gunnery(fighter)
    mark = guns.mark
    assert mark is not None
    for track in NUMBERED:
        UnderFire(mark).incoming[track] += guns.located[track]
        guns.located[track] = 0
    STRUCK.announce(t, fighter, mark)


def is_loading(t: Caribbean, fighter: Fighter) -> bool:
    return Gunnery(fighter).loading


@step(Rank.SKULLS, "{fighter} fires plain shot", is_loading)
def fire_plain_shot(t: Caribbean, fighter: Fighter) -> None:
    """No special weapon is used on this volley."""
    Gunnery(fighter).loading = False


def would_tell(t: Caribbean, weapon: Weapon, skulls: int) -> bool:
    return (
        skulls > 0 and t.under(_GRANTED_BY[weapon])
        if weapon in _GRANTED_BY
        else NEW_SHOT_TELLS.claimed(t, weapon, skulls)
    )


@offer_before(fire_plain_shot)
def offer_special_shot(t: Caribbean, fighter: Fighter) -> Iterator[str]:
    skulls = Gunnery(fighter).skull_hits
    yield from (f"{fighter} fires {s}" for s in SHOT if Vessel(fighter).weapons[s] and would_tell(t, s, skulls))


@GAME.move("{fighter} fires {shot}", under=ROUND)
def fire_special_shot(t: Caribbean, fighter: Fighter, weapon: Weapon) -> None:
    """Straight after the location dice. It changes what their skulls do."""
    guns = Gunnery(fighter)
    if not guns.loading:
        t.refuse(ROUND, f"Special shot is named straight after {fighter} has rolled skulls for hit locations.")
    if not would_tell(t, weapon, guns.skull_hits):
        t.refuse(ROUND, f"In this game, {weapon} does nothing with these dice.")
    use_weapon(t, fighter, weapon)
    guns.loading = False
    guns.loaded = weapon
    LOADED.announce(t, fighter)


def use_weapon(t: Caribbean, fighter: Fighter, weapon: Weapon) -> None:
    if not Vessel(fighter).weapons[weapon]:
        t.refuse(DISCARD, f"{fighter} has no {weapon}.")
    USING_WEAPON.announce(t, fighter, weapon)
    if t.under(DISCARD):
        Vessel(fighter).weapons[weapon] = False


def has_skulls(t: Caribbean, fighter: Fighter) -> bool:
    return Gunnery(fighter).skull_hits > 0 and not Gunnery(fighter).loading


@step(Rank.SKULLS, "the skulls of {fighter} strike home", has_skulls)
def skulls_strike_home(t: Caribbean, fighter: Fighter) -> None:
    """On the ship that was aimed at."""
    mark = Gunnery(fighter).mark
    assert mark is not None
    land_skulls(t, fighter, mark, Gunnery(fighter).skull_hits)
    Gunnery(fighter).skull_hits = 0


def land_skulls(t: Caribbean, fighter: Fighter, victim: Fighter, skulls: int) -> None:
    weapon = Gunnery(fighter).loaded
    if weapon is None:
        give_to_place(t, victim, skulls, Blow.SKULL)
    elif weapon is Weapon.CHAIN_SHOT:
        rake(t, victim, Track.MASTS, skulls)
    elif weapon is Weapon.GRAPESHOT:
        rake(t, victim, Track.CREW, skulls)
    elif weapon is Weapon.HEATED_SHOT:
        set_alight(t, victim)
    elif weapon is Weapon.DOUBLE_SHOT:
        extra = skulls if EVERY_SKULL_DOUBLES.claimed(t) else min(skulls, t.number(DOUBLE))
        give_to_place(t, victim, skulls + extra, Blow.DOUBLE_SHOT)
    SKULLS_LANDED.announce(t, fighter, victim, skulls)
    STRUCK.announce(t, fighter, victim)


def rake(t: Caribbean, victim: Fighter, track: Track, skulls: int) -> None:
    """None of these hits passes to the hull."""
    incoming = UnderFire(victim).incoming
    incoming[track] += min(skulls, max(0, left(t, victim, track) - incoming[track]))


@GAME.fact("{fighter} has {amount} hit(s) to locate", about=Gunnery.shots, aside=True)
def has_hits_to_locate(t: Caribbean, fighter: Fighter, count: int) -> None:
    """Hits that have been scored, and wait for their location dice."""
    mark = Gunnery(fighter).mark or only_other(t, fighter)
    if mark is None and count > 0:
        raise InputError(f"{fighter} has nobody to hit.", 'Begin a battle first, as in "Anne is attacking Marie".')
    open_fire(fighter, mark, count, Volley.CANNONS)
