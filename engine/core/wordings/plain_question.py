"""A question in plainer English: names for its pronouns, and one way to say what English says in several."""

import re
from collections.abc import Sequence
from functools import cache

from engine.core.wordings.question_parts import Parts
from engine.core.wordings.tokens import english

ASKER, RIVAL, THIRD = "ASKER", "RIVAL", "somebody"
# It parts the sentences that came before from the question itself.
CAN = "can"
# Somebody else, who is the rival unless the game's rewrites find that it is an NPC.
_HE = "HE"

_OF = r"(?:an?|the|that|my|her|his|your)"
_NO_SUBJECT = r"(?<=\w )(?<!\bcan )(?<!\bis )(?<!\bas )"
_WHO_ELSE = (
    rf"(?:{_OF} )?(?:another|other|different|rival|enemy|opposing|fellow|second|beaten|defeated|losing) "
    r"(?:player|captain)s?(?! card)"
    rf"|{_OF} (?:(?:beaten|defeated) )?"
    r"(?:opponent|rival|friend|loser|winner|enemy|foe|(?:trading|trade) partner|(?:victim|target)(?! of))(?! team)"
    rf"|some(?:one|body)(?: else)?|{_NO_SUBJECT}(?:an?|the|that) (?:player|captain)(?! card)"
)
# After these, "her" is somebody and not whose something is.
_NO_NOUN = r"(?= ,|$| (?:if|when|while|in|at|with|and|but|a|an|the|to|from|for|after|again|this|my|some|on|during)\b)"
_EARLY = (
    # What she would otherwise have done makes no difference.
    (
        r"\b(?:instead of|rather than) (?:(?!pay|spend|us|roll)\w+ing(?: (?:an?|the)(?: \w+){1,2}| it| him)?|a fight)$",
        "",
    ),
    (r"\bwhose (\w+) (he|she|i) (\w+ed)\b", r"if \2 \3 the \1"),
    (r"\bneither (?:an? )?(\w+) nor (?:an? )?(\w+)", r"not a \1 and not a \2"),
    (r"\bright (?:away|now)\b", ""),
    (r"\bcan (?:an?|the) (?:winner|victor)s?(?: of)?\b", "can a captain who won"),
    (r"\bcan (?:an?|the) (\w+[^e]ed|(?!will)\w+ing) (captain|player|pirate)\b", r"can a \2 who is \1"),
    (r"\b(?:in|during) an? (round|turn|battle|contest) (?:in which|when|where)\b", r"in this \1 if"),
)
_PLAINER = (
    (r"\b(?:is|was) the one (?:who|that)\b", "has"),
    (r"\bthe one(?= \w+(?:ing|ed)\b)", ""),
    (r"\b(?:gets?|got|gotten|getting)(?= (?:\w+ed|caught|found|hit|sunk|shot)\b)", "is"),
    (r"\b(?:right )?after being\b", "if is"),
    (r"\b(?:right )?after (not )?(?:having )?(\w{2,})ing\b(?! (?:is|has)\b)", r"if did \1\2ing"),
    (r"\b(?:right )?after (ASKER|RIVAL|HE) (?!is|was|ha[sdv]|were)", r"if \1 did "),
    (r"\b(?:right )?after(?= (?:ASKER|RIVAL|HE|it)\b)", "if"),
    (r"\b(?:as long as|so long as|provided that|providing|given that|assuming|despite|in spite of)\b", "if"),
    (r"\b(?:whose|(?:who|that|which) has a|with a) ship(?: that| which)?(?= (?:is|was|has|carries|does)\b)", "who"),
    (r"\bher ship(?: is|'s)(?= on\b)", "ASKER is"),
    (r"\bher (?:ship|captain)(?= (?:is|was|has|carries|does)\b)", "ASKER"),
    (r"\b(RIVAL|HE)'s ship(?= (?:is|was|has|carries|does)\b)", r"\1"),
    (r"(?<=\w )there\b(?! (?:is|are|was|were)\b)", "at it"),
    (r"\b(another|a second|a sixth)(?: set)?(?= ,|$| (?:in|at|this|if|when|while)\b)", r"\1 one"),
    (
        r"\bcan two (?:players|captains) (.+?)(?: (?:with|to) (?:each other|one another)|$)",
        r"can a captain \1 with RIVAL",
    ),
    (
        rf"{_NO_SUBJECT}(?:an?|the) (willing|nearby|passing|friendly) (?:player|captain)\b",
        r"\1 RIVAL",
    ),
    (rf"{_NO_SUBJECT}(?:an?|the) (\w+ing|\w+[^e]ed) (?:player|captain)\b(?! card|'s)", r"RIVAL who is \1"),
    (
        r"(\bcan an? (?:[\w-]+ ){0,2}?(?:captain|player|[\w-]*pirate)) (?=(?:\w+[^e]ed|caught|found|hit)\b)",
        r"\1 who is ",
    ),
    # In "escort a captain attacked at sea", he did not attack.
    (
        r"(?<=\w )(?<!\bif )(?<!\bwhen )(?<!\band )(?<!\bbut )(?<!\bthat )"
        r"RIVAL (?=(?:attack|board)ed(?: in| at| by| ,|$))",
        "RIVAL who is ",
    ),
    (r"\b(two|three|\d) more(?= ,|$)", r"\1 more one"),
    # In "a mission she holds", the verb's object came first.
    (
        r"(\b(?:an?|the) (?:\w+ ){1,3}?(?:that |which )?(?<!\bif )(?<!\bwhen )(?<!\band )ASKER (?:has )?\w+)(?= ,|$)",
        r"\1 it",
    ),
    (r"\bgo (?:back|on|ahead) and\b", "go to"),
    (r"\b(?:began|begun|started|opened) (?:her|the) (?:\w+ ){1,2}by\b", "did"),
    (r"\bthere (?:is|are|was|were)\b", "is"),
)


@cache
def words_for(kind: str) -> frozenset[str]:
    return frozenset(english()["questions"][kind].split())


def plainly(parts: Parts, rewrites: Sequence[Sequence[str]], early: Sequence[Sequence[str]] = ()) -> str:
    """A name is ASKER or RIVAL, and whatever else a pronoun stood for is "it".

    The `rewrites` are the game's own. Those that are `early` see every word as it was typed.
    """
    text = " ".join((*parts.before.split(), *[","] * bool(parts.before), CAN, *parts.rest.split()))
    words = _rewritten(text, (*_EARLY, *early)).split()
    text = _with_names(" ".join(word for word in words if word not in words_for("asides")))
    return _rewritten(text, (*_PLAINER, *rewrites)).replace(_HE, RIVAL)


def _rewritten(text: str, rewrites: Sequence[Sequence[str]]) -> str:
    for pattern, instead in rewrites:
        text = " ".join(re.sub(pattern, instead, text).split())
    return text


def _with_names(text: str) -> str:
    has_an_i = re.search(r"\b(?:i|me|my|you|your|we)\b", text) and not re.search(r"\bmy (?:captain|pirate)\b", text)
    if not has_an_i:
        text = re.sub(rf"(?<=\b{CAN} )(?:someone|somebody|anyone|one)\b(?! else)", ASKER, text)
    text = re.sub(r"\bwhose (?=opponent|enemy|foe|rival|target)", "if the ", text)
    text = text if has_an_i else re.sub(r"\b(?:his|her) own\b", "our own", text)
    named = re.search(rf"\b(?:{_WHO_ELSE})\b", text)

    def name_of(who: re.Match[str]) -> str:
        is_new = named and who.start() > named.start() and re.search(r"another|different|second|else", who[0])
        return THIRD if is_new else RIVAL

    text = re.sub(rf"\b(?:{_WHO_ELSE})\b", name_of, text)
    text = re.sub(rf"\b(?:him|them|her{_NO_NOUN})\b", "it", text)
    # The asker is "she" if nobody says "I", and is "he" too unless that word first comes after somebody else.
    first = re.search(r"\b(?:he|his|she|her|RIVAL)\b", text)
    he_is_other = has_an_i or (first and first[0] not in ("he", "his") and re.search(r"\b(?:she|her|RIVAL)\b", text))
    for words, name in (
        ("they", _HE if RIVAL in text else "it" if has_an_i else ASKER),
        ("their", f"{_HE}'s" if RIVAL in text else "its"),
        ("he", _HE if he_is_other else ASKER),
        ("his", f"{_HE}'s" if he_is_other else "my"),
        ("she", _HE if has_an_i else ASKER),
        ("her", f"{_HE}'s" if has_an_i else "my"),
        ("i|you|we", ASKER),
        ("myself|herself|himself", "me"),
        ("my|your|our", "her"),
    ):
        text = re.sub(rf"\b(?:{words})\b", name, text)
    return text
