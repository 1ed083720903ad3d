"""A merchant raid in one line, and the end of any raid by its result."""

from engine.core.dice import Roll
from engine.core.judging.shortcuts import ask, make, rolling, supposing
from engine.core.parameters import Count
from engine.core.questions import BLANK
from engine.core.sentences import form
from engine.merchants.base.board.chart import Nation, Zone
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import Captain, Caribbean
from engine.merchants.base.raids.merchant_choices import MerchantFlag
from engine.merchants.base.raids.merchant_raids import (
    CARTAGENA,
    MerchantFind,
    is_named,
    raid_merchant,
    scout_for_merchant,
)
from engine.merchants.base.raids.raids import (
    RAID_FIRST,
    Raid,
    Raider,
    RaidStage,
    Target,
    count_escapes,
    deal_hits,
    is_beaten_off,
    loot,
    require_raider,
    retreat,
)
from engine.merchants.base.voyage.ships import Stat, Track, rated
from engine.merchants.shortcuts.rolls import find_merchant

GAME.add_parameters(
    Count("hits", least=1),
    Count("other_hits", least=1),
)

_HITS = (
    "",
    " , taking {hits} hit(s) to {track}",
    " , taking {hits} hit(s) to {track} and {other_hits} to {other_track}",
)


@GAME.shortcut(
    *("{captain} raids a/an {nation} merchant for {amount} gold" + hits for hits in _HITS),
    *(form("{captain} fails to raid a/an {nation} merchant" + hits, count=None) for hits in _HITS),
    "{captain} raids the merchant for {amount} gold",
    form("{captain} fails to raid the merchant", count=None),
    of=(raid_merchant, loot, retreat, scout_for_merchant),
)
def raid_by_result(
    t: Caribbean,
    captain: Captain,
    count: int | None,
    nation: Nation | None = None,
    hits: int = 0,
    track: Track = Track.HULL,
    other_hits: int = 0,
    other_track: Track = Track.HULL,
) -> None:
    """A whole raid, with its Scouting if that was not entered. Give the plunder value on the cards."""
    if not Raider(captain).raiding or Raid(t.world).raid_target is not Target.MERCHANT:
        line = f"{captain} fails to raid a {BLANK} merchant" if count is None else _raid_for(captain, count)
        _begin(t, captain, nation or _flag_of_merchant(t, captain, line))
    elif nation not in (None, Raid(t.world).raid_nation):
        t.refuse(RAID_FIRST, f"The merchant that {captain} is raiding is {Raid(t.world).raid_nation}.")
    _end(t, captain, count, ((hits, track), (other_hits, other_track)))


def _raid_for(captain: Captain, gold: int) -> str:
    return f"{captain} raids a {BLANK} merchant for {gold} gold"


def _flag_of_merchant(t: Caribbean, captain: Captain, line: str) -> Nation:
    flag = MerchantFlag(t.world).merchant_flag
    if flag is Nation.NEUTRAL or not MerchantFind(captain).found_merchant:
        ask("Of which nation is the merchant?", line)
    return flag


def _begin(t: Caribbean, captain: Captain, nation: Nation) -> None:
    unhidden = is_named(t, captain, Zone.CARTAGENA, nation) and t.in_force(CARTAGENA)
    if not MerchantFind(captain).found_merchant and not unhidden:
        find_merchant(t, captain, found=True)
    # The skulls only change the cards, and the line gives what came of those.
    with supposing(captain.cell(Captain.seamanship), 1), rolling(t, Roll(str(captain))):
        make(t, raid_merchant, captain=captain, nation=nation)
    t.hearing.reminders[:] = (chore for chore in t.hearing.reminders if not chore.startswith("Turn up"))


def _end(t: Caribbean, captain: Captain, gold: int | None, hits: tuple[tuple[int, Track], ...] = ()) -> None:
    raid = Raid(t.world)
    if raid.raid_stage is RaidStage.DRAWN and raid.raid_target is Target.MERCHANT:
        escapes = 0 if gold is not None or is_beaten_off(t, captain) else rated(t, captain, Stat.MANEUVERABILITY)
        # Skulls that nobody entered may have added the cards that show them.
        raid.raid_skulls = max(raid.raid_skulls, escapes - raid.raid_cards)
        make(t, count_escapes, count=escapes)
    for count, track in hits:
        if count and captain.alive:
            make(t, deal_hits, captain=captain, count=count, track=track)
    if gold is not None:
        make(t, loot, captain=captain, count=gold)
    elif captain.alive:
        make(t, retreat, captain=captain)


@GAME.shortcut("{captain} raids the merchant", of=(raid_merchant,))
def raid_the_merchant(t: Caribbean, captain: Captain) -> None:
    """Its nation is asked for, unless it has been given."""
    nation = _flag_of_merchant(t, captain, f"{captain} raids a {BLANK} merchant")
    make(t, raid_merchant, captain=captain, nation=nation)


@GAME.shortcut("{captain} wins the raid with {amount} gold", "{captain} wins the raid", of=(loot,))
def win_raid(t: Caribbean, captain: Captain, count: int | None = None) -> None:
    """Ends a raid that is under way. A merchant's escape icons need not have been counted."""
    require_raider(t, captain)
    if count is None:
        ask("What is the plunder value on the cards?", f"{captain} wins the raid with {BLANK} gold")
    _end(t, captain, count)


@GAME.shortcut("{captain} loses the raid", of=(retreat,))
def lose_raid(t: Caribbean, captain: Captain) -> None:
    """Ends a raid that is under way, with nothing. A merchant's escape icons need not have been counted."""
    require_raider(t, captain)
    _end(t, captain, None)


@GAME.shortcut("the raid yields {amount} gold", of=(loot,))
def yield_gold(t: Caribbean, count: int) -> None:
    """The plunder value on the cards, for whoever is raiding."""
    raiders = [captain for captain in t.players if Raider(captain).raiding]
    if not raiders:
        t.withhold(RAID_FIRST, "Nobody is raiding.")
    if len(raiders) > 1:
        ask("Whose plunder is it?", *(f"{captain} loots {count} gold" for captain in raiders))
    _end(t, raiders[0], count)
