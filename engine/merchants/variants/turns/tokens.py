"""The action tokens, and what is remembered of an action or a turn. Other variants build on these."""

from engine.core.parameters import OneOf
from engine.core.pieces import Choice, Facet, Flag, Named, Row
from engine.core.sentences import form
from engine.merchants.base.board.chart import Zone
from engine.merchants.base.captain import captains
from engine.merchants.base.combat import battle
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import Captain, Caribbean
from engine.merchants.base.voyage import sailing
from engine.merchants.variants.turns import TURNS


class Token(Named):
    """In the order of their phases."""

    PORT = "port"
    SCOUT = "scout"
    VISIT = "visit"
    RAID = "raid"
    MOVE = "move"
    WAIT = "wait"
    NONE = "no"


TOKENS: tuple[Token, ...] = tuple(token for token in Token if token is not Token.NONE)

GAME.add_parameters(OneOf.of("action_token", TOKENS, fills="token", label="token"))


class ActionTokens(Facet, of=Captain):
    hidden_token = Choice(Token, Token.NONE)
    # Face up, and not yet used.
    ready_token = Choice(Token, Token.NONE)
    # Used, for business that may still be open.
    token_in_use = Choice(Token, Token.NONE)
    cancelled_wait = Flag()
    replaced_wait = Flag()

    moved_this_action = Flag()
    came_from = Choice(Zone, Zone.CARIBBEAN_SEA)
    came_from_port = Flag()

    fought_against = Row[Captain, bool](lambda table: table.players, Flag())
    fought_beside = Row[Captain, bool](lambda table: table.players, Flag())


def has_wait_or_visit_ready(captain: Captain) -> bool:
    return ActionTokens(captain).ready_token in (Token.WAIT, Token.VISIT)


def has_cancelled_wait(captain: Captain) -> bool:
    return ActionTokens(captain).cancelled_wait


def retrieve_token(captain: Captain) -> None:
    """The token is taken back, and its action is lost."""
    ActionTokens(captain).ready_token = Token.NONE


def moved_together(captain: Captain, rival: Captain) -> bool:
    """In this action, from the same sea-zone or port to the same sea-zone."""
    one, other = ActionTokens(captain), ActionTokens(rival)
    if captain is rival or not one.moved_this_action or not other.moved_this_action:
        return False
    same_start = one.came_from is other.came_from and one.came_from_port == other.came_from_port
    return same_start and captain.zone is rival.zone and not captain.in_port and not rival.in_port


def has_fought(captain: Captain, rival: Captain) -> bool:
    """With or against, this turn."""
    return ActionTokens(captain).fought_against[rival] or ActionTokens(captain).fought_beside[rival]


@battle.ATTACKING.listen
def note_foes(t: Caribbean, captain: Captain, rival: Captain) -> None:
    if t.playing(TURNS):
        has_fought_against(t, captain, rival, True)


def note_allies(t: Caribbean, captain: Captain, rival: Captain) -> None:
    if t.playing(TURNS):
        has_fought_beside(t, captain, rival, True)


@sailing.MOVING.listen
def note_departure(t: Caribbean, captain: Captain, zone: Zone, in_port: bool) -> None:
    if t.playing(TURNS):
        has_come_from(t, captain, captain.zone, captain.in_port, True)


@captains.DYING.listen
def forget_the_dead(t: Caribbean, captain: Captain) -> None:
    for other in t.players:
        ActionTokens(other).fought_against[captain] = False
        ActionTokens(other).fought_beside[captain] = False


@GAME.fact(
    "{captain} has a {action_token} token face down",
    form("{captain} has no token face down", token=Token.NONE),
    about=ActionTokens.hidden_token,
    aside=True,
)
def has_hidden_token(t: Caribbean, captain: Captain, token: Token) -> None:
    """A secret until the tokens are revealed."""
    ActionTokens(captain).hidden_token = token


GAME.plain_fact(
    "{captain} has a {action_token} token ready",
    form("{captain} has no token ready", token=Token.NONE),
    about=ActionTokens.ready_token,
    help="A token that is face up, and has not been used.",
)
GAME.plain_fact(
    form("{captain} has cancelled a wait", cancelled=True),
    form("{captain} has not cancelled a wait", cancelled=False),
    about=ActionTokens.cancelled_wait,
    aside=True,
    help="In this action, a wait token was taken back with nothing in its place.",
)


@GAME.fact(
    form("{captain} has not just moved", zone=Zone.CARIBBEAN_SEA, from_port=False, moved=False),
    form("{captain} has just come out of {port}", from_port=True, moved=True),
    form("{captain} has just sailed from {zone}", from_port=False, moved=True),
    about=(ActionTokens.came_from, ActionTokens.came_from_port, ActionTokens.moved_this_action),
    aside=True,
)
def has_come_from(t: Caribbean, captain: Captain, zone: Zone, from_port: bool, moved: bool) -> None:
    """Where the ship's last move in this action began."""
    ActionTokens(captain).came_from = zone
    ActionTokens(captain).came_from_port = from_port
    ActionTokens(captain).moved_this_action = moved


@GAME.fact(
    form("{captain} has fought {rival} this turn", fought=True),
    form("{captain} has not fought {rival} this turn", fought=False),
    about=ActionTokens.fought_against,
    aside=True,
)
def has_fought_against(t: Caribbean, captain: Captain, rival: Captain, fought: bool) -> None:
    """Whoever began it."""
    ActionTokens(captain).fought_against[rival] = fought
    ActionTokens(rival).fought_against[captain] = fought


@GAME.fact(
    form("{captain} has fought beside {rival} this turn", fought=True),
    form("{captain} has not fought beside {rival} this turn", fought=False),
    about=ActionTokens.fought_beside,
    aside=True,
)
def has_fought_beside(t: Caribbean, captain: Captain, rival: Captain, fought: bool) -> None:
    """On the same side of a battle or a raid."""
    ActionTokens(captain).fought_beside[rival] = fought
    ActionTokens(rival).fought_beside[captain] = fought
