"""The clause that keeps each number within what a sentence can say."""

from engine.reckoning.game import BASE
from engine.reckoning.pieces import Ocean

Ocean.number_limit = BASE.clause("number-limit", fixed="No sentence can say a number beyond it.")
