"""The answer to a question in general, in words and as JSON."""

from collections.abc import Iterator

from engine.core.house_rules import HOUSE, House
from engine.core.rulebook.wording import is_unconfirmed, text_of
from engine.core.text import listed
from engine.games import GAMES
from proofs.general.answers import Answer, Reply
from tui.views.lines import Line

_MOST_GRANTS, _MOST_CONDITIONS = 2, 4


def answer_lines(answer: Answer, house: House) -> Iterator[Line]:
    if answer.despite:
        yield Line(f"Only as an exception: {answer.understood}", "bold yellow", 0)
        yield from (_worded(id, house) for id in answer.despite)
    elif answer.reply is Reply.YES:
        yield Line(f"Yes: {answer.understood}", "bold green", 0)
        yield from (_worded(id, house) for id in answer.clauses[:_MOST_GRANTS])
    else:
        heading, style = ("Never", "bold red") if answer.reply is Reply.NO else ("Unknown", "bold yellow")
        yield Line(f"{heading}: {answer.understood}", style, 0)
        if answer.reply is Reply.NO and len(answer.clauses) != 1:
            yield Line("One or another of these always refuses it." if answer.clauses else "No position allows it.")
        yield from (_worded(id, house) for id in answer.clauses)
    yield from (Line(note, "yellow") for note in _notes(answer))
    if answer.scope:
        laws = f", assuming {listed(answer.laws)}" if answer.laws else ""
        yield Line(f"Proved for {answer.scope}{laws}.", "dim")
    if unless := [id for id in answer.unless if id not in answer.despite]:
        yield Line("Unless one of these refuses it:", "bold", 0)
        for id in unless[:_MOST_CONDITIONS]:
            above = not answer.despite and id in answer.clauses[:_MOST_GRANTS]
            yield Line(f"{id}, above.", "italic") if above else _worded(id, house)
        if rest := unless[_MOST_CONDITIONS:]:
            yield Line(
                f"Less often, {listed(id if id.startswith(HOUSE) else id.partition('.')[2] for id in rest)}.", "dim"
            )


def _notes(answer: Answer) -> list[str]:
    deciding = answer.despite or answer.clauses[: _MOST_GRANTS if answer.reply is Reply.YES else None]
    unconfirmed = listed([id for id in deciding if is_unconfirmed(id)])
    return [*answer.notes, *([f"It rests on {unconfirmed}, which no source confirms."] if unconfirmed else [])]


def _text(id: str, house: House) -> str:
    clauses = house.clauses if id in house.clauses else next(game.clauses for game in GAMES if id in game.clauses)
    return text_of(clauses[id], house)


def _worded(id: str, house: House) -> Line:
    off = " (switched off by a house rule)" * (id in house.off)
    return Line(f"{id}{' (unconfirmed)' * is_unconfirmed(id)}{off}: {_text(id, house)}", "italic")


def answer_json(answer: Answer, house: House) -> dict[str, object]:
    return {
        "answer": answer.reply,
        "understood": answer.understood,
        "clauses": list(answer.clauses),
        "unless": [{"id": id, "text": _text(id, house)} for id in answer.unless],
        "despite": list(answer.despite),
        "laws": list(answer.laws),
        "notes": _notes(answer),
        "scope": answer.scope,
        "game": answer.game,
    }
