"""Loops: a few moves that can be repeated without end in one turn, and gain each time.

From a position it plays the moves that the house rules touch, those that could lift what stops them, and those that
could undo what has been done since. Whenever the last few have gained something, it repeats them.
"""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import mean, pstdev

from engine.core.reading.cells_to_facts import tell
from engine.core.sentences import Said, Sentence
from proofs.bots.playout import Position
from proofs.house_check.flaws.exploits import Exploit
from proofs.house_check.flaws.sandbox import FairLuck, Sandbox
from proofs.house_check.flaws.scripts import Replay, own_clauses, replay, script_of, shortened, shown

LONGEST = 4
LAPS = 25
_LAPS_WITH_DICE, _STANDARD_ERRORS = 200, 3
_LAPS_SHOWN = 3


@dataclass(frozen=True, eq=False)
class _Node:
    """`path` has each move so far, with the wealth before it."""

    position: Position
    path: tuple[tuple[Said, Counter[str]], ...]
    changed: frozenset[str]


class Loops:
    """`printed` plays the printed rules, whose own loops are passed over. Without it they are wanted."""

    def __init__(self, box: Sandbox, printed: Sandbox | None, touched: Collection[Sentence]) -> None:
        self._box, self._printed = box, printed
        self._touched = [move for move in box.moves if move in touched and self._is_free(move)]
        self._judged: set[tuple[str, ...]] = set()
        self.found: list[Exploit] = []
        # The moves of each loop so far, the printed ones too, with what it gains.
        self._known: list[tuple[set[str], Collection[str]]] = []

    def search(self, start: Position, tries: int) -> None:
        box = self._box
        box.go_to(start)
        waiting, seen, last = [_Node(start, (), frozenset())], set[object](), box.tried + tries
        self._judged.clear()
        while waiting and box.tried < last:
            waiting.remove(node := min(waiting, key=self._remoteness))
            box.go_to(node.position)
            wealth = box.stakes.wealth(box.table)
            for said in self.next_moves(node.changed, [said for said, _ in node.path]):
                box.go_to(node.position)
                if not box.attempt(said) or not (cells := box.changed_since(node.position)):
                    continue
                path, now = (*node.path, (said, wealth)), box.position()
                state = frozenset((name, now.values[name]) for name in box.changed_since(start))
                child = _Node(now, path, node.changed | box.sorts(cells))
                if not self._closes(child) and state not in seen and len(path) < LONGEST:
                    seen.add(state)
                    waiting.append(child)

    def _remoteness(self, node: _Node) -> int:
        """A short path of different moves that the house rules touch is followed up first."""
        moves = [said.sentence for said, _ in node.path]
        return 3 * len(moves) - 2 * len({move for move in moves if move in self._touched})

    def next_moves(self, changed: Collection[str], earlier: Sequence[Said]) -> list[Said]:
        box, sorts = self._box, set(changed)
        liked = [value for said in earlier for value in said.arguments.values()] or box.guide.actors(box.table)
        found: list[Said] = []
        for move in self._touched:
            found += (open_ := box.open_sayings(move, 2 if earlier else 6, liked, thorough=True))
            for said in (said for sayings in box.sayings(move, liked) for said in sayings[:2] if said not in open_):
                sorts |= box.sorts(box.read_for(said)[-2:])
        for move in box.writing(sorts.difference(box.stakes.routine)):
            if move not in self._touched and move.forms[0].expression.startswith("{") and self._is_free(move):
                found += box.open_sayings(move, 2 if earlier else 4, liked)
        return found

    def _is_free(self, move: Sentence) -> bool:
        box = self._box
        return not (box.passes_time(move) or move.introduces or box.stakes.skips_play(move))

    def _closes(self, node: _Node) -> bool:
        """Whether its last few moves are a loop. The shortest is tried first."""
        box = self._box
        wealth = box.stakes.wealth(box.table)
        for size in range(1, len(node.path) + 1):
            before, lap = node.path[-size][1], [said for said, _ in node.path[-size:]]
            texts = tuple(map(str, lap))
            if not wealth - before or before - wealth or texts in self._judged or texts[: size // 2] * 2 == texts:
                continue
            self._judged.add(texts)
            kinds = tuple(sorted({said.sentence.forms[0].expression for said in lap}))
            known = {word for moves, words in self._known if moves <= set(kinds) for word in words}
            if known >= set(wealth - before):
                return True
            # A capped gain may have reached its cap on the first lap, so it is repeated from before that.
            for start in self._starts(node, size):
                if gained := gain_of(box, start, texts):
                    self._note(start, texts, kinds, gained)
                    return True
        return False

    def _starts(self, node: _Node, size: int) -> Iterator[Position]:
        trail = node.position.trail
        if set(self._box.stakes.capped) & set(self._box.stakes.wealth(self._box.table) - node.path[-size][1]):
            script = script_of(trail)[:-size]
            if played := replay(script, self._box.table.house):
                yield Position(played.position.values, trail and trail.lines()[-size - 1])
                return
        yield node.position

    def _note(self, start: Position, lap: tuple[str, ...], kinds: tuple[str, ...], gained: Counter[str]) -> None:
        box, house = self._box, self._box.table.house
        # The printed table has no place for a house's own piece.
        foreign = any(piece.word in start.values.values() for piece in house.pieces)
        usual = Counter[str]()
        if self._printed and not foreign:
            # Where a house has raised a cap, the printed rules would gain too once there is room.
            capped = {sort for sort, word in box.stakes.riches.items() if word in box.stakes.capped}
            spent = {name: 0 if box.sorts([name]) <= capped else held for name, held in start.values.items()}
            usual = gain_of(self._printed, start, lap) + gain_of(self._printed, Position(spent, start.trail), lap)
        self._known.append((set(kinds), list(gained)))
        if not (words := [word for word in gained if word not in usual]):
            return

        def loops(played: Replay) -> bool:
            in_turns = box.stakes.in_turns(played.umpire.table)
            return in_turns and words[0] in gain_of(box, played.position, lap, _LAPS_SHOWN)

        if not (opening := replay(shortened(script_of(start.trail), house, loops), house)):
            return
        box.go_to(opening.position)
        for _ in range(_LAPS_SHOWN):
            position, wealth = box.position(), box.stakes.wealth(box.table)
            if not all(map(box.attempt, lap)) or (
                box.stakes.wealth(box.table) == wealth and words[0] in box.stakes.capped
            ):
                box.go_to(position)
        assert box.trail
        laps = box.trail.lines()[len(script_of(opening.position.trail)) :]
        if laps and (played := replay(script_of(box.trail), house)):
            # No ruling tells a secret store, so the gain is checked by itself.
            sorts = {sort for sort, word in box.stakes.riches.items() if word == words[0]}
            gains = (name for name, held in box.table.cells.values.items() if held and box.sorts([name]) <= sorts)
            checks = (("Then", fact) for fact in tell(played.umpire.table, gains, asides=True))
            unsaid = [line for line in checks if line[1] not in played.rulings[-1].outcome]
            game = shown(f"A loop that gains {words[0]}", played, len(laps), unsaid)
            clauses = own_clauses(played.rulings[len(opening.rulings) :], house)
            rolls = any(ruling.answers for ruling in played.rulings[len(opening.rulings) :])
            limited = words[0] in box.stakes.capped
            self.found.append(Exploit(words[0], gained[words[0]], lap, kinds, clauses, game, rolls, limited))


def gain_of(box: Sandbox, start: Position, lap: Sequence[str], laps: int = LAPS) -> Counter[str]:
    """What the last of so many laps gains, if no time passes and that lap uses nothing up."""
    stakes, table = box.stakes, box.table
    box.go_to(start)
    capped = {sort for sort, word in stakes.riches.items() if word in stakes.capped}
    gained, rolled = Counter[str](), False
    for n in range(laps):
        position, wealth = box.position(), stakes.wealth(table)
        for text in lap:
            if not box.attempt(text):
                return Counter()
            rolled |= bool(n and box.trail and box.trail.answers)
        cells, now = box.changed_since(position), stakes.wealth(table)
        gained = now - wealth
        if box.sorts(cells) & set(stakes.time) or (n and not gained):
            return Counter()
        if n == laps - 1 and (wealth - now or any(_fell(box, position, name) for name in cells)):
            return Counter()
        # As if it were spent.
        for name in (name for name in cells if box.sorts([name]) <= capped and set(gained) & set(stakes.capped)):
            table.cells.values[name] = position.values.get(name, 0)
    return gained if not rolled or laps < LAPS or _gains_on_average(box, lap, gained) else Counter()


def _fell(box: Sandbox, position: Position, name: str) -> bool:
    old, new = position.values.get(name), box.table.cells.values[name]
    return type(old) is int and type(new) is int and new < old and box.sorts([name]).isdisjoint(box.stakes.riches)


def _gains_on_average(box: Sandbox, lap: Sequence[str], gained: Counter[str]) -> bool:
    """A fair bet is no exploit, so the mean must stand well clear of chance."""
    stakes, laps = box.stakes, []
    first = stakes.wealth(box.table)
    for _ in range(_LAPS_WITH_DICE):
        before = stakes.wealth(box.table)
        for text in lap:
            box.attempt(text, FairLuck())
        now = stakes.wealth(box.table)
        laps.append(sum(now[word] - before[word] for word in gained))
    clear = mean(laps) > _STANDARD_ERRORS * pstdev(laps) / sqrt(len(laps))
    return not first - now and (clear or (any(laps) and set(gained) <= set(stakes.capped)))
