"""The forms that seat captains: at the start of a game, and in one that is under way."""

import re
from collections.abc import Iterator, Mapping, Sequence

from engine.core.errors import InputError
from engine.core.prompt.abbreviations import meant
from engine.core.text import listed
from engine.merchants.base.board.chart import NATIONS, PORTS, Nation, Zone
from engine.merchants.base.pieces import Caribbean, Ship
from engine.merchants.variants.favors import FAVORS
from engine.merchants.variants.investment import INVESTMENT
from engine.merchants.variants.piracy import PIRACY
from tui.dashboards.dashboard import Blank, Sheet

_FLAGS, _NATIONS, _PORTS, _SHIPS = ([str(each) for each in kind] for kind in (Nation, NATIONS, PORTS, Ship))
PLACES = [f"{how} {port}" for how in ("in", "off") for port in PORTS] + [str(Zone.CARIBBEAN_SEA)]
_YES_OR_NO = ("yes", "no")


def _opening_npcs(t: Caribbean, said: Mapping[str, str]) -> list[str]:
    navies = (said[label].partition(" ") for label in ("First navy", "Second navy") if said[label])
    lines = [f"the {nation} navy starts in {zone}" for nation, _, zone in navies]
    lines += [f"the small pirate starts in {said['Pirate sloop']}"] if said["Pirate sloop"] else []
    drawn = [nation for nation, count in tallies(said["Its bounties"], _NATIONS).items() for _ in range(count)]
    if len(drawn) not in (0, 2):
        raise InputError("The pirate draws two bounty tokens.", 'Write them like "d s".')
    return lines + ([f"the small pirate draws {drawn[0]} and {drawn[1]} bounties"] if drawn else [])


_NAVIES = [f"{nation} {zone}" for nation in NATIONS for zone in Zone]
OPENING_NPCS = Sheet(
    "The opening NPCs",
    f"Under {PIRACY} they are placed before any captain is chosen. Esc skips this.",
    (
        Blank("First navy", "its nation and zone: s cara", _NAVIES),
        Blank("Second navy", "d cur", _NAVIES),
        Blank("Pirate sloop", "its zone: trin", [str(zone) for zone in Zone]),
        Blank("Its bounties", "the two drawn: d s"),
    ),
    _opening_npcs,
    per_player=False,
    when=lambda t: t.playing(PIRACY) and not t.players and not any(npc.in_play for npc in t.npcs.values()),
)


def _start(t: Caribbean, said: Mapping[str, str]) -> list[str]:
    return [f"{said['Name']} starts in {said['Home port']} as a {said['Nation']} captain in a {said['Ship']}"]


NEW_CAPTAIN = Sheet(
    "Seat a captain",
    "Go round in seat order. A few letters are enough. Skills are asked for when first needed.",
    (
        Blank("Name", "the player's", required=True),
        Blank("Nation", "d, e, f, s or n", _FLAGS, required=True),
        Blank("Home port", "hav, pr, san j", _PORTS, required=True),
        Blank("Ship", "sl, flu", _SHIPS, required=True),
    ),
    _start,
)


def tallies(text: str, names: Sequence[str]) -> dict[str, int]:
    """A count for every name, from words like "s2 f1". A name alone counts one."""
    counts = dict.fromkeys(names, 0)
    for part in () if text in ("0", "-") else re.findall(r"[^\W\d]+(?: ?\d{1,3})?|\S", text.replace(",", " ")):
        scrap = part.rstrip("0123456789 ")
        if len(found := meant(scrap, names)) != 1:
            hint = f"Did you mean {listed(found, 'or')}?" if found else 'Write them like "s2 f1", or 0 for none.'
            raise InputError(f'"{part.strip()}" does not say which.', hint)
        counts[found[0]] += int(part[len(scrap) :].strip() or 1)
    return counts


def placing(name: str, place: str) -> str:
    """The fact for one of the `PLACES`."""
    how, _, zone = place.partition(" ")
    return f"{name} is {({'in': 'in port at', 'off': 'at sea off'}).get(how, 'at sea in the')} {zone}"


def _captain_in_play(t: Caribbean, said: Mapping[str, str]) -> Iterator[str]:
    name = said["Name"]
    yield f"{name} is already playing"
    plain = {"Nation": "is a {} captain", "Ship": "sails a {}", "Home port": "hails from {}"}
    plain |= {"Gold": "has {} gold", "Glory": "has {} glory"}
    yield from (f"{name} {words.format(said[label])}" for label, words in plain.items() if said[label])
    if place := said["Where"]:
        yield placing(name, place)
    yield from _record(t, name, said)
    awards = {"Large ship scored": "a large ship", "Four nations scored": "the four nations"}
    for label in (label for label in awards if said.get(label)):
        yield f"{name} has {'not ' * (said[label] == 'no')}scored for {awards[label]}"
    if said.get("Investments"):
        cubes = tallies(said["Investments"], _PORTS)
        yield from (f"{name} has {count} investments in {port}" for port, count in cubes.items() if count)
        yield f"{name} has no other investments"


def _record(t: Caribbean, name: str, said: Mapping[str, str]) -> Iterator[str]:
    status = said["Status"]
    if status:
        yield f"{name} is {'not ' * (status == 'not a pirate')}a pirate"
    if status or not t.playing(PIRACY):
        yield f"{name} has {int(status == 'traitor')} pirate bounties"
    # With no bounty there is none to have earned.
    earned = said.get("Of those, earned") or ("0" if said["Bounties"] in ("0", "-") else "")
    tallied = {"has {} {} bounties": said["Bounties"], "has earned {} {} bounties": earned}
    for words, text in (tallied | {"has {} {} favors": said.get("Favors", "")}).items():
        counts = tallies(text, _NATIONS) if text else {}
        yield from (f"{name} {words.format(count, nation)}" for nation, count in counts.items())


CAPTAIN_IN_PLAY = Sheet(
    "A captain in a game under way",
    'Leave a field empty for "don\'t know": it is asked for when a ruling needs it, as are cargo, damage and cards.',
    (
        Blank("Name", "the player's", required=True),
        Blank("Nation", "d, e, f, s or n", _FLAGS),
        Blank("Home port", "hav, pr, san j", _PORTS),
        Blank("Ship", "sl, flu, fri", _SHIPS),
        Blank("Where", "in hav, off hav", PLACES),
        Blank("Gold", "aboard"),
        Blank("Glory", "on the track"),
        Blank("Status", "not, pirate, traitor", ("not a pirate", "pirate", "traitor")),
        Blank("Bounties", "s2 f1, or 0"),
        Blank("Of those, earned", "by deeds: s1, or 0"),
        Blank("Favors", "s2 f1, or 0", when=lambda t: t.playing(FAVORS)),
        Blank("Investments", "hav2 nas, or 0", when=lambda t: t.playing(INVESTMENT)),
        Blank("Large ship scored", "y or n", _YES_OR_NO),
        Blank("Four nations scored", "y or n", _YES_OR_NO, when=lambda t: t.playing(PIRACY)),
    ),
    lambda t, said: list(_captain_in_play(t, said)),
)


def _board_in_play(t: Caribbean, said: Mapping[str, str]) -> list[str]:
    war = [nation for nation, count in tallies(said["At war"], _NATIONS).items() if count]
    if len(war) not in (0, 2):
        raise InputError("A war has two sides.", 'Write them like "f s".')
    lines = [f"{war[0]} and {war[1]} are at war"] if war else []
    lines += [f"the event deck has {said['Event cards left']} cards"] if said["Event cards left"] else []
    return lines + ([f"round {said['Next round']} begins"] if said["Next round"] else [])


BOARD_IN_PLAY = Sheet(
    "The board in a game under way",
    'Turns bind from the round that you give. Place ships and flags afterwards: "the small pirate is in play".',
    (
        Blank("At war", "f s; empty is peace"),
        Blank("Event cards left", "if counted"),
        Blank("Next round", "its number"),
    ),
    _board_in_play,
    per_player=False,
)
