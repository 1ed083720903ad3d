"""The laws of every game, as plain predicates. They need no solver, so the table can watch them too."""

from collections.abc import Iterator
from importlib import import_module
from typing import Any

from engine.core.game import Game
from engine.core.house_rules import House
from engine.core.table import Table
from proofs.laws.law import Law, LawBook


def book_of(game: Game) -> LawBook:
    book: LawBook = import_module(f"{__name__}.{game.id}").BOOK
    return book


def laws_of(game: Game, house: House) -> tuple[Law, ...]:
    """The game's, and then the house's own."""
    book = book_of(game)
    return (*book.laws, *(Law(book, law.id, law.kept, words=law.says) for law in house.laws if law.game is game))


def broken_laws(table: Table[Any]) -> Iterator[str]:
    """The laws about positions that this table breaks."""
    return (law.id for law in laws_of(table.game, table.house) if not law.on_steps and law.broken(table))
