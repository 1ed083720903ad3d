"""`prove` and `can`."""

import sys
from collections.abc import Iterable, Sequence
from dataclasses import asdict

from engine.core.errors import not_found
from engine.core.house_rules import House
from engine.core.text import counted, fold, listed
from engine.games import GAMES
from proofs.laws import CLAIMS, LAWS, laws_under
from proofs.laws.law import Law
from proofs.prove.answers import Possibility
from proofs.prove.possibility import can
from proofs.prove.prover import Finding, Standing, prove
from tui.cli.output import FINDING, FINE, say, say_json

_STYLES = {Standing.PROVED: "bold green", Standing.REFUTED: "bold red", Standing.UNKNOWN: "bold yellow"}
_ANSWERS = {Possibility.POSSIBLE: "bold green", Possibility.IMPOSSIBLE: "bold red", Possibility.UNKNOWN: "bold yellow"}


def prove_laws(
    names: list[str], house: House, seats: int, seconds: float, as_json: bool, claims: bool, cached: bool
) -> int:
    usual = CLAIMS if claims else laws_under(house)
    laws = list(dict.fromkeys(law for name in names for law in _named(name, usual))) if names else usual
    findings = reported(prove(laws, house, seats, seconds, cached), quietly=as_json)
    if as_json:
        say_json(list(map(finding_json, findings)))
    return FINE if all_proved(findings) else FINDING


def can_hold(sentences: list[str], house: House, seats: int, seconds: float, as_json: bool, cached: bool) -> int:
    answer = can(sentences, house, seats, seconds, _say_progress, cached)
    if as_json:
        say_json(asdict(answer))
    else:
        say(answer.verdict.capitalize(), _ANSWERS[answer.verdict])
        say(answer.game or answer.scope, indent=2, wrap=not answer.game)
        if answer.laws:
            say(f"It rests on {listed(answer.laws)}.", "dim", indent=2)
    return FINDING if answer.verdict is Possibility.UNKNOWN else FINE


def _say_progress(words: str) -> None:
    if sys.stderr.isatty():
        say(f"{words} (Ctrl-C stops it)...", "dim", error=True)


def _named(name: str, usual: Sequence[Law]) -> list[Law]:
    """A game's id stands for all of its laws, or of its claims."""
    games, every = [game.id for game in GAMES], (*usual, *LAWS, *CLAIMS)
    if fold(name) in games:
        return [law for law in usual if law.game.id == fold(name)]
    if found := {law.id: law for law in every if fold(name) in (law.id, law.id.partition(".")[2])}:
        return list(found.values())
    raise not_found("law", name, (*(law.id for law in every), *games))


def reported(findings: Iterable[Finding], quietly: bool) -> list[Finding]:
    """Each finding is printed as it comes, since a search can take a minute."""
    if sys.stderr.isatty():
        say("Proving. This can take a minute.", "dim", error=True)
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
    if finding.game:
        say(f"\n{finding.game}", indent=2, wrap=False)
    elif finding.standing is Standing.UNKNOWN:
        say(finding.scope, "yellow", indent=9)


def finding_json(finding: Finding) -> dict[str, object]:
    law = finding.law
    return {"id": law.id, "says": law.says, "verdict": finding.standing, "scope": finding.scope, "game": finding.game}


def all_proved(findings: list[Finding]) -> bool:
    return all(finding.standing is Standing.PROVED for finding in findings)
