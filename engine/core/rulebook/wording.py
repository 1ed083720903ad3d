"""The clauses as worded in `features/`, which is the only place where their wording lives."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

import features
from engine.core.clauses import MAIN, Clause
from engine.core.house_rules import HOUSE, NO_HOUSE, House
from engine.core.rulebook.feature_files import Feature, feature_paths, parse_feature
from engine.core.scenario import Scenario
from engine.core.text import tidy

ROOT = Path(features.__file__).parent
_UNCONFIRMED = "unconfirmed"
_RULE = re.compile(r"((?:\n *@.*)+)\n *Rule:(.*(?:\n(?! *(?:@|#|Background:|Scenario|Example)).*)*)")
_HEADING = re.compile(r"^ *(?:Feature|Scenario(?: Outline)?|Example): *(.*)", re.MULTILINE)

# "[5]" is a clause's main number and "[fee: 2]" a further one, so that a house rule's can stand in.
PRINTED_NUMBER = re.compile(r"\[(?:([a-z_]+): )?(\d+)\]")


@dataclass(frozen=True)
class Wording:
    printed: str

    def text(self, numbers: Mapping[str, int]) -> str:
        return PRINTED_NUMBER.sub(lambda match: str(numbers.get(match[1] or MAIN, match[2])), self.printed)


class Outline(NamedTuple):
    """A rule as it stands in its file, with the names of its feature and its scenarios."""

    path: Path
    tags: tuple[str, ...]
    wording: str
    feature: str
    scenarios: tuple[str, ...]


@cache
def _feature(path: Path) -> Feature:
    return parse_feature(path.read_text(encoding="utf-8"), str(path))


@cache
def _features(folder: Path) -> tuple[Feature, ...]:
    return tuple(map(_feature, feature_paths([folder])))


@cache
def _folder(variant_id: str) -> Path:
    """A small game keeps all its files in one folder."""
    folder = ROOT.joinpath(*variant_id.split("."))
    return folder if folder.is_dir() else folder.parent


def features_of(variant_id: str) -> tuple[Feature, ...]:
    return () if variant_id == HOUSE else _features(_folder(variant_id))


def outline_of(clause_id: str) -> Outline:
    return _outlines(_folder(clause_id.rpartition(".")[0]))[clause_id]


@cache
def _outlines(folder: Path) -> dict[str, Outline]:
    """Gherkin takes seconds to parse the whole rulebook, so this skims it. A test holds the two together."""
    found = (outline for path in feature_paths([folder]) for outline in _skim(path))
    return {tag: outline for outline in found for tag in outline.tags}


def _skim(path: Path) -> Iterator[Outline]:
    head, *parts = _RULE.split(path.read_text(encoding="utf-8"))
    for tags, words, body in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
        names = tuple(tag.removeprefix("@") for tag in tags.split())
        yield Outline(path, names, tidy(words), _HEADING.findall(head)[0], tuple(_HEADING.findall(body)))


def wording(clause_id: str, house: House = NO_HOUSE) -> Wording:
    """A house's own clause is worded by that house. An old ruling may cite one that it no longer has."""
    return Wording(house.words.get(clause_id, "A house rule.") if _is_own(clause_id) else outline_of(clause_id).wording)


def _is_own(clause_id: str) -> bool:
    return clause_id.rpartition(".")[0] == HOUSE


def text_of(clause: Clause, house: House) -> str:
    """Its wording, with the house's numbers."""
    return wording(clause.id, house).text(house.numbers_of(clause))


def is_unconfirmed(clause_id: str) -> bool:
    if _is_own(clause_id):
        return False
    # An old ruling may cite a clause that has since gone.
    outline = _outlines(_folder(clause_id.rpartition(".")[0])).get(clause_id)
    return outline is not None and _UNCONFIRMED in outline.tags


@cache
def scenarios_of(clause: Clause) -> tuple[Scenario, ...]:
    """Those that stand under its rule."""
    scenarios = () if _is_own(clause.id) else _feature(outline_of(clause.id).path).scenarios
    return tuple(each for each in scenarios if clause.id in each.clauses)


def all_scenarios() -> list[Scenario]:
    return [scenario for feature in _features(ROOT) for scenario in feature.scenarios]
