"""Remedies for ships that must have been together. The one whose position is in doubt comes to the other."""

from typing import TypeVar

from engine.core.judging.catching_up import CatchUp
from engine.merchants.base.doubts import POSITION
from engine.merchants.base.npcs.npcs import npc_is_at
from engine.merchants.base.pieces import Captain, Caribbean, Fighter
from engine.merchants.base.voyage.sailing import put_into_port, put_out, put_to_sea

F = TypeVar("F", bound=Fighter)


def meet_at_sea(up: CatchUp[Caribbean], comer: Fighter, host: Fighter) -> None:
    comer, host = _who_comes(comer, host)
    unsure = POSITION.hangs_over(host)
    if isinstance(host, Captain) and host.in_port:
        put_out(up, host)
    if isinstance(comer, Captain):
        put_to_sea(up, comer, host.zone)
    elif comer.zone is not host.zone:
        up.assume(npc_is_at, told=False, npc=comer.npc, zone=host.zone)
        up.note(f"{comer} had sailed to {host.zone}")
    if unsure:
        up.write(lambda: POSITION.cast_on(comer))


def meet_anywhere(up: CatchUp[Caribbean], captain: Captain, rival: Captain) -> None:
    comer, host = _who_comes(captain, rival)
    unsure = POSITION.hangs_over(host)
    (put_into_port if host.in_port else put_to_sea)(up, comer, host.zone)
    if unsure:
        up.write(lambda: POSITION.cast_on(comer))


def _who_comes(comer: F, host: F) -> tuple[F, F]:
    return (host, comer) if POSITION.hangs_over(host) and not POSITION.hangs_over(comer) else (comer, host)
