"""Any card or ability, entered by what it does: an exemption from a clause, another number, more or fewer dice."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from engine.core.abilities import (
    DICE,
    EXEMPTION,
    LIFE,
    NEXT_ROLL,
    NUMBER,
    Ability,
    AbilityKit,
    extra_dice,
    grant,
    held,
    withdraw,
)
from engine.core.clauses import LARGEST_NUMBER, MAIN, Clause
from engine.core.errors import InputError, not_found
from engine.core.judging.reactions import Setting, reaction_of
from engine.core.parameters import Count, OneOf, Verbatim
from engine.core.sentences import form
from engine.core.table import SWITCHED_OFF, Table
from engine.core.text import fold, listed
from engine.merchants.base.captain.skills import EXTRA_DICE, Skill, rating
from engine.merchants.base.combat.contest import change_dice
from engine.merchants.base.game import BASE, GAME
from engine.merchants.base.pieces import Captain, Caribbean, Fighter
from engine.merchants.base.rounds.actions import Clock

ABILITIES = BASE.clause("card-abilities", firm=True)

BATTLE, ROUND = "for this battle", "for this round"
MOST_DICE = 10

_SPANS = {
    NEXT_ROLL: (NEXT_ROLL, "for one roll", "for this roll"),
    BATTLE: (BATTLE, "for the battle", "this battle", "for the next battle"),
    ROUND: (ROUND, "for the round", "this round"),
    LIFE: (LIFE, "from now on"),
}
# Each kind of roll, by how its purpose starts.
_ROLLS = {
    **{str(skill): str(skill) for skill in Skill},
    "long guns": "long gun",
    "swivel guns": "swivel gun",
    "the hits on": "hit location",
}


def _is_about(fighter: Fighter) -> bool:
    return fighter.alive if isinstance(fighter, Captain) else fighter.in_play


GAME.ability_kit = AbilityKit(
    ABILITIES,
    holders=lambda t: t.fighters,
    spans={
        BATTLE: lambda fighter: "battle" * fighter.in_battle,
        ROUND: lambda fighter: str(fighter.table.world.cell(Clock.round).stored or ""),
        LIFE: lambda fighter: "life" * _is_about(fighter),
    },
    rolls=_ROLLS,
    usual_rolls=frozenset(map(str, Skill)),
    subjects=("captain", "fighter"),
)
GAME.horizon.add(Clock.round)


def _clauses(t: Table[Any]) -> Iterator[Clause]:
    # Completion asks at every key, so each variant and module is looked up once.
    playing, has = cache(t.playing), cache(t.has)
    return (clause for clause in t.clauses.values() if playing(clause.variant) and has(clause.module))


GAME.add_parameters(
    Verbatim("clause", lambda t: (clause.id for clause in _clauses(t) if not clause.firm)),
    Verbatim("figure", lambda t: (c.number_id(name) for c in _clauses(t) for name in c.numbers), label="clause"),
    OneOf("span", _SPANS, label="for how long"),
    OneOf.of("roll", _ROLLS.values(), label="kind of roll"),
    Count("extra", 1, MOST_DICE, fills="count"),
)


def _give(t: Caribbean, fighter: Fighter, kind: str, about: str, amount: int, span: str, words: str) -> None:
    if t.is_off(ABILITIES):
        raise InputError(SWITCHED_OFF, f"See {ABILITIES.id}.")
    if not _is_about(fighter):
        raise InputError(f"{fighter} is not in play.", "An ability ends with the captain who has it.")
    if kind != DICE:
        withdraw(t, (each for each in _of(t, fighter, kind, about) if each.span == span))
    grant(t, fighter, Ability(fighter.id, kind, about, amount, span, words + f" {span}" * (span != LIFE)))


def _of(t: Caribbean, fighter: Fighter, kind: str, about: str) -> list[Ability]:
    return [each for each in held(t, fighter) if each.kind == kind and each.about == about]


def _clause(t: Caribbean, id: str) -> Clause:
    if not (clause := t.clauses.get(fold(id))):
        raise not_found("clause", id, t.clauses)
    if not t.in_play(clause):
        raise InputError(f"{clause.id} is not in play.", f"It comes with {clause.part}.")
    return clause


def _number(t: Caribbean, id: str) -> tuple[Clause, str]:
    """A clause, and the name of one of its numbers."""
    start, _, name = fold(id).rpartition(".")
    clause, name = (_clause(t, start), name) if start in t.clauses else (_clause(t, id), MAIN)
    if name not in clause.numbers:
        others = listed(map(clause.number_id, clause.numbers), "or")
        hint = f"Name {others}." if others else "It has no number, but a captain can be exempt from it."
        raise InputError(f"There is no number {clause.number_id(name)}.", hint)
    return clause, name


def _is_exempt(t: Caribbean, captain: Captain, clause: str, exempt: bool, span: str = "") -> bool:
    return any(span in ("", each.span) for each in _of(t, captain, EXEMPTION, _clause(t, clause).id)) == exempt


@GAME.fact(
    form("{captain} is exempt from {clause}", exempt=True),
    form("{captain} is exempt from {clause} {span}", exempt=True),
    form("{captain} is not exempt from {clause}", exempt=False),
    form("{captain} is no longer exempt from {clause}", exempt=False),
    holds=_is_exempt,
    outside_proofs=True,
)
def is_exempt(t: Caribbean, captain: Captain, clause: str, exempt: bool, span: str = LIFE) -> None:
    """A card or an ability: the clause neither refuses this captain nor does anything to him."""
    named = _clause(t, clause)
    if not exempt:
        withdraw(t, _of(t, captain, EXEMPTION, named.id))
    elif named.firm:
        hint = f'Another number will do: "{captain} uses … for {named.number_id(next(iter(named.numbers), MAIN))}".'
        reason = f"Other rules rest on {named.id}, so nobody can be exempt from it."
        raise InputError(reason, hint if named.numbers else "Set the facts by hand instead.")
    else:
        _give(t, captain, EXEMPTION, named.id, 0, span, f"{captain} is exempt from {named.id}")


def _uses_number(t: Caribbean, captain: Captain, figure: str, count: int | None = None, span: str = "") -> bool:
    clause, name = _number(t, figure)
    own = [each.amount for each in _of(t, captain, NUMBER, clause.number_id(name)) if span in ("", each.span)]
    return own[-1:] == ([] if count is None else [count])


@GAME.fact(
    "{captain} uses {amount} for {figure}",
    "{captain} uses {amount} for {figure} {span}",
    "{captain} uses the usual number for {figure}",
    holds=_uses_number,
    outside_proofs=True,
)
def uses_number(t: Caribbean, captain: Captain, figure: str, count: int | None = None, span: str = LIFE) -> None:
    """A card or an ability: for this captain, a clause has another price, limit or reward."""
    clause, name = _number(t, figure)
    id = clause.number_id(name)
    if count is None:
        withdraw(t, _of(t, captain, NUMBER, id))
    elif not clause.least <= count <= LARGEST_NUMBER:
        raise InputError(f"{id} cannot be {count}.", f"Give a number from {clause.least} to {LARGEST_NUMBER}.")
    else:
        _give(t, captain, NUMBER, id, count, span, f"{captain} uses {count} for {id}")


def _has_dice(t: Caribbean, fighter: Fighter, sign: int, count: int = 0, roll: str = "", span: str = LIFE) -> bool:
    if sign == 0:
        return not any(each.kind == DICE for each in held(t, fighter))
    return sum(each.amount for each in _of(t, fighter, DICE, roll) if each.span == span) == sign * count


@GAME.fact(
    form("{fighter} gains {extra} die/dice {span}", sign=1),
    form("{fighter} loses {extra} die/dice {span}", sign=-1),
    form("{fighter} gains {extra} {roll} die/dice {span}", sign=1),
    form("{fighter} loses {extra} {roll} die/dice {span}", sign=-1),
    form("{fighter} rolls the usual dice", sign=0),
    holds=_has_dice,
    outside_proofs=True,
)
def has_other_dice(t: Caribbean, fighter: Fighter, sign: int, count: int = 0, roll: str = "", span: str = LIFE) -> None:
    """A card or an ability: more or fewer dice, on skill rolls unless a kind of roll is named. They add up."""
    own = [each for each in held(t, fighter) if each.kind == DICE]
    if sign == 0:
        withdraw(t, own)
        return
    if sum(each.amount for each in own if each.amount > 0) + sign * count > MOST_DICE:
        hint = f'"{fighter} rolls the usual dice" ends those that were gained before.'
        raise InputError(f"Cards and abilities give at most {MOST_DICE} dice.", hint)
    words = (fighter, "gains" if sign > 0 else "loses", count, roll, "die" if count == 1 else "dice")
    _give(
        t,
        fighter,
        DICE,
        roll,
        sign * count,
        span,
        " ".join(map(str, filter(None, words))) + f" {LIFE}" * (span == LIFE),
    )


@reaction_of(GAME, change_dice)
def change_dice_outside_a_battle(t: Caribbean, fighter: Fighter, count: int, sign: int) -> Setting:
    return Setting(GAME.said(has_other_dice, fighter=fighter, count=count, sign=sign, span=NEXT_ROLL))


@GAME.fact("{fighter} has no abilities", holds=lambda t, fighter: not held(t, fighter), outside_proofs=True)
def has_no_abilities(t: Caribbean, fighter: Fighter) -> None:
    """Ends every exemption, number and die that cards and abilities have given."""
    withdraw(t, held(t, fighter))


@EXTRA_DICE.adjust
def dice_from_abilities(t: Caribbean, captain: Captain, skill: Skill) -> int:
    if not t.has_abilities():
        return 0
    extra = extra_dice(t, captain, str(skill))
    # A battle has other dice to lose first, and keeps the last one by itself.
    return extra if extra >= 0 or captain.in_battle else max(extra, 1 - rating(captain, skill))
