"""All that `check` found, and whether any of it is news."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeAlias

from engine.core.house_rules import HOUSE, House
from engine.core.saves.replay import Difference
from proofs.house_check.balance import Balance
from proofs.house_check.confines import Confine
from proofs.house_check.flaws.exploits import Exploit
from proofs.house_check.flaws.jams import Jam
from proofs.house_check.playtest import Change, Tested
from proofs.house_check.shortest_game import Shortest
from proofs.prove.prover import Finding, Standing

News: TypeAlias = Change | Finding | Exploit | Jam


@dataclass
class Report:
    """`laws` is None until they have been tried. `shortest` is looked for only if no scenario shows a difference."""

    house: House
    tested: Tested
    saved: Mapping[Path, Difference | None] = field(default_factory=dict)
    accepted: Mapping[str, str] = field(default_factory=dict)
    laws: list[Finding] | None = None
    shortest: Shortest | None = None
    confines: list[Confine] = field(default_factory=list)
    balance: Balance = field(default_factory=Balance)

    def standing(self, standing: Standing) -> list[Finding]:
        return [finding for finding in self.laws or () if finding.standing is standing]

    @property
    def never(self) -> list[str]:
        """The forms of moves that are proved to have no position left in which they can be played."""
        return list(dict.fromkeys(form for finding in self.laws or () for form in finding.never))

    @property
    def played(self) -> list[News]:
        """What playing has found."""
        return [*self.tested.flaws.jams, *self.tested.flaws.exploits, *self.tested.changes]

    @property
    def differences(self) -> dict[str, str]:
        """What can be accepted. The author's own scenarios and laws cannot: they say what was meant."""
        broken = (finding for finding in self.standing(Standing.REFUTED) if not _is_own(finding))
        # Laws that were not tried stay as they were accepted.
        untried = {key: value for key, value in self.accepted.items() if self.laws is None and key.startswith("law ")}
        return dict(map(_entry, (*self.played, *broken))) | untried

    def is_accepted(self, difference: News) -> bool:
        key, outcome = _entry(difference)
        return self.accepted.get(key) == outcome and not (isinstance(difference, Finding) and _is_own(difference))

    @property
    def lapsed(self) -> list[str]:
        """Accepted differences that are there no more."""
        found = self.differences
        return [key for key in self.accepted if key not in found]

    @property
    def failed(self) -> bool:
        unproved = (finding for finding in self.laws or () if finding.standing is not Standing.PROVED)
        failing = any(result.failure for result in self.tested.own)
        return failing or not all(map(self.is_accepted, (*self.played, *unproved)))


def _is_own(finding: Finding) -> bool:
    return finding.law.id.startswith(f"{HOUSE}.")


def _entry(difference: News) -> tuple[str, str]:
    if isinstance(difference, Finding):
        return f"law {difference.law.id}", difference.standing.value
    if isinstance(difference, Jam):
        return f"jam {difference.kind}".strip(), "no way on"
    if isinstance(difference, Exploit):
        return f"exploit {difference.gains}: {', '.join(difference.kinds)}", str(difference.amount)
    divergence = difference.divergence
    return f"scenario {difference.clause}: {difference.name}", f"{divergence.sentence}: {divergence.after}"
