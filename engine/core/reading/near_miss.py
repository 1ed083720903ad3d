"""The sentence that a line most likely meant: the cheapest way to mend its words into some form."""

from functools import cache
from typing import Any

from engine.core.errors import InputError
from engine.core.parameters import Newcomer, Parameter, Verbatim
from engine.core.sentences import Form, Said, Word
from engine.core.table import Table
from engine.core.text import fold, likeness

_Mend = tuple[float, dict[str, object]]

# Costs, in whole words.
_MISSING, _SPARE, _UNLIKE, _NEW_NAME = 0.8, 1.0, 2.0, 0.7
_MOST_WORDS = 30


def nearest(words: tuple[str, ...], forms: list[Form], table: Table[Any]) -> Said | None:
    """Its blanks may not all be filled."""
    if len(words) > _MOST_WORDS:
        return None

    @cache
    def fill(blank: Parameter, start: int, end: int) -> tuple[float, object]:
        return _fill(blank, " ".join(words[start:end]), table)

    def mend(form: Form) -> _Mend:
        @cache
        def rest(token_at: int, at: int) -> _Mend:
            if token_at == len(form.tokens):
                return _SPARE * (len(words) - at), {}
            token = form.tokens[token_at]
            ways = [_plus(_MISSING, rest(token_at + 1, at))]
            if at < len(words):
                ways.append(_plus(_SPARE, rest(token_at, at + 1)))
                if isinstance(token, Word):
                    closeness = max(likeness(fold(words[at]), each) for each in token.folded)
                    ways.append(_plus(_cost(closeness), rest(token_at + 1, at + 1)))
                else:
                    for end in range(at + 1, min(at + token.most_words, len(words)) + 1):
                        cost, value = fill(token, at, end)
                        ways.append(_plus(cost, rest(token_at + 1, end), {token.fills: value}))
            return min(ways, key=lambda way: way[0])

        return rest(0, 0)

    (cost, arguments), form = min(((mend(form), form) for form in forms), key=lambda each: each[0][0])
    return Said(form, arguments) if cost < 0.8 * len(words) + 0.5 else None


def _plus(cost: float, mend: _Mend, arguments: dict[str, object] | None = None) -> _Mend:
    return cost + mend[0], {**mend[1], **(arguments or {})}


def _cost(closeness: float) -> float:
    return _UNLIKE * (1 - closeness / 100)


def _fill(blank: Parameter, text: str, table: Table[Any]) -> tuple[float, object]:
    length = len(text.split())
    try:
        value = blank.read(text, table)
    except InputError:
        value = None
    if value is not None and not isinstance(value, Newcomer) and not isinstance(blank, Verbatim):
        return 0, value
    ways: list[tuple[float, object]] = [(_SPARE * length, None)]
    if value is not None:
        ways.append((_NEW_NAME * length, value))
    from rapidfuzz import fuzz, process

    if near := process.extractOne(text, blank.phrases(table), scorer=fuzz.ratio, processor=fold):
        ways.append((_cost(near[1]) * length, blank.read(near[0], table)))
    return min(ways, key=lambda way: way[0])
