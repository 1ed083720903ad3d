"""`rules`, `disputes` and `sentences`."""

from dataclasses import asdict

from engine.core.analysis.dispute_examples import situations
from engine.core.clauses import Clause, Dispute
from engine.core.house_rules import House
from engine.core.parameters import OneOf
from engine.core.rulebook.glossary import GlossaryEntry
from engine.core.rulebook.text_search import SearchDocument, ranked
from engine.core.rulebook.wording import scenarios_of, wording
from engine.core.sentences import Kind, Sentence
from engine.core.text import listed
from engine.core.umpire import Umpire
from engine.games import GAMES
from tui.cli.output import FINE, say, say_json, say_lines
from tui.views.reference import dispute_lines, disputes_of, find_disputes, laws_of, look_up, rule_lines


def rules(words: list[str], house: House, as_json: bool) -> int:
    if as_json:
        clauses, terms = look_up(words, house)
        say_json([*(_clause_as_json(clause, house) for clause in clauses), *map(_term_as_json, terms)])
    else:
        say_lines(rule_lines(words, house))
    return FINE


def _clause_as_json(clause: Clause, house: House) -> dict[str, object]:
    words, numbers = wording(clause.id), house.numbers_of(clause)
    return {
        "id": clause.id,
        "text": words.text(numbers),
        "numbers": {clause.number_id(name): number for name, number in numbers.items()},
        "unconfirmed": words.unconfirmed,
        "fixed": clause.fixed,
        "off": clause.id in house.off,
        "scenarios": [scenario.name for scenario in scenarios_of(clause)],
        "disputes": [dispute.id for dispute in disputes_of(clause)],
        "laws": [law.id for law in laws_of(clause)],
    }


def _term_as_json(term: GlossaryEntry) -> dict[str, object]:
    """With a clause's keys, so that a reader need not tell them apart."""
    flags = {"unconfirmed": False, "fixed": True, "off": False}
    lists: dict[str, object] = {"scenarios": [], "disputes": [], "laws": []}
    return {"id": term.id, "term": term.word, "text": term.meaning, "numbers": {}, **flags, **lists}


def disputes(words: list[str], house: House, as_json: bool) -> int:
    if as_json:
        say_json([_dispute_as_json(dispute, house) for dispute in find_disputes(words)])
    else:
        say_lines(dispute_lines(words, house))
    return FINE


def _dispute_as_json(dispute: Dispute, house: House) -> dict[str, object]:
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


def sentences(words: list[str], house: House, as_json: bool) -> int:
    umpire = Umpire(GAMES, house)
    found = list(dict.fromkeys(form.sentence for form in umpire.forms))
    if words:
        entries = {each: SearchDocument(" ".join(_spellings(each)), each.help, each.kind) for each in found}
        found = ranked(" ".join(words), entries)
    if as_json:
        say_json([{"kind": each.kind, "forms": _spellings(each), "help": each.help} for each in found])
        return FINE
    for each in found if words else sorted(found, key=lambda each: list(Kind).index(each.kind)):
        for spelling in _spellings(each):
            say(spelling, "bold")
        say(f"{each.kind.capitalize()}. {each.help}", indent=2)
    lists = {b.label: b for each in found for form in each.forms for b in form.blanks if isinstance(b, OneOf)}
    for label, blank in lists.items():
        say(f"{label} is {listed(blank.phrases(umpire.table), 'or')}.", "dim")
    if not found:
        say("No sentence matches. `sealawyer sentences` lists them all.")
    return FINE


def _spellings(sentence: Sentence) -> list[str]:
    return [form.spell({}) for form in sentence.forms]
