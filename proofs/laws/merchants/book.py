"""The book that each topic writes its laws in."""

from engine.core.pieces import Attribute, Field
from engine.merchants import GAME
from engine.merchants.base.captain import captains
from engine.merchants.base.captain.bounties import earn_bounty, pardon
from engine.merchants.base.captain.gold import gain_gold
from engine.merchants.base.captain.legends import CaptainCard
from engine.merchants.base.combat.battle import attack, kill, scout
from engine.merchants.base.combat.stations import Combat
from engine.merchants.base.npcs import npc_moves
from engine.merchants.base.npcs.npc_fittings import NpcFittings
from engine.merchants.base.npcs.npc_moves import HardLife
from engine.merchants.base.pieces import NpcShip, Station
from engine.merchants.base.raids.merchant_choices import MerchantFlag
from engine.merchants.base.rounds import events, rounds
from engine.merchants.base.rounds.actions import Clock
from engine.merchants.base.voyage.sailing import enter_port, leave_port, sail
from engine.merchants.base.voyage.ships import Vessel
from engine.merchants.seas.locations.locations import PortLocation
from engine.merchants.variants.overhaul.sinking import SalvagePulley
from engine.merchants.variants.piracy.favored import FavoredCaptain
from engine.merchants.variants.piracy.npc_bounties import draw_bounties
from engine.merchants.variants.piracy.npc_hunting import NpcTraitor
from engine.merchants.variants.team import decks, gifts, ottomans, teams
from proofs.laws.law import LawBook

# Of all that a battle keeps for a fighter, the attack itself notes these.
_NOTED_BY_AN_ATTACK = ("sighted", "aggressor", "hostile_to", "has_attacked", "angered_the_navies", "sworn_to")
_ROUND_BY_ROUND = [cell for name, cell in Station.attributes.items() if name not in _NOTED_BY_AN_ATTACK]
_TURN_ORDER = [cell for cell in vars(Clock).values() if isinstance(cell, Field)]
_ON_A_CARD: tuple[Attribute, ...] = (
    *(CaptainCard.legend, SalvagePulley.has_pulley, MerchantFlag.merchant_flag),
    *(NpcFittings.hidden_mod, NpcTraitor.traitor, FavoredCaptain.favored),
)
_SETTING_UP = (
    *(captains.start, rounds.draw_first_player, rounds.begin_round, events.build_event_deck, npc_moves.start_npc),
    draw_bounties,
    *(decks.sort_decks, decks.deal_captains, gifts.give_away, ottomans.form_team, teams.join),
)

BOOK = LawBook(
    GAME,
    staples=(sail, leave_port, enter_port, scout, attack, kill, gain_gold, earn_bounty, pardon),
    drawn=(PortLocation.location, HardLife.hard_life),
    dealt=dict.fromkeys(_ON_A_CARD, object) | {Vessel.mods: NpcShip},
    in_turns=lambda t: Clock(t.world).running,
    setting_up=_SETTING_UP,
    alive="{} is alive",
    quiet=(*_TURN_ORDER, *_ROUND_BY_ROUND, Combat.stage, Combat.crowded),
)
