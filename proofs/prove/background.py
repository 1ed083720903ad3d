"""`can` in a worker, so that a screen never freezes and can cancel it."""

import asyncio
from collections.abc import Sequence
from contextlib import closing
from contextvars import copy_context
from functools import partial

from engine.core.house_rules import NO_HOUSE, House
from proofs.prove.answers import Answer, Possibility, Progress
from proofs.workers import Worker, WorkerDied, report


async def can_in_background(
    sentences: Sequence[str], house: House = NO_HOUSE, progress: Progress = lambda words: None, seconds: float = 60
) -> Answer:
    """Cancelling the task ends the process."""
    loop, context = asyncio.get_running_loop(), copy_context()

    def tell(words: str) -> None:
        if not answer.done():
            progress(words)

    def pass_on(words: str) -> None:
        loop.call_soon_threadsafe(tell, words, context=context)

    with closing(Worker()) as worker:
        answer = asyncio.wrap_future(worker.submit(partial(_can, sentences, house, seconds), pass_on))
        try:
            return await answer
        except WorkerDied as error:
            return Answer(Possibility.UNKNOWN, str(error))


def _can(sentences: Sequence[str], house: House, seconds: float) -> Answer:
    from proofs.prove.possibility import can

    return can(sentences, house, seconds=seconds, progress=report)
