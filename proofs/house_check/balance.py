"""What a house rule does to the duels of Merchants & Marauders: the matchups that move, and where a new ship stands."""

from collections.abc import Iterator
from dataclasses import astuple, dataclass, field
from math import sqrt
from statistics import mean
from typing import Any

from engine.core.errors import InputError
from engine.core.house_rules import NO_HOUSE, House
from engine.merchants import GAME
from proofs.house_check.dependencies import Reads, cached, cached_reads, changed_by, recording
from proofs.house_check.playtest import games_of
from proofs.simulate.duels import Chances, Matchups, matchups
from proofs.translate.translator import Untranslatable

# A step that none of so many duels for each pair comes to is too rare to move a matchup.
_TRIALS_FOR_READS = 30
# Among 72 chances, noise gets so far about once in 200 checks.
_STANDARD_ERRORS = 4


@dataclass(frozen=True)
class Matchup:
    """The attacker's chances. There were none `before` if a ship is new."""

    attacker: str
    defender: str
    before: Chances | None
    after: Chances

    @property
    def shift(self) -> float:
        """The larger of the changes in winning and in losing."""
        before = self.before or self.after
        return max(abs(self.after.wins - before.wins), abs(self.after.loses - before.loses))


@dataclass(frozen=True)
class Rating:
    """How often a ship `wins` against the printed ships, attacking and defending. It has no `price` if none is sold."""

    ship: str
    price: int | None
    wins: float
    new: bool


@dataclass(frozen=True)
class Balance:
    """`moved` has the largest shift first, and `ratings` the weakest ship. `trouble` is why there are none."""

    moved: list[Matchup] = field(default_factory=list)
    added: list[Matchup] = field(default_factory=list)
    ratings: list[Rating] = field(default_factory=list)
    trouble: str = ""


def balance_under(house: House) -> Balance:
    if GAME not in games_of(house):
        return Balance()
    if not house.pieces and changed_by(house).isdisjoint(*cached_reads(GAME, "duels", _read_by_duels, __name__)):
        return Balance()
    try:
        after, prices, trials = _duels(house)
    except (InputError, Untranslatable) as why:
        return Balance(trouble=str(why))
    before = _duels(NO_HOUSE)[0]
    every = [Matchup(*pair, before.get(pair), chances) for pair, chances in after.items()]
    moved = sorted((each for each in every if _has_moved(each, trials)), key=lambda each: -each.shift)
    added = [each for each in every if each.before is None]
    ratings = _ratings(after, prices, {ship for ship, _ in before}) if added else ()
    return Balance(moved, added, sorted(ratings, key=lambda each: each.wins))


def _read_by_duels() -> list[Reads]:
    reads = set[str]()
    matchups(recording(reads), trials=_TRIALS_FOR_READS)
    return [frozenset(reads)]


def _duels(house: House) -> tuple[dict[tuple[str, str], Chances], dict[str, int | None], int]:
    def packed(found: Matchups) -> list[Any]:
        return [[(*pair, *astuple(chances)) for pair, chances in found.chances.items()], found.prices, found.trials]

    rows, prices, trials = cached(GAME, ("duels", house.sources), lambda: packed(matchups(house)), __name__)
    return {(attacker, defender): Chances(*rest) for attacker, defender, *rest in rows}, prices, trials


def _has_moved(matchup: Matchup, trials: int) -> bool:
    before, after = matchup.before or matchup.after, matchup.after
    pairs = ((before.wins, after.wins), (before.loses, after.loses))
    return any(
        abs(new - old) > _STANDARD_ERRORS * sqrt((old * (1 - old) + new * (1 - new)) / trials) for old, new in pairs
    )


def _ratings(
    chances: dict[tuple[str, str], Chances], prices: dict[str, int | None], printed: set[str]
) -> Iterator[Rating]:
    foes = [ship for ship in prices if ship in printed]
    for ship, price in prices.items():
        wins = mean((chances[ship, foe].wins + chances[foe, ship].loses) / 2 for foe in foes)
        yield Rating(ship, price, wins, ship not in printed)
