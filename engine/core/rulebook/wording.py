"""The clauses as worded in `features/`, which is the only place where their wording lives."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import features
from engine.core.clauses import MAIN, Clause
from engine.core.game import Game
from engine.core.house_rules import HOUSE, NO_HOUSE, House
from engine.core.rulebook.feature_files import Feature, feature_paths, parse_feature
from engine.core.rulebook.text_search import SearchDocument, ranked
from engine.core.scenario import Scenario
from engine.core.text import fold

ROOT = Path(features.__file__).parent
_UNCONFIRMED = "@unconfirmed"
_TAG_LINES = re.compile(r"(?:\n *@.*)+")

# "[5]" is a clause's main number and "[fee: 2]" a further one, so that a house rule's can stand in.
PRINTED_NUMBER = re.compile(r"\[(?:([a-z_]+): )?(\d+)\]")


@dataclass(frozen=True)
class Wording:
    printed: str

    def text(self, numbers: Mapping[str, int]) -> str:
        return PRINTED_NUMBER.sub(lambda match: str(numbers.get(match[1] or MAIN, match[2])), self.printed)


@cache
def _feature(path: Path) -> Feature:
    return parse_feature(path.read_text(encoding="utf-8"), str(path))


@cache
def _features(folder: Path) -> tuple[Feature, ...]:
    return tuple(map(_feature, feature_paths([folder])))


def _folder(variant_id: str) -> Path:
    """A small game keeps all its files in one folder."""
    folder = ROOT.joinpath(*variant_id.split("."))
    return folder if folder.is_dir() else folder.parent


def features_of(variant_id: str) -> tuple[Feature, ...]:
    return () if variant_id == HOUSE else _features(_folder(variant_id))


@cache
def _wordings(variant_id: str) -> dict[str, str]:
    """Only one variant's files are read at a time, to keep the first ruling quick."""
    return {tag: rule.wording for feature in features_of(variant_id) for rule in feature.rules for tag in rule.tags}


def wording(clause_id: str, house: House = NO_HOUSE) -> Wording:
    """A house's own clause is worded by that house. An old ruling may cite one that it no longer has."""
    variant_id = clause_id.rpartition(".")[0]
    return Wording(
        house.words.get(clause_id, "A house rule.") if variant_id == HOUSE else _wordings(variant_id)[clause_id]
    )


def text_of(clause: Clause, house: House) -> str:
    """Its wording, with the house's numbers."""
    return wording(clause.id, house).text(house.numbers_of(clause))


def is_unconfirmed(clause_id: str) -> bool:
    variant_id = clause_id.rpartition(".")[0]
    return variant_id != HOUSE and f"@{clause_id}" in _unconfirmed_tags(variant_id)


@cache
def _unconfirmed_tags(variant_id: str) -> frozenset[str]:
    """Every ruling asks, so this reads the tags without parsing the Gherkin."""
    texts = (path.read_text(encoding="utf-8") for path in feature_paths([_folder(variant_id)]))
    groups = (tags.split() for text in texts if _UNCONFIRMED in text for tags in _TAG_LINES.findall(text))
    return frozenset(tag for tags in groups if _UNCONFIRMED in tags for tag in tags)


@cache
def scenarios_of(clause: Clause) -> tuple[Scenario, ...]:
    """Those that stand under its rule."""
    features = features_of(clause.variant.id)
    return tuple(each for feature in features for each in feature.scenarios if clause.id in each.clauses)


def all_scenarios() -> list[Scenario]:
    return [scenario for feature in _features(ROOT) for scenario in feature.scenarios]


def search(words: Sequence[str], clauses: Sequence[Clause], house: House, games: Sequence[Game]) -> list[Clause]:
    """The clauses that match, best first. A word counts if it is nearly in the id, the wording or a scenario's name."""
    query = fold(" ".join(words))
    if not query:
        return list(clauses)
    if named := [c for c in clauses if "." in query and f"{c.id}.".startswith(f"{query}.")]:
        return named
    return ranked(query, {clause: _entry(clause, house) for clause in clauses}, games)


def _entry(clause: Clause, house: House) -> SearchDocument:
    return SearchDocument(
        title=clause.id.rpartition(".")[2],
        text=text_of(clause, house),
        topic="" if clause.variant.word == "base" else f"{clause.variant.word} {clause.variant}",
        examples=" ".join(scenario.name for scenario in scenarios_of(clause)),
    )
