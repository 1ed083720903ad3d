"""A player's sheet: what the game says of them, and what they may do now. It shows only what everybody can see."""

from collections.abc import Iterator

from engine.core.analysis.open_moves import OpenMove, Standing, open_moves
from engine.core.prompt.discretion import covered
from engine.core.sentences import Form
from engine.core.umpire import Umpire
from tui.dashboards import dashboard_of, kit_of
from tui.dashboards.counters import held_by


def profile_rows(umpire: Umpire, seat: int) -> Iterator[tuple[str, str]]:
    """A game with no sheet of its own gives the player's row of the main screen, with every column."""
    public = covered(umpire)
    table, kit = public.table, kit_of(umpire.table.game)
    player = table.players[seat]
    if kit.profile:
        yield from kit.profile(table, player)
    else:
        dashboard = dashboard_of(table)
        row = next(row for row in dashboard.rows if row[0] == player.name)
        yield from ((title, cell) for title, cell in zip(dashboard.columns[1:], row[1:], strict=True) if cell)
    if held := held_by(table, player):
        yield "House rules", ", ".join(held)
    if public.waiting and public.waiting.question:
        yield "May now", f"nothing, until this is answered: {public.waiting.question.text}"
        return
    usual, others = list[Form](), list[Form]()
    for form in (form for form in public.forms if form not in form.sentence.placed_forms):
        wanted = None if form.sentence in table.house.moves else kit.worth_listing(table, player, form.sentence)
        (usual if wanted else others if wanted is None else []).append(form)
    moves = list(open_moves(table, player, usual, catching_up=not table.setup.every_step))
    moves += (each for each in open_moves(table, player, others, False) if each.standing is Standing.OPEN)
    yield "May now", _listed(moves, Standing.OPEN) or "nothing"
    if late := _listed(moves, Standing.CATCHING_UP):
        yield "Catching up", late
    if barred := _barred(moves):
        yield "May not", barred


def _listed(moves: list[OpenMove], standing: Standing) -> str:
    return " · ".join(move.words for move in moves if move.standing is standing)


def _barred(moves: list[OpenMove]) -> str:
    """Moves that are barred for the same reason share it."""
    by_reason: dict[str, list[str]] = {}
    for move in (each for each in moves if each.standing is Standing.BARRED):
        by_reason.setdefault(move.reason.partition(". Say ")[0].removesuffix("."), []).append(move.words)
    return " · ".join(f"{', '.join(words)}{f' ({why})' * bool(why)}" for why, words in by_reason.items())
