"""An NPC's card, entered when it is drawn or after its time."""

from engine.core.judging.catching_up import CatchUp
from engine.core.pieces import Choice, Facet
from engine.core.sentences import form
from engine.merchants.base.board.chart import Zone
from engine.merchants.base.game import GAME
from engine.merchants.base.npcs import npc_moves
from engine.merchants.base.npcs.npc_moves import CARD, NpcEvents, bring_in
from engine.merchants.base.pieces import Caribbean, Npc, World
from engine.merchants.base.rounds.actions import EVENT_USED, ROUND_ENDS, ROUND_NOT_BEGUN, ROUND_NOT_OVER, Clock
from engine.merchants.base.rounds.events import DRAW, require_new_event


class DrawnCard(Facet, of=World):
    npc_drawn = Choice(Npc, Npc.NOBODY)
    npc_drawn_for = Choice(Zone, Zone.CARIBBEAN_SEA)


@GAME.move("{npc} is drawn, to appear in {zone}", under=CARD)
def draw_npc(t: Caribbean, npc: Npc, zone: Zone) -> None:
    """The round's event is an NPC's card. The ship arrives by itself as the round ends."""
    clock, card = Clock(t.world), DrawnCard(t.world)
    if not clock.mid_round:
        reason = f'No round is being played. To bring the ship in now, say "{npc} appears in {zone}".'
        t.withhold(CARD, reason, remedy=ROUND_NOT_BEGUN(True))
    if npc is Npc.TREASURE_GALLEON:
        t.withhold(CARD, f'No event card brings in {npc}. Say "{npc} appears in {zone}".')
    if card.npc_drawn is not Npc.NOBODY:
        t.refuse(DRAW, f"A round has one event, and this one has drawn {card.npc_drawn}.", remedy=EVENT_USED())
    require_new_event(t, NpcEvents(t.world).npc_drawn_in, "brought in an NPC")
    npc_is_due(t, npc, zone)


@ROUND_ENDS.listen
def bring_in_the_drawn(t: Caribbean) -> None:
    card, rounds = DrawnCard(t.world), NpcEvents(t.world)
    if card.npc_drawn is not Npc.NOBODY and t.under(CARD):
        ship = t.npcs[card.npc_drawn]
        if ship.in_play:
            t.remind(f"The new card covers the old one of {ship}.")
        bring_in(t, ship, card.npc_drawn_for)
        rounds.npc_drawn_in = rounds.npc_moved_in[ship.npc] = Clock(t.world).round
    npc_is_due(t, Npc.NOBODY, Zone.CARIBBEAN_SEA)


@GAME.fact(
    "{npc} is due to appear in {zone}",
    form("no NPC is due to appear", npc=Npc.NOBODY, zone=Zone.CARIBBEAN_SEA),
    about=(DrawnCard.npc_drawn, DrawnCard.npc_drawn_for),
)
def npc_is_due(t: Caribbean, npc: Npc, zone: Zone) -> None:
    """Its card has been drawn, and takes effect as the round ends."""
    DrawnCard(t.world).npc_drawn = npc
    DrawnCard(t.world).npc_drawn_for = zone


@npc_moves.CARD_OUT_OF_TIME.remedy
def put_the_card_in_order(up: CatchUp[Caribbean], npc: Npc, zone: Zone) -> None:
    """The ship is on the board, so it comes in now. The round goes on, since more of it may yet be entered."""
    t = up.table
    clock, card, rounds, ship = Clock(t.world), DrawnCard(t.world), NpcEvents(t.world), t.npcs[npc]
    if ship.is_in(zone) and rounds.npc_moved_in[npc] == rounds.npc_drawn_in >= max(1, clock.round - clock.mid_round):
        up.done(f"That card has brought in {npc} already.")
    if not clock.mid_round:
        EVENT_USED()(up)
        return
    if card.npc_drawn is npc and card.npc_drawn_for is zone:
        ROUND_NOT_OVER()(up)
        return
    uncovered = not ship.in_play and rounds.npc_lost_in[npc] == clock.round
    late = not uncovered and rounds.npc_drawn_in < clock.round - 1
    if not (late or uncovered) and (card.npc_drawn is not Npc.NOBODY or rounds.npc_drawn_in == clock.round):
        EVENT_USED()(up)
        return

    def between_rounds() -> None:
        clock.round, clock.turn, clock.shared_turn = clock.round - late, None, False

    up.note(f"that card was drawn in round {clock.round - 1}" if late else f"that ends round {clock.round}'s event")
    up.meanwhile(between_rounds)
