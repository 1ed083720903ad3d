"""Reading [[rule]], [[move]] and [[law]] sections into what is played, and wording each as a clause."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import prod

from engine.core.clauses import Clause
from engine.core.hooks import Gain
from engine.core.house.arithmetic import names_of
from engine.core.house.conditions import Comparison, Conditions, Fixed, Role, Term
from engine.core.house.deeds import SKULLS, OutcomeReader, names_under, sums_of
from engine.core.house.document import Value
from engine.core.house.outcomes import Outcome
from engine.core.house.patterns import NAME, Name, Pattern, PatternReader
from engine.core.house.rules import After, During, Forbid, HouseLaw, HouseMove, HouseRule, Premise
from engine.core.house.scope import Scope, names_in
from engine.core.house.sections import Section
from engine.core.house.triggers import Instead, instead_of
from engine.core.house.watchers import EventSentence, When
from engine.core.house_rules import Proviso
from engine.core.reading.comparisons import Test
from engine.core.sentences import Said
from engine.core.text import listed

CONDITIONS = ("if", "unless", "let")
DEEDS = ("then", "else", "set", "remind")
OUTCOME = ("once", "cost", "roll", "dice", *DEEDS)
EXCEPTIONS = ("off", "exempt", "numbers")
RULE_KEYS = {
    "forbid": ("forbid", "exactly", *CONDITIONS),
    "after": ("after", "exactly", *CONDITIONS, "if_after", *OUTCOME),
    "when": ("when", "exactly", *CONDITIONS, "if_after", "instead", *OUTCOME),
    "during": ("during", "exactly", *CONDITIONS, *EXCEPTIONS),
}
MOVE_KEYS = ("say", "takes", *CONDITIONS, *OUTCOME)
_HOLDER, _CAPTAIN = Name("holder"), Name("captain")


@dataclass(frozen=True)
class Built:
    """`words` tell what follows from the move. `notes` are for the author."""

    said: Said
    premise: Premise
    outcome: Outcome
    afterwards: Conditions
    amount: Term | None
    words: str
    notes: tuple[str, ...]


def build_rule(
    section: Section, said: Said, value: Value, clause: Clause, reader: PatternReader, proviso: Proviso | None
) -> tuple[HouseRule | When, Built]:
    """The rule on one of the moves or events that the section names."""
    move, form, verb = said.sentence, said.form, value.key.lower()
    if isinstance(move, EventSentence):
        built = _build(section, said, value, reader, narrow=False)
        return When(clause, move, built.premise, built.afterwards, built.outcome, built.amount), built
    exactly = "exactly" in section.keys and section.keys["exactly"].flag()
    # A move's first form stands for all of them.
    narrow = exactly or form is not move.forms[0]
    built = _build(section, said, value, reader, narrow)
    used = {name for key in section.keys.keys() - {verb} for name in names_under(section, key)}
    used.update(name for formula in sums_of(section).values() for name in names_of(formula))
    open_ = {b.fills for b in form.blanks if isinstance(name := said.arguments[b.fills], Name) and name not in used}
    needs = tuple(blank.fills for blank in form.blanks if narrow or blank.fills not in open_)
    lacks = tuple(name for name in move.argument_names if exactly and name not in said.arguments)
    if proviso:
        disables = move.under is not None and move.under.id in proviso.off - proviso.exempt
        return During(clause, move, needs, lacks, built.premise, disables), built
    if verb == "forbid":
        return Forbid(clause, move, needs, lacks, built.premise), built
    return After(clause, move, needs, lacks, built.premise, built.afterwards, built.outcome), built


def script_move(section: Section, move: HouseMove, reader: PatternReader) -> Built:
    say = section.keys["say"]
    names = map(Name.of, NAME.findall(say.text()))
    said = Pattern(move.forms[0], dict(zip(move.names, names, strict=True)), say.text())
    built = _build(section, said, say, reader, narrow=False)
    move.premise, move.outcome = built.premise, built.outcome
    return built


def build_law(section: Section, reader: PatternReader) -> HouseLaw:
    section.allow(("never", "unless", "let"))
    section.need("never", '["<captain> is a pirate", "<captain> has at least 50 gold"]')
    scope = Scope(reader, sums=sums_of(section))
    words = _conditions(section, scope, "never").removeprefix(" if ")
    says = f"{section.name.rstrip('.')}: it never happens that {words}{_sums_in_words(section)}."
    return HouseLaw(f"house.{section.slug}", says, section.game, scope.conditions())


def _build(section: Section, said: Said, value: Value, reader: PatternReader, narrow: bool) -> Built:
    """The conditions are read twice: first to learn which open names the effects rest on."""
    scope, _ = _premises(section, said, value, reader, narrow, ())
    used = (name for key in ("if_after", "instead", *OUTCOME) for name in names_under(section, key))
    later = (name for each in used for name in names_of(scope.sums.get(each, each)))
    acts = [key for key in ("roll", "dice", "once") if key in section.keys]
    actors = [name for name in scope.terms if scope.is_only_a_player(name)][: bool(acts)]
    if acts and not actors:
        raise section.keys[acts[0]].error(
            f'"{acts[0]}" needs a player.', 'Name a <captain>, in the move or under "if".'
        )
    wanted = [name for name in dict.fromkeys((*actors, *later)) if name in scope.terms]
    each = [name for name in scope.free if any(name in {w, *scope.rests_on.get(w, ())} for w in wanted)]
    scope, words = _premises(section, said, value, reader, narrow, each)

    kept = tuple((scope.terms[name], isinstance(scope.terms[name], Role), scope.stand_in(name)) for name in wanted)
    roles = {n.word: term.index for n, term in scope.terms.items() if isinstance(term, Role) and n not in scope.free}
    cases = prod(len(scope.values[name]) for name in each)
    premise = Premise(scope.conditions(), tuple(scope.free[name] for name in each), kept, words, roles, cases)
    effects = Scope(reader, len(wanted), sums=scope.sums)
    effects.terms = {name: Role(n) for n, name in enumerate(wanted)}
    effects.values |= {name: scope.values[name] for name in wanted}
    afterwards = effects.inner()
    since = _conditions(section, afterwards, "if_after", "").replace(
        " if ", " and if afterwards " if words else " if afterwards ", 1
    )
    instead = instead_of(section, said, reader) if "instead" in section.keys else Instead()
    outcomes = OutcomeReader(section, effects, scope.terms, isinstance(said.sentence, EventSentence))
    outcome, told = outcomes.read(actors[0] if actors else None, instead.effects)
    amount = None
    if instead.amount is not None:
        with section.keys["instead"].blamed():
            formula = (
                effects.sums.get(instead.amount, instead.amount) if isinstance(instead.amount, Name) else instead.amount
            )
            amount = effects.term_of(formula, '"instead"')
        told = f": {instead.words}{told.replace(':', ';', 1)}"
    others = [str(name) for name in scope.free if name not in each and scope.is_player(name)]
    notes = [f"{section.value.place}: {listed(others)} is not in the move, so any other player will do."] * bool(others)
    words += f"{since}{told}{_sums_in_words(section)}"
    return Built(said, premise, outcome, afterwards.conditions(), amount, words, tuple(notes))


def _premises(
    section: Section, said: Said, value: Value, reader: PatternReader, narrow: bool, each: Sequence[Name]
) -> tuple[Scope, str]:
    move, names = said.sentence, said.sentence.argument_names
    scope = Scope(reader, len(names), each, sums_of(section))
    if isinstance(move, EventSentence) and isinstance(move.event.hook, Gain):
        scope.tests.append(Comparison(Role(1), Test.AT_LEAST, Fixed(1)))
    if taken := [name for name in names_in(said) if name in scope.sums]:
        raise section.keys["let"].error(f"{taken[0]} has a meaning already.", "Give the sum another name.")
    with value.blamed():
        for blank in said.form.blanks:
            role = Role(names.index(blank.fills))
            scope.match(role, said.arguments[blank.fills], blank, sure=not isinstance(move, EventSentence))
    implied = said.form.implied.items() if narrow else ()
    scope.tests += [Comparison(Role(names.index(name)), Test.EQUAL, Fixed(given)) for name, given in implied]
    words = _conditions(section, scope, "if", first=_holding(section, said))
    if scope.sums:
        with section.keys["let"].blamed():
            scope.work_out(name for name, formula in scope.sums.items() if SKULLS not in names_of(formula))
    return scope, words


def _holding(section: Section, said: Said) -> list[Value]:
    """The condition that a card's rule or move has without saying so."""
    if not section.card:
        return []
    used = [name for key in section.keys for name in names_under(section, key)]
    first = [name for blank in said.form.blanks[:1] if blank.takes_pieces for name in names_in(said)][:1]
    holder = _HOLDER if _HOLDER in used else _CAPTAIN if _CAPTAIN in used or not first else first[0]
    return [section.value.saying(f"{holder} holds {section.card}")]


def _conditions(section: Section, scope: Scope, key: str, but: str = "unless", first: Sequence[Value] = ()) -> str:
    def add(values: Sequence[Value], adding: Callable[[str], Said]) -> list[str]:
        told = []
        # A sum may need a name that a later line gives.
        for value in sorted(values, key=lambda each: any(Name.of(w) in scope.sums for w in NAME.findall(each.text()))):
            with value.blamed():
                told.append(str(adding(value.text())))
        return told

    needed, barred = add([*first, *section.sentences(key)], scope.require), add(section.sentences(but), scope.forbid)
    return (f" if {listed(needed)}" if needed else "") + (
        f"{',' * bool(needed)} unless {listed(barred, 'or')}" if barred else ""
    )


def _sums_in_words(section: Section) -> str:
    sums = section.keys["let"].by_id("") if "let" in section.keys else ()
    told = listed(f"{Name.of(name.strip('<>'))} is {value.raw}" for name, value in sums)
    return told and f", where {told}"
