"""Hits and deaths in a row: "Grace 6 hull, 2 rigging, 3 dead"."""

from engine.stevie.meetings.sails import Encounter
from engine.stevie.pieces import Captain
from engine.stevie.reports.marks import (
    CAPTAIN,
    COUNT,
    Mark,
    Report,
    is_an_article,
    of_kind,
    with_the_next,
)
from engine.stevie.reports.stretches import SHE, Stretch, Told, is_plain, sole_fighter, subject
from engine.stevie.ships.fleet import Part


def damage(stretch: Stretch) -> Told | None:
    report = stretch.report
    marks = report.marks("part", "seaman", "dead", "lose", "deals", "enemy", "navy", "model", idle="damage")
    marks = [each._replace(kind="enemy") if each.kind in ("navy", "model") else each for each in marks]
    marks = [each._replace(kind="deals") if each.text in ("kills", "kill") else each for each in marks]
    # To board is a deed of its own, but "killed boarding" only says when.
    if report.has("sunk") or any(each.text in ("boards", "boarded") for each in report.line.tokens):
        return None
    if any(a.end <= b.start <= a.end + 1 for a in report.spans("capture") for b in of_kind(marks, "enemy")):
        return None
    losses = _losses(report, marks)
    if stretch.whole.has("no_damage") and not report.has("hit", "dead", "lose"):
        return None
    if not losses or not is_plain(marks, 2) or not (sides := _sides(stretch, marks)):
        return None
    who, is_the_enemy = sides
    lines, remark = [], ""
    for count, part in losses:
        if part is None and is_the_enemy:
            remark = report.text
        elif part is None:
            lines.append(f"{who} loses {count} seamen")
        elif count:
            lines.append(f"{'the enemy of ' * is_the_enemy}{who} takes {count} hits to the {part}")
        elif part is Part.RIGGING and not is_the_enemy:
            lines.append(f"{who} is dismasted")
        else:
            return None
    return Told(lines, remark)


def _losses(report: Report, marks: list[Mark]) -> list[tuple[int, Part | None]]:
    """Each count of hits to a part, or with no part of men."""
    row = of_kind(marks, COUNT, "part", "seaman", "dead")
    row = [a for a, b in with_the_next(row) if not is_an_article(a) or (b.kind != COUNT and 0 <= b.start - a.end < 4)]
    fell = report.has("dead", "lose") or bool(of_kind(marks, "part"))
    found: list[tuple[int, Part | None]] = []
    while row:
        one, then = with_the_next(row)[0]
        if any(each.kind == COUNT and each.value and report.word_before(each) == "to" for each in (one, then)):
            return []
        is_lost = report.word_before(one) in ("loses", "lost")
        if {one.kind, then.kind} == {COUNT, "part"}:
            found.append((one.value, then.value) if one.kind == COUNT else (then.value, one.value))
            row = row[1:]
        elif one.kind == "part" and report.has("hit"):
            found.append((1, one.value))
        elif one.kind == COUNT and fell and (then.kind in ("seaman", "dead") or is_lost):
            found.append((one.value, None))
        elif one.kind in (COUNT, "part"):
            return []
        row = row[1:]
    return found


def _sides(stretch: Stretch, marks: list[Mark]) -> tuple[Captain | str, bool] | None:
    """Whose damage it is, and whether it is that of the ship which that captain is fighting."""
    report, parties = stretch.report, of_kind(marks, CAPTAIN, "enemy")
    who = subject(marks, stretch) or sole_fighter(report)
    first = of_kind(marks, COUNT, "part")[0]
    hits = (each for each in report.spans("hit") if any(a.end == each.start for a in parties))
    verbs = [each.start for each in of_kind(marks, "deals")]
    verbs += [each.start for each in hits if any(0 <= b.start - each.end < 2 for b in parties)]
    early = [each for each in parties if each.start < first.start]
    if verbs and min(verbs) < first.start and report.line.tokens[min(verbs)].text != "shot":
        struck = [each for each in parties if each.start > min(verbs)]
        by_the_enemy = any(each.kind == "enemy" and each.start < min(verbs) for each in parties)
        if struck and struck[0].kind == CAPTAIN:
            return struck[0].value, False
        is_the_enemy = not by_the_enemy
    elif len(early) > 1 and [each.kind for each in early] != [CAPTAIN, "enemy"]:
        return None
    elif early and any(first.start < a.start < b.start for a in parties for b in of_kind(marks, COUNT, "part")):
        # A second party has counts of its own.
        return None
    else:
        is_her_own = bool(early[1:]) and report.of(early[-1].text).has("model")
        is_the_enemy = bool(early) and early[-1].kind == "enemy" and not is_her_own
        is_the_enemy |= not early and report.line.tokens[0].text in ("it", "its")
    if is_the_enemy and who and (rival := Encounter(who).opponent):
        return rival, False
    return None if is_the_enemy and not who else (who or SHE, is_the_enemy)
