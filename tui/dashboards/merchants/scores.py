"""Each captain's glory as a sum. A stash is counted only once the game is over."""

from collections.abc import Iterator
from functools import partial

from engine.core.text import listed
from engine.merchants.base.pieces import Captain, Caribbean, Source
from engine.merchants.base.port.unseen_stash import in_doubt, known_stash
from engine.merchants.base.rounds.actions import Clock
from engine.merchants.base.rounds.ending import STASH_GLORY, TIE, Contender, Ending, total_glory
from engine.merchants.variants.team import TEAM
from engine.merchants.variants.team.teams import TEAMS, TeamMember
from engine.merchants.variants.team.victory import team_glory
from tui.dashboards.dashboard import Score, Scoring, known, surely


def is_over(t: Caribbean) -> bool:
    return surely(lambda: Ending(t.world).over)


def final_glory(t: Caribbean, captain: Captain) -> str:
    """The track and the stash's points, as in "8+2=10". A stash that nobody has given adds a question mark."""
    track = known(lambda: captain.glory)
    if not is_over(t) or track == "?":
        return track
    extra = total_glory(t, captain) - captain.glory
    if extra:
        return f"{track}+{extra}={captain.glory + extra}"
    return track if captain.knows(Captain.stash) else f"{track}+?"


def _score(t: Caribbean, captain: Captain) -> Score:
    if not captain.knows(Captain.glory):
        return Score(captain.name, None, "(nobody has given the track)", Contender(captain).has_won)
    if not is_over(t):
        return Score(captain.name, captain.glory, _sources(captain).strip())
    sums, total = f"= {captain.glory} on the track{_sources(captain)}", total_glory(t, captain)
    if t.in_force(STASH_GLORY):
        if not captain.knows(Captain.stash):
            sums += " + a stash that was not given"
        elif known_stash(captain):
            sums += f" + {total - captain.glory} for {known_stash(captain)} gold stashed"
            sums += ", as last entered" * in_doubt(captain)
    return Score(captain.name, total, sums, Contender(captain).has_won)


def _sources(captain: Captain) -> str:
    """A track that was set by hand may have points from nowhere, or too few for its sources."""
    points = {str(source): captain.cell(Captain.glory_from, source).stored for source in Source}
    booked = {name: count for name, count in points.items() if isinstance(count, int) and count > 0}
    booked.pop(str(Source.OTHER), 0)
    if not booked or (other := captain.glory - sum(booked.values())) < 0:
        return ""
    parts = [f"{name} {count}" for name, count in booked.items()] + [f"other {other}"] * bool(other)
    return f" ({', '.join(parts)})"


def _notes(t: Caribbean) -> Iterator[str]:
    over = is_over(t)
    if t.playing(TEAM):
        members = [captain for captain in t.players if captain.knows(TeamMember.team)]
        for team in (team for team in TEAMS if any(TeamMember(each).team is team for each in members)):
            names = listed(each for each in members if TeamMember(each).team is team)
            yield f"The {team} team ({names}) has {known(partial(team_glory, t, team, over))} glory."
    elif over and t.in_force(TIE) and _is_close(t):
        yield "Among those with enough glory, the track decides, and then the bigger stash."
    if t.in_force(STASH_GLORY):
        rate = f"Each {t.figure(STASH_GLORY)} gold in a stash is 1 glory, up to {t.figure(STASH_GLORY, 'most')}."
        yield rate if over else f"{rate} Stashes are secret until the game ends."


def _is_close(t: Caribbean) -> bool:
    """Whether somebody who has not won has as much in all as somebody who has."""
    scores = [_score(t, captain) for captain in t.players]
    won = [score.points or 0 for score in scores if score.won]
    return bool(won) and any(not score.won and (score.points or 0) >= min(won) for score in scores)


SCORING = Scoring(
    "glory",
    points=lambda t, captain: captain.glory,
    round=lambda t: Clock(t.world).round,
    score=_score,
    notes=_notes,
    over=is_over,
    stop="the players stop and score",
)
