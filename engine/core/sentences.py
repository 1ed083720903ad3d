"""A sentence is declared once, as Cucumber Expressions on its function. All else derives from that."""

from __future__ import annotations

import inspect
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any

from cucumber_expressions.ast import NodeType
from cucumber_expressions.expression_parser import CucumberExpressionParser

from engine.core.clauses import Clause
from engine.core.parameters import Count, OneOf, Parameter
from engine.core.pieces import Attribute, Cell, Piece, Row
from engine.core.text import fold

if TYPE_CHECKING:
    from engine.core.table import Table

Arguments = Mapping[str, Any]

# The blank in which a move's sentence says where it happens.
VENUE = "venue"
# The blank in which it says what was paid or received.
PRICE = "price"

_PART = re.compile(r"\{\w+\}|[^\s{]+")


class Kind(StrEnum):
    FACT = "fact"
    CHECK = "check"
    MOVE = "move"
    EFFECT = "effect"
    EXPECTATION = "expectation"
    TALK = "talk"


class Word:
    """A fixed word. Of two spellings after a number, the first is the singular."""

    def __init__(self, spellings: list[str]) -> None:
        self.spellings = spellings
        self.folded = frozenset(fold(spelling.lstrip(", ")) for spelling in spellings)


Token = Word | Parameter


@dataclass(frozen=True)
class Phrasing:
    """An expression, with the arguments that its wording implies."""

    expression: str
    implied: Arguments


def form(expression: str, **implied: object) -> Phrasing:
    return Phrasing(expression, implied)


@dataclass(eq=False)
class Form:
    """One way to say a sentence. `priced` is a shortcut's form that says the same, and then a `PRICE`."""

    sentence: Sentence
    expression: str
    implied: Arguments
    priced: Form | None = None
    # For such a form. It is reached only through the one that lacks the price.
    adds_a_price: bool = False

    @cached_property
    def tokens(self) -> tuple[Token, ...]:
        return tuple(_tokens(self.expression, self.sentence.parameters))

    @cached_property
    def words(self) -> tuple[Word, ...]:
        return tuple(token for token in self.tokens if isinstance(token, Word))

    @cached_property
    def telltale(self) -> frozenset[str]:
        """The spellings of its longest word, by which most lines can be told at once not to be this form."""
        return max(self.words, key=lambda word: len(word.spellings[0])).folded

    @cached_property
    def blanks(self) -> tuple[Parameter, ...]:
        return tuple(token for token in self.tokens if isinstance(token, Parameter))

    def spell(self, arguments: Arguments, missing: str = "") -> str:
        """A missing argument shows as `missing`, or else as its blank's label."""
        parts: list[str] = []
        plural: bool | None = None
        for before, token in zip((None, *self.tokens), self.tokens, strict=False):
            if isinstance(token, Word):
                inflects = plural is not None and len(token.spellings) == 2
                parts.append(token.spellings[bool(plural) if inflects else 0])
                continue
            value = arguments.get(token.fills)
            if isinstance(token, Count):
                plural = value != 1
            spell = token.spell_several if plural and isinstance(before, Count) else token.spell
            spelt = (missing or token.label) if value is None else spell(value)
            if parts and parts[-1] in ("a", "an"):
                parts[-1] = "an" if fold(spelt).startswith(tuple("aeiou")) else "a"
            parts.append(spelt)
        return " ".join(parts).replace(" ,", ",")


@dataclass(frozen=True)
class Secret:
    """How a sentence is shown to the table: with those `blanks` left empty, or as the words `instead`.

    It is a secret `when` that holds, or always, until it is `revealed`. One that is `lost` first never comes out. All
    three take the table and the sentence's arguments by name. For one that comes out `all_at_once`, with every other
    of its kind, `revealed` takes the table alone.

    It is `betrayed_by` the facts whose change would give it away, and by its `clauses`, which are cited only when it
    is there. `words` are those by which a garbled line is suspected of holding it. `cover` takes every secret of its
    kind off a copy of the table.
    """

    blanks: tuple[str, ...] = ()
    instead: str = ""
    when: Callable[..., bool] | None = None
    revealed: Callable[..., bool] | None = None
    lost: Callable[..., bool] | None = None
    all_at_once: bool = False
    betrayed_by: tuple[Callable[..., Any], ...] = ()
    clauses: tuple[Clause, ...] = ()
    words: tuple[str, ...] = ()
    cover: Callable[[Any], None] | None = None


@dataclass(eq=False)
class Sentence:
    """A fact, check, move or effect.

    `under` is the clause that grants a move. `about` names the cells that a fact tells of, and `holds`
    checks a fact for which comparing those cells is not enough. One that `introduces` may seat a player.
    A fact that is an `aside` is bookkeeping: a ruling does not report it. A step is a move with a `when`.
    A shortcut is a move that `stands_for` others, and changes the table only by playing them.
    """

    kind: Kind
    function: Callable[..., Any]
    parameters: Mapping[str, Parameter]
    under: Clause | None = None
    about: tuple[Attribute, ...] = ()
    holds: Callable[..., bool] | None = None
    introduces: bool = False
    aside: bool = False
    when: Callable[..., bool] | None = None
    stands_for: tuple[Callable[..., Any], ...] = ()
    # It is an override that the prover never plays or searches for: an ability, or a reaction to a ruling.
    outside_proofs: bool = False
    # See `engine.core.judging.reactions`.
    reaction: Callable[..., Any] | None = None
    secret: Secret | None = None
    forms: list[Form] = field(default_factory=list)
    # Further forms that name a `VENUE`, and what refuses the move if that is not where it would happen. It is given
    # the table, the venue and the move's arguments. The move itself, a house rule and the prover never see the venue.
    placed_forms: list[Form] = field(default_factory=list)
    require_venue: Callable[[Any, Any, Arguments], None] | None = None

    def phrase(self, *phrasings: str | Phrasing) -> Sentence:
        for each in phrasings:
            phrasing = form(each) if isinstance(each, str) else each
            self.forms.append(Form(self, phrasing.expression, phrasing.implied))
        return self

    @property
    def name(self) -> str:
        return self.function.__name__

    @property
    def automatic(self) -> bool:
        return self.when is not None

    @property
    def spellings(self) -> list[str]:
        """Each form, with its blanks' labels."""
        return [each.spell({}) for each in (*self.forms, *self.placed_forms)]

    @property
    def help(self) -> str:
        return " ".join((inspect.getdoc(self.function) or "").split())

    @cached_property
    def argument_names(self) -> tuple[str, ...]:
        return tuple(inspect.signature(self.function).parameters)[1:]

    @property
    def leading(self) -> int:
        """How many of a fact's arguments say whose cell it is: none for a piece that a table has only one of."""
        return len(self.argument_names) - len(self.about) - isinstance(self.about[0], Row)

    def cell(self, table: Table[Any], arguments: Arguments) -> Cell:
        """The first cell that a fact is about."""
        values, attribute = [arguments[name] for name in self.argument_names], self.about[0]
        key = values[self.leading] if isinstance(attribute, Row) else None
        if isinstance(values[0], Piece) and self.leading and attribute in values[0].attributes.values():
            return values[0].cell(attribute, key)
        owners = (piece for piece in (*table.board(), table.setup) if attribute in piece.attributes.values())
        return next(p for p in owners if not self.leading or p.called == values[0]).cell(attribute, key)


class CellSetter:
    """Stands in for the function of a fact that only sets its cell. Its docstring is the fact's help."""

    fact: Sentence

    def __init__(self, name: str, help: str) -> None:
        self.__name__, self.__doc__ = name, help

    @cached_property
    def __signature__(self) -> inspect.Signature:
        """The piece, a row's key, and last the value: what some form's words imply, or else the number."""
        forms = self.fact.forms
        implied = {name: None for each in forms for name in each.implied}
        blanks = sorted(forms[0].blanks, key=lambda blank: (isinstance(blank, Count), not blank.takes_pieces))
        names = ("t", *(blank.fills for blank in blanks if blank.fills not in implied), *implied)
        return inspect.Signature([inspect.Parameter(name, inspect.Parameter.POSITIONAL_OR_KEYWORD) for name in names])

    def __call__(self, table: Table[Any], **arguments: Any) -> None:
        cell = self.fact.cell(table, arguments)
        cell.field.write(table, cell.name, arguments[self.fact.argument_names[-1]])


@dataclass(frozen=True)
class Said:
    """A sentence with its blanks filled."""

    form: Form
    arguments: Arguments

    @property
    def sentence(self) -> Sentence:
        return self.form.sentence

    def __str__(self) -> str:
        return self.form.spell(self.arguments)

    def placed(self, venue: Any) -> Said | None:
        """The same, with where it happens, if it can be said so."""
        for form in self.sentence.placed_forms:
            *start, _, last = form.tokens
            same = form.expression.startswith(f"{self.form.expression} ") and len(start) == len(self.form.tokens)
            if same and isinstance(last, OneOf) and venue in last.values and VENUE not in self.arguments:
                return Said(form, {**self.arguments, VENUE: venue})
        return None


@dataclass(frozen=True)
class Due:
    """A step that comes next. It waits for "play on" if there are `offers`: things that might be said first."""

    said: Said
    offers: tuple[str, ...] = ()


@dataclass(frozen=True)
class Candidate:
    """A move to play if `when`, which is rule code, holds of the table and the `values`.

    One that is `optional` is passed over where it would be refused.
    """

    said: Said
    when: Callable[..., bool]
    values: tuple[Any, ...] = ()
    optional: bool = False


def _tokens(expression: str, parameters: Mapping[str, Parameter]) -> Iterator[Token]:
    comma = ""
    for part in _PART.findall(expression):
        if part.startswith("{"):
            yield parameters[part[1:-1]]
        elif part == ",":
            # A comma after a blank is shown but never demanded, so it rides on the next word.
            comma = ", "
        else:
            yield _word(comma, part)
            comma = ""


@cache
def _word(comma: str, part: str) -> Word:
    """Only a word with alternatives goes to Cucumber's parser, which would double the time to start."""
    spellings = [comma]
    for node in CucumberExpressionParser().parse(part).nodes if re.search(r"[(/\\]", part) else ():
        spellings = [start + end for start in spellings for end in _spellings(node)]
    return Word([comma + part] if spellings == [comma] else spellings)


def _spellings(node: Any) -> list[str]:
    if node.ast_type is NodeType.OPTIONAL:
        return ["", node.text]
    if node.ast_type is NodeType.ALTERNATION:
        return [alternative.text for alternative in node.nodes]
    return [node.text]
