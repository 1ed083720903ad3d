"""Seating players from a line in a person's own words, while the game is being set up."""

import re

from engine.core.prompt.own_words import OwnWords
from engine.core.prompt.prompt import Prompt
from engine.core.text import fold
from engine.core.wordings.scene import scene_of
from engine.core.wordings.tokens import english, stem, words_of

_WORD = re.compile(r"[^\W\d_]+(?:'\w+)?|\d+")


def roll_call(text: str, prompt: Prompt) -> tuple[str, ...]:
    """For "new game tonight: Anne, Grace and Marie", the sentences that seat them in that order."""
    table = prompt.umpire.table
    if not _seating("Anne", prompt):
        return ()
    words = OwnWords(prompt)
    cues = {stem(word) for word in english()["gathering"].split()}
    titles = {stem(word) for title in table.game.titles for word in words_of(title)}
    names: list[str] = []
    cued = False
    for word in _WORD.findall(text):
        line = words.line(word)
        idle = line.lexicon.filler | line.lexicon.articles | line.lexicon.small | line.lexicon.auxiliaries | titles
        if stem(fold(word)) in cues:
            cued = True
        elif any(fold(word) == fold(player.name) for player in table.players) or _may_be_a_name(word, words):
            names.append(word)
        elif not all(each.number or {each.text, each.stem} & idle for each in line.tokens):
            return ()
    # A word that is merely unknown does not stand in a row with the names.
    in_a_row = re.search(r"(?:\W|and|then)+".join(names), text)
    if not (cued and names[1:] and in_a_row):
        return ()
    seated = {fold(player.name) for player in table.players}
    return tuple(_seating(name, prompt) for name in names if fold(name) not in seated)


def seating_for(text: str, prompt: Prompt) -> str:
    """For "Anne picks the cutter" when there is no Anne yet, the sentence that seats her."""
    first = re.match(r"([^\W\d_]+)(?:'s|:|,)? ", text)
    sentence = _seating(first[1], prompt) if first else ""
    return sentence if first and sentence and _may_be_a_name(first[1], OwnWords(prompt)) else ""


def _may_be_a_name(word: str, words: OwnWords) -> bool:
    line = words.line(word)
    return word.isalpha() and len(word) > 2 and not line.agents and not all(map(line.knows, line.tokens))


def _seating(name: str, prompt: Prompt) -> str:
    table = prompt.umpire.table
    has_room = len(table.players) < table.seat_count and not prompt.umpire.waiting
    return scene_of(table.game).seating(table, name[0].upper() + name[1:]) if has_room else ""
