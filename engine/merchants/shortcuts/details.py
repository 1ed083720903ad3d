"""Moves whose line leaves out a number or a choice. It is asked for, unless the table leaves only one."""

from engine.core.judging.shortcuts import ask, make
from engine.core.questions import BLANK
from engine.core.sentences import form
from engine.merchants.base.board.chart import Nation
from engine.merchants.base.captain.bounties import earn_bounty, gain_bounty
from engine.merchants.base.captain.specialists import hire_specialist
from engine.merchants.base.combat.contest import use_hooks
from engine.merchants.base.combat.stations import Orders
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import Captain, Caribbean, Fighter
from engine.merchants.base.port.shipyard import hire_crew, repair
from engine.merchants.base.voyage.ships import Track, Vessel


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
