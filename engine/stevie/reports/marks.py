"""A stretch of a line as a row of marks: who is named, the numbers, and the things and words that a list may hold."""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

from engine.core.sentences import Form
from engine.core.wordings.fitting import line_of, matches
from engine.core.wordings.lexicon import Slot, data_of
from engine.core.wordings.line import ALL, Line, Span
from engine.core.wordings.tokens import stem, words_of
from engine.stevie.game import GAME
from engine.stevie.pieces import Ledger

# The kinds that every list has. A word that is `OTHER` means something in the game, and one that is `STRANGE` does not.
CAPTAIN, COUNT, OTHER, STRANGE = "captain", "amount", "other", "strange"


class Mark(NamedTuple):
    kind: str
    value: Any
    text: str
    start: int
    end: int


NO_MARK = Mark("", None, "", -1, -1)


@cache
def _slots() -> dict[str, Slot]:
    def slot(words: str, mark: str) -> Slot:
        phrases = (words_of(each.replace("_", " ")) for each in words.split())
        return Slot(tuple(tuple(mark + stem(word) for word in each if word != "the") for each in phrases))

    data = data_of(GAME, "reports/marks.toml")
    return {
        kind: slot(words, mark) for key, mark in (("same", ""), ("exact", "=")) for kind, words in data[key].items()
    }


def words_for(kind: str) -> frozenset[str]:
    """The stems of those that are single words."""
    return frozenset(str(each[0]).lstrip("=") for each in _slots()[kind].phrases if len(each) == 1)


class Report:
    def __init__(self, text: str, forms: Sequence[Form], table: Ledger) -> None:
        self.text, self.table, self._forms = text, table, forms
        self.line: Line = line_of(text, forms, table)

    def of(self, text: str) -> "Report":
        return Report(text, self._forms, self.table)

    def spans(self, kind: str) -> list[Span]:
        """A kind is a key of marks.toml, or else a blank of the sentences."""
        line = self.line
        found = line.spans(_slots()[kind]) if kind in _slots() else line.fillings(GAME.parameters[kind])
        if kind == CAPTAIN:
            return [each for each in found if not each.shaky and not self._is_an_initial(each)]
        # "Out of" may be a count of 0, but not in a list.
        found = [each for each in found if kind != COUNT or line.tokens[each.start].text != "out"]
        return [each for each in found if not each.slipped and each.values != (ALL,)]

    def _is_an_initial(self, span: Span) -> bool:
        return bool(span.cost) and len(self.line.tokens[span.start].text) < 3

    @property
    def opens_with_a_stranger(self) -> bool:
        """With an initial, or with a word that may be the name of somebody whom the table does not know."""
        spans = self.line.fillings(GAME.parameters[CAPTAIN])
        if any(not each.start and not each.shaky and self._is_an_initial(each) for each in spans):
            return True
        return not self.has(CAPTAIN) and any(each.kind == STRANGE and not each.start for each in self.marks(*_slots()))

    def has(self, *kinds: str) -> bool:
        return any(self.spans(kind) for kind in kinds)

    @property
    def has_a_number(self) -> bool:
        return any(each.number is not None for each in self.line.tokens)

    @property
    def is_a_sentence(self) -> bool:
        return any(not each.doubtful for each in matches(self.line, self._forms))

    def marks(self, *kinds: str, idle: str = "") -> list[Mark]:
        """The longest that fits at each word, and of those the first kind. Small words and `idle` ones leave none."""
        tokens, lexicon = self.line.tokens, self.line.lexicon
        starts: dict[int, tuple[str, Span]] = {}
        for kind in (CAPTAIN, *kinds, COUNT, *filter(None, [idle])):
            for span in self.spans(kind):
                if span.start not in starts or span.end > starts[span.start][1].end:
                    starts[span.start] = kind, span
        found, at = [], 0
        while at < len(tokens):
            token = tokens[at]
            kind, span = starts.get(at, (OTHER if self.line.knows(token) else STRANGE, Span(at, at + 1)))
            small = lexicon.small | lexicon.auxiliaries | lexicon.articles | lexicon.filler | lexicon.pronouns
            if token.text in lexicon.negatives and kind == COUNT:
                kind = OTHER
            if kind != idle and not (kind == OTHER and {token.text, token.stem} & small):
                text = " ".join(each.text for each in tokens[at : span.end])
                found.append(Mark(kind, span.values[0] if span.values else None, text, at, span.end))
            at = span.end
        return found

    def word_after(self, mark: Mark) -> str:
        return "".join(each.text for each in self.line.tokens[mark.end : mark.end + 1])

    def word_before(self, mark: Mark) -> str:
        return self.line.tokens[mark.start - 1].text if mark.start > 0 else ""


def of_kind(marks: Sequence[Mark], *kinds: str) -> list[Mark]:
    return [each for each in marks if each.kind in kinds]


def without(marks: Sequence[Mark], *kinds: str) -> list[Mark]:
    return [each for each in marks if each.kind not in kinds]


def is_an_article(mark: Mark) -> bool:
    return mark.kind == COUNT and mark.text in ("a", "an", "another")


def with_the_next(marks: Sequence[Mark]) -> list[tuple[Mark, Mark]]:
    return list(zip(marks, [*marks[1:], NO_MARK], strict=False))
