"""Clauses, disputes and glossary terms: finding them, and giving them in words and as JSON."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict

from engine.core.analysis.dispute_examples import situations
from engine.core.clauses import Clause, Dispute
from engine.core.errors import not_found
from engine.core.game import Game
from engine.core.house_rules import House
from engine.core.rulebook.clause_search import search
from engine.core.rulebook.glossary import GlossaryEntry, find_terms
from engine.core.rulebook.text_search import SearchDocument, ranked
from engine.core.rulebook.wording import is_unconfirmed, scenarios_of, text_of, wording
from engine.core.text import fold
from engine.games import GAMES
from proofs.laws.catalog import LAWS
from proofs.laws.law import Law
from tui.views.lines import GAP, Line

MOST_SHOWN = 8


def find_clauses(words: Sequence[str], house: House, games: Sequence[Game] = GAMES) -> list[Clause]:
    clauses = {id: clause for game in games for id, clause in game.clauses.items()} | dict(house.clauses)
    named = {dispute.id: dispute.clauses for game in games for dispute in game.disputes}
    named |= {law.id: law.about for law in LAWS if law.about}
    query = fold(" ".join(words))
    if query in named and query not in clauses:
        return list(named[query])
    if query.count(".") > 1 and " " not in query and query not in clauses:
        raise not_found("clause", query, [*clauses, *named])
    return search(words, list(clauses.values()), house, GAMES)


def look_up(
    words: Sequence[str], house: House, games: Sequence[Game] = GAMES
) -> tuple[list[Clause], list[GlossaryEntry]]:
    """A word that only a glossary has brings no clauses that merely look like it."""
    terms = find_terms(words, games)
    if not terms:
        return find_clauses(words, house, games), terms
    query = fold(" ".join(words))
    if "glossary" in query and (query == terms[0].id or (" " in query and len(terms) < len(terms[0].game.glossary))):
        return [], terms
    found = find_clauses(words, house, games)
    in_use = len(terms) > 1 or any(query in fold(wording(clause.id, house).printed) for clause in found)
    return found if in_use else [], terms


def find_disputes(words: Sequence[str], games: Sequence[Game] = GAMES) -> list[Dispute]:
    disputes = [dispute for game in games for dispute in game.disputes]
    query = fold(" ".join(words))
    if not query:
        return disputes
    if "." in query and " " not in query:
        ids = {dispute: (dispute.id, *(clause.id for clause in dispute.clauses)) for dispute in disputes}
        named = [each for each in disputes if any(f"{id}.".startswith(f"{query}.") for id in ids[each])]
        if named or any(query in game.clauses for game in games):
            return named
        raise not_found("dispute", query, (dispute.id for dispute in disputes))
    return ranked(query, {dispute: _entry(dispute) for dispute in disputes}, GAMES)


def _entry(dispute: Dispute) -> SearchDocument:
    variant, _, slug = dispute.id.rpartition(".")
    return SearchDocument(slug, dispute.question, variant, " ".join((*dispute.readings.values(), dispute.why)))


def disputes_of(clause: Clause) -> list[Dispute]:
    return [dispute for game in GAMES for dispute in game.disputes if clause in dispute.clauses]


def laws_of(clause: Clause) -> list[Law]:
    return [law for law in LAWS if clause in law.about]


def rule_lines(words: Sequence[str], house: House, games: Sequence[Game] = GAMES) -> list[Line]:
    """A search shows the names of each clause's scenarios, and a single clause shows their steps."""
    found, terms = look_up(words, house, games)
    shown = found if not words or "." in "".join(words) else found[:MOST_SHOWN]
    lines: list[Line] = []
    for clause in shown:
        lines += [GAP] if lines and words else []
        lines += _clause_lines(clause, house)
        lines += _example_lines(clause, in_full=len(found) == 1) if words else ()
    if len(shown) < len(found):
        lines.append(Line(f"{len(found) - len(shown)} weaker matches are left out. Add a word to narrow it.", "dim", 0))
    lines += [GAP] if lines and terms else []
    lines += term_lines(terms)
    return lines or [Line("No clause matches. `sealawyer rules` lists them all.", indent=0)]


def term_lines(terms: Sequence[GlossaryEntry]) -> Iterator[Line]:
    for term in terms:
        yield Line(f"{term.word} (in the glossary of {term.game})", "bold", 0)
        yield Line(term.meaning)


def _clause_lines(clause: Clause, house: House) -> Iterator[Line]:
    yield Line(f"{clause.id} ({'; '.join(_notes(clause, house))})", "bold", 0)
    yield Line(text_of(clause, house))
    for dispute in disputes_of(clause):
        yield Line(f"Disputed, as {dispute.id}: {dispute.question}", "yellow")
        yield from _reading_lines(dispute, house, indent=4)
    yield from (Line(f"Law {law.id}: {law.says}", "cyan") for law in laws_of(clause))


def _notes(clause: Clause, house: House) -> Iterator[str]:
    yield str(clause.part)
    yield from (f"{name or 'number'} {number}" for name, number in house.numbers_of(clause).items())
    marks = {"unconfirmed": is_unconfirmed(clause.id), "fixed": clause.fixed, "OFF": clause.id in house.off}
    yield from (mark for mark, applies in marks.items() if applies)


def _example_lines(clause: Clause, in_full: bool) -> Iterator[Line]:
    scenarios = scenarios_of(clause)
    if scenarios and not in_full:
        yield Line(f"Scenarios: {'; '.join(scenario.name for scenario in scenarios)}.", "dim")
        return
    for scenario in scenarios:
        yield Line(f"Scenario: {scenario.name}", "italic")
        yield from (Line(line, "dim", 4) for line in scenario.lines())


def _reading_lines(dispute: Dispute, house: House, indent: int) -> Iterator[Line]:
    taken = house.readings.get(dispute.id, dispute.default)
    for reading, meaning in dispute.readings.items():
        why = f" {dispute.why}" if reading == dispute.default else ""
        yield Line(f"{reading}{' (in use)' if reading == taken else ''}: {meaning}{why}", indent=indent)


def dispute_lines(words: Sequence[str], house: House, games: Sequence[Game] = GAMES) -> list[Line]:
    lines: list[Line] = []
    for dispute in find_disputes(words, games):
        lines += [GAP] if lines else []
        lines += [Line(f"{dispute.id}: {dispute.question}", "bold", 0), *_reading_lines(dispute, house, indent=2)]
        for situation in situations(dispute, GAMES, house):
            lines.append(Line(f"Suppose: {'; '.join(situation.sentences)}.", "dim"))
            lines += (Line(f"As {each}: {outcome}", "cyan", 4) for each, outcome in situation.outcomes.items())
        lines.append(Line(f"Under {', '.join(clause.id for clause in dispute.clauses)}", "dim"))
    return lines or [Line("No dispute matches. `sealawyer disputes` lists them all.", indent=0)]


def clause_json(clause: Clause, house: House) -> dict[str, object]:
    return {
        "id": clause.id,
        "text": text_of(clause, house),
        "numbers": {clause.number_id(name): number for name, number in house.numbers_of(clause).items()},
        "unconfirmed": is_unconfirmed(clause.id),
        "fixed": clause.fixed,
        "off": clause.id in house.off,
        "scenarios": [scenario.name for scenario in scenarios_of(clause)],
        "disputes": [dispute.id for dispute in disputes_of(clause)],
        "laws": [law.id for law in laws_of(clause)],
    }


def term_json(term: GlossaryEntry) -> dict[str, object]:
    """With a clause's keys, so that a reader need not tell them apart."""
    flags = {"unconfirmed": False, "fixed": True, "off": False}
    lists: dict[str, object] = {"scenarios": [], "disputes": [], "laws": []}
    return {"id": term.id, "term": term.word, "text": term.meaning, "numbers": {}, **flags, **lists}


def dispute_json(dispute: Dispute, house: House) -> dict[str, object]:
    return {
        "id": dispute.id,
        "readings": list(dispute.readings),
        "default": dispute.default,
        "in_use": house.readings.get(dispute.id, dispute.default),
        "question": dispute.question,
        "meanings": dict(dispute.readings),
        "why": dispute.why,
        "clauses": [clause.id for clause in dispute.clauses],
        "situations": [asdict(each) for each in situations(dispute, GAMES, house)],
    }
