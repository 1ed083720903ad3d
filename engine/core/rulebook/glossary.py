"""Looking up the words that a game's text defines, and that rule on nothing."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from engine.core.game import Game
from engine.core.rulebook.text_search import SearchDocument, ranked
from engine.core.text import fold, likeness

_GLOSSARY = "glossary"
_NEAR_ENOUGH = 88


class GlossaryEntry(NamedTuple):
    id: str
    word: str
    meaning: str
    game: Game


def find_terms(words: Sequence[str], games: Sequence[Game]) -> list[GlossaryEntry]:
    """By its word or its id. A search that says "glossary" also looks in the meanings, or alone lists them all."""
    terms = [
        GlossaryEntry(f"{game.id}.{_GLOSSARY}.{_slug(word)}", word, meaning, game)
        for game in games
        for word, meaning in game.glossary.items()
    ]
    query = fold(" ".join(words))
    if by_id := [term for term in terms if query in (term.id, term.id.rpartition(".")[0])]:
        return by_id
    rest = " ".join(word for word in query.split() if word != _GLOSSARY and all(word != game.id for game in games))
    named = [term for term in terms if likeness(_slug(rest), _slug(term.word)) >= _NEAR_ENOUGH]
    if named or _GLOSSARY not in query.split():
        return named
    return ranked(rest, {term: SearchDocument(term.word, term.meaning) for term in terms}, games) if rest else terms


def _slug(word: str) -> str:
    return "-".join(re.findall(r"\w+", re.sub(r"[.'/]", "", fold(word))))
