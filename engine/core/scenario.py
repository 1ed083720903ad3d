"""A scenario, from a feature file or from a house-rule file."""

from dataclasses import dataclass


@dataclass(frozen=True)
class ScenarioStep:
    text: str
    checks: bool
    place: str = ""
    keyword: str = ""


@dataclass(frozen=True)
class Scenario:
    """`clauses` are the tags of its rule. A row of an outline has its values after the name."""

    name: str
    place: str
    clauses: tuple[str, ...]
    steps: tuple[ScenarioStep, ...]

    def lines(self) -> list[str]:
        """Its steps, background and all, as they would be written."""
        before = ("", *(step.keyword for step in self.steps))
        return [
            f"{'And' if s.keyword == last else s.keyword} {s.text}" for s, last in zip(self.steps, before, strict=False)
        ]
