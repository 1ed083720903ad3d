"""A deal that names a ware. The ledger knows slips only by their worth, so "the silk" need not be the whole hold."""

import re

from engine.stevie.pieces import Captain
from engine.stevie.reports.marks import CAPTAIN, Report
from engine.stevie.ships.hold import SLOTS, Hold


def by_the_slip(report: Report) -> Report:
    """With "slip" for the ware, if the seller has more slips than the line can be about."""
    wares, hold = report.spans("wares"), report.spans("whole_hold")
    if hold:
        wares = hold if report.has("some") else []
    if not wares:
        return report
    named = {each.values[0] for each in report.spans(CAPTAIN)}
    is_a_deal = report.has("sale", "for_wares") or len(named) > 1
    if not is_a_deal or report.has("chest", "capture"):
        return report
    price = max((each.number or 0 for each in report.line.tokens), default=0)
    holds = list(map(_slips, named or report.table.players))
    if not any(len(slips) > len(wares) and price < sum(slips) for slips in holds):
        return report
    words = "|".join(re.escape(report.line.tokens[each.start].text) for each in wares)
    text = re.sub(rf"(?i)\b(?:{words})\b", "slip", report.text)
    # A price that is no slip's worth does not tell which is meant, so the line is left to be offered.
    return report.of(text if any(price in slips for slips in holds) else re.sub(r"\d[\d,]*", "", text))


def _slips(captain: Captain) -> list[int]:
    return [worth for slot in SLOTS if (worth := Hold(captain).slips[slot])]
