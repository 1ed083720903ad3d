"""What a stated round, action or position ends under Simultaneous Turns."""

from engine.merchants.base.board.chart import Zone
from engine.merchants.base.game import GAME
from engine.merchants.base.npcs import npcs
from engine.merchants.base.pieces import Captain, Caribbean, NpcShip
from engine.merchants.base.rounds.actions import ACTIONS, Clock
from engine.merchants.base.rounds.stated_turns import ROUND_LAPSES
from engine.merchants.base.voyage import sailing
from engine.merchants.variants.turns import meeting, scouting
from engine.merchants.variants.turns.cycle import DIE_STARTS, clear_action, open_action
from engine.merchants.variants.turns.npcs import Exposure, NpcExposure
from engine.merchants.variants.turns.phases import ACTION_ENDS, Schedule, Scout, SharedAction, drop_find, in_step
from engine.merchants.variants.turns.tokens import has_come_from


@ROUND_LAPSES.listen
def go_back_to_the_first_action(t: Caribbean) -> None:
    for captain in t.players:
        scouting.forget_the_turn(t, captain)
        has_come_from(t, captain, Zone.CARIBBEAN_SEA, False, False)
        Schedule(captain).actions_to_skip = 0
    if not in_step(t):
        return
    clear_action(t)
    for captain in t.players:
        Schedule(captain).out_for_the_round = False
    if Clock(t.world).running:
        open_action(t, t.figure(DIE_STARTS))
    else:
        Clock(t.world).shared_turn = SharedAction(t.world).laying_tokens = False


@GAME.fact("the turn die shows {amount}", about=SharedAction.turn_die)
def die_shows(t: Caribbean, count: int) -> None:
    """Which action of the round is being played. What lasted only for another action is over, but the tokens stay."""
    step = SharedAction(t.world)
    if in_step(t) and count != step.turn_die:
        ACTION_ENDS.announce(t)
        Clock(t.world).actions = max(0, t.figure(ACTIONS) - count + step.laying_tokens)
    step.turn_die = count


@sailing.RELOCATING.listen
def break_off(t: Caribbean, captain: Captain, zone: Zone, in_port: bool) -> None:
    meeting.part(t, captain)
    scouting.call_off(t, captain)
    if NpcExposure(captain).exposure is Exposure.ENTRY:
        NpcExposure(captain).exposure = Exposure.NONE
    for other in t.players:
        if other is captain or Scout(other).quarry is captain:
            drop_find(other)


@npcs.NPC_RELOCATING.listen
def lose_the_npc(t: Caribbean, ship: NpcShip) -> None:
    for captain in t.players:
        if Scout(captain).quarry_npc is ship.npc:
            drop_find(captain)
