"""Child processes that run jobs, keep their state between jobs, can be killed, and end when their parent does.

`ProcessPoolExecutor` cannot pin a job to a worker or kill one, and cannot start under Textual. So each worker is a
plain subprocess, which gets pickled jobs on its standard input and answers on its standard output.
"""

import os
import pickle
import signal
import subprocess
import sys
import traceback
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import suppress
from functools import partial
from itertools import islice
from queue import SimpleQueue
from threading import Thread
from typing import IO, Any, TypeAlias, TypeVar

T = TypeVar("T")
R = TypeVar("R")

# A module's function, or a `partial` of one, so that it can be pickled.
Job: TypeAlias = Callable[[], R]
Listener: TypeAlias = Callable[[str], None]

# Each holds all the rules in memory. Windows can wait on no more than 61.
MOST_WORKERS = 32
_BATCHES_FOR_A_WORKER = 20
# On Windows, Ctrl-C is not heard during a wait.
_WAKE_SECONDS = 0.2
# With the parent's path, a worker runs the parent's code, whatever folders lie where the user stands.
_START = f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import serve; serve()"

_to_parent: IO[bytes]


class WorkerDied(ChildProcessError):
    def __str__(self) -> str:
        return "A worker process ended without an answer. If memory ran out, close other programs and try again."


def usable_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, MOST_WORKERS)


class Worker:
    """It runs its jobs in the order given."""

    def __init__(self) -> None:
        # Errors come back as answers. Ctrl-C, which reaches a worker that is starting, is the parent's to tell of.
        self._process = subprocess.Popen(
            [sys.executable, "-c", _START, *sys.path],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        assert self._process.stdin
        self._jobs = self._process.stdin
        self._awaited: SimpleQueue[tuple[Future[Any], Listener] | None] = SimpleQueue()
        Thread(target=self._collect, args=(self._process.stdout,), daemon=True).start()

    def submit(self, job: Job[R], listener: Listener = lambda words: None) -> Future[R]:
        """The `listener` gets what the job gives to `report`, on another thread."""
        future: Future[R] = Future()
        future.set_running_or_notify_cancel()
        # If the worker has died, the future says so.
        with suppress(OSError):
            _send(self._jobs, job)
        self._awaited.put((future, listener))
        return future

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
        self._awaited.put(None)
        with suppress(OSError):
            self._jobs.close()

    def _collect(self, answers: IO[bytes]) -> None:
        with answers:
            for future, listener in iter(self._awaited.get, None):
                try:
                    future.set_result(_answer(answers, listener))
                except Exception as error:
                    future.set_exception(error)


class WorkerPool:
    def __init__(self, size: int) -> None:
        self.workers = [Worker() for _ in range(size)]

    def map(self, function: Callable[[T], R], items: Sequence[T]) -> Iterator[R]:
        """The results in order. A worker that finishes a batch gets the next."""
        size = max(1, len(items) // (_BATCHES_FOR_A_WORKER * len(self.workers)))
        starts = range(0, len(items), size)
        unsent, idle = iter(starts), list(self.workers)
        running: dict[Future[list[R]], tuple[Worker, int]] = {}
        done: dict[int, list[R]] = {}
        for wanted in starts:
            while wanted not in done:
                for start in islice(unsent, len(idle)):
                    worker = idle.pop()
                    running[worker.submit(partial(_each, function, items[start : start + size]))] = worker, start
                for future in wait(running, _WAKE_SECONDS, FIRST_COMPLETED).done:
                    worker, start = running.pop(future)
                    done[start] = future.result()
                    idle.append(worker)
            yield from done.pop(wanted)

    def close(self) -> None:
        for worker in self.workers:
            worker.close()


def gather(futures: Sequence[Future[R]]) -> list[R]:
    """Their results in order. The first to fail raises, with no wait for the others."""
    running = set(futures)
    while running:
        done, running = wait(running, _WAKE_SECONDS, FIRST_COMPLETED)
        for future in done:
            future.result()
    return [future.result() for future in futures]


def report(words: str) -> None:
    """For a job to say how far it has got."""
    _send(_to_parent, ("progress", words))


def serve() -> None:
    global _to_parent
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _to_parent = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    jobs: SimpleQueue[bytes] = SimpleQueue()
    Thread(target=_take_jobs, args=(jobs,), daemon=True).start()
    try:
        while True:
            try:
                _send(_to_parent, ("result", pickle.loads(jobs.get())()))
            except Exception as error:
                error.add_note(traceback.format_exc())
                _send(_to_parent, ("error", error))
    finally:
        os._exit(1)


def _take_jobs(jobs: SimpleQueue[bytes]) -> None:
    """The input ends when the parent does, however it does, and then so does the job in hand."""
    try:
        while True:
            jobs.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(1)


def _each(function: Callable[[T], R], items: Sequence[T]) -> list[R]:
    return list(map(function, items))


def _send(pipe: IO[bytes], message: object) -> None:
    """Pickled twice, so that a message can be taken off the pipe whole before anything in it is imported."""
    pipe.write(pickle.dumps(pickle.dumps(message)))
    pipe.flush()


def _answer(answers: IO[bytes], listener: Listener) -> Any:
    while True:
        try:
            message = pickle.load(answers)
        except (EOFError, pickle.UnpicklingError):
            raise WorkerDied from None
        kind, value = pickle.loads(message)
        if kind == "result":
            return value
        if kind == "error":
            raise value
        listener(value)
