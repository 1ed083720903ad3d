"""Legal set-ups, up to the first round."""

from collections.abc import Sequence
from typing import cast

from engine.core.clauses import Variant
from engine.merchants import GAME
from engine.merchants.base.board.chart import NATIONS, PORTS, Nation, Zone
from engine.merchants.base.captain.captains import STARTERS
from engine.merchants.base.pieces import Caribbean
from engine.merchants.base.rounds.events import EventDeck
from engine.merchants.seas.locations.locations import LOCATIONS
from engine.merchants.variants.slavery import SLAVERY
from engine.merchants.variants.team import TEAM
from engine.merchants.variants.team.line_up import LINE_UPS
from engine.merchants.variants.team.teams import Team, size_of
from proofs.bots.playout import Playout

NAMES = ("Anne", "Marie", "Piet", "Diego", "Grace", "Jean", "Ines", "Willem", "Ali", "Mehmet")
_THINNED_DECK = 30


def any_set_up(playout: Playout) -> None:
    random = playout.random
    variants = GAME.with_prerequisites([each for each in GAME.variants if random.random() < 0.4])
    set_up(playout, variants, [random.choice(NATIONS) for _ in range(2 if TEAM in variants else random.randint(2, 4))])


def set_up(playout: Playout, variants: Sequence[Variant], nations: Sequence[Nation], events: int = 0) -> None:
    """Most captains start in one port, or they would seldom meet."""
    random = playout.random
    playout.say(GAME.opening(variants))
    for zone in PORTS:
        playout.say(f"there is a {random.choice(LOCATIONS)} off {zone}")
    meeting = random.choice(PORTS)
    for nation in nations:
        seat_another(playout, nation, meeting if random.random() < 0.8 else random.choice(PORTS))
    begin_play(playout, events)


def seat_another(playout: Playout, nation: Nation, home: Zone) -> None:
    name = next(name for name in NAMES if all(name != each.name for each in playout.table.players))
    playout.say(f"{name} starts in {home} as a {nation} captain in a {playout.random.choice(STARTERS)}")


def begin_play(playout: Playout, events: int = 0) -> None:
    """Fill the seats that a legal line-up lacks, see to the decks and the ports, and begin round 1."""
    t, random = cast(Caribbean, playout.table), playout.random
    for nation in _lacking(playout, t):
        seat_another(playout, nation, random.choice((Zone.ST_JOHN, Zone.PETITE_GOAVE)))
    neutral = [each for each in t.players if each.alive and each.nation is Nation.NEUTRAL]
    if t.playing(TEAM) and len(neutral) == 2 and size_of(t, Team.OTTOMAN) == 0:
        playout.say(f"{neutral[0]} and {neutral[1]} form the Ottoman team")
    if not EventDeck(t.world).events_counted and not events:
        playout.say("the event deck is built")
    if not EventDeck(t.world).events_counted:
        # No source says how many cards a team game leaves, so the referee counts them.
        playout.say(f"the event deck has {events or _THINNED_DECK} cards")
    if not playout.say("round 1 begins") and t.playing(TEAM):
        for zone in random.sample(PORTS, len(PORTS)) * 2:
            if t.ports[zone].nation in (Nation.SPANISH, Nation.ENGLISH):
                playout.say(f"{t.ports[zone].nation} gives away {zone}")
        playout.say("round 1 begins")


def _lacking(playout: Playout, t: Caribbean) -> list[Nation]:
    if not t.playing(TEAM):
        return playout.random.choices(NATIONS, k=max(0, 2 - len(t.players)))
    flags = [each.nation for each in t.players if each.alive]
    sides = sorted(playout.random.sample(NATIONS, len(NATIONS)), key=flags.count, reverse=True)
    if flags.count(Nation.NEUTRAL) == 2 and t.playing(SLAVERY):
        teams, size = len(NATIONS), 2
    else:
        least = (sum(side in flags for side in sides), flags.count(sides[0]))
        fitting = (each for each in LINE_UPS if each[0] >= least[0] and each[1] >= least[1])
        teams, size = min(fitting, key=lambda each: each[0] * each[1], default=LINE_UPS[0])
    return [side for side in sides[:teams] for _ in range(size - flags.count(side))][: len(NAMES) - len(t.players)]
