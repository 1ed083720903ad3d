"""The clauses as worded in `features/`, which is the only place where their wording lives."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import features
from engine.core.clauses import MAIN, Clause
from engine.core.house_rules import HOUSE, HOUSE_WORDS, House
from engine.core.rulebook.feature_files import Feature, Scenario, feature_paths, parse_feature
from engine.core.rulebook.text_search import SearchDocument, ranked
from engine.core.text import fold, likeness

ROOT = Path(features.__file__).parent
UNCONFIRMED = "unconfirmed"

# "[5]" is a clause's main number and "[fee: 2]" a further one, so that a house rule's can stand in.
PRINTED_NUMBER = re.compile(r"\[(?:([a-z_]+): )?(\d+)\]")


@dataclass(frozen=True)
class Wording:
    printed: str
    unconfirmed: bool

    def text(self, numbers: Mapping[str, int]) -> str:
        return PRINTED_NUMBER.sub(lambda match: str(numbers.get(match[1] or MAIN, match[2])), self.printed)


@cache
def _feature(path: Path) -> Feature:
    return parse_feature(path.read_text(encoding="utf-8"), str(path))


@cache
def _features(folder: Path) -> tuple[Feature, ...]:
    return tuple(map(_feature, feature_paths([folder])))


def features_of(variant_id: str) -> tuple[Feature, ...]:
    """A small game keeps all its files in one folder."""
    folder = ROOT.joinpath(*variant_id.split("."))
    return () if variant_id == HOUSE else _features(folder if folder.is_dir() else folder.parent)


@cache
def _wordings(variant_id: str) -> dict[str, Wording]:
    """Only one variant's files are read at a time, to keep the first ruling quick."""
    return {
        tag: Wording(rule.wording, UNCONFIRMED in rule.tags)
        for feature in features_of(variant_id)
        for rule in feature.rules
        for tag in rule.tags
    }


def wording(clause_id: str) -> Wording:
    if clause_id.startswith(f"{HOUSE}."):
        return Wording(HOUSE_WORDS.get(clause_id, "A house rule."), unconfirmed=False)
    return _wordings(clause_id.rpartition(".")[0])[clause_id]


@cache
def scenarios_of(clause: Clause) -> tuple[Scenario, ...]:
    """Those that stand under its rule."""
    features = features_of(clause.variant.id)
    return tuple(each for feature in features for each in feature.scenarios if clause.id in each.clauses)


def all_scenarios() -> list[Scenario]:
    return [scenario for feature in _features(ROOT) for scenario in feature.scenarios]


def search(words: Sequence[str], clauses: Sequence[Clause], house: House) -> list[Clause]:
    """The clauses that match, best first. A word counts if it is nearly in the id, the wording or a scenario's name."""
    query = fold(" ".join(words))
    if not query:
        return list(clauses)
    if named := [c for c in clauses if "." in query and f"{c.id}.".startswith(f"{query}.")]:
        return named
    return ranked(query, {clause: _entry(clause, house) for clause in clauses})


def _entry(clause: Clause, house: House) -> SearchDocument:
    return SearchDocument(
        title=clause.id.rpartition(".")[2],
        text=wording(clause.id).text(house.numbers_of(clause)),
        topic="" if clause.variant.word == "base" else f"{clause.variant.word} {clause.variant}",
        examples=" ".join(scenario.name for scenario in scenarios_of(clause)),
    )


def relevance(words: Sequence[str], title: str, text: str) -> float:
    """Short words count for less, and a word in the title for more."""
    in_title, in_text = _terms(title), _terms(text)
    terms = _terms(" ".join(words))
    return sum(min(len(term), 5) * (_best(term, in_text) + 1.2 * _best(term, in_title)) for term in terms)


def _terms(text: str) -> list[str]:
    return re.findall(r"\w+", fold(text))


def _best(term: str, among: list[str]) -> float:
    best = max(90 if len(term) > 3 and word.startswith(term) else likeness(term, word) for word in among)
    return best / 100 if best >= 75 else 0
