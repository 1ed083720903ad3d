"""Bad input, told with its place and a hint."""

from collections.abc import Iterable

from engine.core.text import fold, likeness


class InputError(Exception):
    """Something a person typed or supplied cannot be used. Nothing has changed."""

    def __init__(self, message: str, hint: str = "", place: str = "") -> None:
        super().__init__(message)
        self.message = message
        self.hint = hint
        self.place = place

    def at(self, place: str) -> "InputError":
        return InputError(self.message, self.hint, self.place or place)

    def __str__(self) -> str:
        told = f"{self.message} {self.hint}".strip()
        return f"{self.place}: {told}" if self.place else told


def nearest(wrong: str, known: Iterable[str]) -> str | None:
    """The known name most like `wrong`. An id is also found by its last part alone."""
    typed = fold(wrong)

    def score(name: str) -> float:
        folded = fold(name)
        return max(likeness(typed, folded), likeness(typed, folded.rpartition(".")[2]) - 1)

    return max(known, key=score, default=None)


class RestsOnAnotherFact(InputError):
    """A fact cannot be set until some other one is known."""


def not_found(what: str, wrong: str, known: Iterable[str]) -> InputError:
    match = nearest(wrong, known)
    return InputError(f'There is no {what} "{wrong}".', f'Did you mean "{match}"?' if match else "")
