"""A question put to `can`: its facts, the moves that it leaves out, and how it was read."""

import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from engine.core.clauses import Variant
from engine.core.errors import InputError, not_found
from engine.core.game import Game
from engine.core.house.patterns import PatternReader
from engine.core.house_rules import House
from engine.core.pieces import Facet
from engine.core.sentences import Form, Kind, Sentence
from engine.core.text import fold, listed
from proofs.laws.facts import Never, never
from proofs.laws.law import Law
from proofs.search.trace_to_gherkin import quoted


@dataclass(frozen=True)
class Question:
    """It can be sent to a worker. `barred` are the expressions of forms, and `leaving_out` says them in words."""

    sentences: tuple[str, ...]
    house: House
    barred: frozenset[str] = frozenset()
    leaving_out: str = ""

    def read(self) -> tuple[Law, Never]:
        law = never(self.sentences, self.house, self.barred)
        assert isinstance(law.predicate, Never)
        return law, law.predicate

    def understood(self) -> str:
        law, facts = self.read()
        variants = law.game.name_variants(facts.variants) if facts.variants else "no variants"
        return f"Can it be that {listed(facts.facts)}, in {law.game} with {variants}{self.leaving_out}?"


def question_of(sentences: Sequence[str], house: House, without: Sequence[str] = (), cards: bool = True) -> Question:
    game = never(sentences, house).game
    moves = [form for text in without for form in _forms_named(text, game, house)]
    effects = [form for each in game.plays_under(house) if each.kind is Kind.EFFECT for form in each.forms]
    words = [f"without {quoted(form.spell({}) for form in moves)}"] * bool(moves) + ["with no cards"] * (not cards)
    barred = frozenset(form.expression for form in (*moves, *(() if cards else effects)))
    return Question(tuple(sentences), house, barred, "".join(f", {each}" for each in words))


def _forms_named(text: str, game: Game, house: House) -> list[Form]:
    """A sentence, whomever it names, or else some words of one. "Sinks" does not stand for "kills in crew combat"."""
    plays, table = game.plays_under(house), game.new_table((), house)
    table.seat("Anne")
    with suppress(InputError):
        own = PatternReader(table, plays).read(text).form
        return [form for form in own.sentence.forms if _goes_with(form, own)]
    words = re.findall(r"\w+", fold(text))
    forms = [form for each in plays for form in each.forms]
    if found := [form for form in forms if words and all(_has_word(form, word) for word in words)]:
        return found
    raise not_found("move", text, (form.spell({}) for form in forms)).at("--without")


def _goes_with(form: Form, named: Form) -> bool:
    return form.implied == named.implied or form.expression.startswith(named.expression)


def _has_word(form: Form, word: str) -> bool:
    stem = re.sub(r"(?<=\w{3})(?:ing|ment|es|e|s)$", "", word)
    return any(each.startswith(stem) for each in re.findall(r"\w+", fold(form.spell({}))))


def parts_left_out(law: Law, facts: Never) -> str:
    """What to say of facts that belong to a variant or a module which this game does not have."""
    game = law.game
    clauses = [each.under for fact in facts.facts for each in _beside(fact.said.sentence, game) if each.under]
    needed: list[Variant] = [each.variant for each in clauses if not each.variant.base]
    needed = [each for each in dict.fromkeys(needed) if each not in facts.variants]
    modules = [game.components.get(value) for fact in facts.facts for value in fact.said.arguments.values()]
    modules += (each.module for each in clauses if all(other.module is each.module for other in clauses))
    missing = [each for each in dict.fromkeys(modules) if each in game.left_out(facts.variants)]
    if not needed and not missing:
        return ""
    omissions = [module.omission for module in missing if module]
    switches = game.with_prerequisites((*(each for each in facts.variants if each not in omissions), *needed))
    return (
        f"This game is played without {listed((*needed, *missing))}. "
        f'To ask about a game that has it, start with "{game.opening(switches)}".'
    )


def _beside(fact: Sentence, game: Game) -> Iterator[Sentence]:
    """A fact has no clause, but the moves that are declared with it do."""
    modules = {getattr(each, "__module__", "") for each in (fact.function, fact.holds)}
    kinds = (kind for each in game.plays for kind in vars(sys.modules[each.function.__module__]).values())
    facets = (kind for kind in kinds if isinstance(kind, type) and issubclass(kind, Facet))
    modules |= {kind.__module__ for kind in facets if any(each in fact.about for each in vars(kind).values())}
    return (each for each in game.plays if each.function.__module__ in modules)
