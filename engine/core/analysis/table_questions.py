"""A "may she?" question at the table. It is judged on a copy of the present position, as every player sees it."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from engine.core.analysis.posing import Poser
from engine.core.errors import InputError
from engine.core.house.patterns import Pattern
from engine.core.prompt.discretion import covered
from engine.core.prompt.own_words import OwnWords
from engine.core.prompt.prompt import Prompt
from engine.core.prompt.ranking import sure
from engine.core.rulings import Ruling
from engine.core.sentences import Kind
from engine.core.text import fold
from engine.core.umpire import Umpire
from engine.core.wordings.question_parts import Asks, parts_of


class Tried(NamedTuple):
    """`supposed` are the facts that the question added to the position."""

    supposed: tuple[str, ...]
    ruling: Ruling


def tried_at_the_table(question: str, prompt: Prompt) -> Tried | None:
    """None unless it asks whether somebody at this table may make one move, and every word is accounted for."""
    parts, umpire = parts_of(question), covered(prompt.umpire).unwatched()
    names = [player.name for player in umpire.table.players]
    asker = next((name for name in names if f"{fold(parts.rest)} ".startswith(f"{fold(name)} ")), None)
    if parts.asks is not Asks.MAY or not asker:
        return None
    umpire.last = None
    if not parts.before and (taken := sure(OwnWords(Prompt(umpire), (Kind.MOVE,)).one_sentence(parts.rest))):
        return None if taken.unused else _tried(umpire, (), taken.lines)
    posed = Poser(umpire, asker, "").move(parts)
    if not posed or not posed.is_simple or isinstance(posed.moves[0], Pattern):
        return None
    return _tried(umpire, tuple(map(str, posed.facts)), [str(posed.moves[0])])


def _tried(umpire: Umpire, facts: tuple[str, ...], moves: Sequence[str]) -> Tried | None:
    prompt = Prompt(umpire)
    with suppress(InputError):
        for line in (*facts, *moves):
            if (ruling := prompt.hear_at_the_table(line)[-1]).turned_down:
                break
        return Tried(facts, ruling)
    return None
