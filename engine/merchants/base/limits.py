"""The clause that keeps each number within what a sentence can say."""

from engine.merchants.base.game import BASE
from engine.merchants.base.pieces import Caribbean

Caribbean.number_limit = BASE.clause("number-limit", fixed="No sentence can say a number beyond it.")
