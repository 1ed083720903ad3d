"""What a stated position ends under Surrender."""

from engine.merchants.base import sailing
from engine.merchants.surrender.npc_terms import end_truces

sailing.RELOCATING.listen(end_truces)
