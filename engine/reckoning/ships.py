"""Joining the game, what a turn's cards give, and sinking."""

from engine.core.markers import narration
from engine.core.sentences import form
from engine.reckoning.game import BASE, GAME, MARQUE, PIRATE
from engine.reckoning.gaps import DEALT_ALREADY, TOLD_ALREADY
from engine.reckoning.holds import HOLDS, restow
from engine.reckoning.pieces import Captain, Empire, Good, Ocean, Place
from engine.reckoning.turns import ONE_THING, mind_the_turn, require_calm

START = BASE.clause("start", fixed="A game begins with it.", cannons=1, sails=2, coins=15)
SINKS = BASE.clause("sinking", 5, least=1)
SUNK_COINS = BASE.clause("sunk-coins", 5)
STAY_PIRATE = PIRATE.clause("stay-pirate")
SUNK = PIRATE.clause("sunk")


@GAME.move("{captain} joins the game", under=START, introduces=True)
def join(t: Ocean, captain: Captain) -> None:
    """In the harbor, in Merchant Mode."""
    if captain.has_joined or t.battle.attacker is captain:
        t.refuse(START, f"{captain} is already playing.", remedy=TOLD_ALREADY())
    captain.has_joined = True
    captain.place = Place.HARBOR
    captain.cannons = t.number(START, "cannons")
    captain.sails = t.number(START, "sails")
    captain.room = t.number(HOLDS)
    captain.in_harbor[Good.COIN] = t.number(START, "coins")


@GAME.effect("{captain} gains {count} influence")
def gain_influence(t: Ocean, captain: Captain, count: int) -> None:
    """Influence abilities for this turn, from the ship or from crew cards."""
    mind_the_turn(t, captain, opens_it=True)
    captain.influence += count


@GAME.effect("{captain} gains {count} pirate ability/abilities")
def gain_abilities(t: Ocean, captain: Captain, count: int) -> None:
    """For this turn, from the ship or from crew cards."""
    mind_the_turn(t, captain, opens_it=False)
    captain.abilities += count


@GAME.effect("{captain} gains {count} cannon(s)")
def gain_cannons(t: Ocean, captain: Captain, count: int) -> None:
    """An upgrade to the ship."""
    captain.cannons += count


@GAME.effect("{captain} gains {count} sail(s)")
def gain_sails(t: Ocean, captain: Captain, count: int) -> None:
    """An upgrade to the ship. Its range is counted on the board."""
    captain.sails += count


@GAME.effect("{captain} takes {count} damage")
def take_damage(t: Ocean, captain: Captain, count: int) -> None:
    """In a battle, it is dealt with the result. Just after one, it still counts as the foe's doing."""
    if captain is t.battle.attacker:
        t.battle.attacker_hits += count
        t.remind("It is dealt once the battle has a winner.")
    elif captain is t.battle.defender:
        t.battle.defender_hits += count
        t.remind("It is dealt once the battle has a winner.")
    else:
        mind_fresh_damage(t, captain, count)
        foe = captain.last_foe
        lost = hurt(t, captain, count)
        if foe is not None and not foe.sunk:
            foe.aboard[Good.COIN] += lost


@narration
def mind_fresh_damage(t: Ocean, captain: Captain, count: int) -> None:
    """When the table catches up, damage that is told just after the rules have dealt some is the whole of it."""
    if t.hearing.catching_up and captain.fresh_damage:
        t.withhold(SINKS, f"{captain} has just taken damage.", remedy=DEALT_ALREADY(captain, count))


@GAME.effect("{captain} repairs {count} damage")
def repair(t: Ocean, captain: Captain, count: int) -> None:
    """As a card allows."""
    captain.damage = max(0, captain.damage - count)


def hurt(t: Ocean, captain: Captain, count: int) -> int:
    """Gives the coins that are lost if the ship sinks, for whoever sank it."""
    captain.damage += count
    if captain.damage < t.figure(SINKS) or not t.under(SINKS):
        return 0
    lost = 0
    if t.under(SUNK_COINS):
        made_up = min(max(0, t.number(SUNK_COINS) - captain.aboard[Good.COIN]), captain.in_harbor[Good.COIN])
        lost = captain.aboard[Good.COIN] + made_up
        captain.aboard[Good.COIN] = 0
        captain.in_harbor[Good.COIN] -= made_up
    restow(captain)
    captain.sunk = True
    captain.spoils = lost
    captain.damage = 0
    if captain is t.raid.raider:
        call_off_the_raid(t, captain)
    captain.place = Place.HARBOR
    if captain.pirate and t.under(SUNK):
        captain.pirate = False
    t.remind(f"The ship of {captain} has sunk. Put it in the harbor.")
    return lost


def call_off_the_raid(t: Ocean, raider: Captain) -> None:
    """One that was only declared has still cost the influence that opened it."""
    if t.raid.declared:
        raider.influence = max(0, raider.influence - 1)
    t.raid.reset()
    t.remind("The raid is off.")


@GAME.move("{captain} returns to Merchant Mode", under=ONE_THING)
def go_straight(t: Ocean, captain: Captain) -> None:
    """By choice, which the variant does not allow."""
    require_calm(t)
    if captain.pirate:
        t.refuse(STAY_PIRATE, f"{captain} is a Pirate until the ship sinks.")
    captain.pirate = False


@GAME.effect("{captain} gains a Letter of Marque from {empire}")
def gain_letter(t: Ocean, captain: Captain, empire: Empire) -> None:
    """It counts only in a game with Letters of Marque."""
    if not t.playing(MARQUE):
        t.remind(f"This game is played without {MARQUE}.")
    captain.letter = empire


@GAME.effect(form("{captain} gains a Bounty", wanted=True), form("{captain} loses the Bounty", wanted=False))
def change_bounty(t: Ocean, captain: Captain, wanted: bool) -> None:
    """As the Letters of Marque expansion has it."""
    captain.bounty = wanted
