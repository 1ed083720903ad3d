"""Names that nobody at the table has: seat them, leave them to the sentence, or reject them."""

from collections.abc import Sequence
from typing import Any

from engine.core.errors import InputError, nearest, not_found
from engine.core.parameters import Newcomer, OneOf
from engine.core.sentences import Form, Said
from engine.core.table import Table
from engine.core.text import fold, likeness


def meet(said: Said, table: Table[Any], forms: Sequence[Form], may_introduce: bool, seats_strangers: bool) -> Said:
    arguments = dict(said.arguments)
    for blank, value in said.arguments.items():
        if not isinstance(value, Newcomer) or (said.sentence.introduces and may_introduce):
            continue
        names = [player.name for player in table.players]
        if same := [player for player in table.players if fold(player.name) == fold(value.name)]:
            arguments[blank] = same[0]
        elif word := _misspelt_word(value.name, table):
            raise InputError(f'There is no player "{value.name}".', f'Did you mean "{word}"?')
        elif seats_strangers and not any(_is_slip(value.name, name) for name in names):
            arguments[blank] = table.seat(value.name)
            arguments[blank].join_by_name()
            table.cells.commit()
        else:
            raise _unmet(value.name, names, forms)
    return Said(said.form, arguments)


def _misspelt_word(name: str, table: Table[Any]) -> str | None:
    """An NPC can stand where a player does, so a slip in its name must not pass for a new player."""
    lists = (blank for blank in table.game.parameters.values() if isinstance(blank, OneOf))
    phrases = (phrase for blank in lists for phrase in blank.phrases(table) if phrase.startswith("the "))
    match = nearest(name, phrases)
    return match if match and likeness(fold(name), fold(match)) > 75 else None


def _unmet(name: str, names: list[str], forms: Sequence[Form]) -> InputError:
    error = not_found("player", name, names)
    form = next(form for form in forms if form.sentence.introduces)
    introduction = form.spell({form.blanks[0].fills: name})
    return InputError(error.message, f'{error.hint} To add one, say "{introduction}".'.strip())


def _is_slip(typed: str, name: str) -> bool:
    return likeness(fold(typed), fold(name)) > 80 or fold(typed).startswith(f"{fold(name)} ")
