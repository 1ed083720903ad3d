"""The tactics that a person gives each side, in words such as "Anne boards, with weapons"."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from engine.core.errors import InputError
from engine.core.game import Plan
from engine.core.table import Table
from engine.core.text import fold, listed

_FILLERS = re.compile("and|with|when|if|s?he|it|they|is|losing|always|only|use|uses|using|her|his|its|special|to")
_EVERYBODY = ("both", "everyone", "everybody", "all")
_OPPOSED = {"shoot", "board"}


def plan_of(lines: Iterable[str], table: Table[Any]) -> Plan:
    plan: dict[str, frozenset[str]] = {}
    for line in lines:
        if not (tactics := table.game.tactics):
            raise InputError(f"{table.game} has no tactics to choose.", "Leave --tactics out.")
        names = {fold(str(side)): side.id for side in tactics.sides(table)} | dict.fromkeys(_EVERYBODY, "")
        name = max((name for name in names if re.match(rf"{re.escape(name)}\b", fold(line))), key=len, default="")
        words = [word for word in re.findall(r"\w+", fold(line)[len(name) :]) if not _FILLERS.fullmatch(word)]
        styles = [
            next((each for each in tactics.styles if word.startswith(each.removesuffix("s"))), "") for word in words
        ]
        if not styles or not all(styles):
            hint = f'Give a name and then {listed(tactics.styles, "or")}, as in "Anne boards, with weapons".'
            raise InputError(f'"{line}" is no tactic.', hint, "--tactics")
        side = names.get(name, "")
        plan[side] = plan.get(side, frozenset()).union(styles)
        if plan[side] >= _OPPOSED:
            raise InputError(f"One ship cannot be told both to {listed(sorted(_OPPOSED))}.", "Keep one.", "--tactics")
    return plan


def in_words(plan: Plan, table: Table[Any]) -> Iterator[str]:
    tactics = table.game.tactics
    for id, styles in plan.items() if tactics else ():
        assert tactics
        side = next(
            (str(each) for each in tactics.sides(table) if each.id == id), f"each {'other ' * (len(plan) > 1)}ship"
        )
        yield f"But {side} {'; and '.join(words for style, words in tactics.styles.items() if style in styles)}."
