"""What a stated position ends under Surrender."""

from engine.merchants.base.voyage import sailing
from engine.merchants.variants.surrender.npc_terms import end_truces

sailing.RELOCATING.listen(end_truces)
