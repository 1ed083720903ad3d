"""The laws and claims of all the games together. Importing it loads every game."""

from engine.core.game import Game
from engine.core.house_rules import House
from engine.games import GAMES
from proofs.laws import book_of, laws_of
from proofs.laws.law import Law, LawBook

BOOKS: dict[Game, LawBook] = {game: book_of(game) for game in GAMES}
LAWS: tuple[Law, ...] = tuple(law for book in BOOKS.values() for law in book.laws)
CLAIMS: tuple[Law, ...] = tuple(claim for book in BOOKS.values() for claim in book.claims)
LEMMAS: tuple[Law, ...] = tuple(lemma for book in BOOKS.values() for lemma in book.lemmas)


def laws_under(house: House) -> tuple[Law, ...]:
    return tuple(law for game in GAMES for law in laws_of(game, house))
