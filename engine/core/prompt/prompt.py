"""What a line means when it is typed by hand, where there is no scenario to say Given or Then."""

import re
from contextlib import suppress

from engine.core.errors import InputError
from engine.core.prompt.completion import Completion, complete
from engine.core.questions import BLANK
from engine.core.reading.builtin_sentences import without_anyway
from engine.core.reading.reader import LONGEST_LINE, try_reading
from engine.core.rulings import Ruling
from engine.core.sentences import Said
from engine.core.text import tidy
from engine.core.umpire import Umpire

KEYWORD = re.compile(r"(?i)\s*(given|when|then|and|but)\s+")


class Prompt:
    """A bare fact sets; "then" or a closing "?" checks; "and" goes on as the last keyword did."""

    def __init__(self, umpire: Umpire) -> None:
        self.umpire = umpire
        self._checking = False
        # The player whom "she" or "he" would mean.
        self.last_named = ""

    def hear(self, line: str) -> list[Ruling]:
        text, checking = self._meaning(line)
        rulings = self.umpire.hear(text, checking=checking)
        self._checking = rulings[-1].on_a_check
        names = (player.name for player in self.umpire.table.players)
        longest_first = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
        if longest_first and (first := re.search(rf"(?<!\w)(?:{longest_first})(?!\w)", rulings[0].sentence)):
            self.last_named = first[0]
        return rulings

    def hear_at_the_table(self, line: str) -> list[Ruling]:
        return self.hear(self.umpire.as_typed(self.in_full(line)))

    def completions(self, line: str) -> list[Completion]:
        keyword = KEYWORD.match(line)
        lead, text = (keyword[0], line[keyword.end() :]) if keyword else ("", line)
        offers = complete(text.lstrip(), self.umpire.forms, self.umpire.table) if len(text) < LONGEST_LINE else []
        return [Completion(offer.label, offer.line and lead + offer.line) for offer in offers]

    def reading(self, line: str) -> Said | None:
        """The sentence that the line is, if it is a whole one."""
        with suppress(InputError):
            return try_reading(without_anyway(self._meaning(line)[0]), self.umpire.forms, self.umpire.table)
        return None

    def in_full(self, line: str) -> str:
        """The line as it would have to be said with nothing before it."""
        text, checking = self._meaning(line)
        return f"{text}?" if checking else text

    def _meaning(self, line: str) -> tuple[str, bool]:
        text = tidy(line)
        keyword = KEYWORD.match(text)
        word = keyword[1].lower() if keyword else ""
        checking = text.endswith("?") or word == "then" or (word in ("and", "but") and self._checking)
        text = text[keyword.end() if keyword else 0 :].rstrip("? ")
        return (text if checking else self._answer(text)), checking

    def _answer(self, text: str) -> str:
        """A waiting question may be answered with just what goes in its blank."""
        umpire = self.umpire
        # What a step asks is learnt by running it, so that is looked at last.
        may_ask = len(text) < 100 and (umpire.waiting or umpire.table.game.due(umpire.table))
        if not may_ask or self._is_sentence(text) or not (question := umpire.question):
            return text
        filled = (reply.replace(BLANK, text) for reply in question.replies if reply.count(BLANK) == 1)
        fitting = list(filter(self._is_sentence, filled))
        if len(fitting) > 1:
            raise InputError(f'"{text}" could mean several things.', f'Say "{fitting[0]}" or "{fitting[1]}".')
        return fitting[0] if fitting else text

    def _is_sentence(self, text: str) -> bool:
        # A sentence with a wrong value in it is still that sentence.
        with suppress(InputError):
            return try_reading(text, self.umpire.forms, self.umpire.table) is not None
        return True
