"""A ship on fire."""

from engine.core.hooks import Event, Exemption
from engine.core.pieces import Flag
from engine.core.sentences import form
from engine.merchants.base.combat.hits import Blow, give_to_place
from engine.merchants.base.combat.sequence import Rank, step
from engine.merchants.base.combat.stations import BEFORE_THE_ROLLS, AtStation, Combat, Fate, is_at_sea
from engine.merchants.base.game import BASE, GAME, WEAPONS_MODULE
from engine.merchants.base.pieces import Caribbean, Fighter, Station

HEATED = BASE.clause("weapon-heated", 1, module=WEAPONS_MODULE)
GOES_OUT = BASE.clause("weapon-heated-ends", module=WEAPONS_MODULE)

BURNS_ON = Exemption[Caribbean]("a fire does not go out")
HAS_OWN_FIRE_STEP = Exemption[Caribbean, Fighter]("the fire of {fighter} burns by a rule of its own")
BURNED = Event[Caribbean, Fighter]("the ship of {fighter} burns")


class Fire(AtStation, of=Station):
    burning = Flag()
    burned_this_round = Flag()


def set_alight(t: Caribbean, fighter: Fighter) -> None:
    Fire(fighter).burning = True


def douse(t: Caribbean, fighter: Fighter) -> None:
    if Fire(fighter).burning and not BURNS_ON.claimed(t) and t.under(GOES_OUT):
        Fire(fighter).burning = False


def has_yet_to_burn(t: Caribbean, fighter: Fighter) -> bool:
    blaze = Fire(fighter)
    afire = blaze.burning and not blaze.burned_this_round and not Fate(fighter).ship_sunk
    return afire and Combat(t.battle).stage in BEFORE_THE_ROLLS


def burns_at_sea(t: Caribbean, fighter: Fighter) -> bool:
    return has_yet_to_burn(t, fighter) and is_at_sea(fighter) and not HAS_OWN_FIRE_STEP.claimed(t, fighter)


@step(Rank.FIRE, "{fighter} burns", burns_at_sea, *BEFORE_THE_ROLLS, told=True)
def burn_at_sea(t: Caribbean, fighter: Fighter) -> None:
    """Before a round of naval combat."""
    Fire(fighter).burned_this_round = True
    give_to_place(t, fighter, t.number(HEATED), Blow.FIRE)
    BURNED.announce(t, fighter)


GAME.plain_fact(
    form("{fighter} is on fire", burning=True),
    form("{fighter} is not on fire", burning=False),
    about=Fire.burning,
    help="In a battle. Setting it leaves this round's hit to be taken.",
)
