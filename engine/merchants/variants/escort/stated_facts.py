"""What a stated position ends under Escort."""

from engine.merchants.base.board.chart import Zone
from engine.merchants.base.pieces import Captain, Caribbean
from engine.merchants.base.voyage import sailing
from engine.merchants.variants.escort.next_attacker import disperse


@sailing.RELOCATING.listen
def end_pursuit(t: Caribbean, captain: Captain, zone: Zone, in_port: bool) -> None:
    disperse(t, captain)
