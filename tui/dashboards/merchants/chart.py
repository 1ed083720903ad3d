"""The map: the 17 zones with their flags, prosperity and ships, and the wind."""

from collections.abc import Iterator
from functools import partial

from rich.cells import cell_len
from rich.console import Group
from rich.style import Style
from rich.text import Text

from engine.merchants.base.board.chart import Location, Zone
from engine.merchants.base.pieces import Caribbean, Npc
from engine.merchants.seas.locations.locations import PortLocation
from engine.merchants.seas.weather.storm_token import StormToken
from engine.merchants.seas.weather.wind_vane import WindDirection
from tui.dashboards.dashboard import known
from tui.dashboards.tiles import Tile, draw_tiles

# Columns out of 79, and bands out of 4.
PLAN = {
    Zone.NASSAU: Tile(0, 12, 0, 1),
    Zone.HAVANA: Tile(0, 12, 1, 2),
    Zone.TORTUGA: Tile(12, 25, 0, 2),
    Zone.SANTO_DOMINGO: Tile(25, 40, 0, 2),
    Zone.SAN_JUAN: Tile(40, 52, 0, 2),
    Zone.ST_MAARTEN: Tile(52, 64, 0, 2),
    Zone.ST_JOHN: Tile(64, 79, 0, 2),
    Zone.PORT_ROYAL: Tile(0, 18, 2, 3),
    Zone.PETITE_GOAVE: Tile(18, 32, 2, 3),
    Zone.CARIBBEAN_SEA: Tile(32, 49, 2, 3),
    Zone.BASSE_TERRE: Tile(49, 67, 2, 3),
    Zone.BRIDGETOWN: Tile(67, 79, 2, 3),
    Zone.OLD_PROVIDENCE: Tile(0, 15, 3, 4),
    Zone.CARTAGENA: Tile(15, 35, 3, 4),
    Zone.CURACAO: Tile(35, 46, 3, 4),
    Zone.CARACAS: Tile(46, 60, 3, 4),
    Zone.TRINIDAD: Tile(60, 79, 3, 4),
}
_COLOURS = {"Dutch": "yellow", "English": "red", "French": "blue", "Spanish": "magenta"}
_FORTUNES = {"prosperous": "+", "poor": "-", "?": "?"}
_NPCS = {Npc.SMALL_PIRATE: "*pirate", Npc.LARGE_PIRATE: "*PIRATE", Npc.TREASURE_GALLEON: "*galleon"}
_KEY = "[in port] at sea *NPC · + prosperous, - poor"


def draw(t: Caribbean, width: int, height: int) -> Group:
    band, stretch = max(3, min(6, (height - 2) // 4)), max(width - 1, 60) / 79
    tiles = {}
    for zone, (left, right, top, bottom) in PLAN.items():
        tile = Tile(round(left * stretch), round(right * stretch), top * band, bottom * band)
        tiles[tile] = _lines(t, zone, *tile.room)
    lost = [c.name for c in t.players if c.alive and known(partial(getattr, c, "zone")) == "?"]
    facts = [
        f"Wind: {known(lambda: WindDirection(t.world).wind)}",
        *([f"Not placed: {', '.join(lost)}"] if lost else []),
    ]
    key = Text.assemble((" " + " · ".join(facts), "bold"), (f" · {_KEY}", "dim"), no_wrap=True, overflow="ellipsis")
    return Group(*draw_tiles(tiles), key)


def _lines(t: Caribbean, zone: Zone, width: int, height: int) -> list[Text]:
    port, ships = t.ports[zone], list(_ships(t, zone))
    name = Text(str(zone).removeprefix("the "), Style(bold=True, meta={"word": str(zone)}))
    nation, fortune = known(lambda: port.nation), _FORTUNES.get(known(lambda: port.fortune), "")
    flags = [] if zone is Zone.CARIBBEAN_SEA else [nation, nation[:2]]
    sky = StormToken(t.world)
    storm = ["storm"] * (known(lambda: sky.storm_placed and sky.storm_zone is zone) == "True")
    location = [word for word in (known(lambda: PortLocation(port).location),) if word != str(Location.NONE)]
    # The fullest wording that fits: the location goes first, then letters, and last of all whole ships.
    for letters, flag, more in ((40, 0, location), (40, 0, []), (40, 1, []), (4, 1, []), (2, 1, []), (1, 1, [])):
        words = [Text(each + fortune + ":" * bool(ships), _COLOURS.get(nation, "")) for each in flags[flag : flag + 1]]
        words += [_ship(ship, letters) for ship in ships] + [Text(word, "dim") for word in storm + more]
        if len(lines := _wrapped(words, width)) < height and all(line.cell_len <= width for line in lines):
            return [name, *lines]
    while len(lines) >= height:
        words.pop()
        left_out = len(ships) + len(storm) + bool(flags) - len(words)
        lines = _wrapped([*words, Text(f"+{left_out}", "bold")], width)
    return [name, *lines]


def _ships(t: Caribbean, zone: Zone) -> Iterator[tuple[str, str]]:
    """Each ship's name, and how it is marked."""
    for captain in t.players:
        if captain.alive and known(partial(getattr, captain, "zone")) == str(zone):
            yield captain.name, {"True": "[{}]", "False": "{}", "?": "{}?"}[known(partial(getattr, captain, "in_port"))]
    for npc, ship in t.npcs.items():
        if known(partial(ship.is_in, zone)) == "True":
            yield _NPCS.get(npc, f"*{str(ship.nation)[:2]}.navy")[1:], "*{}"


def _ship(ship: tuple[str, str], letters: int) -> Text:
    name, marked = ship
    return Text(marked.format(name[:letters].rstrip(". ")), "italic" if "*" in marked else "bold cyan")


def _wrapped(words: list[Text], width: int) -> list[Text]:
    lines: list[Text] = []
    for word in words:
        if lines and cell_len(f"{lines[-1]} {word}") <= width:
            lines[-1].append(" ").append(word)
        else:
            lines.append(Text().append(word))
    return lines
