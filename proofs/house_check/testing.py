"""The old name, until its callers have moved."""

# ruff: noqa
# mypy: ignore-errors
from proofs.house_check.playtest import *

first_difference = first_difference_in_save
