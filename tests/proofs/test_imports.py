"""A program that only imports the prover runs as it did before."""

import subprocess
import sys

from tests.support.helpers import ROOT

PROGRAM = """
import gc, sys
before = gc.get_threshold(), sys.getrecursionlimit()
import proofs.prove.possibility
assert (gc.get_threshold(), sys.getrecursionlimit()) == before
"""


def test_importing_the_prover_changes_no_setting_of_the_interpreter():
    ran = subprocess.run([sys.executable, "-c", PROGRAM], cwd=ROOT, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
