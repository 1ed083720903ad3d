"""Scraps that answer a question: "hav" for a port, "n" for no, "0" for a roll without a skull."""

import re
from collections.abc import Iterator, Sequence

from engine.core.dice import Roll, Tally
from engine.core.prompt.abbreviations import Scraps, meant
from engine.core.prompt.prompt import Prompt
from engine.core.questions import BLANK, Question
from engine.core.reading.builtin_sentences import answer_roll, roll_of
from engine.core.text import fold


def answers(text: str, scraps: Sequence[str], prompt: Prompt) -> dict[str, float]:
    """Whole sentences, with the cost of each."""
    questions = [each.question for each in prompt.umpire.pending]
    found = dict.fromkeys(_rolls(text, [question for question in questions if question.dice], prompt), 0.0)
    if questions and not questions[0].dice:
        found |= dict(_facts(scraps, questions[0].replies, prompt))
        if questions[0].rest and " ".join(scraps) in ("rest", "nothing else", "no other"):
            found = {questions[0].rest: 0.0}
    return found


def _rolls(text: str, questions: Sequence[Question], prompt: Prompt) -> Iterator[str]:
    """When several may roll, a name in front says whose dice these are."""
    rolled = re.fullmatch(r"(?i)(.+) roll(?:s|ed)? (.+)", text)
    who, rest = rolled.groups() if rolled else text.partition(" ")[::2]
    named = meant(who, [question.player for question in questions]) if rest else []
    asked = [(q, rest) for q in questions if q.player in named] or [(q, text) for q in questions[:1]]
    for question, dice in [] if rolled and not named else asked:
        if re.fullmatch("[0-9]", dice) and question.tally == Tally.SKULLS and (question.dice > 1 or dice == "0"):
            yield str(Roll(question.player, int(dice)))
        elif said := prompt.reading(question.replies[0].replace(BLANK, dice)):
            is_his = said.sentence.function is answer_roll and roll_of(**said.arguments).player == question.player
            yield from [str(said)] if is_his else []


def _facts(scraps: Sequence[str], replies: Sequence[str], prompt: Prompt) -> Iterator[tuple[str, float]]:
    denials = [reply for reply in replies if re.search(r"\b(no|not)\b", reply)]
    if denials and " ".join(scraps) in ("y", "yes", "n", "no"):
        yield from ((r, 0) for r in replies if BLANK not in r and (r in denials) == scraps[0].startswith("n"))
        return
    table = prompt.umpire.table
    typed = Scraps(scraps, table)
    for reply in replies:
        if BLANK not in reply:
            yield from [(reply, float(reply in denials))] if _among(scraps, reply) else []
            continue
        for at in (at for at in range(len(scraps)) if _among(scraps[:at], reply)):
            # "in hav" is "in port at Havana" before it is "at sea in Havana".
            late = 0.15 * next(n for n in range(99) if _among(scraps[:at], " ".join(reply.split()[:n])))
            for blank in table.game.parameters.values():
                for end, value, cost in typed.fillings(blank, at):
                    said = prompt.reading(reply.replace(BLANK, blank.spell(value))) if end == len(scraps) else None
                    yield from [(str(said), cost + late)] if said else []


def _among(scraps: Sequence[str], sentence: str) -> bool:
    words = iter(fold(sentence).split())
    return all(any(word.startswith(scrap) for word in words) for scrap in scraps)
