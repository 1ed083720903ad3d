"""The crew's loyalty. No source says what each level does, so the track is kept and never enforced."""

from engine.core.parameters import OneOf
from engine.core.pieces import Choice, Facet, Flag, Named
from engine.merchants.base.board.ports import port_activity
from engine.merchants.base.captain.gold import pay
from engine.merchants.base.captain.readiness import require_alive
from engine.merchants.base.game import BASE, GAME, LOYALTY_MODULE, MODS_MODULE
from engine.merchants.base.pieces import Captain, Caribbean
from engine.merchants.base.port import stash
from engine.merchants.base.voyage import sailing
from engine.merchants.base.voyage.ships import Mod, Vessel

TRACK = BASE.clause("loyalty-track", firm=True, module=LOYALTY_MODULE)
PAY = BASE.clause("loyalty-pay", 3, discontented=2, module=LOYALTY_MODULE)
STASHING = BASE.clause("loyalty-stash", module=LOYALTY_MODULE)
PLANK = BASE.clause("mod-plank", fixed="It is a reminder of something done on the board.", module=MODS_MODULE)


class Mood(Named):
    MUTINY = "mutinous"
    ANGRY = "angry"
    UNHAPPY = "unhappy"
    RESTLESS = "restless"
    CONTENT = "content"
    PLEASED = "pleased"
    HAPPY = "happy"
    FIERCE_LOYALTY = "fiercely loyal"


MOODS = tuple(Mood)
BETTER = dict(zip(MOODS, (*MOODS[1:], MOODS[-1]), strict=True))
WORSE = dict(zip(MOODS, (MOODS[0], *MOODS[:-1]), strict=True))
DISCONTENTED = MOODS[: MOODS.index(Mood.CONTENT)]

GAME.add_parameters(OneOf.of("mood", Mood))


class Loyalty(Facet, of=Captain):
    loyalty = Choice(Mood, Mood.CONTENT)
    has_paid_the_crew = Flag()


@GAME.move("{captain} pays the crew", under=PAY)
def pay_the_crew(t: Caribbean, captain: Captain) -> None:
    """A port activity: one step up the loyalty track."""
    t.require(TRACK)
    port_activity(t, captain)
    morale = Loyalty(captain)
    if morale.has_paid_the_crew:
        t.refuse(PAY, f"{captain} has already paid the crew in this port action.")
    if morale.loyalty is Mood.FIERCE_LOYALTY:
        t.refuse(TRACK, "The crew could not be more loyal.")
    pay(t, captain, t.number(PAY, "discontented") if morale.loyalty in DISCONTENTED else t.number(PAY))
    morale.has_paid_the_crew = True
    gain_loyalty(t, captain)


@sailing.PORT_ACTION_OVER.listen
def allow_paying(t: Caribbean, captain: Captain) -> None:
    Loyalty(captain).has_paid_the_crew = False


@GAME.effect("{captain} gains loyalty", under=TRACK)
def gain_loyalty(t: Caribbean, captain: Captain) -> None:
    """One step up the track."""
    require_alive(t, captain)
    if t.under(TRACK):
        Loyalty(captain).loyalty = BETTER[Loyalty(captain).loyalty]


@GAME.effect("{captain} loses loyalty", under=TRACK)
def lose_loyalty(t: Caribbean, captain: Captain) -> None:
    """One step down the track."""
    require_alive(t, captain)
    if not t.under(TRACK):
        return
    Loyalty(captain).loyalty = WORSE[Loyalty(captain).loyalty]
    if not captain.knows(Vessel.mods, Mod.PLANK) or Vessel(captain).mods[Mod.PLANK]:
        t.cite(PLANK)
        t.remind(f'If the plank saves this step, say "{captain} gains loyalty".')
    if Loyalty(captain).loyalty is Mood.MUTINY:
        t.remind(f"Settle the mutiny against {captain} on the board.")


@stash.STASHED.listen
def resent_stashing(t: Caribbean, captain: Captain, count: int) -> None:
    if t.under(STASHING):
        lose_loyalty(t, captain)
        t.remind(f"Move the loyalty cube of {captain} down a step.")


GAME.plain_fact(
    "{captain} has a/an {mood} crew", about=Loyalty.loyalty, help="Where the cube stands on the loyalty track."
)
