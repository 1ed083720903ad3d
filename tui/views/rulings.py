"""A ruling in words and as JSON. Nothing depends on its colours."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from engine.core.house_rules import HOUSE, House
from engine.core.judging.attempts import CATCHING_UP
from engine.core.rulebook.wording import is_unconfirmed, wording
from engine.core.rulings import Ruling, Verdict
from engine.core.text import listed
from tui.views.lines import Line

_HEADINGS = {
    Verdict.ALLOWED: ("Allowed", "bold green"),
    Verdict.REFUSED: ("Refused", "bold red"),
    Verdict.DEPENDS: ("Depends", "bold yellow"),
    Verdict.SILENT: ("The text is silent", "bold yellow"),
    Verdict.DROPPED: ("Dropped", "dim"),
    Verdict.SET: ("Set", "cyan"),
    Verdict.HOLDS: ("True", "green"),
    Verdict.FAILS: ("Not so", "bold red"),
}
_ANSWERS = {Verdict.ALLOWED: "Yes"}


def narrate(ruling: Ruling, house: House, in_full: bool = False, most_cited: int | None = None) -> Iterator[Line]:
    """`in_full` words every clause; otherwise only one that refuses is worded, and at most `most_cited` are named."""
    heading, style = _HEADINGS[ruling.verdict]
    heading = "Referee's call" if ruling.waived else "New game" if ruling.opens_game else heading
    yield Line(f"{heading}: {'; '.join((ruling.sentence.removesuffix(CATCHING_UP), *ruling.answers))}", style, 0)
    if ruling.assumed:
        yield Line(f"Assumed: {'; '.join(ruling.assumed)}.", "magenta")
    if ruling.abilities:
        yield Line(f"By a card or an ability: {'; '.join(ruling.abilities)}.", "magenta")
    if ruling.reason:
        yield Line(ruling.reason)
    if ruling.question:
        yield Line(ruling.question.text)
    if ruling.steps:
        yield Line(f"Then {'; '.join(ruling.steps)}.", "bold")
    if ruling.hand_over:
        yield Line(f"{'; '.join(ruling.hand_over)}.", "bold")
    if ruling.outcome and ruling.on_a_move:
        yield Line(f"{'; '.join(ruling.outcome)}.")
    if ruling.waived:
        yield Line(f"Waived once: {listed(ruling.waived)}.", "yellow")
    yield from (Line(f"Remember: {reminder}", "cyan") for reminder in ruling.reminders)
    yield from (Line(f"Disputed: {dispute}", "yellow") for dispute in ruling.disputes)
    yield from _broken_laws(ruling.broken_laws)
    yield from _citations(ruling, house, in_full, most_cited)


def _broken_laws(ids: Sequence[str]) -> Iterator[Line]:
    if ids:
        from proofs.laws.catalog import LAWS

        yield from (Line(f"Breaks the law {law.id}: {law.says}", "yellow") for law in LAWS if law.id in ids)


def _citations(ruling: Ruling, house: House, in_full: bool, most: int | None) -> Iterator[Line]:
    ids = list(ruling.clauses)
    worded = ids if in_full else ids[: ruling.turned_down]
    yield from (Line(f"{id}{_mark(id)}: {wording(id, house).text(ruling.clauses[id])}", "italic") for id in worded)
    if not worded and ruling.verdict is Verdict.ALLOWED and ids:
        # Neither a house rule nor an unconfirmed clause is ever left out.
        named = [id for n, id in enumerate(ids) if most is None or n < most or _is_notable(id)]
        names = (id.removeprefix(_game_of(id)) + _mark(id) for id in named)
        more = f" and {len(ids) - len(named)} more" * (named != ids)
        yield Line(f"Under {', '.join(names)}{more}", "dim")


def _is_notable(clause_id: str) -> bool:
    return clause_id.startswith(f"{HOUSE}.") or is_unconfirmed(clause_id)


def _game_of(clause_id: str) -> str:
    return "" if clause_id.startswith(f"{HOUSE}.") else f"{clause_id.partition('.')[0]}."


def _mark(clause_id: str) -> str:
    return " (unconfirmed)" if is_unconfirmed(clause_id) else ""


def tried_lines(supposed: Sequence[str], ruling: Ruling, house: House) -> Iterator[Line]:
    """For a move that was only asked about. Its chores are left out, since nobody is to do them."""
    needs_dice = bool(ruling.question and ruling.question.dice)
    answer = "No" if ruling.verdict is Verdict.REFUSED else "Yes" if needs_dice else _ANSWERS.get(ruling.verdict)
    heading, *details = narrate(replace(ruling, reminders=(), hand_over=(), outcome=()), house, most_cited=4)
    given = f", if {listed(supposed)}" * bool(supposed)
    words = f"{answer}: {ruling.sentence.removesuffix(CATCHING_UP)}{given}" if answer else heading.text + given
    yield from (heading._replace(text=words), *details, Line("As things stand. Nothing has changed.", "dim"))


def would_differ_lines(ways: Sequence[str], undecided: bool) -> list[Line]:
    heading = Line("What it turns on:" if undecided else "What would have to differ:", "bold", 0)
    return [heading, *map(Line, ways)] if ways else []


def ruling_json(ruling: Ruling) -> dict[str, object]:
    return {
        "verdict": ruling.verdict,
        "clauses": list(ruling.clauses),
        "numbers": {f"{id}.{name}".rstrip("."): n for id, each in ruling.clauses.items() for name, n in each.items()},
        "needs": ruling.question.replies if ruling.question else [],
        "sentence": ruling.sentence,
        "reason": ruling.question.text if ruling.question else ruling.reason,
        "outcome": ruling.outcome,
        "hand_over": ruling.hand_over,
        "reminders": ruling.reminders,
        "disputes": ruling.disputes,
        "assumed": ruling.assumed,
        "abilities": ruling.abilities,
    }
