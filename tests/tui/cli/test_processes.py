"""A dead worker, a signal or a full disk ends a command with a line or in silence, and leaves nothing running."""

import ctypes
import os
import signal
import subprocess
import sys
import threading
import time
from contextlib import closing, contextmanager
from functools import partial
from itertools import combinations
from pathlib import Path

import pytest

from engine.core.errors import InputError
from engine.core.reading.files import read_text
from proofs.cache import Cache
from proofs.smt.queries import Queries
from proofs.smt.solver import Encoding, Solver
from proofs.smt.terms import and_, flag, not_, or_
from proofs.workers import Worker, WorkerDied, WorkerPool, gather, usable_cores
from tests.support.helpers import COMMAND, ROOT
from tui import cli

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="They find processes in /proc.")

# As on two cores, whatever the machine has.
TWO_CORES = [*COMMAND[:-1], f"import os; os.sched_getaffinity = lambda pid: {{0, 1}}; {COMMAND[-1]}"]
LONG_WORK = {
    "run": ["run"],
    "audit": ["audit"],
    "book": ["book"],
    "check": ["check", ROOT / "examples/dear-favors.toml"],
    "prove": ["prove", "merchants.favor-cap"],
    "can": ["can", "Anne has 21 favors in all"],
}


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


def eventually(find):
    deadline = time.monotonic() + 120
    while not (found := find()):
        assert time.monotonic() < deadline
        time.sleep(0.005)
    return found


@contextmanager
def working(words):
    """The command, as its second worker starts, and the workers' ids."""
    with subprocess.Popen(
        [*TWO_CORES, *words],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        text=True,
        env=os.environ | {"SEALAWYER_CACHE": ""},
        start_new_session=True,
        # A job in the background inherits a deaf ear for Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as command:

        def workers():
            assert command.poll() is None, command.stderr.read()
            ids = Path(f"/proc/{command.pid}/task/{command.pid}/children").read_text().split()
            return list(map(int, ids)) if len(ids) == 2 else []

        try:
            ids = eventually(workers)
            yield command, ids
            eventually(lambda: not any(map(is_running, ids)))
        finally:
            command.kill()


@pytest.mark.slow
@pytest.mark.parametrize("name", LONG_WORK)
def test_a_killed_worker_ends_the_command_with_one_line(name):
    with working(LONG_WORK[name]) as (command, workers):
        os.kill(workers[-1], signal.SIGKILL)
        assert (command.wait(120), command.stderr.read()) == (2, f"{WorkerDied()}\n")


@pytest.mark.slow
@pytest.mark.parametrize(("name", "delay"), [("run", 0), ("prove", 0), ("prove", 2)])
def test_ctrl_c_is_silent_as_workers_start_and_later(name, delay):
    with working(LONG_WORK[name]) as (command, _):
        time.sleep(delay)
        os.killpg(command.pid, signal.SIGINT)
        assert (command.wait(120), command.stderr.read()) == (130, "")


@pytest.mark.slow
@pytest.mark.parametrize(("name", "delay"), [("audit", 0), ("prove", 2)])
def test_sigterm_is_silent_and_leaves_no_worker(name, delay):
    with working(LONG_WORK[name]) as (command, _):
        time.sleep(delay)
        command.terminate()
        assert (command.wait(120), command.stderr.read()) == (-signal.SIGTERM, "")


def pigeons(holes=14):
    """A formula that Z3 would take hours over."""
    sits = [[flag(f"pigeon {pigeon} in {hole}") for hole in range(holes)] for pigeon in range(holes + 1)]
    alone = (not_(and_(one[hole], other[hole])) for one, other in combinations(sits, 2) for hole in range(holes))
    return and_(*(or_(*row) for row in sits), *alone)


@contextmanager
def interrupted_soon():
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    timer = threading.Timer(0.3, os.kill, (os.getpid(), signal.SIGINT))
    timer.start()
    try:
        with pytest.raises(KeyboardInterrupt):
            yield
    finally:
        timer.cancel()
        signal.signal(signal.SIGINT, before)


@pytest.mark.parametrize("bits", [0, 8])
def test_ctrl_c_in_z3_is_no_time_out(bits):
    solver = Solver(Encoding(bits))
    solver.add(pigeons())
    with interrupted_soon():
        solver.find(seconds=100)


def test_ctrl_c_in_z3_is_not_cached(monkeypatch):
    monkeypatch.setattr("proofs.smt.queries._GLANCE", 10**9)
    cache, kept, formula = Cache(wanted=False), [], pigeons()
    monkeypatch.setattr(cache, "put", lambda *entry: kept.append(entry))
    with interrupted_soon():
        Queries(cache, 100).plainly_impossible(formula)
    assert kept == []


def test_ctrl_c_that_ctypes_wraps_is_still_ctrl_c(sealawyer, monkeypatch):
    class Struck:
        @classmethod
        def from_param(cls, value):
            raise KeyboardInterrupt

    call = ctypes.CDLL(None)["abs"]
    call.argtypes = [Struck]
    monkeypatch.setattr(cli, "_run", call)
    assert sealawyer().returncode == 130


def test_ctrl_c_in_a_finalizer_is_not_lost():
    script = "class Struck:\n def __del__(self): raise KeyboardInterrupt\nfrom tui import cli\n"
    ran = subprocess.run(
        [*COMMAND[:-1], f"{script}cli._run = lambda words: bool(Struck())\ncli.main()"], capture_output=True
    )
    assert (ran.returncode, ran.stderr) == (130, b"")


@pytest.mark.slow
@pytest.mark.parametrize("words", ["export a.sea", "export a.sea --json", "standings a.sea", "play a.sea", "--help"])
def test_a_full_disk_gives_one_line(tmp_path, words):
    lines = "a game of Evil Stevie's Pirate Game\nAnne joins the campaign\n"
    run = partial(subprocess.run, input=lines, cwd=tmp_path, text=True, stderr=subprocess.PIPE)
    run([*COMMAND, "play", "a.sea"], stdout=subprocess.DEVNULL, check=True)
    with Path("/dev/full").open("w") as full:
        ran = run([*COMMAND, *words.split()], stdout=full)
    assert (ran.returncode, ran.stderr) == (2, "It had to stop: No space left on device.\n")


@pytest.mark.parametrize(("allowed", "used"), [(1, 1), (3, 3), (256, 32)])
def test_the_count_of_workers_follows_affinity_up_to_a_cap(monkeypatch, allowed, used):
    monkeypatch.setattr(os, "cpu_count", lambda: 256)
    monkeypatch.setattr(os, "sched_getaffinity", lambda pid: set(range(allowed)))
    assert usable_cores() == used


def test_a_pool_gives_its_results_in_order():
    with closing(WorkerPool(3)) as pool:
        assert list(pool.map(str, range(1001))) == list(map(str, range(1001)))


def test_a_worker_outlives_a_job_that_prints_or_fails():
    with closing(Worker()) as worker:
        assert worker.submit(partial(print, "noise", flush=True)).result() is None
        with pytest.raises(InputError, match=r"^nowhere: Cannot read it.* Check the path"):
            worker.submit(partial(read_text, Path("nowhere"))).result()
        assert worker.submit(partial(abs, -3)).result() == 3


def test_a_death_is_told_without_waiting_for_the_other_workers():
    with closing(WorkerPool(2)) as pool:
        slow, dying = pool.workers
        with pytest.raises(WorkerDied):
            gather([slow.submit(partial(time.sleep, 600)), dying.submit(partial(os._exit, 1))])
        with pytest.raises(WorkerDied):
            dying.submit(int).result()
