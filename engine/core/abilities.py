"""What a card or an ability gives one player for a while: an exemption, another number, or more or fewer dice.

They are overrides. They share one text cell, which is empty in every proof, so they cost the prover nothing.
A house's cards are proved. They find their holder in the same way, by `subject`.
"""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import astuple, dataclass, field, replace
from functools import lru_cache
from inspect import currentframe
from itertools import takewhile
from traceback import walk_stack
from types import CodeType
from typing import TYPE_CHECKING, Any

from engine.core.clauses import Clause
from engine.core.pieces import Piece, Player

if TYPE_CHECKING:
    from engine.core.table import Table

CELL = "setup.abilities"
EXEMPTION, NUMBER, DICE = "exemption", "number", "dice"
NEXT_ROLL, LIFE = "for the next roll", "for life"

# Code through which one rule calls another.
_BETWEEN_RULES = ("engine.core.abilities", "engine.core.table", "engine.core.hooks")


@dataclass(frozen=True)
class Ability:
    """`holder` is a piece's id, and `words` are the sentence that gave it.

    It is `about` a clause, one of its numbers or a kind of roll. `since` is the mark of the span that it lasts for.
    """

    holder: str
    kind: str
    about: str
    amount: int = 0
    span: str = LIFE
    words: str = ""
    since: str = ""


@dataclass(frozen=True)
class AbilityKit:
    """What a game tells the core of its abilities. A ruling that turns on one cites the `clause`.

    Each of the `spans` gives a mark for a holder's present battle, round or life, or "" outside one. An ability ends
    when its span's mark changes, or that of `LIFE` does. `rolls` names each kind of roll by how its purpose starts, and
    the `usual_rolls` are those that an ability means if it names none. Rule code calls the piece that it is ruling on
    by one of the `subjects`.
    """

    clause: Clause | None = None
    holders: Callable[[Any], Iterable[Piece]] = lambda table: table.players
    spans: Mapping[str, Callable[[Any], str]] = field(default_factory=dict)
    rolls: Mapping[str, str] = field(default_factory=dict)
    usual_rolls: frozenset[str] = frozenset()
    subjects: tuple[str, ...] = ()


def held(table: Table[Any], holder: object = None) -> tuple[Ability, ...]:
    """One holder's, or everybody's."""
    every = _decoded(table.setup.abilities)
    return every if holder is None else tuple(each for each in every if each.holder == getattr(holder, "id", None))


def abilities_of(table: Table[Any], holder: Piece) -> list[str]:
    """A line for each, in words."""
    return [each.words for each in held(table, holder)]


def grant(table: Table[Any], holder: Piece, ability: Ability) -> None:
    mark = table.game.ability_kit.spans.get(ability.span)
    _keep(table, (*held(table), replace(ability, since=mark(holder) if mark else "")))


def withdraw(table: Table[Any], abilities: Iterable[Ability]) -> None:
    left = list(held(table))
    for each in abilities:
        left.remove(each)
    _keep(table, left)


def applying(table: Table[Any], kind: str, about: str) -> Ability | None:
    """The latest that is held by the one whom the rules are now ruling on. The ruling will name it."""
    fitting = [each for each in held(table) if each.about == about and each.kind == kind]
    holder = (subject(table) or table.hearing.mover) if fitting else None
    found = next((each for each in reversed(fitting) if holder and each.holder == holder.id), None)
    _note(table, [found] if found else [])
    return found


def extra_dice(table: Table[Any], holder: object, roll: str) -> int:
    """For rule code that needs the whole number of dice. They are then not added again as the dice are thrown."""
    table.hearing.counted.add((str(holder), roll))
    fitting = [each for each in held(table, holder) if _adds_to(table, each, roll)]
    _note(table, fitting)
    return sum(each.amount for each in fitting)


def dice_to_throw(table: Table[Any], holder: object, dice: int, purpose: str) -> tuple[int, bool]:
    """How many, and whether an ability had a say. No ability takes away the last die."""
    roll = next((name for start, name in table.game.ability_kit.rolls.items() if purpose.startswith(start)), "")
    fitting = [each for each in held(table, holder) if each.kind != DICE or _adds_to(table, each, roll)]
    table.hearing.rolled_with += fitting
    if dice > 0 and (str(holder), roll) not in table.hearing.counted:
        dice = max(1, dice + extra_dice(table, holder, roll))
        table.hearing.counted.remove((str(holder), roll))
    return dice, any(each.kind == DICE and each in table.hearing.abilities for each in fitting)


def lapse(table: Table[Any], rolled_with: Iterable[Ability] = ()) -> list[Ability]:
    """End those whose time is up, and give them. One that was given before its span began lasts to that span's end."""
    kit, kept, ended = table.game.ability_kit, [], []
    holders = {piece.id: piece for piece in kit.holders(table)} if held(table) else {}
    for each in held(table):
        holder = holders[each.holder]
        marks = {span: kit.spans[span](holder) for span in (LIFE, each.span) if span in kit.spans}
        mark = marks.get(each.span, "")
        if marks.get(LIFE) == "" or each.since not in ("", mark) or (each.span == NEXT_ROLL and each in rolled_with):
            ended.append(each)
        else:
            kept.append(replace(each, since=mark))
    _keep(table, kept)
    return ended


def _adds_to(table: Table[Any], ability: Ability, roll: str) -> bool:
    usual = not ability.about and roll in table.game.ability_kit.usual_rolls
    return ability.kind == DICE and bool(roll) and (usual or ability.about == roll)


def _note(table: Table[Any], abilities: Iterable[Ability]) -> None:
    table.hearing.abilities += [each for each in abilities if each not in table.hearing.abilities]


def subject(table: Table[Any]) -> Piece | None:
    """Whom the nearest rule function is about. The prover finds the same in the calls that it is reading.

    One move may apply a clause to several players, as a storm does, and a rule asks `t.under(clause)` without saying
    for whom. Reading that off the call stack spares every rule an argument that only a card needs.
    """
    calls = ((frame.f_globals["__name__"], frame.f_code, frame.f_locals) for frame, _ in walk_stack(currentframe()))
    return next((value for value, kind in candidates(table, calls) if isinstance(value, kind)), None)


def candidates(
    table: Table[Any], calls: Iterable[tuple[str, CodeType, Mapping[str, Any]]]
) -> Iterator[tuple[Any, type[Piece]]]:
    """Of each call's module, code and names, innermost first: each value that is the subject if it is of that kind."""
    rules = f"engine.{table.game.id}."
    for module, code, values in takewhile(lambda call: call[0].startswith((rules, *_BETWEEN_RULES)), calls):
        if module.startswith(rules):
            yield from ((values.get(name), Piece) for name in table.game.ability_kit.subjects)
            yield from ((values.get(name), Player) for name in code.co_varnames[: code.co_argcount])


def _keep(table: Table[Any], abilities: Iterable[Ability]) -> None:
    rows = [astuple(each) for each in abilities]
    if (text := json.dumps(rows, ensure_ascii=False) if rows else "") != table.setup.abilities:
        table.setup.abilities = text


@lru_cache(maxsize=64)
def _decoded(text: str) -> tuple[Ability, ...]:
    return tuple(Ability(*row) for row in json.loads(text or "[]"))
