"""A ruling is a value: it can be shown, compared and saved."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, field
from enum import StrEnum
from typing import Any, TypeVar

from engine.core.cells import Changes
from engine.core.questions import Question

T = TypeVar("T")


class Verdict(StrEnum):
    # On a move or an effect:
    ALLOWED = "allowed"
    REFUSED = "refused"
    DEPENDS = "depends"
    SILENT = "silent"
    DROPPED = "dropped"
    # On a fact:
    SET = "set"
    HOLDS = "holds"
    FAILS = "fails"


# Opening a game needs these for every ruling, and going through the enum is slow.
_VERDICTS = {verdict.value: verdict for verdict in Verdict}
_ON_CHECKS, _TURNED_DOWN = (Verdict.HOLDS, Verdict.FAILS), (Verdict.REFUSED, Verdict.SILENT)
_ON_FACTS = (Verdict.SET, *_ON_CHECKS)


@dataclass(frozen=True)
class Ruling:
    """What came of one sentence.

    `clauses` maps each deciding clause to its numbers; a refusing clause comes first. `outcome` tells
    the `changes` as facts. `disputes` says what another reading would have given. `steps` followed by
    themselves, and are part of the ruling. An `unprompted` step followed from the fact that it was waiting for.
    A `hidden` one is on a line that was typed under a mask. `assumed` is what catching up took to have happened.
    """

    verdict: Verdict
    sentence: str
    answers: tuple[str, ...] = ()
    reason: str = ""
    clauses: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
    waived: tuple[str, ...] = ()
    changes: Changes = field(default_factory=dict)
    outcome: tuple[str, ...] = ()
    reminders: tuple[str, ...] = ()
    disputes: tuple[str, ...] = ()
    broken_laws: tuple[str, ...] = ()
    question: Question | None = None
    opens_game: bool = False
    steps: tuple[str, ...] = ()
    unprompted: bool = False
    hidden: bool = False
    # The coins, cards and tokens that change hands, as in "Anne pays Piet 5 gold".
    hand_over: tuple[str, ...] = ()
    assumed: tuple[str, ...] = ()
    # The sentences that gave the abilities which had a say.
    abilities: tuple[str, ...] = ()
    # A reaction `revises` so many of the latest rulings that took effect, and a later one sees these in their place.
    revises: int = 0
    revised: tuple["Ruling", ...] = ()

    @property
    def on_a_move(self) -> bool:
        return self.verdict not in _ON_FACTS

    @property
    def on_a_check(self) -> bool:
        return self.verdict in _ON_CHECKS

    @property
    def turned_down(self) -> bool:
        return self.verdict in _TURNED_DOWN

    def to_saved(self) -> dict[str, Any]:
        saved = {key: value for key, value in vars(self).items() if value}
        if self.revised:
            saved["revised"] = [each.to_saved() for each in self.revised]
        return saved | {"question": asdict(self.question)} if self.question else saved

    @classmethod
    def from_saved(cls, saved: dict[str, Any]) -> "Ruling":
        asked = saved.get("question")
        return restored(
            cls,
            saved,
            verdict=_VERDICTS[saved["verdict"]],
            sentence=saved.get("sentence", ""),
            clauses=saved.get("clauses", {}),
            changes={cell: (old, new) for cell, (old, new) in saved.get("changes", {}).items()},
            question=Question(**{**asked, "replies": tuple(asked["replies"])}) if asked else None,
            **{"revised": tuple(map(cls.from_saved, saved["revised"]))} if "revised" in saved else {},
        )


def net_changes(rulings: Iterable[Ruling]) -> Changes:
    net: Changes = {}
    for ruling in rulings:
        net |= {cell: (net.get(cell, change)[0], change[1]) for cell, change in ruling.changes.items()}
    return {cell: (old, new) for cell, (old, new) in net.items() if old != new}


def restored(kind: type[T], saved: dict[str, Any], **parts: Any) -> T:
    """A saved dataclass, made as pickle does it: opening a game does little else, and `__init__` is slow.

    A field that is in neither `saved` nor `parts` reads as its default, so `parts` must give any that has a factory.
    """
    if not saved.keys() <= vars(kind)["__dataclass_fields__"].keys():
        raise KeyError("a name that is no field's")
    for name, value in saved.items():
        if name not in parts:
            parts[name] = tuple(value) if type(value) is list else value
    made = object.__new__(kind)
    object.__setattr__(made, "__dict__", parts)
    return made
