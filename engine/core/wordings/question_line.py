"""The grammar of one question: its subject and verb, its clauses, and each word's tense and voice."""

from collections.abc import Iterator

from engine.core.wordings.line import Line
from engine.core.wordings.phrasebook import PASSIVE, PAST
from engine.core.wordings.plain_question import CAN, words_for
from engine.core.wordings.tokens import english, is_past, stem


class QuestionLine:
    """`parties` holds, for each word that names a player or an NPC, how a sentence spells the name."""

    def __init__(self, line: Line, asker: str) -> None:
        self.line, self.asker = line, asker
        self.words = [token.text for token in line.tokens]
        self.opening = self.words.index(CAN)
        self.parties: dict[int, str] = {}
        for player in line.table.players:
            spans = (span for span in line.naming(player.name) if not span.cost)
            self.parties |= {at: player.name for span in spans for at in range(span.start, span.end)}
        # By the number that each comes before, as in "fewer than 10".
        numbers = [at for at, token in enumerate(line.tokens) if token.number is not None]
        self.comparisons = {each.stop: each for each in self.phrases("comparisons") if each.stop in numbers}
        # Such as "this turn".
        stretches = (range(each.start - 1, each.stop) for each in self.phrases("stretches"))
        self.stretches = [each for each in stretches if self.word(each.start) in ("this", "same", "one", "single")]
        self.passives = {at for at in range(len(self.words)) if self.is_past(at) and self._follows_is(at)}

    def word(self, at: int) -> str:
        return self.words[at] if 0 <= at < len(self.words) else ""

    def is_past(self, at: int) -> bool:
        """As in "sold", "did not sell" and "having sold"."""
        before = self.word(at - 2 if self.word(at - 1) == "not" else at - 1)
        return is_past(self.words[at]) or (before in ("did", "having") and not self.is_idle(at))

    def _follows_is(self, at: int) -> bool:
        before = next((word for word in reversed(self.words[:at]) if word not in ("not", "all", "both")), "")
        return stem(before) == "be" and self.words[at] not in self.line.lexicon.intransitive

    def follows(self, word: str, at: int) -> bool:
        return word == self.word(at - 1) or (word == self.word(at - 2) and self.word(at - 1) == "the")

    def is_idle(self, at: int) -> bool:
        return (
            self.words[at] in words_for("idle")
            or any(at in each for each in self.comparisons.values())
            or self.parties.get(at) == self.asker
        )

    def is_among(self, at: int, company: frozenset[str]) -> bool:
        voice = PASSIVE if at in self.passives else PAST if self.is_past(at) else ""
        return f"{voice}{self.line.tokens[at].stem}" in company

    def opens_a_clause(self, at: int) -> bool:
        return not at or self.line.tokens[at].after_comma or self.words[at] in words_for("joints")

    def may_be_the_verb(self, at: int) -> bool:
        """The one that goes with "can". It has no ending, and nothing before it makes it a noun or another's verb."""
        word, before = self.words[at], self.word(at - 1)
        if self.is_idle(at) and word not in ("have", "do"):
            return False
        if at <= self.opening or self.is_past(at) or (word.endswith(("ing", "s")) and stem(word) != word):
            return False
        return self.line.tokens[at].after_comma or before not in words_for("before_no_verb")

    def is_a_further_deed(self, at: int) -> bool:
        """As "buy" is in "can she sell and then buy"."""
        before = self.word(at - 2) if self.word(at - 1) == "then" else self.word(at - 1)
        return at < len(self.words) and before == "and" and self.may_be_the_verb(at)

    def plain_verb(self) -> int | None:
        """Where the verb is, if nothing comes between it and a subject such as "an English captain"."""
        for at in range(self.opening + 1, len(self.words) - 1):
            if self.opens_a_phrase(at):
                return None
            if self.words[at] in words_for("subjects") or self.parties.get(at) == self.asker:
                ends_it = self.words[at + 1] not in words_for("subjects") and at + 1 not in self.parties
                if ends_it:
                    return None if self.opens_a_phrase(at + 1) or not self.may_be_the_verb(at + 1) else at + 1
        return None

    def opens_a_phrase(self, at: int) -> bool:
        return self.opens_a_clause(at) or self.words[at] in words_for("relatives") | words_for("places")

    def phrases(self, kind: str) -> Iterator[range]:
        """Where the phrases of one of the lists in `english.toml` stand."""
        for phrase in (each.split() for each in english()["questions"][kind].split(",")):
            starts = (at for at in range(len(self.words)) if self.words[at : at + len(phrase)] == phrase)
            yield from (range(at, at + len(phrase)) for at in starts)

    def subject(self, verb: int) -> str:
        """Who is to act: whoever is named just after "can", or else the asker."""
        return next((self.parties[at] for at in self.head(verb) if at in self.parties), self.asker)

    def head(self, verb: int) -> range:
        """The subject's own words, without the phrases that follow them."""
        places = range(self.opening + 1, min(verb, len(self.words)))
        ends = (at for at in places if self.opens_a_phrase(at) or self.word(at - 1) in words_for("subjects"))
        return range(places.start, next(ends, places.stop))

    def done_to_by(self, who: str) -> str:
        """To whom somebody else does a thing: the asker, unless the question names another player and not her."""
        named = {*self.parties.values()} - {who}
        others = [player.name for player in self.line.table.players if player.name in named]
        is_about_another = who == self.subject(len(self.words)) and "me" not in self.words and self.asker not in named
        return others[0] if others and is_about_another else self.asker

    def other_before(self, at: int) -> str:
        return next((name for n, name in sorted(self.parties.items())[::-1] if n < at and name != self.asker), "")
