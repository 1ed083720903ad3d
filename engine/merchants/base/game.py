"""The game's registry, and the words that fill the blanks in its sentences."""

from collections.abc import Mapping, Sequence
from typing import Any

from engine.core.clauses import Expansion
from engine.core.game import Game
from engine.core.house_rules import LONGEST_PIECE_NAME
from engine.core.parameters import Count, OneOf, PlayerName
from engine.core.table import Table
from engine.merchants.base.board.chart import COUNTRY, NATIONS, PORTS, Nation, Zone
from engine.merchants.base.pieces import Caribbean, Ship, Source, every_ship

_ALSO = {
    Nation.DUTCH: ("Netherlands", "Holland"),
    Nation.ENGLISH: ("British", "Britain"),
    Zone.CARIBBEAN_SEA: ("Caribbean Sea",),
    Zone.ST_JOHN: ("Saint John",),
    Zone.ST_MAARTEN: ("Sint Maarten", "Saint Maarten"),
    Ship.MAN_O_WAR: ("man-of-war", "manowar"),
}
_ADJECTIVES = {nation: (str(nation), COUNTRY[nation], *_ALSO.get(nation, ())) for nation in NATIONS}
_COUNTRIES = {nation: (COUNTRY[nation], *_ADJECTIVES[nation]) for nation in NATIONS}
_ZONES = {zone: (str(zone), *_ALSO.get(zone, ())) for zone in Zone}


class ShipName(OneOf):
    """A printed ship, or one of the house's own."""

    def __init__(self, name: str, spellings: Mapping[Ship, Sequence[str]]) -> None:
        super().__init__(name, spellings)
        self.most_words = LONGEST_PIECE_NAME

    def read(self, text: str, table: Table[Any]) -> object | None:
        own = (ship for ship in table.house.pieces if ship.kind == "ship" and self._key(ship.name) == self._key(text))
        return super().read(text, table) or next(own, None)

    def spell(self, value: Any) -> str:
        return str(value)

    def choices(self, table: Table[Any]) -> Sequence[Any]:
        return every_ship(table)


GAME = Game(
    "merchants",
    ("Merchants & Marauders", "Merchants & Marauders: Seas of Glory", "M&M"),
    Caribbean,
    [
        PlayerName("captain"),
        PlayerName("rival"),
        Count("count", least=1),
        Count("amount", least=0, fills="count"),
        Count("skill", least=1, most=10),
        OneOf("nation", _ADJECTIVES),
        OneOf("flag", {**_ADJECTIVES, Nation.NEUTRAL: ("neutral",)}, fills="nation", label="nation"),
        OneOf("issuer", _ADJECTIVES, label="nation"),
        OneOf("country", _COUNTRIES, fills="nation"),
        OneOf("enemy", _COUNTRIES, label="country"),
        OneOf("zone", _ZONES),
        OneOf("port", {zone: _ZONES[zone] for zone in PORTS}, fills="zone"),
        OneOf("source", {source: (str(source),) for source in Source if source is not Source.OTHER}),
        ShipName("ship", {ship: (str(ship), *_ALSO.get(ship, ())) for ship in Ship}),
    ],
)
BASE = GAME.base

GAME.expansion = Expansion("Seas of Glory", BASE.clause("modules"))
CARDS_MODULE = GAME.module("cards", "cards", "new cards")
WEAPONS_MODULE = GAME.module("weapons", "weapons", "new weapons", "special weapons")
MODS_MODULE = GAME.module("mods", "mods", "new mods", "ship mods")
UPGRADES_MODULE = GAME.module("npc-upgrades", "NPC upgrades")
SHIPS_MODULE = GAME.module("ships", "brig", "ships", "brigs")
GALLEON_MODULE = GAME.module("treasure-galleon", "treasure galleon", "Spanish treasure galleon")
CONTRABAND_MODULE = GAME.module("contraband", "contraband")
WEATHER_MODULE = GAME.module("weather", "weather", "wind")
LOCATIONS_MODULE = GAME.module("locations", "locations")
FAVORS_MODULE = GAME.module("favors", "favors", "favours")
LOYALTY_MODULE = GAME.module("loyalty", "loyalty", "crew loyalty")
