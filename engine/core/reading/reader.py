"""Reading a line as one of the declared sentences."""

from collections.abc import Iterable, Iterator
from typing import Any

from engine.core.errors import InputError
from engine.core.game import Game
from engine.core.parameters import Newcomer, OutOfRange
from engine.core.sentences import Form, Said, Sentence, Token, Word
from engine.core.table import Table
from engine.core.text import fold, split_words

LONGEST_LINE = 500


def forms_of(sentences: Iterable[Sentence]) -> list[Form]:
    return [form for sentence in sentences for form in (*sentence.forms, *sentence.placed_forms)]


def listing_command(game: Game) -> str:
    return f"sealawyer sentences --game {game.id}"


def read(text: str, forms: list[Form], table: Table[Any], checking: bool = False) -> Said:
    """The sentence that `text` is, or an error that names the nearest one."""
    if len(text) > LONGEST_LINE:
        raise InputError("That is too long for a sentence.", f"Keep it to {LONGEST_LINE} letters.")
    if said := try_reading(text, forms, table, checking):
        return said
    from engine.core.wordings.fitting import nearest

    near = nearest(text, forms, table)
    hint = f'Did you mean "{near}"?' if near else f"`{listing_command(table.game)}` lists what can be said."
    raise InputError(f'"{text}" is not a known sentence.', hint)


def try_reading(text: str, forms: list[Form], table: Table[Any], checking: bool = False) -> Said | None:
    """A check may name a negative count, so that a scenario can show a faulty rule's overdraft."""
    words = split_words(text)
    present = {fold(word) for word in words}
    readings = [
        Said(form, {**form.implied, **arguments})
        for form in forms
        if not present.isdisjoint(form.telltale) and not any(present.isdisjoint(word.folded) for word in form.words)
        for arguments in _fit(form.tokens, words, table)
    ]
    if not readings:
        return None
    best = min(readings, key=_doubt)
    if checking:
        overdrawn = {k: v.number for k, v in best.arguments.items() if isinstance(v, OutOfRange) and v.number < 0}
        best = Said(best.form, {**best.arguments, **overdrawn})
    for value in best.arguments.values():
        if isinstance(value, InputError):
            raise value
    return best


def _doubt(said: Said) -> tuple[int, int, int]:
    """Almost any words could be a new name, so the reading that needs the fewest wins."""
    values = said.arguments.values()
    return (
        sum(len(value.name) for value in values if isinstance(value, Newcomer)),
        sum(isinstance(value, InputError) for value in values),
        -len(said.form.words),
    )


def _fit(tokens: tuple[Token, ...], words: tuple[str, ...], table: Table[Any]) -> Iterator[dict[str, Any]]:
    """Every way to spread the words over the tokens. A blank with a wrong value holds its error."""
    if not tokens or not words:
        if not tokens and not words:
            yield {}
        return
    token = tokens[0]
    if isinstance(token, Word):
        if fold(words[0]) in token.folded:
            yield from _fit(tokens[1:], words[1:], table)
        return
    for length in range(1, min(token.most_words, len(words)) + 1):
        for rest in _fit(tokens[1:], words[length:], table):
            try:
                value = token.read(" ".join(words[:length]), table)
            except InputError as error:
                value = error
            if value is not None:
                yield {token.fills: value, **rest}
