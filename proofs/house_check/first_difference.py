"""The old name, until its callers have moved."""

# ruff: noqa
# mypy: ignore-errors
from proofs.house_check.divergence import compare
