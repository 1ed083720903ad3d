"""The words that compare a number, such as "at least 2" or "2 or more". `compare` is rule code."""

import re
from enum import Enum
from typing import Any


class Test(Enum):
    EQUAL = "exactly"
    AT_LEAST = "at least"
    AT_MOST = "at most"
    MORE = "more than"
    FEWER = "fewer than"


_BEFORE = {test.value: test for test in Test} | {
    "over": Test.MORE,
    "less than": Test.FEWER,
    "under": Test.FEWER,
    "no more than": Test.AT_MOST,
}
_AFTER = {"or more": Test.AT_LEAST, "or fewer": Test.AT_MOST, "or less": Test.AT_MOST}
_WORDS = re.compile(rf"(?<!\S)(?:{'|'.join(_BEFORE)}) | (?:{'|'.join(_AFTER)})(?!\S)", re.IGNORECASE | re.ASCII)


def split_comparison(text: str) -> tuple[str, Test | None]:
    """The text without the first words that could be a comparison, and which one they would be."""
    if not (found := _WORDS.search(text)):
        return text, None
    return text[: found.start()] + text[found.end() :], (_BEFORE | _AFTER)[found[0].strip().lower()]


def compare(test: Test, value: Any, bound: Any) -> bool:
    if test is Test.EQUAL:
        return bool(value == bound)
    if test is Test.AT_LEAST or test is Test.MORE:
        return bool(value >= bound + (1 if test is Test.MORE else 0))
    return bool(value <= bound - (1 if test is Test.FEWER else 0))
