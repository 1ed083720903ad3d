"""Check a house rule: jams, exploits, broken laws, and all that it changes."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from functools import partial
from pathlib import Path
from time import sleep, strftime
from typing import Annotated

import typer

from engine.core.errors import InputError
from engine.core.house import load_house
from engine.core.house_rules import NO_HOUSE, House
from engine.core.scenario import Scenario
from engine.core.text import counted
from engine.games import GAMES
from proofs.house_check import acceptance, proof_reuse
from proofs.house_check.balance import balance_under
from proofs.house_check.confines import confines
from proofs.house_check.dependencies import read_by, scenario_dependencies
from proofs.house_check.kept_findings import kept_findings
from proofs.house_check.playtest import first_difference_in_save, games_of, play_scenarios
from proofs.house_check.report import Report
from proofs.house_check.shortest_game import Effect, as_shortest, shortest_difference
from proofs.prove.prover import Standing
from tui.cli.draft import Draft
from tui.cli.options import Houses, Json, Seconds
from tui.cli.output import FINDING, FINE, say, say_json, say_lines, say_progress
from tui.cli.progress import J, spread, tracked
from tui.views.report.formats import as_junit, as_markdown, report_json
from tui.views.report.layout import after_the_proofs, before_the_proofs, whole_report

_GLANCE = 0.3
_PROVING = "Proving the laws. The first time, this can take a few minutes."


class Format(StrEnum):
    TEXT = "text"
    JSON = "json"
    JUNIT = "junit"
    MARKDOWN = "markdown"


def check(
    file: Annotated[Path, typer.Argument(metavar="HOUSE.toml", help="The house-rule file to check.")],
    houses: Houses = None,
    game: Annotated[
        list[Path] | None, typer.Option(metavar="FILE", help="A saved game to judge again. It can be given again.")
    ] = None,
    accept: Annotated[bool, typer.Option("--accept", help="Record the differences as meant, beside the file.")] = False,
    watch: Annotated[bool, typer.Option("--watch", help="Check again whenever a file is saved.")] = False,
    quick: Annotated[bool, typer.Option("--quick", help="Only play, and leave out the proofs.")] = False,
    in_full: Annotated[bool, typer.Option("--all", help="Show every finding and its game, accepted or not.")] = False,
    format: Annotated[Format, typer.Option(case_sensitive=False, help="How to write the report.")] = Format.TEXT,
    as_json: Json = False,
    seconds: Seconds = 60,
) -> int:
    if as_json and format not in (Format.TEXT, Format.JSON):
        raise InputError(f"--json and --format {format} ask for different things.", "Keep one of the two.")
    if accept and watch:
        raise InputError("--accept cannot go with --watch.", "Read the report first, and then accept it.")
    job = Check(file, houses or [], game or [], accept, quick, in_full, Format.JSON if as_json else format, seconds)
    return job.watch() if watch else job.run()


@dataclass(frozen=True)
class Check:
    """`file` is stacked on the files `beneath`, and all of them are compared with the printed rules."""

    file: Path
    beneath: Sequence[Path]
    games: Sequence[Path]
    accept: bool
    quick: bool
    in_full: bool
    format: Format
    seconds: float

    def run(self) -> int:
        house = load_house([*self.beneath, self.file], GAMES)
        accepted = acceptance.accepted(self.file)
        saved = {path: first_difference_in_save(path, house) for path in self.games}
        rulebooks = {game: scenario_dependencies(game, _play_all) for game in games_of(house)}
        report = Report(house, play_scenarios(house, rulebooks, partial(tracked, label="Comparing")), saved, accepted)
        if report.tested.examples and not report.tested.changes and not report.tested.shown_by_own:
            report.shortest = as_shortest(report.tested.examples[0], house)
        draft = None
        if not self.quick:
            if self.format is Format.TEXT:
                # The author can be reading this while the proofs run.
                draft = Draft(before_the_proofs(report, self.in_full), _PROVING)
            else:
                say_progress(_PROVING)
            self._prove(report)
        report.balance = balance_under(house)
        if self.accept:
            report.accepted = report.differences
            record = acceptance.accept(self.file, report.accepted)
        self._tell(report, stands=draft is not None and not draft.take_back())
        if self.accept:
            say(f"Recorded {counted(len(report.accepted), 'difference')} as meant, in {record}.", error=True)
        return FINDING if report.failed else FINE

    def watch(self) -> int:
        """Until Ctrl-C. A mistake in a file is shown, and the watch goes on."""
        seen = None
        with suppress(KeyboardInterrupt):
            while True:
                if (now := self._contents()) == seen:
                    sleep(_GLANCE)
                    continue
                seen = now
                try:
                    self.run()
                except InputError as error:
                    say(str(error), "red", error=True)
                say(f"\n{strftime('%H:%M:%S')} Watching {self.file}. Ctrl-C stops.\n", "dim", wrap=False, error=True)
        return FINE

    def _contents(self) -> list[object]:
        stamps: list[object] = []
        for path in (self.file, *self.beneath, *self.games, acceptance.record_of(self.file)):
            # An editor may take the file away for a moment while it saves.
            with suppress(OSError):
                stamps.append((path, path.stat().st_mtime_ns, path.stat().st_size))
        return stamps

    def _prove(self, report: Report) -> None:
        house = report.house
        report.laws = [f for game in games_of(house) for f in kept_findings(game, house, self.seconds, _read_all)]
        report.confines = [each for game in games_of(house) for each in confines(game, house, self.seconds)]
        if not report.tested.changes and not report.tested.shown_by_own and not report.shortest:
            proved = [finding.law for finding in report.standing(Standing.PROVED)]
            for game in games_of(house):
                found = shortest_difference(game, house, [law for law in proved if law.game is game], self.seconds)
                if report.shortest is None or (
                    report.shortest.effect is not Effect.SHOWN and found.effect is not Effect.NONE
                ):
                    report.shortest = found

    def _tell(self, report: Report, stands: bool) -> None:
        """If what playing found `stands` on the screen or in the pipe, only the rest is added."""
        if self.format is Format.JSON:
            say_json(report_json(report))
        elif self.format is Format.TEXT:
            say_lines((after_the_proofs if stands else whole_report)(report, self.in_full))
        else:
            print(as_junit(report) if self.format is Format.JUNIT else as_markdown(report, self.in_full))


def _play_all(scenarios: Sequence[Scenario]) -> list[frozenset[str]]:
    return spread(partial(_as_printed, read_by), scenarios, NO_HOUSE, "Playing the rulebook", worth_a_core=300)


def _read_all(moves: Sequence[proof_reuse.Job]) -> list[frozenset[str]]:
    return spread(partial(_as_printed, proof_reuse.read_by_move), moves, NO_HOUSE, "Reading the moves", worth_a_core=40)


def _as_printed(read: Callable[[J], frozenset[str]], job: J, house: House) -> frozenset[str]:
    return read(job)
