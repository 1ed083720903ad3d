"""War between two nations."""

from engine.core.errors import InputError
from engine.core.hooks import Event
from engine.core.pieces import Facet, Number
from engine.core.sentences import form
from engine.merchants.base.board.chart import COUNTRY, Nation
from engine.merchants.base.game import BASE, GAME
from engine.merchants.base.pieces import Caribbean, War, World
from engine.merchants.base.rounds.actions import Clock
from engine.merchants.base.rounds.events import require_new_event

PARTIES = BASE.clause("war-parties", firm=True)
ONE_WAR = BASE.clause("war-detail")

DECLARING = Event[Caribbean, Nation, Nation]("{nation} declares war on {enemy}")


class WarCard(Facet, of=World):
    # The round in which one was last drawn.
    war_drawn_in = Number()


def draw_war_and_peace(t: Caribbean) -> None:
    require_new_event(t, WarCard(t.world).war_drawn_in, "begun or ended a war")
    WarCard(t.world).war_drawn_in = Clock(t.world).round


@GAME.effect("war breaks out between {country} and {enemy}", under=PARTIES)
def declare_war(t: Caribbean, nation: Nation, enemy: Nation) -> None:
    """A War and Peace event, drawn in peacetime."""
    if nation is enemy:
        t.refuse(PARTIES, f"A war needs two nations, and both of these are {COUNTRY[nation]}.")
    if t.war.side is not Nation.NEUTRAL:
        t.refuse(ONE_WAR, f"{t.war.side} and {t.war.other_side} ships are at war, and the card ends that war.")
    draw_war_and_peace(t)
    DECLARING.announce(t, nation, enemy)
    t.war.side = nation
    t.war.other_side = enemy


@GAME.effect("the war ends", under=PARTIES)
def make_peace(t: Caribbean) -> None:
    """A War and Peace event, drawn in wartime."""
    if t.war.side is Nation.NEUTRAL:
        t.refuse(PARTIES, "There is no war.")
    draw_war_and_peace(t)
    t.cite(ONE_WAR)
    t.war.reset()


def _are_at_war(t: Caribbean, nation: Nation, enemy: Nation) -> bool:
    return (t.war.side, t.war.other_side) in ((nation, enemy), (enemy, nation))


@GAME.fact(
    "{country} and {enemy} are at war",
    form("there is no war", nation=Nation.NEUTRAL, enemy=Nation.NEUTRAL),
    about=(War.side, War.other_side),
    holds=_are_at_war,
)
def at_war(t: Caribbean, nation: Nation, enemy: Nation) -> None:
    """The one war that is on, if any."""
    if nation is enemy and nation is not Nation.NEUTRAL:
        raise InputError("A nation cannot be at war with itself.", "Name two nations.")
    t.war.side = nation
    t.war.other_side = enemy
