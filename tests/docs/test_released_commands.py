"""What an earlier release's page of commands showed still works, however the page reads now."""

import re
import shlex
import subprocess
import sys

from tests.support.helpers import ROOT

PAGE = (ROOT / "tests/data/released/commands.md").read_text(encoding="utf-8")
BLOCKS = dict(re.findall(r"```(\w+)\n(.*?)```", PAGE, re.S))


def test_the_python_program_runs_unchanged():
    ran = subprocess.run([sys.executable, "-c", BLOCKS["python"]], cwd=ROOT, capture_output=True, encoding="utf-8")
    assert (ran.returncode, ran.stderr) == (0, "")


def test_the_question_gets_the_same_verdict_and_clauses(sealawyer):
    """Messages may be reworded."""
    command, verdict, *reasons = BLOCKS["console"].splitlines()
    answer = sealawyer(*shlex.split(command)[2:], "--json").json
    assert f"{answer['verdict'].capitalize()}: {answer['sentence']}" == verdict
    assert answer["clauses"] == re.findall(r"(?m)^  (merchants\.\S+):", "\n".join(reasons))
