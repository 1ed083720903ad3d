"""The order of the report: the verdict, jams, exploits, broken laws, and then what changed.

The proofs take longest. Where lines cannot be taken back, as in a pipe, theirs come last with the verdict once more.
"""

from collections.abc import Iterable, Iterator

from engine.core.text import counted
from proofs.house_check.report import Report
from proofs.house_check.shortest_game import Effect
from proofs.prove.prover import Standing
from tui.views.lines import GAP, Line
from tui.views.report import balance, brief, words
from tui.views.report.flaws import advice, exploit_words, game_lines, jam_words
from tui.views.report.screen import rows_of

# Of a screen of 24, one row is the prompt's, and the proofs' findings may need the rest.
_ROWS, _ROWS_FOR_PLAY = 23, 15


def whole_report(report: Report, in_full: bool) -> list[Line]:
    if in_full:
        return [_verdict(report), GAP, *sections(report, in_full)]
    first = [_verdict(report), *brief.flaws(report), *brief.laws(report), *brief.proved(report)]
    last = [*balance.in_brief(report.balance), *brief.remarks(report), brief.what_next(report)]
    return [*first, *brief.changes(report, _ROWS - rows_of((*first, *last))), *last]


def before_the_proofs(report: Report, in_full: bool) -> list[Line]:
    if in_full:
        return [_verdict(report), GAP, *_flaws(report), *_played(report, in_full)]
    first, last = [_verdict(report), *brief.flaws(report)], list(brief.remarks(report))
    return [*first, *brief.changes(report, _ROWS_FOR_PLAY - rows_of((*first, *last))), *last]


def after_the_proofs(report: Report, in_full: bool) -> list[Line]:
    if in_full:
        return [*_broken(report), *_worked_out(report), _verdict(report)]
    found = (*brief.laws(report), *brief.proved(report), *balance.in_brief(report.balance))
    return [*found, _verdict(report), brief.what_next(report)]


def sections(report: Report, in_full: bool) -> Iterator[Line]:
    """Every part, each under a heading with no indent. Unless `in_full`, each cause has one example."""
    for part in (_flaws(report), _broken(report), _played(report, in_full), _worked_out(report)):
        yield from part


def _verdict(report: Report) -> Line:
    return Line(words.summary(report), "bold red" if report.failed else "bold green", 0)


def _section(title: str, lines: Iterable[Line]) -> Iterator[Line]:
    if body := list(lines):
        yield from (Line(title, "bold", 0), *body, GAP)


def _flaws(report: Report) -> Iterator[Line]:
    jams, exploits = list[Line](), list[Line]()
    for jam in report.tested.flaws.jams:
        jams += (Line(jam_words(jam) + " (accepted)" * report.is_accepted(jam), "red"), *game_lines(jam.game))
    for each in report.tested.flaws.exploits:
        told = f"{exploit_words(each)} {advice(each, report.house)}{' (accepted)' * report.is_accepted(each)}"
        exploits += (Line(told, "red"), *game_lines(each.game))
    yield from _section("Jams", jams)
    yield from _section("Exploits", exploits)


def _broken(report: Report) -> Iterator[Line]:
    broken = (line for finding in report.standing(Standing.REFUTED) for line in words.breach(finding, report))
    return _section("Laws broken, each by a game that was replayed", broken)


def _played(report: Report, in_full: bool) -> Iterator[Line]:
    tested, house = report.tested, report.house
    yield from _section("What it says", map(Line, words.settings(house)))
    yield from _section("Worth knowing", (Line(note, "yellow") for note in house.notes))
    if in_full:
        titles = {True: "changes under the clauses that it names", False: "side effects, under other clauses"}
        for named, title in titles.items():
            changes = [each for each in tested.changes if each.named is named]
            yield from _section(f"Tested: {title}", words.every_change(changes, report))
    else:
        yield from _section("Tested: what changes", brief.causes(report))
    examples = (line for each in tested.examples for line in words.example_lines(each, house))
    yield from _section("Tested: what it does when its conditions are met", examples)
    completed = Line(f"{counted(tested.completed, 'scenario')} played as before, once that fact was given.")
    yield from _section("Tested: scenarios that lacked a fact which it reads", [completed] * bool(tested.completed))
    yield from _section("Tested: its own scenarios", words.own_scenarios(report))
    unreached = (Line(f"{id}: {words.worded(id, house)}") for id in tested.unreached)
    yield from _section("Tested: clauses that no scenario reaches any more, and that may never apply", unreached)
    yield from _section("Tested: odds that moved", words.odds_lines(report))
    yield from _section("Tested: the first ruling that would differ in each saved game", words.saved_lines(report))


def _worked_out(report: Report) -> Iterator[Line]:
    yield from _section("Tested: the ships' matchups", balance.in_full(report.balance))
    shortest = report.shortest
    if shortest and shortest.effect is Effect.SHOWN:
        yield from _section("No scenario changes, but this game does", words.shortest_lines(shortest))
    elif shortest and shortest.effect is Effect.NONE:
        yield from _section("Warning: this house rule changes nothing", [Line(shortest.scope, "yellow")])
    yield from _section("Proved", words.proved_lines(report))
    yield from _section("Not checked", (Line(text, "yellow") for text in words.not_checked(report)))
