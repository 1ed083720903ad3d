"""Who wins, and when."""

from engine.merchants.base.board.chart import PORTS
from engine.merchants.base.board.demand import turn_flag
from engine.merchants.base.captain.glory import gain_glory
from engine.merchants.base.pieces import Captain, Caribbean, Fortune
from engine.merchants.base.rounds import ending
from engine.merchants.base.rounds.actions import Clock
from engine.merchants.base.rounds.ending import Contender, Ending
from engine.merchants.variants.team import TEAM, victory
from engine.merchants.variants.team.teams import NATION_OF, TEAMS, Team, size_of, team_of
from proofs.laws.law import Step
from proofs.laws.merchants.book import BOOK
from proofs.laws.merchants.glory import glory_never_negative, stash_never_negative
from proofs.laws.merchants.openings import TEAMS_PLAY, in_port
from proofs.laws.merchants.reading import pairs
from proofs.laws.merchants.turns import turns_are_shared_only_by_their_variant


def nobody_wins_before_the_end(t: Caribbean) -> bool:
    """Nobody has won a game that is not over."""
    return Ending(t.world).over or not any(Contender(captain).has_won for captain in t.players)


@BOOK.law(
    nobody_wins_before_the_end,
    glory_never_negative,
    stash_never_negative,
    on_steps=True,
    about=(ending.TARGET, ending.STASH_GLORY, ending.TIE, ending.NO_CARDS, victory.TIEBREAK, victory.NEUTRAL_VICTORY),
    tries=(gain_glory, ending.announce_victory, ending.run_out_of_cards),
    opening=f"{in_port()}\nAnne stashes 20 gold",
)
def winner_has_won(before: Caribbean, t: Caribbean, step: Step) -> bool:
    """Whoever wins meets a printed winning condition and loses no tie-break, in Team Game too. All who do so win."""
    was_over, ends = Ending(before.world).over, Ending(t.world).over
    return all(
        Contender(captain).has_won == wins(t, captain)
        for teams in (False, True)
        for captain, was in pairs(t, before)
        if t.playing(TEAM) == teams
        and (Contender(captain).has_won and not Contender(was).has_won if was_over else ends)
    )


@BOOK.law(
    turns_are_shared_only_by_their_variant,
    glory_never_negative,
    stash_never_negative,
    on_steps=True,
    about=(ending.TARGET, ending.NO_CARDS),
    tries=(gain_glory, ending.announce_victory, ending.run_out_of_cards),
    opening=f"{in_port()}\nround 1 begins",
)
def the_game_ends_on_time(before: Caribbean, t: Caribbean, step: Step) -> bool:
    """A game ends with the round in which it is won or the cards run out. Only 10 glory can be announced."""
    end, was = Ending(t.world), Ending(before.world)
    if step.move is ending.announce_victory and not t.playing(TEAM) and points(step.arguments["captain"]) < 10:
        return False
    if Clock(t.world).mid_round:
        return was.over or not end.over or bool(step.arguments.get("at_once"))
    if not Clock(before.world).mid_round:
        return True
    watched = was.announced or t.playing(TEAM)
    return end.over or not (end.out_of_cards or (watched and any(wins(t, captain) for captain in t.players)))


def points(captain: Captain, stashes: bool = True) -> int:
    return with_the_stash(captain) if stashes else captain.glory


def with_the_stash(captain: Captain) -> int:
    if captain.stash < 10:
        return captain.glory
    return captain.glory + min(captain.stash // 10, 5)


def wins(t: Caribbean, captain: Captain) -> bool:
    if not t.playing(TEAM):
        return qualifies(t, captain) and not any(qualifies(t, each) and beats(each, captain) for each in t.players)
    # A team's stashes stay secret until a victory is announced or the cards run out.
    revealed = Ending(t.world).announced or Ending(t.world).out_of_cards
    return wins_a_team_game(t, captain, True) if revealed else wins_a_team_game(t, captain, False)


def wins_a_team_game(t: Caribbean, captain: Captain, stashes: bool) -> bool:
    if team_of(captain) is Team.NEUTRAL:
        return points(captain, stashes) >= 13 and not any(standing(t, team, stashes)[0] for team in TEAMS)
    return any(team_of(captain) is team and leads(t, team, stashes) for team in TEAMS)


def qualifies(t: Caribbean, captain: Captain) -> bool:
    most = all(points(captain) >= points(each) for each in t.players)
    return points(captain) >= 10 or (most and Ending(t.world).out_of_cards)


def beats(captain: Captain, rival: Captain) -> bool:
    return captain.glory > rival.glory or (captain.glory == rival.glory and captain.stash > rival.stash)


def leads(t: Caribbean, team: Team, stashes: bool) -> bool:
    way, score = standing(t, team, stashes)
    others = tuple(standing(t, each, stashes) for each in TEAMS)
    return way > 0 and all(way > theirs or (way == theirs and score >= their_score) for theirs, their_score in others)


def standing(t: Caribbean, team: Team, stashes: bool) -> tuple[int, int]:
    """Its best condition, 3 for ports, 2 for glory, 1 for the deck or 0 for none, and then its glory."""
    score = glory_of(t, team, stashes)
    if size_of(t, team) == 0:
        return 0, score
    if has_nine_ports(t, team):
        return 3, score
    if score >= target(t, team):
        return 2, score
    return int(Ending(t.world).out_of_cards and all(score >= glory_of(t, each, stashes) for each in TEAMS)), score


def glory_of(t: Caribbean, team: Team, stashes: bool) -> int:
    return sum(points(captain, stashes) if team_of(captain) is team else 0 for captain in t.players)


@BOOK.law(
    on_steps=True,
    about=(victory.NINE_PORTS, victory.OTTOMAN_PORTS),
    tries=(turn_flag, ending.announce_victory),
    opening=f"{TEAMS_PLAY}\nAnne starts in Havana as a Spanish captain in a sloop",
)
def one_port_victory(before: Caribbean, t: Caribbean, step: Step) -> bool:
    """A team that wins short of its glory, with cards left, has 9 of the 16 ports. No two teams can at once."""
    if not t.playing(TEAM) or Ending(t.world).out_of_cards:
        return True
    return all(
        has_nine_ports(t, team) or any(glory_of(t, team, stashes) >= target(t, team) for stashes in (False, True))
        for captain, was in pairs(t, before)
        if Contender(captain).has_won and not Contender(was).has_won
        for team in TEAMS
        if team_of(captain) is team
    )


def target(t: Caribbean, team: Team) -> int:
    return 20 if team is Team.OTTOMAN else 10 * size_of(t, team)


def has_nine_ports(t: Caribbean, team: Team) -> bool:
    """Poor ports count only for the Ottomans."""
    ports = tuple((t.ports[zone].nation is NATION_OF[team], t.ports[zone].fortune is Fortune.POOR) for zone in PORTS)
    sound = sum(own and not poor for own, poor in ports)
    return sound >= 9 or (team is Team.OTTOMAN and sum(own for own, _ in ports) >= 9)
