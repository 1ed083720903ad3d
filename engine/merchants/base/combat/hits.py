"""Hits on a ship: those that a die has placed, and those that its captain places."""

from collections.abc import Iterator

from engine.core.hooks import Adjustment, Event, Exemption
from engine.core.judging.schedule import offer_before
from engine.core.markers import narration
from engine.core.pieces import Choice, Flag, Named, Number, Row, Which
from engine.core.sentences import form
from engine.core.text import listed
from engine.merchants.base.combat.sequence import PENDING, ROUND, Rank, step
from engine.merchants.base.combat.stations import AtStation, any_fighter
from engine.merchants.base.game import BASE, GAME, WEAPONS_MODULE
from engine.merchants.base.npcs.npc_scouting import bars
from engine.merchants.base.pieces import Caribbean, Fighter, Station
from engine.merchants.base.voyage.ships import Mod, Track, Vessel, Weapon, left, suffer

CHOICE = BASE.clause("combat-choice-hits")
HIT_ORDER = BASE.clause("combat-hit-order")
DOUBLE_SPREAD = BASE.clause("weapon-double-spread", module=WEAPONS_MODULE)
REINFORCED_HULL = BASE.clause("mod-reinforced-hull")

NOT_SPREAD = "Another location has had fewer of these hits."
# What the faces 1 to 4 of a location die hit.
NUMBERED = (Track.CARGO, Track.MASTS, Track.CREW, Track.CANNONS)
_ALL_BUT_THE_HULL = tuple(Track)[1:]


class Volley(Named):
    CANNONS = "cannons"
    LONG_GUNS = "long guns"
    CHASERS = "chasers"
    SURPRISE = "surprise"
    RAM = "ram"


class Blow(Named):
    """Where the hits that a captain has to place came from."""

    SKULL = "skulls"
    DOUBLE_SHOT = "double shot"
    FIRE = "fire"
    FIRE_IN_MELEE = "fire in crew combat"
    HAZARD = "the gunpowder hazard"


# Each claimant refuses if the last argument is true, and otherwise only says whether it would.
BARRED = Exemption[Caribbean, Fighter, Track, bool]("{fighter} may not take a hit to {track}, {firmly}")
HULL_COMES_LAST = Exemption[Caribbean, Fighter]("{fighter} loses the last of the hull only as a last resort")
PLACING_ON_THE_HULL = Event[Caribbean, Fighter]("{fighter} is about to place a hit on the hull")
SKULLS_PARRIED = Adjustment[Caribbean, Fighter, int]("the hits to place that {fighter} is spared out of {count}")
HAS_OWN_SPREADING = Exemption[Caribbean]("hits are spread by another rule")
# Its last argument is as for `BARRED`.
UNEVEN = Exemption[Caribbean, Fighter, bool]("{fighter} would spread hits unevenly, {firmly}")


class Gunnery(AtStation, of=Station):
    """One volley, from its location dice to its skulls."""

    volley = Choice(Volley, Volley.CANNONS)
    mark = any_fighter()
    shots = Number()
    located = Row(NUMBERED, Number())
    skull_hits = Number()
    # The dice are rolled, and a special weapon may yet be named.
    loading = Flag()
    loaded = Which[Weapon](lambda table: tuple(Weapon))


class UnderFire(AtStation, of=Station):
    incoming = Row(tuple(Track), Number())
    to_place = Number()
    blow = Choice(Blow, Blow.SKULL)
    placed = Row(tuple(Track), Number())
    # Location dice that the ship has to roll against itself. Only a variant gives any.
    hazard = Number()
    holed_outside_a_battle = Flag()


def is_firing(fighter: Fighter) -> bool:
    guns = Gunnery(fighter)
    return guns.shots > 0 or guns.loading or guns.skull_hits > 0 or any(guns.located[track] > 0 for track in NUMBERED)


def has_incoming(t: Caribbean, fighter: Fighter) -> bool:
    return any(UnderFire(fighter).incoming[track] > 0 for track in Track)


def is_busy(fighter: Fighter) -> bool:
    hit = UnderFire(fighter)
    taking = has_incoming(fighter.table, fighter) or hit.to_place > 0 or hit.hazard > 0
    return is_firing(fighter) or taking or hit.holed_outside_a_battle


PENDING += (Gunnery.shots, Gunnery.loading, Gunnery.skull_hits, Gunnery.located)
PENDING += (UnderFire.incoming, UnderFire.to_place, UnderFire.hazard, UnderFire.holed_outside_a_battle)


def hits_pending(t: Caribbean) -> bool:
    # One who has fired may have left the battle to his escort.
    return any(is_busy(fighter) if fighter.in_battle else is_firing(fighter) for fighter in t.fighters)


def require_calm(t: Caribbean) -> None:
    if hits_pending(t):
        t.refuse(ROUND, "There are hits to settle first.")


def is_holed(t: Caribbean, fighter: Fighter) -> bool:
    """An unhurt ship is not asked for its card."""
    hurt = fighter.knows(Vessel.damage, Track.HULL) and Vessel(fighter).damage[Track.HULL] > 0
    return hurt and left(t, fighter, Track.HULL) == 0


def hit(t: Caribbean, fighter: Fighter, track: Track, count: int) -> None:
    suffer(t, fighter, track, count)
    if is_holed(t, fighter):
        UnderFire(fighter).hazard = 0
        UnderFire(fighter).holed_outside_a_battle = not fighter.in_battle
        stop_placing(fighter)


def stop_placing(fighter: Fighter) -> None:
    UnderFire(fighter).to_place = 0
    UnderFire(fighter).blow = Blow.SKULL
    for track in Track:
        UnderFire(fighter).placed[track] = 0


def give_to_place(t: Caribbean, fighter: Fighter, count: int, blow: Blow) -> None:
    count -= SKULLS_PARRIED.total(t, fighter, count)
    if count > 0 and not is_holed(t, fighter) and t.under(CHOICE):
        UnderFire(fighter).to_place += count
        if blow is not Blow.SKULL:
            UnderFire(fighter).blow = blow


@step(Rank.LANDING, "the hits land on {fighter}", has_incoming)
def land(t: Caribbean, fighter: Fighter) -> None:
    """Those whose places the dice have settled."""
    incoming = UnderFire(fighter).incoming
    for track in Track:
        if incoming[track] > 0:
            hit(t, fighter, track, incoming[track])
            incoming[track] = 0


def is_nearly_shot(t: Caribbean, fighter: Fighter) -> bool:
    """Numbered hits may still come."""
    return has_incoming(t, fighter) or any(
        Gunnery(other).mark is fighter and Gunnery(other).shots > 0 for other in t.fighters
    )


def is_open(t: Caribbean, fighter: Fighter, track: Track) -> bool:
    return left(t, fighter, track) > 0 and not BARRED.claimed(t, fighter, track, False)


def open_tracks(t: Caribbean, fighter: Fighter) -> tuple[bool, ...]:
    """For each track, before any spreading. The hull comes first, and is always open if nothing else is."""
    others = tuple(is_open(t, fighter, track) for track in _ALL_BUT_THE_HULL)
    spared = left(t, fighter, Track.HULL) == 1 and any(others) and HULL_COMES_LAST.claimed(t, fighter)
    return (not spared, *others)


def must_spread(t: Caribbean, fighter: Fighter, firmly: bool) -> bool:
    if HAS_OWN_SPREADING.claimed(t):
        return UNEVEN.claimed(t, fighter, firmly)
    return UnderFire(fighter).blow is Blow.DOUBLE_SHOT and bars(t, DOUBLE_SPREAD, firmly, NOT_SPREAD)


def is_ahead(fighter: Fighter, track: Track, opens: tuple[bool, ...]) -> bool:
    placed = UnderFire(fighter).placed
    return any(is_open and placed[other] < placed[track] for other, is_open in zip(Track, opens, strict=True))


def legal_tracks(t: Caribbean, fighter: Fighter) -> tuple[bool, ...]:
    opens = open_tracks(t, fighter)
    return tuple(
        is_open and not (is_ahead(fighter, track, opens) and must_spread(t, fighter, False))
        for track, is_open in zip(Track, opens, strict=True)
    )


@narration
def name_legal_tracks(t: Caribbean, fighter: Fighter) -> str:
    return listed((track for track, legal in zip(Track, legal_tracks(t, fighter), strict=True) if legal), "or")


@GAME.move("{fighter} puts a hit on {track}", under=CHOICE)
def place_hit(t: Caribbean, fighter: Fighter, track: Track) -> None:
    """One hit whose place the captain chooses."""
    if UnderFire(fighter).to_place <= 0:
        t.refuse(ROUND, f"{fighter} has no hit to place.")
    if is_nearly_shot(t, fighter):
        t.refuse(HIT_ORDER, f"The numbered hits on {fighter} come first.")
    if left(t, fighter, track) == 0:
        t.withhold(CHOICE, f"{fighter} has no {track} left. The choice is {name_legal_tracks(t, fighter)}.")
    BARRED.claimed(t, fighter, track, True)
    if track is Track.HULL:
        PLACING_ON_THE_HULL.announce(t, fighter)
    if is_ahead(fighter, track, open_tracks(t, fighter)):
        must_spread(t, fighter, True)
    take_chosen_hit(t, fighter, track)


def take_chosen_hit(t: Caribbean, fighter: Fighter, track: Track) -> None:
    under_fire = UnderFire(fighter)
    under_fire.to_place -= 1
    under_fire.placed[track] += 1
    if under_fire.to_place == 0:
        stop_placing(fighter)
    hit(t, fighter, track, 1)


def has_no_choice(t: Caribbean, fighter: Fighter) -> bool:
    return UnderFire(fighter).to_place > 0 and not is_nearly_shot(t, fighter) and sum(legal_tracks(t, fighter)) == 1


@step(Rank.FORCED_CHOICE, "{fighter} takes a hit in the only place open", has_no_choice)
def place_forced_hit(t: Caribbean, fighter: Fighter) -> None:
    """With one legal place for it, nobody is asked."""
    only = Track.HULL
    for track, legal in zip(Track, legal_tracks(t, fighter), strict=True):
        if legal:
            only = track
    take_chosen_hit(t, fighter, only)


def has_ready(fighter: Fighter, mod: Mod) -> bool:
    return Vessel(fighter).mods[mod] and not Vessel(fighter).flipped[mod]


@GAME.move(
    "{fighter} uses the reinforced hull against a hit to {track}",
    form("{fighter} uses the reinforced hull against a skull", track=None),
    under=REINFORCED_HULL,
)
def use_reinforced_hull(t: Caribbean, fighter: Fighter, track: Track | None) -> None:
    """Cancels one hit that is about to land, or to be placed."""
    under_fire = UnderFire(fighter)
    if not has_ready(fighter, Mod.REINFORCED_HULL):
        t.withhold(REINFORCED_HULL, f"{fighter} has no reinforced hull face up.")
    if (under_fire.to_place if track is None else under_fire.incoming[track]) <= 0:
        t.refuse(ROUND, f"No such hit is about to land on {fighter}.")
    Vessel(fighter).flipped[Mod.REINFORCED_HULL] = True
    if track is not None:
        under_fire.incoming[track] -= 1
    elif under_fire.to_place == 1:
        stop_placing(fighter)
    else:
        under_fire.to_place -= 1


@offer_before(land)
@offer_before(place_forced_hit)
def offer_reinforced_hull(t: Caribbean, fighter: Fighter) -> Iterator[str]:
    if has_ready(fighter, Mod.REINFORCED_HULL) and t.in_force(REINFORCED_HULL):
        hits = [f"a hit to {track}" for track in Track if UnderFire(fighter).incoming[track] > 0]
        yield from (f"{fighter} uses the reinforced hull against {each}" for each in hits or ["a skull"])


GAME.plain_fact(
    "{fighter} has {amount} hit(s) to place",
    about=UnderFire.to_place,
    aside=True,
    help="Hits whose places the captain has yet to choose.",
)
