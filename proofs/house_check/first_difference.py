"""Playing the same sentences with and without the house rules, to see where the two part ways."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from engine.core.errors import InputError
from engine.core.house_rules import NO_HOUSE, House
from engine.core.reading.cells_to_facts import tell
from engine.core.rulebook.feature_files import ScenarioStep
from engine.core.rulings import Ruling, Verdict
from engine.core.text import listed
from engine.core.umpire import Umpire
from engine.games import GAMES

_MOST_FACTS = 6


@dataclass(frozen=True)
class Divergence:
    """The first `sentence` that comes out differently, and how. It is step number `at`, from 0."""

    at: int
    sentence: str
    before: str
    after: str


@dataclass(frozen=True)
class HouseComparison:
    """`cited` are the clauses that any ruling cites under the house rules, to the end."""

    parting: Divergence | None
    cited: frozenset[str]


Heard = Ruling | InputError


def hear(umpire: Umpire, step: ScenarioStep) -> Heard:
    try:
        return umpire.hear(step.text, checking=step.checks)[-1]
    except InputError as error:
        return error


def compare(steps: Sequence[ScenarioStep], house: House) -> HouseComparison:
    usual, own = Umpire(GAMES, NO_HOUSE), Umpire(GAMES, house)
    parting, cited = None, set[str]()
    for at, step in enumerate(steps):
        after = hear(own, step)
        cited.update(after.clauses if isinstance(after, Ruling) else ())
        if parting is None and (words := _contrast(hear(usual, step), after, usual, own)):
            sentence = "; ".join((after.sentence, *after.answers)) if isinstance(after, Ruling) else step.text
            parting = Divergence(at, sentence, *words)
    return HouseComparison(parting, frozenset(cited))


def _contrast(before: Heard, after: Heard, usual: Umpire, own: Umpire) -> tuple[str, str] | None:
    cells: list[str] = []
    if isinstance(before, Ruling) and isinstance(after, Ruling):
        differing = (c for c in before.changes | after.changes if before.changes.get(c) != after.changes.get(c))
        # A house's own bookkeeping is no difference in itself.
        cells = [cell for cell in differing if usual.table.cell(cell)]
    if _gist(before) == _gist(after) and not cells:
        return None
    return _told(before, usual, cells), _told(after, own, cells)


def _gist(heard: Heard) -> object:
    if isinstance(heard, InputError):
        return None
    asked = heard.question and (heard.question.player, heard.question.dice, heard.question.cell)
    return heard.verdict, asked, heard.turned_down and next(iter(heard.clauses))


def _told(heard: Heard, umpire: Umpire, cells: Sequence[str]) -> str:
    if isinstance(heard, InputError):
        return "it cannot be said." if "not a known sentence" in heard.message else heard.message
    if heard.verdict is Verdict.ALLOWED or heard.verdict is Verdict.SET:
        facts = tell(umpire.table, cells) or tell(umpire.table, cells, asides=True)
        return f"{heard.verdict}, and {some(facts)}." if facts else f"{heard.verdict}."
    return told(heard)


def told(ruling: Ruling) -> str:
    """A ruling in one line."""
    if ruling.question:
        return f"{'it comes to dice' if ruling.question.dice else 'it depends'}. {ruling.question.text}"
    if ruling.turned_down:
        how = "refused" if ruling.verdict is Verdict.REFUSED else "left open"
        return f"{how} under {next(iter(ruling.clauses))}. {ruling.reason}"
    if ruling.on_a_check:
        return "true." if ruling.verdict is Verdict.HOLDS else f"not so. {ruling.reason}"
    return f"{ruling.verdict}, and {some(ruling.outcome)}." if ruling.outcome else f"{ruling.verdict}."


def some(facts: Iterable[str]) -> str:
    every = list(facts)
    return listed(every if len(every) <= _MOST_FACTS else [*every[: _MOST_FACTS - 1], "more"])
