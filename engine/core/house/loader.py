"""Stacking house-rule files into one `House`. Nothing in a file is passed over in silence."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from engine.core.errors import InputError, not_found
from engine.core.game import Game
from engine.core.house.assemble import COUNTERS, OwnClauses
from engine.core.house.builder import MOVE_KEYS, RULE_KEYS
from engine.core.house.document import Value, read_document
from engine.core.house.limits import require_possible
from engine.core.house.sections import Section
from engine.core.house.settings import TOP_KEYS, Settings
from engine.core.house_rules import CARD, House
from engine.core.reading.files import read_text
from engine.core.text import listed, tidy

MOST_SECTIONS = 200
SECTIONS = ("rule", "move", *COUNTERS, "law", "scenario")


def load_house(paths: Iterable[Path], games: Sequence[Game]) -> House:
    return parse_house([(str(path), read_text(path)) for path in paths], games)


def parse_house(sources: Sequence[tuple[str, str]], games: Sequence[Game]) -> House:
    """Stack the files, given as names and texts. Two that disagree are an error."""
    if not sources:
        return House()
    settings, names, sections = Settings(games), [], list[Section]()
    for file, text in sources:
        names.append(_read_file(read_document(file, text), games, settings, sections))
    kept = tuple((Path(name).name, text) for name, text in sources)
    house = House(tuple(names), settings.numbers, frozenset(settings.off), settings.readings, kept)
    house = replace(house, notes=tuple(settings.notes()))
    if not sections:
        return house
    return replace(OwnClauses(house, sections, games[0]).build(), reload=(parse_house, (tuple(sources), tuple(games))))


def _read_file(document: Value, games: Sequence[Game], settings: Settings, sections: list[Section]) -> str:
    """Gives the file's name for itself."""
    keys = document.entries()
    name = keys["name"].text('name = "My house rule"') if "name" in keys else tidy(Path(document.file).stem)
    game = _game_of(keys, games)
    kinds = (*SECTIONS, *game.house_kit.pieces)
    adders = {"numbers": settings.add_numbers, "off": settings.add_off, "readings": settings.add_readings}
    for key, value in keys.items():
        if key in adders:
            adders[key](value)
        elif key in kinds:
            found = value.sections()
            alone = len(found) == 1 and (key in ("law", "scenario") or len(keys.keys() & {"rule", "move"}) == 1)
            for n, each in enumerate(found, 1):
                sections.append(Section(key, each, game, name if alone else f"{name} {key} {n}"))
                sections += _parts_of(sections[-1]) if key == CARD else []
                if len(sections) > MOST_SECTIONS:
                    raise each.error("There are too many sections.", f"Keep the files to {MOST_SECTIONS} in all.")
        elif key not in TOP_KEYS:
            with value.blamed():
                require_possible(key, game)
            raise _misplaced(key, value, (*TOP_KEYS, "numbers", "readings", *kinds), games)
    if not any(value.raw for key, value in keys.items() if key not in ("name", "game")):
        hint = "Take the # from a line that you want, or add one. `sealawyer house new` shows what a file can hold."
        raise document.error("It changes nothing.", hint)
    return name


def _parts_of(card: Section) -> list[Section]:
    """Its [[card.rule]] and [[card.move]] sections."""
    parts = [(kind, each) for kind in ("rule", "move") if kind in card.keys for each in card.keys[kind].sections()]
    names = (f"{card.name} {n}" if parts[1:] else card.name for n in range(1, len(parts) + 1))
    return [Section(kind, each, card.game, name, card.name) for (kind, each), name in zip(parts, names, strict=True)]


def _game_of(keys: dict[str, Value], games: Sequence[Game]) -> Game:
    """Whose sentences its sections use: the one that it names, else the one that its ids are of, else the first."""
    if "game" in keys:
        known = {name: game for game in games for name in (game.id, *game.titles)}
        return known[keys["game"].one_of("game", known)]
    ids = (str(id) for key in ("off", "numbers", "readings") if key in keys for id in _items(keys[key].raw))
    return next((game for id in ids for game in games if id.lower().partition(".")[0] == game.id), games[0])


def _items(raw: object) -> Iterable[object]:
    return raw if isinstance(raw, list | dict) else ()


def _misplaced(key: str, value: Value, known: Sequence[str], games: Sequence[Game]) -> InputError:
    if "." in key or key in (game.id for game in games):
        return value.error(f'"{value.key}" stands outside any section.', "Put it below [numbers] or [readings].")
    for heading, own in (("rule", RULE_KEYS["when"]), ("rule", tuple(RULE_KEYS)), ("move", MOVE_KEYS)):
        if key in own:
            return value.error(f'"{value.key}" stands outside any section.', f"Put a line [[{heading}]] above it.")
    error = not_found("key", value.key, known)
    return value.error(error.message, f"{error.hint} A file can hold {listed(known)}; it can express nothing else.")
