"""Catching up: the steps that a reported move shows must have been taken."""

from engine.core.judging.catching_up import CatchUp
from engine.core.parameters import LARGEST_COUNT
from engine.stevie import game, specials, sutler, voyages
from engine.stevie.absence import come_back
from engine.stevie.crew import (
    FEW_SEAMEN,
    NO_SPECIAL,
    Payroll,
    free_card,
    has_a,
    has_ability,
    has_seamen,
    pay_the_crew,
    wage_bill,
)
from engine.stevie.loot import take_the_prize
from engine.stevie.meetings import battles, sails
from engine.stevie.meetings.chases import outguess
from engine.stevie.meetings.sails import Encounter, Sail
from engine.stevie.outfitting import NO_SHEET, Sheet, join, judge_costume, take_a_ship
from engine.stevie.pieces import Ability, Captain, Hand, Ledger, Stage, lead
from engine.stevie.reputation import change_reputation
from engine.stevie.ships.fleet import PRIZES, Berth, Fleet, class_of, has_prize, owns
from engine.stevie.ships.hold import gain_chests, loot_of
from engine.stevie.ships.prizes import NO_PRIZE, change_ships
from engine.stevie.voyages import Port, autopilot, make_port, put_to_sea
from engine.stevie.wares import Item, rating_of

Up = CatchUp[Ledger]


def _line_is(up: Up, *moves: object) -> bool:
    said = up.line.said.sentence
    return any(each in moves for each in (said.function, *said.stands_for[:1]))


@game.ALREADY_SO.remedy
def let_it_be(up: Up, reason: str) -> None:
    up.done(reason)


@game.ELSEWHERE.remedy
def get_there(up: Up, captain: Captain, stages: tuple[Stage, ...]) -> None:
    stage = captain.stage
    if stages == (Stage.AWAY,):
        up.done(f"{captain} had not left the game.")
    elif stage is Stage.AWAY:
        up.play(come_back, captain=captain)
        if _line_is(up, join):
            up.done(f"{captain} has played before.")
    elif stage in (Stage.NEW, Stage.JUDGED):
        if Stage.AT_SEA in stages or stages == (Stage.IN_PORT,):
            suppose_a_start(up, captain)
    elif stage is Stage.IN_BATTLE:
        if Stage.AT_SEA in stages or Stage.IN_PORT in stages:
            end_the_battle(up, captain)
    elif stage is Stage.AT_SEA:
        _from_the_sea(up, captain, stages)
    elif stage in (Stage.OUTFITTING, Stage.IN_PORT):
        _from_the_shore(up, captain, stages)


def _from_the_sea(up: Up, captain: Captain, stages: tuple[Stage, ...]) -> None:
    if _line_is(up, put_to_sea):
        up.done(f"{captain} is at sea already.")
    elif Stage.IN_PORT in stages:
        if _is_selling_loot(up) and not _has_a_prize_to_show(up, captain):
            suppose_prizes(up, captain, 1)
        up.play(make_port, captain=captain, port=Port.NEUTRAL if _line_is(up, voyages.talk_round) else Port.FRIENDLY)
        up.remind(f"The wages and Reputation of {captain} go by the deeds that were entered for the voyage.")
    elif Stage.IN_BATTLE in stages:
        up.play(battles.show_fight, captain=captain)


def _from_the_shore(up: Up, captain: Captain, stages: tuple[Stage, ...]) -> None:
    """A line that is said twice must not cost a voyage, so none is assumed until the last one has been paid for."""
    in_port = captain.stage is Stage.IN_PORT
    if in_port and _line_is(up, autopilot):
        up.done(f"{captain} is in port already.")
    elif in_port and _line_is(up, voyages.believe_a_tale):
        if not captain.heroic:
            up.write(lambda: _give_back_the_idle_point(up.table, captain))
        up.done(f"The voyage of {captain} was heroic after all.")
    elif in_port and _line_is(up, make_port) and Payroll(captain).wages_due > 0:
        if up.line.said.arguments.get("count") == captain.prizes:
            up.done(f"{captain} is in port already.")
    elif Stage.AT_SEA in stages or Stage.IN_BATTLE in stages or stages == (Stage.IN_PORT,):
        up.play(put_to_sea, captain=captain)


def _is_selling_loot(up: Up) -> bool:
    said = up.line.said
    a_prize = _line_is(up, sutler.sell) and not {"item", "berth"} & said.arguments.keys()
    return a_prize or _line_is(up, sutler.sell_the_loot, sutler.sell_chests)


def _give_back_the_idle_point(t: Ledger, captain: Captain) -> None:
    excused = captain.was_sunk and t.reading(voyages.SUNK_AND_IDLE) == "sinking-only"
    if not captain.heroic and not excused and t.under(voyages.IDLE):
        change_reputation(t, captain, t.number(voyages.IDLE))
    captain.heroic = True


@NO_SHEET.remedy
def suppose_a_start(up: Up, captain: Captain) -> None:
    """Nobody has said which start it was, so the ship and the crew are asked for when they matter."""
    if captain.stage not in (Stage.NEW, Stage.JUDGED):
        return

    def forget() -> None:
        Fleet(captain).models[Berth.SHIP] = None
        captain.forget(Captain.ship_class)
        captain.forget(Captain.seamen)

    with up.summed_up(f"{captain} was given a ship and a crew that were not entered"):
        up.play(take_a_ship, captain=captain, brig=False)
        up.write(forget)


@voyages.STILL_FIGHTING.remedy
def end_the_battle(up: Up, captain: Captain) -> None:
    """It was won only if the line shows that there was a prize."""
    won = Encounter(captain).opponent is None and (_is_selling_loot(up) or _line_is(up, take_the_prize))
    up.play(battles.end_battle, captain=captain, won=won)


@battles.ENGAGED.remedy
def fight_on(up: Up, captain: Captain, rival: Captain) -> None:
    if battles.is_fighting(rival, captain):
        up.done(f"{captain} is fighting {rival} already.")


@battles.NO_FEAT.remedy
def allow_the_feat(up: Up, captain: Captain) -> None:
    up.play(battles.name_an_expert, captain=captain, by_feat=True)
    up.done("The ledger has no Class for the ship that was beaten.")


def suppose_prizes_in_port(up: Up, captain: Captain, count: int) -> None:
    """The wages and the point for an idle voyage are worked out again."""
    up.write(lambda: _give_back_the_idle_point(up.table, captain))
    suppose_prizes(up, captain, count)
    reckon_the_wages(up, captain)


def reckon_the_wages(up: Up, captain: Captain) -> None:
    up.write(lambda: setattr(Payroll(captain), "wages_due", wage_bill(up.table, captain)))


def suppose_prizes(up: Up, captain: Captain, count: int) -> None:
    up.assume(up.table.facts[Captain.prizes].function, captain=captain, count=count)
    up.write(lambda: setattr(captain, "heroic", captain.heroic or up.table.under(sails.HEROIC)))


def _has_a_prize_to_show(up: Up, captain: Captain) -> bool:
    beaten = Encounter(lead(up.table, captain)).sail is Sail.BEATEN
    return captain.prizes > 0 or beaten or loot_of(captain) > 0


@game.SHORT_OF_GOLD.remedy
def find_the_gold(up: Up, captain: Captain, price: int) -> None:
    """Gold is supposed only for what was reported, or for the wages of a voyage that was reported or had a prize."""
    if captain.stage is Stage.IN_PORT and loot_of(captain) > 0:
        up.play(sutler.sell_the_loot, captain=captain)
    elif up.memo.get(put_to_sea) is not captain or _line_is(up, put_to_sea) or captain.prizes > 0:
        up.suppose(captain.cell(Captain.gold), price, f"{captain} had {price - captain.gold} gold that was not entered")


@voyages.UNPAID.remedy
def pay_before_sailing(up: Up, captain: Captain) -> None:
    up.memo[put_to_sea] = captain
    up.play(pay_the_crew, captain=captain)
    del up.memo[put_to_sea]


@voyages.NO_SHIP.remedy
def move_into_a_prize(up: Up, captain: Captain) -> None:
    if prizes := [berth for berth in PRIZES if owns(captain, berth)]:
        up.play(change_ships, captain=captain, berth=max(prizes, key=lambda berth: class_of(captain, berth)))
    else:
        up.write(lambda: captain.forget(Captain.ship_class))
        up.note(f"{captain} came by a ship that was not entered")


@NO_PRIZE.remedy
def keep_a_prize(up: Up, captain: Captain, ship_class: int) -> None:
    if captain.stage is not Stage.IN_PORT:
        up.play(take_the_prize, captain=captain, hand=Hand.SEAMAN)
    elif berth := next((each for each in PRIZES if not owns(captain, each)), None):
        ship_class = ship_class or Encounter(captain).defeated_class or 1
        up.assume(has_prize, captain=captain, berth=berth, ship_class=ship_class)


@sutler.NO_SUCH_SHIP.remedy
def keep_such_a_prize(up: Up, captain: Captain, item: Item) -> None:
    keep_a_prize(up, captain, rating_of(up.table, item))


@sutler.SMALL_DEPOSIT.remedy
def add_the_interest(up: Up, captain: Captain, count: int) -> None:
    up.suppose(captain.cell(sutler.Account.deposit), count, f"the deposit of {captain} had come to {count} gold")


@NO_SPECIAL.remedy
def have_him_aboard(up: Up, captain: Captain, ability: Ability) -> None:
    """As when he is bought with points, he is one of the seamen."""
    if ability is not Ability.EXPERT and not has_a(up.table, captain, ability):
        suppose_a_start(up, captain)
        up.assume(has_ability, hand=free_card(up.table, captain), captain=captain, ability=ability)
        if captain.knows(Captain.seamen) and captain.seamen > 0:
            up.assume(has_seamen, told=False, captain=captain, count=captain.seamen - 1)


@FEW_SEAMEN.remedy
def have_the_men(up: Up, captain: Captain, count: int) -> None:
    """If there are specials, it may be they who fell."""
    if captain.crew == captain.seamen:
        up.assume(has_seamen, captain=captain, count=count)


@specials.NO_ISLAND.remedy
def know_an_island(up: Up, captain: Captain) -> None:
    up.assume(up.table.facts[specials.SpecialFinds.knows_an_island].function, captain=captain, knows=True)


@sails.NOT_MET.remedy
def meet_her(up: Up, captain: Captain, wanted: Sail) -> None:
    sail = Encounter(lead(up.table, captain)).sail
    if captain.stage is Stage.IN_BATTLE:
        if _line_is(up, battles.show_fight, outguess):
            up.done(f"{captain} is in battle already.")
        elif sail is not Sail.SIGHTED:
            up.play(battles.end_battle, captain=captain, won=False)
        elif wanted is Sail.BEATEN or _line_is(up, sails.give_in):
            up.play(battles.end_battle, captain=captain, won=True)
            if up.line.said.sentence.function is sails.give_in:
                up.done("She has struck.")
        else:
            up.play(battles.end_battle, captain=captain, won=False)
    elif captain.stage is not Stage.AT_SEA:
        get_there(up, captain, (Stage.AT_SEA,))
    elif sail is not Sail.LOST and wanted is Sail.LOST:
        if sail is not Sail.SIGHTED:
            up.play(sails.sight, captain=captain, navy=False)
        up.done(f"{captain} has {Sail.SIGHTED}.")
    elif sail is Sail.BEATEN and _line_is(up, sails.give_in):
        up.done("She has struck already.")
    elif sail is Sail.LOST:
        up.play(outguess, captain=captain)
    elif sail in (Sail.NONE, Sail.LOOTED) or (sail is Sail.BEATEN and wanted is Sail.SIGHTED):
        up.play(sails.sight, captain=captain, navy=False)
    elif sail is Sail.SIGHTED and wanted is Sail.BEATEN:
        up.play(sails.give_in, captain=captain)


@sails.NOT_LOOTED.remedy
def loot_her(up: Up, captain: Captain) -> None:
    up.play(take_the_prize, captain=captain, hand=None, count=LARGEST_COUNT, told=False)
    up.note(f"{captain} loots the ship")


@battles.NOT_ENGAGED.remedy
def engage_her(up: Up, captain: Captain, ship_class: int) -> None:
    """A ship of that Class that is alongside has been beaten, and sinking her is no second deed."""
    keeper = lead(up.table, captain)
    sail = Encounter(keeper).sail
    same = sail is not Sail.NONE and (not keeper.knows(Fleet.prey_class) or Fleet(keeper).prey_class == ship_class)
    if not same:
        up.play(sails.sight, captain=captain, ship_class=ship_class, navy=False)
    elif sail in (Sail.SIGHTED, Sail.LOST):
        up.play(battles.show_fight, captain=captain)


@battles.NOT_FIGHTING.remedy
def attack_first(up: Up, captain: Captain, rival: Captain) -> None:
    up.play(battles.attack_a_pirate, captain=captain, rival=rival)


@battles.NOT_BEATEN.remedy
def win_first(up: Up, captain: Captain, rival: Captain) -> None:
    up.play(battles.end_battle, captain=captain, rival=rival, won=True)


@specials.NO_DRAW.remedy
def allow_the_draw(up: Up, captain: Captain) -> None:
    if captain.stage is Stage.NEW:
        up.play(judge_costume, captain=captain, count=1)
    elif captain.stage in (Stage.JUDGED, Stage.OUTFITTING):
        up.suppose(captain.cell(Sheet.draws), 1, f"the Head Referee gave {captain} another draw")


@sutler.NO_LOOT.remedy
def have_loot(up: Up, captain: Captain) -> None:
    up.play(gain_chests, told=False, captain=captain, count=1)
    up.note(f"{captain} had loot that was not entered")
