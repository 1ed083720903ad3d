"""The facts that name a round or a turn. They end what belonged to the old one, with no rule firing."""

from engine.core.hooks import Event
from engine.core.sentences import form
from engine.merchants.base.board import ports
from engine.merchants.base.game import GAME
from engine.merchants.base.npcs import npc_battle, npc_scouting
from engine.merchants.base.pieces import Captain, Caribbean
from engine.merchants.base.port.offer import NOWHERE, Buyer, remember_purchase
from engine.merchants.base.raids import merchant_raids
from engine.merchants.base.rounds.actions import ACTIONS, Clock
from engine.merchants.base.voyage import scouting_limits, storms

# Another round has been named, and a variant forgets what it kept of the old one.
ROUND_LAPSES = Event[Caribbean]("it is said to be another round")
TURN_LAPSES = Event[Caribbean, Captain]("the turn of {captain} is said to be over")


@GAME.fact("it is round {amount}", about=Clock.round, aside=True)
def is_round(t: Caribbean, count: int) -> None:
    """Round 0 means that the table rules on single situations, with no turns. Another round's effects are over."""
    clock = Clock(t.world)
    old, clock.round = clock.round, count
    if old in (0, count):
        return
    for captain in t.players:
        end_stated_turn(t, captain, played=clock.turn is captain or clock.shared_turn)
        if count != old + 1:
            Buyer(captain).bought_last_turn = NOWHERE
    if not clock.running:
        clock.turn = None
    clock.actions = 0 if clock.turn is None else t.figure(ACTIONS)
    storms.blow_over(t)
    ROUND_LAPSES.announce(t)


def end_stated_turn(t: Caribbean, captain: Captain, played: bool) -> None:
    if played:
        remember_purchase(t, captain)
    forget_turn(t, captain)


@GAME.fact("{captain} is to play", form("nobody is to play", captain=None), about=Clock.turn)
def is_to_play(t: Caribbean, captain: Captain | None) -> None:
    """Whose turn it is. Nobody's, between rounds. Naming another player ends the old turn and opens a new one."""
    clock = Clock(t.world)
    old, clock.turn = clock.turn, captain
    if old is captain or not clock.running or clock.shared_turn:
        return
    if old is not None:
        end_stated_turn(t, old, played=True)
    if captain is None:
        clock.actions = 0
    elif old is not None or clock.actions == 0:
        forget_turn(t, captain)
        clock.actions = t.figure(ACTIONS)
        storms.lose_an_action(t, captain)


def forget_turn(t: Caribbean, captain: Captain) -> None:
    """The tallies that play clears as a turn ends or begins."""
    captain.found = None
    npc_battle.lose_sight(t, captain)
    npc_scouting.shake_off(t, captain)
    npc_scouting.forget_the_turn(t, captain)
    merchant_raids.forget_misses(t, captain)
    scouting_limits.start_afresh(t, captain)
    ports.close_turn(t, captain)
    TURN_LAPSES.announce(t, captain)
