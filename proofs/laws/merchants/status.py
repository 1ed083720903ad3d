"""Bounties, pirates and traitors."""

from engine.merchants.base.board.chart import NATIONS, Location, Nation
from engine.merchants.base.captain import bounties
from engine.merchants.base.combat import battle
from engine.merchants.base.npcs import npc_battle
from engine.merchants.base.pieces import Captain, Caribbean
from engine.merchants.base.raids.merchant_raids import raid_merchant
from engine.merchants.base.voyage import sailing
from engine.merchants.base.voyage.sailing import leave_port
from engine.merchants.seas.favors import PlainFavors
from engine.merchants.seas.locations import locations
from engine.merchants.seas.locations.location_raids import raid_location
from engine.merchants.seas.locations.visits import buy_pardon
from engine.merchants.variants.escort import ESCORT
from engine.merchants.variants.investment import INVESTMENT
from engine.merchants.variants.investment.investing import NOT_PIRACY, invest
from engine.merchants.variants.piracy import PIRACY, status
from engine.merchants.variants.piracy.raiding import HAVEN_BAN
from engine.merchants.variants.piracy.status import PirateRecord
from engine.merchants.variants.port_raid.liberation import liberate
from engine.merchants.variants.surprise import SURPRISE
from proofs.laws.law import Step
from proofs.laws.merchants.book import BOOK
from proofs.laws.merchants.openings import GAME, meeting
from proofs.laws.merchants.piracy import commits_piracy
from proofs.laws.merchants.reading import actors, acts, dies, holds_a_bounty, is_the_houses, pairs

_BOUNTIES = (bounties.earn_bounty, bounties.pardon)
A_TRAITOR = f"""
    {GAME} with Piracy 2.0
    there is a pirate haven off Havana
    Anne starts in Havana as a Dutch captain in a sloop, with 1 Spanish bounty
    Marie starts in Havana as a French captain in a flute, with 1 Spanish bounty
    Anne leaves port
    Marie leaves port
    Anne has Scouting 2
    Anne scouts for Marie
    Anne rolls 1 skull
    Anne attacks Marie
    Marie escapes
"""


def no_negative_bounties(t: Caribbean) -> bool:
    """Nobody has fewer than no bounties."""
    return all(PirateRecord(c).pirate_bounties >= 0 and all(c.bounties[n] >= 0 for n in NATIONS) for c in t.players)


def no_traitors_without_piracy(t: Caribbean) -> bool:
    """Only Piracy 2.0 has pirate bounties."""
    return t.playing(PIRACY) or all(PirateRecord(c).pirate_bounties == 0 for c in t.players)


@BOOK.law(
    no_negative_bounties, no_traitors_without_piracy, about=(bounties.MAKES_PIRATE, bounties.PARDON), tries=_BOUNTIES
)
def bounty_iff_pirate(t: Caribbean) -> bool:
    """Without Piracy 2.0 and Investment, a captain is a pirate exactly when he has a bounty."""
    return t.playing(PIRACY) or t.playing(INVESTMENT) or all(c.pirate == holds_a_bounty(c) for c in t.players)


@BOOK.law(
    no_negative_bounties,
    about=(status.CLEAN_RECORD, status.BECOMES_PIRATE),
    tries=(leave_port, raid_location, *_BOUNTIES),
)
def pirate_has_bounty(t: Caribbean) -> bool:
    """Under any variants, a pirate holds a bounty, national or pirate."""
    return all(not c.pirate or holds_a_bounty(c) for c in t.players)


@BOOK.law(
    no_negative_bounties,
    on_steps=True,
    about=(status.BECOMES_PIRATE, status.PORT_CHANGE_EXEMPT, status.NAVAL_DEFEAT_EXEMPT, NOT_PIRACY),
    tries=(invest, bounties.gain_bounty),
)
def only_piracy_makes_pirates(before: Caribbean, t: Caribbean, step: Step) -> bool:
    """With Piracy 2.0, a living captain turns pirate only by an act of piracy that leaves him with a bounty."""
    return not t.playing(PIRACY) or all(
        commits_piracy(before, step, captain, was) and holds_a_bounty(captain)
        for captain, was in pairs(t, before)
        if was.alive and not was.pirate and captain.pirate
    )


@BOOK.law(about=(bounties.CAP,), tries=_BOUNTIES)
def bounty_cap(t: Caribbean) -> bool:
    """A captain holds 0 to 5 bounties of each nation, and has earned no more of them than he holds."""
    return all(0 <= c.earned[n] <= c.bounties[n] <= 5 for c in t.players for n in NATIONS)


@BOOK.law(no_traitors_without_piracy, about=(status.BREAK_TREATY,), tries=(bounties.pardon,), opening=A_TRAITOR)
def traitor_is_pirate(t: Caribbean) -> bool:
    """Every traitor is a pirate."""
    return all(c.pirate for c in t.players if PirateRecord(c).pirate_bounties >= 1)


@BOOK.law(on_steps=True, about=(status.NO_PARDON,), tries=(bounties.pardon,), opening=A_TRAITOR)
def treachery_is_permanent(before: Caribbean, t: Caribbean, step: Step) -> bool:
    """A traitor stays one for as long as he lives."""
    return all(
        PirateRecord(captain).pirate_bounties >= 1
        for captain, was in pairs(t, before)
        if PirateRecord(was).pirate_bounties >= 1 and captain.alive
    )


@BOOK.law(no_traitors_without_piracy, on_steps=True, about=(HAVEN_BAN,), tries=(locations.visit,), opening=A_TRAITOR)
def no_haven_for_traitors(before: Caribbean, t: Caribbean, step: Step) -> bool:
    """A traitor never begins a visit to a pirate haven or a Pirate Fort."""
    haven = Location.PIRATE_HAVEN
    return all(
        PirateRecord(was).pirate_bounties <= 0
        for captain, was in pairs(t, before)
        if locations.Visit(captain).visiting is haven and locations.Visit(was).visiting is not haven
    )


_PARDONS = (bounties.pardon, buy_pardon)
_STATED = (bounties.earn_bounty, bounties.gain_bounty)
_DEEDS = (battle.attack, battle.kill, npc_battle.attack_npc, raid_merchant)


@BOOK.law(
    bounty_cap,
    on_steps=True,
    about=(battle.ATTACK_BOUNTY, battle.DEFEAT_BOUNTY, npc_battle.NAVAL_BOUNTY, bounties.PARDON),
    tries=(battle.attack, battle.kill, *_STATED, bounties.pardon),
    opening=meeting("Surrender"),
)
def bounties_are_counted(before: Caribbean, t: Caribbean, step: Step) -> bool:
    """Attacking a non-pirate, beating him or raiding a merchant earns 1 from that nation. Only a pardon clears any."""
    if step.move is npc_battle.npc_attacks and not is_the_houses(t, step):
        return all(is_the_npc_wanted(before, t, step, nation) for nation in NATIONS)
    return is_the_houses(t, step) or all(
        is_wanted_as_due(before, t, step, captain, was, nation)
        for captain, was in pairs(t, before)
        if was.alive and captain.alive
        for nation in NATIONS
    )


def is_the_npc_wanted(before: Caribbean, t: Caribbean, step: Step, nation: Nation) -> bool:
    """With Piracy 2.0, an NPC pirate earns a bounty as a player does."""
    ship, prey = t.npcs[step.arguments["npc"]], step.arguments["captain"]
    earned = t.playing(PIRACY) and ship.pirate and not prey.pirate and prey.nation is nation
    return bool(ship.bounties[nation] == before.npcs[step.arguments["npc"]].bounties[nation] + earned)


def is_wanted_as_due(before: Caribbean, t: Caribbean, step: Step, captain: Captain, was: Captain, n: Nation) -> bool:
    held, had = captain.bounties[n], was.bounties[n]
    if step.move is liberate:
        lost = acts(step, captain) and was.waters.nation is n and captain.waters.nation is not n
        return held == min(5, had + int(lost))
    if step.move not in (*_PARDONS, *_STATED, *_DEEDS):
        # A surprise attack that is foiled takes back its extra bounty.
        return held >= had or (t.playing(SURPRISE) and held >= 1)
    if not acts(step, captain):
        return held == had
    if step.move in _PARDONS:
        return held == (0 if step.arguments["nation"] is n else had)
    earned = step.arguments.get("count", 1) if victim(before, t, step, was) is n else 0
    # A surprise attack brings a further bounty, and so may the victory of an escort.
    further = step.move in _DEEDS and (t.playing(SURPRISE) or t.playing(ESCORT))
    return bool(held >= min(5, had + earned) if further else held == min(5, had + earned))


def victim(before: Caribbean, t: Caribbean, step: Step, was: Captain) -> Nation:
    """Neutral if the deed wrongs no nation."""
    if step.move is npc_battle.attack_npc:
        return t.npcs[step.arguments["npc"]].nation
    wronged: Nation = step.arguments.get("nation", Nation.NEUTRAL)
    picked_the_fight = before.battle.attacker is was and not before.battle.against_a_pirate
    for rival, foe in pairs(t, before):
        beaten = picked_the_fight and dies(rival, foe)
        if rival is step.arguments.get("rival") and not foe.pirate and (step.move is battle.attack or beaten):
            wronged = foe.nation
    return wronged


def wars_have_two_sides(t: Caribbean) -> bool:
    """A war is between two nations."""
    side, other = t.war.side, t.war.other_side
    return other is Nation.NEUTRAL if side is Nation.NEUTRAL else other not in (side, Nation.NEUTRAL)


def nobody_is_vouched_for(t: Caribbean) -> bool:
    """A favor opens a port only for the move on which it is spent."""
    return not any(PlainFavors(captain).vouched_for for captain in t.players)


@BOOK.law(
    wars_have_two_sides,
    nobody_is_vouched_for,
    on_steps=True,
    about=(sailing.PORTS_SHUT, sailing.WAR_SHUTS, sailing.HOME_OPEN),
    tries=(leave_port, sailing.sail, sailing.enter_port, bounties.earn_bounty),
    opening=f"{GAME}\nAnne starts in Nassau as a Dutch captain in a sloop",
)
def ports_are_shut_to_their_foes(before: Caribbean, t: Caribbean, step: Step) -> bool:
    """No pirate sails openly into a port whose nation wants him, nor anyone into an enemy's, unless it is home."""
    if step.move is not sailing.enter_port or step.arguments["way"] is not sailing.Way.OPENLY:
        return True
    return all(was.zone is was.home or is_welcome(before, was) for _, was in actors(t, before, step))


def is_welcome(t: Caribbean, captain: Captain) -> bool:
    nation, war = captain.waters.nation, (t.war.side, t.war.other_side)
    if nation is Nation.NEUTRAL:
        return True
    enemy = nation in war and captain.nation in war and captain.nation not in (nation, Nation.NEUTRAL)
    return not enemy and not (captain.pirate and captain.bounties[nation] > 0)
