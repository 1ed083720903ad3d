"""A commented file to start a house rule from."""

import textwrap
from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path

from engine.core.clauses import LARGEST_NUMBER, Clause
from engine.core.errors import InputError, not_found
from engine.core.game import Game
from engine.core.rulebook.wording import wording
from engine.core.text import fold, listed

_WIDTH = 100
_HEAD = """\
# A house rule for Sea Lawyer. A line that starts with # does nothing: take the # away to use it.
# `sealawyer check <this file>` shows all that it changes, and `sealawyer play --house <this file>` plays with it.
name = "My house rule"
"""


def starter_text(clause_ids: Sequence[str], games: Sequence[Game]) -> str:
    """It offers all that can be changed about these clauses. Taking the mark off any line leaves it valid."""
    known = {id: (game, clause) for game in games for id, clause in game.clauses.items()}
    for id in clause_ids:
        if fold(id) not in known:
            raise not_found("clause", id, known)
    game = known[fold(clause_ids[0])][0] if clause_ids else games[0]
    clauses = list(dict.fromkeys(known[fold(id)][1] for id in clause_ids)) or _some_clauses(game)
    head = _HEAD if game is games[0] else f'{_HEAD}game = "{game.id}"\n'
    parts = (_off(clauses), _numbers(clauses), _readings(clauses, games), _rules(clauses, game))
    return head + "".join(f"\n{text}\n" for part in parts if (text := "\n".join(part)))


def write_starter(path: Path | None, clause_ids: Sequence[str], games: Sequence[Game]) -> Path:
    """With no path it picks a free name in the current folder. It never writes over a file."""
    text = starter_text(clause_ids, games)
    stem = fold(clause_ids[0]).rpartition(".")[2] if clause_ids else "house-rule"
    names = (Path(f"{stem}-{n}.toml" if n > 1 else f"{stem}.toml") for n in count(1))
    path = path or next(name for name in names if not name.exists())
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError:
        raise InputError(
            "There is already a file of that name.", "It was left as it is; name another.", str(path)
        ) from None
    except OSError as error:
        raise InputError(f"Cannot write it: {error.strerror}.", "Check the folder.", str(path)) from None
    return path


def _some_clauses(game: Game) -> list[Clause]:
    """A disputed clause with a number shows most of what a file can do."""
    disputed = [clause for dispute in game.disputes for clause in dispute.clauses]
    chosen = (game.clauses[id] for id in game.house_kit.examples)
    return list(chosen) or [c for c in (*disputed, *game.clauses.values()) if c.numbers and not c.fixed][:1]


def _comment(text: str) -> str:
    return textwrap.fill(text, _WIDTH, initial_indent="# ", subsequent_indent="#   ", break_on_hyphens=False)


def _off(clauses: Sequence[Clause]) -> Iterator[str]:
    yield "# Clauses to switch off. `sealawyer rules <some words>` finds others."
    yield "off = ["
    for clause in clauses:
        yield textwrap.indent(_comment(wording(clause.id).text(clause.numbers)), "  ")
        yield f"  # ({clause.id} cannot be switched off.)" if clause.fixed else f'  # "{clause.id}",'
    yield "]"


def _numbers(clauses: Sequence[Clause]) -> Iterator[str]:
    yield f"# Whole numbers up to {LARGEST_NUMBER}. These are as printed. `sealawyer house numbers` lists them all."
    yield "[numbers]"
    for clause in clauses:
        yield from (f'"{clause.number_id(name)}" = {number}' for name, number in clause.numbers.items())


def _readings(clauses: Sequence[Clause], games: Sequence[Game]) -> Iterator[str]:
    disputes = [dispute for game in games for dispute in game.disputes if set(dispute.clauses) & set(clauses)]
    if disputes:
        yield "# How to read a disputed passage. `sealawyer disputes` lists them all.\n[readings]"
    for dispute in disputes:
        yield _comment(dispute.question)
        yield from (_comment(f"({reading}) {words}") for reading, words in dispute.readings.items())
        yield f'# "{dispute.id}" = "{list(dispute.readings)[1]}"'


def _rules(clauses: Sequence[Clause], game: Game) -> Iterator[str]:
    moves = [f'"{move.forms[0].spell({})}"' for move in game.plays if move.under in clauses]
    yield "# The rest is written in the game's own sentences, which `sealawyer sentences` lists."
    yield "# A name in angle brackets stands for anyone, and means the same all through its section."
    if moves:
        yield _comment(f"The clauses above grant {listed(moves)}.")
    kit = game.house_kit
    for key, known in (("roll", kit.rolls), ("takes", kit.takes), ("once", kit.limits)):
        if known:
            yield _comment(f"""The choices for {key} are {listed((f'"{each}"' for each in known), "or")}.""")
    if kit.events:
        yield "# `sealawyer house events` lists what a rule's `when` can name."
    if kit.effects:
        own = listed(f'"{effect.forms[0].spell({})}"' for effect in kit.effects)
        yield _comment(f"Besides the game's effects, a house rule can use {own}.")
    for section in kit.samples:
        yield ""
        yield textwrap.indent(textwrap.dedent(section).strip(), "# ")
