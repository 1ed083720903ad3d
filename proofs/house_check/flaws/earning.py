"""Putting a move or a card in the place of a stated fact, so that a game needs no override."""

from collections.abc import Iterator
from contextlib import suppress

from engine.core.cells import Unsettled
from engine.core.reading.cells_to_facts import holds
from engine.core.sentences import Kind
from proofs.bots.playout import Position
from proofs.house_check.flaws.sandbox import Sandbox
from proofs.house_check.flaws.scripts import Replay, Script, replay, script_of

# A scenario that states more than this, or seats a player so, has set up its whole position, and is left as it is.
_MOST_FACTS = 4


def earned(box: Sandbox, position: Position) -> Position:
    """The position that the same game comes to, with as many of its stated facts as can be brought about."""
    script, house = script_of(position.trail), box.table.house
    played = replay(script, house)
    if not played or len(played.stated) > _MOST_FACTS:
        return position
    if any(played.umpire.read(fact)[0].sentence.introduces for fact in played.stated):
        return position
    for fact in played.stated:
        at = next((n for n, line in enumerate(script) if line == (fact,)), 0)
        before = replay(script[:at], house) if at else None
        for lines in _bringing_about(box, before, fact) if before else ():
            if other := replay(candidate := (*script[:at], *lines, *script[at + 1 :]), house):
                script, position = candidate, other.position
                break
    return position


def _bringing_about(box: Sandbox, before: Replay, text: str) -> Iterator[Script]:
    """Each move or effect after which the fact holds. Moves come first."""
    start, table = before.position, box.table
    changes = before.umpire.copy().hear(text)[0].changes
    box.go_to(start)
    fact, busy = box.read(text), box.stakes.is_busy(table)
    steps = (abs(new - old) for old, new in changes.values() if type(old) is int and type(new) is int)
    liked = [*steps, *fact.arguments.values()]
    writing = {move for sort in box.sorts(changes) for move in box.writers.get(sort, ())}
    plays = (move for move in table.game.plays_under(table.house) if move in writing or move in table.house.moves)
    for move in sorted((move for move in plays if not move.automatic), key=lambda move: move.kind is Kind.EFFECT):
        box.go_to(start)
        for said in box.open_sayings(move, 4, liked):
            box.go_to(start)
            with suppress(Unsettled):
                if box.attempt(said) and holds(table, fact) and box.stakes.is_busy(table) == busy:
                    yield script_of(box.trail)[-1:]
