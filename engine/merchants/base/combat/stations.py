"""How a battle stands: its stage, and each fighter's orders, fortunes and place."""

from engine.core.hooks import Exemption
from engine.core.pieces import Choice, Facet, Flag, Named, Number, Which
from engine.merchants.base.pieces import Battle, Caribbean, Fighter, Station


class Stage(Named):
    OPENING = "about to begin"
    ORDERS = "between rounds"
    CONTEST = "rolling"
    CANNONS = "firing"
    CREWS = "in its crew combat"
    BOARDING = "in its boardings"
    OVER = "over"


BEFORE_THE_ROLLS = (Stage.OPENING, Stage.ORDERS)


class Order(Named):
    """The base game has the first three, and a crew only fights."""

    SHOOT = "shoot"
    BOARD = "board"
    FLEE = "flee"
    MANEUVER = "maneuver"
    FIGHT = "fight"
    RETREAT = "retreat"
    STEAL = "steal"
    NONE = "nothing"


class Exit(Named):
    """How a fighter has left the battle."""

    NONE = "fighting"
    ESCAPED = "escaped"
    SURRENDERED = "surrendered"
    SUNK = "sunk"
    CUT_DOWN = "cut down"
    LOST = "lost"


DEATHS = (Exit.SUNK, Exit.CUT_DOWN, Exit.LOST)

HOSTILE = Exemption[Caribbean, Fighter, Fighter]("in a crowd, {fighter} is hostile to {foe}")


def any_fighter() -> Which[Fighter]:
    return Which(lambda table: table.fighters)


class AtStation(Facet):
    """Cells that last as long as a battle: `class Orders(AtStation, of=Station)`, then `Orders(fighter)`."""

    def __init__(self, fighter: Fighter) -> None:
        self.table, self.id = fighter.table, fighter.station.id


class Combat(Facet, of=Battle):
    stage = Choice(Stage, Stage.OPENING)
    past_first_round = Flag()
    # It is no longer a duel, so who is against whom has to be kept.
    crowded = Flag()
    # Nobody won, and nobody will fight on.
    broken_off = Flag()
    # A crew combat in a raid, with no ships in it.
    ashore = Flag()


class Orders(AtStation, of=Station):
    """This round's."""

    order = Choice(Order, Order.NONE)
    target = any_fighter()
    has_rolled = Flag()
    skulls = Number()
    blanks = Number()
    # The total of the blanks, or 0 until it is known.
    pips = Number()
    succeeded = Flag()


class Fate(AtStation, of=Station):
    exit = Choice(Exit, Exit.NONE)
    # Kept only where it is in doubt: in a duel, it is the other fighter.
    killer = any_fighter()
    laid_to_rest = Flag()
    ship_sunk = Flag()
    # Whose ship holds the crew combat that this fighter is in. It is his own, if he was boarded.
    deck = any_fighter()
    # Rounds of that combat, counted as far as two.
    rounds_on_deck = Number()


def is_fighting(fighter: Fighter) -> bool:
    return fighter.in_battle and Fate(fighter).exit is Exit.NONE


def has_fallen(fighter: Fighter) -> bool:
    return Fate(fighter).exit in DEATHS


def in_melee(fighter: Fighter) -> bool:
    return Fate(fighter).deck is not None


def is_at_sea(fighter: Fighter) -> bool:
    """In the naval fight."""
    return is_fighting(fighter) and not in_melee(fighter) and not Fate(fighter).ship_sunk


def can_be_reached(fighter: Fighter) -> bool:
    return is_fighting(fighter) and (in_melee(fighter) or not Fate(fighter).ship_sunk)


def is_shipless(fighter: Fighter) -> bool:
    """Alive and out of crew combat, with no ship."""
    fortunes = Fate(fighter)
    return fighter.in_battle and fortunes.ship_sunk and not has_fallen(fighter) and not in_melee(fighter)


def on_one_deck(one: Fighter, other: Fighter) -> bool:
    return one is not other and in_melee(one) and Fate(one).deck is Fate(other).deck


def at_odds(t: Caribbean, one: Fighter, other: Fighter) -> bool:
    if one is other or not one.in_battle or not other.in_battle:
        return False
    return not Combat(t.battle).crowded or HOSTILE.claimed(t, one, other) or HOSTILE.claimed(t, other, one)


def others_in_reach(t: Caribbean, fighter: Fighter) -> int:
    return sum(other is not fighter and can_be_reached(other) for other in t.fighters)


def only_other(t: Caribbean, fighter: Fighter) -> Fighter | None:
    """The one other ship, if there are just two."""
    found = None
    for other in t.fighters:
        if other is not fighter and can_be_reached(other):
            found = other
    return found if others_in_reach(t, fighter) == 1 else None


def beats(one: Fighter, other: Fighter) -> bool:
    """This round's rolls compared, once any tie has had its pips counted."""
    mine, theirs = Orders(one), Orders(other)
    return mine.skulls > theirs.skulls or (0 < mine.skulls == theirs.skulls and mine.pips > theirs.pips)
