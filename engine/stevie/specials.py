"""The Non-Combat Specials, and what the crew's abilities do outside a fight."""

from engine.core.hooks import Gap
from engine.core.parameters import OneOf
from engine.core.pieces import Facet, Flag, Named, Number, Row
from engine.core.sentences import form
from engine.stevie.council import give_up_the_seat
from engine.stevie.crew import NO_SPECIAL, has_a, is_a, require_hand
from engine.stevie.fighting import Fighter, fall_overboard
from engine.stevie.game import COMMON_SENSE, GAME, RULES, require_playing
from engine.stevie.meetings.sails import part
from engine.stevie.outfitting import DRAWS, Sheet
from engine.stevie.pieces import Ability, Captain, Hand, Ledger, Stage, World
from engine.stevie.reputation import change_reputation
from engine.stevie.ships.fleet import Berth, lose_the_hull

CHARTS = RULES.clause("crew.navigator-charts")
BRITISH = RULES.clause("crew.british-deserter")
SPANISH = RULES.clause("crew.spanish-deserter")
SALVAGE = RULES.clause("crew.islander-salvage")
HENCHMAN_BASE = RULES.clause("crew.henchman-base")
OLD_SALT = RULES.clause("crew.old-salt")
CAPTAINS_ONLY = RULES.clause("specials.charmed-captains-only")
CHARMED_AT_SEA = RULES.clause("specials.charmed-at-sea")
CHARMED_ON_LAND = RULES.clause("specials.charmed-on-land")
HANGING = RULES.clause("specials.hanging")
MAROON = RULES.clause("specials.maroon-or-release")
MAP_PIECE = RULES.clause("specials.map-piece", 1)
TWO_PIECES = RULES.clause("specials.two-map-pieces", 2)
MAP_QUALITY = RULES.clause("specials.map-quality")
FEARSOME = RULES.clause("specials.fearsome-reputation", 1)
ISLAND = RULES.clause("specials.known-island")
SHARE_ISLAND = RULES.clause("specials.share-island")
HIDDEN_ISLANDS = RULES.clause("referees.hidden-islands")


class Card(Named):
    CHARMED_LIFE = "Charmed Life"
    TREASURE_MAP = "Treasure Map"
    FEARSOME = "Fearsome Reputation"
    ISLAND = "Island"
    MAGIC_ITEM = "Magic Item"


class End(Named):
    AT_SEA = "killed at sea"
    ASHORE = "killed ashore"
    OLD_AGE = "carried off by old age"
    EXPOSURE = "starved"
    LAW = "hanged by the law"
    PIRATES = "hanged by pirates"


GAME.add_parameters(OneOf.of("card", Card), OneOf.of("end", End))

NO_DRAW = Gap[Captain]()
NO_ISLAND = Gap[Captain]()


class Charts(Facet, of=World):
    hidden_islands = Number()


class SpecialFinds(Facet, of=Captain):
    charmed = Row(tuple(Hand), Flag())
    map_pieces = Number()
    follows_a_map = Flag()
    knows_an_island = Flag()
    has_heard_of_an_island = Flag()
    has_a_base = Flag()
    loyal_base = Flag()


@GAME.move("{captain} draws the {card} card", "{captain} draws the {card} card for {hand}", under=DRAWS)
def draw_a_special(t: Ledger, captain: Captain, card: Card, hand: Hand = Hand.CAPTAIN) -> None:
    """One of the draws for a costume."""
    fortune = SpecialFinds(captain)
    if Sheet(captain).draws <= 0:
        t.withhold(DRAWS, f"{captain} has no draw left.", remedy=NO_DRAW(captain))
    Sheet(captain).draws = max(0, Sheet(captain).draws - 1)
    if card is Card.CHARMED_LIFE:
        if hand is not Hand.CAPTAIN:
            t.refuse(CAPTAINS_ONLY, f"It is no use to {hand}.")
        fortune.charmed[hand] = True
    elif card is Card.TREASURE_MAP and t.under(MAP_PIECE):
        fortune.map_pieces += t.number(MAP_PIECE)
    elif card is Card.FEARSOME and t.under(FEARSOME):
        change_reputation(t, captain, t.number(FEARSOME))
    elif card is Card.ISLAND and t.under(ISLAND):
        fortune.knows_an_island = True
        record_an_island(t)
    elif card is Card.MAGIC_ITEM:
        t.remind("The text on magic items is not to hand. Keep a note of what this one does.")


@GAME.move("the Map Referee records a hidden island", under=HIDDEN_ISLANDS)
def record_an_island(t: Ledger) -> None:
    """Its place is kept on paper, away from the players."""
    Charts(t.world).hidden_islands += 1
    t.remind(f"Write down where hidden island {Charts(t.world).hidden_islands} lies.")


@GAME.move("{captain} tells {rival} of the island", under=SHARE_ISLAND)
def share_the_island(t: Ledger, captain: Captain, rival: Captain) -> None:
    """The other captain still has to find it."""
    if captain is rival or not SpecialFinds(captain).knows_an_island:
        t.refuse(COMMON_SENSE, f"{captain} knows no island to tell another captain of.", remedy=NO_ISLAND(captain))
    SpecialFinds(rival).has_heard_of_an_island = True
    t.remind(f"In that area, {rival} has the usual chance of finding it.")


@GAME.effect("{captain} gains {count} map piece(s)")
def gain_map_pieces(t: Ledger, captain: Captain, count: int) -> None:
    """By trade, plunder or the referee's gift."""
    SpecialFinds(captain).map_pieces += count


@GAME.move("{hand} of {captain} reads the treasure map", under=CHARTS)
def read_the_map(t: Ledger, hand: Hand, captain: Captain) -> None:
    """The referee then says what it leads to."""
    require_hand(t, captain, hand)
    if not is_a(t, captain, hand, Ability.NAVIGATOR):
        t.withhold(CHARTS, "He is no Navigator.")
    if SpecialFinds(captain).map_pieces < t.figure(TWO_PIECES):
        t.refuse(TWO_PIECES, f"{captain} has {SpecialFinds(captain).map_pieces}.")
    SpecialFinds(captain).follows_a_map = True


@GAME.move("the map of {captain} leads to {amount} gold", under=MAP_QUALITY)
def dig(t: Ledger, captain: Captain, count: int) -> None:
    """The referee's figure. The map is then used up."""
    if not SpecialFinds(captain).follows_a_map:
        t.refuse(
            COMMON_SENSE,
            f"{captain} has read no map.",
            remedy=lambda up: up.play(read_the_map, hand=Hand.CAPTAIN, captain=captain),
        )
    SpecialFinds(captain).follows_a_map = False
    SpecialFinds(captain).map_pieces = 0
    captain.gold += count


@GAME.move(
    form("the referee tips {captain} off about the Navy", british=True),
    form("the referee tips {captain} off about the treasure fleet", british=False),
    under=COMMON_SENSE,
)
def tip_off(t: Ledger, captain: Captain, british: bool) -> None:
    """Through a deserter, when the referee sees fit."""
    clause = BRITISH if british else SPANISH
    deserter = Ability.BRITISH if british else Ability.SPANISH
    if not has_a(t, captain, deserter) or not t.under(clause):
        t.withhold(clause, f"{captain} has no such deserter.", remedy=NO_SPECIAL(captain, deserter))


@GAME.move(
    "the Islander of {captain} brings up {count} gold",
    "the Islander of {captain} rescues {hand}",
    under=SALVAGE,
)
def salvage(t: Ledger, captain: Captain, count: int = 0, hand: Hand | None = None) -> None:
    """What came of the roleplay."""
    if not has_a(t, captain, Ability.ISLANDER):
        t.withhold(SALVAGE, f"{captain} has no Islander.", remedy=NO_SPECIAL(captain, Ability.ISLANDER))
    captain.gold += count
    if hand is not None:
        if not Fighter(captain).overboard[hand]:
            t.refuse(
                COMMON_SENSE,
                "He is not in the water.",
                remedy=lambda up: up.play(fall_overboard, hand=hand, captain=captain),
            )
        Fighter(captain).overboard[hand] = False


@GAME.move("{captain} asks the Old Salt about the wind", under=OLD_SALT)
def ask_about_the_wind(t: Ledger, captain: Captain) -> None:
    """Nobody tells the player unasked."""
    if not has_a(t, captain, Ability.OLD_SALT):
        t.withhold(OLD_SALT, f"{captain} has no Old Salt.", remedy=NO_SPECIAL(captain, Ability.OLD_SALT))
    t.remind(f"Tell {captain} the wind's next speed and direction, but not when it will change.")


@GAME.move("{captain} leaves {hand} in charge of an island base", under=COMMON_SENSE)
def leave_a_base(t: Ledger, captain: Captain, hand: Hand) -> None:
    """Those who stay there are still paid with the crew."""
    require_hand(t, captain, hand)
    if hand is Hand.CAPTAIN:
        t.refuse(COMMON_SENSE, "The captain stays with the ship.")
    SpecialFinds(captain).has_a_base = True
    SpecialFinds(captain).loyal_base = is_a(t, captain, hand, Ability.LOYAL)


@GAME.move("the base of {captain} rebels", under=COMMON_SENSE)
def rebel(t: Ledger, captain: Captain) -> None:
    """Or robs its owner. Say next what is lost."""
    if not SpecialFinds(captain).has_a_base:
        t.refuse(COMMON_SENSE, f"{captain} has no base.")
    if SpecialFinds(captain).loyal_base:
        t.refuse(HENCHMAN_BASE, "A Completely Loyal Henchman is in charge.")
    SpecialFinds(captain).has_a_base = False


@GAME.move("{captain} is to be {end}", under=COMMON_SENSE)
def meet_an_end(t: Ledger, captain: Captain, end: End) -> None:
    """A death, if the rules allow it. Old age, hunger and the gallows are deaths ashore."""
    require_playing(t, captain)
    charmed = SpecialFinds(captain).charmed[Hand.CAPTAIN]
    if end is End.PIRATES:
        t.refuse(HANGING, "Pirate law forbids it.")
    if charmed and end is End.AT_SEA:
        t.refuse(CHARMED_AT_SEA, f"{captain} has a Charmed Life.")
    if charmed and end is End.ASHORE:
        t.refuse(CHARMED_ON_LAND, f"{captain} has a Charmed Life.")
    part(t, captain)
    captain.stage = Stage.DEAD
    give_up_the_seat(t, captain)


@GAME.move(
    form("{rival} maroons {captain}", marooned=True),
    form("{rival} lets {captain} go", marooned=False),
    under=MAROON,
)
def dispose_of(t: Ledger, rival: Captain, captain: Captain, marooned: bool) -> None:
    """What pirates do with a captive whom they cannot kill."""
    require_playing(t, captain)
    if captain is rival:
        t.refuse(COMMON_SENSE, "It takes a captor.")
    if marooned:
        lose_the_hull(captain, Berth.SHIP)
        t.remind(f"Say what else {captain} has lost.")


GAME.plain_fact("{captain} has {amount} map piece(s)", about=SpecialFinds.map_pieces, help="Of a treasure map.")
GAME.plain_fact(
    "the Map Referee has {amount} hidden island(s) on record",
    about=Charts.hidden_islands,
    help="Numbered in the order in which they were recorded.",
)


GAME.plain_fact(
    form("{captain} knows an island", knows=True),
    form("{captain} knows no island", knows=False),
    about=SpecialFinds.knows_an_island,
    help="One with food and water, in a useful place.",
)


GAME.plain_fact(
    form("{captain} has heard of an island", heard=True),
    form("{captain} has heard of no island", heard=False),
    about=SpecialFinds.has_heard_of_an_island,
    help="From the captain who knows it.",
)
GAME.plain_fact(
    form("{captain} has a Charmed Life for {hand}", charmed=True),
    form("{captain} has no Charmed Life for {hand}", charmed=False),
    about=SpecialFinds.charmed,
    help="The card, which only the captain can have.",
)
