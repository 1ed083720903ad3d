"""Evil Stevie's Pirate Game at the table: the captains in seat order, the Sutler's hour, and each one's sheet."""

from collections.abc import Callable, Iterator
from functools import partial

from engine.core.sentences import Sentence
from engine.core.text import listed
from engine.stevie.colour import Evening, Names
from engine.stevie.council import Hour, Seat
from engine.stevie.crew import Payroll, is_a, is_aboard, take_a_hit, wage_bill
from engine.stevie.meetings.battles import be_sunk
from engine.stevie.meetings.sails import Encounter, Sail, sight
from engine.stevie.outfitting import Sheet
from engine.stevie.pieces import Ability, Captain, Hand, Ledger, Stage, are_allies, lead
from engine.stevie.reputation import price_of_fame, standing
from engine.stevie.ships.fleet import (
    OWNED,
    PRIZES,
    Berth,
    Fleet,
    Part,
    cattle_in,
    class_of,
    guns_of,
    hits_to,
    master_of,
    owns,
)
from engine.stevie.ships.hold import SLOTS, Hold, loot_of
from engine.stevie.specials import SpecialFinds, meet_an_end
from engine.stevie.standings import honours, in_seat_order
from engine.stevie.sutler import Account
from engine.stevie.wares import ARMS, Item, held
from tui.dashboards.dashboard import Dashboard, Kit, Score, Scoring, known, surely

_COLUMNS = ("Captain", "Seat", "Rep", "Gold", "Bank", "Class", "Crew", "Where", "Notes")
_WHERE = {Stage.NEW: "costume", Stage.JUDGED: "Sutler"}


def dashboard(t: Ledger) -> Dashboard:
    fighting = [
        captain.name for captain in t.players if captain.knows(Captain.stage) and captain.stage is Stage.IN_BATTLE
    ]
    due = f"On the floor: {', '.join(fighting)}" if fighting else "Campaign"
    return Dashboard(_COLUMNS, [_row(t, captain) for captain in in_seat_order(t)], list(_news(t)), due)


def _row(t: Ledger, c: Captain) -> list[str]:
    figures = (lambda: c.gold, lambda: Account(c).deposit, lambda: c.ship_class, lambda: c.crew)
    return [
        c.name,
        known(lambda: Seat(c).seat or "-"),
        known(lambda: _reputation(t, c)),
        *map(known, figures),
        known(lambda: _WHERE.get(c.stage, c.stage)),
        known(lambda: ", ".join(_notes(t, c))),
    ]


def _reputation(t: Ledger, c: Captain) -> str:
    """The point for the biggest ship is shown apart."""
    extra = standing(t, c) - c.reputation
    return f"{c.reputation}{extra:+}" if extra else str(c.reputation)


def _notes(t: Ledger, c: Captain) -> Iterator[str]:
    met, prizes = Encounter(lead(t, c)), sum(owns(c, berth) for berth in PRIZES)
    marks = {
        f"owes {Payroll(c).wages_due}": Payroll(c).wages_due > 0,
        f"{Sheet(c).points} points": Sheet(c).points > 0,
        f"with {c.ally_of}": c.ally_of is not None,
        "island" if met.island else "sail": met.sail is Sail.SIGHTED,
        "to loot": met.sail is Sail.BEATEN,
        f"loot {loot_of(c)}": loot_of(c) > 0,
        f"{prizes} prizes" if prizes > 1 else "prize": prizes > 0,
        "damaged": any(hits_to(c, berth, part) > 0 for berth in OWNED for part in Part),
        honours(t, c): bool(honours(t, c)),
    }
    return (note for note, holds in marks.items() if holds)


def _news(t: Ledger) -> Iterator[str]:
    hour = Hour(t.world)
    yield f"The Sutler has taken {known(lambda: hour.spent)} this hour" if hour.common_table else "No Council"
    if surely(lambda: Evening(t.world).wind is not None):
        yield f"Wind from the {Evening(t.world).wind}"


def _profile(t: Ledger, c: Captain) -> Iterator[tuple[str, str]]:
    """A row that rests on something unknown shows as "?"."""
    rows: dict[str, Callable[[], object]] = {
        "Names": lambda: _joined(Names(c).figure_name, Names(c).ship_name),
        "Where": lambda: _where(t, c),
        "Reputation": lambda: _joined(_reputation(t, c), _seat(c), honours(t, c)),
        "Gold": lambda: _joined(f"{c.gold} aboard", _some(Account(c).deposit, "banked")),
        "Ship": lambda: _ship(c, Berth.SHIP) if c.ship_class else "none",
        **{str(berth).capitalize(): partial(_prize, c, berth) for berth in PRIZES},
        "Crew": lambda: _joined(f"{c.seamen} seamen", *filter(None, (_hand(t, c, hand) for hand in Hand))),
        "Arms": lambda: _joined(
            *(f"{item} {held(c, item)}" for item in ARMS if item is not Item.CANNON and held(c, item))
        ),
        "Loot": lambda: _loot(c),
        "Cards": lambda: _cards(c),
        "Wages": lambda: _wages(t, c),
        "Debauch": lambda: f"{price_of_fame(t, c)} gold for a point of Reputation",
    }
    return ((title, words) for title, read in rows.items() if (words := known(read)))


def _joined(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def _some(count: int, things: str) -> str:
    return f"{count} {things}" if count > 0 else ""


def _seat(c: Captain) -> str:
    return f"seat {Seat(c).seat}" if Seat(c).seat else ""


def _where(t: Ledger, c: Captain) -> str:
    allies, sail = listed(each for each in t.players if are_allies(each, c)), Encounter(lead(t, c)).sail
    against = f"against {Encounter(c).opponent}" if Encounter(c).opponent else ""
    return _joined(str(c.stage), against, allies and f"with {allies}", "" if sail is Sail.NONE else f"has {sail}")


def _ship(c: Captain, berth: Berth) -> str:
    damage = (_some(hits_to(c, berth, part), f"to the {part}") for part in Part)
    hull = f"Class {class_of(c, berth)} {Fleet(c).models[berth] or ''}".strip()
    return _joined(hull, f"{guns_of(c, berth)} cannon", *damage, _some(cattle_in(c, berth), "gold in cattle"))


def _prize(c: Captain, berth: Berth) -> str:
    return _joined(_ship(c, berth), f"under {master_of(c, berth)}") if owns(c, berth) else ""


def _hand(t: Ledger, c: Captain, hand: Hand) -> str:
    usual = Ability.NAVIGATOR if hand is Hand.CAPTAIN else None
    abilities = [each for each in Ability if each is not usual and is_aboard(c, hand) and is_a(t, c, hand, each)]
    return f"{hand}: {listed(abilities)}" if abilities else ""


def _loot(c: Captain) -> str:
    hold = Hold(c)
    slips = (f"{hold.slips[slot]} gold in {hold.slip_barrels[slot]}" for slot in SLOTS if hold.slips[slot] > 0)
    return _joined(_some(hold.chests, "in chests and barrels"), *slips)


def _cards(c: Captain) -> str:
    finds = SpecialFinds(c)
    return _joined(
        "Charmed Life" if finds.charmed[Hand.CAPTAIN] else "",
        "knows an island" if finds.knows_an_island else "",
        "has a base" if finds.has_a_base else "",
        _some(finds.map_pieces, "of a map's pieces"),
        _some(Sheet(c).draws, "to draw"),
        _some(Sheet(c).points, "bonus points"),
    )


def _wages(t: Ledger, c: Captain) -> str:
    if c.stage not in (Stage.AT_SEA, Stage.IN_BATTLE):
        return _some(Payroll(c).wages_due, "gold due")
    return _joined(
        f"{wage_bill(t, c)} gold on making port", f"prizes taken: {c.prizes}", "" if c.heroic else "no heroic deed yet"
    )


def _worth_listing(t: Ledger, c: Captain, move: Sentence) -> bool | None:
    """A shortcut only repeats its moves, and a loss is nothing that a captain chooses."""
    return False if move.stands_for or move.function in (be_sunk, meet_an_end, take_a_hit, sight) else None


def _hour(t: Ledger) -> int:
    return Hour(t.world).bells + 1 if Hour(t.world).common_table else 0


def _score(t: Ledger, c: Captain) -> Score:
    points = known(lambda: standing(t, c))
    return Score(
        c.name, None if points == "?" else int(points), f"and {known(lambda: c.gold + Account(c).deposit)} gold"
    )


_ROUTINE = (
    r"(a|\d+) turns? pass(es)?",
    r".* (sails on|looks for .*|looks at the cargo|takes the helm|tries for the initiative|goes to damage control)",
    r".* attacks .*with an? .*",
    r"the Head Referee gives .* 0 draws for the costume",
)

KIT = Kit(
    examples={"a pu to sea": "Anne puts to sea", "a ban 50": "Anne banks 50 gold"},
    routine="|".join(_ROUTINE),
    news=r".* (is dead|has Reputation -?\d+|has seat [1-4]|owes [1-9]\d* gold in wages|is an Expert Captain)",
    scoring=Scoring(
        "Reputation",
        standing,
        round=_hour,
        period="hour",
        score=_score,
        over=lambda t: surely(lambda: Evening(t.world).over),
        stop="the game is over",
    ),
    profile=_profile,
    worth_listing=_worth_listing,
)
