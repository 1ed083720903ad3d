"""List the clauses, or search them, best match first."""

from engine.games import GAMES
from tui.cli.options import GameName, Houses, Json, Words, game_of, house_of
from tui.cli.output import FINE, say_json, say_lines
from tui.views.clauses import (
    clause_json,
    look_up,
    rule_lines,
    term_json,
)


def rules(words: Words = None, houses: Houses = None, as_json: Json = False, game: GameName = None) -> int:
    house, chosen = house_of(houses), game_of(game)
    games = [chosen] if chosen else GAMES
    if as_json:
        clauses, terms = look_up(words or [], house, games)
        say_json([*(clause_json(clause, house) for clause in clauses), *map(term_json, terms)])
    else:
        say_lines(rule_lines(words or [], house, games))
    return FINE
