"""A game: its table, its variants and the sentences that its rules declare."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pkgutil import resolve_name
from typing import Any, TypeVar

from engine.core.abilities import AbilityKit
from engine.core.cells import Changes
from engine.core.clauses import Clause, Dispute, Expansion, Module, Variant
from engine.core.errors import InputError
from engine.core.hooks import Event
from engine.core.house_rules import NO_HOUSE, House, HouseKit
from engine.core.loading import Declared
from engine.core.parameters import Parameter
from engine.core.pieces import Attribute, Cell, Piece
from engine.core.sentences import Candidate, CellSetter, Due, Kind, Phrasing, Said, Sentence
from engine.core.table import Table
from engine.core.text import listed

OPENING = "a game of "

F = TypeVar("F", bound=Callable[..., Any])


# For each piece's id, or "" for everybody else, the styles in which it fights.
Plan = Mapping[str, frozenset[str]]


@dataclass(frozen=True)
class Tactics:
    """The choices that `odds` makes for the players. Of some candidates, the first that holds is played.

    Those that are `urgent` come before any step, and `choices` when none is due. These are told whether to fight on
    past the end of a round, as when the last move is one of the `openers`. `in_a_round` and `to_the_end` state the
    tactics, and `styles` states each that one of the `sides` can be given.

    For the simulator, `steps` are the game's `due` as candidates, and `restless` are the cells that they keep changing.
    """

    urgent: Callable[[Any, Plan], Iterable[Candidate]]
    choices: Callable[[Any, Plan, bool], Iterable[Candidate]]
    openers: tuple[Callable[..., None], ...]
    in_a_round: str
    to_the_end: str
    styles: Mapping[str, str]
    sides: Callable[[Any], Iterable[Piece]]
    steps: Callable[[Any], Iterable[Candidate]]
    restless: Callable[[Any], Iterable[Cell]]


class Language:
    """Sentences that share a set of parameters."""

    def __init__(self, parameters: Iterable[Parameter]) -> None:
        self.parameters = {parameter.name: parameter for parameter in parameters}
        self.sentences = Declared[Sentence]()

    def add_parameters(self, *parameters: Parameter) -> None:
        for parameter in parameters:
            if self.parameters.setdefault(parameter.name, parameter) is not parameter:
                raise ValueError(f"there is already a parameter called {parameter.name}")

    def declare(self, kind: Kind, *phrasings: str | Phrasing, **details: Any) -> Callable[[F], F]:
        def register(function: F) -> F:
            self.sentences.add(Sentence(kind, function, self.parameters, **details).phrase(*phrasings))
            return function

        return register


class Game(Language):
    def __init__(
        self, id: str, titles: Sequence[str], table: type[Table[Any]], parameters: Iterable[Parameter]
    ) -> None:
        super().__init__(parameters)
        self.id = id
        self.titles = titles
        self.table_kind = table
        self.base = Variant(f"{id}.base", "the base game", base=True)
        self.chapters: tuple[Variant, ...] = (self.base,)
        self._variants = Declared[Variant]()
        self.variants: tuple[Variant, ...] = ()
        self.expansion: Expansion | None = None
        self.modules: tuple[Module, ...] = ()
        # Words that the text defines, and that rule on nothing. `rules` finds them.
        self.glossary: Mapping[str, str] = {}
        # For a word of the rulebook, those that players use for it, with commas between. Searches know them.
        self.players_words: Mapping[str, str] = {}
        # For reminders only: the prover does not hear it.
        self.after_move = Event[Any, Changes]("a move has made {changes}")
        # The steps that could come next, any one of them. The prover allows any step whose `when` holds.
        self.due: Callable[[Any], Sequence[Due]] = lambda table: ()
        # Catching up has passed over steps of this player, or with None of the world. The prover does not hear it.
        self.steps_skipped = Event[Any, Any]("steps of {player} are skipped")
        # A line that was catching up has been allowed, and has itself made these changes.
        self.caught_up = Event[Any, Changes]("a line that catches up has made {changes}")
        # Cells whose change is no news when an assumed move makes it.
        self.routine: set[Attribute] = set()
        # Moves that only keep time. Doubt is not weighed for one, unless it changes a `decisive` field.
        self.timekeeping: set[Callable[..., None]] = set()
        self.decisive: set[Attribute] = set()
        # A listener raises an `InputError` if this is no time for it. The prover does not hear it.
        self.switching = Event[Any, Variant]("{variant} is about to be switched on or off")
        # No reaction reaches back past a change to one of these.
        self.horizon: set[Attribute] = set()
        self.ability_kit = AbilityKit()
        self.tactics: Tactics | None = None
        self.house_kit = HouseKit()

    def __reduce__(self) -> tuple[Any, ...]:
        return resolve_name, (f"engine.{self.id}:GAME",)

    def __str__(self) -> str:
        return self.titles[0]

    def chapter(self, word: str, title: str) -> Variant:
        """A part of the rules that is always in play, as the base game is."""
        self.chapters += (Variant(f"{self.id}.{word}", title, base=True),)
        return self.chapters[-1]

    def variant(
        self, word: str, title: str, *requires: Variant, by_default: bool = True, modules: tuple[Module, ...] = ()
    ) -> Variant:
        variant = Variant(f"{self.id}.{word}", title, requires, by_default=by_default, modules=modules)
        self._variants.add(variant)
        self.variants = tuple(self._variants)
        return variant

    def module(self, word: str, *names: str) -> Module:
        """A module of the `expansion`. Its first name is the one that is shown."""
        self.modules += (Module(names, Variant(f"{self.id}.no-{word}", f"no {names[0]} module", by_default=False)),)
        return self.modules[-1]

    @property
    def switches(self) -> tuple[Variant, ...]:
        """All that an opening decides: each variant, and each module's omission."""
        return (*self.variants, *(module.omission for module in self.modules))

    def left_out(self, switches: Collection[Variant]) -> tuple[Module, ...]:
        return tuple(module for module in self.modules if module.omission in switches)

    @cached_property
    def components(self) -> dict[object, Module]:
        return {component: module for module in self.modules for component in module.components}

    def move(self, *phrasings: str | Phrasing, under: Clause, introduces: bool = False) -> Callable[[F], F]:
        """Something a player does. It is judged, and applies whole or not at all."""
        return self.declare(Kind.MOVE, *phrasings, under=under, introduces=introduces)

    def step(self, phrasing: str, under: Clause, when: Callable[..., bool], aside: bool = False) -> Callable[[F], F]:
        """A move that is played only when it is `due`. A ruling does not name one that is an `aside`."""
        return self.declare(Kind.MOVE, phrasing, under=under, when=when, aside=aside)

    def shortcut(self, *phrasings: str | Phrasing, of: tuple[Callable[..., None], ...]) -> Callable[[F], F]:
        """One line for some of these moves, of which the first is the main one. See `engine.core.judging.shortcuts`."""
        return self.declare(Kind.MOVE, *phrasings, under=self.sentence_of(of[0]).under, stands_for=of)

    def reaction(self, *phrasings: str | Phrasing, under: Clause) -> Callable[[F], F]:
        """A move that is said after the ruling that it changes. See `engine.core.judging.reactions`."""
        return self.declare(Kind.MOVE, *phrasings, under=under, outside_proofs=True)

    def effect(self, *phrasings: str | Phrasing, under: Clause | None = None) -> Callable[[F], F]:
        """What a card does. It goes through the rules, but needs no cause."""
        return self.declare(Kind.EFFECT, *phrasings, under=under)

    def fact(
        self,
        *phrasings: str | Phrasing,
        about: Attribute | tuple[Attribute, ...] = (),
        holds: Callable[..., bool] | None = None,
        introduces: bool = False,
        aside: bool = False,
        outside_proofs: bool = False,
    ) -> Callable[[F], F]:
        """The function sets the fact. Its arguments are the piece, a row's key, then each cell's value."""
        cells = about if isinstance(about, tuple) else (about,)
        details = {"holds": holds, "introduces": introduces, "aside": aside, "outside_proofs": outside_proofs}
        return self.declare(Kind.FACT, *phrasings, about=cells, **details)

    def plain_fact(self, *phrasings: str | Phrasing, about: Attribute, help: str, **details: Any) -> CellSetter:
        """A fact that only sets its one cell, and so needs no function. `details` are as for `fact`."""
        setter = CellSetter(about.name, help)
        setter.fact = self.sentences.add(Sentence(Kind.FACT, setter, self.parameters, about=(about,), **details))
        setter.fact.phrase(*phrasings)
        return setter

    def check(self, *phrasings: str | Phrasing) -> Callable[[F], F]:
        """A fact that follows from others, so can be checked but not set."""
        return self.declare(Kind.CHECK, *phrasings)

    def sentence_of(self, function: Callable[..., Any]) -> Sentence:
        return next(sentence for sentence in self.sentences if sentence.function is function)

    def said(self, function: Callable[..., Any], **arguments: Any) -> Said:
        """The function's sentence, in the first form that says just these arguments."""
        for form in self.sentence_of(function).forms:
            blanks = {blank.fills for blank in form.blanks}
            implied = all(arguments.get(name, value) == value for name, value in form.implied.items())
            if implied and blanks <= arguments.keys() <= blanks | form.implied.keys():
                return Said(form, {**form.implied, **arguments})
        raise ValueError(f"no form of {function.__name__} says {sorted(arguments)}")

    @cached_property
    def clauses(self) -> dict[str, Clause]:
        return {clause.id: clause for part in (*self.chapters, *self.variants) for clause in part.clauses}

    @cached_property
    def disputes(self) -> tuple[Dispute, ...]:
        return tuple(dispute for part in (*self.chapters, *self.variants) for dispute in part.disputes)

    @cached_property
    def facts(self) -> dict[Attribute, Sentence]:
        """The fact that tells of each kind of cell."""
        return {attribute: fact for fact in reversed(self.sentences) for attribute in fact.about}

    @property
    def plays(self) -> list[Sentence]:
        """The moves and effects: all that can change a table without overriding the rules. No shortcut is one."""
        played = (each for each in self.sentences if each.kind in (Kind.MOVE, Kind.EFFECT))
        return [each for each in played if not (each.stands_for or each.outside_proofs)]

    def plays_under(self, house: House) -> list[Sentence]:
        """With the moves that the house rules add."""
        return [*self.plays, *(move for move in house.moves if move.game is self)]

    @property
    def default_variants(self) -> tuple[Variant, ...]:
        return tuple(variant for variant in self.variants if variant.by_default)

    def with_prerequisites(self, switches: Iterable[Variant]) -> tuple[Variant, ...]:
        """With the variants and modules that these need."""
        wanted = set(switches)
        # A variant is declared after those that it needs.
        for variant in reversed(self.variants):
            if variant in wanted:
                wanted = wanted.union(variant.requires) - {module.omission for module in variant.modules}
        return tuple(switch for switch in self.switches if switch in wanted)

    def without_dependents(self, switches: Iterable[Variant]) -> tuple[Variant, ...]:
        """Less the variants that lack something."""
        wanted = set(switches)
        for variant in self.variants:
            if not wanted.issuperset(variant.requires) or any(each.omission in wanted for each in variant.modules):
                wanted.discard(variant)
        return tuple(switch for switch in self.switches if switch in wanted)

    def name_variants(self, switches: Sequence[Variant]) -> str:
        """For a heading. A saved game spells them all out, since the default ones may grow."""
        variants = [switch for switch in switches if switch in self.variants]
        others = [variant for variant in variants if not variant.by_default]
        usual = len(self.default_variants) > 1 and set(self.default_variants) <= set(variants)
        named = listed(["every usual variant", *others] if usual else variants)
        return ", ".join(filter(None, (named, self._without(switches))))

    def opening(self, switches: Iterable[Variant]) -> str:
        """The sentence that starts this game."""
        switches = tuple(switches)
        variants = listed(switch for switch in switches if switch in self.variants)
        return f"{OPENING}{self}{variants and ' with '}{variants} {self._without(switches)}".strip()

    def _without(self, switches: Sequence[Variant]) -> str:
        if not (self.expansion and (modules := self.left_out(switches))):
            return ""
        if modules == self.modules:
            return f"without {self.expansion.title}"
        return f"without the {listed(module.names[0] for module in modules)} module{'s' if modules[1:] else ''}"

    def lacking(self, switches: Sequence[Variant], house: House = NO_HOUSE) -> tuple[Clause | None, str] | None:
        """For the first variant that lacks a prerequisite: the clause that says so, and words that offer it."""
        for variant in switches:
            clause = variant.prerequisite
            missing = listed(needed for needed in house.needed_by(variant) if needed not in switches)
            modules = [module for module in variant.modules if module.omission in switches]
            if self.expansion and modules and not missing:
                clause, missing = self.expansion.clause, f"{listed(modules)} of {self.expansion.title}"
            if missing:
                return clause, f'{variant} needs {missing}. Say "{self.opening(self.with_prerequisites(switches))}".'
        return None

    def new_table(self, variants: Sequence[Variant], house: House = NO_HOUSE) -> Table[Any]:
        if lacking := self.lacking(variants, house):
            raise InputError(lacking[1])
        table = self.table_kind(self, house)
        table.setup.game = self.id
        for variant in variants:
            table.setup.variants[variant] = True
        table.lay_out()
        table.cells.commit()
        return table
