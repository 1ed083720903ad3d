"""Putting the lists in a line into sentences. What lies between them is left in the referee's own words."""

import re
from collections.abc import Iterator

from engine.stevie.pieces import Captain, Stage
from engine.stevie.reports.damage import damage
from engine.stevie.reports.marks import CAPTAIN, Report, of_kind, without
from engine.stevie.reports.pursuits import pursuit
from engine.stevie.reports.stretches import SHE, Stretch, Told, sole_fighter
from engine.stevie.reports.tallies import carousing, clock, loot, renown, repairs, wages

_JOINT = re.compile(r"(?i)[,:.!]\s+(?:(?:and|then|so|but) )*|\s+(?:(?:and|then|so|but|-) )+")
_BETWEEN_NAMES = re.compile(r"(?<=[a-z]) \+ (?=[A-Za-z]{3})")
# Her cargo and the men that she cost need no comma before them.
_WITH_A_CAPTURE = re.compile(
    r"(?i)(?<=\w) (?:(?:with|carrying) (?=\w+ (?:barrel|chest|crate|cask)s?\b)|(?=at \w+ cost|for the loss|losing ))"
)
_MOST_PIECES = 7
_READERS = (clock, renown, carousing, wages, repairs, damage, loot)


def retold(report: Report) -> str:
    """The line as it is, if it holds no list."""
    if report.opens_with_a_stranger:
        return report.text
    told = _all_sail(report) or _all_quiet(report) or pursuit(report) or _in_stretches(report)
    if not told or not told.lines:
        # The prompt knows "she" for the player last named, but not "her".
        first, _, rest = report.text.partition(" ")
        is_hers = first.lower() in ("her", "his") and not report.has(CAPTAIN)
        return f"{sole_fighter(report) or SHE} {rest}" if is_hers else _BETWEEN_NAMES.sub(" and ", report.text)
    return "; ".join(told.lines) + f' "{told.remark}"' * bool(told.remark and '"' not in told.remark)


def _all_sail(report: Report) -> Told | None:
    marks = report.marks("sailing", "everyone", idle="departure")
    is_all = of_kind(marks, "everyone") or any(each.text == "ships" for each in report.line.tokens)
    if without(marks, "sailing", "everyone") or not (of_kind(marks, "sailing") and is_all):
        return None
    players = report.table.players
    return None if "both" in report.text.lower() and players[2:] else Told([f"{each} puts to sea" for each in players])


def _all_quiet(report: Report) -> Told | None:
    marks = report.marks("quiet", idle="calm")
    if without(marks, "quiet", CAPTAIN) or not of_kind(marks, "quiet"):
        return None
    at_sea = [each for each in report.table.players if each.knows(Captain.stage) and each.stage is Stage.AT_SEA]
    return Told([f"{each} sails on" for each in [each.value for each in of_kind(marks, CAPTAIN)] or at_sea])


def _in_stretches(whole: Report) -> Told | None:
    cuts = [each.span() for each in _JOINT.finditer(whole.text)]
    if whole.has("capture") and whole.has("class", "enemy", "model") and (more := _WITH_A_CAPTURE.search(whole.text)):
        cuts = sorted([*cuts, more.span()])
    starts, ends = [0, *(end for _, end in cuts)], [*(start for start, _ in cuts), len(whole.text)]
    if len(starts) > _MOST_PIECES:
        return None
    named = [each.values[0] for each in sorted(whole.spans(CAPTAIN))]
    who = named[0] if len(set(named)) == 1 else None
    parts: list[Told] = []
    at = rest = 0
    while at < len(starts):
        for end in range(len(starts), at, -1):
            report = whole.of(whole.text[starts[at] : ends[end - 1]])
            if told := next(filter(None, (read(Stretch(report, whole, who)) for read in _READERS)), None):
                between = whole.text[starts[rest] : ends[at - 1]] if rest < at else ""
                parts += (*_between(whole.of(between), who), told)
                rest = end
                break
        else:
            end, report = at + 1, whole.of(whole.text[starts[at] : ends[at]])
        who, at = next((each.values[0] for each in sorted(report.spans(CAPTAIN))), who), end
    if not parts:
        return None
    parts += _between(whole.of(whole.text[starts[rest] :] if rest < len(starts) else ""), who)
    return Told(
        [line for each in parts for line in each.lines], ", ".join(each.remark for each in parts if each.remark)
    )


def _between(report: Report, who: Captain | None) -> Iterator[Told]:
    """It is a remark if it tells of nothing that the table keeps."""
    text = report.text
    if not without(report.marks(), CAPTAIN):
        return
    if who and not report.has(CAPTAIN):
        first, _, others = text.partition(" ")
        about = report.of(f"{who} {others if first.lower() in ('she', 'he') else text}")
        if about.is_a_sentence or not report.is_a_sentence:
            report = about
    if report.has_a_number or report.has("deeds") or report.is_a_sentence:
        yield Told([report.text])
    else:
        yield Told([], text)
