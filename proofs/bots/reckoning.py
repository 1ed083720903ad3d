"""Dead Reckoning needs no steering, but its game can end."""

from typing import Any

from engine.reckoning import GAME
from proofs.bots.guide import Guide


class EndingGuide(Guide):
    def is_over(self, t: Any) -> bool:
        return bool(t.ending.over)


GUIDE = EndingGuide(GAME)
