"""Which rulings of a saved game would differ today."""

from collections.abc import Iterator

from engine.core.house_rules import House
from engine.core.judging.judging_again import remembered
from engine.core.rulings import net_changes
from engine.core.saves.entries import last_move, rulings_of
from engine.core.saves.replay import Difference, acts, judge_again
from engine.core.saves.saved_game import SavedGame
from engine.core.umpire import Umpire


def review(game: SavedGame, house: House | None = None) -> Iterator[Difference]:
    """Under today's rules, and these house rules in place of the game's own.

    Each move is judged in the position in which it was really played, so that one difference does not cause others.
    """
    record = game.umpire_before(1)
    umpire = Umpire(record.games, house or record.house)
    for act in acts(game.standing[1:]):
        umpire.restore(record.table.cells.values, record.last, record.recent)
        for difference in judge_again(act, umpire)[1]:
            # The version that wrote format 1 kept other tallies.
            if not (difference.number <= game.older and difference.only_bookkeeping and difference.in_other_cells):
                yield difference
        record.table.cells.apply(net_changes(rulings_of(act)))
        record.last, record.recent = last_move(act) or record.last, remembered(record.recent, rulings_of(act))
