"""What can be said of the table: set under Given, and checked under Then."""

from engine.core.errors import InputError
from engine.core.sentences import form
from engine.reckoning.attacks import help_from_buildings
from engine.reckoning.control import controller, on_the_track, ordinary_cubes
from engine.reckoning.following.tracks import give_control
from engine.reckoning.game import BASE, GAME
from engine.reckoning.islands import CONTROL
from engine.reckoning.names import require_a_free_title
from engine.reckoning.pieces import SLOTS, Battle, Captain, Empire, Ending, Island, Ocean, Place, Raid, Slot
from engine.reckoning.raids import is_port
from engine.reckoning.turns import forget_the_haul

GAME.plain_fact(
    form("{captain} is a Pirate", pirate=True),
    form("{captain} is in Merchant Mode", pirate=False),
    about=Captain.pirate,
    help="Every player is one or the other.",
)


@GAME.fact("{captain} is at/in/on {place}", about=Captain.place)
def is_at(t: Ocean, captain: Captain, place: Place) -> None:
    """Where the ship lies."""
    if captain in (t.battle.attacker, t.raid.raider) and captain.place is not place:
        raise InputError(f"{captain} is in the middle of an attack.", "Finish it, or undo it, first.")
    if captain is t.turn.player:
        forget_the_haul(t)
    captain.place = place
    captain.has_acted = False


GAME.plain_fact("{captain} has {amount} cannon(s)", about=Captain.cannons, help="On the ship itself.")
GAME.plain_fact("{captain} has {amount} covered cannon(s)", about=Captain.covered, help="Under goods, and so idle.")
GAME.plain_fact("{captain} has {amount} sail(s)", about=Captain.sails, aside=True, help="On the ship itself.")
GAME.plain_fact(
    "{captain} has room for {amount} good(s)",
    about=Captain.room,
    aside=True,
    help="Cargo and coins, in all the holds. With 0, the table does not count them.",
)
GAME.plain_fact("{captain} has {amount} achievement(s)", about=Captain.achievements, help="Claimed so far.")
GAME.plain_fact("{captain} has played {amount} crew card(s)", about=Captain.cards, aside=True, help="This turn.")
GAME.plain_fact(
    "{captain} has taken {amount} card(s)",
    about=Captain.cards_taken,
    aside=True,
    help="Advancements and Merchants, this turn.",
)
GAME.plain_fact("{captain} has {amount} damage", about=Captain.damage, help="On the ship.")
GAME.plain_fact("{captain} has {amount} {good} aboard", about=Captain.aboard, help="In the ship's holds.")
GAME.plain_fact(
    "{captain} has {amount} {good} in the harbor", about=Captain.in_harbor, help="The coin there is the player's chest."
)
GAME.plain_fact("{captain} has {amount} influence", about=Captain.influence, help="Not yet used this turn.")
GAME.plain_fact(
    "{captain} has {amount} pirate ability/abilities", about=Captain.abilities, help="All of this turn's, used or not."
)
GAME.plain_fact(
    "{captain} has used {amount} pirate ability/abilities in battle",
    about=Captain.used_in_battle,
    aside=True,
    help="This turn.",
)
GAME.plain_fact(
    "{captain} has used {amount} pirate ability/abilities in raids",
    about=Captain.used_in_raids,
    aside=True,
    help="This turn.",
)
GAME.plain_fact(
    "{captain} has {amount} cannon(s) on crew cards", about=Captain.card_cannons, help="On those played this turn."
)
GAME.plain_fact("{captain} has {amount} loot to choose", about=Captain.loot, help="Each is a cargo or a coin.")
GAME.plain_fact(
    "{captain} holds a Letter of Marque from {empire}",
    form("{captain} holds no Letter of Marque", empire=Empire.NONE),
    about=Captain.letter,
    help="Call the game's two Empires A and B.",
)
GAME.plain_fact(
    form("{captain} has a Bounty", wanted=True),
    form("{captain} has no Bounty", wanted=False),
    about=Captain.bounty,
    help="From the Letters of Marque expansion.",
)
GAME.plain_fact(
    "{captain} has {amount} permanent cube(s) on {island}",
    about=Captain.permanent,
    help="They lie apart from the track.",
)


@GAME.fact("{island} has {length} slot(s)", about=Island.slots)
def has_slots(t: Ocean, place: Place, count: int) -> None:
    """The length of its track, as printed."""
    island = t.islands[place]
    guessed, island.guess, island.slots = island.guess > 0, 0, count
    # The guess may have kept a permanent cube from a player who had earned it.
    if guessed and (owner := controller(t, island)) and owner.permanent[place] == 0 and t.in_force(CONTROL):
        owner.permanent[place] = t.figure(CONTROL)


@GAME.fact(
    "the {slot} cube on {island} belongs to {captain}",
    form("the {slot} slot on {island} is empty", captain=None),
    about=Island.track,
)
def has_cube(t: Ocean, place: Place, slot: Slot, captain: Captain | None) -> None:
    """The first slot is at the bottom of the track."""
    t.islands[place].track[slot] = captain


def _has_cubes_there(t: Ocean, captain: Captain, count: int, place: Place) -> bool:
    return on_the_track(t.islands[place], captain) == count


@GAME.fact("{captain} has {amount} cube(s) on {island}", holds=_has_cubes_there)
def has_cubes_there(t: Ocean, captain: Captain, count: int, place: Place) -> None:
    """On its track. More fill the lowest empty slots, and fewer leave from the top. Permanent cubes are said apart."""
    island, kept = t.islands[place], 0
    for slot in SLOTS:
        if island.track[slot] is captain:
            kept += 1
            island.track[slot] = captain if kept <= count else None
    for slot in SLOTS[: island.slots] if island.knows(Island.slots) else SLOTS:
        if island.track[slot] is None and kept < count:
            kept += 1
            island.track[slot] = captain
    if kept < count:
        raise InputError(f"The track of {island} has room for only {kept} of them.", "Give the rivals' cubes first.")
    island.sacked = island.sacked and count == 0


GAME.plain_fact(
    form("{island} has a/an {building}", built=True),
    form("{island} has no {building}", built=False),
    about=Island.has,
    help="It is taken to belong to whoever controls the island.",
)
GAME.plain_fact("{island} holds {amount} {good}", about=Island.stock, help="Produced or unloaded there.")


@GAME.fact(form("{island} is sacked", sacked=True), form("{island} is not sacked", sacked=False), about=Island.sacked)
def is_sacked(t: Ocean, place: Place, sacked: bool) -> None:
    """It has no cubes, until somebody resettles it."""
    t.islands[place].sacked = sacked
    if sacked:
        for slot in SLOTS:
            t.islands[place].track[slot] = None
        for captain in t.players:
            captain.permanent[place] = 0


def _island_is_called(t: Ocean, place: Place, title: str) -> bool:
    return t.islands[place].title == title


@GAME.fact("{island} is called {title}", holds=_island_is_called, outside_proofs=True)
def name_an_island(t: Ocean, place: Place, title: str) -> None:
    """The name then stands for it in any sentence. The prompt says this by itself when it meets a new name."""
    require_a_free_title(t, place, title)
    t.islands[place].title = title


def _empire_is_called(t: Ocean, empire: Empire, title: str) -> bool:
    return t.empires.title[empire] == title


@GAME.fact("{empire} is called {title}", holds=_empire_is_called, outside_proofs=True)
def name_an_empire(t: Ocean, empire: Empire, title: str) -> None:
    """The name then stands for it in any sentence."""
    require_a_free_title(t, empire, title)
    t.empires.title[empire] = title


GAME.plain_fact(
    form("the end is triggered", triggered=True),
    form("the end is not triggered", triggered=False),
    about=Ending.triggered,
    help="By a player's achievements.",
)
GAME.plain_fact(
    "a sack pays {amount} loot",
    about=Raid.sack_pays,
    help="What this table has agreed, since the text is silent. Each is a cargo or a coin.",
)


GAME.plain_fact("the attack has {amount} cube(s)", about=Battle.attack, help="To drop in the tower.")
GAME.plain_fact(
    "the defense has {amount} cube(s)", about=Battle.defense, help="To drop in the tower. A Merchant's are on its card."
)


def _fights_with(t: Ocean, captain: Captain, count: int) -> bool:
    if captain is t.battle.attacker:
        return t.battle.attack == count
    return captain is t.battle.defender and t.battle.defense == count


@GAME.fact("{captain} fights with {amount} cube(s)", holds=_fights_with)
def fights_with(t: Ocean, captain: Captain, count: int) -> None:
    """All that this side drops in the tower."""
    if captain is t.battle.attacker:
        t.battle.attack = count
    elif captain is t.battle.defender:
        t.battle.defense = count
    else:
        raise InputError(f"The ship of {captain} is in no battle.", "Say who attacks first.")


@GAME.check("the buildings add {amount} cube(s) for {captain}")
def buildings_add(t: Ocean, count: int, captain: Captain) -> bool:
    """To the ship's defense, where it lies."""
    return help_from_buildings(t, captain) == count


@GAME.check("nobody controls {island}")
def is_controlled(t: Ocean, place: Place, captain: Captain | None = None) -> bool:
    """It follows from the cubes."""
    return controller(t, t.islands[place]) is captain


@GAME.fact("{captain} controls {island}", holds=is_controlled, outside_proofs=True)
def has_control(t: Ocean, captain: Captain, place: Place) -> None:
    """It follows from the cubes. If those that were entered fall short, it adds the fewest that will do."""
    if not give_control(t, captain, t.islands[place]):
        raise InputError(f"A rival has too many permanent cubes on {place}.", "Give those first.")


@GAME.check(form("{island} is a Port", port=True), form("{island} is not a Port", port=False))
def is_a_port(t: Ocean, place: Place, port: bool) -> bool:
    """It follows from the permanent cubes."""
    return is_port(t, t.islands[place]) == port


@GAME.check("{island} has {amount} cube(s) on its track")
def has_cubes(t: Ocean, place: Place, count: int) -> bool:
    """Of any player."""
    return ordinary_cubes(t.islands[place]) == count


Ocean.number_limit = BASE.clause("number-limit", fixed="No sentence can say a number beyond it.")
