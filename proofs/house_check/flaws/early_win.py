"""A win in the first few rounds. The first player takes whatever scores, with fair dice, and the others pass."""

from collections.abc import Sequence
from itertools import islice

from engine.core.house_rules import NO_HOUSE
from engine.core.sentences import Said
from proofs.bots.playout import Position
from proofs.house_check.flaws.exploits import A_WIN, Exploit
from proofs.house_check.flaws.loops import Loops
from proofs.house_check.flaws.sandbox import FairLuck, Sandbox
from proofs.house_check.flaws.scripts import Replay, own_clauses, replay, script_of, shortened, shown

_MOST_MOVES = 200
# So many in a row that gain only gold, and then it is taken to be no use.
_MOST_SAVING = 60
_LOOKED_BEYOND = 8

Plan = Sequence[Said | str]


def early_win(box: Sandbox, loops: Loops, start: Position, tries: int) -> Exploit | None:
    stakes, house = box.stakes, box.table.house
    if not _race(box, loops, start, box.tried + tries):
        return None
    last = stakes.round(box.table)

    def wins(played: Replay) -> bool:
        return stakes.has_won(played.umpire.table) and stakes.round(played.umpire.table) <= last

    script = shortened(script_of(box.trail), house, wins)
    played, as_printed = replay(script, house), replay(script, NO_HOUSE)
    if not played or not played.is_real or played.effects or (house.sources and as_printed and wins(as_printed)):
        return None
    first = next(n for n, ruling in enumerate(played.rulings) if box.sorts(ruling.changes) & set(stakes.time))
    moves = [box.read(ruling.sentence) for ruling in played.rulings[first:] if ruling.on_a_move and not ruling.question]
    moves = [said for said in moves if not box.guide.keeps_time(said.sentence)]
    kinds = tuple(sorted({said.sentence.forms[0].expression for said in moves}))
    game = shown("An early win", played, 1)
    rolls = any(ruling.answers for ruling in played.rulings)
    amount = stakes.round(played.umpire.table)
    return Exploit(A_WIN, amount, tuple(map(str, moves)), kinds, own_clauses(played.rulings, house), game, rolls)


def _race(box: Sandbox, loops: Loops, start: Position, last: int) -> bool:
    stakes, table = box.stakes, box.table
    box.go_to(start)
    saving = 0
    for _ in range(_MOST_MOVES):
        now, score = box.position(), stakes.score(table)
        if stakes.round(table) > stakes.early or box.tried > last or not stakes.in_turns(table):
            break
        if stakes.claim_the_win(box):
            return True
        box.go_to(now)
        mine = table.players[0] in box.guide.actors(table)
        if mine and saving < _MOST_SAVING and (better := _best(box, loops, now, score)):
            box.go_to(better)
            saving = saving + 1 if stakes.score(table)[:1] == score[:1] else 0
            continue
        box.go_to(now)
        if not any(map(box.attempt, stakes.passing_time(table))):
            break
    return False


def _best(box: Sandbox, loops: Loops, now: Position, score: tuple[int, ...]) -> Position | None:
    """The best of single moves and known loops. Failing those, of a move and one that it makes possible."""
    firsts = loops.next_moves((), ())
    plans: list[Plan] = [*([said] for said in firsts), *(each.moves for each in loops.found)]
    ends = [_end(box, now, plan) for plan in plans]
    # Gold that is stashed may be wanted for a house's own move, so the printed ways come second.
    if all(end[0][:1] <= score[:1] for end in ends):
        ends += [_end(box, now, [text]) for text in box.stakes.scoring(box.table)]
    if all(end[0] <= score for end in ends):
        distinct = {said.sentence: (said, end[1]) for said, end in zip(firsts, ends, strict=False) if end[0]}
        for said, position in islice(distinct.values(), _LOOKED_BEYOND):
            box.go_to(position)
            ends += [_end(box, position, [second]) for second in loops.next_moves((), [said])]
    best = max(ends, key=lambda end: end[0], default=None)
    return best[1] if best and best[0] > score else None


def _end(box: Sandbox, start: Position, plan: Plan) -> tuple[tuple[int, ...], Position]:
    """A move that rolls is rolled afresh each time, so the dice go by the position: a bad roll cannot be taken back."""
    box.go_to(start)
    box.random.seed(start.trail.length if start.trail else 0)
    played = all(box.attempt(move, FairLuck()) for move in plan)
    return box.stakes.score(box.table) if played else (), box.position()
