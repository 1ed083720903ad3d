"""Each ship against each other, as a shaded grid and as JSON."""

from collections.abc import Iterator
from dataclasses import asdict
from math import sqrt

from proofs.simulate.duels import ATTACKER, Chances, Matchups
from tui.views.lines import Line
from tui.views.odds import tactics_in_words

_SHADES = " ░▒▓█"


def grid(found: Matchups) -> Iterator[Line]:
    side = max(map(len, found.ships))
    widths = {ship: max(len(ship), 8) for ship in found.ships}
    yield Line("How often the attacker, on the left, wins/loses, in percent", "bold", 0)
    yield Line(" ".join((" " * side, *(ship.center(width) for ship, width in widths.items()))).rstrip(), "bold", 0)
    for attacker in found.ships:
        cells = (_cell(found.chances[attacker, defender]).center(width) for defender, width in widths.items())
        yield Line(" ".join((attacker.ljust(side), *cells)).rstrip(), "", 0)


def _cell(chances: Chances) -> str:
    shade = _SHADES[min(len(_SHADES) - 1, int(chances.wins * len(_SHADES)))]
    return f"{shade}{100 * chances.wins:3.0f}/{100 * chances.loses:<3.0f}"


def notes(found: Matchups) -> Iterator[str]:
    skills = (f"{each} has Seamanship {each.seamanship}, Leadership {each.leadership}" for each in found.table.players)
    yield "The more solid the mark, the likelier a win. In the rest a ship gets away, or both sink."
    yield f"Within {98 / sqrt(found.trials):.1f} points with 95% confidence, from {found.trials:,} duels each."
    yield f"{ATTACKER} attacks. {'; '.join(skills)}."
    yield f"Tactics: {tactics_in_words(found.table, found.plan, to_the_end=True)}"


def matchups_json(found: Matchups) -> list[dict[str, object]]:
    tactics = tactics_in_words(found.table, found.plan, to_the_end=True)
    return [
        {"attacker": attacker, "defender": defender, **asdict(chances), "trials": found.trials, "tactics": tactics}
        for (attacker, defender), chances in found.chances.items()
    ]
