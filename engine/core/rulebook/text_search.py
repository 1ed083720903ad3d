"""Search that forgives misspellings, and knows some of the words that players use for the rulebook's."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from math import log
from typing import NamedTuple, TypeVar

from engine.core.game import Game
from engine.core.sentences import Sentence
from engine.core.text import fold

K = TypeVar("K")

_SMALL_WORDS = "a an the of to in on at for by with from and or if is are be do does i my me we you it can may what"
_NOISE = frozenset(f"{_SMALL_WORDS} when how who happen happens get there that this as s".split())
_LONGEST_QUERY = 30
_WEAKEST = 0.35


class SearchDocument(NamedTuple):
    title: str
    text: str
    topic: str = ""
    examples: str = ""


_WEIGHTS = (0.9, 1.0, 0.6, 0.3)


def players_words(games: Iterable[Game]) -> dict[str, list[str]]:
    """Each word or phrase that players use, with the rulebook's words that it may stand for."""
    meanings: dict[str, list[str]] = {}
    for word, others in (each for game in games for each in game.players_words.items()):
        for other in others.split(", "):
            meanings.setdefault(other, []).append(word)
    return meanings


def search_sentences(query: str, sentences: Iterable[Sentence], games: Sequence[Game]) -> list[Sentence]:
    entries = {each: SearchDocument(" ".join(each.spellings), each.help, each.kind) for each in sentences}
    return ranked(query, entries, games)


def ranked(query: str, entries: Mapping[K, SearchDocument], games: Sequence[Game]) -> list[K]:
    """A rare word counts for more, and so does an entry that has all the words, or little else."""
    holders: dict[str, dict[K, float]] = {}
    for key, entry in entries.items():
        for part, weight in zip(entry, _WEIGHTS, strict=True):
            for stem in _stems(part):
                found = holders.setdefault(stem, {})
                found[key] = found.get(key, 0) + weight
    scores: dict[K, list[float]] = {}
    for meanings in _meanings(query, games):
        matches: dict[K, float] = {}
        for meaning, trust in meanings.items():
            # One of the players' words is no slip.
            for stem, likeness in _like(meaning, holders, may_slip=len(meanings) == 1).items():
                for key, weight in holders[stem].items():
                    matches[key] = max(matches.get(key, 0), trust * likeness * weight**0.7)
        for key, match in matches.items():
            scores.setdefault(key, []).append(match * log(1 + len(entries) / len(matches)))
    totals = {key: sum(each) * len(each) ** 0.5 / _length(entries[key]) for key, each in scores.items()}
    least = _WEAKEST * max(totals.values(), default=0)
    return sorted((key for key in entries if totals.get(key, 0) > least), key=lambda key: -totals[key])


def _length(entry: SearchDocument) -> float:
    return 1 + 0.01 * len(_stems(entry.text)) + 0.04 * len(_stems(entry.title))


def _meanings(query: str, games: Sequence[Game]) -> list[dict[str, float]]:
    """For each word or phrase, what it may stand for and how surely."""
    synonyms = {tuple(map(_stem, other.split())): meant for other, meant in players_words(games).items()}
    words, terms = _words(query)[:_LONGEST_QUERY], []
    while words:
        length = next((n for n in (4, 3, 2) if tuple(map(_stem, words[:n])) in synonyms), 1)
        phrase, words = words[:length], words[length:]
        meanings = {_stem(word): 0.9 for word in synonyms.get(tuple(map(_stem, phrase)), ())}
        if len(phrase) == 1 and phrase[0] not in _NOISE:
            meanings[_stem(phrase[0])] = 1
        terms += [meanings] if meanings else []
    return terms


def _like(stem: str, known: Mapping[str, object], may_slip: bool) -> dict[str, float]:
    """A word that is in the book is taken as it is. Any other may be a slip, or the start of one."""
    if stem in known:
        return {stem: 1}
    if not may_slip or len(stem) < 3 or stem.isdigit():
        return {}
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    near = process.extract(stem, list(known), scorer=OSA.distance, score_cutoff=1 + (len(stem) > 5), limit=None)
    nearest = {word: 1 - 0.1 * slips for word, slips, _ in near if slips == near[0][1]}
    return {word: 0.85 for word in known if word.startswith(stem)} | nearest


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", fold(text))


@lru_cache(maxsize=16_384)
def _stems(text: str) -> frozenset[str]:
    return frozenset(_stem(word) for word in _words(text) if word not in _NOISE)


@lru_cache(maxsize=8192)
def _stem(word: str) -> str:
    """Enough that "bounties" meets "bounty", and "raided" meets "raiding"."""
    word = re.sub(r"(?<=..)ie[sd]$", "y", word)
    word = re.sub(r"(?<=...)(?:(?<!s)s|ing|ed)$", "", word)
    return re.sub(r"(?<=...)e$", "", word)
