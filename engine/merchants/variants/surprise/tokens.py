"""The hidden tokens of a trade at sea."""

from engine.core.parameters import OneOf
from engine.core.pieces import Facet, Flag, Named, Someone
from engine.merchants.base.board.chart import Zone
from engine.merchants.base.captain import captains
from engine.merchants.base.captain.bounties import Cause, give_bounty
from engine.merchants.base.captain.specialists import has_functional_lookout
from engine.merchants.base.combat import battle
from engine.merchants.base.combat.battle import attack, prey_on
from engine.merchants.base.combat.sequence import ROUND
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import Captain, Caribbean
from engine.merchants.base.rounds import actions
from engine.merchants.base.voyage import sailing
from engine.merchants.variants.piracy import PIRACY
from engine.merchants.variants.piracy.status import BREAK_TREATY, in_treaty, turn_traitor
from engine.merchants.variants.surprise import SURPRISE
from engine.merchants.variants.surprise.broadside import add_extra_bounty, is_too_well_known, spring
from engine.merchants.variants.surprise.cancelling import allow_cancelling
from engine.merchants.variants.team.teams import teammates
from engine.merchants.variants.trade import TRADE, meeting
from engine.merchants.variants.trade.ledger import open_ledger
from engine.merchants.variants.trade.meeting import Trader, have_met
from engine.merchants.variants.turns.phases import PASSING

NEEDS_TRADE = SURPRISE.clause("requires-free-trade")
TOKENS = SURPRISE.clause("secret-tokens")
REVEAL = SURPRISE.clause("early-reveal")
BOTH_FLEE = SURPRISE.clause("both-flee")
LONE_SHOOTER = SURPRISE.clause("lone-shooter")
BOTH_SHOOT = SURPRISE.clause("both-shoot")
DOUBLE_BOUNTIES = SURPRISE.clause("double-bounties")
FORCED_REVEAL = SURPRISE.clause("forced-reveal")
NO_TRADE = SURPRISE.clause("no-trade")
ATTACK_WITHOUT_TRADE = SURPRISE.clause("attack-without-trade")
LOOKOUT = SURPRISE.clause("lookout")

AFTER_FLEE = SURPRISE.dispute(
    "attack-after-flee",
    (BOTH_FLEE, ATTACK_WITHOUT_TRADE),
    "After a trade and two Flee tokens, may a player still make an ordinary attack?",
    {"truce": "No: the meeting is over.", "attack-allowed": "Yes: the tokens settle only surprise."},
    "Two Flee tokens are said to do nothing, and an ordinary attack is kept open only where nothing was traded.",
)


class Intent(Named):
    SHOOT = "Shoot"
    FLEE = "Flee"


GAME.add_parameters(OneOf.of("intent", Intent, label="token"), OneOf.of("reply", Intent, label="token"))


class TradeTokens(Facet, of=Captain):
    """Kept by the captain who opened the trade. A token is entered only when it is turned over."""

    must_flip_with = Someone[Captain]()
    both_fled = Flag()


def lays_tokens(t: Caribbean, opener: Captain) -> bool:
    partner = Trader(opener).trading_with
    if partner is None or not t.playing(SURPRISE) or opener.in_port or teammates(t, opener, partner):
        return False
    return t.under(TOKENS)


@meeting.TRADE_OPENED.listen
def lay_the_tokens(t: Caribbean, opener: Captain) -> None:
    TradeTokens(opener).both_fled = False
    if lays_tokens(t, opener):
        t.remind("Each trader lays a Shoot or a Flee token face down.")


@meeting.CARRIED_ON.claim
def keep_the_tokens_down(t: Caribbean, opener: Captain) -> bool:
    """A captain has one ledger, so tokens from any other trade of his are turned first."""
    pending, partner = TradeTokens(opener).must_flip_with, Trader(opener).trading_with
    if pending is not None and pending is partner:
        return True
    if pending is not None or (partner is not None and TradeTokens(partner).must_flip_with is opener):
        require_flipped(t, opener)
    return False


@meeting.EXCHANGING.listen
def strike_a_bargain(t: Caribbean, opener: Captain) -> None:
    if not Trader(opener).has_exchanged and lays_tokens(t, opener):
        partner = Trader(opener).trading_with
        TradeTokens(opener).must_flip_with = partner
        t.remind(f'The tokens have to be turned: "the tokens show Flee for {opener} and Flee for {partner}".')


@GAME.move("the tokens show {intent} for {captain} and {reply} for {rival}", under=REVEAL)
def flip(t: Caribbean, intent: Intent, captain: Captain, reply: Intent, rival: Captain) -> None:
    """At any time after something has changed hands in a trade at sea."""
    opens = TradeTokens(captain).must_flip_with is rival or Trader(captain).trading_with is rival
    opener, partner = (captain, rival) if opens else (rival, captain)
    if not t.playing(TRADE):
        t.refuse(NEEDS_TRADE, f"{TRADE} is not in play.")
    elif TradeTokens(opener).must_flip_with is not partner:
        if Trader(opener).trading_with is not partner or Trader(opener).has_exchanged or not lays_tokens(t, opener):
            t.refuse(ROUND, f"{captain} and {rival} have no tokens face down for a trade at sea.")
        t.refuse(NO_TRADE, "Nothing has changed hands.")
        open_ledger(opener)
    TradeTokens(opener).must_flip_with = None
    shooter, other = (captain, rival) if intent is Intent.SHOOT else (rival, captain)
    if intent is Intent.FLEE and reply is Intent.FLEE:
        TradeTokens(opener).both_fled = t.under(BOTH_FLEE)
    elif t.under(BOTH_SHOOT) if intent is reply else t.under(LONE_SHOOTER):
        draw_arms(t, shooter, other, intent is reply, opener)


def draw_arms(t: Caribbean, shooter: Captain, other: Captain, both: bool, opener: Captain) -> None:
    honest, wronged = not shooter.pirate, not other.pirate
    treason = t.playing(PIRACY) and in_treaty(t, shooter) and in_treaty(t, other) and t.in_force(BREAK_TREATY)
    # They are alongside, whatever has become of the trade.
    shooter.found = other
    meeting.part(t, opener)
    attack(t, shooter, other)
    if both:
        if honest:
            prey_on(t, other, shooter)
        if treason:
            turn_traitor(t, other)
        double(t, shooter, other, wronged, treason)
        double(t, other, shooter, honest, treason)
    elif not (has_functional_lookout(t, other) and t.under(LOOKOUT)) and not is_too_well_known(t, shooter, False):
        add_extra_bounty(t, shooter, other, wronged, treason)
        spring(t, shooter, other)
    allow_cancelling(t, opener, other if opener is shooter else shooter, None if both else shooter)


def double(t: Caribbean, captain: Captain, victim: Captain, honest: bool, treason: bool) -> None:
    if treason and t.under(DOUBLE_BOUNTIES):
        turn_traitor(t, captain)
    elif honest and t.under(DOUBLE_BOUNTIES):
        give_bounty(t, captain, victim.nation, Cause.DEED, t.figure(battle.ATTACK_BOUNTY))


@battle.ALREADY_ALONGSIDE.claim
def attack_at_a_meeting(t: Caribbean, captain: Captain, rival: Captain) -> bool:
    """It grants nothing: it only hears every attack while the trade still stands."""
    require_flipped(t, captain)
    if not t.playing(SURPRISE) or not have_met(captain, rival):
        return False
    opener = captain if Trader(captain).trading_with is rival else rival
    if TradeTokens(opener).both_fled and t.reading(AFTER_FLEE) == "truce":
        t.refuse(BOTH_FLEE, "Both tokens showed Flee.")
    if not Trader(opener).has_exchanged:
        t.rely_on(ATTACK_WITHOUT_TRADE)
    return False


@actions.TURN_ENDS.listen
@PASSING.listen
def require_flipped(t: Caribbean, captain: Captain) -> None:
    if not t.playing(SURPRISE) or not captain.alive:
        return
    for other in t.players:
        if TradeTokens(captain).must_flip_with is other or TradeTokens(other).must_flip_with is captain:
            t.refuse(
                FORCED_REVEAL,
                f'The tokens come first, as in "the tokens show Flee for {captain} and Flee for {other}".',
            )


@sailing.MOVING.listen
def flip_before_leaving(t: Caribbean, captain: Captain, zone: Zone, into_port: bool) -> None:
    require_flipped(t, captain)


@captains.DYING.listen
def forget_the_dead(t: Caribbean, captain: Captain) -> None:
    for other in t.players:
        if TradeTokens(other).must_flip_with is captain:
            TradeTokens(other).must_flip_with = None
