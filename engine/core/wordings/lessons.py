"""Words that a table has taught its prompt, as in "smokes means tobacco". They are kept in one cell of the game."""

import re
from collections.abc import Sequence
from typing import Any

from engine.core.errors import InputError
from engine.core.sentences import Form
from engine.core.table import Table
from engine.core.text import fold
from engine.core.wordings.fitting import line_of
from engine.core.wordings.tokens import stem

MOST_LESSONS = 100
NOTHING = "nothing"


def lessons(table: Table[Any]) -> dict[str, str]:
    """What each word or phrase stands for."""
    return dict(lesson.split("=", 1) for lesson in table.setup.lessons.splitlines())


def teach(table: Table[Any], word: str, meaning: str, forms: Sequence[Form]) -> None:
    word, meaning = (fold(each).strip("\"'\u201c\u201d") for each in (word, meaning))
    known = {each: its for each, its in lessons(table).items() if each != word}
    if meaning != NOTHING:
        _require_sound(table, word, meaning, forms)
        known[word] = meaning
    if len(known) > MOST_LESSONS:
        raise InputError(f"A table can teach {MOST_LESSONS} words.", f'"WORD means {NOTHING}" forgets one.')
    table.setup.lessons = "\n".join(f"{each}={its}" for each, its in known.items())


def _require_sound(table: Table[Any], word: str, meaning: str, forms: Sequence[Form]) -> None:
    new, old = line_of(word, forms, table), line_of(meaning, forms, table)
    reserved = any(each.number is not None or each.text in new.lexicon.negatives for each in new.tokens)
    named = any(word == fold(player.name) for player in table.players)
    if reserved or named or not re.fullmatch(r"[^\W\d_]{2,}( [^\W\d_]+)*", word):
        raise InputError(f'"{word}" cannot be given a meaning.', 'Choose a word that is no name, number or "not".')
    if unknown := next((each.text for each in old.tokens if not old.knows(each)), "" if old.tokens else meaning):
        raise InputError(
            f'"{unknown}" is not a word that the table knows.', 'Say, for example, "smokes means tobacco".'
        )


def as_taught(line: str, table: Table[Any]) -> str:
    if not (known := lessons(table)):
        return line
    stems = {stem(word): meaning for word, meaning in known.items()}
    phrases = "".join(f"{re.escape(each)}\\b|" for each in sorted(known, key=len, reverse=True) if not each.isalpha())

    def meaning(found: re.Match[str]) -> str:
        return known.get(word := fold(found[0])) or stems.get(stem(word), found[0])

    return re.sub(rf"(?i)\b(?:{phrases}[^\W\d_]+)", meaning, line)
