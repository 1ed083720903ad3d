"""The evening as a record for the players. It reads only what the table showed, so it holds no live secret."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from engine.core.judging.attempts import CATCHING_UP
from engine.core.reading.secrets import HIDDEN
from engine.core.rulings import Ruling, Verdict
from engine.core.saves.entries import Entry, EntryKind
from engine.core.saves.saved_game import SavedGame
from engine.core.text import listed, tidy
from tui.dashboards.dashboard import Kit, Scoring
from tui.views.entries import consequences, remark_of
from tui.views.lines import markdown_text
from tui.views.scores import Course, chart, course_of, headline, rounds_of, score_words, scores_of

_WIDTH = 78
_UNSCORED = Scoring("points", lambda table, player: 0)


class Happening(NamedTuple):
    entry: int
    words: str


@dataclass(frozen=True)
class Record:
    """`parts` are the set-up and the rounds, by their headings."""

    title: str
    about: list[str]
    parts: list[tuple[str, list[Happening]]]
    headline: str
    scores: list[str]
    notes: list[str]
    course: Course
    chart: list[str]
    chart_title: str


def record_of(game: SavedGame, title: str, kit: Kit) -> Record:
    table, scoring = game.umpire.table, kit.scoring or _UNSCORED
    about = [f"{_capital(table.game.opening(table.switches))}."]
    about += [f"House rules: {listed(names)}."] if (names := table.house.names) else []
    about += [f"Players: {listed(table.players)}."] if table.players else []
    parts: list[tuple[str, list[Happening]]] = []
    for entry, number, _ in rounds_of(game, scoring):
        heading = f"{scoring.period.capitalize()} {number}" if number else "Play"
        if words := kit.retell(table, _told(entry, kit)):
            if not parts or parts[-1][0] != heading:
                parts.append((heading, []))
            parts[-1][1].append(Happening(entry.number, words))
    if parts[1:] and parts[0][0] == "Play":
        parts[0] = (f"Before the first {scoring.period}", parts[0][1])
    scores = [f"{each.name}: {score_words(each, scoring)}" for each in scores_of(table, scoring) if kit.scoring]
    course = course_of(game, scoring)
    return Record(
        title,
        about,
        parts,
        headline(table, scoring),
        scores,
        list(scoring.notes(table.copy())),
        course,
        chart(course, scoring, _WIDTH),
        f"{_capital(scoring.unit)} by {scoring.period}",
    )


def _capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def _told(entry: Entry, kit: Kit) -> str:
    """Nothing for a line that was refused, dropped or only asked, or that just moved the game along."""
    if entry.deed is EntryKind.NOTE:
        return f"Note: {entry.remark}" if entry.remark and not entry.hidden else ""
    if entry.deed is EntryKind.CORRECTION:
        return f"Entry {entry.about} was corrected. Now {consequences(entry)}"
    told = [words for ruling in entry.shown if (words := " ".join(_sentences(ruling, kit)))]
    if entry.remark and not entry.hidden and any(each.verdict in _PLAYED for each in entry.shown):
        told.append(f"({remark_of(entry)})")
    return " ".join(told)


_PLAYED = (Verdict.ALLOWED, Verdict.SET)


def _sentences(ruling: Ruling, kit: Kit) -> Iterator[str]:
    if ruling.verdict not in _PLAYED or ruling.opens_game or ruling.sentence in ("", HIDDEN):
        return
    said = ruling.sentence.replace(CATCHING_UP, "")
    if kit.routine and re.fullmatch(kit.routine, said) and not (ruling.hand_over or ruling.waived or ruling.steps):
        return
    dice = f" ({'; '.join(ruling.answers)})" if ruling.answers else ""
    yield f"{_capital(said)}{dice}{' (overruled)' * bool(ruling.waived)}."
    yield from [f"Then {'; '.join(ruling.steps)}."] if ruling.steps else []
    yield from [f"{'; '.join(ruling.hand_over)}."] if ruling.hand_over else []
    news = [fact for fact in ruling.outcome if kit.news and re.fullmatch(kit.news, fact) and ruling.on_a_move]
    yield from [f"Now {'; '.join(news)}."] if news else []


def as_text(record: Record) -> Iterator[tuple[str, str, int]]:
    """Words, style and indent. The chart is left to the caller, since it must not be wrapped."""
    yield record.title, "bold", 0
    yield from ((line, "", 0) for line in record.about)
    for heading, happenings in record.parts:
        yield from (("", "", 0), (heading, "bold", 0))
        yield from ((each.words, "", 2) for each in happenings)
    if record.scores:
        yield from (("", "", 0), (record.headline, "bold", 0))
        yield from ((line, "", 2) for line in (*record.scores, *record.notes))


def as_markdown(record: Record) -> str:
    blocks = [f"# {markdown_text(record.title)}", *map(markdown_text, record.about)]
    for heading, happenings in record.parts:
        blocks += [f"## {heading}", "\n".join(f"- {markdown_text(each.words)}" for each in happenings)]
    if record.scores:
        blocks += [f"## {markdown_text(record.headline)}", "\n".join(f"- {markdown_text(s)}" for s in record.scores)]
        blocks += map(markdown_text, record.notes)
    if record.chart:
        # An indented block has no fence for a name to close.
        blocks += [f"## {record.chart_title}", "\n".join(f"    {line}".rstrip() for line in record.chart)]
    return "\n\n".join(blocks)


def record_json(record: Record) -> dict[str, object]:
    parts = [
        {"heading": heading, "entries": [{"entry": each.entry, "text": tidy(each.words)} for each in happenings]}
        for heading, happenings in record.parts
    ]
    rounds = [{"round": number, "points": points} for number, points in record.course.items()]
    return {"title": record.title, "about": record.about, "parts": parts, "scores": record.scores, "rounds": rounds}
