"""Several cubes, cards or achievements in one line, and lines that leave a detail out."""

from engine.core.judging.shortcuts import ask, make
from engine.core.questions import BLANK
from engine.core.sentences import form
from engine.core.table import Refusal
from engine.reckoning.attacks import MARQUE_MERCHANTS, play_card
from engine.reckoning.control import controls, is_full, is_guessed, island_at, on_the_track, ordinary_cubes
from engine.reckoning.ending import RICHEST, claim_achievement, end_game, is_unbeaten
from engine.reckoning.following.tracks import fit_the_track, shorten_for
from engine.reckoning.game import GAME
from engine.reckoning.gaps import NO_LETTER
from engine.reckoning.goods import buy_advancement, buy_ordinary_advancement, gain_goods, lose_goods
from engine.reckoning.islands import CONTROL, INFLUENCE, place_cube
from engine.reckoning.pieces import EMPIRES, Captain, Empire, Good, Island, Ocean
from engine.reckoning.ships import gain_letter, repair
from engine.reckoning.turns import end_turn


def only_rival_on(t: Ocean, island: Island, captain: Captain) -> Captain | None:
    rivals = [each for each in t.players if each is not captain and on_the_track(island, each)]
    return rivals[0] if len(rivals) == 1 else None


def _place_one(t: Ocean, captain: Captain, rival: Captain | None) -> None:
    island = island_at(t, captain, INFLUENCE)
    # A Pirate is refused before the length of the track is asked for.
    if not captain.pirate and is_guessed(island):
        rival = rival if rival and on_the_track(island, rival) else None
        fit_the_track(island, full=rival is not None)
    full = not captain.pirate and is_full(island)
    if full and (rival := rival or only_rival_on(t, island, captain)):
        make(t, place_cube, captain=captain, rival=rival)
    elif full and on_the_track(island, captain) == ordinary_cubes(island):
        raise Refusal(INFLUENCE, f"That is more cubes than the track of {island} takes.")
    else:
        make(t, place_cube, captain=captain)


@GAME.shortcut("{captain} places {count} cube(s)", "{captain} places {count} cube(s) over {rival}", of=(place_cube,))
def place_cubes(t: Ocean, captain: Captain, count: int, rival: Captain | None = None) -> None:
    """They fill the empty slots first. Name the rival whose cubes the rest replace, if there are several."""
    for _ in range(count):
        _place_one(t, captain, rival)


@GAME.shortcut("{captain} takes control", "{captain} adds a permanent cube", of=(place_cube,))
def take_control(t: Ocean, captain: Captain) -> None:
    """With the fewest cubes that will do it. Control brings the permanent cube, so saying both gives only one."""
    island = island_at(t, captain, INFLUENCE)
    if is_guessed(island) and not captain.pirate:
        # The cubes that were entered have brought control after all.
        controlled = controls(t, captain, island)
        shorten_for(t, captain, island)
        if controls(t, captain, island) and not (controlled and captain.permanent[island.place]):
            captain.permanent[island.place] += t.number(CONTROL) * t.under(CONTROL)
            return
    if controls(t, captain, island):
        t.cite(CONTROL)
        t.remind(f"{captain} controls {island} already, with {captain.permanent[island.place]} permanent.")
    while not controls(t, captain, island):
        _place_one(t, captain, None)


@GAME.shortcut("{captain} ends the turn", of=(end_turn,))
def end_own_turn(t: Ocean, captain: Captain) -> None:
    """The same as "the turn ends"."""
    make(t, end_turn)


@GAME.shortcut(
    "{captain} plays {count} crew card(s)",
    "{captain} plays {count} crew card(s) with {cannons} cannon(s)",
    of=(play_card,),
)
def play_cards(t: Ocean, captain: Captain, count: int, cannons: int = 0) -> None:
    """The cannons are those of all the cards together."""
    for n in range(count):
        make(t, play_card, captain=captain, count=0 if n else cannons)


@GAME.shortcut("{captain} levels up a crew card", of=(play_card,))
def level_up(t: Ocean, captain: Captain) -> None:
    """It is only logged, since the cards are kept on the board."""
    t.remind("Enter what the card gives when it is played.")


@GAME.shortcut("{captain} wins the game", of=(end_game,))
def win_the_game(t: Ocean, captain: Captain) -> None:
    """With or without the scores."""
    if not t.ending.over:
        make(t, end_game)
    if captain.is_scored and not is_unbeaten(t, captain):
        raise Refusal(RICHEST, f"A rival has finished with more than {captain.final_score}.")
    t.ending.winner = captain


@GAME.shortcut("{captain} claims a {ordinal} achievement", of=(claim_achievement,))
def claim_up_to(t: Ocean, captain: Captain, ordinal: int) -> None:
    """With any earlier ones that were not entered."""
    if not captain.knows(Captain.achievements):
        captain.achievements = ordinal - 1
    for _ in range(ordinal - captain.achievements):
        make(t, claim_achievement, captain=captain)


@GAME.shortcut(
    "{captain} buys an advancement for {count} cargo",
    "{captain} buys an advancement",
    form("{captain} buys a Merchant advancement", merchant=True),
    of=(buy_advancement, buy_ordinary_advancement),
)
def buy_some_advancement(t: Ocean, captain: Captain, count: int | None = None, merchant: bool = False) -> None:
    """It asks the price. Only for a Pirate does it matter whether the card is a Merchant's, and then it asks that."""
    price = f"advancement for {count or BLANK} cargo"
    if captain.pirate and merchant:
        # The price cannot matter to the refusal.
        make(t, buy_advancement, captain=captain, count=1)
    if captain.pirate:
        ask("Is it a Merchant's?", f"{captain} buys a Merchant {price}", f"{captain} buys an ordinary {price}")
    if count is None:
        ask("For how much?", f"{captain} buys {'a Merchant' if merchant else 'an'} {price}")
    make(t, buy_advancement, captain=captain, count=count)


@GAME.shortcut("{captain} repairs all damage", of=(repair,))
def repair_fully(t: Ocean, captain: Captain) -> None:
    """However much there is."""
    if not captain.knows(Captain.damage):
        captain.damage = 0
    if captain.damage:
        make(t, repair, captain=captain, count=captain.damage)


@GAME.shortcut("{captain} gains a Letter of Marque", of=(gain_letter,))
def gain_some_letter(t: Ocean, captain: Captain) -> None:
    """It asks from which Empire, unless the table catches up and has named none."""
    if t.hearing.catching_up and captain.letter is not Empire.NONE:
        t.remind(f"{captain} holds one already.")
        return
    if t.hearing.catching_up and not any(t.empires.title[empire] for empire in EMPIRES):
        raise Refusal(MARQUE_MERCHANTS, "Name the Empire.", remedy=NO_LETTER(captain))
    ask("From which Empire?", *(f"{captain} gains a Letter of Marque from {empire}" for empire in EMPIRES))


@GAME.shortcut("{captain} takes {count} coin(s) from {rival}", of=(gain_goods, lose_goods))
def take_coins(t: Ocean, captain: Captain, count: int, rival: Captain) -> None:
    """From ship to ship. If the rival has just been sunk, it only corrects the sum that the sinking handed over."""
    if not (rival.sunk and rival.last_foe is captain):
        make(t, lose_goods, captain=rival, count=count, good=Good.COIN)
        make(t, gain_goods, captain=captain, count=count, good=Good.COIN)
        return
    t.remind(f"The sinking had handed over {rival.spoils} already.")
    if more := count - rival.spoils:
        make(t, gain_goods if more > 0 else lose_goods, captain=captain, count=abs(more), good=Good.COIN)
        rival.spoils = count
