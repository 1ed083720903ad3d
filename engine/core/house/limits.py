"""What no house-rule file can say, told in plain words."""

import re

from engine.core.errors import InputError
from engine.core.game import Game
from engine.core.text import fold

_ANY_GAME = {r"(.* )?(wins?( the game)?|has won|win condition|winning|victory|victories|goals?)": "a new way to win"}


def require_possible(words: str, game: Game) -> None:
    """`words` are a heading, or an effect."""
    for pattern, what in {**_ANY_GAME, **game.house_kit.beyond}.items():
        if re.fullmatch(pattern, fold(words.replace("_", " ")).strip(" .")):
            hint = 'The table has to keep that by hand. A rule can keep a [[counter]] for it, and "remind" the table.'
            raise InputError(f"A house rule cannot add {what}.", hint)
