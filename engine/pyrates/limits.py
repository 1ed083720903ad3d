"""The clause that keeps each number within what a sentence can say."""

from engine.pyrates.game import SETUP
from engine.pyrates.pieces import Sea

Sea.number_limit = SETUP.clause("number-limit", fixed="No sentence can say a number beyond it.")
