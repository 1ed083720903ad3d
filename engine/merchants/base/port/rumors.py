"""Rumors. The card is a secret, so the table knows only that a captain holds one."""

from engine.core.hooks import Gap
from engine.core.pieces import Facet, Flag
from engine.core.sentences import form
from engine.merchants.base.board.chart import Zone
from engine.merchants.base.board.ports import berthed_at, port_activity
from engine.merchants.base.captain.glory import award_glory
from engine.merchants.base.captain.gold import pay
from engine.merchants.base.captain.readiness import require_alive, require_free
from engine.merchants.base.captain.skills import Skill, passes
from engine.merchants.base.game import BASE, GAME
from engine.merchants.base.pieces import Captain, Caribbean, Source
from engine.merchants.base.rounds.actions import require_turn
from engine.merchants.base.voyage import sailing

ASK = BASE.clause("port-rumor", 2)
ASK_ONCE = BASE.clause("port-rumor-once")
CURACAO = BASE.clause("text-curacao-rumor")
RESOLVE = BASE.clause("rumor-resolve", firm=True)
GLORY = BASE.clause("glory-rumor", 1)

NO_RUMOR = Gap[Captain]()


class Rumors(Facet, of=Captain):
    has_rumor = Flag()
    asked_for_rumor = Flag()
    # An Influence roll for a rumor has just failed, and a favor may yet save it.
    rumor_in_doubt = Flag()


@GAME.move("{captain} asks for a rumor", under=ASK)
def ask_for_rumor(t: Caribbean, captain: Captain) -> None:
    """A port activity: a fee, then an Influence roll."""
    port_activity(t, captain)
    if Rumors(captain).asked_for_rumor:
        t.refuse(ASK_ONCE, f"{captain} has already asked in this port action.")
    Rumors(captain).asked_for_rumor = True
    if not (berthed_at(captain, Zone.CURACAO) and t.under(CURACAO)):
        pay(t, captain, t.number(ASK))
    if passes(t, captain, Skill.INFLUENCE):
        gain_rumor(t, captain)


@GAME.effect("{captain} draws a rumor")
def gain_rumor(t: Caribbean, captain: Captain) -> None:
    """A rumor that needs no fee and no roll."""
    require_alive(t, captain)
    t.remind(f"{captain} draws a rumor card.")
    keep_rumor(t, captain)


def keep_rumor(t: Caribbean, captain: Captain) -> None:
    if Rumors(captain).has_rumor:
        t.cite(RESOLVE)
        t.remind(f"{captain} keeps one of the two rumors, and discards the other.")
    Rumors(captain).has_rumor = True
    Rumors(captain).rumor_in_doubt = False


@GAME.move("{captain} discards the rumor", under=RESOLVE)
def lose_rumor(t: Caribbean, captain: Captain) -> None:
    """By choice, or because a card says so."""
    if not Rumors(captain).has_rumor:
        t.refuse(RESOLVE, f"{captain} holds no rumor.", remedy=NO_RUMOR(captain))
    Rumors(captain).has_rumor = False


@GAME.move(
    form("{captain} investigates the rumor with Scouting", skill=Skill.SCOUTING),
    form("{captain} investigates the rumor with Influence", skill=Skill.INFLUENCE),
    under=RESOLVE,
)
def investigate(t: Caribbean, captain: Captain, skill: Skill) -> None:
    """At the place that the card names, with the skill that it names. It takes no action."""
    require_free(t, captain)
    require_turn(t, captain)
    lose_rumor(t, captain)
    roll_for_rumor(t, captain, skill)


def roll_for_rumor(t: Caribbean, captain: Captain, skill: Skill) -> None:
    true = passes(t, captain, skill)
    Rumors(captain).rumor_in_doubt = not true and skill is Skill.INFLUENCE
    if true:
        t.remind(f"The rumor is true. Say what the card gives {captain}.")
        if t.under(GLORY):
            award_glory(t, captain, Source.RUMOR, t.number(GLORY))


@sailing.PORT_ACTION_OVER.listen
def move_on(t: Caribbean, captain: Captain) -> None:
    Rumors(captain).asked_for_rumor = False
    Rumors(captain).rumor_in_doubt = False


GAME.plain_fact(
    form("{captain} holds a rumor", held=True),
    form("{captain} holds no rumor", held=False),
    about=Rumors.has_rumor,
    help="A rumor card that has not been investigated yet.",
)
