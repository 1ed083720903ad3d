"""Prove laws about the rules, or find a game that breaks them."""

from collections.abc import Iterable, Sequence
from typing import Annotated

import typer

from engine.core.errors import not_found
from engine.core.text import counted, fold, listed
from engine.games import GAMES
from proofs.laws.catalog import CLAIMS, LAWS, laws_under
from proofs.laws.law import Law
from proofs.prove import prover
from proofs.prove.prover import SEATS, Finding, Standing
from tui.cli.options import Captains, Fresh, Houses, Json, Seconds, house_of
from tui.cli.output import FINDING, FINE, say, say_json, say_progress
from tui.views.results import finding_json

_STYLES = {Standing.PROVED: "bold green", Standing.REFUTED: "bold red", Standing.UNKNOWN: "bold yellow"}


def prove(
    laws: Annotated[
        list[str] | None, typer.Argument(metavar="[LAW]...", help="Ids of laws, claims or games; every law if none.")
    ] = None,
    claims: Annotated[bool, typer.Option("--claims", help="Refute the tempting claims that are false.")] = False,
    any_reading: Annotated[
        bool, typer.Option("--any-reading", help="Leave the disputes open, and say which readings each law needs.")
    ] = False,
    houses: Houses = None,
    as_json: Json = False,
    captains: Captains = SEATS,
    seconds: Seconds = 60,
    fresh: Fresh = False,
) -> int:
    house = house_of(houses)
    usual = CLAIMS if claims else laws_under(house)
    asked = list(dict.fromkeys(law for name in laws for law in _named(name, usual))) if laws else usual
    findings = _reported(prover.prove(asked, house, captains, seconds, not fresh, any_reading), quietly=as_json)
    if as_json:
        say_json(list(map(finding_json, findings)))
    return FINE if all(finding.standing is Standing.PROVED for finding in findings) else FINDING


def _named(name: str, usual: Sequence[Law]) -> list[Law]:
    """A game's id stands for all of its laws, or of its claims."""
    games, every = [game.id for game in GAMES], (*usual, *LAWS, *CLAIMS)
    if fold(name) in games:
        return [law for law in usual if law.game.id == fold(name)]
    if found := {law.id: law for law in every if fold(name) in (law.id, law.id.partition(".")[2])}:
        return list(found.values())
    raise not_found("law", name, (*(law.id for law in every), *games))


def _reported(findings: Iterable[Finding], quietly: bool) -> list[Finding]:
    """Each finding is printed as it comes, since a search can take a minute."""
    say_progress("Proving. This can take a minute.")
    seen = []
    for finding in findings:
        seen.append(finding)
        if not quietly:
            _say_finding(finding)
    proved = [finding for finding in seen if finding.standing is Standing.PROVED]
    if not quietly:
        for false, wanted, noun in ((False, Standing.PROVED, "law"), (True, Standing.REFUTED, "claim")):
            if standings := [finding.standing for finding in seen if finding.law.false is false]:
                say(f"{standings.count(wanted)} of {counted(len(standings), noun)} {wanted}.", "bold")
        for scope in dict.fromkeys(finding.scope for finding in proved):
            say(f"Scope: {scope}", "dim")
    return seen


def _say_finding(finding: Finding) -> None:
    say(f"{finding.standing:8} {finding.law.id}", _STYLES[finding.standing])
    say(finding.law.says, indent=9)
    if finding.needs:
        say(f"The proof needs the default reading of {listed(finding.needs)}.", "yellow", indent=9)
    if finding.game:
        say(f"\n{finding.game}", indent=2, wrap=False)
    elif finding.standing is Standing.UNKNOWN:
        say(finding.scope, "yellow", indent=9)
