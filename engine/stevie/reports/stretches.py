"""A stretch of a line, and what it tells.

A reader gives the sentences for a stretch, or none unless it accounts for every word that matters.
"""

from typing import NamedTuple

from engine.stevie.pieces import Captain, Stage
from engine.stevie.reports.marks import (
    CAPTAIN,
    OTHER,
    STRANGE,
    Mark,
    Report,
    of_kind,
    with_the_next,
)

# The prompt takes it for the player last named.
SHE = "she"


class Stretch(NamedTuple):
    """Some of the `whole` line. `who` is the captain that the line was about until then."""

    report: Report
    whole: Report
    who: Captain | None


class Told(NamedTuple):
    lines: list[str]
    remark: str = ""


def is_plain(marks: list[Mark], captains: int = 1) -> bool:
    """A strange word just after a name may be the deed."""
    odd = any(a.kind == CAPTAIN and b.kind == STRANGE and a.end == b.start for a, b in with_the_next(marks))
    named = {each.value for each in of_kind(marks, CAPTAIN)}
    return not odd and not of_kind(marks, OTHER) and len(of_kind(marks, STRANGE)) < 3 and len(named) <= captains


def subject(marks: list[Mark], stretch: Stretch) -> Captain | None:
    return next((each.value for each in of_kind(marks, CAPTAIN)), stretch.who)


def is_in_battle(captain: Captain | None) -> bool:
    return captain is not None and captain.knows(Captain.stage) and captain.stage is Stage.IN_BATTLE


def sole_fighter(report: Report) -> Captain | None:
    fighters = [each for each in report.table.players if is_in_battle(each)]
    return fighters[0] if len(fighters) == 1 else None
