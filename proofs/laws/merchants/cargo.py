"""What is in the holds, and how much they take."""

from engine.merchants.base.combat import battle, plunder
from engine.merchants.base.pieces import Captain, Caribbean, Ship
from engine.merchants.base.port import buying, selling
from engine.merchants.base.port.shipyard import repair
from engine.merchants.base.voyage import hold, sailing
from engine.merchants.base.voyage.hold import Good, Hold
from engine.merchants.base.voyage.ships import Mod, Stat, Track, Vessel, rated, take_hits
from engine.merchants.seas import contraband
from engine.merchants.seas.weather.wind import sail_by_the_wind
from engine.merchants.variants.epic import plunder as epic_plunder
from engine.merchants.variants.port_raid.wreck import Remains
from engine.merchants.variants.ships.cards import NEW_SHIPS, ShipCards
from engine.merchants.variants.slavery.cargo import plunder_slaves
from engine.merchants.variants.surrender.to_a_player import surrender
from engine.merchants.variants.trade import giving
from proofs.laws.law import Step
from proofs.laws.merchants.book import BOOK
from proofs.laws.merchants.openings import in_port
from proofs.laws.merchants.reading import actors, acts, dies, is_the_houses, pairs

_LOADING = (buying.buy, contraband.buy_contraband, hold.gain_cargo, plunder.plunder_cargo)
_TAKING = (plunder_slaves, epic_plunder.take_cargo)
_GIVING = (giving.give_cargo, giving.give_slaves, surrender)
_UNLOADING = (selling.sell, contraband.deliver, hold.discard_cargo)
_SETTING_SAIL = (sailing.leave_port, sailing.sail, sail_by_the_wind)
_HOLDS = {Ship.SLOOP: 2, Ship.FLUTE: 4, Ship.BRIG: 4, Ship.FRIGATE: 3, Ship.GALLEON: 5, Ship.MAN_O_WAR: 3}


@BOOK.law(
    on_steps=True,
    about=(hold.CARRIED,),
    tries=(*_LOADING, *_UNLOADING, battle.perish),
    opening=f"{in_port()}\nAnne takes 2 rum aboard",
)
def cargo_is_counted(before: Caribbean, t: Caribbean, step: Step) -> bool:
    """The cards that are bought, taken, sold or discarded go into or out of that hold. The dead keep none."""
    if step.move is battle.perish:
        return all(load(captain) == 0 for captain, was in pairs(t, before) if dies(captain, was))
    if step.move not in (*_LOADING, *_UNLOADING, *_SETTING_SAIL) or is_the_houses(t, step):
        return True
    if (
        step.move is plunder.plunder_cargo
        and in_the_wreck(t, step) > in_the_wreck(before, step) - step.arguments["count"]
    ):
        return False
    return all(is_counted(step, captain, was, good) for captain, was in pairs(t, before) for good in Good)


def in_the_wreck(t: Caribbean, step: Step) -> int:
    """A naval ship has cards that are yet to be drawn."""
    wreck = plunder.Wreck(t.world)
    return max(0, wreck.wreck_cargo[step.arguments["good"]]) + max(0, wreck.wreck_cards)


def is_counted(step: Step, captain: Captain, was: Captain, good: Good) -> bool:
    now, then = Hold(captain).cargo[good], Hold(was).cargo[good]
    if step.move in (selling.sell, contraband.deliver) and acts(step, captain) and not was.in_port:
        # At a town, the cards that a hit has cost are first written off.
        return True
    if step.move in _SETTING_SAIL or not acts(step, captain) or good is not step.arguments.get("good", Good.CONTRABAND):
        return now == then or not captain.alive
    count: int = step.arguments["count"]
    return now == then + count if step.move in _LOADING else now == then - count >= 0


@BOOK.law(
    on_steps=True,
    about=(hold.IN_PORT, hold.LEAVING, hold.AT_SEA),
    tries=(hold.gain_cargo, sailing.leave_port),
    opening=in_port(),
)
def holds_are_not_overfull(before: Caribbean, t: Caribbean, step: Step) -> bool:
    """A ship sets sail, or takes on cargo at sea, only with what its hold has room for. In port it may carry 6."""
    if step.move in _SETTING_SAIL:
        return all(load(was) <= room(before, was) for _, was in actors(t, before, step))
    if step.move not in (*_LOADING, *_TAKING, *_GIVING):
        return True
    return all(
        load(taker) <= max(load(was), 6 if taker.in_port else room(t, taker))
        for taker, was in pairs(t, before)
        if taker is step.arguments["rival" if step.move in _GIVING else "captain"]
    )


def load(captain: Captain) -> int:
    return Hold(captain).slaves + sum(Hold(captain).cargo[good] for good in Good)


def room(t: Caribbean, captain: Captain) -> int:
    vessel = Vessel(captain)
    if captain.ship not in _HOLDS:
        return max(0, rated(t, captain, Stat.CARGO) - vessel.damage[Track.CARGO])
    return max(0, min(5, _HOLDS[captain.ship] + vessel.mods[Mod.CARGO_HOLD]) - vessel.damage[Track.CARGO])


def no_ship_has_fewer_than_no_cannons(t: Caribbean) -> bool:
    """No card of a new ship shows fewer than no cannons."""
    return all(ShipCards(t.world).ship_cannons[ship] >= 0 for ship in NEW_SHIPS)


@BOOK.law(no_ship_has_fewer_than_no_cannons, tries=(take_hits, repair), opening=in_port())
def damage_never_negative(t: Caribbean) -> bool:
    """No ship has less than no damage, so none has more on a track than its card and mods give."""
    wrecked = all(plunder.Wreck(t.world).wreck_damage[track] >= 0 for track in Track)
    moored = all(Remains(captain).left_damage[track] >= 0 for captain in t.players for track in Track)
    return wrecked and moored and all(Vessel(each).damage[track] >= 0 for each in t.fighters for track in Track)
