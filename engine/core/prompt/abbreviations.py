"""Fitting scraps of words to the declared sentences. Each way to do it has a cost: the lower, the likelier."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple

from engine.core.errors import InputError
from engine.core.parameters import Count, OneOf, Parameter, PlayerName
from engine.core.sentences import VENUE, Form, Kind, Word
from engine.core.table import Table
from engine.core.text import fold
from engine.core.wordings.fitting import Match

_ARTICLES = frozenset(("a", "an", "the"))
_SMALL = _ARTICLES | frozenset(("is", "are", "has", "it", "there", "to", "in", "at", "on", "of", "for", "as", "with"))
_NEVER_SKIPPED = frozenset(("no", "not", "nobody", "neither"))

# Costs, in words left out.
_SKIPPED, _SKIPPED_SMALL, _SHORTENED_NAME, _LATER_WORD, _BLANK_LEFT_OUT = 1.0, 0.1, 0.3, 0.3, 0.9
# A fact costs more than a refusal, so that "a att m" never becomes "Anne is attacking Marie".
_KINDS = {Kind.MOVE: 0.0, Kind.EFFECT: 0.3, Kind.FACT: 1.8, Kind.CHECK: 1.8}
_USUAL, _BOOKKEEPING, _SHORTCUT, _NOT_THAT_PLAYER, _ONLY_A_HINT = -1.2, 0.5, 1.0, 1.6, 1.5

_Filling = tuple[int, object, float]


class Fit(NamedTuple):
    """`worded` says that a fixed word was typed, and `guessed` that one blank was not."""

    cost: float = 0
    arguments: tuple[tuple[str, object], ...] = ()
    worded: bool = False
    guessed: Parameter | None = None


class Scraps:
    """What was typed: the beginnings of some of a sentence's words, in order."""

    def __init__(self, scraps: Sequence[str], table: Table[Any]) -> None:
        self._scraps = tuple(scraps)
        self._table = table
        self._fillings: dict[tuple[Parameter, int], list[_Filling]] = {}
        self._reaches: dict[tuple[Parameter, ...], list[str]] = {}
        self._names = cache(self._names_of)

    def matches(self, forms: Sequence[Form], usual: Sequence[str]) -> Iterator[Match]:
        """The `usual` expressions win a close call."""
        scraps = self._scraps
        named = any(shortening(scraps[:1], player.name) is not None for player in self._table.players)
        for form in filter(self._may_fit, forms):
            sentence, is_usual = form.sentence, form.expression in usual
            extra = _KINDS[sentence.kind] + _USUAL * is_usual + _BOOKKEEPING * sentence.aside
            extra += _SHORTCUT * bool(sentence.stands_for)
            extra += _NOT_THAT_PLAYER * (named and not isinstance(form.tokens[0], PlayerName))
            # A move needs no venue, so one that was not typed is not guessed.
            for fit in (fit for fit in self._fits(form, 0, 0) if getattr(fit.guessed, "fills", None) != VENUE):
                if sentence.kind is Kind.MOVE or (fit.worded and fit.guessed is None):
                    # With nothing but names to go on, a move is merely one that could be made.
                    hint = not (fit.worded or (is_usual and fit.guessed in (None, form.tokens[0])))
                    hint |= named and len(scraps) == 1
                    # Nor does one letter override the board.
                    hint |= (
                        sentence.kind is not Kind.MOVE and not is_usual and max(map(len, scraps[named:] or [""])) < 2
                    )
                    choices = {name: (value,) for name, value in fit.arguments}
                    missing = (fit.guessed,) if fit.guessed else ()
                    cost = fit.cost + extra + _ONLY_A_HINT * hint
                    yield Match(form, cost, choices, missing, doubtful=hint, clipped=True)

    def _may_fit(self, form: Form) -> bool:
        """Most forms are ruled out at once, by a scrap that has no place anywhere in them."""
        if form.blanks not in self._reaches:
            places = range(len(self._scraps))
            spans = (range(at, end) for blank in form.blanks for at in places for end, _, _ in self.fillings(blank, at))
            filled = {at for span in spans for at in span}
            self._reaches[form.blanks] = [f" {self._scraps[at]}" for at in places if at not in filled]
        return all(map(_wording(form).__contains__, self._reaches[form.blanks]))

    def _fits(self, form: Form, token_at: int, at: int) -> Iterator[Fit]:
        if token_at == len(form.tokens):
            if at == len(self._scraps):
                yield Fit()
            return
        token = form.tokens[token_at]
        if isinstance(token, Word):
            yield from self._fit_word(form, token, token_at, at)
            return
        for end, value, cost in self.fillings(token, at):
            for rest in self._fits(form, token_at + 1, end):
                yield rest._replace(cost=rest.cost + cost, arguments=((token.fills, value), *rest.arguments))
        # Scraps that open with somebody's name are not about somebody else.
        if isinstance(token, OneOf | PlayerName) and (token_at or not self.opens_with_a_name(token)):
            for rest in self._fits(form, token_at + 1, at):
                if rest.guessed is None:
                    yield rest._replace(cost=rest.cost + _BLANK_LEFT_OUT, guessed=token)

    def opens_with_a_name(self, blank: Parameter) -> bool:
        return isinstance(blank, PlayerName) and bool(self.fillings(blank, 0))

    def _fit_word(self, form: Form, word: Word, token_at: int, at: int) -> Iterator[Fit]:
        small = not _SMALL.isdisjoint(word.folded)
        if at < len(self._scraps):
            scrap = self._scraps[at]
            if scrap in word.folded if small else any(spelling.startswith(scrap) for spelling in word.folded):
                for rest in self._fits(form, token_at + 1, at + 1):
                    yield rest._replace(worded=rest.worded or scrap not in _ARTICLES or not small)
        if _NEVER_SKIPPED.isdisjoint(word.folded):
            for rest in self._fits(form, token_at + 1, at):
                yield rest._replace(cost=rest.cost + (_SKIPPED_SMALL if small else _SKIPPED))

    def fillings(self, blank: Parameter, at: int) -> list[_Filling]:
        """Each value that the scraps from `at` could stand for: where they end, the value, and its cost."""
        if (blank, at) not in self._fillings:
            self._fillings[blank, at] = list(self._fill(blank, at)) if at < len(self._scraps) else []
        return self._fillings[blank, at]

    def _fill(self, blank: Parameter, at: int) -> Iterator[_Filling]:
        if isinstance(blank, Count):
            try:
                number = blank.read(self._scraps[at], self._table) if self._scraps[at].isdigit() else None
            except InputError:
                number = None
            yield from [] if number is None else [(at + 1, number, 0)]
        elif isinstance(blank, OneOf | PlayerName):
            values, names = self._names(blank)
            for n, length, cost in _shortenings(self._scraps[at : at + 4], names):
                absent = isinstance(blank, PlayerName) and values[n] not in blank.likely(self._table)
                yield at + length, values[n], cost + _SKIPPED * absent

    def _names_of(self, blank: Parameter) -> tuple[Sequence[Any], tuple[str, ...]]:
        values = blank.choices(self._table)
        return values, tuple(map(blank.spell, values))


@lru_cache(maxsize=4096)
def _shortenings(scraps: tuple[str, ...], names: tuple[str, ...]) -> list[tuple[int, int, float]]:
    """For each name that the first scraps could stand for: which it is, how many they are, and the cost."""
    tries = (
        (n, end, shortening(scraps[:end], name)) for n, name in enumerate(names) for end in range(1, len(scraps) + 1)
    )
    return [(n, end, cost) for n, end, cost in tries if cost is not None]


@lru_cache(maxsize=4096)
def _wording(form: Form) -> str:
    return "".join(f" {spelling}" for word in form.words for spelling in word.folded)


@lru_cache(maxsize=4096)
def _words(name: str) -> tuple[str, ...]:
    words = fold(name).replace("-", " ").split()
    return tuple(word for word in words if word not in _ARTICLES) or tuple(words)


@lru_cache(maxsize=16384)
def shortening(scraps: tuple[str, ...], name: str) -> float | None:
    """The cost of taking the scraps for this name, or None: "hav", "port r", "royal" and "pr" are all ports."""
    words = _words(name)
    if scraps == words:
        return 0
    if len(scraps) == 1 and len(words) > 1 and scraps[0] == "".join(word[0] for word in words):
        return _SHORTENED_NAME
    for first in range(len(words) - len(scraps) + 1):
        if all(_begins(word, scrap) for word, scrap in zip(words[first:], scraps, strict=False)):
            return _SHORTENED_NAME + _LATER_WORD * bool(first)
    return None


def _begins(word: str, scrap: str) -> bool:
    return word.startswith(scrap) or "".join(filter(str.isalnum, word)).startswith(scrap)


def meant(typed: str, names: Sequence[str]) -> list[str]:
    """The names that a scrap stands for best."""
    scraps = _words(typed)
    costs = {name: cost for name in names if scraps and (cost := shortening(scraps, name)) is not None}
    return [name for name, cost in costs.items() if cost == min(costs.values())]
