"""The events that a house rule can name. The others only keep the engine's own books."""

from engine.core.hooks import Hook
from engine.core.house_rules import NamedEvent
from engine.core.parameters import OneOf
from engine.merchants.base.board import demand, ports, war
from engine.merchants.base.captain import bounties, captains, cards, glory, gold
from engine.merchants.base.captain.gold import Income
from engine.merchants.base.combat import battle, boarding, ending, fire, gunnery, losses, melee, plunder, survivors
from engine.merchants.base.npcs import npc_battle, npc_moves
from engine.merchants.base.pieces import Source
from engine.merchants.base.port import buying, missions, mods, selling, ship_trade, stash
from engine.merchants.base.raids import raids
from engine.merchants.base.rounds import actions, events
from engine.merchants.base.voyage import hold, sailing, ships, storms
from engine.merchants.seas import favors
from engine.merchants.seas.locations import locations
from engine.merchants.variants.escort import by_a_player
from engine.merchants.variants.favors import holding
from engine.merchants.variants.investment import investing
from engine.merchants.variants.overhaul import hazard, retreat
from engine.merchants.variants.port_raid import liberation, siege
from engine.merchants.variants.port_raid import plunder as port_plunder
from engine.merchants.variants.trade import meeting
from engine.merchants.variants.turns import phases

_DEEDS = {
    Source.BATTLE: ("a battle", "battle", "combat"),
    Source.FOUR_NATIONS: ("the four nations",),
    Source.INVESTMENT: ("an investment", "investing"),
    Source.TRADE: ("trade", "a sale", "trading", "selling"),
    Source.CONTRABAND: ("contraband", "smuggling"),
    Source.RAID: ("a raid", "raiding"),
    Source.MISSION: ("a mission",),
    Source.RUMOR: ("a rumor",),
    Source.LARGE_SHIP: ("a large ship",),
    Source.OTHER: ("a card", "cards"),
}
_INCOMES = {Income.SALE: ("trade", "selling"), Income.DIVIDEND: ("a dividend", "dividends", "investments")}
BLANKS = (
    OneOf("deed", {source: (*words, str(source)) for source, words in _DEEDS.items()}, "source", "source"),
    OneOf(
        "income",
        {each: (str(each), f"{each}s".removeprefix("a "), *_INCOMES.get(each, ())) for each in Income},
        label="source",
    ),
)


def _named(hook: Hook[..., None], help: str, *phrasings: str) -> NamedEvent:
    return NamedEvent(hook, help, phrasings)


def _gain(hook: Hook[..., None], help: str, start: str, *ends: str) -> NamedEvent:
    """Its number may be left out."""
    return _named(hook, help, *(f"{start}{count} {end}" for end in ends for count in (" {count}", "")))


_CLOCK = (
    _named(
        actions.SET_UP, "Just before round 1 begins.", "the game is set up", "the game begins/starts", "set-up/setup"
    ),
    _named(
        actions.ROUND_BEGINS,
        "Each round begins with the draw of an event card.",
        *("a round begins/starts", "an event is drawn", "an event card is drawn"),
    ),
    _named(
        actions.TURN_BEGINS,
        "With Simultaneous Turns, every player's turn begins with the round.",
        *("the turn of {captain} begins/starts", "{captain} begins/starts a/the turn", "a turn begins/starts"),
    ),
    _named(
        actions.TURN_ENDS,
        "With Simultaneous Turns, every player's turn ends with the round.",
        *("the turn of {captain} ends", "{captain} ends a/the turn", "a turn ends"),
    ),
    _named(phases.ACTION_ENDS, "One of the three actions of Simultaneous Turns."),
    _named(actions.ROUND_ENDS, "After the last turn or action."),
    _named(events.DECK_EMPTY, "The game then ends.", "the event deck runs out"),
)
_GAINS = (
    _gain(glory.GLORY_GAINED, "For any deed or card.", "{captain} gains", "glory", "glory from {deed}"),
    _gain(
        gold.GOLD_GAINED,
        "Not a gift, a ship or a weapon that is sold, or the captain's own stash.",
        *("{captain} gains", "gold", "gold from {income}"),
    ),
    _gain(
        bounties.BOUNTY_GAINED,
        "Earned or not.",
        *("{captain} gains", "{nation} bounty/bounties", "bounty/bounties"),
    ),
    _gain(holding.FAVORS_GAINED, "With Favors 2.0: bought, given or earned.", "{captain} gains", "{nation} favor(s)"),
    _gain(favors.PLAIN_FAVORS_GAINED, "Without Favors 2.0: bought or earned.", "{captain} gains", "favor(s)"),
    _gain(
        ships.HITS_TAKEN,
        "From cannons, a raid's cards, a storm or a card. Not in crew combat.",
        *("{fighter} takes", "hit(s) to {track}", "hit(s)"),
    ),
    _gain(
        storms.STORM_HITS_TAKEN,
        "From a storm event or the storm token.",
        *("{captain} takes", "storm hit(s) to {track}", "storm hit(s)"),
    ),
)
_A_LIFE = (
    _named(captains.STARTED, "At set-up, or after a death."),
    _named(captains.DYING, "In any way, retiring too. The captain is discarded just after the rule acts."),
    _named(bounties.PARDONED, "By any nation."),
    _named(cards.PLAYED_AGAINST, "Whatever the card does."),
    _named(survivors.RESTARTED, "A captain who has outlived the old one."),
)
_VOYAGES = (
    _named(sailing.ARRIVED, "To another sea-zone, or into or out of port.", "{captain} moves"),
    _named(sailing.ENTERED_PORT, "Openly or not."),
    _named(storms.STORM_BREAKS, "A storm event."),
    _named(hold.DISCARDED, "Over the side.", "{captain} discards {cargo}"),
    _named(locations.WELCOMED, "A location, and not for a raid."),
    _named(meeting.TRADE_OPENED, "With another player, in port or at sea."),
)
_PORTS = (
    _named(selling.DEMAND_MET, "By selling it."),
    _named(buying.GOODS_BOUGHT, "Cargo cards from a port's offer.", "{captain} buys {count} good(s)"),
    _named(ship_trade.SHIP_BOUGHT, "The captain then sails the new one."),
    _named(mods.MOD_BOUGHT, "The mod is then fitted."),
    _named(stash.STASHED, "Any sum, named or not.", "{captain} stashes gold"),
    _named(missions.CLAIMED, "Any mission or letter of marque."),
    _named(missions.COMPLETED, "Any mission."),
    _named(investing.PORT_CLAIMED, "By an investment."),
    _named(ports.FLAG_CHANGED, "By a card or a captain.", "{port} changes nation"),
    _named(demand.FORTUNE_CHANGED, "By an event, an investment or a raid."),
    _named(war.DECLARING, "Just before the war begins.", "{country} declares war on {enemy}", "a war begins"),
)
_RAIDS = (
    _named(raids.RAID_BEGUN, "On a merchant, a location or a port."),
    _named(raids.SUCCEEDED, "Any raid."),
    _named(raids.FAILED, "Any raid."),
    _named(raids.RETREATED, "Any raid."),
    _named(siege.DEFENDING, "Against a raid."),
    _named(port_plunder.HELD, "The raiders have fallen or left."),
    _named(liberation.CONQUERED, "A privateer wins it for a nation."),
)
_BATTLES = (
    _named(battle.MISSED, "On a Scouting roll."),
    _named(npc_battle.MISSED_NPC, "On a Scouting roll."),
    _named(battle.ATTACKING, "Before any bounty for it."),
    _named(npc_battle.ATTACKING_NPC, "A navy, an NPC pirate or the treasure galleon."),
    _named(npc_battle.NPC_ATTACKING, "After it has found the captain."),
    _named(by_a_player.ESCORTING_NPC, "With Escort."),
    _named(gunnery.STRUCK, "With cannons."),
    _named(boarding.WENT_ABOARD, "A boarding has succeeded."),
    _named(melee.CUT, "In crew combat."),
    _named(retreat.WITHDRAWING, "With Battle Overhaul."),
    _named(hazard.HAZARD_ROLLED, "The gunpowder hazard of Battle Overhaul."),
    _named(fire.BURNED, "Once a round, while it is on fire."),
    _named(ending.ROUND_ENDING, "For each ship in the battle."),
    _named(battle.DEFEATED, "By death or by surrender."),
    _named(npc_battle.NPC_DEFEATED, "By sinking it, or in crew combat."),
    _named(battle.BOARDED, "Before the plunder."),
    _named(npc_battle.NPC_BOARDED, "Before the plunder."),
    _named(plunder.SHIP_CLAIMED, "In place of the old one."),
    _named(losses.LEFT_BATTLE, "In a battle that is fought round by round."),
    _named(battle.BATTLE_ENDING, "In any way."),
    _named(npc_moves.NPC_APPEARED, "At set-up, or by its card."),
    _named(npc_moves.NPC_ARRIVED, "By appearing there, or by a move."),
)
EVENTS = (*_CLOCK, *_GAINS, *_A_LIFE, *_VOYAGES, *_PORTS, *_RAIDS, *_BATTLES)
