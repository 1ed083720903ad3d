"""The laws of every game, as plain predicates. They need no solver, so the table can watch them too."""

from collections.abc import Iterator
from importlib import import_module
from typing import Any

from engine.core.game import Game
from engine.core.house_rules import House
from engine.core.table import Table
from engine.games import GAMES
from proofs.laws.law import Law, LawBook

BOOKS: dict[Game, LawBook] = {game: import_module(f"{__name__}.{game.id}").BOOK for game in GAMES}
LAWS: tuple[Law, ...] = tuple(law for book in BOOKS.values() for law in book.laws)
CLAIMS: tuple[Law, ...] = tuple(claim for book in BOOKS.values() for claim in book.claims)


def laws_under(house: House) -> tuple[Law, ...]:
    """Each game's laws, then the house's own for that game."""
    own = [Law(BOOKS[law.game], law.id, law.kept, words=law.says) for law in house.laws]
    return tuple(law for game, book in BOOKS.items() for law in (*book.laws, *own) if law.game is game)


def broken_laws(table: Table[Any]) -> Iterator[str]:
    """The laws about positions that this table breaks."""
    return (
        law.id for law in laws_under(table.house) if law.game is table.game and not law.on_steps and law.broken(table)
    )
