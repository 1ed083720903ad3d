"""Cells put into words, by the facts that are declared to be about them."""

from collections.abc import Iterable
from typing import Any

from engine.core.cells import UNKNOWN, Unsettled
from engine.core.doubt import doubt_about
from engine.core.parameters import Count
from engine.core.pieces import Cell, Piece, Row
from engine.core.questions import BLANK, Question
from engine.core.sentences import Arguments, Form, Kind, Said, Sentence
from engine.core.table import Table
from engine.core.text import listed


def tell(table: Table[Any], cells: Iterable[str], asides: bool = False) -> tuple[str, ...]:
    """The facts that now hold of these cells. Unknown cells are left out."""
    facts = (_told(table, cell, asides) for name in cells if (cell := table.cell(name)))
    return tuple(dict.fromkeys(fact for fact in facts if fact))


def ask_for(table: Table[Any], name: str) -> Question:
    cell = table.cell(name)
    assert cell, f"there is no cell {name}"
    fact = table.facts[cell.attribute]
    # The cell may hold a value that is in doubt, or a secret.
    known = {blank: value for blank, value in _arguments(fact, cell).items() if blank != _argument_for(fact, cell)}
    replies = tuple(dict.fromkeys(form.spell(known, BLANK) for form in fact.forms if _suits(form, known, table)))
    if (doubt := doubt_about(cell.attribute)) and not cell.unknown and doubt.hangs_over(cell.piece):
        last = doubt.in_public(cell.piece) or _told(table, cell)
        text = f"In doubt: {last}. Confirm it, or say what is so now."
        return Question(text, _open_replies(fact, cell, replies), cell=name, confirm=doubt.confirmation(cell.piece))
    rest = cell.piece.settling_the_rest(cell.attribute)
    offer = f'. To settle the rest at once, say "{rest}".' if rest else ""
    return Question(f"Not known yet: {listed(replies, 'or')}{offer}", replies, cell=name, rest=rest)


def _open_replies(fact: Sentence, cell: Cell, usual: tuple[str, ...]) -> tuple[str, ...]:
    """Cells that are stated together are in doubt together, so a reply leaves them all open."""
    if len(fact.about) == 1:
        return usual
    known = dict(list(_arguments(fact, cell).items())[: fact.leading])
    return tuple(dict.fromkeys(form.spell(known, BLANK) for form in fact.forms))


def sayable(cell: Cell) -> range | None:
    """The numbers that the cell's fact can say, if it has one that says numbers."""
    fact = cell.piece.table.facts.get(cell.attribute)
    blanks = [b for form in fact.forms for b in form.blanks if b.fills == _argument_for(fact, cell)] if fact else []
    return next((blank.range for blank in blanks if isinstance(blank, Count)), None)


def _argument_for(fact: Sentence, cell: Cell) -> str:
    return fact.argument_names[fact.about.index(cell.attribute) - len(fact.about)]


def contradiction(table: Table[Any], said: Said) -> str | None:
    """Why the fact does not hold, or None if it does."""
    try:
        if holds(table, said):
            return None
    except Unsettled as unsettled:
        return ask_for(table, unsettled.cell).text
    truth = told_instead(table, said)
    return f"In fact {truth}." if truth else "That is not so."


def told_instead(table: Table[Any], said: Said) -> str | None:
    """What is so, where this fact is not."""
    return (
        _told(table, said.sentence.cell(table, said.arguments)) if said.sentence.about else _true_instead(table, said)
    )


def holds(table: Table[Any], said: Said) -> bool:
    fact = said.sentence
    if predicate := fact.function if fact.kind is Kind.CHECK else fact.holds:
        return bool(predicate(table, **said.arguments))
    for cell in cells_of(table, said):
        if cell.unknown:
            raise Unsettled(cell.name)
    return _arguments(fact, said.sentence.cell(table, said.arguments)) == said.arguments


def cells_of(table: Table[Any], said: Said) -> list[Cell]:
    """The cells that a fact tells of."""
    subject = said.sentence.cell(table, said.arguments)
    return [subject.piece.cell(attribute, subject.key) for attribute in said.sentence.about]


def _true_instead(table: Table[Any], said: Said) -> str | None:
    """The same sentence with the number that would make it true."""
    for blank in said.form.blanks:
        for number in blank.range[:100] if isinstance(blank, Count) else ():
            other = Said(said.form, {**said.arguments, blank.fills: number})
            if holds(table, other):
                return str(other)
    return None


def _arguments(fact: Sentence, subject: Cell) -> dict[str, Any]:
    """The arguments with which the fact is true of this cell, less any that are unknown."""
    piece: Piece = subject.piece
    # A blank that takes several kinds of piece takes them as they are.
    itself = any(piece in blank.choices(piece.table) for blank in fact.forms[0].blanks[:1] if blank.takes_pieces)
    values = [piece if itself else piece.called] * fact.leading + [subject.key] * isinstance(subject.attribute, Row)
    for attribute in fact.about:
        cell = piece.cell(attribute, subject.key)
        values.append(UNKNOWN if cell.unknown else cell.field.decode(piece.table, cell.stored))
    return {name: value for name, value in zip(fact.argument_names, values, strict=True) if value != UNKNOWN}


def _suits(form: Form, known: Arguments, table: Table[Any], any_number: bool = False) -> bool:
    blanks = (b for b in form.blanks if b.fills in known and not (any_number and isinstance(b, Count)))
    return all(known.get(name, value) == value for name, value in form.implied.items()) and all(
        known[blank.fills] in blank.choices(table) for blank in blanks
    )


def _told(table: Table[Any], cell: Cell, asides: bool = True) -> str | None:
    fact = table.facts.get(cell.attribute)
    if fact and (asides or (not fact.aside and cell.piece.is_news(cell.attribute))):
        known = _arguments(fact, cell)
        if len(known) == len(fact.argument_names):
            # An outcome tells even a number that could not be typed, such as a faulty house rule's overdraft.
            forms = (form for form in fact.forms if _suits(form, known, table, any_number=not asides))
            return next((form.spell(known) for form in forms), None)
    return None
