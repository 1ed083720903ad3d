"""Finding islands and Empires by name in a typed line. A new name is given to one that is not in play yet."""

import re
from collections.abc import Callable, Iterator

from engine.core.parameters import LONGEST_NAME
from engine.core.text import fold, likeness
from engine.core.wordings.lexicon import data_of
from engine.reckoning.control import ordinary_cubes
from engine.reckoning.game import GAME
from engine.reckoning.names import titles
from engine.reckoning.pieces import BUILDINGS, EMPIRES, ISLES, Captain, Empire, Island, Ocean, Place

_DATA = data_of(GAME, "phrases.toml")
_LANDFORMS = "|".join(_DATA["landforms"].split())
_NAME_WORDS = _DATA["name_words"].split()
_WORD = r"[^\W\d_][\w'-]*"
_CAPITAL = r"(?-i:[A-Z])[\w'-]*"
_LAST_WORD = rf"(?P<name>(?P<own>(?!(?:{'|'.join(_DATA['no_names'].split())})\b)[a-z]{{4,}}))(?=$|[,.]| and | with )"
_ON_ISLANDS = "cubes?|influence|permanent|fort|garrison|outpost|control|raid|cargo|coins?"
# Likelier shapes first: "Isle of Pines", "Port Royal", "Old Gull Rock", "gull rock" and "to Tortuga".
_SHAPES = tuple(
    re.compile(shape, re.IGNORECASE)
    for shape in (
        rf"\b(?P<name>(?:isle|island) of (?P<own>{_CAPITAL}))",
        rf"\b(?P<name>(?=(?-i:[A-Z]))(?:port|isla|cape|san|saint) (?P<own>{_CAPITAL}))",
        rf"\b(?=(?P<name>(?P<own>{_CAPITAL}(?: {_CAPITAL})?) (?=(?-i:[A-Z]))(?:{_LANDFORMS}))\b)",
        rf"\b(?=(?P<name>(?P<own>{_WORD}) (?:{_LANDFORMS}))\b(?!(?:(?<=island)|(?<=isle)) \d))",
        rf"\b(?:{'|'.join(_DATA['before_a_place'].split())}) (?P<name>(?P<own>{_CAPITAL}))",
        rf"^(?P<name>(?P<own>{_CAPITAL}))(?=:| (?:is|was|gets|got) (?:now )?(?:a port|sacked)| sacked$| has \w+ slots)",
        # With no capital, only what the line tells of can show that it is a place.
        rf"\b(?:{_ON_ISLANDS})\b[^,]* (?:on|onto|at|of|to) {_LAST_WORD}",
        rf"\b\d(?: more)? (?:on|onto) {_LAST_WORD}",
        rf"\b(?:raids?|sacks?|resettles|settles|controls|(?:sails|moves|heads|goes) to) {_LAST_WORD}",
    )
)
# "Island B" is island 2. A small "a" is a letter only at the end of a clause.
_LETTERED = re.compile(r"(?:\b[Ii]sland |(?<=raids )|(?<=sacks )|(?<=settles ))([A-Hb-h]\b|a(?=$|[,.]))")
# Out of 100. A name that is this like another is a slip for it.
_A_SLIP = 85


class Christening:
    """For one line. `facts` are the sentences that give the new names. `knows` tells the game's own words."""

    def __init__(self, t: Ocean, line: str, knows: Callable[[str], bool]) -> None:
        self._t, self._line = t, fold(line)
        self._knows: Callable[[str], bool] = lambda word: fold(word) not in _NAME_WORDS and knows(word)
        self._titles = titles(t)
        self.facts: list[str] = []

    def numbered(self, text: str) -> str:
        """The same words, with "island 2" or "Empire A" for each name."""
        for thing, title in sorted(self._titles.items(), key=lambda each: -len(each[1])):
            text = _replace(text, title, thing)
            # "Gull" will do for Gull Rock, and "north" for North Isle unless it is a heading.
            if isinstance(thing, Place) and (own := _own_part(title)) != fold(title) and self._is_telling(own):
                heading = r"(?<!sails )(?<!heads )(?<!spaces )(?<!\d )"
                text = re.sub(rf"(?i){heading}\b{re.escape(own)}\b(?! (?:{_LANDFORMS})\b)", str(thing), text)
            if isinstance(thing, Place) and self._is_the_only(landform := title.split()[-1]):
                text = re.sub(rf"(?i)\bthe {re.escape(landform)}\b(?! of\b| \d)", str(thing), text)
        text = _LETTERED.sub(lambda found: str(ISLES[ord(found[1].upper()) - ord("A")]), text)
        for nation, words in _DATA["nations"].items():
            pattern = (
                rf"(?i)\b(?:the )?(?:{nation}|{words.replace(' ', '|')})\b(?: empire| crown)?(?! (?:{_LANDFORMS})\b)"
            )
            if re.search(pattern, text) and not self._is_a_player(nation) and (empire := self._called(nation, Empire)):
                text = re.sub(pattern, str(empire), text)
        while name := next(self._strange_names(text), None):
            if not (place := self._called(name, Place)):
                break
            text = _replace(text, name, place)
        return text

    def opens_the_line(self) -> bool:
        """Whether its first word belongs to the name of an island."""
        titled = any(self._line.startswith(_own_part(title)) for title in self._titles.values())
        return titled or bool(re.match(rf"\S+ (?:{_LANDFORMS})\b(?! \d)", self._line))

    def _is_the_only(self, landform: str) -> bool:
        """Then "the Cove" will do for Smuggler's Cove. "The island" is wherever the ship lies."""
        alike = [title for title in self._titles.values() if title.endswith(f" {landform}")]
        return len(alike) == 1 and fold(landform) in _LANDFORMS.split("|")[2:]

    def _is_telling(self, word: str) -> bool:
        return not self._knows(word) and [_own_part(each) for each in self._titles.values()].count(word) == 1

    def _strange_names(self, text: str) -> Iterator[str]:
        for found in (found for shape in _SHAPES for found in shape.finditer(text)):
            name, own = found["name"], found["own"].split()
            if any(map(self._is_a_player, own)) or len(name) > LONGEST_NAME or re.search(r"[\d_]", name):
                continue
            # A capital shows a name, except at the start of a line.
            proper = name.istitle() and name != found["own"] and not re.match(r"(?i)(?:port|isl)", name)
            if proper and (found.start("name") > 0 or not own[1:] or not self._knows(own[0])):
                if not re.match(r"(?i)(?:the|an?|on|at|to|her|his|my|sacked|open)\b", name):
                    yield name
            elif not self._knows(own[0]) and not re.search(r"(?:\w\wed|ing)$", own[0]):
                yield name

    def _is_a_player(self, word: str) -> bool:
        word = fold(word).removesuffix("'s")
        return any(likeness(word, part) > 75 for player in self._t.players for part in fold(player.name).split())

    def _called(self, name: str, kind: type[Place | Empire]) -> Place | Empire | None:
        """None if the table has no room for another."""
        for thing, title in self._titles.items():
            alike = likeness(fold(name), fold(title)) >= _A_SLIP and fold(name)[0] == fold(title)[0]
            alike |= _own_part(name) == fold(title) or fold(name) == _own_part(title)
            if alike and isinstance(thing, kind):
                return thing
        free = (
            self._empires()
            if kind is Empire
            else [place for place in ISLES if self._is_untouched(self._t.islands[place])]
        )
        new = next((each for each in free if each not in self._titles and fold(str(each)) not in self._line), None)
        if new:
            self._titles[new] = name.title() if name.islower() else name
            self.facts.append(f"{new} is called {self._titles[new]}")
        return new

    def _empires(self) -> list[Empire]:
        """A Merchant who is attacked is not of the attacker's own Empire."""
        attacker = next((each for each in self._t.players if self._line.startswith(fold(each.name))), None)
        own = attacker.letter if attacker and attacker.knows(Captain.letter) and "merchant" in self._line else None
        return sorted(EMPIRES, key=lambda empire: empire is own)

    def _is_untouched(self, island: Island) -> bool:
        stored = (each.cell(Captain.permanent, island.place) for each in self._t.players)
        visited = any(each.knows(Captain.place) and each.place is island.place for each in self._t.players)
        settled = ordinary_cubes(island) or any(cell.stored and not cell.unknown for cell in stored)
        built = any(island.has[building] for building in BUILDINGS)
        return not (visited or settled or built or island.sacked or island.knows(Island.slots))


def _own_part(title: str) -> str:
    return re.sub(rf"^(?:port|isla|cape|isle of|island of) |(?:'s)? (?:{_LANDFORMS})$", "", fold(title))


def _replace(text: str, title: str, thing: Place | Empire) -> str:
    return re.sub(rf"(?i)(?<!\w)(?:the )?{re.escape(title)}(?!\w)", str(thing), text)
