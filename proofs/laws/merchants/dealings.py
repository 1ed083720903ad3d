"""Trade between players, and teams."""

from engine.merchants.base.board.chart import NATIONS
from engine.merchants.base.captain.glory import gain_glory
from engine.merchants.base.captain.specialists import Specialists
from engine.merchants.base.combat.battle import perish
from engine.merchants.base.pieces import Captain, Caribbean
from engine.merchants.base.voyage.hold import Good, Hold
from engine.merchants.base.voyage.ships import Vessel, Weapon
from engine.merchants.variants.bridges.favors_trade import give_favors
from engine.merchants.variants.favors.holding import NationFavors
from engine.merchants.variants.port_raid.wreck import Remains
from engine.merchants.variants.team import TEAM, ottomans
from engine.merchants.variants.team.teams import TEAMS, Team, TeamMember, team_of
from engine.merchants.variants.trade import crews_and_ships, giving, meeting
from proofs.laws.law import Step
from proofs.laws.merchants.book import BOOK
from proofs.laws.merchants.favors import no_favors_owed
from proofs.laws.merchants.openings import A_TRADE, TEAMS_PLAY
from proofs.laws.merchants.reading import pairs

EXCHANGES = (
    giving.give_gold,
    giving.give_cargo,
    giving.swap_cargo,
    giving.give_rumor,
    giving.give_glory_cards,
    giving.give_specialist,
    giving.give_weapon,
    giving.give_slaves,
    giving.swap_slaves,
    give_favors,
    crews_and_ships.give_crew,
    crews_and_ships.swap_ships,
)


def a_lookout_is_a_specialist(t: Caribbean) -> bool:
    """A captain's specialists include his Lookout, and are never fewer than none. So too for one fallen in a raid."""
    fallen = all(Remains(c).left_specialists >= int(Remains(c).left_lookout) for c in t.players)
    return fallen and all(Specialists(c).specialists >= int(Specialists(c).lookout) for c in t.players)


def belongings(captain: Captain) -> tuple[int, ...]:
    cargo = tuple(Hold(captain).cargo[good] for good in Good)
    weapons = tuple(int(Vessel(captain).weapons[weapon]) for weapon in Weapon)
    favors = tuple(NationFavors(captain).favors[nation] for nation in NATIONS)
    return (captain.gold, Specialists(captain).specialists, *cargo, *weapons, *favors)


def totals(t: Caribbean) -> tuple[int, ...]:
    each = tuple(belongings(captain) for captain in t.players)
    return tuple(sum(row[n] for row in each) for n in range(len(each[0])))


@BOOK.law(
    no_favors_owed,
    a_lookout_is_a_specialist,
    on_steps=True,
    about=(giving.TRADABLE, meeting.TERMS),
    tries=(giving.give_gold,),
    opening=A_TRADE,
)
def trade_conserves(before: Caribbean, t: Caribbean, step: Step) -> bool:
    """An exchange makes and loses no gold, cargo, specialist, weapon or favor, and changes no bounty."""
    if step.move not in EXCHANGES:
        return True
    wanted_as_before = all(captain.bounties[n] == was.bounties[n] for captain, was in pairs(t, before) for n in NATIONS)
    return wanted_as_before and totals(t) == totals(before)


@BOOK.law(
    on_steps=True,
    about=(crews_and_ships.NO_SHIPS, crews_and_ships.NOT_WITH_RIVALS),
    tries=(crews_and_ships.swap_ships,),
    opening=A_TRADE,
)
def ships_stay_in_the_team(before: Caribbean, t: Caribbean, step: Step) -> bool:
    """Only teammates trade ships or crew."""
    if step.move not in (crews_and_ships.give_crew, crews_and_ships.swap_ships):
        return True
    team = team_of(step.arguments["captain"])
    return t.playing(TEAM) and team in TEAMS and team is team_of(step.arguments["rival"])


def two_ottomans_at_most(t: Caribbean) -> bool:
    """The Ottoman team has at most two players."""
    return sum(TeamMember(c).team is Team.OTTOMAN for c in t.players) <= 2


@BOOK.law(
    two_ottomans_at_most,
    on_steps=True,
    about=(ottomans.SPLIT, ottomans.ODD_SPLIT),
    tries=(gain_glory, perish),
    opening=f"""
        {TEAMS_PLAY}
        Anne starts in Havana as a neutral captain in a sloop
        Marie starts in Havana as a neutral captain in a flute
        Anne and Marie form the Ottoman team
    """,
)
def ottoman_split(before: Caribbean, t: Caribbean, step: Step) -> bool:
    """When an Ottoman dies outside a battle, the two halve their glory, and the survivor has any odd point."""
    if step.move is not perish or not t.playing(TEAM):
        return True
    team = pairs(t, before)
    return all(
        dead.glory + other.glory == was.glory + had.glory and 0 <= other.glory - dead.glory <= 1
        for dead, was in team
        if was.alive and not dead.alive and not was.in_battle and TeamMember(was).team is Team.OTTOMAN
        for other, had in team
        if other is not dead and TeamMember(had).team is Team.OTTOMAN
    )
