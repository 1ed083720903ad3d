"""Reading [[rule]], [[move]] and [[law]] sections into what is played, and wording each as a clause."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import prod

from engine.core.clauses import Clause
from engine.core.house.conditions import Comparison, Conditions, Fixed, Held, Role
from engine.core.house.document import Value
from engine.core.house.patterns import NAME, Name, Pattern, PatternReader
from engine.core.house.rules import After, During, Forbid, HouseEffect, HouseLaw, HouseMove, HouseRule, Outcome, Premise
from engine.core.house.scope import Scope
from engine.core.house.sections import Section
from engine.core.reading.comparisons import Test
from engine.core.sentences import Kind, Said
from engine.core.text import fold, listed, tidy

CONDITIONS = ("if", "unless")
OUTCOME = ("once", "cost", "roll", "then", "else")
RULE_KEYS = {
    "forbid": ("forbid", "exactly", *CONDITIONS),
    "after": ("after", "exactly", *CONDITIONS, "if_after", *OUTCOME),
    "during": ("during", "exactly", *CONDITIONS, "off", "numbers"),
}
MOVE_KEYS = ("say", "takes", *CONDITIONS, *OUTCOME)


@dataclass(frozen=True)
class Built:
    """`words` tell what follows from the move. `notes` are for the author."""

    said: Said
    premise: Premise
    outcome: Outcome
    afterwards: Conditions
    words: str
    notes: tuple[str, ...]


def build_rule(
    section: Section, verb: str, value: Value, clause: Clause, reader: PatternReader
) -> tuple[HouseRule, Built]:
    """The rule on one of the moves that the section names."""
    with value.blamed():
        said = Scope(reader).read(
            value.text(), (Kind.MOVE, Kind.EFFECT), f'"{verb}" takes a move. Put facts under "if".'
        )
    move, form = said.sentence, said.form
    if verb == "forbid" and move.automatic:
        raise value.error(
            f'"{said}" follows by itself, so it cannot be forbidden.', "Forbid the move that leads to it."
        )
    exactly = "exactly" in section.keys and section.keys["exactly"].flag()
    # A move's first form stands for all of them.
    narrow = exactly or form is not move.forms[0]
    built = _build(section, said, value, reader, narrow)
    used = {name for key in section.keys.keys() - {verb} for name in _names(section.keys[key].raw)}
    open_ = {b.fills for b in form.blanks if isinstance(name := said.arguments[b.fills], Name) and name not in used}
    needs = tuple(blank.fills for blank in form.blanks if narrow or blank.fills not in open_)
    lacks = tuple(name for name in move.argument_names if exactly and name not in said.arguments)
    if verb == "after":
        return After(clause, move, needs, lacks, built.premise, built.afterwards, built.outcome), built
    return (Forbid if verb == "forbid" else During)(clause, move, needs, lacks, built.premise), built


def script_move(section: Section, move: HouseMove, reader: PatternReader) -> Built:
    say = section.keys["say"]
    names = [Name(fold(word)) for word in NAME.findall(say.text())]
    built = _build(
        section,
        Pattern(move.forms[0], dict(zip(move.names, names, strict=True)), say.text()),
        say,
        reader,
        narrow=False,
    )
    move.premise, move.outcome = built.premise, built.outcome
    return built


def build_law(section: Section, reader: PatternReader) -> HouseLaw:
    section.allow(("never", "unless"))
    section.need("never", '["<captain> is a pirate", "<captain> has at least 50 gold"]')
    scope = Scope(reader)
    words = _conditions(section, scope, "never").removeprefix(" if ")
    says = f"{section.name.rstrip('.')}: it never happens that {words}."
    return HouseLaw(f"house.{section.slug}", says, section.game, scope.conditions())


def _names(raw: object) -> list[Name]:
    texts = raw if isinstance(raw, list) else [raw]
    found = (word for text in texts if isinstance(text, str) for word in NAME.findall(tidy(text)))
    return [Name(fold(word.replace(" ", "-"))) for word in found]


def _build(section: Section, said: Said, value: Value, reader: PatternReader, narrow: bool) -> Built:
    """The conditions are read twice: first to learn which open names the effects rest on."""
    scope, _ = _premises(section, said, value, reader, narrow, ())
    later = (name for key in ("if_after", *OUTCOME) if key in section.keys for name in _names(section.keys[key].raw))
    actors = [name for name in scope.terms if scope.is_only_a_player(name)][
        : bool(section.keys.keys() & {"roll", "once"})
    ]
    wanted = [name for name in dict.fromkeys((*actors, *later)) if name in scope.terms]
    each = [name for name in scope.free if any(name in {w, *scope.rests_on.get(w, ())} for w in wanted)]
    scope, words = _premises(section, said, value, reader, narrow, each)

    kept = tuple((scope.terms[name], not isinstance(scope.terms[name], Held), scope.stand_in(name)) for name in wanted)
    roles = {n.word: term.index for n, term in scope.terms.items() if isinstance(term, Role) and n not in scope.free}
    cases = prod(len(scope.values[name]) for name in each)
    premise = Premise(scope.conditions(), tuple(scope.free[name] for name in each), kept, words, roles, cases)
    effects = Scope(reader, len(wanted))
    effects.terms = {name: Role(n) for n, name in enumerate(wanted)}
    effects.values = {name: scope.values[name] for name in wanted}
    afterwards = effects.inner()
    since = _conditions(section, afterwards, "if_after", "").replace(
        " if ", " and if afterwards " if words else " if afterwards ", 1
    )
    for key in ("roll", "once"):
        if key in section.keys and not actors:
            raise section.keys[key].error(f'"{key}" needs a player.', 'Name a <captain>, in the move or under "if".')
    outcome, told = _outcome(section, effects, actors[0] if actors else None, scope)
    others = [str(name) for name in scope.free if name not in each and scope.is_player(name)]
    notes = (
        [f"{section.value.place}: {listed(others)} is not in the move, so any other player will do."] if others else []
    )
    return Built(said, premise, outcome, afterwards.conditions(), f"{words}{since}{told}", tuple(notes))


def _premises(
    section: Section, said: Said, value: Value, reader: PatternReader, narrow: bool, each: Sequence[Name]
) -> tuple[Scope, str]:
    names = said.sentence.argument_names
    scope = Scope(reader, len(names), each)
    with value.blamed():
        for blank in said.form.blanks:
            scope.match(Role(names.index(blank.fills)), said.arguments[blank.fills], blank)
    implied = said.form.implied.items() if narrow else ()
    scope.tests += [Comparison(Role(names.index(name)), Test.EQUAL, Fixed(given)) for name, given in implied]
    return scope, _conditions(section, scope, "if")


def _conditions(section: Section, scope: Scope, key: str, but: str = "unless") -> str:
    def add(key: str, adding: Callable[[str], Said]) -> list[str]:
        told = []
        for value in section.sentences(key):
            with value.blamed():
                told.append(str(adding(value.text())))
        return told

    needed, barred = add(key, scope.require), add(but, scope.forbid)
    return (f" if {listed(needed)}" if needed else "") + (
        f"{',' * bool(needed)} unless {listed(barred, 'or')}" if barred else ""
    )


def _outcome(section: Section, scope: Scope, actor: Name | None, premises: Scope) -> tuple[Outcome, str]:
    def effects(key: str) -> tuple[HouseEffect, ...]:
        found = []
        for value in section.sentences(key):
            with value.blamed():
                found.append(scope.effect(value.text(), known=premises.terms))
        return tuple(found)

    kit = section.game.house_kit
    roll, once = section.choice("roll", "roll", kit.rolls), section.choice("once", "limit", kit.limits)
    if "else" in section.keys and not roll:
        hint = 'Add a line like roll = "Influence", or write a second rule with "unless".'
        raise section.keys["else"].error('"else" is what a failed roll does, and there is no roll.', hint)
    outcome = Outcome(effects("cost"), kit.rolls.get(roll), effects("then"), effects("else"), kit.limits.get(once))
    cost, then, otherwise = (listed(d.words for d in each) for each in (outcome.cost, outcome.then, outcome.otherwise))
    parts = [cost, then]
    if roll:
        results = [f"on a success {then}" * bool(then), f"on a failure {otherwise}" * bool(otherwise)]
        parts = [cost, f"{actor} rolls {roll}", *results]
    told = "; ".join(filter(None, (*parts, f"once {once}" * bool(once))))
    return outcome, f": {told}" if told else ""
