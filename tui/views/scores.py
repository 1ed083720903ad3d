"""The scores with their sums, and a chart of them round by round."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import groupby
from typing import Any

from rich.cells import cell_len, set_cell_size

from engine.core.cells import Cells, Unsettled
from engine.core.saves.entries import Entry, rulings_of
from engine.core.saves.saved_game import SavedGame
from engine.core.table import Table
from engine.core.text import listed, tidy
from tui.dashboards.dashboard import Score, Scoring
from tui.views.lines import Line

_BLOCKS = " ▁▂▃▄▅▆▇█"
_LONGEST_NAME, _WIDEST_BAR = 14, 5

# Each player's points as each round ended. None is a figure that nobody had given.
Course = dict[int, dict[str, int | None]]


def _or_none(read: Any, *arguments: object) -> int | None:
    with suppress(Unsettled):
        return int(read(*arguments))
    return None


def scores_of(table: Table[Any], scoring: Scoring) -> list[Score]:
    """The winners first, and then the highest."""
    table = table.copy()
    if scoring.score:
        scores = [scoring.score(table, player) for player in table.players]
    else:
        scores = [Score(player.name, _or_none(scoring.points, table, player)) for player in table.players]
    return sorted(scores, key=lambda score: (not score.won, score.points is None, -(score.points or 0)))


def headline(table: Table[Any], scoring: Scoring) -> str:
    if not scoring.over(table):
        played = scoring.round and _or_none(scoring.round, table)
        return f"Scores in {scoring.period} {played}" if played else "Scores so far"
    winners = [score.name for score in scores_of(table, scoring) if score.won]
    return f"Final scores: {listed(winners) or 'nobody'} {'share the win' if winners[1:] else 'wins'}"


def score_words(score: Score, scoring: Scoring) -> str:
    total = f"{'?' if score.points is None else score.points} {scoring.unit}"
    return f"{total} {score.sums}".rstrip()


def score_lines(table: Table[Any], scoring: Scoring) -> Iterator[Line]:
    yield Line(headline(table, scoring), "bold", 0)
    for score in scores_of(table, scoring):
        yield Line(f"{score.name}: {score_words(score, scoring)}", "bold green" if score.won else "")
    yield from (Line(note, "dim") for note in scoring.notes(table.copy()))


def rounds_of(game: SavedGame, scoring: Scoring) -> Iterator[tuple[Entry, int, Table[Any]]]:
    """Each entry of the latest game that stands, with the round and the table that it left. The table is reused."""
    standing = game.standing
    first = max(at for at, entry in enumerate(standing) if any(ruling.opens_game for ruling in entry.rulings))
    cells = Cells()
    for ruling in rulings_of(standing[: first + 1]):
        cells.apply(ruling.changes)
    table = game.umpire.table_of(cells)
    for entry in standing[first:]:
        for ruling in entry.rulings:
            cells.apply(ruling.changes)
        yield entry, (scoring.round and _or_none(scoring.round, table)) or 0, table


def course_of(game: SavedGame, scoring: Scoring) -> Course:
    """A round in which nothing was entered ends as the one before it did."""
    course: Course = {}
    for _, number, table in rounds_of(game, scoring):
        if number:
            course[number] = {player.name: _or_none(scoring.points, table, player) for player in table.players}
            # The round may have been set back by hand.
            course = {each: points for each, points in course.items() if each <= number}
    for number in range(min(course, default=0), max(course, default=0)):
        course.setdefault(number + 1, course[number])
    return dict(sorted(course.items()))


def chart(course: Course, scoring: Scoring, width: int, tall: int = 2) -> list[str]:
    """Bars on one scale for each player, `tall` lines high, above the figure wherever it changes."""
    if not course:
        return []
    names = list(course[max(course)])
    margin = min(_LONGEST_NAME, max(map(cell_len, [*names, scoring.period]))) + 1
    top = max((points or 0 for each in course.values() for points in each.values()), default=0)
    least = max(len(str(number)) for number in (top, max(course))) + 1
    # A long game shows every second or third round, and always the last.
    stride = -(-len(course) // max(1, (width - margin) // least))
    rounds = list(course)[::-1][::stride][::-1]
    step = max(least, min(_WIDEST_BAR, (width - margin) // len(rounds)))

    def row(label: str, cells: Sequence[str]) -> str:
        return (set_cell_size(tidy(label), margin - 1) + " " + "".join(cell.ljust(step) for cell in cells)).rstrip()

    lines: list[str] = []
    for name in names:
        points = [course[number].get(name) for number in rounds]
        eighths = [-(-max(0, each or 0) * 8 * tall // max(1, top)) for each in points]
        for level in reversed(range(tall)):
            bars = [_BLOCKS[max(0, min(8, each - 8 * level))] * (step - 1) for each in eighths]
            lines += filter(None, [row("", bars)])
        runs = (("?" if each is None else str(each), len(list(run))) for each, run in groupby(points))
        lines.append(row(name, [cell for figure, length in runs for cell in (figure, *"·" * (length - 1))]))
    return [row(scoring.period.capitalize(), list(map(str, rounds))), *lines]
