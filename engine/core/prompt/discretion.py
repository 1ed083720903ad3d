"""Keeping secrets out of errors, suggestions and answers, from which one could be worked out."""

from collections.abc import Sequence

from engine.core.errors import InputError
from engine.core.prompt.prompt import Prompt
from engine.core.questions import BLANK
from engine.core.reading.secrets import HIDDEN, is_kept, is_so, secrets_in, secrets_of, suspected, veil_text
from engine.core.sentences import Kind
from engine.core.umpire import Umpire
from engine.core.wordings.fitting import nearest

NOT_REPEATED = "That was not played, and is not repeated, since it may hold a secret."


class SecretError(InputError):
    """The line that caused it should not stay on the screen either."""


def covered(umpire: Umpire) -> Umpire:
    """A copy of the game as the whole table sees it, for answers from which a secret could be worked out."""
    public = umpire.copy()
    for secret in secrets_of(umpire.table.game):
        if secret.cover and not (secret.all_at_once and is_so(secret.revealed, umpire.table, {})):
            secret.cover(public.table)
    public.table.cells.commit()
    return public


def turns_on_a_secret(umpire: Umpire) -> bool:
    """Whether the last move, which was not played, would have fared otherwise with the secrets covered."""
    public, last = covered(umpire), umpire.last
    assert last
    try:
        attempt, public.last = public.attempt, None
        # An opening that was refused is no move, and turns on nothing that is on the table.
        other = last if attempt.said.sentence.kind is Kind.TALK else public.play(attempt)[-1]
    except InputError:
        return True
    return (other.verdict, other.reason, other.question) != (last.verdict, last.reason, last.question)


def would_lay_bare(lines: Sequence[str], umpire: Umpire) -> bool:
    """Whether these lines would bring out a whole kind of secret at once, with something in it to see."""
    prompt = Prompt(umpire.copy())
    try:
        any(prompt.hear_at_the_table(line)[-1].turned_down for line in lines)
    except InputError:
        return False
    before, after = umpire.table, prompt.umpire.table
    blank = after.copy()
    for secret in secrets_of(after.game) if before.game is after.game else ():
        shown = secret.all_at_once and is_so(secret.revealed, after, {}) and not is_so(secret.revealed, before, {})
        if shown and secret.cover:
            secret.cover(blank)
    return any(value for value, _ in blank.cells.commit().values())


def asks_a_secret(umpire: Umpire) -> bool:
    """Whether the answer to the waiting question is one."""
    question, table = umpire.waiting and umpire.waiting.question, umpire.table
    if not question or not question.cell:
        return False
    return any(secrets_in(reply.replace(BLANK, "1"), table, played=True) for reply in question.replies)


def discreet(error: InputError, lines: Sequence[str], umpire: Umpire) -> InputError:
    """An error that repeats no secret: not a mistyped one, one that waits for an answer, or one on the table."""
    if isinstance(error, SecretError):
        return error
    if asks_a_secret(umpire) and umpire.waiting and umpire.waiting.question:
        return SecretError(NOT_REPEATED, f'{umpire.waiting.question.text}. Answer that, or say "never mind".')
    for line in lines:
        near = nearest(line, umpire.forms, umpire.table)
        kept = near and near.sentence.secret and is_kept(near.sentence.secret, near, umpire.table, played=False)
        if form := near.form if near and kept else suspected(line, umpire.table):
            hint = "Answer the question first." if umpire.waiting else f'Its form is "{form.spell({})}".'
            return SecretError(NOT_REPEATED, hint)
    words = [error.message, error.hint]
    if umpire.last and umpire.last.hidden:
        words = [text.replace(umpire.last.sentence, HIDDEN) for text in words]
    message, hint = (veil_text(text, umpire.table) for text in words)
    return error if (message, hint) == (error.message, error.hint) else InputError(message, hint, error.place)
