"""The slavery expansion."""

from engine.merchants.base.combat.sequence import ROUND
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import Caribbean

SLAVERY = GAME.variant("slavery", "the slavery expansion", by_default=False)


def require_slavery(t: Caribbean) -> None:
    if not t.playing(SLAVERY):
        t.refuse(ROUND, f"This game is played without {SLAVERY}.")
