"""Jams and exploits in plain words, with what the author can do about each."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from engine.core.house_rules import House
from engine.core.text import counted, listed
from proofs.house_check.flaws.exploits import A_WIN, Exploit
from proofs.house_check.flaws.jams import Jam
from proofs.house_check.flaws.scripts import ShownGame
from tui.views.lines import Line
from tui.views.report.words import name_of, numbered


def jam_words(jam: Jam) -> str:
    if jam.reason:
        return f'"{jam.move}" must come next, and is refused. {jam.reason}'
    return f'After "{jam.game.lines[-1]}", no move was found that goes on.'


def exploit_words(exploit: Exploit) -> str:
    if exploit.gains == A_WIN:
        when = "the first turn" if exploit.amount == 1 else f"round {exploit.amount}"
        return f"A win in {when}: {in_short(exploit.moves)}."
    extent = f"Free {exploit.gains}, up to the limit" if exploit.capped else f"Unlimited {exploit.gains}"
    lap = ", then ".join(f'"{move}"' for move in exploit.moves)
    each = "with a good roll" if exploit.by_luck else "each time"
    return f"{extent}: {lap} gains {exploit.amount} {each}, and can be repeated for no action."


def advice(exploit: Exploit, house: House) -> str:
    moves = {move.under.id for move in house.moves}
    pieces = {piece.clause.id for piece in house.pieces}
    pieces |= {counter.clause.id for counters in house.counters.values() for counter in counters}
    free = [id for id in exploit.clauses if id not in pieces and house.clauses[id] not in house.limited]
    if not any(game.house_kit.limits for game in house.games):
        free = []
    if names := [f'"{name_of(id, house)}"' for id in free if id in moves]:
        # A move may take an action already.
        costless = any(", taking no action" in house.words[id] for id in free if id in moves)
        keys = "`once` or `takes`" if costless else "`once`"
        return f"To stop it, add {keys} to {listed(names, 'or')}."
    if names := [f'"{name_of(id, house)}"' for id in free if id not in {each.clause.id for each in house.exceptions}]:
        return f"To stop it, add `once` to {listed(names, 'or')}."
    if exploit.gains == A_WIN:
        return "To stop it, make the points dearer or fewer."
    return "To stop it, let this cost at least as much as it pays."


def in_short(sentences: Sequence[str]) -> str:
    """A sentence that comes again is counted."""
    runs = {text: len(list(same)) for text, same in groupby(sorted(sentences, key=sentences.index))}
    return ", ".join(f'"{text}"' + f" {counted(times, 'time')}" * (times > 1) for text, times in runs.items())


def caveat(game: ShownGame) -> str:
    if game.stated:
        return f"It starts from a stated position, in which {listed(game.stated[-2:])}."
    return f'It needs a card or the referee for "{game.effects[0]}".' if game.effects else ""


def game_lines(game: ShownGame) -> Iterator[Line]:
    yield from numbered(game.lines, 4)
    yield Line(f"The game was replayed on the engine. {caveat(game)}".strip(), "dim", 4)
