"""Rulings written out as a feature file that `sealawyer run` accepts."""

from collections.abc import Iterable, Iterator, Sequence

from engine.core.house_rules import House
from engine.core.rulings import Ruling, Verdict
from engine.core.text import tidy

Line = tuple[str, str]

COMMENT = "#"


def steps_of(ruling: Ruling, checked: bool = True) -> Iterator[Line]:
    """A move that was never played has no steps: the ruling that ends its waiting has them all."""
    if ruling.verdict is Verdict.SET:
        yield "Given", ruling.sentence
    elif ruling.verdict is Verdict.ALLOWED or ruling.turned_down:
        if not ruling.unprompted:
            yield from (("When", sentence) for sentence in (ruling.sentence, *ruling.answers))
        if ruling.verdict is Verdict.SILENT:
            yield "Then", "the text is silent"
        elif ruling.verdict is Verdict.REFUSED:
            yield "Then", f"the move is refused under {next(iter(ruling.clauses))}"
        elif checked:
            yield from (("Then", fact) for fact in ruling.outcome or ("the move is allowed",))


def games_in(rulings: Sequence[Ruling]) -> list[list[Ruling]]:
    games: list[list[Ruling]] = []
    for ruling in rulings:
        if ruling.opens_game:
            games.append([])
        games[-1].append(ruling)
    return games


def transcript(title: str, scenarios: Sequence[Sequence[Line]], house: House) -> str:
    """One scenario for each game in which something happened."""
    played = [lines for lines in scenarios if len(lines) > 1] or scenarios[-1:]
    names = [f"Game {n + 1}" for n in range(len(played))]
    notes = [
        line
        for name, text in house.sources
        for line in (f"Run it with --house {name}, which held:", *text.splitlines())
    ]
    return feature_text(title, zip(names, played, strict=True), notes)


def checked_steps(game: Sequence[Ruling]) -> list[Line]:
    """A whole game, checking the outcome of every move."""
    lines = [line for ruling in game for line in steps_of(ruling)]
    if all(keyword == "Given" for keyword, _ in lines):
        # With no move to check, the position itself is the point.
        lines += [("Then", fact) for ruling in game for fact in ruling.outcome][-1:]
    return lines


def feature_text(title: str, scenarios: Iterable[tuple[str, Sequence[Line]]], notes: Sequence[str] = ()) -> str:
    text = [f"Feature: {tidy(title)}", *(f"  # {tidy(note)}" for note in notes)]
    for name, lines in scenarios:
        text += ["", f"  Scenario: {tidy(name)}"]
        previous = ""
        for keyword, sentence in lines:
            text.append(f"    {'And' if keyword == previous else keyword} {sentence}")
            previous = previous if keyword == COMMENT else keyword
    return "\n".join(text) + "\n"
