"""Whatever a refusal in the rulebook advises works when it is followed."""

import re

import pytest

from engine.core.errors import InputError
from engine.core.rulebook.wording import all_scenarios
from engine.core.umpire import Umpire
from engine.games import GAMES

# A sentence in quotes after "say", unless it is one of several ways or has to wait for something.
ADVICE = re.compile(r'(?i)\bsay "([^"…<]+)"(?=\.|$| first| instead)')
PARTS = 2


def refusals(part):
    for scenario in list(all_scenarios())[part::PARTS]:
        if any("is refused" in step.text for step in scenario.steps):
            umpire = Umpire(GAMES)
            for step in (step for step in scenario.steps if not step.checks):
                if (ruling := umpire.hear(step.text)[-1]).turned_down:
                    yield f"{scenario.name}: {ruling.sentence}: {ruling.reason}", ruling, umpire.copy()


def fails(umpire, sentence):
    try:
        ruling = umpire.hear(sentence)[-1]
    except InputError as error:
        return str(error)
    return ruling.turned_down and ruling.reason


@pytest.mark.parametrize("part", range(PARTS))
def test_advice_works(part):
    failures, followed = [], 0
    for place, ruling, umpire in refusals(part):
        if umpire.may_insist and (why := fails(umpire.copy(), f"{ruling.sentence} anyway")):
            failures.append(f"{place} => anyway: {why}")
        for advice in ADVICE.findall(ruling.reason):
            followed += 1
            if why := fails(umpire.copy(), umpire.as_typed(advice)):
                failures.append(f"{place} => {why}")
    assert followed
    assert failures == []
