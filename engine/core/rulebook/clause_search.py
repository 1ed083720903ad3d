"""What the search knows of each clause. The ways that people ask about them are in each game's `asked-as.tsv`."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache

from engine.core.clauses import Clause
from engine.core.game import Game
from engine.core.house_rules import HOUSE, House
from engine.core.rulebook.text_search import Index, SearchDocument, strongest
from engine.core.rulebook.wording import ROOT, outline_of, text_of
from engine.core.text import fold

# How likely a clause is to be meant, beside one of the first game's base rules.
_VARIANT, _UNUSUAL_VARIANT, _OTHER_GAME, _EXAMPLE = 0.95, 0.88, 0.75, 0.85
# Each way of asking about a clause shows that people do.
_EACH_ASKING = 0.02


def search(words: Sequence[str], clauses: Sequence[Clause], house: House, games: Sequence[Game]) -> list[Clause]:
    """Those of `clauses` that match, best first. An id, or the start of one, finds just the clauses that have it."""
    query = fold(" ".join(words))
    if not query:
        return list(clauses)
    if named := [c for c in clauses if "." in query and f"{c.id}.".startswith(f"{query}.")]:
        return named
    by_id = {clause.id: clause for clause in clauses}
    in_question = [game for game in games if not by_id.keys().isdisjoint(game.clauses)]
    if named_games := games_named(query, in_question[1:]):
        in_question = [*named_games, *(game for game in in_question if game not in named_games)]
    # Words are weighed over whole games, so that a few clauses are ranked as they would be among all.
    own = [clause for clause in clauses if clause.variant.id == HOUSE]
    scores = index_of([*(c for game in in_question for c in game.clauses.values()), *own], house, in_question).scores
    return [by_id[id] for id in strongest({id: score for id, score in scores(query).items() if id in by_id})]


def games_named(query: str, games: Iterable[Game]) -> list[Game]:
    return [game for game in games if any(fold(name) in fold(query) for name in (game.id, *game.titles))]


def index_of(clauses: Iterable[Clause], house: House, games: Sequence[Game]) -> Index[str]:
    """By id. The first of `games` is the one that is most likely meant."""
    return _index(tuple((clause.id, _document(clause, house, games)) for clause in clauses), tuple(games))


@lru_cache(maxsize=4)
def _index(documents: tuple[tuple[str, SearchDocument], ...], games: tuple[Game, ...]) -> Index[str]:
    return Index(dict(documents), games)


def _document(clause: Clause, house: House, games: Sequence[Game]) -> SearchDocument:
    variant, text = clause.variant, text_of(clause, house)
    if variant.id == HOUSE:
        return SearchDocument(clause.word, text, "house rule")
    game = next(game for game in games if clause.id in game.clauses)
    asked, outline = asked_as(game.id), outline_of(clause.id)
    topic = [outline.feature, *asked.get(variant.id, ()), "" if variant.base else f"{variant.word} {variant}"]
    if clause.id in house.off or house.numbers_of(clause) != clause.numbers:
        topic.append("house rule")
    prior = 1 if variant.base else _VARIANT if variant.by_default else _UNUSUAL_VARIANT
    prior *= (1 if game is games[0] else _OTHER_GAME) * (_EXAMPLE if clause.word.endswith("example") else 1)
    ways = asked.get(clause.id, ())
    prior *= 1 + _EACH_ASKING * len(ways)
    return SearchDocument(clause.word, text, " ".join(topic), " ".join(outline.scenarios), ways, prior)


@cache
def asked_as(game_id: str) -> Mapping[str, tuple[str, ...]]:
    """A line is a clause's id and its questions, or a variant's id and the words by which people name it."""
    path = ROOT / game_id / "asked-as.tsv"
    rows = (line.split("\t") for line in path.read_text(encoding="utf-8").splitlines()) if path.exists() else ()
    return {id: tuple(ways) for id, *ways in rows}
