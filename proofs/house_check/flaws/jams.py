"""Jams: positions with no way on. Effects and "anyway" do not count, since only the referee has those."""

from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from engine.core.errors import InputError
from engine.core.rulebook.transcript import steps_of
from engine.core.sentences import Said
from proofs.bots.luck import Luck
from proofs.bots.playout import Position
from proofs.house_check.flaws.sandbox import EVERY_SKULL, Sandbox
from proofs.house_check.flaws.scripts import Replay, ShownGame, replay, script_of, shortened, shown
from proofs.house_check.other_facts import answer_all

_LONGEST_WAY_OUT = 3
_MOST_SAYINGS = 20
_TRIES_FOR_A_WAY_OUT = 3000


@dataclass(frozen=True)
class Jam:
    """The `move` that would go on is refused for a `reason`. Both are empty if there is not even such a move.

    `kind` is the move's expression, which names no player.
    """

    move: str
    kind: str
    reason: str
    game: ShownGame


def needed(box: Sandbox) -> list[Said]:
    """The steps that are due, or else the moves that would pass the time."""
    table, found = box.table, []
    if due := table.game.due(table):
        return [each.said for each in due]
    for text in () if box.stakes.is_busy(table) else box.stakes.passing_time(table):
        with suppress(InputError):
            found.append(box.read(text))
    return found


def go_on(box: Sandbox) -> bool:
    """Play one move that takes the game forward, if there is any."""
    start = box.position()
    if moves := needed(box):
        return any(box.attempt(said, Luck(skulls=skulls)) for skulls in (EVERY_SKULL, 0) for said in moves)
    for said in _choices(box) if box.stakes.is_busy(box.table) else ():
        if box.attempt(said):
            if box.stakes.advances(box.table, said.sentence, box.changed_since(start)):
                box.went_on[said.sentence] += 1
                return True
            box.go_to(start)
    return False


def _choices(box: Sandbox) -> Iterator[Said]:
    moves = sorted((move for move in box.moves if not box.stakes.skips_play(move)), key=lambda m: -box.went_on[m])
    # A jam is told only once every way to say each move has been tried.
    for thorough in (False, True):
        for move in moves:
            yield from box.open_sayings(move, _MOST_SAYINGS if thorough else 2, box.guide.actors(box.table), thorough)


class Jams:
    """`printed` plays the printed rules, whose own jams are passed over. Without it they are wanted."""

    def __init__(self, box: Sandbox, printed: Sandbox | None) -> None:
        self.box, self._printed = box, printed

    def play_on(self, start: Position, moves: int, all_seated: bool = False) -> Position | None:
        """The jam that doing no more than is needed leads to, within so many moves.

        A game that cannot begin may only lack a player, unless they are known to be `all_seated`.
        """
        box = self.box
        box.go_to(start)
        for _ in range(moves):
            now = box.position()
            if not go_on(box):
                table, time = box.table, box.stakes.time
                begun = not time or any(held and box.sorts([name]) <= set(time) for name, held in now.values.items())
                under_way = all_seated or begun or table.game.due(table) or box.stakes.is_busy(table)
                return now if under_way and self.is_jam(now) else None
        return None

    def is_jam(self, position: Position) -> bool:
        box = self.box
        box.go_to(position)
        table = box.table
        due, busy = bool(table.game.due(table)), box.stakes.is_busy(table)
        if box.guide.is_over(table) or not (busy or needed(box)) or go_on(box):
            return False
        # Time may wait for something else, such as orders. It is the house that stops it if it would pass as printed.
        if not (due or busy) and self._printed and not self._goes_on_as_printed(position):
            return False
        return not self._has_a_way_out(position) and not self._jams_as_printed(position)

    def _goes_on_as_printed(self, position: Position) -> bool:
        assert self._printed
        if any(piece.word in position.values.values() for piece in self.box.table.house.pieces):
            return True
        self._printed.go_to(position)
        return go_on(self._printed)

    def _jams_as_printed(self, position: Position) -> bool:
        if not self._printed or self._goes_on_as_printed(position):
            return False
        played = replay(script_of(position.trail), self._printed.table.house, lenient=True)
        return played is not None and Jams(self._printed, None).is_jam(played.position)

    def _has_a_way_out(self, start: Position) -> bool:
        """Any one move is tried, and after it those that write something which the refused moves look at."""
        box = self.box
        box.go_to(start)
        if any(box.attempt(text) and go_on(box) for text in box.stakes.reports):
            return True
        box.go_to(start)
        stuck = needed(box)
        sorts = box.sorts(name for said in stuck for name in box.read_for(said))
        helpful = [*box.writing(sorts), *(move for move in box.moves if move in box.table.house.moves)]
        setting_up = not (box.table.game.due(box.table) or box.stakes.in_turns(box.table))
        waiting, last = deque([(start, 1)]), box.tried + _TRIES_FOR_A_WAY_OUT
        while stuck and waiting and box.tried < last:
            position, depth = waiting.popleft()
            for move in box.moves if depth == 1 else helpful:
                box.go_to(position)
                if box.stakes.skips_play(move) or box.passes_time(move) or move.introduces:
                    continue
                if setting_up and not box.guide.admits(box.table, move):
                    continue
                for said in box.open_sayings(move, 3, box.guide.actors(box.table)):
                    box.go_to(position)
                    if box.attempt(said) and box.changed_since(position):
                        waiting += [(box.position(), depth + 1)] * (depth < _LONGEST_WAY_OUT)
                        if go_on(box):
                            return True
        return False

    def kind_at(self, position: Position) -> str:
        self.box.go_to(position)
        return next((said.sentence.forms[0].expression for said in needed(self.box)), "")

    def shown(self, position: Position) -> Jam | None:
        box, house, kind = self.box, self.box.table.house, self.kind_at(position)
        players = len(box.table.players)

        def blocked(played: Replay) -> bool:
            if len(played.umpire.table.players) < players or self.kind_at(played.position) != kind:
                return False
            return (bool(kind) or box.stakes.is_busy(box.table)) and not go_on(box)

        whole = script_of(position.trail)
        # The quick test may cut too much, and leave a way out.
        scripts = (replay(script, house) for script in (shortened(whole, house, blocked), whole))
        if not (played := next((each for each in scripts if each and self.is_jam(each.position)), None)):
            return None
        box.go_to(played.position)
        for said in needed(box)[:1]:
            umpire = played.umpire.copy()
            rulings = [*umpire.hear(str(said)), *answer_all(umpire)]
            if rulings[-1].turned_down:
                ending = (line for ruling in rulings for line in steps_of(ruling))
                return Jam(str(said), kind, rulings[-1].reason, shown("A jam", played, 0, ending))
        return Jam(next(map(str, needed(box)), ""), kind, "", shown("A jam", played, 1))
