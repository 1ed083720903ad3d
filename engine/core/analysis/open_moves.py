"""What a player may do now: each move is tried with its blanks filled in turn, and nothing is kept."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from itertools import islice, product
from typing import Any

from engine.core.errors import InputError
from engine.core.judging.attempts import Attempt
from engine.core.judging.catching_up import refusal_even_catching_up
from engine.core.judging.judge import run
from engine.core.parameters import Count, Parameter, PlayerName
from engine.core.pieces import Player
from engine.core.sentences import Form, Kind, Said
from engine.core.table import Refusal, Table

# Ways to fill one form's blanks: in all, with catching up, and named one by one.
_MOST_TRIED, _MOST_CAUGHT_UP, _MOST_NAMED = 60, 4, 4


class Standing(Enum):
    OPEN = auto()
    # Only bookkeeping is in the way.
    CATCHING_UP = auto()
    BARRED = auto()


@dataclass(frozen=True)
class OpenMove:
    """`words` are the sentence without the player's name. One that is barred has the `reason`."""

    words: str
    standing: Standing
    reason: str = ""


def open_moves(table: Table[Any], player: Player, forms: Iterable[Form], catching_up: bool) -> Iterator[OpenMove]:
    """One for each move in play that the player could be the subject of. A move that asks something is open."""
    best: dict[object, OpenMove] = {}
    for form in filter(lambda form: _is_theirs(table, form, player), forms):
        key = form.sentence, tuple(form.implied.values())
        if key not in best or best[key].standing is Standing.BARRED:
            best |= {key: move} if (move := _try(table, form, player, catching_up)) else {}
    return iter(dict.fromkeys(best.values()))


def _is_theirs(table: Table[Any], form: Form, player: Player) -> bool:
    move, subject = form.sentence, form.tokens[0]
    if move.kind is not Kind.MOVE or move.automatic or not isinstance(subject, PlayerName):
        return False
    return player in subject.choices(table) and (move.under is None or table.in_force(move.under))


def _fillings(table: Table[Any], blank: Parameter, player: Player) -> list[Any]:
    if isinstance(blank, Count):
        return [max(1, blank.range[0])]
    return [value for value in blank.likely(table) if value is not player]


def _try(table: Table[Any], form: Form, player: Player, catching_up: bool) -> OpenMove | None:
    subject, *blanks = form.blanks
    ways = islice(product(*(_fillings(table, blank, player) for blank in blanks)), _MOST_TRIED)
    allowed, refused = list[Said](), list[tuple[Said, Refusal]]()
    for values in ways:
        filled = {blank.fills: value for blank, value in zip(blanks, values, strict=True)}
        said = Said(form, {**form.implied, subject.fills: player, **filled})
        try:
            outcome = run(table, Attempt(said), keep=False)
        except (InputError, LookupError, AssertionError, AttributeError):
            # Overrides can make a position that a rule does not expect.
            continue
        if isinstance(outcome, Refusal):
            refused.append((said, outcome))
        else:
            allowed.append(said)
    if allowed:
        return OpenMove(_words(form, allowed), Standing.OPEN)
    late = [said for said, refusal in refused if refusal.remedy and catching_up][:_MOST_CAUGHT_UP]
    if any(refusal_even_catching_up(table, said) is None for said in late):
        return OpenMove(_words(form, []), Standing.CATCHING_UP)
    reasons = {refusal.reason for _, refusal in refused}
    return OpenMove(_words(form, []), Standing.BARRED, reasons.pop() * (not reasons and not late)) if refused else None


def _words(form: Form, allowed: list[Said]) -> str:
    """If just one blank names a thing, and few things fit, it lists them."""
    subject, *blanks = form.blanks
    words = form.spell({}).removeprefix(subject.label).strip()
    named = [blank for blank in blanks if not isinstance(blank, Count)]
    if len(named) == 1 and 0 < len(allowed) <= _MOST_NAMED:
        return words.replace(named[0].label, "/".join(named[0].spell(s.arguments[named[0].fills]) for s in allowed))
    return words
