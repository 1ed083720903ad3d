"""A whole encounter, or a whole start, in one line."""

from engine.core.judging.shortcuts import ask, make
from engine.core.parameters import LARGEST_COUNT
from engine.core.questions import BLANK
from engine.core.sentences import Kind as Saying
from engine.core.sentences import form
from engine.stevie.game import COMMON_SENSE, GAME, is_catching_up, require_playing
from engine.stevie.loot import Kind, claim, draw_slip, take_a_rivals_ship, take_a_share, take_the_prize
from engine.stevie.meetings.battles import end_battle, show_fight, sink
from engine.stevie.meetings.chases import chase, part_company
from engine.stevie.meetings.sails import (
    NOT_GIVEN,
    Encounter,
    Sail,
    class_to_credit,
    give_in,
    join_forces,
    remember_the_loot,
    require_sail,
    sight,
)
from engine.stevie.outfitting import KIT, join, judge_costume, take_a_ship
from engine.stevie.pieces import Captain, Hand, Ledger, Stage, are_allies, lead
from engine.stevie.ships.fleet import PRIZES, Berth, Fleet, Part, owns, rigging_of
from engine.stevie.ships.hold import ENEMY_SLOTS, Hold, barrels_in, enemy_slips, gain_chests, loot_of, lose_chests
from engine.stevie.ships.repairs import full_rigging, take_hits
from engine.stevie.shortcuts.remedies import suppose_prizes
from engine.stevie.voyages import Port, make_port, require_at_large, sail_on
from engine.stevie.wares import Item, is_unrated, rating_of


@GAME.declare(
    Saying.MOVE,
    form("{captain} starts with the/a cutter", brig=False),
    form("{captain} starts with the/a brig", brig=True),
    under=KIT,
    stands_for=(take_a_ship, join, judge_costume),
    introduces=True,
)
def start(t: Ledger, captain: Captain, brig: bool) -> None:
    """Joins, if need be, and is outfitted. Draws for a costume may be given afterwards at the table."""
    if captain.stage in (Stage.ABSENT, Stage.DEAD):
        make(t, join, captain=captain)
    if captain.stage is Stage.NEW:
        make(t, judge_costume, captain=captain, count=0)
    make(t, take_a_ship, captain=captain, brig=brig)


def _meet(
    t: Ledger, captain: Captain, ship_class: int, navy: bool, island: bool = False, item: Item | None = None
) -> None:
    """The sail in sight will do, if nothing that the line says of her is otherwise."""
    keeper = lead(t, captain)
    met, known = Encounter(keeper), keeper.knows(Fleet.prey_class)
    ship_class = rating_of(t, item) if item and not is_unrated(t, item) else ship_class
    alike = met.island == island and (ship_class == NOT_GIVEN or not known or Fleet(keeper).prey_class == ship_class)
    if met.sail in (Sail.SIGHTED, Sail.BEATEN) and alike and (met.navy or not navy or not known):
        met.navy = met.navy or navy
        if not known and ship_class != NOT_GIVEN:
            Fleet(keeper).prey_class = ship_class
    else:
        make(t, sight, captain=captain, navy=navy, ship_class=ship_class, island=island, item=item)


def _beat(t: Ledger, captain: Captain) -> None:
    if captain.stage is Stage.IN_BATTLE:
        make(t, end_battle, captain=captain, won=True)
    elif Encounter(lead(t, captain)).sail is Sail.SIGHTED:
        make(t, give_in, captain=captain)


@GAME.shortcut(
    form("{captain} attacks a Class {class} merchant", navy=False),
    form("{captain} attacks a Class {class} Navy ship", navy=True),
    form("{captain} attacks a merchant {model}", navy=False),
    form("{captain} attacks a Navy {model}", navy=True),
    form("{captain} attacks a Navy ship", navy=True),
    form("{captain} attacks an island", navy=False, island=True),
    of=(show_fight, sight),
)
def attack(
    t: Ledger, captain: Captain, navy: bool, ship_class: int = NOT_GIVEN, island: bool = False, item: Item | None = None
) -> None:
    """Sights her, if need be, and goes into battle."""
    _meet(t, captain, ship_class, navy, island, item)
    make(t, show_fight, captain=captain)


@GAME.shortcut(
    form("{captain} captures a Class {class} merchant", navy=False),
    form("{captain} captures a Class {class} Navy ship", navy=True),
    form("{captain} captures a merchant", navy=False),
    form("{captain} captures a {model}", navy=False),
    form("{captain} captures an island", navy=False, island=True),
    of=(claim, give_in, end_battle, sight),
)
def capture(
    t: Ledger, captain: Captain, navy: bool, ship_class: int = NOT_GIVEN, island: bool = False, item: Item | None = None
) -> None:
    """With a fight or without. She is then alongside, to be looted or kept."""
    _meet(t, captain, ship_class, navy, island, item)
    _beat(t, captain)
    make(t, claim, captain=captain)


@GAME.shortcut(
    "{captain} loots a Class {class} merchant",
    "{captain} loots a Class {class} merchant of {kind} worth {count} gold",
    form("{captain} loots an island", island=True),
    form("{captain} loots an island of {kind} worth {count} gold", island=True),
    of=(take_the_prize, sight, give_in, end_battle, draw_slip),
)
def capture_and_loot(
    t: Ledger,
    captain: Captain,
    ship_class: int = NOT_GIVEN,
    island: bool = False,
    kind: Kind = Kind.CARGO,
    count: int = 0,
) -> None:
    """The whole encounter, with room for everything."""
    capture(t, captain, False, ship_class, island)
    if count:
        make(t, draw_slip, kind=kind, count=count, captain=captain, extra=True)
    make(t, take_the_prize, captain=captain, hand=None, count=LARGEST_COUNT)


@GAME.shortcut(
    "{captain} loots {kind} worth {count} gold",
    "{captain} loots {barrels} barrel(s) of {kind} worth {count} gold",
    of=(take_the_prize, draw_slip),
)
def loot(t: Ledger, captain: Captain, kind: Kind, count: int, barrels: int = 1) -> None:
    """From the beaten ship, with any slips that were drawn for her."""
    require_sail(t, captain, Sail.BEATEN)
    make(t, draw_slip, kind=kind, count=count, captain=captain, barrels=barrels, extra=True)
    make(t, take_the_prize, captain=captain, hand=None, count=LARGEST_COUNT)


@GAME.shortcut("{captain} loads {count} chest(s)", of=(take_the_prize, gain_chests))
def load(t: Ledger, captain: Captain, count: int) -> None:
    """Or barrels, from a beaten ship if there is one. Their price may wait until they are sold."""
    keeper, before = lead(t, captain), Hold(captain).chests
    if is_catching_up(t) and Encounter(keeper).sail is Sail.SIGHTED:
        require_sail(t, captain, Sail.BEATEN)
    if Encounter(keeper).sail is Sail.BEATEN:
        make(t, take_the_prize, captain=captain, hand=None, count=count + (Hold(keeper).waiting_coin > 0))
    if more := count - (Hold(captain).chests - before):
        make(t, gain_chests, captain=captain, count=more)


@GAME.shortcut("{captain} leaves some loot behind", of=(lose_chests,))
def leave_behind(t: Ledger, captain: Captain) -> None:
    """The ledger counts only what is loaded."""
    require_playing(t, captain)
    t.remind(f'If it was entered as loaded, say how much, as in "{captain} loses 2 chests".')


@GAME.shortcut(
    "{captain} keeps the ship", "{captain} keeps the ship, with a prize crew of {count}", of=(take_the_prize,)
)
def keep(t: Ledger, captain: Captain, count: int = 1) -> None:
    """Under a seaman, or under the captain if he has no ship. A prize crew is still paid with the rest."""
    if count > 1 and count > captain.crew:
        t.refuse(COMMON_SENSE, f"{captain} has a crew of {captain.crew}.")
    is_kept = Encounter(lead(t, captain)).sail is Sail.NONE and any(owns(captain, berth) for berth in PRIZES)
    if is_catching_up(t) and is_kept:
        t.remind(f"That is taken for the prize that {captain} has in tow.")
        return
    make(t, take_the_prize, captain=captain, hand=Hand.SEAMAN if captain.ship_class > 0 else Hand.CAPTAIN)


@GAME.shortcut("{captain} takes the ship of {rival}", of=(take_a_rivals_ship,))
def take_a_ship_from(t: Ledger, captain: Captain, rival: Captain) -> None:
    """Under a seaman, or under the captain if he has no ship."""
    hand = Hand.SEAMAN if captain.ship_class > 0 else Hand.CAPTAIN
    make(t, take_a_rivals_ship, captain=captain, rival=rival, hand=hand)


@GAME.shortcut("{captain} shares the loot with {rival}", of=(take_a_share, join_forces, take_the_prize))
def share(t: Ledger, captain: Captain, rival: Captain) -> None:
    """Half of the coin and of each slip's barrels. An odd barrel goes to whoever has had less so far."""
    keeper = require_sail(t, captain, Sail.BEATEN)
    nothing_left = not barrels_in(enemy_slips(keeper)) and not Hold(keeper).waiting_coin
    if Encounter(keeper).sail is Sail.LOOTED and (nothing_left or not are_allies(captain, rival)):
        t.refuse(COMMON_SENSE, f"She has been looted. {captain} may give gold or trade slips to {rival}.")
    if not are_allies(captain, rival):
        make(t, join_forces, captain=rival, rival=captain)
    keeper = lead(t, captain)
    victim, had = Hold(keeper), {each: loot_of(each) for each in (captain, rival)}
    if nothing_left:
        make(t, take_the_prize, captain=captain, hand=None, count=LARGEST_COUNT)
    slips = sorted((victim.waiting[slot], victim.waiting_barrels[slot]) for slot in ENEMY_SLOTS)
    for value, barrels in reversed([each for each in slips if each[0] > 0]):
        poorer, richer = sorted(had, key=lambda each: loot_of(each) - had[each])
        before = loot_of(poorer)
        make(t, take_a_share, captain=poorer, count=value, barrels=(barrels + 1) // 2)
        if rest := value - (loot_of(poorer) - before):
            make(t, take_a_share, captain=richer, count=rest, barrels=barrels // 2)
    for each, coin in ((captain, (victim.waiting_coin + 1) // 2), (rival, victim.waiting_coin // 2)):
        if coin:
            make(t, take_a_share, captain=each, count=coin, coin=True)


@GAME.shortcut(
    form("{captain} sinks a Class {class} Navy ship", navy=True),
    form("{captain} sinks a Class {class} merchant", navy=False),
    form("{captain} sinks a Navy ship", navy=True),
    form("{captain} sinks a Navy {model}", navy=True),
    form("{captain} sinks the enemy", navy=False),
    form("{captain} sinks the enemy with {guns} gun(s)", navy=False),
    form("{captain} sinks the enemy, and is sunk too", navy=False, sunk_too=True),
    of=(sink, sight, show_fight, part_company),
)
def sink_her(
    t: Ledger,
    captain: Captain,
    navy: bool,
    ship_class: int = NOT_GIVEN,
    sunk_too: bool = False,
    item: Item | None = None,
    guns: int = NOT_GIVEN,
) -> None:
    """It asks for a merchant's guns, unless they have been given. A ship that has been looted is only scuttled."""
    if rival := Encounter(captain).opponent:
        make(t, sink, captain=captain, ship_class=rival.ship_class, guns=rival.cannon, sunk_too=sunk_too)
        return
    if Encounter(lead(t, captain)).sail is Sail.LOOTED and ship_class == NOT_GIVEN and not (sunk_too or navy):
        make(t, part_company, captain=captain)
        return
    _meet(t, captain, ship_class, navy, item=item)
    keeper, ending = lead(t, captain), ", and is sunk too" * sunk_too
    if not keeper.knows(Fleet.prey_class) and not (Encounter(keeper).navy and is_catching_up(t)):
        kind = "Navy ship" if Encounter(keeper).navy else f"ship with {BLANK} guns{ending}"
        ask("What was she?", f"{captain} sinks a Class {BLANK} {kind}")
    ship_class, is_told = int(class_to_credit(t, keeper)), guns != NOT_GIVEN
    guns = guns if is_told else Fleet(keeper).guns[Berth.ENEMY]
    if not (guns or is_told or Encounter(keeper).navy):
        ask("How many guns had she?", f"{captain} sinks a Class {ship_class} ship with {BLANK} guns{ending}")
    if captain.stage is not Stage.IN_BATTLE:
        make(t, show_fight, captain=captain)
    make(t, sink, captain=captain, ship_class=ship_class, guns=guns, sunk_too=sunk_too)


@GAME.shortcut("{captain} is dismasted", of=(take_hits,))
def be_dismasted(t: Ledger, captain: Captain) -> None:
    """As many hits as bring the rigging to 0."""
    down, _ = rigging_of(captain, Berth.SHIP)
    make(t, take_hits, captain=captain, count=max(1, full_rigging(t, captain, Berth.SHIP) - down), part=Part.RIGGING)


@GAME.shortcut("{captain} puts in at a {port} port with {amount} prize(s)", of=(make_port,))
def come_home(t: Ledger, captain: Captain, port: Port, count: int) -> None:
    """All the ships captured or looted on the voyage. Catching up supplies any that were not entered."""
    require_at_large(t, captain)
    remember_the_loot(t, captain)
    if count != captain.prizes:
        t.refuse(
            COMMON_SENSE,
            f"The ledger has {captain.prizes} for this voyage.",
            remedy=lambda up: suppose_prizes(up, captain, count) if count > captain.prizes else None,
        )
    make(t, make_port, captain=captain, port=port)


@GAME.shortcut(
    form("{captain} and {rival} attack the enemy", won=False),
    form("{captain} and {rival} attack a Class {class} merchant", won=False),
    form("{captain} and {rival} capture a merchant", won=True),
    form("{captain} and {rival} capture a Class {class} merchant", won=True),
    of=(join_forces, sight, show_fight, give_in, end_battle, claim),
)
def attack_together(t: Ledger, captain: Captain, rival: Captain, won: bool, ship_class: int = NOT_GIVEN) -> None:
    """They join forces first, if they have not."""
    if not are_allies(captain, rival) or Encounter(lead(t, captain)).sail in (Sail.NONE, Sail.LOOTED):
        make(t, join_forces, captain=rival, rival=captain)
    (capture if won else attack)(t, captain, False, ship_class)


@GAME.shortcut("{rival} surrenders to {captain}", of=(end_battle,))
def surrender(t: Ledger, rival: Captain, captain: Captain) -> None:
    """The same as a defeat."""
    make(t, end_battle, captain=captain, rival=rival, won=True)


@GAME.shortcut("the enemy of {captain} surrenders", of=(give_in, end_battle))
def strike(t: Ledger, captain: Captain) -> None:
    """With a fight or without."""
    if captain.stage is Stage.IN_BATTLE:
        make(t, end_battle, captain=captain, won=True)
    else:
        make(t, give_in, captain=captain)


@GAME.shortcut("{captain} picks up the survivors of {rival}", of=(sail_on,))
def rescue(t: Ledger, captain: Captain, rival: Captain) -> None:
    """They are still their own captain's crew, and he still pays them."""
    require_playing(t, rival)
    make(t, sail_on, captain=captain)


@GAME.shortcut("{captain} gets away", of=(part_company, end_battle, chase))
def get_away(t: Ledger, captain: Captain) -> None:
    """From a battle, or from a sail in sight."""
    if captain.stage is Stage.IN_BATTLE:
        make(t, end_battle, captain=captain, won=False)
    else:
        make(t, part_company, captain=captain)
