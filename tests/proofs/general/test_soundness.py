"""A seeded sample of the moves that the rulebook's scenarios play. None may be "never" in general."""

from random import Random

import pytest

from engine.core.rulebook.wording import all_scenarios
from proofs.general.answers import Reply
from tests.support.soundness import allowed_moves, reply_to


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_no_move_that_the_engine_allows_is_never(seed):
    random = Random(seed)
    questions = [each for scenario in random.sample(list(all_scenarios()), 60) for each in allowed_moves(scenario)]
    replies = {question: reply_to(question) for question in random.sample(questions, 30)}
    assert [question for question, reply in replies.items() if reply is Reply.NO] == []
    assert list(replies.values()).count(Reply.YES) > 20
