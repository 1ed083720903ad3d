"""How two captains come together to trade, and the attack that may come of it."""

from engine.core.hooks import Event, Exemption
from engine.core.judging.catching_up import CatchUp
from engine.core.pieces import Facet, Flag, Someone
from engine.core.sentences import form
from engine.merchants.base.board.ports import PORT_ACTIVITY, PortAction, port_activity
from engine.merchants.base.captain import captains
from engine.merchants.base.captain.readiness import require_free
from engine.merchants.base.combat import battle
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import Captain, Caribbean
from engine.merchants.base.rounds.actions import Clock
from engine.merchants.base.voyage import sailing
from engine.merchants.base.voyage.hold import write_off
from engine.merchants.base.voyage.meetings import meet_anywhere
from engine.merchants.variants.trade import TRADE
from engine.merchants.variants.trade.ledger import open_ledger
from engine.merchants.variants.turns.meeting import CAPTAIN_VISITED, VISITING_CAPTAIN, visit_captain
from engine.merchants.variants.turns.tokens import ActionTokens, Token

IN_PORT = TRADE.clause("in-port")
AFTER_SCOUTING = TRADE.clause("after-scouting")
MUST_MEET = TRADE.clause("must-meet")
WILLING_VISIT = TRADE.clause("willing-visit")
TERMS = TRADE.clause("terms", firm=True)
ATTACK_BEFORE = TRADE.clause("attack-before")
ATTACK_AFTER = TRADE.clause("attack-after")
SELL_FIRST = TRADE.clause("sell-first")


TRADE_OPENED = Event[Caribbean, Captain]("{captain} opens a trade")
EXCHANGING = Event[Caribbean, Captain]("something is about to change hands in the trade of {captain}")
# The first exchange of this captain's trade carries on an earlier one, which may yet be cancelled.
CARRIED_ON = Exemption[Caribbean, Captain]("the trade of {captain} carries on an earlier one")


class Trader(Facet, of=Captain):
    """A trade is kept by the captain who opened it."""

    trading_with = Someone[Captain]()
    has_exchanged = Flag()


@GAME.move("{captain} trades with {rival}", under=TERMS)
def open_trade(t: Caribbean, captain: Captain, rival: Captain) -> None:
    """A port activity, or free at sea once either has found the other. Say next what each one gives."""
    require_together(t, captain, rival)
    if captain.in_port:
        trade_in_port(t, captain, rival)
    elif not (captain.found is rival or rival.found is captain) or not t.under(AFTER_SCOUTING):
        t.refuse(MUST_MEET, f'Neither has found the other. If {rival} is willing, say "{captain} visits {rival}".')
    begin_trading(t, captain, rival)


def meet_unseen(up: CatchUp[Caribbean], captain: Captain, rival: Captain) -> None:
    found = captain.found is rival or rival.found is captain
    up.play(open_trade if captain.in_port or found else visit_captain, captain=captain, rival=rival)


def begin_trading(t: Caribbean, captain: Captain, rival: Captain) -> None:
    if not captain.in_port:
        write_off(t, captain)
        write_off(t, rival)
    is_trading(t, captain, rival)


def trade_in_port(t: Caribbean, captain: Captain, rival: Captain) -> None:
    t.rely_on(IN_PORT)
    port_activity(t, captain)
    # Or the two could pass goods across, and have the one who did not open the trade sell them.
    ashore = PortAction(rival).in_port_action or ActionTokens(rival).ready_token is Token.PORT
    if (ashore or not Clock(t.world).running) and t.under(SELL_FIRST):
        PortAction(rival).has_done_business = True


@VISITING_CAPTAIN.listen
def call_at_sea(t: Caribbean, captain: Captain, rival: Captain) -> None:
    if t.in_force(WILLING_VISIT):
        require_together(t, captain, rival)
        if captain.in_port:
            t.withhold(WILLING_VISIT, f'Visits are made at sea. Say "{captain} trades with {rival}".')


@CAPTAIN_VISITED.listen
def trade_on_a_visit(t: Caribbean, captain: Captain, rival: Captain) -> None:
    if t.under(WILLING_VISIT):
        begin_trading(t, captain, rival)


def require_together(t: Caribbean, captain: Captain, rival: Captain) -> None:
    if captain is rival:
        t.withhold(TERMS, "A trade needs two captains.")
    require_free(t, captain)
    require_free(t, rival)
    if captain.zone is not rival.zone or captain.in_port != rival.in_port:
        t.refuse(
            MUST_MEET,
            f"{captain} and {rival} are neither in one port nor at sea in one sea-zone.",
            remedy=lambda up: meet_anywhere(up, captain, rival),
        )


def have_met(captain: Captain, rival: Captain) -> bool:
    return Trader(captain).trading_with is rival or Trader(rival).trading_with is captain


def deal(t: Caribbean, captain: Captain, rival: Captain) -> Captain:
    """What every handing over needs. It gives the captain who keeps the ledger."""
    require_together(t, captain, rival)
    if not have_met(captain, rival):
        reason = f"No trade is open between {captain} and {rival}."
        t.refuse(MUST_MEET, reason, remedy=lambda up: meet_unseen(up, captain, rival))
    t.cite(TERMS)
    opener = captain if Trader(captain).trading_with is rival else rival
    if not Trader(opener).has_exchanged and not CARRIED_ON.claimed(t, opener):
        open_ledger(opener)
    EXCHANGING.announce(t, opener)
    Trader(opener).has_exchanged = True
    if opener.in_port:
        PORT_ACTIVITY.announce(t, opener)
    return opener


@battle.ALREADY_ALONGSIDE.claim
def attack_at_a_meeting(t: Caribbean, captain: Captain, rival: Captain) -> bool:
    if not have_met(captain, rival):
        return False
    opener = captain if Trader(captain).trading_with is rival else rival
    return t.under(ATTACK_AFTER) if Trader(opener).has_exchanged else t.under(ATTACK_BEFORE)


@sailing.PORT_ACTION_OVER.listen
@captains.DYING.listen
def part(t: Caribbean, captain: Captain) -> None:
    Trader(captain).trading_with = None
    for other in t.players:
        if Trader(other).trading_with is captain:
            Trader(other).trading_with = None


@battle.ATTACKING.listen
def break_off(t: Caribbean, captain: Captain, rival: Captain) -> None:
    part(t, captain)
    part(t, rival)


@battle.BATTLE_ENDING.listen
def part_after_fighting(t: Caribbean) -> None:
    for captain in t.players:
        if captain.in_battle:
            part(t, captain)


@GAME.fact(
    "{captain} is trading with {rival}",
    form("{captain} has opened no trade", rival=None),
    about=Trader.trading_with,
)
def is_trading(t: Caribbean, captain: Captain, rival: Captain | None) -> None:
    """A trade that this captain opened. It lasts until either ship moves or fights, or the action ends."""
    Trader(captain).trading_with = rival
    Trader(captain).has_exchanged = False
    TRADE_OPENED.announce(t, captain)
