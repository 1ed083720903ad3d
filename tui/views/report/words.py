"""The report in plain words. A line with no indent is a heading, which says how sure its findings are."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import groupby

from engine.core.house_rules import House
from engine.core.rulebook.feature_files import parse_feature
from engine.core.rulebook.wording import text_of
from engine.core.text import counted, listed
from engine.games import GAMES
from proofs.house_check.playtest import Change
from proofs.house_check.report import Report
from proofs.house_check.shortest_game import Effect
from proofs.prove.prover import Finding, Standing
from tui.views.entries import tell_difference
from tui.views.lines import GAP, Line

_A_CLAUSE, _CLAUSES = 3, 12


def tested_lines(report: Report, in_full: bool) -> Iterator[Line]:
    tested = report.tested
    yield from _section("What it says", map(Line, _settings(report.house)))
    yield from _section("Worth knowing", (Line(note, "yellow") for note in report.house.notes))
    for named, title in (
        (True, "changes under the clauses that it names"),
        (False, "side effects, under other clauses"),
    ):
        changes = [c for c in tested.changes if c.named is named and (in_full or not report.is_accepted(c))]
        yield from _section(f"Tested: {title}", _changes(changes, report, in_full))
    yield from _section("Tested: its own scenarios", _own(report))
    unreached = (Line(f"{id}: {_worded(id, report.house)}") for id in tested.unreached)
    yield from _section("Tested: clauses that no scenario reaches any more, and that may never apply", unreached)
    yield from _section("Tested: odds that moved", _odds(report))
    yield from _section("Tested: the first ruling that would differ in each saved game", _saved(report))


def proved_lines(report: Report) -> Iterator[Line]:
    shortest = report.shortest
    if shortest and shortest.effect is Effect.SHOWN and shortest.divergence:
        steps = (*_numbered(shortest.steps), *_contrast(shortest.divergence.before, shortest.divergence.after, 2))
        yield from _section("No scenario changes, but this game does", steps)
    elif shortest and shortest.effect is Effect.NONE:
        yield from _section("Warning: this house rule changes nothing", [Line(shortest.scope, "yellow")])
    broken = (line for finding in report.standing(Standing.REFUTED) for line in _breach(finding, report))
    yield from _section("Laws broken, each by a game that was replayed", broken)
    yield from _section("Proved", _proved(report))
    yield from _section("Not checked", (Line(text, "yellow") for text in not_checked(report)))


def summary(report: Report) -> str:
    tested, broken = report.tested, report.standing(Standing.REFUTED)
    parts = [f"changes {len(tested.changes)} of {counted(tested.scenarios, 'scenario')}"]
    if report.laws is not None:
        parts.append(f"breaks {len(broken)} of {counted(len(report.laws), 'law')}")
    if unknown := report.standing(Standing.UNKNOWN):
        parts.append(f"leaves {counted(len(unknown), 'law')} undecided")
    if failing := sum(result.failure is not None for result in tested.own):
        parts.append(f"fails {failing} of its own scenarios")
    told = f"{listed(report.house.names)}: it {listed(parts)}."
    differences: list[Change | Finding] = [*tested.changes, *broken]
    old = sum(map(report.is_accepted, differences))
    if report.accepted:
        told += (
            f" {counted(old, 'difference is', 'differences are')} accepted, and {len(differences) - old or 'none'} new."
        )
    if report.lapsed:
        told += f" {counted(len(report.lapsed), 'accepted difference has', 'accepted differences have')} gone."
    return told


def not_checked(report: Report) -> Iterator[str]:
    if report.laws is None:
        yield "The laws, because of --quick."
    for finding in report.standing(Standing.UNKNOWN):
        yield f"{finding.law.id} is neither proved nor broken. {finding.law.says} {finding.scope}"
    if report.shortest and report.shortest.effect is Effect.UNKNOWN:
        yield f"Warning: this house rule may change nothing. {report.shortest.scope}"
    elif report.laws is None and not report.tested.changes and not report.tested.shown_by_own:
        yield "Warning: no scenario changes, and --quick does not look for a game that does."
    if report.tested.idle:
        yield f"No scenario comes to use {listed(report.tested.idle)}. A [[scenario]] in the file would test it."
    if report.tested.odds_left:
        yield f"The odds in {counted(report.tested.odds_left, 'scenario')}, which have too many cases."
    yield "Cards that the texts do not give, and whether the rule is fair."


def _section(title: str, lines: Iterable[Line]) -> Iterator[Line]:
    if body := list(lines):
        yield from (Line(title, "bold", 0), *body, GAP)


def _settings(house: House) -> Iterator[str]:
    for clause in (clause for game in GAMES for clause in game.clauses.values()):
        if clause.id in house.off:
            yield f"{clause.id} is off. It said: {_worded(clause.id, house)}"
        ids = {name: clause.number_id(name) for name in clause.numbers if clause.number_id(name) in house.numbers}
        if ids:
            numbers = listed(
                f"{id} is {house.numbers[id]} in place of {clause.numbers[name]}" for name, id in ids.items()
            )
            yield f"{numbers}: {_worded(clause.id, house)}"
    for dispute in (dispute for game in GAMES for dispute in game.disputes if dispute.id in house.readings):
        reading = house.readings[dispute.id]
        yield f'{dispute.id} is read as "{reading}": {dispute.question} {dispute.readings[reading]}'
    yield from house.words.values()


def _worded(id: str, house: House) -> str:
    clause = next((game.clauses[id] for game in GAMES if id in game.clauses), None)
    return text_of(clause, house) if clause else "Games played from start to end."


def _changes(changes: Sequence[Change], report: Report, in_full: bool) -> Iterator[Line]:
    """Side effects that leave a scenario's own point standing are only counted, if there are many."""
    slight = [change for change in changes if not (in_full or change.named or change.failure)]
    hidden = slight if len(changes) > 2 * _A_CLAUSE and len(slight) < len(changes) else []
    shown = (change for change in changes if change not in hidden)
    groups = [(clause, list(each)) for clause, each in groupby(shown, key=lambda change: change.clause)]
    for clause, group in groups if in_full else groups[:_CLAUSES]:
        yield Line(f"{clause}: {_worded(clause, report.house)}", "italic")
        for change in group if in_full else group[:_A_CLAUSE]:
            mark = " (accepted)" * report.is_accepted(change)
            yield Line(f'{change.name}{mark}, at "{change.divergence.sentence}"', indent=4)
            yield from _contrast(change.divergence.before, change.divergence.after, 6)
        if not in_full and group[_A_CLAUSE:]:
            yield Line(f"And {len(group) - _A_CLAUSE} more, which --all shows.", "dim", 4)
    if not in_full and (rest := groups[_CLAUSES:]):
        more = listed(f"{len(group)} under {clause}" for clause, group in rest[:30])
        yield Line(f"And {more}{', among others' * bool(rest[30:])}, which --all shows.", "dim")
    if hidden:
        more = counted(len(hidden), "more scenario plays", "more scenarios play")
        yield Line(f"{more} differently on the way, with every check still true. --all shows them.", "dim")


def _contrast(before: str, after: str, indent: int) -> tuple[Line, Line]:
    return Line(f"Before: {before}", "", indent), Line(f"After: {after}", "yellow", indent)


def _own(report: Report) -> Iterator[Line]:
    for result in report.tested.own:
        yield Line(
            f"{'Failed' if result.failure else 'Passed'}: {result.scenario.name}", "red" if result.failure else ""
        )
        yield from [Line(str(result.failure), indent=4)] if result.failure else []


def _odds(report: Report) -> Iterator[Line]:
    for shift in report.tested.shifts:
        was = "" if shift.before is None else f" in place of {_chance(shift.before)}"
        yield Line(f'After "{shift.move}", the chance that {shift.fact} is {_chance(shift.after)}{was}.')
        yield Line(f"In the scenario: {shift.scenario}", "dim", 4)


def _chance(chance: Fraction) -> str:
    return f"{float(chance):.0%}" + (f" ({chance})" if 1 < chance.denominator < 10**4 else "")


def _saved(report: Report) -> Iterator[Line]:
    for path, difference in report.saved.items():
        if difference is None:
            yield Line(f"{path}: none would.")
        else:
            first, *rest = tell_difference(difference)
            yield Line(f"{path}, entry {first.text}")
            yield from (line._replace(indent=4) for line in rest)


def _breach(finding: Finding, report: Report) -> Iterator[Line]:
    yield Line(f"{finding.law.id}{' (accepted)' * report.is_accepted(finding)}: {finding.law.says}", "red")
    steps = parse_feature(finding.game or "", "").scenarios[0].steps
    yield from _numbered([step.text for step in steps if not step.checks], 4)
    yield Line(f"Now {listed(step.text for step in steps if step.checks)}.", "yellow", 4)
    yield Line(finding.scope, "dim", 4)


def _numbered(sentences: Sequence[str], indent: int = 2) -> Iterator[Line]:
    return (Line(f"{n}. {text[:1].upper()}{text[1:]}.", indent=indent) for n, text in enumerate(sentences, 1))


def _proved(report: Report) -> Iterator[Line]:
    proved = report.standing(Standing.PROVED)
    if proved:
        yield Line(f"{counted(len(proved), 'law holds', 'laws hold')}: {listed(f.law.id for f in proved)}.", "green")
    scopes = (finding.scope.partition(" Nobody can now say")[0] for finding in proved)
    yield from (Line(f"Scope: {scope}", "dim") for scope in dict.fromkeys(scopes))
    yield from (Line(f'Nobody can say "{form}" any more.', "yellow") for form in report.never)
