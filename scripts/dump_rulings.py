"""Prints every ruling of every scenario and recorded game, a line each, to compare before and after a change."""

import json
from collections.abc import Iterable, Iterator

from engine.core.errors import InputError
from engine.core.rulebook.wording import all_scenarios
from engine.core.umpire import Umpire
from engine.games import GAMES
from engine.merchants import GAME
from proofs.bots.recorded import file_of, games_in

PARTS = "verdict sentence answers reason clauses waived changes outcome reminders disputes steps"


def rulings(name: str, lines: Iterable[tuple[str, bool]]) -> Iterator[str]:
    umpire = Umpire(GAMES)
    for text, checking in lines:
        try:
            heard = [[getattr(each, part) for part in PARTS.split()] for each in umpire.hear(text, checking=checking)]
        except InputError as error:
            heard = [[str(error)]]
        question = umpire.question
        yield json.dumps([name, text, heard, question and question.text], ensure_ascii=False)


def every_ruling() -> Iterator[str]:
    for scenario in all_scenarios():
        yield from rulings(scenario.name, ((step.text, step.checks) for step in scenario.steps))
    for number, game in enumerate(games_in(file_of(GAME)), 1):
        lines = (text for line in game for text in line)
        yield from rulings(f"game {number}", ((text, False) for text in lines))


if __name__ == "__main__":
    print(*every_ruling(), sep="\n")
