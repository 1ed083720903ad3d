"""The printed rules' own dials: numbers, clauses that are off, and readings."""

from collections.abc import Sequence
from typing import TypeVar

from engine.core.clauses import LARGEST_NUMBER, no_such_reading
from engine.core.errors import InputError, not_found
from engine.core.game import Game
from engine.core.house.document import Value, as_id
from engine.core.text import listed

TOP_KEYS = ("name", "game", "off")

T = TypeVar("T")


class Settings:
    """Those of a stack of files, or of one rule. Two that disagree are an error."""

    def __init__(self, games: Sequence[Game]) -> None:
        self._clauses = {id: clause for game in games for id, clause in game.clauses.items()}
        self._numbered = {c.number_id(name): (c, n) for c in self._clauses.values() for name, n in c.numbers.items()}
        self._disputes = {dispute.id: dispute for game in games for dispute in game.disputes}
        self._first: dict[tuple[str, str], tuple[object, str]] = {}
        self.numbers: dict[str, int] = {}
        self.off: set[str] = set()
        self.readings: dict[str, str] = {}

    def add_numbers(self, section: Value) -> None:
        for id, value in section.by_id('[numbers], with lines like "<clause>" = 3 below it'):
            with value.blamed():
                self.numbers[id] = self._agreed("numbers", id, self._number(id, value), value)

    def add_readings(self, section: Value) -> None:
        for id, value in section.by_id('[readings], with lines like "<dispute>" = "<reading>" below it'):
            with value.blamed():
                self.readings[id] = self._agreed("readings", id, self._reading(id, value), value)

    def add_off(self, section: Value) -> None:
        if not isinstance(section.raw, list):
            raise section.wrong_form('off = ["<clause>"]')
        for value in section.texts("<clause>"):
            with value.blamed():
                self.off.add(self._agreed("off", self._switchable(id := as_id(value.text())), id, value))

    def add_exempt(self, section: Value) -> None:
        for value in section.texts("<clause>"):
            with value.blamed():
                if self._clauses[id := self._switchable(as_id(value.text()))].firm:
                    raise InputError(
                        f"Other rules rest on {id}, so nobody can be exempt from it.", "Change its numbers."
                    )
            self.off.add(id)

    def notes(self) -> list[str]:
        """Settings that are in order, but probably do not do what was meant."""
        notes = []
        for (key, id), (value, place) in self._first.items():
            if key == "numbers" and (clause := self._numbered[id][0]).id in self.off:
                notes.append(f"{place}: {id} is set, but its clause is off at {self._first['off', clause.id][1]}.")
            elif key == "numbers" and value == self._numbered[id][1]:
                notes.append(f"{place}: {id} is {value} in the printed rules too.")
            elif key == "readings" and value == self._disputes[id].default:
                notes.append(f'{place}: "{value}" is already the default reading of {id}.')
        return notes

    def _agreed(self, key: str, id: str, setting: T, value: Value) -> T:
        earlier, where = self._first.setdefault((key, id), (setting, value.place))
        if earlier != setting:
            raise InputError(f"{id} is {setting} here, but {earlier} at {where}.", "Keep one of the two.")
        return setting

    def _number(self, id: str, value: Value) -> int:
        _require_in_place(id, "numbers")
        if id in self._clauses and id not in self._numbered:
            further = [self._clauses[id].number_id(name) for name in self._clauses[id].numbers]
            hint = f"Use {listed(further, 'or')}." if further else "`sealawyer house numbers` lists every number."
            raise InputError(f"{id} has no number of its own.", hint)
        if id not in self._numbered:
            raise not_found("number", id, self._numbered)
        return value.number(id, range(self._numbered[id][0].least, LARGEST_NUMBER + 1))

    def _switchable(self, id: str) -> str:
        if id not in self._clauses:
            raise not_found("clause", id, self._clauses)
        if self._clauses[id].fixed:
            why = self._clauses[id].why_fixed or "Other rules rest on it."
            raise InputError(f"{id} cannot be switched off.", f"{why} `sealawyer rules` marks such clauses as fixed.")
        return id

    def _reading(self, id: str, value: Value) -> str:
        _require_in_place(id, "readings")
        if id not in self._disputes:
            raise not_found("dispute", id, self._disputes)
        reading = as_id(value.text(f'"{id}" = "{self._disputes[id].default}"'))
        if reading not in self._disputes[id].readings:
            raise no_such_reading(self._disputes[id], reading)
        return reading


def _require_in_place(id: str, section: str) -> None:
    if id in TOP_KEYS:
        raise InputError(f'"{id}" has slipped into [{section}].', "Move it above the first [section].")
