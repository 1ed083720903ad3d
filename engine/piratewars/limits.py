"""The clause that keeps each number within what a sentence can say."""

from engine.piratewars.game import RULES
from engine.piratewars.pieces import Floor

Floor.number_limit = RULES.clause("base.number-limit", fixed="No sentence can say a number beyond it.")
