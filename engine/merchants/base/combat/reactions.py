"""What is said after the damage is done: a hit that is cancelled or moved, and a card that saves a captain."""

from dataclasses import replace

from engine.core.abilities import Ability, grant, held, withdraw
from engine.core.judging.reactions import InHand, Late, reaction_of
from engine.core.sentences import form
from engine.merchants.base.board.chart import Zone
from engine.merchants.base.captain import captains
from engine.merchants.base.captain.rerolls import Means, pay_with
from engine.merchants.base.combat import hits
from engine.merchants.base.combat.contest import use_hooks
from engine.merchants.base.combat.gunnery import fire_special_shot
from engine.merchants.base.combat.hits import UnderFire, stop_placing, use_reinforced_hull
from engine.merchants.base.combat.survivors import (
    RESCUED,
    SURVIVOR,
    lose_specialists,
    put_ashore,
    require_a_starter,
    restart,
)
from engine.merchants.base.game import BASE, GAME
from engine.merchants.base.pieces import Captain, Caribbean, Fighter, Ship, every_ship
from engine.merchants.base.voyage import ships
from engine.merchants.base.voyage.ships import Track, left

HITS = BASE.clause("card-hits", firm=True)

_PARRY, _SURVIVAL = "parry", "survival"
_SKULL = "skull"


@GAME.reaction(
    "{captain} cancels {count} hit(s) to {track} with {card}",
    form("{captain} cancels {count} skull(s) with {card}", track=None),
    "{captain} moves {count} hit(s) from {track} to {other_track} with {card}",
    under=HITS,
)
def parry(
    t: Caribbean, captain: Captain, count: int, track: Track | None, means: Means, other_track: Track | None = None
) -> None:
    """Before the hit lands or after it has, even if it sank the ship. A skull is a hit that is yet to be placed."""
    under_fire = UnderFire(captain)
    if (under_fire.to_place if track is None else under_fire.incoming[track]) < count:
        where = "to place" if track is None else f"to {track}"
        t.withhold(HITS, f"{captain} has not just had {'a hit' if count == 1 else f'{count} hits at once'} {where}.")
    _pay(t, captain, means, other_track)
    if track is not None:
        under_fire.incoming[track] -= count
    elif under_fire.to_place == count:
        stop_placing(captain)
    else:
        under_fire.to_place -= count
    if other_track is not None:
        under_fire.incoming[other_track] += count


def _pay(t: Caribbean, captain: Captain, means: Means, other_track: Track | None) -> None:
    if other_track is not None and left(t, captain, other_track) == 0:
        t.withhold(HITS, f"{captain} has no {other_track} left to take it.")
    pay_with(t, captain, means)


@reaction_of(GAME, parry)
def parry_in_time(
    t: Caribbean, captain: Captain, count: int, track: Track | None, means: Means, other_track: Track | None = None
) -> InHand:
    about = f"{track.name if track else _SKULL} {other_track.name if other_track else ''}"
    return InHand(captain, Ability(captain.id, _PARRY, about, count), lambda: _pay(t, captain, means, other_track))


def _parried(t: Caribbean, fighter: Fighter, place: str, count: int) -> int:
    """How many of these hits are cancelled, or land elsewhere."""
    parried = 0
    for each in held(t, fighter):
        source, _, elsewhere = each.about.partition(" ")
        if each.kind == _PARRY and source == place and (taken := min(count - parried, each.amount)) > 0:
            withdraw(t, [each])
            if taken < each.amount:
                grant(t, fighter, replace(each, amount=each.amount - taken))
            if elsewhere:
                ships.suffer(t, fighter, Track[elsewhere], taken)
            parried += taken
    return parried


@ships.HITS_PARRIED.adjust
def parry_hits(t: Caribbean, fighter: Fighter, track: Track, count: int) -> int:
    return _parried(t, fighter, track.name, count) if t.has_abilities() else 0


@hits.SKULLS_PARRIED.adjust
def parry_skulls(t: Caribbean, fighter: Fighter, count: int) -> int:
    return _parried(t, fighter, _SKULL, count) if t.has_abilities() else 0


@reaction_of(GAME, restart)
def survive_in_time(t: Caribbean, captain: Captain, zone: Zone, ship: Ship) -> InHand:
    def pay() -> None:
        require_a_starter(t, ship)
        pay_with(t, captain, Means.CARD)

    return InHand(captain, Ability(captain.id, _SURVIVAL, f"{zone.name} {ship.word}"), pay)


@captains.SAVED.claim
def survive(t: Caribbean, captain: Captain) -> bool:
    """The defeat stands, with all that the winner gets for it."""
    if not t.has_abilities():
        return False
    for card in (each for each in held(t, captain) if each.kind == _SURVIVAL):
        withdraw(t, [card])
        zone, ship = card.about.split()
        captains.lose_the_ship(t, captain)
        RESCUED.announce(t, captain)
        lose_specialists(captain)
        captain.gold = t.number(SURVIVOR)
        put_ashore(t, captain, Zone[zone], next(each for each in every_ship(t) if each.word == ship))
        return True
    return False


@reaction_of(GAME, use_hooks, use_reinforced_hull, fire_special_shot)
def come_late(t: Caribbean, **arguments: object) -> Late:
    return Late()
