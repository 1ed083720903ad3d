"""What could come next in a half-typed sentence."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any

from engine.core.errors import InputError
from engine.core.parameters import Newcomer, Parameter, PlayerName
from engine.core.sentences import Form, Token, Word
from engine.core.table import Table
from engine.core.text import fold, split_words


@dataclass(frozen=True)
class Completion:
    """`label` is offered; `line` is the whole line once it is taken, or empty if it must be typed."""

    label: str
    line: str


def complete(text: str, forms: list[Form], table: Table[Any]) -> list[Completion]:
    # An empty last word stands for the word that has not been begun.
    words = (*split_words(text), "") if not text or text.endswith(" ") else split_words(text)
    found: dict[str, Completion] = {}
    typed = _Typed(words, table)
    for form in (form for form in forms if not form.sentence.automatic):
        for kept, label, takeable in typed.next_in(form, form.tokens, 0):
            if label not in found:
                line = " ".join((*words[:kept], label)).replace(" ,", ",") + " " if takeable else ""
                found[label] = Completion(label.lstrip(", "), line)
    return list(found.values())


class _Typed:
    """Most forms open with the same few blanks, so what each makes of the words is worked out once."""

    def __init__(self, words: tuple[str, ...], table: Table[Any]) -> None:
        self._words, self._table, self._last = words, table, len(words) - 1
        self._offers, self._ends = cache(self._offers_for), cache(self._ends_of)

    def next_in(self, form: Form, tokens: tuple[Token, ...], at: int) -> Iterator[tuple[int, str, bool]]:
        """How many typed words to keep, what follows them, and whether that is more than a blank's label."""
        if not tokens:
            return
        token = tokens[0]
        if not isinstance(token, Word):
            yield from self._offers(token, at)
            for end in self._ends(token, at, form.sentence.introduces):
                yield from self.next_in(form, tokens[1:], end)
        elif at < self._last:
            if fold(self._words[at]) in token.folded:
                yield from self.next_in(form, tokens[1:], at + 1)
        elif any(spelling.startswith(fold(self._words[at])) for spelling in token.folded):
            yield at, _fixed_words(tokens), True

    def _offers_for(self, blank: Parameter, at: int) -> list[tuple[int, str, bool]]:
        begun, phrases = fold(" ".join(self._words[at:])), blank.phrases(self._table)
        start = f"{begun} " if at < self._last and not self._words[-1] else begun
        label = [(at, blank.label, False)] * (at == self._last and not begun and not phrases)
        return [(at, phrase, True) for phrase in phrases if fold(phrase).startswith(start)] + label

    def _ends_of(self, blank: Parameter, at: int, introduces: bool) -> list[int]:
        ends = range(at + 1, min(at + blank.most_words, self._last) + 1)
        return [end for end in ends if _fits(introduces, blank, " ".join(self._words[at:end]), self._table)]


def _fixed_words(tokens: tuple[Token, ...]) -> str:
    run = []
    for token in tokens:
        if not isinstance(token, Word):
            break
        run.append(token.spellings[0])
    return " ".join(run)


def _fits(introduces: bool, blank: Parameter, text: str, table: Table[Any]) -> bool:
    try:
        value = blank.read(text, table)
    except InputError:
        return False
    if isinstance(blank, PlayerName) and isinstance(value, Newcomer):
        first = fold(text.split()[0])
        return introduces and all(fold(player.name) != first for player in table.players)
    return value is not None
