"""The report for a forum, a script or a build server. Whatever a file says stays text in each."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from engine.core.text import listed, printable
from proofs.house_check.report import Report
from proofs.prove.prover import Standing
from tui.views.lines import markdown_text
from tui.views.report.balance import balance_json
from tui.views.report.flaws import exploit_words, jam_words
from tui.views.report.layout import sections
from tui.views.report.words import confine_words, not_checked, summary
from tui.views.results import finding_json, scenario_json


def as_markdown(report: Report, in_full: bool) -> str:
    lines = [f"# {markdown_text(listed(report.house.names))}", "", markdown_text(summary(report)), ""]
    for text, _, depth in sections(report, in_full):
        if depth:
            step = re.match(r"\d+\. ", text)
            lines.append(
                f"{'  ' * (depth - 2)}{step[0] if step else '- '}{markdown_text(text[step.end() if step else 0 :])}"
            )
        else:
            lines += [f"## {text}", ""] if text else [""]
    for name, source in report.house.sources:
        fence = "`" * max((3, *(len(run) + 1 for run in re.findall("`+", source))))
        lines += [f"## {markdown_text(name)}", "", f"{fence}toml", printable(source).strip("\n"), fence, ""]
    return "\n".join(lines).rstrip()


def report_json(report: Report) -> dict[str, object]:
    tested, shortest = report.tested, report.shortest
    return {
        "names": report.house.names,
        "summary": summary(report),
        "failed": report.failed,
        "notes": report.house.notes,
        "exploits": [
            {
                "gains": exploit.gains,
                "game": exploit.game.feature,
                "moves": exploit.moves,
                "message": exploit_words(exploit),
                "accepted": report.is_accepted(exploit),
            }
            for exploit in tested.flaws.exploits
        ],
        "stuck": [
            {"game": jam.game.feature, "message": jam_words(jam), "accepted": report.is_accepted(jam)}
            for jam in tested.flaws.jams
        ],
        "changed": [
            {
                "name": change.name,
                "clause": change.clause,
                "message": change.failure or f'"{change.divergence.sentence}": {change.divergence.after}',
                "sentence": change.divergence.sentence,
                "before": change.divergence.before,
                "after": change.divergence.after,
                "cause": change.cause,
                "side_effect": not change.named,
                "accepted": report.is_accepted(change),
            }
            for change in tested.changes
        ],
        "completed": tested.completed,
        "examples": [
            {
                "clause": each.clause,
                "assumed": each.assumed,
                "sentence": parted.sentence,
                "before": parted.before,
                "after": parted.after,
            }
            for each in tested.examples
            if (parted := each.comparison.divergence)
        ],
        "confined": [{"clause": each.clause, "message": confine_words(each)} for each in report.confines],
        "laws": [{**finding_json(finding), "accepted": report.is_accepted(finding)} for finding in report.laws or ()],
        "scenarios": list(map(scenario_json, tested.own)),
        "unreached": tested.unreached,
        "never": report.never,
        "odds": [
            {
                "scenario": shift.scenario,
                "move": shift.move,
                "fact": shift.fact,
                "before": None if shift.before is None else str(shift.before),
                "after": str(shift.after),
            }
            for shift in tested.shifts
        ],
        **balance_json(report.balance),
        "games": [
            {"file": str(path), "entry": first and first.number, "sentence": first and first.before.sentence}
            for path, first in report.saved.items()
        ],
        "shortest": shortest and {"verdict": shortest.effect, "scope": shortest.scope, "game": shortest.game},
        "not_checked": list(not_checked(report)),
    }


def as_junit(report: Report) -> str:
    """An accepted difference passes. An undecided law is an error, and laws that were not tried are skipped."""
    root = Element("testsuites")
    suite = SubElement(root, "testsuite", name=_legal(listed(report.house.names)))
    for group, name, outcome, message, details in _cases(report):
        case = SubElement(suite, "testcase", classname=group, name=_legal(name))
        if outcome:
            SubElement(case, outcome, message=_legal(message)).text = _legal(details)
    for key, tag in (("tests", "testcase"), ("failures", "failure"), ("errors", "error"), ("skipped", "skipped")):
        suite.set(key, str(len(list(suite.iter(tag)))))
    indent(root)
    return str(tostring(root, "us-ascii", xml_declaration=True), "ascii")


def _cases(report: Report) -> Iterator[tuple[str, str, str, str, str]]:
    tested = report.tested
    yield "scenarios", "the scenarios that do not change", "", "", ""
    for jam in tested.flaws.jams:
        outcome = "" if report.is_accepted(jam) else "failure"
        yield "jams", jam.move or "no move", outcome, jam_words(jam), jam.game.feature
    for exploit in tested.flaws.exploits:
        outcome, name = "" if report.is_accepted(exploit) else "failure", f"{exploit.gains}: {listed(exploit.kinds)}"
        yield "exploits", name, outcome, exploit_words(exploit), exploit.game.feature
    for change in tested.changes:
        details = f"Before: {change.divergence.before}\nAfter: {change.divergence.after}"
        yield (
            change.clause,
            change.name,
            "" if report.is_accepted(change) else "failure",
            change.divergence.sentence,
            details,
        )
    for result in tested.own:
        yield "house", result.scenario.name, "failure" if result.failure else "", str(result.failure), ""
    if report.laws is None:
        yield "laws", "every law", "skipped", "--quick", ""
    for finding in report.laws or ():
        outcome = {Standing.PROVED: "", Standing.REFUTED: "failure", Standing.UNKNOWN: "error"}[finding.standing]
        outcome = "" if report.is_accepted(finding) else outcome
        yield "laws", finding.law.id, outcome, finding.law.says, finding.game or finding.scope


def _legal(text: str) -> str:
    """Without the characters that XML cannot hold."""
    return re.sub("[\ufffe\uffff]", "", printable(text))
