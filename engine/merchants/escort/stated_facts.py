"""What a stated position ends under Escort."""

from engine.merchants.base import sailing
from engine.merchants.base.chart import Zone
from engine.merchants.base.pieces import Captain, Caribbean
from engine.merchants.escort.next_attacker import disperse


@sailing.RELOCATING.listen
def end_pursuit(t: Caribbean, captain: Captain, zone: Zone, in_port: bool) -> None:
    disperse(t, captain)
