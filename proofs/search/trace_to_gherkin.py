"""A game that was found, as a feature file that ends in the checks that show its point."""

from collections import Counter
from collections.abc import Iterable, Sequence

from engine.core.pieces import Cell
from engine.core.reading.cells_to_facts import tell
from engine.core.rulebook.transcript import feature_text, steps_of
from engine.core.text import listed
from proofs.laws.facts import Never
from proofs.search.counterexample import ReplayedTrace
from proofs.smt.terms import names_in
from proofs.translate.transitions import System


def caveats(replayed: ReplayedTrace) -> list[str]:
    order = "turn by turn" if replayed.has_turns else "and ignores turn order"
    book = replayed.trace.law.book
    cards = quoted(dict.fromkeys((*replayed.effects, *(str(said) for said in replayed.said if book.is_dealt(said)))))
    return [
        f"The game was replayed on the engine, {order}.",
        *[f"It needs a card or the referee for {cards}."] * bool(cards),
    ]


def feature(replayed: ReplayedTrace, title: str, scenario: str, notes: Sequence[str] = ()) -> str:
    lines = [line for ruling in replayed.rulings for line in steps_of(ruling, checked=False)]
    if replayed.crash:
        last = replayed.trace.plays[-1]
        lines += [("When", last.sentence), *(("When", each) for each in (*last.facts, *last.rolls))]
        return feature_text(title, [(scenario, lines)], [*notes, f"Its last step raises {replayed.crash}."])
    checks = (("Then", check) for check in _checks(replayed))
    return feature_text(title, [(scenario, [*lines, *checks])], [*notes, *caveats(replayed)])


def _checks(replayed: ReplayedTrace) -> Sequence[str]:
    law, last, table = replayed.trace.law, replayed.rulings[-1], replayed.table
    if isinstance(law.predicate, Never):
        return list(law.predicate.checks(table)) or last.outcome or ("the move is allowed",)
    point = list(last.changes) if law.on_steps else _cells_that_show(replayed)
    return tell(table, point, asides=True) or last.outcome or ("the move is allowed",)


def _cells_that_show(replayed: ReplayedTrace) -> list[str]:
    """Of the cells that the law reads: those the last step changed, and their neighbours that matter."""
    trace, table = replayed.trace, replayed.table
    names = names_in(System(table.game, len(table.players), trace.house).holds(trace.law.predicate))
    read = [cell for name, cell in table.layout().items() if name in names]
    changed = [cell for cell in read if cell.name in replayed.rulings[-1].changes]
    pieces, kinds = {cell.piece for cell in changed}, {cell.attribute for cell in changed}
    sizes = Counter((cell.piece, cell.attribute) for cell in read)

    def matters(cell: Cell) -> bool:
        if cell.stored != cell.field.start:
            return cell.piece in pieces or cell.attribute in kinds
        # A write that was left out may be the whole fault; but a row of zeros is only noise.
        return cell.piece in pieces and sizes[cell.piece, cell.attribute] == 1

    return [cell.name for cell in (*changed, *filter(matters, read))]


def quoted(sentences: Iterable[str]) -> str:
    return listed(f'"{sentence}"' for sentence in sentences)
