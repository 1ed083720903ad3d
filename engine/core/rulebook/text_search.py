"""The one text search: SQLite's FTS5 scores each word, and this file knows players' words and forgives slips.

The book's page repeats `Index.scores` in JavaScript, from `Index.portable`. A test holds the two together.
"""

import re
import sqlite3
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import pairwise
from threading import Lock
from typing import Generic, NamedTuple, TypeVar

from engine.core.game import Game
from engine.core.sentences import Sentence
from engine.core.text import fold

K = TypeVar("K")

_NOISE = frozenset(
    """a an the of to in on at for by with from and or if is are be been was were am do does did i my me we our us you
    your he his him she her it its they them their can could may might will would should shall what when how who
    which happen happens get gets got there that this these those as s t d m ll re ve so just really actually exactly
    please about any some rule rules work works allowed able possible ok okay have has had then than but into""".split()  # noqa: SIM905
)
# Enough that "bounties" meets "bounty", "raided" meets "raiding" and "stopped" meets "stop".
_ENDINGS = (
    (r"(?<=..)ie[sd]$", "y"),
    (r"(?<=...)(?<![su])s$", ""),
    (r"(?<=...)(?:ing|(?<!e)ed|ment)$", ""),
    (r"(?<=..)([bdgmnpt])\1$", r"\1"),
    (r"(?<=..)ll$", "l"),
    (r"(?<=...)e$", ""),
)
_CONTRACTIONS = (
    (r"\b(?:can ?not|can'?t|won'?t|(?:do|does|did|is|are|was|has|have|could|should|would)n'?t)\b", "not"),
    (r"\bre-(?=\w)", "re"),
)
_NUMBERS = "zero one two three four five six seven eight nine ten".split()  # noqa: SIM905
_LONGEST_QUERY = 40


class SearchDocument(NamedTuple):
    """`asked` are the ways that people ask about it, and `prior` is how likely it is to be meant, words aside."""

    title: str
    text: str
    topic: str = ""
    examples: str = ""
    asked: tuple[str, ...] = ()
    prior: float = 1


class Weights(NamedTuple):
    # Of a document's title, text, topic, examples and ways of asking.
    columns: tuple[float, ...] = (1.0, 1.0, 0.7, 0.25, 0.7)
    # Of the wording or the way of asking that is most like the query, beside the document as a whole.
    best_line: float = 0.5
    # Of two words in a row, a players' word for the rulebook's, and a slip.
    pair: float = 0.3
    synonym: float = 0.7
    slip: float = 0.85
    # How much it counts that a document has all of the query's words, and not just the rarest.
    coverage: float = 0.3
    # A match below this share of the best is dropped.
    weakest: float = 0.45


WEIGHTS = Weights()


class Index(Generic[K]):
    def __init__(self, documents: Mapping[K, SearchDocument], games: Sequence[Game]) -> None:
        self._keys = list(documents)
        self._priors = [document.prior for document in documents.values()]
        self._synonyms = _synonyms(tuple(games))
        self._wholes = [(*map(_stemmed, each[:4]), " ".join(map(_stemmed, each.asked))) for each in documents.values()]
        self._lines = [
            (number, _stemmed(line))
            for number, each in enumerate(documents.values())
            for line in (each.text, *each.asked)
        ]
        self._known = sorted({stem for whole in self._wholes for column in whole for stem in column.split()})
        self._vocabulary = frozenset(self._known)
        # The screens search in whichever thread is free.
        self._lock, self._db = Lock(), sqlite3.connect(":memory:", check_same_thread=False)
        self._db.execute("CREATE VIRTUAL TABLE wholes USING fts5(title, text, topic, examples, asked, content='')")
        self._db.execute("CREATE VIRTUAL TABLE lines USING fts5(line, content='')")
        self._db.executemany("INSERT INTO wholes VALUES (?, ?, ?, ?, ?)", self._wholes)
        self._db.executemany("INSERT INTO lines VALUES (?)", ((line,) for _, line in self._lines))

    def scores(self, query: str) -> dict[K, float]:
        """Of all that match, best first."""
        terms = list(self._terms(query))
        wholes, lines = self._sums("wholes", terms, WEIGHTS.columns), self._sums("lines", terms, (1,))
        best: dict[int, float] = {}
        for row, score in lines.items():
            number = self._lines[row][0]
            best[number] = max(best.get(number, 0), score)
        totals = {n: (wholes[n] + WEIGHTS.best_line * best.get(n, 0)) * self._priors[n] for n in sorted(wholes)}
        return {self._keys[n]: totals[n] for n in sorted(totals, key=lambda n: -totals[n])}

    def portable(self) -> dict[str, object]:
        """All that a page needs to rank as this does."""
        return {
            "keys": self._keys,
            "priors": self._priors,
            "wholes": self._wholes,
            "lines": self._lines,
            "synonyms": self._synonyms,
            "noise": sorted(_NOISE),
            "numbers": _NUMBERS,
            "contractions": _CONTRACTIONS,
            "endings": [(ending, instead.replace("\\", "$")) for ending, instead in _ENDINGS],
            "longest": _LONGEST_QUERY,
            "weights": WEIGHTS._asdict(),
        }

    def _sums(self, table: str, terms: Sequence[Mapping[str, float]], columns: Sequence[float]) -> dict[int, float]:
        """By row. A term counts once, by whichever of its meanings scores most."""
        select = f"SELECT rowid - 1, -bm25({table}{', ?' * len(columns)}) FROM {table} WHERE {table} MATCH ?"
        sums: dict[int, float] = {}
        found = Counter[int]()
        for term in terms:
            best: dict[int, float] = {}
            for phrase, trust in term.items():
                with self._lock:
                    # A stem is only letters and digits, so the quotes leave nothing for FTS5 to take as syntax.
                    rows = self._db.execute(select, (*columns, f'"{phrase}"')).fetchall()
                for row, score in rows:
                    best[row] = max(best.get(row, 0), trust * score)
            for row, score in best.items():
                sums[row] = sums.get(row, 0) + score
            found.update(best.keys())
        return {row: score * (found[row] / len(terms)) ** WEIGHTS.coverage for row, score in sums.items()}

    def _terms(self, query: str) -> Iterator[dict[str, float]]:
        """For each word, phrase and pair of words: what it may stand for, and how surely."""
        words = _words(query)[:_LONGEST_QUERY]
        stems = [stem(word) for word in words]
        terms: dict[str, dict[str, float]] = {}
        for at, word in enumerate(words):
            for phrase in (" ".join(stems[at:end]) for end in range(at + 2, min(at + 4, len(words)) + 1)):
                if phrase in self._synonyms:
                    terms[phrase] = dict.fromkeys(self._synonyms[phrase], WEIGHTS.synonym)
            if word not in _NOISE:
                terms[stems[at]] = self._meanings(stems[at])
        yield from terms.values()
        kept = [each for word, each in zip(words, stems, strict=True) if word not in _NOISE]
        yield from ({pair: WEIGHTS.pair} for pair in dict.fromkeys(map(" ".join, pairwise(kept))))

    def _meanings(self, typed: str) -> dict[str, float]:
        """A word that is in the book is taken as it is. Any other may be a slip, or the start of one."""
        if typed in self._vocabulary or typed in self._synonyms or len(typed) < 3 or typed.isdigit():
            return {**dict.fromkeys(self._synonyms.get(typed, ()), WEIGHTS.synonym), typed: 1}
        from rapidfuzz import process
        from rapidfuzz.distance import OSA

        most = (len(typed) > 3) + (len(typed) > 6)
        alike = [known for known in self._known if known[0] == typed[0]]
        near = process.extract(typed, alike, scorer=OSA.distance, score_cutoff=most, limit=None)
        meant = [known for known, slips, _ in near if slips == near[0][1]]
        return dict.fromkeys((*meant, *(known for known in alike if known.startswith(typed))), WEIGHTS.slip)


def strongest(scores: Mapping[K, float]) -> list[K]:
    least = WEIGHTS.weakest * max(scores.values(), default=0)
    return [key for key, score in scores.items() if score > least]


def ranked(query: str, entries: Mapping[K, SearchDocument], games: Sequence[Game]) -> list[K]:
    """Those that match, best first. To search the same entries often, keep an `Index`."""
    return strongest(Index(entries, games).scores(query))


def search_sentences(query: str, sentences: Iterable[Sentence], games: Sequence[Game]) -> list[Sentence]:
    entries = {each: SearchDocument(" ".join(each.spellings), each.help, each.kind) for each in sentences}
    return ranked(query, entries, games)


def players_words(games: Iterable[Game]) -> dict[str, list[str]]:
    """Each word or phrase that players use, with the rulebook's words that it may stand for."""
    meanings: dict[str, list[str]] = {}
    for word, others in (each for game in games for each in game.players_words.items()):
        for other in others.split(", "):
            meanings.setdefault(other, []).append(word)
    return meanings


@cache
def _synonyms(games: tuple[Game, ...]) -> dict[str, list[str]]:
    """The same, in stems."""
    synonyms: dict[str, list[str]] = {}
    for other, meant in players_words(games).items():
        synonyms.setdefault(" ".join(map(stem, _words(other))), []).extend(map(_stemmed, meant))
    return synonyms


def _words(text: str) -> list[str]:
    plain = text.lower() if text.isascii() else fold(text)
    for contraction, instead in _CONTRACTIONS:
        plain = re.sub(contraction, instead, plain)
    return re.findall(r"[^\W_]+", plain.replace("favour", "favor"))


@lru_cache(maxsize=16_384)
def _stemmed(text: str) -> str:
    return " ".join([stem(word) for word in _words(text) if word not in _NOISE])


@lru_cache(maxsize=16_384)
def stem(word: str) -> str:
    if word in _NUMBERS:
        return str(_NUMBERS.index(word))
    for ending, instead in _ENDINGS:
        word = re.sub(ending, instead, word)
    return word
