"""A chase told in one breath: "it runs, 8 against her 12, 7 hours of daylight, caught"."""

from engine.stevie.reports.marks import (
    CAPTAIN,
    COUNT,
    OTHER,
    STRANGE,
    Mark,
    Report,
    is_an_article,
    of_kind,
    with_the_next,
)
from engine.stevie.reports.stretches import SHE, Told

_KINDS = ("caught", "escapes", "chases", "flees", "daylight", "class", "navy", "enemy", "model", "own", "theirs")
_DIE = 10


def pursuit(report: Report) -> Told | None:
    marks = [each for each in report.marks(*_KINDS, idle="chase") if not is_an_article(each)]
    marks = [each for each in marks if not (each.text == "not" and "not enough" in report.text.lower())]
    captains = {each.value for each in of_kind(marks, CAPTAIN)}
    if of_kind(marks, OTHER) or len(of_kind(marks, STRANGE)) > 2 or len(captains) > 1:
        return None
    ship_class, hours, speeds = _numbers(report, marks)
    ends = of_kind(marks, "caught", "escapes")
    if hours and not (speeds or ends or ship_class or of_kind(marks, "chases", "flees")):
        return Told([f"{next(iter(captains), SHE)} rolls {hours}"])
    if not (of_kind(marks, "chases", "daylight") or speeds) or len(speeds) not in (0, 2) or not (speeds or ends):
        return None
    if not (of_kind(marks, "chases", "flees", "daylight") or ends or "speed" in report.text.lower()):
        return None
    who, fleeing = next(iter(captains), SHE), _is_fleeing(marks)
    kind = "Navy ship" if report.has("navy") else "merchant"
    lines = [f"{who} sights a Class {ship_class} {kind}"] * bool(ship_class)
    if ends and not (speeds and hours):
        end = "battle" if ends[-1].kind == "caught" else "the dark"
        line = f"{who} ends the chase in {end}" if who == SHE else f"the chase of {who} ends in {end}"
        return Told([*lines, line], report.text * report.has_a_number)
    own, theirs = (each.value for each in (speeds[::-1] if _theirs_is_first(marks, speeds) else speeds))
    light = f" with {hours} hours of daylight" * bool(hours)
    return Told([*lines, f"{who} {'is chased' if fleeing else 'gives chase'} at speed {own} against {theirs}{light}"])


def _numbers(report: Report, marks: list[Mark]) -> tuple[int, int, list[Mark]]:
    """Her Class, the hours of daylight and the speeds. The hours that the chase needs are left to the rules."""
    ship_class, hours, speeds = 0, 0, []
    lit = [each for each in of_kind(marks, "daylight") if each.text in ("daylight", "light", "d")]
    for mark, then in with_the_next(marks):
        word = report.word_before(mark)
        if mark.kind != COUNT or word in ("d", "needs", "need", "takes", "in", "diff", "difference"):
            continue
        counts_hours = then.kind == "daylight" and then.start == mark.end and then.text != "d"
        counts_hours = counts_hours and not report.line.tokens[then.start].after_comma
        follows_the_light = not hours and any(0 <= mark.start - each.end < 3 for each in lit)
        if any(each.end == mark.start for each in of_kind(marks, "class")):
            ship_class = mark.value
        elif counts_hours or follows_the_light or word.startswith("roll"):
            hours = mark.value
        else:
            speeds.append(mark)
    return ship_class, hours * (hours <= _DIE), speeds


def _is_fleeing(marks: list[Mark]) -> bool:
    verb = next(iter(of_kind(marks, "chases", "flees")), None)
    if verb is None:
        return bool(of_kind(marks, "navy"))
    parties = [each for each in of_kind(marks, CAPTAIN, "navy", "enemy", "model", "theirs") if each.start < verb.start]
    is_the_captains = not parties or parties[-1].kind == CAPTAIN
    if verb.text == "chased" and is_the_captains:
        return bool(of_kind(marks, "navy"))
    return (verb.kind == "flees") == is_the_captains


def _theirs_is_first(marks: list[Mark], speeds: list[Mark]) -> bool:
    before = {then: one.kind for one, then in with_the_next(marks) if then.start - one.end < 2}
    first, second = (before.get(each) for each in speeds)
    return first == "theirs" or second == CAPTAIN or (second == "own" and not of_kind(marks, CAPTAIN))
