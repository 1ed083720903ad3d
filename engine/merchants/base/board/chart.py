"""What is printed on the board: nations, sea-zones and their borders."""

from engine.core.pieces import Named


class Nation(Named):
    DUTCH = "Dutch"
    ENGLISH = "English"
    FRENCH = "French"
    SPANISH = "Spanish"
    NEUTRAL = "neutral"


NATIONS = (Nation.DUTCH, Nation.ENGLISH, Nation.FRENCH, Nation.SPANISH)

COUNTRY = {
    Nation.DUTCH: "the Netherlands",
    Nation.ENGLISH: "England",
    Nation.FRENCH: "France",
    Nation.SPANISH: "Spain",
}


class Zone(Named):
    BASSE_TERRE = "Basse-Terre"
    BRIDGETOWN = "Bridgetown"
    CARACAS = "Caracas"
    CARTAGENA = "Cartagena"
    CURACAO = "Curaçao"
    HAVANA = "Havana"
    NASSAU = "Nassau"
    OLD_PROVIDENCE = "Old Providence"
    PETITE_GOAVE = "Petite Goave"
    PORT_ROYAL = "Port Royal"
    SAN_JUAN = "San Juan"
    SANTO_DOMINGO = "Santo Domingo"
    ST_JOHN = "St. John"
    ST_MAARTEN = "St. Maarten"
    TORTUGA = "Tortuga"
    TRINIDAD = "Trinidad"
    CARIBBEAN_SEA = "the Caribbean Sea"


class Location(Named):
    NONE = "no location"
    MISSIONARY = "missionary"
    NATIVES = "natives"
    PIRATE_HAVEN = "pirate haven"
    PRISON = "prison"
    TOWN = "town"
    TRADE_STATION = "trade station"
    NAVAL_FORT = "naval fort"
    REEF = "reef"


class Heading(Named):
    """Clockwise from north."""

    N = "north"
    NE = "north-east"
    E = "east"
    SE = "south-east"
    S = "south"
    SW = "south-west"
    W = "west"
    NW = "north-west"


PORTS: tuple[Zone, ...] = tuple(zone for zone in Zone if zone is not Zone.CARIBBEAN_SEA)

_OWNED = {
    Nation.DUTCH: "curacao st_maarten",
    Nation.ENGLISH: "bridgetown nassau old_providence port_royal st_john",
    Nation.FRENCH: "basse_terre petite_goave tortuga",
    Nation.SPANISH: "caracas cartagena havana san_juan santo_domingo trinidad",
    Nation.NEUTRAL: "caribbean_sea",
}

_BORDERS = {
    Zone.BASSE_TERRE: "N:st_maarten NE:st_john E:bridgetown S:trinidad SW:caracas W:caribbean_sea NW:san_juan",
    Zone.BRIDGETOWN: "N:st_john SW:trinidad W:basse_terre",
    Zone.CARACAS: "NE:basse_terre E:trinidad W:curacao NW:caribbean_sea",
    Zone.CARTAGENA: "N:petite_goave NE:caribbean_sea E:curacao W:old_providence NW:port_royal",
    Zone.CURACAO: "N:caribbean_sea E:caracas W:cartagena",
    Zone.HAVANA: "NE:nassau E:tortuga S:port_royal",
    Zone.NASSAU: "SE:tortuga SW:havana",
    Zone.OLD_PROVIDENCE: "N:port_royal E:cartagena",
    Zone.PETITE_GOAVE: "N:tortuga E:santo_domingo SE:caribbean_sea S:cartagena W:port_royal",
    Zone.PORT_ROYAL: "N:havana NE:tortuga E:petite_goave SE:cartagena S:old_providence",
    Zone.SAN_JUAN: "E:st_maarten SE:basse_terre SW:caribbean_sea W:santo_domingo",
    Zone.SANTO_DOMINGO: "E:san_juan S:caribbean_sea W:petite_goave NW:tortuga",
    Zone.ST_JOHN: "S:bridgetown SW:basse_terre W:st_maarten",
    Zone.ST_MAARTEN: "E:st_john S:basse_terre W:san_juan",
    Zone.TORTUGA: "SE:santo_domingo S:petite_goave SW:port_royal W:havana NW:nassau",
    Zone.TRINIDAD: "N:basse_terre NE:bridgetown W:caracas",
    Zone.CARIBBEAN_SEA: "N:santo_domingo NE:san_juan E:basse_terre SE:caracas S:curacao SW:cartagena NW:petite_goave",
}

PRINTED_NATION = {Zone[word.upper()]: nation for nation, words in _OWNED.items() for word in words.split()}
ACROSS = {
    zone: {Heading[border.partition(":")[0]]: Zone[border.partition(":")[2].upper()] for border in borders.split()}
    for zone, borders in _BORDERS.items()
}
NEIGHBOURS = {zone: tuple(across.values()) for zone, across in ACROSS.items()}


def _first_clockwise(zone: Zone, heading: Heading) -> Zone:
    compass = tuple(Heading)
    turned = (compass * 2)[compass.index(heading) :]
    return next(ACROSS[zone][each] for each in turned if each in ACROSS[zone])


# Where a heading leads, turning clockwise from it until there is a border.
COURSE = {zone: {heading: _first_clockwise(zone, heading) for heading in Heading} for zone in Zone}


def last_before(zone: Zone, start: Zone) -> Zone:
    """The neighbour of `zone` from which a shortest voyage from `start` comes into it."""
    reached = [start]
    while not (arrivals := [each for each in reached if each in NEIGHBOURS[zone]]):
        reached = list(dict.fromkeys(further for each in reached for further in NEIGHBOURS[each]))
    return arrivals[0]
