"""What could come next in a half-typed sentence."""

from collections.abc import Iterator
from dataclasses import dataclass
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
    for form in (form for form in forms if not form.sentence.automatic):
        for kept, label, takeable in _continue(form, form.tokens, words, 0, table):
            line = " ".join((*words[:kept], label)).replace(" ,", ",") + " " if takeable else ""
            found.setdefault(label, Completion(label.lstrip(", "), line))
    return list(found.values())


def _continue(
    form: Form, tokens: tuple[Token, ...], words: tuple[str, ...], at: int, table: Table[Any]
) -> Iterator[tuple[int, str, bool]]:
    """How many typed words to keep, what follows them, and whether that is more than a blank's label."""
    if not tokens:
        return
    token, last = tokens[0], len(words) - 1
    begun = fold(" ".join(words[at:]))
    if isinstance(token, Word):
        if at < last and fold(words[at]) in token.folded:
            yield from _continue(form, tokens[1:], words, at + 1, table)
        elif at == last and any(spelling.startswith(begun) for spelling in token.folded):
            yield at, _fixed_words(tokens), True
        return
    phrases = token.phrases(table)
    for phrase in phrases:
        if fold(phrase).startswith(f"{begun} " if at < last and not words[last] else begun):
            yield at, phrase, True
    if at == last and not begun and not phrases:
        yield at, token.label, False
    for end in range(at + 1, min(at + token.most_words, last) + 1):
        if _fits(form, token, " ".join(words[at:end]), table):
            yield from _continue(form, tokens[1:], words, end, table)


def _fixed_words(tokens: tuple[Token, ...]) -> str:
    run = []
    for token in tokens:
        if not isinstance(token, Word):
            break
        run.append(token.spellings[0])
    return " ".join(run)


def _fits(form: Form, blank: Parameter, text: str, table: Table[Any]) -> bool:
    try:
        value = blank.read(text, table)
    except InputError:
        return False
    if isinstance(blank, PlayerName) and isinstance(value, Newcomer):
        first = fold(text.split()[0])
        return form.sentence.introduces and all(fold(player.name) != first for player in table.players)
    return value is not None
