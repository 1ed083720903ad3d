"""Catching up: the steps that a reported move shows must have been taken."""

from engine.core.judging.catching_up import CatchUp
from engine.core.parameters import LARGEST_COUNT
from engine.stevie import game, specials, sutler, voyages
from engine.stevie.absence import come_back
from engine.stevie.crew import pay_the_crew
from engine.stevie.loot import take_the_prize
from engine.stevie.meetings import battles, sails
from engine.stevie.meetings.chases import outguess
from engine.stevie.meetings.sails import Encounter, Sail
from engine.stevie.outfitting import Sheet, join, judge_costume
from engine.stevie.pieces import Captain, Ledger, Stage, lead
from engine.stevie.ships.fleet import PRIZES, Fleet, class_of, owns
from engine.stevie.ships.hold import gain_chests, loot_of
from engine.stevie.ships.prizes import change_ships
from engine.stevie.voyages import Port, autopilot, make_port, put_to_sea

Up = CatchUp[Ledger]


def _line_is(up: Up, *moves: object) -> bool:
    said = up.line.said.sentence
    return any(each in moves for each in (said.function, *said.stands_for[:1]))


@game.ELSEWHERE.remedy
def get_there(up: Up, captain: Captain, stages: tuple[Stage, ...]) -> None:
    """A line that is said twice must not cost a voyage, so a voyage is never assumed for its own start or end."""
    stage, selling = captain.stage, _line_is(up, sutler.sell_the_loot, sutler.sell_chests)
    sailing = Stage.AT_SEA in stages or Stage.IN_BATTLE in stages or selling
    if stage is Stage.AWAY:
        up.play(come_back, captain=captain)
        if _line_is(up, join):
            up.done(f"{captain} has played before.")
    elif stage is Stage.AT_SEA and Stage.IN_PORT in stages and not _line_is(up, put_to_sea):
        if selling and not _has_a_prize_to_show(up, captain):
            suppose_prizes(up, captain, 1)
        up.play(make_port, captain=captain, port=Port.NEUTRAL if _line_is(up, voyages.talk_round) else Port.FRIENDLY)
        up.remind(f"The wages and Reputation of {captain} go by the deeds that were entered for the voyage.")
    elif stage is Stage.AT_SEA and Stage.IN_BATTLE in stages:
        up.play(battles.show_fight, captain=captain)
    elif sailing and (stage is Stage.OUTFITTING or (stage is Stage.IN_PORT and not _line_is(up, make_port, autopilot))):
        up.play(put_to_sea, captain=captain)


def suppose_prizes(up: Up, captain: Captain, count: int) -> None:
    up.assume(up.table.facts[Captain.prizes].function, captain=captain, count=count)
    up.write(lambda: setattr(captain, "heroic", captain.heroic or up.table.under(sails.HEROIC)))


def _has_a_prize_to_show(up: Up, captain: Captain) -> bool:
    beaten = Encounter(lead(up.table, captain)).sail is Sail.BEATEN
    return captain.prizes > 0 or beaten or loot_of(captain) > 0


@game.SHORT_OF_GOLD.remedy
def find_the_gold(up: Up, captain: Captain, price: int) -> None:
    """Gold is supposed only for what was reported, and never for wages that are themselves assumed."""
    if captain.stage is Stage.IN_PORT and loot_of(captain) > 0:
        up.play(sutler.sell_the_loot, captain=captain)
    elif up.memo.get(put_to_sea) is not captain:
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


@sails.NOT_MET.remedy
def meet_her(up: Up, captain: Captain, wanted: Sail) -> None:
    sail = Encounter(lead(up.table, captain)).sail
    if captain.stage is Stage.IN_BATTLE:
        if wanted is Sail.BEATEN and sail is Sail.SIGHTED:
            up.play(battles.end_battle, captain=captain, won=True)
    elif captain.stage is not Stage.AT_SEA:
        get_there(up, captain, (Stage.AT_SEA,))
    elif sail is Sail.LOST:
        up.play(outguess, captain=captain)
    elif sail in (Sail.NONE, Sail.LOOTED) and wanted is not Sail.LOST:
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
