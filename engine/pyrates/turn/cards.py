"""Playing chance cards. The text lists none, so only the hand is ruled on, and the referee enters what a card does."""

from engine.core.sentences import form
from engine.pyrates.game import CHANCE, GAME
from engine.pyrates.pieces import Captain, Sea
from engine.pyrates.setup import require_seated
from engine.pyrates.turn.initiative import play_card

PLAY = CHANCE.clause("play")


@GAME.move(form("{captain} plays a chance card", rival=None), "{captain} plays a chance card on {rival}", under=PLAY)
def play_any_card(t: Sea, captain: Captain, rival: Captain | None) -> None:
    """Any but the Black Spot, Born Leader, Base Treachery and those that seize the initiative."""
    require_seated(t, captain)
    play_card(t, captain, PLAY)
    t.remind("The card says when it may be played. Enter what it does.")


@GAME.effect("{captain} loses {count} chance card(s)")
def lose_cards(t: Sea, captain: Captain, count: int) -> None:
    """A card or the scenario makes the player discard."""
    t.clock.discards += min(count, captain.cards)
    captain.cards = max(0, captain.cards - count)
