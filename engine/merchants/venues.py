"""Saying where a move happens: "Anne invests in Havana", "Anne scouts for a merchant off Nassau"."""

from collections.abc import Callable

from engine.core.parameters import OneOf
from engine.core.sentences import VENUE, Arguments, Form
from engine.merchants.base.board import ports
from engine.merchants.base.board.chart import Zone
from engine.merchants.base.captain import specialists
from engine.merchants.base.captain.readiness import require_free
from engine.merchants.base.combat import battle
from engine.merchants.base.doubts import POSITION
from engine.merchants.base.game import GAME
from engine.merchants.base.npcs import npc_battle, npc_moves, npc_scouting
from engine.merchants.base.pieces import Captain, Caribbean
from engine.merchants.base.port import buying, missions, mods, offer, rumors, selling, ship_trade, shipyard, stash
from engine.merchants.base.raids import merchant_raids
from engine.merchants.base.rounds import rounds
from engine.merchants.base.voyage import sailing
from engine.merchants.seas import contraband, favors, loyalty
from engine.merchants.seas.locations import location_raids, locations
from engine.merchants.shortcuts import details, goods, prices, raids, rolls
from engine.merchants.variants.bridges import favors_mod_market, favors_team
from engine.merchants.variants.favors import holding, redrawing_demand
from engine.merchants.variants.investment import investing
from engine.merchants.variants.port_raid import siege
from engine.merchants.variants.ships import trade
from engine.merchants.variants.trade import meeting

IN_PORT: tuple[Callable[..., None], ...] = (
    *(ports.begin_port_action, selling.sell, offer.look, offer.redraw, buying.buy, contraband.buy_contraband),
    *(goods.buy_goods, goods.sell_goods, goods.sell_everything, goods.deliver_here),
    *(details.repair_track, rolls.hear_rumor),
    *prices.IN_PORT,
    *(shipyard.repair, shipyard.repair_everything, shipyard.repair_reinforced_hull),
    *(shipyard.recruit, shipyard.hire_crew, shipyard.buy_weapon, shipyard.sell_weapon),
    *(ship_trade.buy_ship, ship_trade.transfer_mod, trade.buy_cheap_galleass),
    *(mods.reveal_mod, mods.buy_mod, favors_mod_market.redraw_mod),
    *(rumors.ask_for_rumor, missions.claim_mission, specialists.hire_specialist, loyalty.pay_the_crew),
    *(stash.stash, stash.withdraw, investing.invest, meeting.open_trade, rounds.retire, sailing.leave_port),
    *(favors.buy_plain_favors, holding.buy_favors, favors_team.buy_letter, redrawing_demand.redraw_demand),
)
AT_SEA = (
    *(merchant_raids.scout_for_merchant, merchant_raids.raid_merchant, battle.scout, battle.attack),
    *(npc_battle.scout_for_npc, npc_battle.attack_npc, npc_scouting.npc_scouts),
    *(rolls.find, rolls.find_npc, rolls.find_merchant, rolls.npc_finds, raids.raid_by_result),
    *(locations.visit, location_raids.raid_location),
)
# These begin at sea, and are about the port.
OFF_A_PORT: tuple[Callable[..., None], ...] = (
    sailing.enter_port,
    favors.enter_by_favor,
    siege.raid_port,
    *prices.OFF_A_PORT,
)

_Requirement = Callable[[Caribbean, Zone, Arguments], None]


def _require_the_port(t: Caribbean, zone: Zone, arguments: Arguments) -> None:
    _require_place(t, arguments["captain"], zone, in_port=True)


def _require_the_waters(t: Caribbean, zone: Zone, arguments: Arguments) -> None:
    _require_place(t, arguments["captain"], zone, in_port=False)
    npc = arguments.get("npc")
    if npc and (ship := t.npcs[npc]).in_play and ship.zone is not zone:
        reason = f"{ship} is not off {zone}."
        t.refuse(npc_scouting.SCOUT, reason, remedy=lambda up: up.play(npc_moves.send_npc, npc=npc, zone=zone))


def _require_place(t: Caribbean, captain: Captain, zone: Zone, in_port: bool) -> None:
    """The words are evidence, so they settle a position that is unknown or in doubt."""
    require_free(t, captain)
    if not captain.knows(Captain.zone):
        sailing.is_at(t, captain, zone, in_port)
    elif (captain.zone, captain.in_port) != (zone, in_port):
        put, clause = (sailing.put_into_port, ports.PORT_ACTION) if in_port else (sailing.put_to_sea, sailing.MOVE)
        reason = f"{captain} is not {'in port at' if in_port else 'at sea off'} {zone}."
        t.refuse(clause, reason, remedy=lambda up: put(up, captain, zone))
        sailing.is_at(t, captain, zone, in_port)
    POSITION.lift_from(captain)


def _place(moves: tuple[Callable[..., None], ...], ending: str, requirement: _Requirement) -> None:
    for move in map(GAME.sentence_of, moves):
        move.placed_forms += [Form(move, f"{form.expression} {ending}", form.implied) for form in move.forms]
        move.require_venue = requirement


def _also(function: Callable[..., None], expression: str, **implied: object) -> None:
    move = GAME.sentence_of(function)
    move.placed_forms.append(Form(move, expression, implied))


for _name in ("port", "zone"):
    _places = GAME.parameters[_name]
    assert isinstance(_places, OneOf)
    GAME.add_parameters(_places.filling(VENUE))

_place(IN_PORT, "in {venue_port}", _require_the_port)
_place(AT_SEA, "off {venue_zone}", _require_the_waters)
_place(OFF_A_PORT, "at {venue_port}", _require_the_waters)
_also(investing.invest, "{captain} invests in {venue_port} and claims the port", claim=True)
_also(sailing.enter_port, "{captain} enters {venue_port}", way=sailing.Way.OPENLY)
