"""A captain's start as a list: "Anne takes the brig, calls it the Revenge, an Old Salt and 5 more men"."""

import re
from collections.abc import Iterator
from itertools import pairwise

from engine.stevie.outfitting import BRIG, CUTTER, Sheet
from engine.stevie.pieces import NATIONALITIES, Ability, Captain, Stage
from engine.stevie.reports.marks import (
    CAPTAIN,
    COUNT,
    NO_MARK,
    OTHER,
    STRANGE,
    Mark,
    Report,
    is_an_article,
    of_kind,
    with_the_next,
    without,
)
from engine.stevie.reports.names import take_out_names
from engine.stevie.ships.fleet import Berth, Fleet
from engine.stevie.specials import Card
from engine.stevie.wares import RATED, Item

_KINDS = ("same_man", "map_piece", "card", "ability", "model", "arm", "point", "captain_figure", "seaman")
_COUNTED = ("seaman", "arm", "point", "map_piece", "card")
_GUNNER = {Ability.LOYAL, Ability.POLISH}
_SEASONED = {*_GUNNER, Ability.OLD_SALT, Ability.NAVIGATOR}
_MOST_STRANGE, _MOST_CARDS = 4, 5


def is_starting(captain: Captain) -> bool:
    early = (Stage.ABSENT, Stage.NEW, Stage.JUDGED, Stage.OUTFITTING)
    return captain.knows(Captain.stage) and captain.stage in early


def outfits(report: Report, may_join: bool) -> list[str]:
    """Its sentences, or none if the line tells of anything else."""
    report, names = take_out_names(report)
    marks = [_as_in_set_up(report, each) for each in report.marks(*_KINDS, idle="outfit")]
    # In "10 points on men, so 25 aboard", the 25 is only the sum.
    marks = [each for each in marks if each.kind != COUNT or report.word_after(each) not in ("aboard", "total")]
    marks = list(_with_points(report, marks)) if report.has("point") else marks
    marks = _with_newcomers(report, marks, bool(names)) if may_join else marks
    if not of_kind(marks, CAPTAIN) and report.has("everyone") and of_kind(marks, "model"):
        everyone = [Mark(CAPTAIN, each, "", -1, -1) for each in report.table.players if is_starting(each)]
        marks = [*everyone, *(each for each in marks if each.text != "three")]
    starts = [at for at, each in enumerate(marks) if each.kind == CAPTAIN]
    if not starts or of_kind(marks, OTHER) or len(of_kind(marks, STRANGE)) > _MOST_STRANGE or (names and starts[1:]):
        return []
    if not all(_opens_a_part(report, marks[at]) for at in starts[1:]):
        return []
    # In "Grace and Marie both want brigs", what follows is for both.
    shares = [without(marks[a:b], CAPTAIN, STRANGE) for a, b in pairwise([0, *starts[1:], len(marks)])]
    lines: list[str] = []
    for n, at in enumerate(starts):
        who, share = marks[at].value, next(filter(None, (*shares[n:], *shares[:n][::-1])), [])
        # A strange word after the name may be the deed.
        is_odd = marks[at + 1 :] and marks[at + 1].kind == STRANGE and marks[at + 1].start == marks[at].end
        own = None if is_odd and not report.has("point", "costume") else _Outfit(report, who, share).sentences()
        if own is None or not (own or names or (isinstance(who, str) and report.has("joins"))):
            return []
        joins = [f"{who} joins the campaign"] * (isinstance(who, str) and not own)
        lines += (*joins, *own, *(f"{who} names the {whose} {name}" for whose, name in names.items()))
    return lines


def _opens_a_part(report: Report, mark: Mark) -> bool:
    """In "Anne takes Marie's brig", Marie does not."""
    return mark.start < 0 or report.word_before(mark) in ("and", "+") or report.line.tokens[mark.start].after_comma


def _as_in_set_up(report: Report, mark: Mark) -> Mark:
    """An Islander and the Island card have one stem, and a number of draws counts no card."""
    if mark.text in ("islander", "islanders"):
        return mark._replace(kind="ability", value=Ability.ISLANDER)
    counts_draws = any(each.stem in ("draw", "card", "costum") for each in report.line.tokens[mark.end : mark.end + 1])
    return mark._replace(kind="draws") if mark.kind == COUNT and counts_draws and not is_an_article(mark) else mark


def _with_points(report: Report, marks: list[Mark]) -> Iterator[Mark]:
    """In "10 points on men and 5 on muskets", the 5 are points too."""
    for mark in marks:
        yield mark
        if mark.kind == COUNT and report.word_after(mark) in ("on", "into"):
            yield mark._replace(kind="point", value=None)


def _with_newcomers(report: Report, marks: list[Mark], is_named: bool) -> list[Mark]:
    """A strange word that opens a part of the line is a new player, if a ship follows."""
    found: list[Mark] = []
    for mark in reversed(marks):
        then = found[0] if found else NO_MARK
        opens = re.search(rf"(?i)(?:^|[,:] |\b(?:and|player|for) )({re.escape(mark.text)})\b", report.text)
        has_a_ship = then.kind == "model" or (then.kind == CAPTAIN and report.word_before(then) == "and")
        is_the_subject = not mark.start or report.word_before(mark) in ("player", "for")
        is_a_start = is_named or report.has("joins", "model")
        is_the_subject |= any(each.kind == STRANGE and each.end + 1 == mark.start for each in marks)
        has_a_ship |= is_the_subject and is_a_start and not of_kind(marks, CAPTAIN)
        if mark.kind == STRANGE and opens and has_a_ship and mark.text.isalpha() and len(mark.text) > 2:
            mark = mark._replace(kind=CAPTAIN, value=opens[1][0].upper() + opens[1][1:])
        found.insert(0, mark)
    return found


class _Outfit:
    def __init__(self, report: Report, who: Captain | str, marks: list[Mark]) -> None:
        self._report, self._who = report, who
        self._marks = marks
        self._ship = next((each.value for each in of_kind(marks, "model")), None)
        pairs = with_the_next(without(marks, "same_man"))
        self._counts = {then: one.value for one, then in pairs if one.kind == COUNT and then.kind in _COUNTED}
        self._is_loose = any(a.kind == COUNT and not is_an_article(a) and b not in self._counts for a, b in pairs)
        self._points = [self._counts[each] for each in of_kind(marks, "point") if each in self._counts]

    def sentences(self) -> list[str] | None:
        """None if it is no start."""
        who, marks, report = self._who, self._marks, self._report
        if not without(marks, "captain_figure", COUNT, "same_man") and not self._is_loose:
            return []
        if self._is_loose or not self._is_timely() or len(of_kind(marks, "model")) > 1:
            return None
        lines = []
        if self._ship:
            if self._ship not in RATED:
                return None
            has_her = isinstance(who, Captain) and Fleet(who).models[Berth.SHIP] is self._ship and is_starting(who)
            lines += [f"{who} starts with the {self._ship}"] * (not has_her)
            self._pass_over_the_kit()
        lines += (
            f"the Head Referee gives {who} {each.value} draws for the costume" for each in of_kind(marks, "draws")
        )
        is_both = report.text.lower().startswith("both of")
        for mark in of_kind(marks, "card", "map_piece"):
            card = Card.TREASURE_MAP if mark.kind == "map_piece" else mark.value
            if card is Card.ISLAND and not report.has("costume"):
                return None
            lines += [f"{who} draws the {card} card"] * min(self._counts.get(mark, 1 + is_both), _MOST_CARDS)
        bought = self._purchases()
        return None if bought is None else lines + bought

    def _is_timely(self) -> bool:
        who, marks = self._who, self._marks
        if isinstance(who, str) or is_starting(who):
            # "Anne has 12 men" only says how many there are.
            states = any(each.stem in ("have", "be") for each in self._report.line.tokens)
            return not states or bool(without(marks, COUNT, "seaman", "arm"))
        if who.knows(Captain.stage):
            return False
        buys = any(each.stem == "buy" for each in self._report.line.tokens)
        return bool(of_kind(marks, "point", "ability", "card", "draws") or (self._ship and not buys))

    def _pass_over_the_kit(self) -> None:
        """The men, points and gun that come with the ship."""
        t, start = self._report.table, BRIG if self._ship is Item.BRIG else CUTTER
        kit = {"seaman": t.figure(start, "men"), "point": t.figure(start)}
        for mark in of_kind(self._marks, "seaman", "point", "arm"):
            is_extra = self._report.word_before(mark) in ("extra", "more")
            is_the_gun = mark.value is Item.CANNON and self._ship is Item.CUTTER and self._counts.get(mark) == 1
            if not is_extra and (is_the_gun or self._counts.get(mark, -1) == kit.get(mark.kind)):
                self._marks = [each for each in self._marks if each != mark]
                self._points = self._points[mark.kind == "point" :]

    def _purchases(self) -> list[str] | None:
        who, points = self._who, self._points
        specials = list(self._specials())
        goods = [each for each in of_kind(self._marks, "seaman", "arm") if each in self._counts or not specials]
        goods = [each for each in goods if each in self._counts or not self._ship]
        # In "one of her men is an Old Salt", he is no extra man.
        goods = [each for each in goods if not (specials and each.kind == "seaman" and self._counts.get(each) == 1)]
        things = sorted([*specials, *([each] for each in goods)], key=lambda each: each[0].start)
        each_has_a_price = len(points) == len(things)
        lines = []
        for n, thing in enumerate(things):
            price = points[n] if each_has_a_price else None
            if not (line := self._purchase(thing, price)):
                return None
            lines += line
        if points and things and not each_has_a_price and not isinstance(who, str) and is_starting(who):
            if who.stage is not Stage.OUTFITTING:
                return lines
            if (left := Sheet(who).points - sum(points)) >= 0:
                return [*lines, f"{who} has {left} bonus points"]
            return None
        return None if points and not things else lines

    def _specials(self) -> Iterator[list[Mark]]:
        """Abilities that stand side by side are one man's, as in "a loyal Polish gunner"."""
        marks, man = self._marks, list[Mark]()
        abilities, tokens = of_kind(marks, "ability"), self._report.line.tokens
        all_one = any(" " in each.text for each in of_kind(marks, "same_man"))
        all_one |= {each.value for each in abilities} == _SEASONED and len(abilities) == len(_SEASONED)
        for before, mark in pairwise([NO_MARK, *marks]):
            if mark.kind != "ability":
                continue
            beside = before.kind == "ability" and before.end == mark.start and not tokens[mark.start].after_comma
            joined = any(man and man[-1].end <= each.start < mark.start for each in of_kind(marks, "same_man"))
            two_nations = mark.value in NATIONALITIES and any(each.value in NATIONALITIES for each in man)
            if man and not (all_one or joined or (beside and not two_nations)):
                yield man
                man = []
            man.append(mark)
        yield from [man] * bool(man)

    def _purchase(self, thing: list[Mark], points: int | None) -> list[str]:
        who, first = self._who, thing[0]
        count, price = self._counts.get(first), "" if points is None else f" for {points} points"
        if first.kind == "seaman":
            if count is None:
                return [f"{who} signs on {points} extra seamen{price}"] * bool(points)
            verb, price = ("signs on", price) if price else ("buys", " with points")
            return [f"{who} {verb} {count} extra seamen{price}"]
        if first.kind == "arm":
            if points is None and first.value is Item.MUSKET and count and not count % 2:
                return [f"{who} buys {count} muskets with points"]
            if points is None:
                return [f"{who} gains {count} {first.value}"] * bool(count)
            return [f"{who} spends {points} points on {count} {first.value}"] * bool(count)
        abilities = list(dict.fromkeys(each.value for each in thing))
        if Ability.EXPERT in abilities:
            return []
        figures = of_kind(self._marks, "captain_figure")
        if any(0 <= first.start - each.end < 3 or each.start == thing[-1].end for each in figures):
            return [f"{who} makes the captain a {each}" for each in abilities]
        if set(abilities) in (_GUNNER, _SEASONED):
            return [f"{who} signs on a loyal gunner" + ", old salt and navigator" * (set(abilities) == _SEASONED)]
        if len(abilities) == 1:
            return [f"{who} signs on a {abilities[0]}{price}"]
        return [f"{who} signs on a {abilities[0]} who is a {abilities[1]}"] * (len(abilities) == 2)
