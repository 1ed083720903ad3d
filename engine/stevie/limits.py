"""The clause that keeps each number within what a sentence can say."""

from engine.stevie.game import RULES
from engine.stevie.pieces import Ledger

Ledger.number_limit = RULES.clause("base.number-limit", fixed="No sentence can say a number beyond it.")
