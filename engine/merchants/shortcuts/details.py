"""Moves whose line leaves out a number or a choice. It is asked for, unless the table leaves only one."""

from engine.core.judging.shortcuts import ask, make
from engine.core.parameters import OneOf
from engine.core.questions import BLANK
from engine.core.sentences import form
from engine.merchants.base.board.chart import ACROSS, Heading, Nation, Zone
from engine.merchants.base.captain.bounties import earn_bounty, gain_bounty
from engine.merchants.base.captain.specialists import hire_specialist
from engine.merchants.base.combat.contest import use_hooks
from engine.merchants.base.combat.hits import UnderFire, use_reinforced_hull
from engine.merchants.base.combat.stations import Orders
from engine.merchants.base.game import GAME
from engine.merchants.base.npcs import npc_moves  # noqa: F401 (it declares {course})
from engine.merchants.base.pieces import Captain, Caribbean, Fighter, Ship
from engine.merchants.base.port.ship_trade import buy_ship
from engine.merchants.base.port.shipyard import hire_crew, repair
from engine.merchants.base.voyage.sailing import sail
from engine.merchants.base.voyage.ships import Track, Vessel
from engine.merchants.seas.weather.storm_token import StormToken, move_storm_token

GAME.add_parameters(OneOf.of("sold_ship", Ship, "sold", "ship"))


@GAME.shortcut("{captain} repairs the {track}", of=(repair,))
def repair_track(t: Caribbean, captain: Captain, track: Track) -> None:
    """All the damage to one track."""
    make(t, repair, captain=captain, count=max(1, Vessel(captain).damage[track]), track=track)


@GAME.shortcut(
    form("{captain} hires crew", every=False), form("{captain} hires a full crew", every=True), of=(hire_crew,)
)
def hire_some_crew(t: Caribbean, captain: Captain, every: bool) -> None:
    """For gold. Without "full", the count is asked for unless there is just one place."""
    places = Vessel(captain).damage[Track.CREW]
    if places > 1 and not every:
        ask("How many?", f"{captain} hires {BLANK} crew")
    make(t, hire_crew, captain=captain, count=max(1, places))


@GAME.shortcut(
    form("{captain} hires a specialist", who="a specialist"),
    form("{captain} hires a Lookout", who="a Lookout"),
    of=(hire_specialist,),
)
def hire_at_some_price(t: Caribbean, captain: Captain, who: str) -> None:
    """It asks for the price."""
    ask("What price is on the card?", f"{captain} hires {who} for {BLANK} gold")


@GAME.shortcut("{fighter} uses grappling hooks", of=(use_hooks,))
def use_hooks_on_all(t: Caribbean, fighter: Fighter) -> None:
    """It rerolls every die that showed no skull, since that can cost none."""
    make(t, use_hooks, fighter=fighter, count=max(1, Orders(fighter).blanks))


@GAME.shortcut("{captain} gets {count} {nation} bounty/bounties", of=(earn_bounty, gain_bounty))
def get_bounty(t: Caribbean, captain: Captain, count: int, nation: Nation) -> None:
    """It asks whether the bounty is for a deed, since only those count towards some rules."""
    either = (GAME.said(move, captain=captain, count=count, nation=nation) for move in (earn_bounty, gain_bounty))
    ask(f"Is it earned by a deed of {captain}, or gained from a card?", *map(str, either))


@GAME.shortcut("{captain} sails {course}", of=(sail,))
def sail_on_a_heading(t: Caribbean, captain: Captain, heading: Heading) -> None:
    """It asks where to, unless a border lies just that way."""
    make(t, sail, captain=captain, zone=_across(captain.zone, heading, f"{captain} sails"))


@GAME.shortcut("the storm token moves {course}", of=(move_storm_token,))
def drift_on_a_heading(t: Caribbean, heading: Heading) -> None:
    """It asks where to, unless a border lies just that way."""
    if not (token := StormToken(t.world)).storm_placed:
        ask("It is not on the board yet.", f"the storm token moves to {BLANK}")
    make(t, move_storm_token, zone=_across(token.storm_zone, heading, "the storm token moves"))


def _across(zone: Zone, heading: Heading, moves: str) -> Zone:
    across, compass = ACROSS[zone], list(Heading)
    if heading not in across:
        beside = (compass[(compass.index(heading) + turn) % len(compass)] for turn in (-1, 1))
        zones = [across[each] for each in beside if each in across] or list(across.values())
        ask(f"No border of {zone} lies due {heading}.", *(f"{moves} to {each}" for each in zones))
    return across[heading]


@GAME.shortcut("{captain} sells the ship", "{captain} sells the {sold_ship}", of=(buy_ship,))
def sell_ship(t: Caribbean, captain: Captain, sold: Ship | None = None) -> None:
    """A ship is only sold in part payment for another, so it asks which."""
    ask("For which ship is it traded in?", f"{captain} buys a {BLANK}")


@GAME.shortcut("{fighter} uses the reinforced hull", of=(use_reinforced_hull,))
def use_the_hull(t: Caribbean, fighter: Fighter) -> None:
    """It asks against which hit, unless they are all of one kind."""
    hits: list[Track | None] = [track for track in Track if UnderFire(fighter).incoming[track] > 0]
    hits += [None] * (UnderFire(fighter).to_place > 0 or not hits)
    if hits[1:]:
        ways = (f"a hit to {track}" if track else "a skull" for track in hits)
        ask("Against which hit?", *(f"{fighter} uses the reinforced hull against {each}" for each in ways))
    make(t, use_reinforced_hull, fighter=fighter, track=hits[0])
