"""Catching up with turns and rounds that were not entered.

The clock is moved on no further than a line needs. One that lags harms nothing, while one that ran ahead would use up
the event deck, and end a storm or the ceasefire too soon.
"""

from engine.core.cells import Changes
from engine.core.judging.catching_up import CatchUp
from engine.core.pieces import Facet, Flag, Number
from engine.merchants.base.board.ports import PortAction
from engine.merchants.base.game import GAME
from engine.merchants.base.npcs.hunting import hunts
from engine.merchants.base.npcs.npc_scouting import aside
from engine.merchants.base.pieces import Captain, Caribbean, World
from engine.merchants.base.rounds import actions, rounds
from engine.merchants.base.rounds.actions import ACTIONS, ROUND_ORDER, Clock
from engine.merchants.base.rounds.ending import Ending
from engine.merchants.base.rounds.rounds import begin_round, end_turn, first_player

Up = CatchUp[Caribbean]

GAME.routine |= {Clock.turn, Clock.actions}
GAME.timekeeping |= {begin_round, end_turn, rounds.end_round}
GAME.decisive.add(Ending.over)


class AssumedRound(Facet, of=World):
    """Nobody has said that this round began."""

    round_assumed = Number()


class CutShort(Facet, of=Captain):
    """The captain's turn was taken to be over in the middle of a port action, so more of that may yet be entered."""

    port_action_cut_short = Flag()


def is_under_way(t: Caribbean) -> bool:
    """Whether anything but the event has been entered in this round."""
    clock = Clock(t.world)
    return clock.actions < t.figure(ACTIONS) or not (clock.shared_turn or clock.turn is first_player(t))


def pass_the_turn(up: Up, captain: Captain) -> None:
    skipped, in_port = Clock(up.table.world).actions > 0, PortAction(captain).in_port_action
    up.play(end_turn, told=False, captain=captain)
    up.write(lambda: CutShort(captain).cell(CutShort.port_action_cut_short).put(in_port))
    if skipped:
        up.skip(captain)
    up.note(f"the turn of {captain} went by" if skipped else f"{captain} ends the turn", key=("turn", captain.id))


@actions.ROUND_NOT_OVER.remedy
def pass_a_turn(up: Up) -> None:
    if captain := Clock(up.table.world).turn:
        pass_the_turn(up, captain)


def open_round(up: Up, with_its_event: bool) -> None:
    t, clock = up.table, Clock(up.table.world)
    up.play(begin_round, told=False, count=clock.round + 1)
    up.write(lambda: AssumedRound(t.world).cell(AssumedRound.round_assumed).put(clock.round))
    first = up.memo.setdefault("first round assumed", clock.round)
    up.note(f"round {first} has begun" if first == clock.round else f"rounds {first} to {clock.round} began", "rounds")
    if not with_its_event:
        up.skip()


@rounds.ROUND_GOES_ON.remedy
def finish_round(up: Up) -> None:
    clock = Clock(up.table.world)
    with up.summed_up(f"the rest of round {clock.round} went by" * (clock.round == Clock(up.start.world).round)):
        while clock.mid_round and up.makes_headway(actions.ROUND_NOT_OVER()):
            pass


@actions.ROUND_NOT_BEGUN.remedy
def go_on_to_the_next_round(up: Up, with_its_event: bool) -> None:
    """It stops between the two, where a caravel may move. After the last round, the refusal stands."""
    t, ending = up.table, Ending(up.table.world)
    if not Clock(t.world).mid_round:
        open_round(up, with_its_event)
    elif not (ending.announced or ending.out_of_cards):
        finish_round(up)


@actions.EVENT_USED.remedy
def draw_another_event(up: Up) -> None:
    """Two events with nothing between them are more likely a slip than a round that nobody entered."""
    if is_under_way(up.table):
        go_on_to_the_next_round(up, True)
        if not (Clock(up.table.world).mid_round or Ending(up.table.world).over):
            open_round(up, with_its_event=True)


@rounds.ROUND_NOT_REACHED.remedy
def reach_round(up: Up, count: int, named: bool) -> None:
    t, clock = up.table, Clock(up.table.world)
    assumed = AssumedRound(t.world)
    its_turn = count == clock.round if named else clock.mid_round and not is_under_way(t)
    if its_turn and assumed.round_assumed == clock.round:
        up.write(lambda: assumed.cell(AssumedRound.round_assumed).put(0))
        up.done(f"Round {clock.round} was assumed to have begun, and goes on.")
    if count <= clock.round:
        t.refuse(ROUND_ORDER, f"The next round is round {clock.round + 1}.")
    if clock.mid_round:
        finish_round(up)
    elif count > clock.round + 1:
        open_round(up, with_its_event=False)
    if Ending(t.world).over:
        up.done(f"Round {clock.round} was the last, and the game is over.")
    if first := up.memo.get("first round assumed"):
        went = f"round {first}" if first == clock.round else f"rounds {first} to {clock.round}"
        up.note(f"{went} went by unentered", "rounds")


@actions.TURN_NOT_REACHED.remedy
def come_to_the_turn(up: Up, captain: Captain, in_port: bool) -> None:
    """For a captain whose turn it is not, or who has too few actions left."""
    t, clock = up.table, Clock(up.table.world)
    if in_port and clock.turn is not captain and was_cut_short(up, captain):
        resume_port_action(up, captain)
    elif clock.turn is not None and plays_before(t, clock.turn, captain):
        pass_the_turn(up, clock.turn)
    else:
        go_on_to_the_next_round(up, False)


def plays_before(t: Caribbean, captain: Captain, rival: Captain) -> bool:
    first, seats = t.players.index(first_player(t)), len(t.players)
    return (t.players.index(captain) - first) % seats < (t.players.index(rival) - first) % seats


def was_cut_short(up: Up, captain: Captain) -> bool:
    """Only during the very next turn, and if the ship has stayed where it was."""
    t, following = up.table, rounds.seated_after(up.table, captain)
    before = up.start.seats[t.players.index(captain)]
    just_over = Clock(t.world).turn is following and following is not first_player(t)
    return just_over and CutShort(before).port_action_cut_short and before.in_port and before.zone is captain.zone


def resume_port_action(up: Up, captain: Captain) -> None:
    up.write(lambda: PortAction(captain).cell(PortAction.in_port_action).put(True))
    up.note(f"this was part of the last port action of {captain}")


@actions.PORT_ACTION_USED.remedy
def find_a_port_action(up: Up, captain: Captain) -> None:
    """Resuming is no help to a line that opens a new one."""
    if up.first_time(("port action resumed", captain.id)):
        resume_port_action(up, captain)
    elif not up.makes_headway(actions.ROUND_NOT_BEGUN(False)):
        up.table.refuse(ACTIONS, f"{captain} has had this turn's port action here, and this is the last round.")


@rounds.TOO_SOON_TO_START.remedy
def start_early(up: Up, captain: Captain) -> None:
    """A new captain is often drawn at once, while the round goes on."""
    clock = Clock(up.table.world)

    def at_the_turn() -> None:
        clock.turn, clock.actions = captain, 1

    if not clock.shared_turn:
        up.meanwhile(at_the_turn)
        up.note(f"the new captain starts with the next turn of {captain}")


@GAME.caught_up.listen
def doubt_unused_actions(up: Up, changes: Changes) -> None:
    """To end a turn with actions left may only mean that they were not entered."""
    if up.line.said.sentence.function is end_turn:
        before = up.table_before(changes)
        if (captain := Clock(before.world).turn) and Clock(before.world).actions > 0:
            up.skip(up.table.players[before.players.index(captain)])


@GAME.steps_skipped.listen
def recall_the_hunters(t: Caribbean, captain: Captain | None) -> None:
    hunters = []
    with aside(t):
        hunters = [ship for ship in t.npcs.values() if captain and ship.in_play and hunts(t, ship, captain)]
    if hunters:
        t.remind("If a hunted ship met an NPC in the skipped steps, that NPC was due a Scouting roll.")
