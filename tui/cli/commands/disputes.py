"""List or search the disputed passages, each with a situation on which its readings differ."""

from tui.cli.options import Houses, Json, Words, house_of
from tui.cli.output import FINE, say_json, say_lines
from tui.views.clauses import dispute_json, dispute_lines, find_disputes


def disputes(words: Words = None, houses: Houses = None, as_json: Json = False) -> int:
    house = house_of(houses)
    if as_json:
        say_json([dispute_json(dispute, house) for dispute in find_disputes(words or [])])
    else:
        say_lines(dispute_lines(words or [], house))
    return FINE
