"""What users' files and saved games rest on. `python -m tests.support.promises` adds new ones to the record."""

from engine.core.pieces import Choice, Row
from engine.core.umpire import Umpire
from engine.games import GAMES
from proofs.laws import LAWS
from tests.support.helpers import ROOT

RECORD = ROOT / "tests" / "promises.txt"


def promises():
    yield from (f"law {law.id}" for law in LAWS)
    for game in GAMES:
        table = game.new_table(())
        table.seat("Anne")
        yield from (f"variant {variant.id} {variant}" for variant in game.variants)
        yield from (f"sentence {form.expression}" for form in Umpire([game]).forms)
        yield from (f"clause {id}" for id in game.clauses)
        yield from (f"number {c.number_id(name)}" for c in game.clauses.values() for name in c.numbers)
        yield from (f"reading {d.id} {reading}" for d in game.disputes for reading in d.readings)
        for cell in table.layout().values():
            yield f"cell {cell.piece.id.partition('.')[0]}.{cell.attribute.name} starts {cell.field.start!r}"
            options = cell.field.options(table) if isinstance(cell.field, Choice) else ()
            keys = [cell.key] if isinstance(cell.attribute, Row) else []
            yield from (f"word {type(each).__name__} {each.word}" for each in (*options, *keys))


def recorded():
    return set(RECORD.read_text(encoding="utf-8").splitlines())


if __name__ == "__main__":
    RECORD.write_text("".join(f"{line}\n" for line in sorted(recorded() | set(promises()))), encoding="utf-8")
