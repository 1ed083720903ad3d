"""Lines that have to be cut up or turned round before they are fitted."""

import re
from collections.abc import Iterator, Sequence

from engine.core.sentences import Form
from engine.core.text import tidy
from engine.core.wordings.fitting import line_of, matches
from engine.pyrates.game import holds_a_stronghold, is_being_set_up
from engine.pyrates.morale.mutiny import gain_dogs
from engine.pyrates.pieces import Captain, Sea
from engine.pyrates.words import Doing, Suit

_CLAUSES = re.compile(r"\s*[,:;/]\s*| and ")
# Left in, "they" would be taken for the player last named.
_THEY_ALL = re.compile(r"(?i)^they(?:'ve|'re| have| are)? (?=all |both )")
_SUIT = re.compile(rf"(?i)\b({'|'.join(suit.word for suit in Suit)})\b")
_SUIT_BEFORE_A_NAME = re.compile(rf"{_SUIT.pattern} (?=\w+ {_SUIT.pattern.removeprefix('(?i)')})")
_NAMED = re.compile(
    r"(?P<lead>'s |Mr\.? |(?:called|named|plays) (?:the )?|(?:sails|steers|moves|commands|has) the "
    r"|(?:grapples|boards|rams|towards?|alongside) the )"
    r"(?P<name>[A-Z][a-z]+(?: [A-Z][a-z]+)*)"
)
# After a shot, the fire would pass for the firing.
_AND_A_FIRE = re.compile(r"(?i)(\b(?:kill|wound|dead).*?),? (?:and )?(?:start\w* a fire|set\w* (?:her|it) on fire)\.?$")
_A_SHIP_EACH = re.compile(r"(?i)(\d.*?),? (?:and |with )?(?:a|one) ship (?:each|apiece)\.?$")
_AT_A_SHIP = re.compile(
    r"(?i)\b(?:on|at|into) (the (?:ship|sloop|brig|brigantine|galleon|frigate|schooner))\b(?=.*\b(?:kill|wound|dead))"
)
_TOGETHER = re.compile(r"(?i)^(\w+ and \w+) (?=(?:signal a comb|open fire|fire|charge|storm|attack)\w* (?!.*other))")
_IS_A = re.compile(r"(?i)(?<=\w)(?<!that)'s(?= an? )")
_TURN_FIRST = re.compile(r"(?i)(?:t|turn |round )(\d{1,2})\b[\s,:.-]*(.*)")


def reworded(t: Sea, text: str, forms: Sequence[Form]) -> str:
    if text.endswith(("?", " anyway")):
        return text
    if is_being_set_up(t) and _is_the_aim(t, text):
        return ""
    text = _IS_A.sub(" is", text).replace("'s up first", " goes first").replace(" is up first", " goes first")
    text = _AND_A_FIRE.sub(r"\1; the table has fires", _THEY_ALL.sub("", text))
    text = _A_SHIP_EACH.sub(r"\1; everyone has a ship", text)
    if is_being_set_up(t) and len(_SUIT.findall(text)) > 1:
        text = _SUIT_BEFORE_A_NAME.sub(r"\1, ", text)
    if is_being_set_up(t) and (names := list(_newcomers(t, text, forms))):
        return "; ".join((*(f"{name} joins the game" for name in names), _without_names(t, text, forms)))
    text = _whose_ship(t, _without_names(t, _TOGETHER.sub(r"\1 both ", text), forms))
    return _turn_first(t, text) or _both(t, text) or _the_point_for_a_loss(t, text, forms) or text


def _is_the_aim(t: Sea, text: str) -> bool:
    """As in "most loot wins", which names no winner."""
    words = re.findall(r"\w+", text.casefold())
    named = {player.name.casefold() for player in t.players}.intersection(words)
    return words[-1:] == ["wins"] and len(named) != 1 and named.isdisjoint(words[-2:])


def _is_a_new_name(t: Sea, word: str, forms: Sequence[Form]) -> bool:
    line = line_of(word, forms, t)
    return len(word) > 2 and word.isalpha() and not line.agents and not all(map(line.knows, line.tokens))


def _newcomers(t: Sea, text: str, forms: Sequence[Form]) -> Iterator[str]:
    """Those who open a clause that is about them. Unseated, such a name would pass for chatter."""
    trial = t.copy()
    for n, clause in enumerate(_CLAUSES.split(text)):
        first, *rest = clause.rstrip(".").split(" ")
        # As in "22 pirates for Anne".
        word = rest[-1] if first.isdigit() and rest[-2:-1] == ["for"] else first.removesuffix("'s")
        if not _is_a_new_name(trial, word, forms):
            continue
        if len(trial.players) == trial.seat_count or (n and not word.istitle() and not text.islower()):
            continue
        seated = trial.copy()
        player = seated.seat(word[0].upper() + word[1:])
        player.take_a_seat()
        for match in matches(line_of(clause, forms, seated), forms, partial=not n)[:1]:
            values = (value for each in match.choices.values() for value in each)
            if not (n and match.doubtful) and any(value is player or value is player.crew for value in values):
                trial = seated
                yield player.name


def _without_names(t: Sea, text: str, forms: Sequence[Form]) -> str:
    """The name of a player's own ship, of an officer or of a card, which the table does not keep."""
    found = _NAMED.search(text)
    if not found or '"' in text or not any(_is_a_new_name(t, word, forms) for word in found["name"].split()):
        return text
    before, lead, name, after = text[: found.start()], found["lead"], found["name"], text[found.end() :]
    if any(player.name in name.split() for player in t.players):
        return text
    if lead.startswith("plays"):
        return f"{before}plays the {name} card{after.removeprefix(' card')}"
    plain = "the officer" if lead.startswith("Mr") else "" if lead.startswith(("called", "named")) else f"{lead}ship"
    return tidy(f'{before}{plain}{after} "{name}"')


def _whose_ship(t: Sea, text: str) -> str:
    """A shot at "the sloop" is at the one other ship, or the latest opponent's, and not at a party ashore."""
    found = _AT_A_SHIP.search(text)
    named = [player for player in t.players if player.name.casefold() in text.casefold()]
    if not found or len(named) != 1 or not text.casefold().startswith(named[0].name.casefold()):
        return text
    rivals = [player for player in t.players if player is not named[0] and not holds_a_stronghold(player)]
    rivals = [player for player in rivals if player is named[0].opponent] or rivals
    if len(rivals) != 1 or not re.search(r"(?i)\b(?:fire[sd]|shoots|cannon|guns|broadside)", text[: found.start()]):
        return text
    return f"{text[: found.start(1)]}{rivals[0].crew}{text[found.end(1) :]}"


def _turn_first(t: Sea, text: str) -> str:
    """As in "T4 Anne to start"."""
    if not (found := _TURN_FIRST.fullmatch(text)):
        return ""
    turn, rest = f"turn {found[1]} begins", found[2]
    words = [word.removesuffix("s") for word in re.findall(r"\w+", rest.casefold())]
    if words[:1] in (["over"], ["end"], ["done"], ["i"]):
        return f"turn {found[1]} {rest}"
    named = {player.name.casefold().removesuffix("s") for player in t.players} | {suit.word[:-1] for suit in Suit}
    return f"{turn}; {rest}" if named.intersection(words) and words[0] != "begin" else "" if rest else turn


def _both(t: Sea, text: str) -> str:
    """In "Anne and Grace both open fire", Grace is not the target."""
    words, names = text.split(" "), {player.name.casefold() for player in t.players}
    if [word.casefold() for word in words[1:4:2]] != ["and", "both"]:
        return ""
    deed, _, rest = " ".join(words[4:]).partition(", ")
    if not names.issuperset((words[0].casefold(), words[2].casefold())) or deed.startswith(("agree", "sign", "accept")):
        return ""
    return "; ".join(filter(None, (f"{words[0]} {deed}", f"{words[2]} {deed}", rest.removeprefix("so "))))


def _the_point_for_a_loss(t: Sea, text: str, forms: Sequence[Form]) -> str:
    """A dog point with no reason given, in the turn of a loss, is the one that the table gave for it."""
    if not any(map(_has_an_untold_point, t.players)):
        return ""
    for match in matches(line_of(text, forms, t), forms)[:1]:
        plain = match.form.sentence.function is gain_dogs and not (match.doubtful or match.missing or match.unused)
        if plain and match.choices["count"] == (1,) and _has_an_untold_point(captain := match.choices["captain"][0]):
            return f"{captain} takes the dog point for a loss"
    return ""


def _has_an_untold_point(captain: Captain) -> bool:
    lost, told = (captain.cell(Captain.doings, each).stored for each in (Doing.BEREAVED, Doing.MOURNED))
    return lost is True and told is False and captain.cell(Captain.folk).stored == Captain.folk.start
