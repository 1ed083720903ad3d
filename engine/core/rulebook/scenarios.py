"""Playing a scenario strictly: nothing may be left unanswered, unexpected or unchecked."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.core.errors import InputError
from engine.core.game import Game
from engine.core.house_rules import NO_HOUSE, House
from engine.core.reading.expectations import expect_verdict, summary
from engine.core.rulings import Ruling, Verdict
from engine.core.scenario import Scenario, ScenarioStep
from engine.core.umpire import Umpire


class ScenarioFailure(AssertionError):
    def __init__(self, step: ScenarioStep, why: str) -> None:
        super().__init__(f"{step.place}: {why}" if step.place else why)
        self.step = step
        self.why = why


class StrictPlay:
    """One scenario in progress. `sealawyer run` and pytest-bdd both feed it their steps."""

    def __init__(self, games: Sequence[Game], house: House = NO_HOUSE) -> None:
        self._umpire = Umpire(games, house)
        self._checked = False
        self._unexpected: tuple[ScenarioStep, Ruling] | None = None
        self._asked_at = ScenarioStep("", checks=False)

    def step(self, step: ScenarioStep) -> None:
        try:
            self._step(step)
        except InputError as error:
            self._allow_no_surprise()
            raise ScenarioFailure(step, str(error)) from None

    def _step(self, step: ScenarioStep) -> None:
        umpire = self._umpire
        rulings = umpire.hear(step.text, checking=step.checks)
        ruling = rulings[-1]
        if not ruling.on_a_check:
            self._allow_no_surprise()
            self._unexpected = (step, ruling) if ruling.turned_down else None
            self._asked_at = step
            return
        if umpire.waiting:
            raise ScenarioFailure(self._asked_at, summary(umpire.waiting))
        if self._unexpected and umpire.read(step.text, step.checks)[0].sentence.function is expect_verdict:
            self._unexpected = None
        if ruling.verdict is Verdict.FAILS:
            self._allow_no_surprise()
            raise ScenarioFailure(step, f'Expected "{ruling.sentence}". {ruling.reason}')
        self._checked = True

    def finish(self, place: str = "") -> None:
        self._allow_no_surprise()
        if self._umpire.waiting:
            raise ScenarioFailure(self._asked_at, summary(self._umpire.waiting))
        if not self._checked:
            raise ScenarioFailure(ScenarioStep("", True, place), 'Nothing is checked. Add a "Then" step.')

    def _allow_no_surprise(self) -> None:
        if self._unexpected:
            step, ruling = self._unexpected
            raise ScenarioFailure(step, f"{summary(ruling)} No step expects that.")


@dataclass(frozen=True)
class Result:
    scenario: Scenario
    failure: ScenarioFailure | None


def run_scenario(scenario: Scenario, games: Sequence[Game], house: House = NO_HOUSE) -> Result:
    play = StrictPlay(games, house)
    try:
        for step in scenario.steps:
            play.step(step)
        play.finish(scenario.place)
    except ScenarioFailure as failure:
        return Result(scenario, failure)
    return Result(scenario, None)
