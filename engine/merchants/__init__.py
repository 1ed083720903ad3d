"""Merchants & Marauders: Seas of Glory, with its fan variants."""

from engine.core.loading import import_all
from engine.merchants.base.game import GAME

__all__ = ["GAME"]

import_all(__name__)
