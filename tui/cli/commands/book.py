"""Print the rulebook as one web page."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from engine.core.errors import InputError
from engine.core.game import OPENING
from engine.core.house_rules import House
from engine.core.rulebook.scenarios import run_scenario
from engine.core.rulebook.wording import features_of
from engine.core.umpire import Umpire
from engine.games import GAMES
from proofs.laws.law import Law
from proofs.prove import prover
from tui.cli.options import Houses, house_of
from tui.cli.output import FINE, say, say_progress
from tui.cli.progress import spread
from tui.views.book.page import Edition, page
from tui.views.clauses import laws_of


def book(
    game: Annotated[str, typer.Argument(help='The game and its variants, as in "a game of M&M with Surrender".')] = "",
    houses: Houses = None,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="A new file to write, in place of printing.")] = None,
    prove: Annotated[bool, typer.Option("--prove", help="Prove the laws first, to mark the clauses.")] = False,
) -> int:
    house = house_of(houses)
    if out is None and sys.stdout.isatty():
        raise InputError("The book is a web page.", "Name a file for it: `sealawyer book --out rules.html`.")
    if out is not None and out.exists():
        raise InputError("It exists already.", "Delete it, or name another file.", str(out))
    umpire = Umpire(GAMES, house)
    if game:
        ruling = umpire.hear(game if game.lower().startswith(OPENING) else OPENING + game)[-1]
        if ruling.turned_down:
            raise InputError(ruling.reason)
    table = umpire.table
    clauses = list(filter(table.in_play, table.game.clauses.values()))
    parts = (part for part in (*table.game.chapters, *table.switches) if part.clauses)
    files = [(part.id, n) for part in parts for n in range(len(features_of(part.id)))]
    failed = set[tuple[str, str]]().union(*spread(_failures, files, house, "Playing the examples", 20))
    laws = _verdicts(list(dict.fromkeys(law for clause in clauses for law in laws_of(clause))), house, prove)
    _write(page(Edition(table.game, table.switches, house, failed, laws)), out)
    return FINE


def _failures(file: tuple[str, int], house: House) -> set[tuple[str, str]]:
    scenarios = features_of(file[0])[file[1]].scenarios
    return {(each.place, each.name) for each in scenarios if run_scenario(each, GAMES, house).failure}


def _verdicts(laws: list[Law], house: House, prove: bool) -> dict[str, str]:
    if not prove or not laws:
        return dict.fromkeys(prover.already_proved(laws, house), prover.Standing.PROVED)
    say_progress("Proving. This can take some minutes.")
    return {finding.law.id: finding.standing for finding in prover.prove(laws, house)}


def _write(text: str, out: Path | None) -> None:
    if out is None:
        sys.stdout.write(text)
        return
    try:
        with out.open("x", encoding="ascii") as file:
            file.write(text)
    except OSError as error:
        raise InputError(f"Cannot write it: {error.strerror}.", "Check the path.", str(out)) from None
    say(f"Wrote {out}.")
