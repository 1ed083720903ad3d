"""Seeded random battles of two to six ships, from the attack to the end of the aftermath."""

from random import Random

from engine.core.judging.judge import is_refused
from engine.core.sentences import Said
from engine.core.umpire import Umpire
from engine.games import GAMES
from engine.merchants import GAME
from engine.merchants.base.board.chart import NATIONS
from engine.merchants.base.combat.hits import UnderFire, is_busy, place_hit
from engine.merchants.base.combat.orders import declare, has_declared
from engine.merchants.base.combat.stations import BEFORE_THE_ROLLS, Combat, is_at_sea
from engine.merchants.base.pieces import NPCS, Ship
from engine.merchants.base.voyage.hold import Good
from engine.merchants.base.voyage.ships import Mod, Track, Vessel, Weapon, left
from proofs.bots.random_play import any_saying, play_out
from proofs.laws.catalog import LAWS
from proofs.plays import NAMES
from tests.support.law_watch import LawWatch

# Far more moves than any battle needs: one that takes them has no way on.
LONGEST_BATTLE = 3000
_PARTS = ("base.combat.", "overhaul.", "surprise.", "epic.", "escort.", "surrender.")
_ENTERED_BY_OUTCOME = ("change_dice", "change_maneuverability")
OPTIONS = [
    form
    for move in GAME.plays
    if not move.automatic and move.name not in _ENTERED_BY_OUTCOME
    if move.function.__module__.removeprefix("engine.merchants.").startswith(_PARTS)
    for form in move.forms
]
_ORDERS = [form for form in OPTIONS if form.sentence.function is declare]
(_PLACE,) = (form for form in OPTIONS if form.sentence.function is place_hit)
_OPTIONAL = ("piracy", "surrender", "favors", "overhaul", "surprise", "ships", "slavery", "trade")
_BASE_SHIPS = tuple(Ship)[:6]


class Stuck(AssertionError):
    pass


def set_up(random):
    """The sentences up to the first attack, and those by which the other ships join in."""
    ships = random.randint(2, 6)
    words = [word for word in _OPTIONAL if random.random() < 0.75]
    words += ["epic"] if ships > 2 or random.random() < 0.5 else []
    variants = GAME.with_prerequisites(variant for variant in GAME.variants if variant.word in words)
    captains = NAMES[: random.randint(max(1, ships - 3), min(ships, 5))]
    npcs = [str(npc) for npc in random.sample(NPCS, ships - len(captains))]
    lines = [GAME.opening(variants)]
    for name in captains:
        lines += _a_captain(random, name, "slavery" in words)
    for npc in npcs:
        lines += [f"{npc} is at sea off Havana", *_fittings(random, npc)]
        lines += [f"{npc} draws Dutch and Spanish bounties"] if "pirate" in npc and "piracy" in words else []
    lines += ["England and Spain are at war"] if random.random() < 0.3 else []
    first, *others = [captains[0], *random.sample([*captains[1:], *npcs], ships - 1)]
    present = [first, others[0]]
    attack = [f"{first} has found {others[0]}"]
    joins = []
    for other in others[1:]:
        victim = random.choice([each for each in present if other in captains or each in captains])
        joins += [f"{other} has found {victim}", f"{other} also attacks {victim}"]
        present.append(other)
    return [*lines, *attack, f"{first} attacks {others[0]}"], joins


def _a_captain(random, name, slavery):
    nation = random.choice([*NATIONS, "neutral"])
    yield f"{name} is a {nation} captain in a {random.choice(_BASE_SHIPS)}"
    yield f"{name} is at sea off Havana"
    yield f"{name} has Influence {random.randint(1, 4)}"
    yield from _fittings(random, name)
    yield from (f"{name} is armed with {weapon}" for weapon in Weapon if random.random() < 0.25)
    yield f"{name} carries {random.randint(0, 2)} {random.choice(tuple(Good))}"
    if random.random() < 0.5:
        yield f"{name} earns {random.randint(1, 2)} {random.choice(NATIONS)} bounties"
    if slavery and random.random() < 0.3:
        yield f"{name} holds 1 Slaves card"


def _fittings(random, name):
    yield f"{name} has Seamanship {random.randint(1, 4)}"
    yield f"{name} has Leadership {random.randint(1, 4)}"
    yield from (f"{name} is fitted with {mod}" for mod in Mod if random.random() < 0.12)


def _any_of(random, table, form):
    fighters = [each for each in table.fighters if each.in_battle]
    arguments = dict(any_saying(random, table, form).arguments)
    for blank in form.blanks:
        if blank.takes_pieces:
            arguments[blank.fills] = random.choice([f for f in fighters if f in blank.choices(table)] or table.players)
    return Said(form, arguments)


def candidates(random, table):
    """Mostly what the battle waits for, so that it moves on, but anything else that it allows has its chance."""
    due = table.game.due(table)
    idle = random.random() < (0.6 if due and due[0].offers else 0.3)
    yield from (_any_of(random, table, form) for form in random.sample(OPTIONS, 25 if idle else 0))
    for fighter in table.fighters:
        if UnderFire(fighter).to_place > 0:
            yield from (Said(_PLACE, {"fighter": fighter, "track": track}) for track in random.sample(tuple(Track), 5))
    yield from (each.said for each in due)
    if Combat(table.battle).stage in BEFORE_THE_ROLLS:
        for fighter in (each for each in table.fighters if is_at_sea(each) and not has_declared(each)):
            orders = (_any_of(random, table, random.choice(_ORDERS)) for _ in range(12))
            yield from (Said(said.form, {**said.arguments, "fighter": fighter}) for said in orders)
    for _ in range(200):
        yield from (_any_of(random, table, form) for form in random.sample(OPTIONS, len(OPTIONS)))


def fight(seed, log=None):
    """Plays one battle to its end, checking every law after every move and step. Returns the moves played."""
    random, umpire, log = Random(seed), Umpire(GAMES), [] if log is None else log
    opening, joins = set_up(random)
    for line in (*opening, *joins):
        ruling = umpire.hear(line)[-1]
        # A ship that was found may have been drawn in, and so count as attacked, already.
        assert ruling.verdict in ("set", "allowed") or line in joins, ruling
        log.append(line)
    table, played = umpire.table, set()
    watch = LawWatch([law for law in LAWS if law.game is GAME], table)

    def witness(said, ruling):
        played.add(said.sentence)
        log.append(str(said))
        assert watch.broken_by(said, ruling) == [], str(said)

    for _ in range(LONGEST_BATTLE):
        if not table.battle.raging:
            assert not any(each.in_battle or is_busy(each) for each in table.fighters)
            # A new ship is afloat even if nobody has said how tough it is.
            holed = [each for each in table.players if each.alive and Vessel(each).damage[Track.HULL]]
            assert all(left(table, each, Track.HULL) > 0 for each in holed)
            return played
        legal = (said for said in candidates(random, table) if not is_refused(table, said))
        if not any(play_out(random, table, said, witness).ruling.verdict == "allowed" for said in legal):
            raise Stuck(f"battle {seed} has no legal move after {log[-12:]}")
    raise Stuck(f"battle {seed} does not end: {log[-30:]}")
