"""Chances, got by running the rules themselves for every way that the dice can fall."""

from engine.core.analysis.odds.query import Odds, Query, odds
from engine.core.analysis.odds.roll_hint import chance_beside

__all__ = ["Odds", "Query", "chance_beside", "odds"]
