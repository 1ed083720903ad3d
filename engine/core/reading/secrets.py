"""Secrets: sentences that are played and saved whole, but shown veiled.

They are found in a ruling's words, since that is all that a save holds, and since a reminder or a reason may quote one.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import Any

from engine.core.cells import Unsettled
from engine.core.errors import InputError
from engine.core.game import Game
from engine.core.parameters import Count, Newcomer
from engine.core.questions import BLANK
from engine.core.reading.builtin_sentences import TALK, without_anyway
from engine.core.reading.expectations import EXPECTATIONS
from engine.core.reading.reader import forms_of, try_reading
from engine.core.rulings import Ruling, Verdict
from engine.core.sentences import Form, Said, Secret, Token, Word
from engine.core.table import Table
from engine.core.text import fold, likeness

HIDDEN = "(hidden)"

_UNTOLD = "The reason would give away a secret."
_UNNAMED_LAW = "It breaks a law, whose name would give away a secret."
_ALIKE = 75

_finders: dict[tuple[Game, tuple[str, ...]], re.Pattern[str]] = {}


def keep_secret(game: Game, *functions: Callable[..., Any], **how: Any) -> None:
    """See `Secret` for `how`."""
    for sentence in game.sentences:
        if sentence.function in functions:
            sentence.secret = Secret(**how)


def veil(ruling: Ruling, table: Table[Any], last: Ruling | None = None) -> Ruling:
    """The ruling as the whole table may see it. `last` is the move before it, which a check may be about."""
    played = ruling.verdict in (Verdict.ALLOWED, Verdict.SET)
    said = secrets_in(ruling.sentence, table, played and not ruling.hidden)
    if ruling.hidden and not said:
        return Ruling(ruling.verdict, HIDDEN, question=ruling.question, opens_game=ruling.opens_game, hidden=True)
    told: dict[str, Any] = {
        name: tuple(veil_text(text, table, played) for text in getattr(ruling, name))
        for name in ("steps", "reminders", "disputes", "assumed", "answers")
    }
    told["outcome"] = tuple(
        fact for fact in ruling.outcome if not secrets_in(fact, table, played) and not betrays(fact, said, table)
    )
    deciding = list(ruling.clauses)[: ruling.turned_down]
    untold = _telling_clauses(table.game).difference(deciding, ruling.waived)
    told["clauses"] = {id: numbers for id, numbers in ruling.clauses.items() if id not in untold}
    if said:
        told["sentence"] = veil_text(ruling.sentence, table)
        told["reason"] = _UNTOLD if ruling.turned_down else _UNNAMED_LAW * bool(ruling.broken_laws)
        told["clauses"] = {id: ruling.clauses[id] for id in deciding}
        told |= {"disputes": (), "broken_laws": (), "hand_over": ()}
    elif ruling.verdict is Verdict.FAILS and last and (move := _secret_move_checked(ruling, last, table)):
        told["reason"] = f'The verdict on "{move}" is "{last.verdict}".'
    elif secrets_in(ruling.reason, table):
        told["reason"] = _UNTOLD
    shown = replace(ruling, **told)
    return ruling if shown == ruling else replace(shown, changes={}, revised=())


def _secret_move_checked(check: Ruling, last: Ruling, table: Table[Any]) -> str:
    sentence = veil(last, table).sentence
    about_it = sentence != last.sentence and try_reading(check.sentence, forms_of(EXPECTATIONS.sentences), table)
    return sentence if about_it else ""


def may_need_a_veil(ruling: Ruling, table: Table[Any]) -> bool:
    """A quick look, which passes most rulings."""
    if ruling.verdict is Verdict.FAILS or not _telling_clauses(table.game).isdisjoint(ruling.clauses):
        return True
    words = "\n".join((ruling.sentence, ruling.reason, *ruling.outcome, *ruling.reminders, *ruling.disputes))
    words = "\n".join((words, *ruling.assumed, *ruling.answers))
    return any(word in words for word in _key_words(table.game)) and bool(secrets_in(words, table, played=True))


def secrets_in(text: str, table: Table[Any], played: bool = False) -> list[Said]:
    """The secret sentences in words that the program wrote. If `played`, those that are out do not count."""
    found = (_secret(match[0], table, played) for match in _finder(table).finditer(text))
    return [said for said in found if said]


def veil_text(text: str, table: Table[Any], played: bool = False) -> str:
    """Words that the program wrote, with each secret sentence in them veiled."""
    return _finder(table).sub(lambda match: veiled(match[0], table, played) or match[0], text)


def veiled(sentence: str, table: Table[Any], played: bool = False) -> str:
    """What stands for the sentence on the screen if it is a secret, and otherwise nothing."""
    if not (said := _secret(sentence, table, played)) or not (secret := said.sentence.secret):
        return ""
    public = {name: value for name, value in said.arguments.items() if name not in secret.blanks}
    return secret.instead.format(**public) or said.form.spell(public, BLANK)


def betrays(fact: str, secrets: Iterable[Said], table: Table[Any]) -> bool:
    """Whether it is the kind of fact whose change gives one of these away."""
    functions = {function for said in secrets if said.sentence.secret for function in said.sentence.secret.betrayed_by}
    return bool(functions) and try_reading(fact, _forms_for(table.game, frozenset(functions)), table) is not None


def is_so(test: Callable[..., bool] | None, table: Table[Any], arguments: Mapping[str, Any]) -> bool:
    """Whether a secret's `revealed` or `lost` is known to hold."""
    with suppress(Unsettled):
        return bool(test and test(table, **arguments))
    return False


def suspected(line: str, table: Table[Any]) -> Form | None:
    """The secret that a line in anybody's own words seems to hold."""
    if said := secrets_in(line, table):
        return said[0].form
    names = {word for player in table.players for word in fold(player.name).split()}
    typed = [word for word in re.findall(r"[^\W\d]+", fold(line)) if word not in names]
    innocent = _vocabulary(table.game)
    # Beside a figure, a scrap of a word is enough.
    shortest = 4 if not re.search(r"\d", line) else 3 if len(typed) > 3 else 2

    def resembles(word: str, key: str) -> bool:
        if word.startswith(key):
            return True
        return len(word) >= shortest and word not in innocent and (key.startswith(word) or likeness(word, key) > _ALIKE)

    forms = [
        form
        for form in _secret_forms(table.game)
        if (secret := form.sentence.secret)
        and any(resembles(word, key) for word in typed for key in secret.words)
        and (not secret.when or any(is_so(secret.when, table, {form.blanks[0].fills: p}) for p in table.players))
    ]
    return max(forms, key=lambda form: likeness(fold(line), fold(form.spell({}, " "))), default=None)


def _secret(sentence: str, table: Table[Any], played: bool) -> Said | None:
    with suppress(InputError):
        said = try_reading(without_anyway(sentence.rstrip("?")), _secret_forms(table.game), table)
        if said and (secret := said.sentence.secret) and is_kept(secret, said, table, played):
            # A form may leave out the very thing that is secret.
            return said if secret.instead or said.arguments.keys() & secret.blanks else None
    return None


def is_kept(secret: Secret, said: Said, table: Table[Any], played: bool) -> bool:
    arguments = said.arguments
    if any(value is None or isinstance(value, Newcomer) for value in arguments.values()) or (
        {blank.fills for blank in said.form.blanks} - set(arguments)
    ):
        # Too garbled to judge, so only what is always a secret is taken for one.
        return secret.when is None
    try:
        kept = secret.when is None or secret.when(table, **arguments)
    except Unsettled:
        return True
    return kept and not (played and is_so(secret.revealed, table, arguments))


def _finder(table: Table[Any]) -> re.Pattern[str]:
    """Matches every secret sentence, as the program spells it for these players."""
    key = table.game, tuple(player.name for player in table.players)
    if key not in _finders:
        forms = sorted(_secret_forms(table.game), key=lambda form: -len(form.tokens))
        patterns = [",? ".join(_pattern(token, table) for token in form.tokens) for form in forms]
        _finders[key] = re.compile(rf"(?<!\w)(?:{_either(patterns)})(?!\w)", re.IGNORECASE)
    return _finders[key]


def _pattern(token: Token, table: Table[Any]) -> str:
    if isinstance(token, Count):
        return r"-?\d+"
    if isinstance(token, Word):
        spellings = ["a", "an"] if "a" in token.folded else [each.lstrip(", ") for each in token.spellings]
    else:
        spellings = list(token.phrases(table))
    return f"(?:{_either(map(re.escape, sorted(spellings, key=len, reverse=True)))})"


def _either(patterns: Iterable[str]) -> str:
    """With none, it matches nothing."""
    return "|".join(patterns) or "(?!)"


def secrets_of(game: Game) -> Iterator[Secret]:
    return iter(dict.fromkeys(form.sentence.secret for form in _secret_forms(game) if form.sentence.secret))


@cache
def _telling_clauses(game: Game) -> frozenset[str]:
    return frozenset(clause.id for secret in secrets_of(game) for clause in secret.clauses)


@cache
def _key_words(game: Game) -> frozenset[str]:
    """Each secret sentence has one of these in it."""
    return frozenset(word for form in _secret_forms(game) for word in form.telltale)


@cache
def _vocabulary(game: Game) -> frozenset[str]:
    forms = forms_of((*game.sentences, *TALK.sentences))
    return frozenset(spelling for form in forms for word in form.words for spelling in word.folded)


@cache
def _secret_forms(game: Game) -> list[Form]:
    return forms_of(sentence for sentence in game.sentences if sentence.secret)


@cache
def _forms_for(game: Game, functions: frozenset[Callable[..., Any]]) -> list[Form]:
    return forms_of(sentence for sentence in game.sentences if sentence.function in functions)
