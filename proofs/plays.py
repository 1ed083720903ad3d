"""The lines of a game that a search or a bot has found, and the names of its players."""

from dataclasses import dataclass

NAMES = ("Anne", "Marie", "Piet", "Diego", "Grace", "Jean", "Ines", "Willem", "Mary", "Olivier")


@dataclass(frozen=True)
class Play:
    """A move or an effect, with whatever it asks for: `facts` that are unknown until then, and `rolls`.

    It may instead be a fact that was unknown, such as a skill on a captain's card.
    """

    sentence: str
    facts: tuple[str, ...] = ()
    rolls: tuple[str, ...] = ()
