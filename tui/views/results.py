"""What came of a scenario or of a proof, as JSON."""

from typing import TYPE_CHECKING

from engine.core.rulebook.scenarios import Result

if TYPE_CHECKING:
    # Running scenarios must not wait for the solver to load.
    from proofs.prove.prover import Finding


def scenario_json(result: Result) -> dict[str, str]:
    status = "failed" if result.failure else "passed"
    return {"name": result.scenario.name, "status": status, "message": str(result.failure or "")}


def finding_json(finding: "Finding") -> dict[str, object]:
    law = finding.law
    verdict = {"verdict": finding.standing, "scope": finding.scope, "game": finding.game}
    return {"id": law.id, "says": law.says, **verdict, **({"needs": finding.needs} if finding.needs else {})}
