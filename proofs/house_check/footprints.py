"""The old name, until its callers have moved."""

# ruff: noqa
# mypy: ignore-errors
from proofs.house_check.dependencies import *

marks_of = read_by
footprints = lambda game, scenarios, find: scenario_dependencies(game, find)
scenarios_in = lambda game: [each for feature in features_of(game.id) for each in feature.scenarios]
