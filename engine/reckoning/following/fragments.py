"""Completing the fragments of a line, as in "Marie wins, 3 coins and 1 damage", from its clauses and the position.

A fragment is a clause whose deed goes without saying. Any other clause is left as it is, to be fitted to the wordings.
"""

import re

from engine.core.wordings.lexicon import lexicon_of
from engine.core.wordings.tokens import stem
from engine.reckoning.following.battle_fragments import cannons_of, damage, result
from engine.reckoning.following.clauses import Clause, clauses_of, weighty
from engine.reckoning.following.goods_fragments import goods
from engine.reckoning.following.island_fragments import abilities, cubes, influence, permanent, status
from engine.reckoning.following.telling import Part, Telling, Told
from engine.reckoning.game import GAME

_NOT_VERBS = "the island she he it a an that there we no they everyone both all fort garrison raid game merchant"


def completed(line: Telling, text: str) -> str:
    """With a semicolon on each side of every sentence that was a fragment."""
    line.clauses, line.parts = clauses_of(text, line.players), []
    if _is_shared(line):
        return text
    for c in line.clauses:
        if c.who and not (c.who == "she" and line.who):
            alone = c.who == "she" and line.attacker and not line.defender and not line.siege
            line.who = line.attacker if alone else c.who
        told = _fragment(line, c)
        if told is None and _is_a_remark(line, c):
            line.remarks += [c.text] * (len(c.words) > 1 or not c.who)
            told = []
        line.note(c, told)
        line.parts.append(Part(c, line.who, told))
    if all(part.told == [] for part in line.parts):
        line.remarks.clear()
        return text
    return "; ".join(_sentences(line))


def _is_shared(line: Telling) -> bool:
    """As in "Anne and Marie repair", or "both repair"."""
    names = [len(c.words) == 1 and bool(c.who) for c in line.clauses]
    row = any(bare and bool(c.who) for bare, c in zip(names, line.clauses[1:], strict=False))
    return row or any(c.says("both everyone") for c in line.clauses[:1])


def _sentences(line: Telling) -> list[str]:
    sentences, running = list[str](), False
    for part in line.parts:
        c = part.clause
        if part.told is not None:
            sentences += part.told
            running = running and not part.told
        elif running and not _follows_a_voyage(sentences[-1], c):
            sentences[-1] += (", " if c.who and c.joint.endswith("but ") else c.joint) + c.text
        else:
            has_no_subject = part.who and not c.who and not c.owner and c.words[0].split()[0] not in _NOT_VERBS.split()
            sentences.append(f"{part.who} {c.text}" if has_no_subject else c.text)
            running = True
    # The cubes that bring control come before it, in whatever order they are told.
    for at in reversed(range(len(sentences) - 1)):
        if " takes control" in sentences[at] and " places " in sentences[at + 1]:
            sentences[at : at + 2] = sentences[at + 1], sentences[at]
    # "Battle" is also a word for "attack", which "she" would be fitted to.
    return [re.sub(r"^(she \w+ the) battle", r"\1 duel", each) for each in dict.fromkeys(sentences)]


def _follows_a_voyage(before: str, c: Clause) -> bool:
    """Then it is a deed of its own, and borrows none of the voyage's words."""
    return c.tells("attack") and bool(re.search(r" (?:to|into|for) island \d$", before))


def _is_a_remark(line: Telling, c: Clause) -> bool:
    lexicon = lexicon_of(GAME)
    if line.parts and (c.tells("comment") or (c.says("done") and not c.who)) and not c.tells("attack raid"):
        return True
    if len(line.clauses) > 1 and c.count is None and (c.says("done") or (c.says("can allowed") and c.says("again"))):
        return not (c.who and c.says("done"))
    if len(line.clauses) == 1 or c.number is not None or c.crowns:
        return False
    if c.only("unopposed port") or (len(c.words) == 1 and bool(c.who)) or "so" in c.joint.split():
        return not (c.who and c.words[1:] and line.fits(c.text))
    unplaced = c.island and not line.tells("cube permanent")
    doubts = (lexicon.spoilers | lexicon.negatives | {"mind"}) - {"again", "last", "next"}
    if c.tells(weighty()) or unplaced or c.whom or any(word in doubts or stem(word) in doubts for word in c.words):
        return False
    return not line.fits(c.text if c.who or not line.who else f"{line.who} {c.text}") and not line.fits(c.text)


def _fragment(line: Telling, c: Clause) -> Told:
    if c.tells("building") and c.says("for") and c.number and not c.noun and not c.tells("attack buy"):
        # As in "the garrison pings her for 1".
        return [f"{c.whom or line.actor()} takes {c.number} damage"]
    if c.strange:
        return None
    noun = c.noun or (_unsaid_noun(line, c) if c.number is not None else "")
    if c.crowns or not noun:
        return result(line, c) or status(line, c)
    kinds = {"damage": damage, "cannon": cannons_of, "ability": abilities}
    kinds |= {"permanent": permanent, "cube": cubes, "influence": influence}
    if noun in ("coin", "cargo", "prime"):
        return goods(line, c, "Prime Cargo" if noun == "prime" else noun)
    return kinds[noun](line, c) if noun in kinds else None


def _unsaid_noun(line: Telling, c: Clause) -> str:
    if c.tells("ship") and line.noun == "cannon":
        return "cannon"
    if c.tells("put off") or (c.island and (c.only() or c.says("on onto")) and not c.tells("has") and not c.says("to")):
        return "cube"
    fought = line.topic == "battle" or c.says("losing") or (line.attacker and not line.is_in_a_raid())
    return line.noun or ("damage" if c.says("takes took taking suffers") and fought else "")
