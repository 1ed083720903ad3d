"""Catching up with tokens, phases and actions that were not entered.

A token that was never entered is a spare action. A later line of that round draws on it, so the players' lines may
come in any order, and only a captain with no action left moves the table on to the next round.
"""

from engine.core.cells import Changes
from engine.core.judging.catching_up import CatchUp
from engine.core.pieces import Facet, Flag, Number
from engine.merchants.base.game import GAME
from engine.merchants.base.npcs.npc_scouting import NpcScoutingRolls
from engine.merchants.base.pieces import Captain, Caribbean, Fighter, NpcShip
from engine.merchants.base.port.selling import Seller
from engine.merchants.base.rounds import actions, rounds
from engine.merchants.base.rounds.actions import ACTIONS, ROUND_NOT_BEGUN, Clock
from engine.merchants.base.rounds.stated_turns import TURN_LAPSES
from engine.merchants.variants.turns import cycle, laying, npcs, phases, scout_order, standoff
from engine.merchants.variants.turns.contests import trades_here
from engine.merchants.variants.turns.npcs import Exposure, NpcExposure
from engine.merchants.variants.turns.phases import PLACE, Schedule, Scout, SharedAction, has_a_find, in_step
from engine.merchants.variants.turns.scout_order import NpcScout, npc_standing, standing
from engine.merchants.variants.turns.tokens import ActionTokens, Token

Up = CatchUp[Caribbean]

GAME.routine |= {SharedAction.turn_die, SharedAction.laying_tokens, ActionTokens.ready_token, Schedule.actions_to_skip}
GAME.timekeeping |= {laying.lay_token, laying.pass_action, laying.end_action}


class Unentered(Facet, of=Captain):
    # Of this round's actions so far. It is negative if an action that is yet to open has been drawn on.
    spare_actions = Number()
    # Nothing has been entered for the action that is being played.
    token_unentered = Flag()


@phases.ACTION_ENDS.listen
def forget_the_tokens(t: Caribbean) -> None:
    for captain in t.players:
        Unentered(captain).token_unentered = False


@actions.TURN_ENDS.listen
@TURN_LAPSES.listen
def forget_spare_actions(t: Caribbean, captain: Captain) -> None:
    Unentered(captain).spare_actions = 0


def actions_to_come(t: Caribbean) -> int:
    return max(0, t.figure(ACTIONS) - SharedAction(t.world).turn_die)


def leave_open(captain: Captain) -> None:
    Unentered(captain).spare_actions += 1
    Unentered(captain).token_unentered = Unentered(captain).spare_actions > 0


@phases.TOKENS_NOT_LAID.remedy
def turn_the_tokens_over(up: Up) -> None:
    t, step = up.table, SharedAction(up.table.world)

    def reveal() -> None:
        if not step.laying_tokens:
            for captain in (each for each in t.players if ActionTokens(each).ready_token is Token.WAIT):
                ActionTokens(captain).ready_token = Token.NONE
                leave_open(captain)
            cycle.reveal_when_ready(t)
            return
        for captain in t.players:
            if cycle.owes_a_token(t, captain) or skips_for_a_storm(t, captain):
                leave_open(captain)
        cycle.reveal(t)

    up.write(reveal)
    up.note("the other tokens were laid", "tokens")


def skips_for_a_storm(t: Caribbean, captain: Captain) -> bool:
    """If the line has put the ship in port, then it was not out in the storm after all."""
    return Schedule(captain).skipping and captain.in_port and SharedAction(t.world).turn_die == 1


def has_unentered_step(t: Caribbean, captain: Captain) -> bool:
    if SharedAction(t.world).laying_tokens:
        return not Schedule(captain).skipping and not Schedule(captain).out_for_the_round
    return Unentered(captain).token_unentered or holds_a_token(captain)


def holds_a_token(captain: Captain) -> bool:
    return ActionTokens(captain).ready_token is not Token.NONE or ActionTokens(captain).hidden_token is not Token.NONE


@actions.ROUND_NOT_OVER.remedy
def pass_an_action(up: Up) -> None:
    t, step = up.table, SharedAction(up.table.world)
    if not in_step(t):
        return
    if step.laying_tokens:
        turn_the_tokens_over(up)
        up.note("", "tokens")
    skipped = [captain for captain in t.players if has_unentered_step(t, captain)]

    def keep_unused_tokens() -> None:
        for captain in filter(holds_a_token, t.players):
            leave_open(captain)

    up.write(keep_unused_tokens)
    up.play(laying.end_action, told=False)
    for captain in skipped:
        up.skip(captain)
    if in_step(t):
        up.note(f"action {step.turn_die} has begun", "action")


@phases.ACTION_NOT_OVER.remedy
def open_the_next_action(up: Up) -> None:
    """For something that happens only once in an action. It never moves the table on to another round."""
    if actions_to_come(up.table) > 0:
        pass_an_action(up)


@phases.TOKEN_NOT_READY.remedy
def find_a_token(up: Up, captain: Captain, token: Token) -> None:
    t = up.table
    if not in_step(t):
        if Clock(t.world).running:
            ROUND_NOT_BEGUN(False)(up)
    elif SharedAction(t.world).laying_tokens or ActionTokens(captain).hidden_token is not Token.NONE:
        turn_the_tokens_over(up)
    elif ActionTokens(captain).ready_token is Token.WAIT and not phases.fighting(t):
        give_token(up, captain, token, cost=0)
    elif Unentered(captain).token_unentered or not may_open_an_action(t, captain, token):
        if has_an_action(t, captain):
            give_token(up, captain, token, cost=1)
        elif not phases.fighting(t):
            ROUND_NOT_BEGUN(False)(up)
    else:
        pass_an_action(up)


@phases.TOKENS_NOT_READY.remedy
def find_two_tokens(up: Up, captain: Captain, rival: Captain, token: Token) -> None:
    """For a contest, which two captains can have only in one action."""
    for each in (captain, rival):
        if token not in (ActionTokens(each).ready_token, ActionTokens(each).token_in_use):
            if SharedAction(up.table.world).laying_tokens:
                turn_the_tokens_over(up)
            if has_an_action(up.table, each):
                give_token(up, each, token, cost=1)


@phases.NOT_WAITING.remedy
def find_a_wait_token(up: Up, captain: Captain) -> None:
    """Any other token that was entered for this action shows that the captain was not waiting."""
    if in_step(up.table) and SharedAction(up.table.world).laying_tokens:
        turn_the_tokens_over(up)
    if in_step(up.table) and not holds_a_token(captain) and has_an_action(up.table, captain):
        give_token(up, captain, Token.WAIT, cost=1)


@standoff.NOBODY_ELSE_MOVES.remedy
def find_other_movers(up: Up) -> None:
    for captain in up.table.players:
        if Unentered(captain).token_unentered and captain.alive:
            give_token(up, captain, Token.MOVE, cost=1)


@laying.NOTHING_LEFT.remedy
def let_it_be(up: Up) -> None:
    clock = Clock(up.table.world)
    if clock.running and not clock.mid_round:
        up.done(f"Round {clock.round} is over already.")


def has_an_action(t: Caribbean, captain: Captain) -> bool:
    schedule = Schedule(captain)
    to_come = 0 if schedule.out_for_the_round else max(0, actions_to_come(t) - schedule.actions_to_skip)
    return captain.alive and Unentered(captain).spare_actions + to_come > 0


def may_open_an_action(t: Caribbean, captain: Captain, token: Token) -> bool:
    """Not while others are in the middle of something that the same phase may share."""
    others = [each for each in t.players if each is not captain]
    scouting = token is Token.SCOUT and (any(map(has_a_find, others)) or phases.an_npc_has_a_find(t))
    trading = token is Token.PORT and any(ActionTokens(each).token_in_use is Token.PORT for each in others)
    return actions_to_come(t) > 0 and not (phases.fighting(t) or scouting or trading)


def give_token(up: Up, captain: Captain, token: Token, cost: int) -> None:
    """A deed that has no token of its own may be paid for with any, and a port token waits for no other."""
    t, planner, tally = up.table, ActionTokens(captain), Unentered(captain)
    laid = Token.PORT if token is Token.NONE else token
    if planner.ready_token is laid:
        return

    def lay() -> None:
        # A token that this one displaces was for another action, which is now the spare one.
        tally.spare_actions -= cost - (cost > 0 and planner.ready_token is not Token.NONE)
        tally.token_unentered = False
        planner.ready_token = laid

    up.write(lay)
    up.note("", "tokens")
    up.note(f"{captain} laid a {'' if token is Token.NONE else f'{token} '}token", ("token", captain.id))
    for rival in t.players:
        if laid is Token.PORT and trades_here(captain, rival) and Seller(rival).sold_in_demand > 0:
            share_the_demand(up, captain, rival)


def share_the_demand(up: Up, captain: Captain, rival: Captain) -> None:
    def hold() -> None:
        Seller(captain).demand_met, Seller(captain).demand_held = Seller(rival).demand_met, True

    if up.line.said.arguments.get("good") is Seller(rival).demand_met:
        up.write(hold)
        up.note(f"{captain} trades in the same action as {rival}, against the same demand")


@phases.PHASE_NOT_REACHED.remedy
def pass_earlier_phases(up: Up, token: Token) -> None:
    t = up.table
    for captain in t.players:
        scouting = phases.has_yet_to_scout(t, captain) or has_a_find(captain)
        if PLACE[ActionTokens(captain).ready_token] < PLACE[token] or (scouting and PLACE[Token.SCOUT] < PLACE[token]):
            put_off(up, captain)


@phases.OTHERS_YET_TO_ACT.remedy
def pass_the_phase(up: Up, token: Token) -> None:
    t = up.table
    for captain in t.players:
        if ActionTokens(captain).ready_token is token or (token is Token.SCOUT and phases.quarry_has_come(t, captain)):
            put_off(up, captain)


def put_off(up: Up, captain: Captain) -> None:
    """What the token was for may yet be entered, or may have been skipped."""
    token = ActionTokens(captain).ready_token

    def stand_aside() -> None:
        if token is not Token.NONE:
            leave_open(captain)
        standoff.put_away(captain)
        laying.stand_down(up.table, captain)
        cycle.reveal_when_ready(up.table)

    up.write(stand_aside)
    up.note(f"{captain} passes" if token is Token.NONE else f"{captain} has used the {token} token")


@laying.NO_PLACE_FOR_A_TOKEN.remedy
def find_an_action(up: Up, captain: Captain) -> None:
    t = up.table
    if ActionTokens(captain).hidden_token is Token.WAIT and SharedAction(t.world).laying_tokens:
        turn_the_tokens_over(up)
    elif actions_to_come(t) > 0 and not Schedule(captain).out_for_the_round:
        pass_an_action(up)
    elif Unentered(captain).spare_actions > 0:
        up.done(f"The tokens are face up, and {captain} has an action to spare.")
    else:
        ROUND_NOT_BEGUN(False)(up)


@rounds.TOO_SOON_TO_START.remedy
def start_early(up: Up, captain: Captain) -> None:
    out = Schedule(captain).cell(Schedule.out_for_the_round)
    if in_step(up.table) and Unentered(captain).spare_actions > 0:
        up.write(lambda: out.put(False))
        up.note("the new captain started as the round began")
    elif in_step(up.table):
        up.meanwhile(lambda: out.put(False))
        up.note("the new captain starts with the next round")


@scout_order.FIND_NOT_FIRST.remedy
def put_the_find_first(up: Up, finder: Fighter) -> None:
    """A captain may let a find go, and a tie is broken by a roll that scores nothing. An NPC has to attack."""
    t = up.table
    mine = npc_standing(finder) if isinstance(finder, NpcShip) else standing(finder)
    higher = [captain for captain in t.players if standing(captain) > mine]
    for captain in higher:
        put_off(up, captain)
    if not higher and mine == max(scout_order.standings(t)):
        cell = (
            NpcScout(finder).cell(NpcScout.standing)
            if isinstance(finder, NpcShip)
            else Scout(finder).cell(Scout.standing)
        )
        up.write(lambda: cell.put(mine + 1))
        up.note(f"{finder} won the roll for the tie")


@npcs.NOT_IN_VIEW.remedy
def come_into_view(up: Up, ship: NpcShip, captain: Captain) -> None:
    t, exposure = up.table, NpcExposure(captain).cell(NpcExposure.exposure)
    step, tried = SharedAction(t.world), NpcScoutingRolls(captain).scouted_by[ship.npc]
    if step.laying_tokens:
        turn_the_tokens_over(up)
    elif tried and ActionTokens(captain).ready_token is Token.MOVE:
        put_off(up, captain)
    elif tried and has_an_action(t, captain):
        up.write(lambda: exposure.put(Exposure.ENTRY.word))
        up.note(f"{captain} has sailed into that sea-zone again")
    elif not tried:

        def scout_phase() -> None:
            NpcExposure(captain).exposure, step.tokens_replaced = Exposure.SCOUT_PHASE, False

        up.meanwhile(scout_phase)
        up.note(f"that roll was made when {captain} came into view")


@GAME.caught_up.listen
def doubt_unused_tokens(up: Up, changes: Changes) -> None:
    """The line itself has ended an action, of which some may not have been entered."""
    t = up.table
    ended = (SharedAction(t.world).cell(SharedAction.turn_die).name, Clock(t.world).cell(Clock.shared_turn).name)
    leaving = up.line.said.arguments.get("captain") if up.line.said.sentence.function is rounds.end_turn else None
    if (leaving or not changes.keys().isdisjoint(ended)) and in_step(before := up.table_before(changes)):
        for was, captain in zip(before.players, t.players, strict=False):
            left_early = captain is leaving and actions_to_come(before) > 0
            if left_early or (leaving in (None, captain) and has_unentered_step(before, was)):
                up.skip(captain)
