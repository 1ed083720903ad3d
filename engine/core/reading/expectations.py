"""Sentences that check the last ruling on a move. Each returns why it fails, or None."""

from engine.core.game import Language
from engine.core.parameters import Verbatim
from engine.core.rulings import Ruling, Verdict
from engine.core.sentences import Kind, form
from engine.core.text import listed

EXPECTATIONS = Language([Verbatim("clause", lambda table: table.clauses)])


@EXPECTATIONS.declare(
    Kind.EXPECTATION,
    form("the move is allowed", verdict=Verdict.ALLOWED),
    form("the move is refused", verdict=Verdict.REFUSED),
    form("the move is refused under {clause}", verdict=Verdict.REFUSED),
    form("the text is silent", verdict=Verdict.SILENT),
)
def expect_verdict(ruling: Ruling, verdict: Verdict, clause: str | None = None) -> str | None:
    """Checks how the last move was judged."""
    if ruling.verdict is verdict and clause in (None, next(iter(ruling.clauses), None)):
        return None
    return summary(ruling)


@EXPECTATIONS.declare(
    Kind.EXPECTATION,
    form("the ruling cites {clause}", cited=True),
    form("the ruling does not cite {clause}", cited=False),
)
def expect_citation(ruling: Ruling, clause: str, cited: bool) -> str | None:
    """Checks which clauses decided the last move."""
    if (clause in ruling.clauses) == cited:
        return None
    return f"The ruling cites {listed(ruling.clauses) or 'nothing'}."


def summary(ruling: Ruling) -> str:
    if ruling.question:
        return f'"{ruling.sentence}" is waiting for an answer. {ruling.question.text}'
    if ruling.turned_down:
        how = "is refused" if ruling.verdict is Verdict.REFUSED else "is left open by the text"
        return f'"{ruling.sentence}" {how} under {next(iter(ruling.clauses))}: {ruling.reason}'
    return f'"{ruling.sentence}" is {ruling.verdict}.'
