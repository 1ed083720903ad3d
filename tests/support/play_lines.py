"""Plays a file of a referee's own lines in order, as the table would: python -m tests.support.play_lines GAME FILE...

It shows what each line is taken for and what comes of it. Whether that is what the line meant is for a reader to judge.
Only a file's first column is read. A line that is not taken plays nothing, but whoever it names is seated.
What the table asks is given a made-up answer.
"""

import re
import sys
from collections import Counter
from contextlib import suppress
from pathlib import Path

from engine.core.errors import InputError
from engine.core.prompt.prompt import Prompt
from engine.core.prompt.shorthand import expand, sure
from engine.core.questions import BLANK
from engine.core.wordings.scene import scene_of
from engine.games import GAMES
from tests.support.score_reading import table_of
from tui.dashboards import kit_of

NAMES = ("Anne", "Grace", "Marie")
MOST_QUESTIONS = 12


def played(game, lines):
    """For each line: "missed", "error", "refused", "asks" or "allowed", its sentences or offers, and any reason."""
    prompt = Prompt(table_of((), game))
    for line in lines:
        found = expand(line, prompt, kit_of(game).habits)
        if taken := sure(found):
            yield _entered(taken, prompt)
        else:
            yield "missed", " | ".join(each.sentences for each in found[:2]), ""
        table = prompt.umpire.table
        for name in NAMES:
            if re.search(rf"(?i)\b{name}\b", line) and all(player.name != name for player in table.players):
                prompt.hear_at_the_table(scene_of(game).seating(table, name) or f"{name} is already playing")


def _entered(taken, prompt):
    asked = []
    for sentence in taken.lines:
        try:
            ruling = prompt.hear_at_the_table(sentence)[-1]
            while not ruling.turned_down and prompt.umpire.waiting:
                asked.append(prompt.umpire.question.text)
                ruling = _answered(prompt, give_up=len(asked) > MOST_QUESTIONS)
        except InputError as error:
            return "error", str(taken), str(error)
        if ruling.turned_down:
            return "refused", str(taken), " ".join((*asked, ruling.reason))
    return "asks" if asked else "allowed", str(taken), " ".join(asked)


def _answered(prompt, give_up):
    """With the first likely answer that lets the move go on."""
    question = prompt.umpire.question
    values = (", ".join([face] * question.dice) for face in "3614") if question.dice else ("4", "1", "10", "500")
    for reply in () if give_up else (each.replace(BLANK, value) for value in values for each in question.replies):
        with suppress(InputError):
            if not Prompt(prompt.umpire.copy()).hear_at_the_table(reply)[-1].turned_down:
                return prompt.hear_at_the_table(reply)[-1]
    return prompt.hear("never mind")[-1]


def main(game, *paths):
    counts = Counter()
    for path in paths:
        print(f"== {path}")
        lines = [line.split("\t")[0] for line in Path(path).read_text(encoding="utf-8").splitlines() if line.strip()]
        marks = played(next(each for each in GAMES if each.id == game), lines)
        for line, (mark, read, reason) in zip(lines, marks, strict=True):
            counts[mark] += 1
            print(f"{mark}: {line} => {read}" + f" [{reason}]" * bool(reason))
    print(", ".join(f"{count} {mark}" for mark, count in counts.most_common()), f"of {counts.total()}")


if __name__ == "__main__":
    main(*sys.argv[1:])
