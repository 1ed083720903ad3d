"""A referee's own price list, read by its headings, or by position if it has none."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import pairwise

from engine.core.errors import InputError
from engine.core.parameters import LARGEST_COUNT
from engine.core.text import fold
from engine.stevie.prices.price_sheet import (
    BUYS,
    HEADINGS_HINT,
    SELLS,
    Row,
    may_be_the_captains_side,
    price_columns,
    rows_of,
    verb_of,
)
from engine.stevie.wares import ITEM_NAMES, Item

_ITEMS = {fold(name): item for item, names in ITEM_NAMES.items() for name in names}
_PRICE = re.compile(r"[$£€]? ?(?P<whole>[0-9]{1,3}(?:[ ,.'][0-9]{3})+|[0-9]+)(?:[.,]00?)? ?(?:g|gp|gold)?", re.I)
_ITEM_HEADINGS = ("item", "items")
# Under such a heading, three digits after a price are a figure of their own.
_COUNTS = {"qty", "quantity", "stock", "count", "number", "available", "weight", "points"}
_NO_PRICE = ("", "-", "\u2013", "\u2014", "n/a")
_HINT = "Each row is an item, the Sutler's price and, if he buys it back, that price."


@dataclass(frozen=True)
class PriceList:
    """`titles` stand above the headings, and `others` are the rest of the rows that set no price. Each has its line."""

    sentences: tuple[str, ...]
    others: tuple[str, ...]
    titles: tuple[str, ...]


@dataclass(frozen=True)
class _Columns:
    name: int
    prices: dict[str, int]
    headings: Row | None = None


def read_price_list(text: str, file: str) -> PriceList:
    rows = rows_of(text, file, _is_item)
    start = _first_headings(rows)
    above = rows[: start or 0]
    if stray := next((row for row in above if any(map(_is_item, row.cells))), None):
        raise InputError("This row stands above the headings.", "Move it below them.", f"{file}:{stray.line}")
    prices: dict[tuple[str, Item], tuple[int, int]] = {}
    others = [_unused(row, row.filled[0]) for row in above if _has_a_figure(row)]
    for row, columns in _by_position(rows) if start is None else _by_headings(rows[start:], file):
        name, place = row[columns.name], f"{file}:{row.line}"
        if not _is_item(name):
            others.append(_unused(row, columns.name))
            continue
        others += (_unused(row, at) for at in _further_items(row, columns))
        for verb, price in _prices(row, columns, place).items():
            first, earlier = prices.setdefault((verb, _ITEMS[fold(name)]), (price, row.line))
            if first != price:
                raise InputError(f'"{name}" has another price on line {earlier}.', "Keep one.", place)
    if not prices:
        raise InputError("It prices nothing that the ledger counts.", f'{_HINT} One might be "musket,12,10".', file)
    sentences = (f"the Sutler {verb} a {item} for {price} gold" for (verb, item), (price, _) in prices.items())
    titles = (_unused(row, row.filled[0]) for row in above if not _has_a_figure(row))
    return PriceList(tuple(sentences), tuple(others), tuple(titles))


def _is_item(cell: str) -> bool:
    return fold(cell) in _ITEMS


def _has_a_figure(row: Row) -> bool:
    return any(map(_PRICE.fullmatch, row.cells))


def _is_all_words(row: Row) -> bool:
    return len(row.filled) > 1 and not _has_a_figure(row) and not any(map(_is_item, row.cells))


def _is_priced(row: Row) -> bool:
    return _has_a_figure(row) and any(map(_is_item, row.cells))


def _names_a_price(row: Row) -> bool:
    """A title has only a first cell, and a note may say "sale". A year or an item may stand among headings."""
    if _is_priced(row) or not (verbs := sum(bool(verb_of(cell)) for cell in row.cells)):
        return False
    return verbs > 1 or _heads_the_items(row) or (row.filled != [0] and not _has_a_figure(row))


def _heads_the_items(row: Row) -> bool:
    return any(fold(cell) in _ITEM_HEADINGS for cell in row.cells)


def _first_headings(rows: list[Row]) -> int | None:
    """Where they are. Words over all the first figures are headings even if none is known, lest prices be guessed."""
    if known := [n for n, row in enumerate(rows) if _names_a_price(row)]:
        return known[0]
    first = next((n for n, row in enumerate(rows) if _is_priced(row)), 0)
    figures = [column for row in rows[first : first + 1] for column in row.filled if _PRICE.fullmatch(row[column])]
    headings = ((n, row) for n, row in enumerate(rows[:first]) if _is_all_words(row) or _heads_the_items(row))
    over = (n for n, row in headings if all(row[column] for column in figures))
    return max(over, default=None)


def _by_position(rows: list[Row]) -> Iterator[tuple[Row, _Columns]]:
    for row in rows:
        name = row.filled[0]
        yield row, _Columns(name, {SELLS: name + 1, BUYS: name + 2})


def _by_headings(rows: list[Row], file: str) -> Iterator[tuple[Row, _Columns]]:
    """Each row of headings holds until the next."""
    starts = [n for n, row in enumerate(rows) if n == 0 or _names_a_price(row)]
    for start, end in pairwise((*starts, len(rows))):
        headings, body = rows[start], rows[start + 1 : end]
        named = Counter(column for row in body for column in row.filled if _is_item(row[column]))
        named_so = (column for column, cell in enumerate(headings.cells) if fold(cell) in _ITEM_HEADINGS)
        name = next(named_so, max(sorted(named), key=named.__getitem__, default=0))
        columns = _Columns(name, price_columns(headings, file) if named else {}, headings)
        yield from ((row, columns) for row in body or [headings])


def _further_items(row: Row, columns: _Columns) -> list[int]:
    """Those of a second list that stands beside the first, past its prices."""
    past = (at for at in row.filled if at > max(columns.name, *columns.prices.values()))
    notes = [at for at, cell in enumerate(columns.headings.cells if columns.headings else ()) if "note" in fold(cell)]
    return [at for at in past if at not in notes and _is_item(row[at]) and _PRICE.fullmatch(row[at + 1])]


def _prices(row: Row, columns: _Columns, place: str) -> dict[str, int]:
    figures = {verb: row[at] for verb in (SELLS, BUYS) if (at := columns.prices.get(verb)) is not None}
    prices = {verb: _price(figure, place) for verb, figure in figures.items() if figure.lower() not in _NO_PRICE}
    if not prices:
        raise InputError(f'"{row[columns.name]}" has no price.', _HINT, place)
    headings = columns.headings
    width = headings.filled[-1] + 1 if headings else columns.prices[BUYS] + 1
    if spare := next(filter(_PRICE.fullmatch, row.cells[width:]), None):
        hint = f"Write a price with no comma in it. {HEADINGS_HINT} Give any other column a heading too."
        raise InputError(f'No heading says what "{spare[:40]}" is.', hint, place)
    for at in (at for at in columns.prices.values() if re.fullmatch("[1-9],[0-9]{3}", f"{row[at]},{row[at + 1]}")):
        first, second = row[at], row[at + 1]
        counts = headings and _COUNTS & set(fold(headings[at + 1]).split()) and not second.startswith("0")
        if not counts:
            hint = f'Write {first}{second} if it is one, and "{first} gold" for the first if it is two.'
            raise InputError(f'"{first},{second}" could be one price or two.', hint, place)
    buying = headings[columns.prices[BUYS]] if headings and BUYS in prices else ""
    if may_be_the_captains_side(buying) and prices[BUYS] > prices.get(SELLS, -1):
        raise InputError(f'"{buying}" could be what the Sutler pays, or what a captain does.', HEADINGS_HINT, place)
    return prices


def _price(figure: str, place: str) -> int:
    match = _PRICE.fullmatch(figure)
    price = int(re.sub("[^0-9]", "", match["whole"])) if match and len(figure) < 20 else -1
    if not 0 <= price <= LARGEST_COUNT:
        raise InputError(f'"{figure[:40]}" is not a price.', f"Give whole gold, up to {LARGEST_COUNT:,}.", place)
    return price


def _unused(row: Row, column: int) -> str:
    name = (row[column] or row[row.filled[0]])[:60]
    near = next(iter(get_close_matches(fold(name), _ITEMS, 1, 0.75)), None)
    return f'"{name}" on line {row.line}' + (f' (did you mean "{near}"?)' if near and near != fold(name) else "")
