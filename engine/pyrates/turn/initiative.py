"""Who may act: the draw, passing, seizing, and the dissent of an oversized party."""

from engine.core.clauses import Clause
from engine.core.parameters import OneOf
from engine.core.pieces import Named
from engine.core.sentences import form
from engine.pyrates import gaps
from engine.pyrates.game import A_NUMBER, ACTIONS, GAME, INITIATIVE, MORALE, PARTIES, REPUTATIONS, TURN, require_grant
from engine.pyrates.pieces import Captain, Clock, Sea, Unit
from engine.pyrates.setup import DECK, FIVE_OR_MORE, require_seated
from engine.pyrates.turn.upkeep import FOUR_STEPS, end_action
from engine.pyrates.words import Deed, Doing, Folk, Leader, Mark, Matter, Phase, Reputation, Suit, Trait

ACTION_LOOP = TURN.clause("action-loop")
TWO_PLAYERS = INITIATIVE.clause("two-players")
SUITS = INITIATIVE.clause("suits")
TOP_CARD = INITIATIVE.clause("top-card")
RESHUFFLE = INITIATIVE.clause("reshuffle")
ONE_ACTION = INITIATIVE.clause("one-action")
ALREADY_BUSY = INITIATIVE.clause("already-busy")
GOES_LEFT = INITIATIVE.clause("goes-left")
SEIZE = INITIATIVE.clause("seize")
SEIZE_BY_CARD = INITIATIVE.clause("seize-by-card")
PASS_UP = INITIATIVE.clause("pass-up")
BACK_AFTER_PASS = INITIATIVE.clause("back-after-pass")
ALL_PASS = INITIATIVE.clause("all-pass")
FORCED_PASS = INITIATIVE.clause("forced-pass")
ALL_ACTED = INITIATIVE.clause("all-units-acted")
SEPARATE = ACTIONS.clause("separate-initiatives")
SPECIAL = ACTIONS.clause("special-situations")
COMMAND_LEVEL = PARTIES.clause("command-level", 12, fixed=A_NUMBER)
MILITARY = PARTIES.clause("military-command", 16)
UNLIMITED = PARTIES.clause("captain-unlimited")
DETACHED = PARTIES.clause("detached-duties")
DISSENT_ROLL = PARTIES.clause("dissent-roll")
DISSENT = PARTIES.clause("dissent")
DISSENT_ENDS = PARTIES.clause("dissent-ends-turn")
EVERY_LOSS = MORALE.clause("every-loss")
BELOVED_SHARES = REPUTATIONS.clause("beloved-shares")

AS_A_PASS = INITIATIVE.dispute(
    "dissent-as-pass",
    (DISSENT_ENDS, DISSENT, ALL_PASS, BACK_AFTER_PASS, FOUR_STEPS),
    "Dissent loses the initiative, and everybody else passes. What ends?",
    {
        "counts-as-pass": "The Action phase. Had somebody acted, the party could have tried again.",
        "party-spent": "The Action phase, and in any case that party does nothing more this turn.",
        "whole-turn": "The turn itself, with no It Just Happens and no chance cards.",
    },
    "The remark echoes the rule for everybody passing, and the dice are rolled whenever the leader would act.",
)


class Situation(Named):
    AMBUSCADE = "an Ambuscade"
    AS_SHE_BEARS = "Fire As She Bears"
    EN_PASSANT = "En Passant"


GAME.add_parameters(OneOf.of("situation", Situation))
_NOBODYS_SUIT = "Nobody owns that suit, and the text is silent. Turn another card."
_SEAT_OF = {suit: seat for seat, suit in enumerate(Suit)}


@GAME.move("the top card is {suit}", under=TOP_CARD)
def turn_card(t: Sea, suit: Suit) -> None:
    """Two players own red and black. Three or four own hearts, diamonds, clubs and spades, in seat order.

    Suits that the table has dealt out go to their owners instead.
    """
    _take_card(t)
    if any(t.clock.suits[each] is not None for each in Suit):
        require_grant(t, SUITS)
        owner = t.clock.suits[suit]
        if owner is not None and owner.seated:
            _open_action(t, owner)
        else:
            t.remind(_NOBODYS_SUIT)
        return
    seated, seat = sum(captain.seated for captain in t.players), _SEAT_OF[suit]
    if seated > len(Suit):
        t.withhold(FIVE_OR_MORE, 'There are too few suits. Agree on a way, and say "the draw falls to" a player.')
    if seated <= 2 and t.under(TWO_PLAYERS):
        seat //= 2
    else:
        require_grant(t, SUITS)
    if seat >= seated:
        t.remind(_NOBODYS_SUIT)
    for captain in t.players:
        if captain.seated:
            if seat == 0:
                _open_action(t, captain)
            seat -= 1


@GAME.move("the draw falls to {captain}", under=TOP_CARD)
def draw_token(t: Sea, captain: Captain) -> None:
    """For tokens, a special deck, or any other way of sharing the cards."""
    require_seated(t, captain)
    if sum(each.seated for each in t.players) > len(Suit) and not t.clock.agreed[Matter.SHARED_DECK]:
        t.refuse(FIVE_OR_MORE, 'Say first "the table agrees on a way to share the deck".', remedy=gaps.NO_SHARED_DECK())
    _take_card(t)
    _open_action(t, captain)


def _take_card(t: Sea) -> None:
    if t.clock.phase is not Phase.DRAW:
        t.withhold(
            ACTION_LOOP,
            f"A card is turned only as a turn opens, and the game is at {t.clock.phase}.",
            remedy=gaps.NOT_THE_DRAW(),
        )
    t.clock.deck = max(0, t.clock.deck - 1)
    if t.clock.deck == 0 and t.under(RESHUFFLE):
        t.clock.deck = t.number(DECK)
        t.remind("That was the last initiative card. Shuffle and cut the deck.")


def _open_action(t: Sea, captain: Captain) -> None:
    t.clock.phase, t.clock.holder = Phase.ACTION, captain
    _forget_passes(t)


def _forget_passes(t: Sea) -> None:
    t.clock.cut_short = False
    for captain in t.players:
        captain.doings[Doing.PASSED] = False


def require_initiative(t: Sea, captain: Captain, clause: Clause = ONE_ACTION) -> None:
    if t.in_turns and t.clock.phase is not Phase.ACTION:
        t.refuse(ACTION_LOOP, f"The game is at {t.clock.phase}.", remedy=gaps.NO_ACTION_PHASE(captain))
    elif t.in_turns and t.clock.holder is not captain:
        t.refuse(clause, f"{t.clock.holder} has the initiative.", remedy=gaps.NO_INITIATIVE(captain))


def takes_initiative(t: Sea, captain: Captain, clause: Clause) -> None:
    """An action by the player himself. With its clause switched off, it is free."""
    require_seated(t, captain)
    if t.under(clause):
        require_initiative(t, captain)
        _acted(t, captain)


def acts(t: Sea, unit: Unit, clause: Clause) -> bool:
    """Spends the initiative on an action by this unit, and says whether the unit obeys."""
    require_present(t, unit)
    if unit.tests > 0:
        t.refuse(EVERY_LOSS, f"{unit} has a morale test to roll first.", remedy=gaps.NOT_TESTED(unit))
    if unit.deeds[Deed.BUSY]:
        t.refuse(ALREADY_BUSY, f"{unit} has finished for this turn.", remedy=gaps.A_LATER_TURN())
    if not t.under(clause):
        return True
    follows_on = unit.deeds[Deed.GRAPPLED] or unit.deeds[Deed.MOVED] or unit.deeds[Deed.SHOT]
    require_initiative(t, unit.owner, SEPARATE if follows_on else ONE_ACTION)
    unit.deeds[Deed.DISSENTED] = dissents = _dissents(t, unit)
    if dissents:
        _lose_initiative(t, unit)
    else:
        _acted(t, unit.owner)
    return not dissents


def require_present(t: Sea, unit: Unit) -> None:
    if unit.gone or not unit.owner.seated:
        hint = ' Say first that it "sets out with" so many figures.' if unit.is_party else ""
        t.withhold(ONE_ACTION, f"{unit} has no figures on the table.{hint}", remedy=gaps.NOT_SENT_OUT(unit))


def _dissents(t: Sea, unit: Unit) -> bool:
    dice = dissent_dice(t, unit)
    return dice > 0 and t.faces(unit.owner, dice, f"dissent in {unit}")[0] > 0 and t.under(DISSENT)


def dissent_dice(t: Sea, unit: Unit) -> int:
    if unit.leaderless or unit.uncounted:
        return 0
    heads = unit.figures + (unit.strays if unit.strays > 0 and not t.under(DETACHED) else 0)
    if heads <= t.figure(COMMAND_LEVEL):
        return 0
    if unit.leader is not Leader.OFFICER and t.under(UNLIMITED):
        return 0
    level = t.number(MILITARY if unit.owner.folk is Folk.SOLDIERS and t.under(MILITARY) else COMMAND_LEVEL)
    return heads - level if heads > level and t.under(DISSENT_ROLL) else 0


def _lose_initiative(t: Sea, unit: Unit) -> None:
    t.remind(f"{unit} squabbles, and does not do it.")
    if t.clock.phase is Phase.ACTION:
        # The initiative was taken up, so those who passed before are offered it again.
        _forget_passes(t)
        t.clock.springer, t.clock.grappler = None, None
        if t.under(DISSENT_ENDS):
            unit.owner.doings[Doing.PASSED] = True
            unit.deeds[Deed.BUSY] = unit.deeds[Deed.BUSY] or t.reading(AS_A_PASS) == "party-spent"
            t.clock.cut_short = t.reading(AS_A_PASS) == "whole-turn"
        _hand_on(t, unit.owner)


def _acted(t: Sea, captain: Captain) -> None:
    clock = t.clock
    clock.grappler = None
    clock.forget(Clock.target)
    if clock.phase is Phase.ACTION:
        _forget_passes(t)
        if clock.springer is not captain and t.under(GOES_LEFT):
            _hand_on(t, captain)
        clock.springer = None


def _hand_on(t: Sea, captain: Captain) -> None:
    if all(each.doings[Doing.PASSED] for each in t.players if each.seated):
        if t.under(ALL_PASS):
            end_action(t)
            return
        _forget_passes(t)
    for each in t.leftward(captain):
        if each.seated and not each.doings[Doing.PASSED]:
            t.clock.holder = each
            return


@GAME.move("{captain} passes", under=PASS_UP)
def pass_up(t: Sea, captain: Captain) -> None:
    """Hands the initiative to the left without acting."""
    if t.clock.holder is not captain or t.clock.phase is not Phase.ACTION:
        t.withhold(PASS_UP, f"{captain} does not have the initiative.", remedy=gaps.PASS_OUT_OF_TURN(captain))
    crew = captain.crew
    at_leisure = not (crew.gone or crew.broken or crew.leaderless or crew.marks[Mark.ENGAGED])
    owes_a_share = (
        not captain.untold(Trait.TREASURE)
        and captain.reputations[Reputation.BELOVED]
        and captain.traits[Trait.TREASURE]
    )
    if owes_a_share and at_leisure and not crew.deeds[Deed.BUSY]:
        t.refuse(BELOVED_SHARES, f"{captain} is Beloved, and could share out the treasure now.")
    _pass(t, captain)


def _pass(t: Sea, captain: Captain) -> None:
    captain.doings[Doing.PASSED] = True
    t.clock.springer, t.clock.grappler = None, None
    _hand_on(t, captain)


def _is_spent(captain: Captain) -> bool:
    return all(unit.deeds[Deed.BUSY] or unit.gone for unit in captain.units)


def is_stuck(t: Sea, captain: Captain) -> bool:
    holds_it = t.clock.phase is Phase.ACTION and t.clock.holder is captain
    return holds_it and _is_spent(captain)


@GAME.step("{captain} has to pass", under=FORCED_PASS, when=is_stuck)
def pass_perforce(t: Sea, captain: Captain) -> None:
    """None of the player's units can do anything more."""
    _pass(t, captain)


def all_have_acted(t: Sea) -> bool:
    return t.clock.phase is Phase.ACTION and all(_is_spent(each) for each in t.players)


@GAME.step("every unit has had its chance", under=ALL_ACTED, when=all_have_acted)
def run_out(t: Sea) -> None:
    """The Action phase is over."""
    end_action(t)


@GAME.move(
    form("{captain} seizes the initiative with a card", by_card=True),
    form("{captain} seizes the initiative by a special rule", by_card=False),
    under=SEIZE,
)
def seize(t: Sea, captain: Captain, by_card: bool) -> None:
    """Also for an interruption."""
    take_over(t, captain)
    if by_card and t.under(SEIZE_BY_CARD):
        play_card(t, captain, SEIZE_BY_CARD)


@GAME.move("{captain} springs {situation}", under=SPECIAL)
def spring(t: Sea, captain: Captain, situation: Situation) -> None:
    """Takes the initiative, and keeps it through one action. Say it again for each further one."""
    take_over(t, captain)
    t.clock.springer = captain


def take_over(t: Sea, captain: Captain) -> None:
    require_seated(t, captain)
    if t.clock.phase is not Phase.ACTION:
        t.withhold(
            SEIZE, "There is no initiative to seize outside the Action phase.", remedy=gaps.NO_ACTION_PHASE(captain)
        )
    if captain.doings[Doing.PASSED]:
        t.refuse(BACK_AFTER_PASS, f"{captain} has passed, and nobody has acted since.")
    t.clock.holder = captain


def play_card(t: Sea, captain: Captain, clause: Clause) -> None:
    if captain.cards <= 0:
        t.withhold(clause, f"{captain} has no chance card.", remedy=gaps.NO_CARD(captain))
    captain.cards = max(0, captain.cards - 1)
    t.clock.discards += 1
