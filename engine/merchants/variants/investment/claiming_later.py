"""The roll for a port, said after the investment that it belongs to."""

from engine.core.judging.reactions import Amending, reaction_of
from engine.core.sentences import VENUE, Said
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import Captain, Caribbean
from engine.merchants.variants.investment.investing import CHANGE_NATION, invest


@GAME.reaction("{captain} rolls to claim the port", under=CHANGE_NATION)
def roll_to_claim(t: Caribbean, captain: Captain) -> None:
    """Just after an investment, the Influence roll to change the port's nation."""
    t.withhold(CHANGE_NATION, f"{captain} has not just invested, or has rolled for that investment already.")


@reaction_of(GAME, roll_to_claim)
def claim_with_the_investment(t: Caribbean, captain: Captain) -> Amending:
    def claim(said: Said) -> Said | None:
        if said.sentence.function is not invest or said.arguments["captain"] is not captain or said.arguments["claim"]:
            return None
        claiming = GAME.said(invest, captain=captain, claim=True)
        return claiming.placed(said.arguments.get(VENUE)) or claiming

    return Amending(claim)
