"""Bounties, pirates and traitors."""

from engine.merchants.base.board.chart import NATIONS, Location
from engine.merchants.base.captain import bounties
from engine.merchants.base.pieces import Caribbean
from engine.merchants.base.voyage.sailing import leave_port
from engine.merchants.seas.locations import locations
from engine.merchants.seas.locations.location_raids import raid_location
from engine.merchants.variants.investment import INVESTMENT
from engine.merchants.variants.investment.investing import NOT_PIRACY, invest
from engine.merchants.variants.piracy import PIRACY, status
from engine.merchants.variants.piracy.raiding import HAVEN_BAN
from engine.merchants.variants.piracy.status import PirateRecord
from proofs.laws.law import Step
from proofs.laws.merchants.book import BOOK
from proofs.laws.merchants.openings import GAME
from proofs.laws.merchants.piracy import commits_piracy
from proofs.laws.merchants.reading import holds_a_bounty, pairs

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
