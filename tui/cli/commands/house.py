"""`house new` and `house numbers`."""

from pathlib import Path

from engine.core.clauses import LARGEST_NUMBER
from engine.core.house.starter import write_starter
from engine.core.house_rules import House
from engine.core.rulebook.wording import wording
from engine.games import GAMES
from tui.cli.output import FINE, say, say_json
from tui.views.reference import find_clauses


def new(path: Path | None, clause_ids: list[str], as_json: bool) -> int:
    path = write_starter(path, clause_ids, GAMES)
    if as_json:
        say_json({"file": str(path)})
    else:
        say(f"Wrote {path}. Edit it, and then see what it changes with `sealawyer check {path}`.")
    return FINE


def numbers(words: list[str], house: House, as_json: bool) -> int:
    """The text can be pasted below [numbers] as it is."""
    clauses = [clause for clause in find_clauses(words, house) if clause.numbers and clause.id not in house.clauses]
    rows = []
    for clause in clauses:
        values = house.numbers_of(clause)
        text = wording(clause.id).text(values)
        limits = {"least": clause.least, "most": LARGEST_NUMBER}
        rows += [
            {"id": clause.number_id(n), "value": values[n], "clause": clause.id, "text": text, **limits} for n in values
        ]
        if not as_json:
            say(f"# {text}", "dim", wrap=False)
            say("".join(f'"{clause.number_id(name)}" = {value}\n' for name, value in values.items()), wrap=False)
    if as_json:
        say_json(rows)
    elif not clauses:
        say("No clause with a number matches. `sealawyer house numbers` lists them all.")
    return FINE
