"""Joining the game, what a turn's cards give, and sinking."""

from engine.core.sentences import form
from engine.reckoning.game import BASE, GAME, MARQUE, PIRATE
from engine.reckoning.pieces import Captain, Empire, Good, Ocean, Place, Target

START = BASE.clause("start", fixed="A game begins with it.", cannons=1, coins=15)
ONE_THING = BASE.clause("one-thing-at-a-time", fixed="The table holds one battle and one raid at a time.")
TURN = BASE.clause("turn", firm=True)
SINKS = BASE.clause("sinking", 5, least=1)
SUNK_COINS = BASE.clause("sunk-coins", 5)
STAY_PIRATE = PIRATE.clause("stay-pirate")
SUNK = PIRATE.clause("sunk")


@GAME.move("{captain} joins the game", under=START, introduces=True)
def join(t: Ocean, captain: Captain) -> None:
    """In the harbor, in Merchant Mode."""
    if captain.has_joined or t.battle.attacker is captain:
        t.refuse(START, f"{captain} is already playing.")
    captain.has_joined = True
    captain.place = Place.HARBOR
    captain.cannons = t.number(START, "cannons")
    captain.in_harbor[Good.COIN] = t.number(START, "coins")


def require_calm(t: Ocean) -> None:
    if t.battle.target is not Target.NOTHING:
        t.refuse(ONE_THING, 'A battle is under way. Say how it ends, as in "the tower shows 2 crowns to 1".')
    if t.raid.raider is not None:
        t.refuse(ONE_THING, f'The raid by {t.raid.raider} comes first. Say who defends the port, or "play on".')
    for captain in t.players:
        if captain.loot > 0:
            t.refuse(ONE_THING, f'{captain} has loot to choose. Say "{captain} plunders {captain.loot} coin" or cargo.')


@GAME.move("the turn ends", under=TURN)
def end_turn(t: Ocean) -> None:
    """Everybody's abilities and played crew cards lapse."""
    require_calm(t)
    for captain in t.players:
        captain.influence = captain.abilities = captain.used_in_battle = captain.used_in_raids = 0
        captain.cards = captain.card_cannons = 0


@GAME.effect("{captain} gains {count} influence")
def gain_influence(t: Ocean, captain: Captain, count: int) -> None:
    """Influence abilities for this turn, from the ship or from crew cards."""
    captain.influence += count


@GAME.effect("{captain} gains {count} pirate ability/abilities")
def gain_abilities(t: Ocean, captain: Captain, count: int) -> None:
    """For this turn, from the ship or from crew cards."""
    captain.abilities += count


@GAME.effect("{captain} gains {count} cannon(s)")
def gain_cannons(t: Ocean, captain: Captain, count: int) -> None:
    """An upgrade to the ship."""
    captain.cannons += count


@GAME.effect("{captain} takes {count} damage")
def take_damage(t: Ocean, captain: Captain, count: int) -> None:
    """Outside a battle. The tower's damage is part of its result."""
    require_calm(t)
    hurt(t, captain, count)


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
    captain.damage = 0
    captain.place = Place.HARBOR
    if captain.pirate and t.under(SUNK):
        captain.pirate = False
    t.remind(f"The ship of {captain} has sunk. Put it in the harbor.")
    return lost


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
