"""Catching up: the turns, cards and calls that a line shows to have gone by."""

from engine.core.cells import UNKNOWN
from engine.core.judging.catching_up import CatchUp
from engine.core.sentences import Sentence
from engine.pyrates import gaps
from engine.pyrates.game import GAME, is_being_set_up
from engine.pyrates.parley import ASKED, accept, at_peace, call, close_in, cooperate, send_messenger
from engine.pyrates.pieces import Captain, Clock, Sea, Unit
from engine.pyrates.reputations import earn, give_in
from engine.pyrates.setup import agree, begin
from engine.pyrates.turn.initiative import draw_token
from engine.pyrates.turn.orders import Order, give_order
from engine.pyrates.turn.upkeep import DRAW, TURN_ENDS, end_action, recover, see_to, tick
from engine.pyrates.words import Chore, Deed, Doing, Matter, Phase, Reputation, Talks, Wind

GAME.routine |= {Clock.phase, Clock.holder, Clock.turn, Clock.to_do, Unit.deeds, Unit.fired, Captain.allowance}

_ORDER = (Phase.SET_UP, Phase.DRAW, Phase.ACTION, Phase.UPKEEP, Phase.CHANCE)


def _go_on(up: CatchUp[Sea]) -> None:
    """To the next step of the turn, or from its last to the next turn."""
    t, clock = up.table, up.table.clock
    if clock.phase is Phase.SET_UP:
        up.play(begin)
    elif clock.phase in (Phase.DRAW, Phase.ACTION):
        up.write(lambda: _end_action(t))
        up.note("Everybody passed")
    elif clock.phase is Phase.UPKEEP:
        chore = next((each for each in Chore if clock.to_do[each]), None)
        if chore:
            up.play(see_to, chore=chore)
        else:
            up.write(lambda: _recover(t))
    elif clock.phase is Phase.CHANCE:
        if any(_may_draw(t, each) for each in t.players):
            up.remind("Whoever was short of chance cards could draw one as the turn ended.")
        up.play(tick, told=False)
        up.note(f"Turn {clock.turn} began", TURN_ENDS)


def _may_draw(t: Sea, captain: Captain) -> bool:
    return captain.knows(Captain.cards) and captain.cards < t.figure(DRAW) and not captain.doings[Doing.DRAWN]


def _end_action(t: Sea) -> None:
    t.clock.cut_short = False
    end_action(t)


def _recover(t: Sea) -> None:
    recover(t)
    # Its cue is for a step that is being passed over.
    t.hearing.reminders.clear()


def _reach(up: CatchUp[Sea], phase: Phase) -> None:
    # The bound is for a house rule under which some step never ends.
    for _ in range(len(_ORDER) + len(Chore)):
        if up.table.clock.phase not in (phase, Phase.OVER):
            _go_on(up)


@gaps.NO_WIND.remedy
def _blow(up: CatchUp[Sea]) -> None:
    up.suppose(up.table.clock.cell(Clock.wind), Wind.UNTOLD.word, "The wind was set")


@gaps.NO_SHARED_DECK.remedy
def _share_the_deck(up: CatchUp[Sea]) -> None:
    up.play(agree, matter=Matter.SHARED_DECK)


@gaps.NOT_THE_DRAW.remedy
def _reach_the_draw(up: CatchUp[Sea]) -> None:
    _reach(up, Phase.DRAW)


@gaps.NOT_TAKE_A_CHANCE.remedy
def _reach_the_cards(up: CatchUp[Sea]) -> None:
    _reach(up, Phase.CHANCE)


@gaps.A_LATER_TURN.remedy
def _end_the_turn(up: CatchUp[Sea]) -> None:
    _reach(up, Phase.CHANCE)
    _go_on(up)


@gaps.WRONG_TURN.remedy
def _put_the_marker_back(up: CatchUp[Sea], turn: int) -> None:
    """The referee's count of the turns outweighs one that rests on assumed turns."""
    if up.table.clock.phase is not Phase.OVER:
        _reach(up, Phase.DRAW)
        ahead = up.table.clock.turn - turn
        up.write(lambda: _wind_back(up.table, ahead))
        up.note(f"The turn marker had run ahead, and is put back to {turn}", TURN_ENDS)


def _wind_back(t: Sea, turns: int) -> None:
    t.clock.turn -= turns
    for captain in t.players:
        for rival in t.players:
            if captain.until[rival] > 0:
                captain.until[rival] = max(1, captain.until[rival] - turns)


@gaps.STARTED.remedy
def _start_afresh(up: CatchUp[Sea], captain: Captain) -> None:
    if is_being_set_up(up.table):
        up.suppose(captain.crew.cell(Unit.figures), UNKNOWN, f"This replaces what {captain} started with")


@gaps.NOT_SEEN_TO.remedy
def _reach_the_chore(up: CatchUp[Sea], chore: Chore) -> None:
    clock = up.table.clock
    if clock.phase in (Phase.SET_UP, Phase.DRAW, Phase.ACTION):
        _reach(up, Phase.UPKEEP)
    if clock.phase is Phase.CHANCE:
        up.suppose(clock.cell(Clock.phase), Phase.UPKEEP.word, "It Just Happens was not over")
    if clock.phase is Phase.UPKEEP and not clock.to_do[chore]:
        up.suppose(clock.cell(Clock.to_do, chore), True, f"The table had {chore}")
    elif clock.phase is Phase.UPKEEP and (first := next(each for each in Chore if clock.to_do[each])) is not chore:
        up.play(see_to, chore=first)


@gaps.NO_ACTION_PHASE.remedy
def _open_action(up: CatchUp[Sea], captain: Captain) -> None:
    _reach(up, Phase.DRAW)
    if up.table.clock.phase is Phase.DRAW:
        up.play(draw_token, captain=captain)


@gaps.NO_INITIATIVE.remedy
def _come_round(up: CatchUp[Sea], captain: Captain) -> None:
    t = up.table

    def hand_over() -> None:
        # One who has passed gets it back only after somebody has acted, which wipes out every pass.
        for each in t.players if captain.doings[Doing.PASSED] else ():
            each.doings[Doing.PASSED] = False
        t.clock.holder, t.clock.springer = captain, None

    up.write(hand_over)
    up.note(f"The initiative came round to {captain}")


@gaps.PASS_OUT_OF_TURN.remedy
def _come_round_to_pass(up: CatchUp[Sea], captain: Captain) -> None:
    phase = up.table.clock.phase
    if phase in (Phase.UPKEEP, Phase.CHANCE):
        up.done("The Action phase is over already.")
    (_come_round if phase is Phase.ACTION else _open_action)(up, captain)


@gaps.NO_CARD.remedy
def _have_drawn(up: CatchUp[Sea], captain: Captain) -> None:
    # With no turn gone by, there has been no draw that could have been left out.
    if up.table.clock.turn > 1:
        up.suppose(captain.cell(Captain.cards), 1, f"{captain} had drawn a chance card")


@gaps.WRONG_HAND.remedy
def _mend_the_hand(up: CatchUp[Sea], captain: Captain, cards: int) -> None:
    if cards < captain.cards:
        up.suppose(captain.cell(Captain.cards), cards, f"{captain} had played a chance card")
    elif up.start.clock.turn > 1:
        up.suppose(captain.cell(Captain.cards), cards, f"{captain} had drawn a chance card")


@gaps.NO_FUNDS.remedy
def _have_the_funds(up: CatchUp[Sea], captain: Captain, amount: int) -> None:
    """Loot is not counted, so a purse may hold more than was entered."""
    up.suppose(captain.cell(Captain.enticements), amount, f"{captain} had the enticements")


@gaps.NO_REPUTATION.remedy
def _have_the_name(up: CatchUp[Sea], captain: Captain, reputation: Reputation) -> None:
    """A Captain who was given some other reputation is taken to have only that."""
    if not any(captain.reputations[each] for each in Reputation):
        up.play(earn, captain=captain, reputation=reputation)


@gaps.NO_MA.remedy
def _have_the_allowance(up: CatchUp[Sea], unit: Unit, count: int) -> None:
    """An allowance that the referee has given is a limit, and is not stretched."""
    if unit.is_party and not unit.deeds[Deed.RECKONED]:
        up.suppose(unit.cell(Unit.allowance), count, f"{unit} had the MA")
    elif not unit.is_party and not unit.owner.doings[Doing.RECKONED]:
        up.suppose(unit.owner.cell(Captain.allowance), count, f"{unit.owner} had the MA")


@gaps.NO_GRAPPLE.remedy
def _grapple(up: CatchUp[Sea], unit: Unit) -> None:
    if up.first_time(gaps.NO_GRAPPLE):
        up.play(give_order, unit=unit.owner.crew, order=Order.GRAPPLE)


@gaps.NOT_ASKED.remedy
def _ask(up: CatchUp[Sea], captain: Captain, rival: Captain, by_messenger: bool) -> None:
    if captain.talks[rival] is Talks.NONE and rival.talks[captain] is Talks.NONE:
        up.play(send_messenger if by_messenger else call, captain=rival, rival=captain)
    elif up.table.game.sentence_of(accept) in _moves_of(up) and at_peace(captain, rival):
        up.done("It has been accepted already.")
    elif rival.talks[captain] in ASKED and up.first_time(gaps.NOT_ASKED):
        _drop_the_call(up, captain, rival)


def _moves_of(up: CatchUp[Sea]) -> list[Sentence]:
    sentence = up.line.said.sentence
    return [sentence, *map(up.table.game.sentence_of, sentence.stands_for)]


@gaps.STILL_ASKING.remedy
def _drop_the_call(up: CatchUp[Sea], captain: Captain, rival: Captain) -> None:
    if captain.talks[rival] in (Talks.MEETING, Talks.IN_PRIVATE, Talks.APPROACHING):
        up.done("They have agreed to a Parley already.")
    for one, other in ((captain, rival), (rival, captain)):
        up.suppose(one.cell(Captain.talks, other), Talks.NONE.word, "The earlier call for a Parley came to nothing")


@gaps.NOT_MET.remedy
def _meet(up: CatchUp[Sea], captain: Captain, rival: Captain) -> None:
    talks = captain.talks[rival]
    if talks is Talks.APPROACHING:
        up.play(close_in, captain=captain, rival=rival)
    elif talks in (Talks.MEETING, Talks.IN_PRIVATE):
        up.done("They are within hail.")
    elif talks is Talks.NONE:
        up.play(accept, captain=rival, rival=captain)
    else:
        up.play(accept, captain=captain, rival=rival)


@gaps.NOT_ALLIED.remedy
def _ally(up: CatchUp[Sea], captain: Captain, rival: Captain) -> None:
    up.play(cooperate, captain=captain, rival=rival)


@gaps.NOT_SURRENDERED.remedy
def _surrender(up: CatchUp[Sea], unit: Unit, captain: Captain) -> None:
    up.play(give_in, unit=unit, captain=captain)
