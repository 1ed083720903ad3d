"""One captain's sheet. It is drawn from a table whose secrets are covered."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial

from engine.core.abilities import abilities_of
from engine.core.cells import Unsettled
from engine.core.doubt import Doubt
from engine.core.judging.attempts import Attempt
from engine.core.judging.judge import run
from engine.core.pieces import Attribute
from engine.core.reading.cells_to_facts import tell
from engine.core.sentences import Sentence
from engine.core.table import Refusal
from engine.core.text import counted, listed
from engine.merchants.base.board.chart import NATIONS, PORTS
from engine.merchants.base.captain.bounties import collect_reward
from engine.merchants.base.captain.glory import Hand
from engine.merchants.base.doubts import GOLD, POSITION
from engine.merchants.base.npcs.hunting import hunts, sheltered
from engine.merchants.base.npcs.npc_scouting import smells_contraband
from engine.merchants.base.pieces import NAVIES, NPC_PIRATES, Captain, Caribbean, NpcShip
from engine.merchants.base.raids.raids import Raider
from engine.merchants.base.rounds.actions import Clock
from engine.merchants.base.voyage import sailing
from engine.merchants.base.voyage.hold import CARGO, Good, Hold
from engine.merchants.base.voyage.ships import FLIPPING, STAT_OF, Mod, Stat, Track, Vessel, Weapon, left, rated
from engine.merchants.joining import CARDS
from engine.merchants.seas.contraband import Smuggler
from engine.merchants.seas.favors import PlainFavors
from engine.merchants.seas.loyalty import Loyalty
from engine.merchants.variants.favors.holding import NationFavors
from engine.merchants.variants.investment.investing import Investor
from engine.merchants.variants.overhaul.sinking import SalvagePulley
from engine.merchants.variants.piracy.status import PirateRecord
from engine.merchants.variants.team.teams import TeamMember
from tui.dashboards.dashboard import known, surely

_SKILLS = ("seamanship", "scouting", "leadership", "influence")
# What a turn is mostly made of, by the names of the moves' functions. All else shows only in a battle or a raid.
_IN_PORT = frozenset(
    {
        *("leave_port", "sell", "buy", "buy_ship", "buy_mod", "buy_weapon", "repair", "recruit", "hire_crew", "stash"),
        *("ask_for_rumor", "claim_mission", "buy_favors", "buy_plain_favors", "invest", "pay_the_crew", "open_trade"),
    }
)
_AT_SEA = frozenset(
    {
        *("sail", "enter_port", "enter_by_favor", "scout", "scout_for_npc", "scout_for_merchant", "raid_port"),
        *("visit", "visit_captain", "investigate", "raid_location"),
    }
)
_IF_OPEN = frozenset({"lay_token", "end_turn", "attack", "attack_npc", "raid_merchant", "complete_mission"})


def worth_listing(t: Caribbean, captain: Captain, move: Sentence) -> bool | None:
    """True to list the move however it stands, and None to list it only if it is open."""
    if not captain.alive:
        return move.introduces
    if move.under and not t.in_play(move.under):
        return False
    if captain.in_battle or Raider(captain).raiding:
        return None
    in_port = known(lambda: captain.in_port)
    usual = {"True": _IN_PORT, "False": _AT_SEA}.get(in_port, _IN_PORT | _AT_SEA)
    return None if move.name in _IF_OPEN else move.name in usual


def rows(t: Caribbean, captain: Captain) -> Iterator[tuple[str, str]]:
    parts = _LIVING if captain.alive else {"Captain": lambda t, c: "dead", "Glory": _glory, "Favors": _favors}
    for heading, read in parts.items():
        if words := known(partial(read, t, captain)):
            yield heading, words


def _captain(t: Caribbean, c: Captain) -> str:
    status = known(lambda: "pirate" if c.pirate else "wanted, but no pirate" if c.wanted else "honest")
    status = "pirate and traitor" if surely(lambda: PirateRecord(c).traitor) else status
    place = known(lambda: f"{'in port at' if c.in_port else 'at sea off'} {c.zone}")
    return f"{known(lambda: c.nation)}, {status}; home {known(lambda: c.home)}; {place}{_doubt(POSITION, c)}"


def _doubt(doubt: Doubt, c: Captain) -> str:
    return " (in doubt)" * doubt.hangs_over(c)


def _glory(t: Caribbean, c: Captain) -> str:
    return known(lambda: c.glory)


def _purse(t: Caribbean, c: Captain) -> str:
    cards = known(lambda: counted(Hand(c).glory_cards, "glory card")).replace("?", "? glory cards")
    return f"{known(lambda: c.gold)} gold aboard{_doubt(GOLD, c)}; {_glory(t, c)} glory; {cards}"


def _skills(t: Caribbean, c: Captain) -> str:
    return ", ".join(f"{skill.capitalize()} {known(partial(getattr, c, skill))}" for skill in _SKILLS)


def _ship(t: Caribbean, c: Captain) -> str:
    def track(which: Track) -> str:
        return f"{which} {known(partial(left, t, c, which))}/{known(partial(rated, t, c, STAT_OF[which]))}"

    handling = known(partial(rated, t, c, Stat.MANEUVERABILITY))
    return f"{known(lambda: c.ship)}: {', '.join(map(track, Track))}; maneuverability {handling}"


def _held(counts: Iterable[tuple[object, Callable[[], int]]], none: str = "none") -> str:
    """A flag counts as one thing, and is told without a figure."""
    told, unknown = [], False
    for name, read in counts:
        try:
            if count := read():
                told.append(str(name) if count is True else f"{count} {name}")
        except Unsettled:
            unknown = True
    return ", ".join([*told, *["the rest not known" if told else "not known"] * unknown]) or none


def _read(c: Captain, attribute: Attribute, key: object = None) -> int:
    cell = c.cell(attribute, key)
    if cell.unknown:
        raise Unsettled(cell.name)
    assert isinstance(cell.stored, int)
    return cell.stored


def _damage(t: Caribbean, c: Captain) -> str:
    return _held((f"to {track}", partial(_read, c, Vessel.damage, track)) for track in Track)


def _cargo(t: Caribbean, c: Captain) -> str:
    goods = [(good, partial(_read, c, Hold.cargo, good)) for good in Good]
    return _held([*goods, ("Slaves", partial(_read, c, Hold.slaves))]) + _doubt(CARGO, c)


def _fittings(t: Caribbean, c: Captain) -> str:
    used = [mod for mod in FLIPPING if c.cell(Vessel.flipped, mod).stored is True]
    mods = [(f"{mod}{' (used)' * (mod in used)}", partial(_read, c, Vessel.mods, mod)) for mod in Mod]
    weapons = [(str(weapon), partial(_read, c, Vessel.weapons, weapon)) for weapon in Weapon]
    return _held([*mods, *weapons, ("the salvage pulley", partial(_read, c, SalvagePulley.has_pulley))])


def _bounties(t: Caribbean, c: Captain) -> str:
    national = [(str(nation), partial(_read, c, Captain.bounties, nation)) for nation in NATIONS]
    return _held([*national, ("pirate", partial(_read, c, PirateRecord.pirate_bounties))], none="")


def _favors(t: Caribbean, c: Captain) -> str:
    national = [(str(nation), partial(_read, c, NationFavors.favors, nation)) for nation in NATIONS]
    return _held([*national, ("plain", partial(_read, c, PlainFavors.plain_favors))], none="")


def _investments(t: Caribbean, c: Captain) -> str:
    return _held(((f"in {port}", partial(_read, c, Investor.cubes, port)) for port in PORTS), none="")


def _also(t: Caribbean, c: Captain) -> str:
    """What is not as a new captain's, in the words of its fact."""
    cells = (c.cell(each) for each in (*CARDS, Loyalty.loyalty, TeamMember.team, Smuggler.deliveries))
    facts = tell(t, (cell.name for cell in cells if cell.stored != cell.field.start))
    return "; ".join(fact.removeprefix(f"{c} ") for fact in facts)


def _hunters(t: Caribbean, c: Captain) -> str:
    def hunting(ship: NpcShip) -> str:
        return known(lambda: hunts(t, ship, c) or smells_contraband(t, ship, c))

    def afloat(ship: NpcShip) -> str:
        notes = [f"off {known(lambda: ship.zone)}"]
        notes += ["perhaps"] * (hunting(ship) == "?") + ["not in these waters"] * surely(partial(sheltered, t, ship, c))
        return f"{ship} ({', '.join(notes)})"

    ships = [t.npcs[npc] for npc in (*NAVIES, *NPC_PIRATES) if hunting(t.npcs[npc]) != "False"]
    now = listed(afloat(ship) for ship in ships if ship.in_play) or "nobody on the board"
    later = [ship for ship in ships if not ship.in_play]
    names = [f"{ship}{' (perhaps)' * (hunting(ship) == '?')}" for ship in later]
    for kind, words in ((NAVIES, "any navy"), (NPC_PIRATES, "any NPC pirate")):
        if set(alike := [str(npc) for npc in kind]) <= set(names):
            names = [words, *(name for name in names if name not in alike)]
    return now + (f"; {listed(names, 'or')} that appears" if names else "")


def _reward(t: Caribbean, c: Captain, winner: Captain) -> int:
    scratch = t.copy()
    taker = scratch.players[t.players.index(winner)]
    taker.gold = 0
    collect_reward(scratch, taker, scratch.players[t.players.index(c)])
    return taker.gold


def _head(t: Caribbean, c: Captain) -> str:
    if not c.pirate:
        return "no reward"
    takers: dict[str, list[Captain]] = {}
    for rival in (each for each in t.players if each is not c and each.alive):
        takers.setdefault(known(partial(_reward, t, c, rival)), []).append(rival)
    sums = (f"{'nothing' if gold == '0' else f'{gold} gold'} to {listed(who)}" for gold, who in takers.items())
    return "; ".join(sums)


def _shut_ports(t: Caribbean, c: Captain) -> str:
    """Each is tried from just outside it, with no round under way."""
    scratch = t.copy()
    captain = scratch.players[t.players.index(c)]
    clock = Clock(scratch.world)
    clock.round, clock.turn, clock.shared_turn = 0, None, False
    if captain.in_battle or Raider(captain).raiding:
        return ""
    shut = []
    for port in PORTS:
        captain.zone, captain.in_port = port, False
        scratch.cells.commit()
        with suppress(Unsettled):
            outcome = run(scratch, Attempt(t.game.said(sailing.enter_port, captain=captain)), keep=False)
            shut += [port] * (isinstance(outcome, Refusal) and not outcome.remedy)
    return "all" if len(shut) == len(PORTS) else ", ".join(map(str, shut))


_LIVING: dict[str, Callable[[Caribbean, Captain], str]] = {
    "Captain": _captain,
    "Abilities": lambda t, c: "; ".join(each.removeprefix(f"{c} ") for each in abilities_of(t, c)),
    "Has": _purse,
    "Skills": _skills,
    "Ship": _ship,
    "Damage": _damage,
    "Cargo": _cargo,
    "Fittings": _fittings,
    "Also": _also,
    "Bounties": _bounties,
    "Favors": _favors,
    "Invested": _investments,
    "Hunted by": _hunters,
    "Head pays": _head,
    "Shut ports": _shut_ports,
}
