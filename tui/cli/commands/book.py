"""`book`."""

import sys
from pathlib import Path

from engine.core.errors import InputError
from engine.core.game import OPENING
from engine.core.house_rules import House
from engine.core.rulebook.scenarios import run_scenario
from engine.core.rulebook.wording import features_of
from engine.core.umpire import Umpire
from engine.games import GAMES
from proofs.laws.law import Law
from proofs.prove import prover
from tui.cli.output import FINE, say
from tui.cli.progress import spread
from tui.views.book.page import Edition, page
from tui.views.reference import laws_of


def book(opening: str, house: House, out: Path | None, prove: bool) -> int:
    if out is None and sys.stdout.isatty():
        raise InputError("The book is a web page.", "Name a file for it: `sealawyer book --out rules.html`.")
    if out is not None and out.exists():
        raise InputError("It exists already.", "Delete it, or name another file.", str(out))
    umpire = Umpire(GAMES, house)
    if opening:
        ruling = umpire.hear(opening if opening.lower().startswith(OPENING) else OPENING + opening)[-1]
        if ruling.turned_down:
            raise InputError(ruling.reason)
    game = umpire.table.game
    variants = umpire.table.switches
    clauses = list(filter(umpire.table.in_play, game.clauses.values()))
    files = [
        (part.id, n) for part in (*game.chapters, *variants) if part.clauses for n in range(len(features_of(part.id)))
    ]
    failed = set[tuple[str, str]]().union(*spread(_failures, files, house, "Playing the examples", 20))
    laws = _verdicts(list(dict.fromkeys(law for clause in clauses for law in laws_of(clause))), house, prove)
    _write(page(Edition(game, variants, house, failed, laws)), out)
    return FINE


def _failures(file: tuple[str, int], house: House) -> set[tuple[str, str]]:
    scenarios = features_of(file[0])[file[1]].scenarios
    return {(each.place, each.name) for each in scenarios if run_scenario(each, GAMES, house).failure}


def _verdicts(laws: list[Law], house: House, prove: bool) -> dict[str, str]:
    if not prove or not laws:
        return dict.fromkeys(prover.already_proved(laws, house), prover.Standing.PROVED)
    if sys.stderr.isatty():
        say("Proving. This can take some minutes.", "dim", error=True)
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
