"""The stash: gold put by at the home port. It is secret, so no ruling reports it."""

from engine.core.hooks import Event
from engine.core.markers import narration
from engine.core.reading.hand_over import note_payment
from engine.merchants.base.board.chart import Zone
from engine.merchants.base.board.ports import berthed_at, port_activity
from engine.merchants.base.captain import captains, gold
from engine.merchants.base.captain.gold import PAY, pay_aboard
from engine.merchants.base.game import BASE, GAME
from engine.merchants.base.pieces import Captain, Caribbean
from engine.merchants.base.port import unseen_stash
from engine.merchants.base.port.unseen_stash import ask_before_spending, known_stash, require_a_stash
from engine.merchants.base.voyage.sailing import put_into_port

STASH = BASE.clause("port-stash")
ST_MAARTEN = BASE.clause("text-st-maarten-stash", 5)
DEATH_GOLD = BASE.clause("death-gold")

STASH_THEN_BANK = "the stash, with the bank making up any shortfall"

# The sum is 0 if it was not named.
STASHED = Event[Caribbean, Captain, int]("{captain} stashes {count} gold")


def is_home(captain: Captain) -> bool:
    return captain.in_port and captain.zone is captain.home


@GAME.move("{captain} stashes {count} gold", "{captain} stashes some gold", under=STASH)
def stash(t: Caribbean, captain: Captain, count: int = 0) -> None:
    """A port activity, at the home port or for a fee at St. Maarten.

    With no sum, the stash and the gold aboard are unknown until a ruling needs them.
    """
    port_activity(t, captain)
    fee = 0
    if not is_home(captain):
        if berthed_at(captain, Zone.ST_MAARTEN) and t.under(ST_MAARTEN):
            fee = t.number(ST_MAARTEN)
        else:
            refuse_away_from_home(t, captain)
    if count > 0:
        pay_aboard(t, captain, count + fee)
        note_payment(t, captain, None, count)
        captain.stash += count
    elif captain.knows(Captain.gold):
        pay_aboard(t, captain, fee)
        if captain.gold < 1:
            t.refuse(PAY, f"{captain} has no gold to stash.")
    STASHED.announce(t, captain, count)
    if count == 0:
        move_an_untold_sum(captain)


def refuse_away_from_home(t: Caribbean, captain: Captain) -> None:
    t.refuse(STASH, f"{captain} is not in the home port.", remedy=lambda up: put_into_port(up, captain, captain.home))


def move_an_untold_sum(captain: Captain) -> None:
    captain.forget(Captain.stash)
    captain.forget(Captain.gold)


@GAME.move("{captain} withdraws {count} gold", "{captain} withdraws some gold", under=STASH)
def withdraw(t: Caribbean, captain: Captain, count: int = 0) -> None:
    """A port activity, at the home port.

    With no sum, the stash and the gold aboard are unknown until a ruling needs them.
    """
    port_activity(t, captain)
    if not is_home(captain):
        refuse_away_from_home(t, captain)
    if count == 0:
        require_a_stash(t, captain, STASH)
        move_an_untold_sum(captain)
        return
    unseen_stash.ask_before_refusing(t, captain, count)
    if count > known_stash(captain):
        reason = "The stash does not hold that much."
        t.refuse(STASH, reason, remedy=lambda up: unseen_stash.find_in_the_stash(up, captain, count))
    take_from_stash(captain, count)
    note_payment(t, None, captain, count)
    captain.gold += count


def take_from_stash(captain: Captain, count: int) -> None:
    """As much of it as there is. A stash that is unknown stays so."""
    if captain.knows(Captain.stash):
        captain.stash = max(0, captain.stash - count)


@gold.SHORT_OF_GOLD.listen
def draw_on_stash(t: Caribbean, captain: Captain, shortfall: int) -> None:
    ask_before_spending(t, captain, shortfall)
    if captain.knows(Captain.stash) and captain.stash < shortfall:
        return
    if is_home(captain) and captain.stash >= shortfall and t.under(STASH):
        captain.stash -= shortfall
        note_payment(t, None, captain, shortfall)
        captain.gold += shortfall


@narration
def note_the_source(t: Caribbean, captain: Captain, count: int) -> None:
    """In the same words whatever the stash holds. A player who has only now sat down has none."""
    if captain.name_cell not in t.cells.written and t.in_force(DEATH_GOLD):
        note_payment(t, STASH_THEN_BANK, captain, count)


@captains.STARTED.listen
def fund_new_captain(t: Caribbean, captain: Captain) -> None:
    note_the_source(t, captain, captain.gold)
    if known_stash(captain) > 0 and t.under(DEATH_GOLD):
        captain.stash = max(0, captain.stash - captain.gold)


@GAME.fact("{captain} has {amount} gold stashed", about=Captain.stash, aside=True)
def has_stash(t: Caribbean, captain: Captain, count: int) -> None:
    """A player who keeps it secret is asked for it only when it decides a ruling."""
    captain.stash = count
    unseen_stash.has_stashed_nothing_unseen(t, captain)
