"""Feature files as people type them, and output wherever it is sent."""

import os
import signal
import subprocess
import sys

import pytest

from tests.support.helpers import COMMAND

FEATURE = """\
Feature: Favors
  Scenario: One more
    Given O'Malley is an English captain in a sloop
    And O'Malley has 4 Dutch favors
    When O'Malley gains 2 Dutch favors
    Then O'Malley has {} Dutch favors
"""
HABITS = {
    "tabs": lambda text: text.replace("  ", "\t").replace(" gains ", "\tgains\t"),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "curly quotes": lambda text: text.replace("'", "\u2019"),
    "capitals": lambda text: text.replace("Dutch favors", "DUTCH Favors"),
    "favours": lambda text: text.replace("favors", "favours"),
    "old line ends": lambda text: text.replace("\n", "\r"),
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
@pytest.mark.parametrize("habit", HABITS)
def test_a_feature_file_gets_the_result_of_the_clean_one(sealawyer, tmp_path, habit, encoding):
    for count, code in ((5, 0), (6, 1)):
        (tmp_path / "mine.feature").write_bytes(HABITS[habit](FEATURE.format(count)).encode(encoding))
        assert sealawyer("run", "mine.feature").returncode == code


def test_a_file_past_the_limit_is_refused(sealawyer, tmp_path):
    (tmp_path / "huge.feature").write_text(FEATURE.format(5) + "#" * 5_000_000)
    ran = sealawyer("run", "huge.feature")
    assert (ran.returncode, "larger than 5,000,000 bytes" in ran.stderr) == (2, True)


@pytest.mark.skipif(sys.platform == "win32", reason="It has no pseudo-terminals.")
@pytest.mark.parametrize(("settings", "coloured"), [({}, True), ({"NO_COLOR": "1"}, False)])
def test_no_color_is_obeyed_on_a_terminal(settings, coloured):
    plain = {name: value for name, value in os.environ.items() if name != "NO_COLOR"}
    screen, terminal = os.openpty()
    subprocess.run([*COMMAND, "run", "nowhere.feature"], env=plain | {"TERM": "xterm"} | settings, stderr=terminal)
    os.close(terminal)
    shown = os.read(screen, 1000)
    os.close(screen)
    assert (b"nowhere.feature" in shown, b"31m" in shown) == (True, coloured)


def test_output_into_a_pipe_is_plain_and_may_be_cut_short():
    with subprocess.Popen([*COMMAND, "sentences"], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        first = process.stdout.read(500)
        process.stdout.close()
        assert (b"\x1b" in first, process.stderr.read()) == (False, b"")


@pytest.mark.skipif(sys.platform == "win32", reason="A signal cannot be sent to one process there.")
def test_ctrl_c_leaves_no_traceback(tmp_path):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    # A job in the background inherits a deaf ear for Ctrl-C.
    listen = {"preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)}
    unbuffered = os.environ | {"PYTHONUNBUFFERED": "1"}
    with subprocess.Popen(
        [*COMMAND, "play", tmp_path / "a.sea"], text=True, env=unbuffered, **pipes, **listen
    ) as table:
        print("Anne starts in Nassau as an English captain in a sloop", file=table.stdin, flush=True)
        assert table.stdout.readline().startswith("Allowed")
        table.send_signal(signal.SIGINT)
        assert (table.wait(60), "Traceback" in table.stderr.read()) == (130, False)
