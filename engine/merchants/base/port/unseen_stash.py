"""A stash may change with no word to the referee. It is asked for when it could decide a ruling, and only then.

Rules work with the `known_stash`. The prover skips the asking, which only brings that figure up to date.
"""

from collections.abc import Callable
from functools import cache
from itertools import product
from typing import Any, cast

from engine.core.cells import UNKNOWN, Cells, Unsettled
from engine.core.clauses import Clause
from engine.core.doubt import Doubt
from engine.core.judging.catching_up import CatchUp
from engine.core.markers import narration
from engine.core.parameters import LARGEST_COUNT
from engine.core.pieces import Piece
from engine.core.sentences import form
from engine.core.table import Hearing, Refusal
from engine.merchants.base.board.chart import Zone
from engine.merchants.base.captain import captains, gold
from engine.merchants.base.doubts import GOLD
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import Captain, Caribbean
from engine.merchants.base.port import selling
from engine.merchants.base.rounds.actions import Clock
from engine.merchants.base.voyage import sailing


def known_stash(captain: Captain) -> int:
    """What it holds by the entries."""
    return captain.stash if captain.knows(Captain.stash) else 0


def in_doubt(captain: Captain) -> bool:
    # A chance that comes in this very move has not been taken yet. To count it would ask again after each answer.
    given = captain.cell(Captain.stash_given)
    return not captain.knows(Captain.stash) or captain.table.cells.written.get(given.name, given.stored) == UNKNOWN


class Stash(Doubt):
    """It keeps bounds of its own, so that it is asked for less often than a plain number would be."""

    def hangs_over(self, piece: Piece) -> bool:
        return in_doubt(cast(Captain, piece))

    @narration
    def cast_on(self, piece: Piece) -> None:
        captain = cast(Captain, piece)
        captain.forget(Captain.stash_given)
        captain.forget(Captain.gold_missing)
        captain.maybe_withdrawn = known_stash(captain)

    def confirm(self, piece: Piece) -> None:
        super().confirm(piece)
        has_stashed_nothing_unseen(cast(Caribbean, piece.table), cast(Captain, piece))

    def in_public(self, piece: Piece) -> str:
        return f"the stash of {piece} is as it was entered"


HOARD = Stash(GAME, "stash", "captain", Captain.stash)


def _least(captain: Captain) -> int:
    return max(0, known_stash(captain) - captain.maybe_withdrawn)


def _most(captain: Captain) -> int:
    """Gold that was stashed unseen has either gone missing, or still shows as aboard."""
    if not (captain.knows(Captain.stash) and captain.knows(Captain.gold_missing) and captain.knows(Captain.gold)):
        return LARGEST_COUNT
    return captain.stash + captain.gold_missing + captain.gold


def _may_be_at_a_stash(captain: Captain) -> bool:
    zone, home = captain.cell(Captain.zone).stored, captain.cell(Captain.home).stored
    in_port = captain.cell(Captain.in_port).stored is not False
    return captain.alive and in_port and (home == UNKNOWN or zone in (UNKNOWN, home, Zone.ST_MAARTEN.word))


@selling.SELLING.listen
@gold.GOLD_STATED.listen
@narration
def note_the_chance(t: Caribbean, captain: Captain) -> None:
    if _may_be_at_a_stash(captain):
        captain.forget(Captain.stash_given)


@sailing.PORT_ACTION_OVER.listen
@narration
def note_a_stay(t: Caribbean, captain: Captain) -> None:
    """Heard on each arrival, and as a turn ends. A purse that is still the starting gold raises no doubt."""
    if not captain.knows(Captain.gold) or captain.gold != t.figure(captains.NEW_CAPTAIN):
        note_the_chance(t, captain)


@sailing.MOVING.listen
@sailing.RELOCATING.listen
@narration
def note_a_departure(t: Caribbean, captain: Captain, zone: Zone, in_port: bool) -> None:
    """A stash that was stated at home may have been drawn on before the ship left."""
    if not in_doubt(captain) and captain.stash > 0 and _may_be_at_a_stash(captain):
        captain.stash_given = False


@gold.GOLD_TURNS_UP.listen
@narration
def suspect_a_withdrawal(t: Caribbean, captain: Captain, count: int) -> None:
    """Unless the stash has been stated since the captain could last reach it."""
    stated = captain.cell(Captain.stash_given).stored is True and not _may_be_at_a_stash(captain)
    if known_stash(captain) > 0 and not stated:
        captain.maybe_withdrawn = min(captain.stash, captain.maybe_withdrawn + count)
        captain.forget(Captain.stash_given)


@captains.DYING.listen
@narration
def lose_count(t: Caribbean, captain: Captain) -> None:
    """Some of the gold that seemed to go down with the ship may have been ashore."""
    if in_doubt(captain):
        captain.forget(Captain.gold_missing)


@narration
def ask_if_decisive(t: Caribbean, rule: Callable[..., object], *arguments: object) -> None:
    """Ask for a stash in doubt, if the rule could come out otherwise for it.

    A larger stash never hurts its own side nor helps another, so it is enough to try the least and the most.
    """
    doubtful = [captain for captain in t.players if in_doubt(captain)]
    ends = [(_least(captain), _most(captain)) for captain in doubtful]
    names = [captain.cell(Captain.stash).name for captain in doubtful]

    @cache
    def outcome(stashes: tuple[int, ...]) -> object:
        return _trial(t, dict(zip(names, stashes, strict=True)), rule, arguments)

    for stashes in product(*ends):
        for n, (_, most) in enumerate(ends):
            if outcome(stashes) != outcome((*stashes[:n], most, *stashes[n + 1 :])):
                raise Unsettled(names[n])


def _trial(t: Caribbean, stashes: dict[str, int], rule: Callable[..., object], arguments: tuple[Any, ...]) -> object:
    cells, hearing = t.cells, t.hearing
    t.cells = Cells({**cells.values, **stashes})
    t.hearing = Hearing(anyway=hearing.anyway, readings=dict(hearing.readings))
    try:
        rule(t, *arguments)
        return t.cells.commit()
    except Refusal:
        return None
    finally:
        t.cells, t.hearing = cells, hearing


def _most_to_withdraw(captain: Captain, doubted: bool) -> int:
    """A withdrawal is itself a sign of a stash, even of one made from the starting gold."""
    return _most(captain) if doubted or (captain.stash == 0 and not captain.stash_given) else captain.stash


@narration
def ask_before_refusing(t: Caribbean, captain: Captain, count: int) -> None:
    taken_on_trust = t.hearing.anyway or (t.hearing.catching_up and captain.knows(Captain.stash))
    if _least(captain) < count <= _most_to_withdraw(captain, in_doubt(captain)) and not taken_on_trust:
        raise Unsettled(captain.cell(Captain.stash).name)


def find_in_the_stash(up: CatchUp[Caribbean], captain: Captain, count: int) -> None:
    """A withdrawal shows that the gold was there, if it could have been. No note tells of it."""

    def top_up() -> None:
        captain.stash = count
        HOARD.cast_on(captain)
        GOLD.cast_on(captain)

    if count <= _most_to_withdraw(captain, in_doubt(captain)):
        up.write(top_up)


def require_a_stash(t: Caribbean, captain: Captain, clause: Clause) -> None:
    """For a withdrawal of no stated sum. It refuses, so the prover must see it, and cannot read `in_doubt`."""
    doubted = not (captain.knows(Captain.stash) and captain.knows(Captain.stash_given))
    if _most_to_withdraw(captain, doubted) < 1:
        t.refuse(clause, "The stash does not hold that much.")


@narration
def ask_before_spending(t: Caribbean, captain: Captain, shortfall: int) -> None:
    """Only missing gold could make up a price. Outside rounds, a sum that is set is a premise and not a loss."""
    if GOLD.hangs_over(captain) and t.hearing.catching_up:
        # Either may have paid, and no result turns on which.
        if captain.in_port and captain.zone is captain.home:
            HOARD.cast_on(captain)
        return
    if _least(captain) < shortfall <= known_stash(captain) and captain.in_port and captain.zone is captain.home:
        raise Unsettled(captain.cell(Captain.stash).name)
    if Clock(t.world).running and in_doubt(captain) and captain.knows(Captain.stash) and captain.stash < shortfall:
        enough = not captain.knows(Captain.gold_missing) or captain.stash + captain.gold_missing >= shortfall
        if enough and captain.in_port and captain.zone is captain.home:
            raise Unsettled(captain.cell(Captain.stash).name)


@GAME.fact(form("{captain} has stashed nothing unseen", given=True), about=Captain.stash_given, aside=True)
def has_stashed_nothing_unseen(t: Caribbean, captain: Captain, given: bool = True) -> None:
    """The stash is as it was entered, so it is not asked for until the captain has had another chance to add to it."""
    captain.stash_given = given
    captain.gold_missing = captain.maybe_withdrawn = 0


@GAME.fact("{captain} has {amount} gold unaccounted for", about=Captain.gold_missing, aside=True)
def has_gold_missing(t: Caribbean, captain: Captain, count: int) -> None:
    """Gold that has left the ship for no stated cause, and so may be in the stash."""
    captain.gold_missing = count


@GAME.fact("{captain} may have withdrawn {amount} gold unseen", about=Captain.maybe_withdrawn, aside=True)
def may_have_withdrawn(t: Caribbean, captain: Captain, count: int) -> None:
    """Gold that has come aboard for no stated cause, and so may have left the stash."""
    captain.maybe_withdrawn = count
    if count > 0:
        captain.forget(Captain.stash_given)
