"""Sums and counts in a row: "3 chests of silk and 400 gold", "12 men at 6 a head", "+2 rep for the rescue"."""

from engine.stevie.meetings.sails import Encounter, Sail
from engine.stevie.pieces import lead
from engine.stevie.reports.marks import (
    CAPTAIN,
    COUNT,
    OTHER,
    STRANGE,
    Mark,
    is_an_article,
    of_kind,
    with_the_next,
    without,
)
from engine.stevie.reports.stretches import SHE, Stretch, Told, is_in_battle, is_plain, subject

# A smaller number beside the rum counts barrels or men.
_LEAST_DEBAUCH = 20


def repairs(stretch: Stretch) -> Told | None:
    report, whole = stretch.report, stretch.whole
    marks = report.marks("part", "repairs", "pays", "gold", idle="mending")
    if not is_plain(marks) or not whole.has("repairs", "pays") or whole.has("no_repair"):
        return None
    captain, parts = subject(marks, stretch), of_kind(marks, "part")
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
    if is_in_battle(captain) and not whole.has("pays", "in_port"):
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
    is_pay = is_pay or ("each" in kinds and ("prize" in kinds or stretch.whole.has("idle_voyage")))
    if not is_pay or not is_plain(marks) or stretch.whole.has("no_wages"):
        return None
    who, row = subject(marks, stretch) or SHE, without(marks, "gold", STRANGE)
    numbers = [(a, b.kind) for a, b in with_the_next(row) if a.kind == COUNT and not is_an_article(a)]
    rates = [a.value for a, then in numbers if then == "each" or report.word_before(a) in ("at", "x", "times")]
    sums = [a.value for a, then in numbers if then not in ("each", "seaman", "prize")]
    if "each" in kinds and not rates:
        rates, sums = sorted(sums)[:1], sorted(sums)[1:]
    if rates or sums:
        return Told([f"{who} pays the crew {rates[0]} gold each" if rates else f"{who} pays the crew {max(sums)} gold"])
    return Told([f"{who} pays the crew"]) if "prize" in kinds or not numbers else None


def carousing(stretch: Stretch) -> Told | None:
    report = stretch.report
    marks = report.marks("debauch", "gold", "spends", idle="carousing")
    sums = [each.value for each in of_kind(marks, COUNT) if not is_an_article(each)]
    is_rum = all(each.text == "rum" for each in of_kind(marks, "debauch"))
    if len(sums) != 1 or not of_kind(marks, "debauch") or of_kind(marks, OTHER) or len(of_kind(marks, CAPTAIN)) > 1:
        return None
    if sums[0] < _LEAST_DEBAUCH or (is_rum and not of_kind(marks, "spends")) or stretch.whole.has("sells"):
        return None
    return Told([f"{subject(marks, stretch) or SHE} spends {sums[0]} gold on a debauch"])


def loot(stretch: Stretch) -> Told | None:
    report, whole = stretch.report, stretch.whole
    marks = report.marks("slips", "chest", "wares", "gold", "map_piece", "arm", "gains", "enemy", idle="haul")
    captured = whole.text != report.text and whole.has("capture")
    if not is_plain(marks) or whole.has("no_loot"):
        return None
    captain = subject(marks, stretch)
    found = _goods(of_kind(marks, COUNT, "slips", "chest", "wares", "gold", "map_piece", "arm"))
    wares = of_kind(marks, "wares")
    remark = ", ".join(each.text for each in of_kind(marks, "wares", STRANGE))
    is_counted = any(then.kind != "slips" for one, then in with_the_next(marks) if one.kind == COUNT)
    if wares and not is_counted and report.has("gains", "cargo") and not whole.has("leaves"):
        return Told([f"{captain or SHE} loots the ship"], remark)
    is_a_sum = "gold" in found or found.get("chest", 0) >= _LEAST_DEBAUCH
    if whole.has("debauch") and not report.has("chest", "gains") and (is_a_sum or report.text != whole.text):
        return None
    states = any(each.text in ("has", "have") for each in report.line.tokens) and bool(of_kind(marks, CAPTAIN))
    if not found or states or not (captured or report.has("gains", "cargo") or "chest" in found):
        return None
    is_a_capture = any(each.kind == "enemy" and report.word_before(each) != "the" for each in marks[1:])
    sums = [each for each in of_kind(marks, COUNT, "gold") if report.word_after(each) == "for"]
    is_a_price = any(each.start < ware.start for each in sums for ware in wares)
    is_left = whole.has("leaves") and not report.has("gains")
    if is_a_capture or is_a_price or is_left or found.keys().isdisjoint(("chest", "gold")):
        return None
    who, chests = captain or SHE, found.pop("chest", 0)
    has_a_ship = captain is not None and Encounter(lead(report.table, captain)).sail not in (Sail.NONE, Sail.LOST)
    lines = [f"{who} loads {chests} chests"] * bool(chests)
    for thing, count in found.items():
        is_coin = thing == "gold" and (captured or has_a_ship)
        lines.append(f"{who} loots coin worth {count} gold" if is_coin else f"{who} gains {count} {thing}")
    return Told(lines, remark)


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
    if not of_kind(marks, "reputation") or not (ups or downs) or of_kind(marks, STRANGE) or not is_plain(marks):
        return None
    if counts[1:] or any(report.word_before(each) == "to" or not each.value for each in counts):
        return None
    if any(report.word_before(each) in ("to", "is", "at", "now") and each.text == "minus" for each in downs):
        return None
    who, count = subject(marks, stretch), counts[0].value if counts else 1
    rest = whole.of(whole.text.replace(stretch.report.text, " "))
    deeds = {-2: ("sunk",), -1: ("idle_voyage",), 1: ("debauch", "fearsome")}.get(-count if downs else count, ())
    if rest.has(*deeds):
        return Told([], stretch.report.text)
    if not who:
        return Told([f"{SHE} {'loses' if downs else 'gains'} {count} reputation"], (joint + reason).strip())
    return Told([f"the referee {'docks' if downs else 'awards'} {who} {count} Reputation"], (joint + reason).strip())


def clock(stretch: Stretch) -> Told | None:
    """The time, where it opens a line about somebody."""
    report, whole = stretch.report, stretch.whole
    kinds = [each.kind for each in report.marks("new_day", "new_hour")]
    if report.text == whole.text or not whole.has(CAPTAIN):
        return None
    if kinds == ["new_hour"] and whole.has("king"):
        return Told(["the bell rings"])
    return Told(["a turn passes"]) if kinds == ["new_day"] else None
