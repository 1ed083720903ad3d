"""What can be bought, sold and handed over: arms, cannon, and ships by their Class or by a name."""

from engine.core.cells import UNKNOWN
from engine.core.parameters import OneOf
from engine.core.pieces import Facet, Named, Number, Row
from engine.stevie.game import COMMON_SENSE, GAME, is_catching_up, require_playing
from engine.stevie.pieces import Captain, Ledger, World


class Item(Named):
    CUTLASS = "cutlass"
    PISTOL = "pistol"
    MUSKET = "musket"
    CANNON = "cannon"
    CLASS_1 = "Class 1 ship"
    CLASS_2 = "Class 2 ship"
    CLASS_3 = "Class 3 ship"
    CLASS_4 = "Class 4 ship"
    CLASS_5 = "Class 5 ship"
    CLASS_6 = "Class 6 ship"
    CLASS_7 = "Class 7 ship"
    CLASS_8 = "Class 8 ship"
    RECRUIT = "recruit"
    CHEST = "chest"
    BARREL = "barrel"
    AMMUNITION = "keg of ammunition"
    AXE = "two-handed axe"
    HALBERD = "halberd"
    SPEAR = "spear"
    BOW = "bow"
    CUTTER = "cutter"
    BRIG = "brig"
    SLOOP = "sloop"
    SCHOONER = "schooner"
    FRIGATE = "frigate"
    GALLEON = "galleon"
    MAN_O_WAR = "man o'war"


HULLS = {item: n for n, item in enumerate(tuple(Item)[4:12], 1)}
RATED = {Item.CUTTER: Item.CLASS_1, Item.BRIG: Item.CLASS_2}
# No source gives the Class of these, so the referee does.
UNRATED = (Item.SLOOP, Item.SCHOONER, Item.FRIGATE, Item.GALLEON, Item.MAN_O_WAR)
MODELS = (*RATED, *UNRATED)
SHIPS = (*HULLS, *MODELS)
RARE_ARMS = (Item.AXE, Item.HALBERD, Item.SPEAR, Item.BOW)
ARMS = (Item.CUTLASS, Item.PISTOL, Item.MUSKET, Item.CANNON, *RARE_ARMS)

_PLURALS = {Item.CUTLASS: "cutlasses", Item.CANNON: "cannon"}
_ALSO = {
    Item.CANNON: ("cannons",),
    Item.RECRUIT: ("crewman", "seaman"),
    Item.AMMUNITION: ("ammunition",),
    Item.AXE: ("axe", "axes"),
    Item.MAN_O_WAR: ("man'o'war", "man of war"),
}
ITEM_NAMES = {
    item: (
        str(item),
        _PLURALS.get(item, f"{item}s"),
        str(item).removesuffix(" ship"),
        *_ALSO.get(item, ()),
    )
    for item in Item
}


class Counted(OneOf):
    """The second spelling of each thing is its plural."""

    def spell_several(self, value: object) -> str:
        return self._spellings[value][1]


GAME.add_parameters(
    Counted("item", ITEM_NAMES),
    *(
        Counted(name, {item: ITEM_NAMES[item] for item in items}, fills="item", label=label)
        for name, items, label in (
            ("arm", ARMS, "weapon"),
            ("rare_arm", RARE_ARMS, "weapon"),
            ("model", MODELS, "ship"),
            ("unrated", UNRATED, "ship"),
        )
    ),
)


class Ratings(Facet, of=World):
    ratings = Row(UNRATED, Number(UNKNOWN, usual=range(1, 9)))


class Armoury(Facet, of=Captain):
    rare_arms = Row(RARE_ARMS, Number())


def rating_of(t: Ledger, item: Item) -> int:
    """The Class of a ship that is so named."""
    if item in UNRATED:
        return Ratings(t.world).ratings[item]
    return sum(HULLS[hull] for hull in HULLS if hull is item) + sum(
        HULLS[RATED[each]] for each in RATED if each is item
    )


def is_unrated(t: Ledger, item: Item) -> bool:
    """At the table, nobody is asked for a Class until it matters."""
    return is_catching_up(t) and item in UNRATED and not t.world.knows(Ratings.ratings, item)


def held(captain: Captain, item: Item) -> int:
    if item in RARE_ARMS:
        return Armoury(captain).rare_arms[item]
    if item in (Item.CUTLASS, Item.PISTOL):
        return captain.cutlasses if item is Item.CUTLASS else captain.pistols
    return captain.muskets if item is Item.MUSKET else captain.cannon if item is Item.CANNON else 0


def stock(captain: Captain, item: Item, change: int) -> None:
    captain.cutlasses += change if item is Item.CUTLASS else 0
    captain.pistols += change if item is Item.PISTOL else 0
    captain.muskets += change if item is Item.MUSKET else 0
    captain.cannon += change if item is Item.CANNON else 0
    if item in RARE_ARMS:
        Armoury(captain).rare_arms[item] += change


def give_up_arms(t: Ledger, captain: Captain, count: int, item: Item) -> None:
    lacking = count - held(captain, item)
    if lacking > 0:
        t.refuse(
            COMMON_SENSE,
            f"{captain} has {held(captain, item)}.",
            remedy=lambda up: up.play(gain_arms, captain=captain, count=lacking, item=item) if item in ARMS else None,
        )
    stock(captain, item, -count)


@GAME.effect("{captain} gains {count} {arm}")
def gain_arms(t: Ledger, captain: Captain, count: int, item: Item) -> None:
    """From a prize, a wreck or the referee."""
    require_playing(t, captain)
    stock(captain, item, count)


@GAME.effect("{captain} loses {count} {arm}")
def lose_arms(t: Ledger, captain: Captain, count: int, item: Item) -> None:
    """Shot away, stolen or thrown overboard."""
    require_playing(t, captain)
    stock(captain, item, -min(count, held(captain, item)))


GAME.plain_fact("{captain} has {amount} {rare_arm}", about=Armoury.rare_arms, help="Aboard.")
GAME.plain_fact("a/an {unrated} is of Class {rating}", about=Ratings.ratings, help="The referee's own figure.")
