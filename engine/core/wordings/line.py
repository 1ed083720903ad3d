"""All that each stretch of a typed line could stand for: a word, a thing, a number or some dice."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from engine.core.dice import SKULL
from engine.core.errors import InputError
from engine.core.parameters import Count, Faces, Parameter, PlayerName, Verbatim
from engine.core.table import Table
from engine.core.text import fold
from engine.core.wordings.lexicon import Phrase, Slot, Vocabulary
from engine.core.wordings.tokens import Token, english, stem, tokens_of, words_of

# Costs, in words left out.
_OTHER_WORD, _OTHER_NAME, _SLIP, _INITIAL, _IMPLIED_NUMBER = 0.15, 0.05, 0.4, 0.3, 0.1
_LOOSE_NAME = 0.2
# A count that the position has to give.
ALL = "all"


class Span(NamedTuple):
    """Tokens from `start` up to `end`. `values` are what a blank could take from them; several, if they are vague.

    One that is `slipped` rests on a likeness of spelling, and one that is `shaky` on a poor likeness.
    """

    start: int
    end: int
    cost: float = 0
    slipped: bool = False
    shaky: bool = False
    values: tuple[Any, ...] = ()

    @property
    def mask(self) -> int:
        return (1 << self.end) - (1 << self.start)

    def then(self, other: "Span") -> "Span":
        slipped, shaky = self.slipped or other.slipped, self.shaky or other.shaky
        return Span(self.start, other.end, self.cost + other.cost, slipped, shaky, self.values or other.values)


class Line:
    def __init__(self, text: str, vocabulary: Vocabulary, table: Table[Any], strangers: bool = False) -> None:
        self.tokens, self._text = tokens_of(text), text
        self._as_typed = {fold(word): word.strip(",.") for word in text.split()} if strangers else {}
        self.lexicon, self.table = vocabulary.lexicon, table
        self._vocabulary = vocabulary
        self._words: dict[str, list[Span]] = {}
        self._slots: dict[Slot, list[Span]] = {}
        self._blanks: dict[Parameter, list[Span]] = {}
        self._named: dict[str, list[Span]] = {}
        self._players = {player.name: tuple(words_of(player.name)) for player in table.players}
        self._listed = [blank for blank in table.game.parameters.values() if not isinstance(blank, Count | Verbatim)]
        self._names = tuple(dict.fromkeys(name for blank in self._listed for name in blank.phrases(table)))
        # The tokens that look like a slip for some word.
        self.slips: set[int] = set()
        for at, token in enumerate(self.tokens):
            self._add(token.text, Span(at, at + 1))
            for word, shaky in () if self.knows(token) else _slips(token.text, vocabulary.spellings, self._names):
                self.slips.add(at)
                self._add(word, Span(at, at + 1, _SLIP + _SLIP * shaky, True, shaky))
        self._add_other_words()
        self._keys = frozenset(self._words)

    def knows(self, token: Token) -> bool:
        lexicon = self.lexicon
        return (
            token.number is not None
            or token.stem in self._vocabulary.stems
            or token.stem in _stems_in(self._names)
            or token.stem in lexicon.small
            or any(token.text in words for words in (lexicon.filler, lexicon.articles, lexicon.pronouns))
        )

    def _add(self, word: str, span: Span) -> None:
        keys = ("be", "have", word) if word == "'s" else (stem(word),)
        for key in (*keys, *(f"={key}" for key in keys), *[f"{keys[0]}+ing"] * word.endswith("ing")):
            self._words.setdefault(key, []).append(span)

    def _add_other_words(self) -> None:
        found = [
            (word, span._replace(cost=span.cost + _OTHER_WORD))
            for first in self._words
            for phrase, word in self.lexicon.same.get(first, ())
            for span in self._phrase(phrase)
        ]
        for word, span in found:
            self._words.setdefault(word, []).append(span)

    def spans(self, slot: Slot) -> list[Span]:
        if slot.keys and slot.keys.isdisjoint(self._keys):
            return []
        if (found := self._slots.get(slot)) is None:
            spans = (span for phrase in slot.phrases for span in self._phrase(phrase))
            cheapest = {span[:2] + span[5:]: span for span in sorted(spans, key=lambda span: -span.cost)}
            found = self._slots[slot] = sorted(cheapest.values(), key=lambda span: (span.start - span.end, span.cost))
        return found

    def _phrase(self, phrase: Phrase) -> Sequence[Span]:
        spans: Sequence[Span] = self._part(phrase[0])
        for part in phrase[1:]:
            if not spans:
                break
            spans = [span.then(next_) for next_ in self._part(part) for span in spans if self._meet(span, next_)]
        return spans

    def _part(self, part: str | Parameter) -> Sequence[Span]:
        return self._words.get(part, ()) if isinstance(part, str) else self.fillings(part)

    def _meet(self, one: Span, other: Span) -> bool:
        between = self.tokens[one.end : other.start]
        return one.end <= other.start and all(token.text in self.lexicon.articles for token in between)

    def fillings(self, blank: Parameter) -> list[Span]:
        if blank not in self._blanks:
            if isinstance(blank, Count):
                found = [span for span in self._numbers if span.values[0] == ALL or span.values[0] in blank.range]
            else:
                found = list(self._dice(blank) if isinstance(blank, Faces) else self._things(blank))
            if self.lexicon.rollers and isinstance(blank, PlayerName) and blank not in self._listed:
                # It is a blank of the sentences that all games share, which give the dice.
                found = self.fillings(self.table.game.parameters[self.lexicon.rollers])
            self._blanks[blank] = [*found, *self._strangers(blank, found)]
        return self._blanks[blank]

    def _strangers(self, blank: Parameter, found: Sequence[Span]) -> Iterator[Span]:
        for at, token in enumerate(self.tokens if self._as_typed and not isinstance(blank, Verbatim) else ()):
            may_be_new = at == 0 or token.text.startswith("<")
            if may_be_new and not self.knows(token) and all(span.start != at for span in found):
                with suppress(InputError):
                    if value := blank.read(self._as_typed.get(token.text, token.text), self.table):
                        yield Span(at, at + 1, _INITIAL + _SLIP * (at in self.slips), values=(value,))

    @cached_property
    def _numbers(self) -> list[Span]:
        found = [
            Span(at, at + 1, values=(each.number,)) for at, each in enumerate(self.tokens) if each.number is not None
        ]
        for words, number in english()["numbers"].items():
            spans = self._phrase(tuple(f"={stem(word)}" for word in words.split()))
            found += (span._replace(cost=_IMPLIED_NUMBER, values=(number,)) for span in spans if not span.slipped)
        return found

    def _things(self, blank: Parameter) -> Iterator[Span]:
        phrases = blank.phrases(self.table)
        values = phrases if isinstance(blank, Verbatim) else blank.choices(self.table)
        best: dict[tuple[int, int], Span] = {}
        for name, value in zip(phrases, values, strict=True):
            for span in self.naming(name):
                other = best.get(span[:2])
                if other is None or span.cost < other.cost:
                    best[span[:2]] = span._replace(values=(value,))
                elif span.cost == other.cost and value not in other.values:
                    best[span[:2]] = other._replace(values=(*other.values, value))
        for name, meant in blank.loose_names(self.table):
            for span in self.naming(name):
                best.setdefault(span[:2], span._replace(cost=span.cost + _LOOSE_NAME, values=tuple(meant)))
        yield from best.values()
        if isinstance(blank, Verbatim) and blank.most_words > 20:
            yield from self._lists(sorted(best.values()))

    def _lists(self, spans: list[Span]) -> Iterator[Span]:
        runs: list[Span] = []
        for span in spans:
            for run in [*runs]:
                if run.end <= span.start and all(each.text == "and" for each in self.tokens[run.end : span.start]):
                    runs.append(run.then(span)._replace(values=(f"{run.values[0]}, {span.values[0]}",)))
                    yield runs[-1]
            runs.append(span)

    def naming(self, name: str) -> list[Span]:
        if name not in self._named:
            if name in self._players:
                self._named[name] = list(self._player(self._players[name]))
            else:
                self._named[name] = [
                    span._replace(cost=span.cost + _OTHER_NAME * bool(n))
                    for n, phrase in enumerate(self.lexicon.names(name))
                    if phrase[0] in self._words
                    for span in self._phrase(phrase)
                ]
        return self._named[name]

    def _player(self, words: tuple[str, ...]) -> Iterator[Span]:
        """In full, by one word of the name, by its first letters, or with a slip. A name has no tense."""
        texts = tuple(token.text for token in self.tokens)
        for at, token in enumerate(self.tokens):
            at_an_end = at in (0, len(texts) - 1)
            if words and texts[at : at + len(words)] == words:
                yield Span(at, at + len(words))
            elif token.text in words and len(token.text) > 2 and token.text not in self.lexicon.articles:
                yield Span(at, at + 1, _INITIAL)
            elif words and token.text == f"{words[0]}s" and token.stem not in self._vocabulary.stems:
                yield Span(at, at + 1, _OTHER_NAME)
            elif words and words[0].startswith(token.text):
                if not self.knows(token) or (at_an_end and len(token.text) < 3 and token.number is None):
                    yield Span(
                        at, at + 1, _INITIAL, shaky=token.text in self.lexicon.articles and self._is_noun(at + 1)
                    )
            elif at in self.slips and words:
                yield from (span for span in self._words.get(f"={stem(words[0])}", ()) if span.start == at)

    def _is_noun(self, at: int) -> bool:
        """After "a", a word that is no verb in "s" makes it an article."""
        return at < len(self.tokens) and self.tokens[at].text.isalpha() and not self.tokens[at].text.endswith("s")

    def _dice(self, blank: Faces) -> Iterator[Span]:
        """A run such as "two skulls and a 3". Skulls alone are a count, and no faces."""
        faces: list[str] = []
        start = end = 0
        for at, token in enumerate([*self.tokens, Token("", "")]):
            counted = at and self.tokens[at - 1].number is not None and not token.after_comma
            if token.stem == SKULL and counted and (token.text != SKULL or faces[-1] == "1"):
                faces[-1:] = [SKULL] * min(int(faces[-1]), blank.most_words)
            elif token.number is not None or token.stem == SKULL:
                start = start if faces else at
                faces.append(SKULL if token.number is None else str(token.number))
            elif token.text in ("a", "an", "and"):
                continue
            else:
                with suppress(InputError):
                    listed = any(face != SKULL for face in faces) or end - start > 2
                    if faces and listed and token.text != "dice" and (dice := blank.read(", ".join(faces), self.table)):
                        yield Span(start, end, values=(dice,))
                faces = []
            end = at + 1

    @cached_property
    def proper(self) -> int:
        """The tokens that name a player, a place, a nation or the like, as a mask."""
        mask = 0
        for name in self._names:
            if name in self._players or name != name.lower():
                for span in self.naming(name):
                    whole = span.cost < _INITIAL or (name in self._players and not self.knows(self.tokens[span.start]))
                    own = set(map(stem, words_of(name)))
                    for at in range(span.start, span.end) if whole else ():
                        token = self.tokens[at]
                        common = token.stem in self._vocabulary.stems and not (token.stem in own and len(own) == 1)
                        mask |= (name in self._players or not common) << at
        return mask

    @cached_property
    def things(self) -> int:
        """The tokens that name a thing, such as a good, and mean nothing else, as a mask."""
        stems = _stems_in(self._names) - self._vocabulary.stems - self.lexicon.small
        return sum((token.stem in stems) << at for at, token in enumerate(self.tokens))

    def as_typed(self, span: Span) -> str:
        words = [each.text for each in self.tokens[span.start : span.end]]
        found = re.search(r"\W*".join(map(re.escape, words)), self._text, re.IGNORECASE)
        return found[0] if found else " ".join(words)

    @cached_property
    def agents(self) -> int:
        """The tokens that could name somebody who acts, as a mask."""
        blanks = (blank for blank in self._listed if isinstance(blank, PlayerName))
        return sum({1 << span.start for blank in blanks for span in self.fillings(blank)})


@lru_cache(maxsize=16)
def _stems_in(names: tuple[str, ...]) -> frozenset[str]:
    return frozenset(stem(word) for name in names for word in words_of(name))


@lru_cache(maxsize=16)
def _by_initial(spellings: tuple[str, ...], names: tuple[str, ...]) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    endings = (each for word in spellings if len(word) > 2 for each in _inflections(word))
    for word in dict.fromkeys((*endings, *(word for name in names for word in words_of(fold(name))))):
        found.setdefault(word[0], []).append(word)
    return found


def _inflections(word: str) -> Iterator[str]:
    """Some are no words at all, which does no harm: a slip for one is a slip for the word."""
    root = word.removesuffix("s")
    guesses = (word, f"{word}s", f"{root.removesuffix('e')}ed", f"{root.removesuffix('e')}ing")
    return (each for each in guesses if stem(each) == stem(word))


def _slips(typed: str, spellings: tuple[str, ...], names: tuple[str, ...]) -> Iterator[tuple[str, bool]]:
    """The words that this may be a slip for, and whether it may as well be some other word of English."""
    if len(typed) < 3 or not typed.isalpha():
        return
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    words = _by_initial(spellings, names).get(typed[0], [])
    near = process.extract(typed, words, scorer=OSA.distance, score_cutoff=1 if len(typed) < 5 else 2, limit=6)
    for word, distance, _ in near:
        named = stem(word) in _stems_in(names)
        if distance == near[0][1] and (distance == 1 or len(typed) > 7 or named):
            changed_letter = len(word) == len(typed) and sorted(word) != sorted(typed)
            yield word, len(typed) < (8 if distance > 1 else 6 if changed_letter else 3 if named else 4)
    # A name may be cut short.
    yield from ((word, False) for word in words if word.startswith(typed) and stem(word) in _stems_in(names))
