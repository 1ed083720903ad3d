"""Naming a clause by its words, as in "Anne is exempt from the limit on favors". The matches are only offered."""

import re
from typing import Any

from engine.core.prompt.abbreviations import meant
from engine.core.rulebook.clause_search import search
from engine.core.rulebook.wording import text_of
from engine.core.sentences import Said
from engine.core.table import Table
from engine.core.umpire import Umpire

_MOST = 5
_LINE = re.compile(
    r"(?i)(?P<who>.+?) (?:(?:is |'s )?(?:exempt from|immune to)|ignores?|uses (?P<number>\d+) (?:for|as)) "
    r"(?P<words>.+?)(?P<span> (?:for )?(?:this|the next|one) (?:roll|battle|round)| for life)?"
)


def by_its_words(text: str, umpire: Umpire) -> list[str]:
    """The line with each likely clause's id in place of the words, likeliest first."""
    table, found = umpire.table, _LINE.fullmatch(text)
    if not found or not table.game.ability_kit.clause:
        return []
    clauses = [each for each in table.clauses.values() if table.in_play(each)]
    suited = [each for each in clauses if (each.numbers if found["number"] else not each.firm)]
    best = search([found["words"]], suited, table.house, [table.game])[:_MOST]
    if found["number"]:
        ends = [f"uses {found['number']} for {each.number_id(name)}" for each in best for name in each.numbers]
    else:
        ends = [f"is exempt from {each.id}" for each in best]
    who = meant(found["who"], [player.name for player in table.players])
    return [f"{who[0]} {end}{found['span'] or ''}" for end in ends] if len(who) == 1 else []


def wording_in(said: Said, table: Table[Any]) -> str:
    """That of the clause that the sentence names by its id, if it does."""
    id = str(said.arguments.get("clause") or said.arguments.get("figure"))
    clause = table.clauses.get(id) or table.clauses.get(id.rpartition(".")[0])
    return text_of(clause, table.house) if clause else ""
