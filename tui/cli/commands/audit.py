"""Show that scenarios pin each clause, and which clauses random play reaches."""

from collections import Counter
from itertools import groupby
from typing import Annotated

import typer

from engine.core.analysis.audit import LEAST_PERCENT, ClauseAudit, examine, is_enough
from engine.core.clauses import Clause
from engine.core.errors import not_found
from engine.core.house_rules import House
from engine.core.text import counted, fold
from engine.games import GAMES
from proofs.bots.reach import GAMES_A_CLAUSE, reached_by_play
from tui.cli.options import Houses, Json, house_of
from tui.cli.output import FINDING, FINE, say, say_json
from tui.cli.progress import spread

_CLAUSES = {id: clause for game in GAMES for id, clause in game.clauses.items()}
_LOT = 50


def audit(
    names: Annotated[list[str] | None, typer.Argument(metavar="[ID]...", help="Games, variants or clauses.")] = None,
    houses: Houses = None,
    as_json: Json = False,
    games: Annotated[
        int | None,
        typer.Option(min=0, max=10_000, help="The most random games to play. 0 plays none.", show_default="3 a clause"),
    ] = None,
) -> int:
    house = house_of(houses)
    ids = list(dict.fromkeys(clause.id for name in names or () for clause in _named(name)) or _CLAUSES)
    findings = spread(_examine, ids, house, "Tampering with each clause", worth_a_core=150)
    loose = [finding for finding in findings if finding.bite is None]
    rules = [id for id in ids if _CLAUSES[id].example_of is None]
    reached = None if games == 0 else _reached(rules, house, games)
    if as_json:
        say_json(
            {
                "clauses": len(findings),
                "decisive": len(findings) - len(loose),
                "loose": [finding.clause for finding in loose],
                "reasons": {finding.clause: finding.why for finding in findings},
                "unreached": None if reached is None else [id for id in rules if id not in reached],
            }
        )
    else:
        if reached is not None and rules:
            _say_reach(rules, reached)
        _say_findings(findings, in_full=bool(names))
    return FINE if is_enough(findings) else FINDING


def _named(name: str) -> list[Clause]:
    """A game, a variant or a clause, with or without the game's part of its id."""
    key = f"{fold(name)}."
    found = [c for id, c in _CLAUSES.items() if f"{id}.".startswith(key) or f"{id.partition('.')[2]}.".startswith(key)]
    if not found:
        variants = (clause.variant.id for clause in _CLAUSES.values())
        raise not_found("game, variant or clause", name, [*(game.id for game in GAMES), *variants, *_CLAUSES])
    return found


def _examine(id: str, house: House) -> ClauseAudit:
    return examine(_CLAUSES[id], GAMES, house)


def _play(job: tuple[int, list[str], int], house: House) -> dict[str, bool]:
    return reached_by_play(GAMES[job[0]], house, job[1], job[2])


def _reached(ids: list[str], house: House, games: int | None) -> dict[str, bool]:
    """The clauses are dealt into lots, and each lot has its share of the games."""
    jobs, dealt = [], 0
    games = GAMES_A_CLAUSE * len(ids) if games is None else games
    for n, game in enumerate(GAMES):
        own = [id for id in ids if id in game.clauses]
        for lot in (own[start : start + _LOT] for start in range(0, len(own), _LOT)):
            jobs.append((n, lot, games * (dealt + len(lot)) // len(ids) - games * dealt // len(ids)))
            dealt += len(lot)
    reached: dict[str, bool] = {}
    for lot_reached in spread(_play, jobs, house, "Playing at random"):
        reached |= {id: cited or reached.get(id, False) for id, cited in lot_reached.items()}
    return {id: reached[id] for id in ids if id in reached}


def _say_reach(rules: list[str], reached: dict[str, bool]) -> None:
    say(f"Reached by random play: {_share(len(reached), len(rules))}, not counting worked examples.", "bold")
    say(f"{sum(reached.values()):4} cited by an allowed move", indent=2, wrap=False)
    say(f"{len(reached) - sum(reached.values()):4} only by refusing one", indent=2, wrap=False)
    unreached = (id for id in rules if id not in reached)
    for variant, ids in groupby(unreached, key=lambda id: id.rpartition(".")[0]):
        say(f"Not reached in {variant}: {', '.join(id.rpartition('.')[2] for id in ids)}", "dim", indent=2)
    say()


def _say_findings(findings: list[ClauseAudit], in_full: bool) -> None:
    for finding in findings:
        if in_full or finding.bite is None:
            say(f"{'decisive' if finding.bite else 'loose':8} {finding.clause}", "green" if finding.bite else "yellow")
            say(finding.why, indent=9)
    bites = Counter(finding.bite for finding in findings if finding.bite)
    style = "bold green" if is_enough(findings) else "bold red"
    say(f"Decisive: {_share(bites.total(), len(findings))}. At least {LEAST_PERCENT}% must be.", style)
    for bite, count in bites.most_common():
        say(f"{count:4} because {bite}", indent=2, wrap=False)
    if examples := sum(bool(each.bite and _CLAUSES[each.clause].example_of) for each in findings):
        say(f"That counts {counted(examples, 'worked example')}, tried through the clause that each shows.", "dim")


def _share(part: int, whole: int) -> str:
    return f"{part} of {counted(whole, 'clause')} ({1000 * part // whole / 10}%)"
