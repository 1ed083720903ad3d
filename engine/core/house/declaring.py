"""What a file adds to the game's language and rulebook: a move's sentence, a piece, a scenario."""

import re
from collections.abc import Sequence
from copy import copy
from itertools import combinations
from typing import Any

from engine.core.clauses import Clause, Variant
from engine.core.errors import InputError, not_found
from engine.core.game import OPENING, Game
from engine.core.house.document import Value
from engine.core.house.patterns import NAME, Name, PatternReader
from engine.core.house.rules import HouseMove
from engine.core.house.sections import Section
from engine.core.house_rules import LONGEST_PIECE_NAME, HousePiece, PieceForm
from engine.core.parameters import LONGEST_NAME, Parameter
from engine.core.scenario import Scenario, ScenarioStep
from engine.core.sentences import Kind
from engine.core.table import Table
from engine.core.text import fold, listed, tidy

MOST_BLANKS = 4
MOST_STEPS = 200

_WORDS = re.compile(r"[^\W_]+(?:['-][^\W_]+)*(?: [^\W_]+(?:['-][^\W_]+)*)*")
_STEP = re.compile(r"(?i)(given|when|then|and|but) (.+)")


def declare_move(section: Section, clause: Clause, reader: PatternReader) -> HouseMove:
    game, say = section.game, section.need("say", '"<captain> refits"')
    text = say.text().rstrip(".").replace("\u2019", "'")
    with say.blamed():
        blanks = _blanks([Name.of(word).word for word in NAME.findall(text)], game.parameters)
    words = tidy(NAME.sub(" ", text))
    if not _WORDS.fullmatch(words) or re.search(r"\S<|>\S|>\s*<[^>]*>\s*<", text) or fold(words).endswith("anyway"):
        raise say.error(
            f'"{text}" cannot be a sentence.', 'Use plain words and blanks, like "<captain> refits at <port>".'
        )
    if not text.startswith("<") or set(blanks[0].choices(reader.table)) != set(reader.table.players):
        raise say.error("A move starts with whoever makes it.", 'Write it like "<captain> refits".')
    if len(blanks) > MOST_BLANKS:
        raise say.error(f'"{text}" has too many blanks.', f"Use at most {MOST_BLANKS}.")
    if reader.knows(text):
        raise say.error(f'"{text}" is already a sentence.', "Word it differently, or change that move with a [[rule]].")

    move = HouseMove(Kind.MOVE, HouseMove.perform, game.parameters | {b.name: b for b in blanks}, under=clause)
    move.function, move.game, move.names = move.perform, game, tuple(blank.fills for blank in blanks)
    move.different = tuple(combinations((n for n, blank in enumerate(blanks) if blank.takes_pieces), 2))
    takes = game.house_kit.takes
    move.takes = takes.get(section.choice("takes", "cost", takes) or next(iter(takes), ""))
    fillers = iter(blanks)
    move.phrase(NAME.sub(lambda _: f"{{{next(fillers).name}}}", text))
    return move


def _blanks(words: Sequence[str], parameters: dict[str, Parameter]) -> list[Parameter]:
    """A second one of a kind is a copy that fills an argument of its own."""
    blanks: list[Parameter] = []
    for number, word in enumerate(words):
        if word in words[:number]:
            raise InputError(f"<{word}> is there twice.", f"Call the second one <{word}2>, or for a player <rival>.")
        blank = _blank(word, parameters)
        if any(blank.fills == other.fills for other in blanks):
            blank = copy(blank)
            blank.name = blank.fills = f"{blank.name}_{number}"
        blanks.append(blank)
    return blanks


def _blank(word: str, parameters: dict[str, Parameter]) -> Parameter:
    """<port2> and <other port> are ports too."""
    by_label = {Name.of(blank.label.strip("<>")).word: blank for blank in reversed(parameters.values())} | parameters
    for kind in (word, word.rstrip("0123456789-"), word.rpartition("-")[2]):
        if kind in by_label:
            return by_label[kind]
    error = not_found("kind of blank", word, by_label)
    raise InputError(error.message, f"{error.hint} `sealawyer sentences` shows the blanks that the game uses.")


def require_plain_words(section: Section, name: Value, longest: int) -> None:
    text = name.text()
    if not _WORDS.fullmatch(text) or len(text) > LONGEST_NAME or len(text.replace("-", " ").split()) > longest:
        raise name.error(f'A {section.kind} cannot be called "{text}".', f"Use up to {longest} plain words.")


def declare_piece(section: Section, form: PieceForm, own: Variant, table: Table[Any]) -> HousePiece:
    section.allow((*form.numbers, *form.traits))
    name = section.need("name", '"xebec"')
    require_plain_words(section, name, LONGEST_PIECE_NAME)
    if section.game.parameters[form.blank].read(section.name, table) is not None:
        hint = "Pick another name, or change that one's values under [numbers]."
        raise name.error(f'There is already a {section.kind} called "{section.name}".', hint)
    numbers = {key: section.need(key, str(allowed[1])).number(key, allowed) for key, allowed in form.numbers.items()}
    traits = frozenset(key for key in form.traits if key in section.keys and section.keys[key].flag())
    own.clauses.append(Clause(f"{own.id}.{section.slug}", own, numbers, fixed=True, least=0, firm=True))
    return HousePiece(section.kind, section.name, own.clauses[-1], traits)


def piece_words(piece: HousePiece, form: PieceForm) -> str:
    values = listed(f"{name} {number}" for name, number in piece.clause.numbers.items())
    traits = "".join(f" {words}" for trait, words in form.traits.items() if trait in piece.traits)
    return f"The {piece} is a {piece.kind} with {values}.{traits}"


def declare_scenario(section: Section, usual: Game) -> Scenario:
    """One that names no game is of its file's game, which may not be the `usual` one."""
    section.allow(("steps",))
    value = section.need("steps", '["Given Anne is a pirate", "When Anne invests", "Then the move is refused"]')
    if isinstance(value.raw, str):
        first = value.lines.get((*value.path, 0), value.line)
        lines = [(tidy(line), f"{value.file}:{n}") for n, line in enumerate(value.raw.split("\n"), first)]
    else:
        lines = [(each.text(), each.place) for each in value.texts("Given ...")]
    if len(lines) > MOST_STEPS:
        raise value.error("This scenario is too long.", f"Keep it to {MOST_STEPS} steps.")
    steps: list[ScenarioStep] = []
    for line, place in lines:
        if not line or line.startswith("#"):
            continue
        if not (step := _STEP.fullmatch(line)):
            raise InputError(f'"{line[:80]}" is not a step.', "Start it with Given, When, Then or And.", place)
        keyword = step[1].capitalize()
        keyword = keyword if keyword not in ("And", "But") else steps[-1].keyword if steps else "Given"
        steps.append(ScenarioStep(step[2], keyword == "Then", place, keyword))
    if not any(step.checks for step in steps):
        raise value.error("This scenario checks nothing.", 'End it with a step like "Then Anne has 3 gold".')
    if section.game is not usual and not fold(steps[0].text).startswith(OPENING):
        steps.insert(0, ScenarioStep(section.game.opening(section.game.default_variants), False, value.place, "Given"))
    return Scenario(section.name, section.value.place, (), tuple(steps))
