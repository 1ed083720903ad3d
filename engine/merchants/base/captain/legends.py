"""The captain cards that a rule names."""

from engine.core.parameters import OneOf
from engine.core.pieces import Facet, Named, Which
from engine.core.sentences import form
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import Captain, Caribbean, Fighter


class Legend(Named):
    ALI_VEZAZ = "Ali Vezaz"
    CARINE_JANS = "Carine Jans"
    CALICO_CAMPO = "Gran Calico Campo"


GAME.add_parameters(OneOf.of("legend", Legend, label="captain card"))


class CaptainCard(Facet, of=Captain):
    legend = Which[Legend](lambda table: tuple(Legend))


def is_played_as(fighter: Fighter, legend: Legend) -> bool:
    captain = fighter.as_captain
    return captain is not None and CaptainCard(captain).legend is legend


@GAME.fact(
    "{captain} has the card of {legend}",
    form("{captain} has an ordinary captain card", legend=None),
    about=CaptainCard.legend,
)
def has_card(t: Caribbean, captain: Captain, legend: Legend | None) -> None:
    """Only these few cards make a difference to a rule here."""
    CaptainCard(captain).legend = legend
