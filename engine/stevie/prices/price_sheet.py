"""The rows of a price list, as a spreadsheet saves them, and what its headings say that each column holds."""

import csv
import io
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from difflib import get_close_matches

from engine.core.errors import InputError
from engine.core.text import fold, tidy

SELLS, BUYS = "sells", "buys"
HEADINGS_HINT = 'Head the columns "Item", "Sells" and, for what the Sutler pays, "Buys".'

_VERBS = {
    BUYS: {"buys", "buy", "buying", "buyback", "back", "pays"},
    SELLS: {"sells", "sell", "selling", "sale", "asks", "price", "prices", "cost", "costs"},
}
_FILLERS = {"the", "sutler", "s", "he", "it", "for", "at", "in", "per", "each", "unit", "item", "gold", "gp", "g"}


@dataclass(frozen=True)
class Row:
    line: int
    cells: tuple[str, ...]

    def __getitem__(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[int]:
        return [column for column, cell in enumerate(self.cells) if cell]


def rows_of(text: str, file: str, is_item: Callable[[str], bool]) -> list[Row]:
    """Those that hold anything. The cells are parted by the mark that sets the most items apart."""

    def starts_a_row(line: str, mark: str) -> bool:
        return mark in line and any(is_item(cell.strip('"“” ')) for cell in line.split(mark))

    lines = text.split("\n")
    mark = max(",;\t", key=lambda mark: sum(starts_a_row(line, mark) for line in lines))
    reader = csv.reader(io.StringIO(text), delimiter=mark, skipinitialspace=True, strict=True)
    rows, first = [], 1
    try:
        for cells in reader:
            # A later quote may close one that was left open, and make one cell of the rows between them.
            if any(starts_a_row(line, mark) for cell in cells if "\n" in cell for line in cell.split("\n")):
                raise csv.Error
            rows.append(Row(first, tuple(re.sub("^“(.*)”$", r"\1", tidy(cell)) for cell in cells)))
            first = reader.line_num + 1
    except csv.Error:
        if '"' not in lines[first - 1]:
            raise InputError("It is not a CSV file.", "Save it as CSV.", f"{file}:{first}") from None
        hint = "Close it at the end of its cell, or take it out."
        raise InputError("A quotation mark is left open on this line.", hint, f"{file}:{first}") from None
    return [row for row in rows if row.filled and not row[0].startswith("sep=")]


def verb_of(heading: str) -> str | None:
    """What the Sutler does at the price in a column so headed."""
    words = _words(heading)
    known = words <= _VERBS[BUYS] | _VERBS[SELLS]
    return next((verb for verb, own in _VERBS.items() if words & own), None) if known else None


def price_columns(headings: Row, file: str) -> dict[str, int]:
    columns: dict[str, int] = {}
    for column, verb in _verbs(headings, file):
        if (other := columns.setdefault(verb, column)) != column:
            message = f'Both "{headings[other]}" and "{headings[column]}" could be the price that the Sutler {verb} at.'
            raise InputError(message, HEADINGS_HINT, f"{file}:{headings.line}")
    if not columns:
        hint = f"{HEADINGS_HINT} If this row is a title, put the headings below it."
        raise InputError("These headings name no price.", hint, f"{file}:{headings.line}")
    return columns


def may_be_the_captains_side(heading: str) -> bool:
    """A shop's list often heads what the customer pays with "Buy"."""
    return _words(heading) - _VERBS[SELLS] in ({"buy"}, {"buying"}) and "sutler" not in fold(heading)


def _verbs(headings: Row, file: str) -> Iterator[tuple[int, str]]:
    for column, heading in enumerate(headings.cells):
        if verb := verb_of(heading):
            yield column, verb
        elif any(get_close_matches(word, (SELLS, BUYS), 1, 0.75) for word in _words(heading)):
            raise InputError(f'The heading "{heading[:40]}" is not clear.', HEADINGS_HINT, f"{file}:{headings.line}")


def _words(heading: str) -> set[str]:
    return set(re.findall(r"[^\W_]+", fold(heading))) - _FILLERS
