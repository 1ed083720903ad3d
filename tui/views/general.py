"""The answer to a question in general, in words and as JSON."""

from collections.abc import Iterator, Sequence

from engine.core.house_rules import HOUSE, House
from engine.core.rulebook.wording import is_unconfirmed, text_of
from engine.core.text import listed
from engine.games import GAMES
from proofs.general.answers import Answer, Reply
from proofs.general.consulting import Consultation
from tui.views.lines import Line

_MOST_GRANTS, _MOST_CONDITIONS = 2, 4


def answer_lines(answer: Answer, house: House) -> Iterator[Line]:
    if answer.despite:
        yield Line(f"As a rule no, but there is an exception: {answer.understood}", "bold yellow", 0)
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
    yield from (Line(line, "dim", 0) for line in (answer.game or "").splitlines())


def never_lines(move: str, clauses: Sequence[str], house: House) -> Iterator[Line]:
    yield Line(f"Never, whatever else is so: {move}", "bold red", 0)
    yield from (_worded(id, house) for id in clauses)
    yield Line("With only what was stated:", "dim", 0)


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
        "unless": list(answer.unless),
        "texts": {id: _text(id, house) for id in (*answer.clauses, *answer.unless)},
        "despite": list(answer.despite),
        "laws": list(answer.laws),
        "notes": _notes(answer),
        "scope": answer.scope,
        "game": answer.game,
    }


def consultation_lines(asked: Consultation, house: House, width: int = 80) -> Iterator[Line]:
    if asked.general:
        yield from answer_lines(asked.general, house)
        return
    yield Line(f"Understood as {asked.understood}.", "dim" if asked.reply is Reply.CITED else "bold", 0)
    if asked.odds:
        from tui.views.odds import odds_lines

        yield from odds_lines(*asked.odds, width=width)
    elif possible := asked.possible:
        yield Line(f"{possible.verdict.capitalize()}.", "bold", 0)
        yield from map(Line, (possible.game or possible.scope).splitlines())
    else:
        yield from [Line(asked.note, "yellow", 0)] * bool(asked.note)
        yield from (_worded(id, house) for id in asked.clauses)
        yield from _disputed(asked.clauses[:1], house)
        yield from [Line("No clause matches. Try other words.")] * (not asked.clauses)


def _disputed(ids: Sequence[str], house: House) -> Iterator[Line]:
    for dispute in (each for game in GAMES for each in game.disputes if any(c.id in ids for c in each.clauses)):
        reading = dispute.readings[house.readings.get(dispute.id, dispute.default)]
        yield Line(f"Disputed, as {dispute.id}: {dispute.question} {reading}", "yellow")


def consultation_json(asked: Consultation, house: House) -> dict[str, object]:
    more: dict[str, object] = {"notes": [asked.note] * bool(asked.note)}
    if asked.general:
        more = answer_json(asked.general, house)
    if asked.odds:
        from tui.views.odds import odds_json

        more |= odds_json(*asked.odds, 0)
    if asked.possible:
        more |= {"game": asked.possible.game, "scope": asked.possible.scope}
    return more | {"answer": asked.reply, "understood": asked.understood, "clauses": list(asked.clauses)}
