"""Seating players from a line in a person's own words, while the game is being set up."""

import re

from engine.core.prompt.prompt import Prompt
from engine.core.text import fold
from engine.core.wordings.fitting import line_of
from engine.core.wordings.scene import scene_of
from engine.core.wordings.tokens import english, stem

_WORD = re.compile(r"[^\W\d_]+(?:'\w+)?|\d+")


def roll_call(text: str, prompt: Prompt) -> tuple[str, ...]:
    """For "new game tonight: Anne, Grace and Marie", the sentences that seat them in that order."""
    table = prompt.umpire.table
    if table.players or not _seating("Anne", prompt):
        return ()
    words, rows = _WORD.findall(text), [list[str]()]
    for word in words:
        if _may_be_a_name(word, prompt):
            rows[-1].append(word)
        elif fold(word) not in english()["between_names"].split():
            rows.append([])
    row = max(rows, key=len)
    names = capitals if (capitals := list(filter(str.istitle, row)))[1:] else row
    cues = set(map(stem, english()["gathering"].split()))
    is_cued = len(rows) == 1 or any(stem(fold(word)) in cues for word in words)
    # With only spaces between them, two words are more likely one name, such as a ship's.
    are_apart = " ".join(names) not in text or bool(names[2:] and sum(map(len, rows)) == len(names))
    if not (is_cued and are_apart and 1 < len(names) <= table.seat_count):
        return ()
    return tuple(dict.fromkeys(_seating(name, prompt) for name in names))


def seating_for(text: str, prompt: Prompt) -> str:
    """For "Anne picks the cutter" when there is no Anne yet, the sentence that seats her."""
    first = re.match(r"([^\W\d_]+)(?:'s|:|,)? ", text)
    sentence = _seating(first[1], prompt) if first else ""
    return sentence if first and sentence and _may_be_a_name(first[1], prompt) else ""


def _may_be_a_name(word: str, prompt: Prompt) -> bool:
    common = {*english()["gathering"].split(), *english()["no_names"].split()}
    if not word.isalpha() or len(word) < 3 or stem(fold(word)) in map(stem, common):
        return False
    titles = (fold(title).split() for title in prompt.umpire.table.game.titles)
    line = line_of(word, prompt.umpire.forms, prompt.umpire.table)
    return not (line.agents or all(map(line.knows, line.tokens)) or any(fold(word) in each for each in titles))


def _seating(name: str, prompt: Prompt) -> str:
    table = prompt.umpire.table
    has_room = len(table.players) < table.seat_count and not prompt.umpire.waiting
    return scene_of(table.game).seating(table, name[0].upper() + name[1:]) if has_room else ""
