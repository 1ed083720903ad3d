"""Counts in a row: "6 hull, 2 rigging, 3 dead", "3 chests of silk and 400 gold", "12 men at 6 a head".

Each reader gives the sentences for a stretch of a line, or none unless it accounts for every word that matters.
"""

from collections.abc import Callable
from typing import NamedTuple

from engine.stevie.meetings.sails import Encounter, Sail
from engine.stevie.pieces import Captain, Stage, lead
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
    without,
)
from engine.stevie.ships.fleet import Part

# The prompt takes it for the player last named.
SHE = "she"
# A smaller number beside the rum counts barrels or men.
_LEAST_DEBAUCH = 20


class Stretch(NamedTuple):
    """Some of the `whole` line. `who` is the captain that the line was about until then."""

    report: Report
    whole: Report
    who: Captain | None


class Told(NamedTuple):
    lines: list[str]
    remark: str = ""


def _is_plain(marks: list[Mark], captains: int = 1) -> bool:
    """A strange word just after a name may be the deed."""
    odd = any(a.kind == CAPTAIN and b.kind == STRANGE and a.end == b.start for a, b in with_the_next(marks))
    named = {each.value for each in of_kind(marks, CAPTAIN)}
    return not odd and not of_kind(marks, OTHER) and len(of_kind(marks, STRANGE)) < 3 and len(named) <= captains


def _subject(marks: list[Mark], stretch: Stretch) -> Captain | None:
    return next((each.value for each in of_kind(marks, CAPTAIN)), stretch.who)


def _is_in_battle(captain: Captain | None) -> bool:
    return captain is not None and captain.knows(Captain.stage) and captain.stage is Stage.IN_BATTLE


def _sole_fighter(report: Report) -> Captain | None:
    fighters = [each for each in report.table.players if _is_in_battle(each)]
    return fighters[0] if len(fighters) == 1 else None


def damage(stretch: Stretch) -> Told | None:
    report = stretch.report
    marks = report.marks("part", "seaman", "dead", "lose", "deals", "enemy", "navy", "model", idle="damage")
    marks = [each._replace(kind="enemy") if each.kind in ("navy", "model") else each for each in marks]
    marks = [each._replace(kind="deals") if each.text in ("kills", "kill") else each for each in marks]
    # To board is a deed of its own, but "killed boarding" only says when.
    if report.has("sunk") or any(each.text in ("boards", "boarded") for each in report.line.tokens):
        return None
    losses = _losses(report, marks)
    if stretch.whole.has("no_damage") and not report.has("hit", "dead", "lose"):
        return None
    if not losses or not _is_plain(marks, 2) or not (sides := _sides(stretch, marks)):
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
    who = _subject(marks, stretch) or _sole_fighter(report)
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


def repairs(stretch: Stretch) -> Told | None:
    report, whole = stretch.report, stretch.whole
    marks = report.marks("part", "repairs", "pays", "gold", idle="mending")
    if not _is_plain(marks) or not whole.has("repairs", "pays") or whole.has("no_repair"):
        return None
    captain, parts = _subject(marks, stretch), of_kind(marks, "part")
    who = captain or SHE
    numbers = [(a, b) for a, b in with_the_next(marks) if a.kind == COUNT and not is_an_article(a)]
    hits = {b: a.value for a, b in numbers if b.kind == "part" and report.word_after(a) not in ("for", "on", "to")}
    prices = [a.value for a, b in numbers if b not in hits]
    if not parts and not (len(prices) == 1 and report.has("repairs")):
        return None
    if len(prices) == len(parts):
        return Told([f"{who} repairs the {a.value} for {b} gold" for a, b in zip(parts, prices, strict=True)])
    if prices:
        return Told([f"{who} repairs everything for {max(prices)} gold"])
    if _is_in_battle(captain):
        return Told([f"damage control makes good {hits.get(a, 1)} hits to the {a.value} of {who}" for a in parts])
    some = {part: f"{count} hits to " for part, count in hits.items()}
    return Told([f"{who} repairs {some.get(a, '')}the {a.value}" for a in parts])


def wages(stretch: Stretch) -> Told | None:
    report = stretch.report
    text, _, reason = report.text.partition(" for ")
    if (why := report.of(reason)).has("gains", "capture") and not why.has_a_number:
        report = report.of(text)
    marks = report.marks("each", "wages", "pays", "seaman", "gold", "prize", idle="paying")
    marks = [a for a, b in with_the_next(marks) if a.text != "nothing" and (a.text, b.kind) != ("no", "prize")]
    kinds = {each.kind for each in marks}
    is_pay = "wages" in kinds or ("pays" in kinds and kinds & {"seaman", "each"})
    is_pay = is_pay or ("each" in kinds and ("prize" in kinds or report.has("idle_voyage")))
    if not is_pay or not _is_plain(marks) or stretch.whole.has("no_wages"):
        return None
    who, row = _subject(marks, stretch) or SHE, without(marks, "gold", STRANGE)
    numbers = [(a, b.kind) for a, b in with_the_next(row) if a.kind == COUNT and not is_an_article(a)]
    rates = [a.value for a, then in numbers if then == "each"]
    sums = [a.value for a, then in numbers if then not in ("each", "seaman", "prize")]
    if "each" in kinds and not rates:
        rates, sums = sorted(sums)[:1], sorted(sums)[1:]
    if rates or sums:
        return Told([f"{who} pays the crew {rates[0]} gold each" if rates else f"{who} pays the crew {max(sums)} gold"])
    return Told([f"{who} pays the crew"]) if numbers and "prize" in kinds else None


def carousing(stretch: Stretch) -> Told | None:
    report = stretch.report
    marks = report.marks("debauch", "gold", "spends", idle="carousing")
    sums = [each.value for each in of_kind(marks, COUNT) if not is_an_article(each)]
    is_rum = all(each.text == "rum" for each in of_kind(marks, "debauch"))
    if len(sums) != 1 or not of_kind(marks, "debauch") or of_kind(marks, OTHER) or len(of_kind(marks, CAPTAIN)) > 1:
        return None
    if sums[0] < _LEAST_DEBAUCH or (is_rum and not of_kind(marks, "spends")) or stretch.whole.has("sells"):
        return None
    return Told([f"{_subject(marks, stretch) or SHE} spends {sums[0]} gold on a debauch"])


def loot(stretch: Stretch) -> Told | None:
    report, whole = stretch.report, stretch.whole
    marks = report.marks("slips", "chest", "wares", "gold", "map_piece", "arm", "gains", "enemy", idle="haul")
    captured = whole.text != report.text and whole.has("capture")
    if not _is_plain(marks) or whole.has("no_loot") or (whole.has("debauch") and not report.has("chest", "gains")):
        return None
    captain = _subject(marks, stretch)
    found = _goods(of_kind(marks, COUNT, "slips", "chest", "wares", "gold", "map_piece", "arm"))
    states = any(each.text in ("has", "have") for each in report.line.tokens) and bool(of_kind(marks, CAPTAIN))
    if not found or states or not (captured or report.has("gains") or "chest" in found):
        return None
    is_a_capture = any(each.kind == "enemy" and report.word_before(each) != "the" for each in marks[1:])
    is_a_price = report.has("wares") and any(report.word_after(each) == "for" for each in of_kind(marks, COUNT, "gold"))
    is_left = whole.has("leaves") and not report.has("gains")
    if is_a_capture or is_a_price or is_left or found.keys().isdisjoint(("chest", "gold")):
        return None
    who, chests = captain or SHE, found.pop("chest", 0)
    has_a_ship = captain is not None and Encounter(lead(report.table, captain)).sail not in (Sail.NONE, Sail.LOST)
    lines = [f"{who} loads {chests} chests"] * bool(chests)
    for thing, count in found.items():
        is_coin = thing == "gold" and (captured or has_a_ship)
        lines.append(f"{who} loots coin worth {count} gold" if is_coin else f"{who} gains {count} {thing}")
    return Told(lines, ", ".join(each.text for each in of_kind(marks, "wares", STRANGE)))


def _goods(row: list[Mark]) -> dict[str, int]:
    """Chests and barrels are counted together."""
    found: dict[str, int] = {}
    counts_follow = [each.kind for each in row[:2]] == ["wares", COUNT] and row[0].end == row[1].start
    while row:
        one, then = with_the_next(row)[0]
        if counts_follow and one.kind == "wares" and then.kind == COUNT:
            one, then = then, one
        elif one.kind != COUNT or (is_an_article(one) and then.start != one.end):
            row = row[1:]
            continue
        elif then.kind in (COUNT, ""):
            return {}
        thing = {"wares": "chest", "map_piece": "map pieces", "arm": str(then.value)}.get(then.kind, then.kind)
        found[thing] = found.get(thing, 0) + one.value
        row = row[2:]
    found.pop("slips", None)
    return found


def renown(stretch: Stretch) -> Told | None:
    """What follows "for" is the reason. A point that the line's own deed brings is not given twice."""
    whole = stretch.whole
    text, joint, reason = stretch.report.text.partition(" for ")
    why = whole.of(reason)
    is_for_a_captain = why.has(CAPTAIN) and not stretch.who and not whole.of(text).has(CAPTAIN)
    if is_for_a_captain or why.has("gold", "reputation"):
        text, joint, reason = stretch.report.text, "", ""
    report = whole.of(text)
    marks = report.marks("reputation", "up", "down", idle="renown")
    counts = [each for each in of_kind(marks, COUNT) if not is_an_article(each)]
    ups, downs = of_kind(marks, "up"), of_kind(marks, "down")
    if not of_kind(marks, "reputation") or not (ups or downs) or of_kind(marks, STRANGE) or not _is_plain(marks):
        return None
    if counts[1:] or any(report.word_before(each) == "to" or not each.value for each in counts):
        return None
    if any(report.word_before(each) in ("to", "is", "at", "now") and each.text == "minus" for each in downs):
        return None
    who, count = _subject(marks, stretch), counts[0].value if counts else 1
    rest = whole.of(whole.text.replace(stretch.report.text, " "))
    deeds = {-2: ("sunk",), -1: ("idle_voyage",), 1: ("debauch", "fearsome")}.get(-count if downs else count, ())
    if rest.has(*deeds):
        return Told([], stretch.report.text)
    if not who:
        return Told([f"{SHE} {'loses' if downs else 'gains'} {count} reputation"], (joint + reason).strip())
    return Told([f"the referee {'docks' if downs else 'awards'} {who} {count} Reputation"], (joint + reason).strip())


READERS: tuple[Callable[[Stretch], Told | None], ...] = (renown, carousing, wages, repairs, damage, loot)
