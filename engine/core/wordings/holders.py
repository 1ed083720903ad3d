"""Whom each word of a question is about."""

from engine.core.wordings.plain_question import words_for
from engine.core.wordings.question_line import QuestionLine
from engine.core.wordings.tokens import stem

# A clause about a port or a card is about nobody.
NOBODY = ""


def holders_in(q: QuestionLine, verb: int) -> list[tuple[str, ...]]:
    """For each word, whom its clause is about. In "attacks a player with no crew" it may be either of two."""
    found: list[tuple[str, ...]] = []
    holder: tuple[str, ...] = (q.asker,)
    # Whose clause it is again, once a phrase such as "his sloop" is over.
    outer: tuple[str, ...] | None = None
    for at, word in enumerate(q.words):
        party, last = q.parties.get(at), q.parties.get(at - 1)
        if outer and (q.opens_a_clause(at) or word in words_for("places") or word == "to"):
            holder, outer = outer, None
        if at in (verb, q.opening) or (q.opens_a_clause(at) and word not in ("and", "but")):
            holder, outer = (q.subject(verb) if at >= q.opening else q.asker,), None
        if party == q.asker or (word == "her" and q.word(at - 1) in (*words_for("joints"), "with", "in")):
            holder = (q.asker,)
        elif party and (_is_a_subject(q, at) or _has_a_verb(q, at)):
            holder = (party,)
        elif party and q.word(at + 1) == "'s":
            holder, outer = (party,), holder
        elif last and last != q.asker and not party and at != verb:
            if word in words_for("relatives") or word.endswith("ing") or q.is_past(at):
                holder = (last,)
            elif word in words_for("places") and last not in holder and not q.opens_a_clause(at):
                holder = (*holder, last)
        elif word == "who" and verb < at and holder[1:]:
            # In "a player in port who did not defend", the place does not part him from his clause.
            holder = holder[-1:]
        elif word == "it" and _is_a_subject(q, at):
            holder = (q.other_before(at) or NOBODY,)
        elif _turns_to_a_thing(q, at, verb):
            holder = (NOBODY,)
        # In "a damaged NPC", it is the NPC that is damaged.
        is_an_adjective = not party and q.word(at - 1) in ("a", "an", "the") and at + 1 in q.parties
        is_an_adjective = is_an_adjective and not q.opens_a_clause(at + 1) and q.parties[at + 1] != q.asker
        found.append((q.parties[at + 1],) if is_an_adjective else holder)
    return found


def _is_a_subject(q: QuestionLine, at: int) -> bool:
    while at and not q.opens_a_clause(at) and (q.words[at - 1] in words_for("before_a_name") or at - 1 in q.parties):
        at -= 1
    return q.opens_a_clause(at) or q.word(at - 1) in words_for("joints") | words_for("relatives")


def _has_a_verb(q: QuestionLine, at: int) -> bool:
    """As in "the port another player is raiding"."""
    return stem(q.word(at + 1)) in ("be", "have")


def _turns_to_a_thing(q: QuestionLine, at: int, verb: int) -> bool:
    """As in "a port that is poor", or "if the merchant is Spanish"."""
    word = q.words[at]
    if word in ("that", "which"):
        is_relative = stem(q.word(at + 1)) in ("be", "have", "do") or q.word(at + 1).endswith("s")
        return is_relative and not (q.opening < at < verb and at - q.opening <= 4)
    if word in ("the", "a", "an", "this") and at + 1 not in q.parties and _is_a_subject(q, at):
        return q.word(at - 1) not in ("and", "but") and at != q.opening + 1
    return False
