"""Whose turn it is, what lasts for it, and what has to be settled before anything else is done."""

from engine.core.hooks import Event
from engine.core.markers import narration
from engine.reckoning.game import BASE, GAME
from engine.reckoning.gaps import LOOT_WAITING, NEW_TURN, NO_RESULT, RAID_WAITING
from engine.reckoning.pieces import GOODS, SLOTS, Captain, Ocean, Target

ONE_THING = BASE.clause("one-thing-at-a-time", fixed="The table holds one battle and one raid at a time.")
TURN = BASE.clause("turn", firm=True)
END = BASE.clause("end", 4, least=1)

TURN_ENDING = Event[Ocean, Captain]("{captain} is about to end a turn")


def require_calm(t: Ocean, looter: Captain | None = None) -> None:
    """A `looter` may go on raiding, and choose all the loot afterwards."""
    if t.ending.over:
        t.refuse(END, "The game is over.")
    if t.battle.target is not Target.NOTHING:
        t.refuse(
            ONE_THING,
            'A battle is under way. Say how it ends, as in "the tower shows 2 crowns to 1".',
            remedy=NO_RESULT(),
        )
    if t.raid.raider is not None:
        t.refuse(
            ONE_THING,
            f"The raid by {t.raid.raider} comes first. Say who defends the port, or how many cubes are removed.",
            remedy=RAID_WAITING(),
        )
    for captain in t.players:
        if captain.loot > 0 and captain is not looter:
            t.refuse(
                ONE_THING,
                f'{captain} has loot to choose. Say "{captain} plunders {captain.loot} coin" or cargo.',
                remedy=LOOT_WAITING(captain),
            )


def act(t: Ocean, captain: Captain) -> None:
    """For a move that is made in the player's own turn."""
    require_calm(t)
    take_turn(t, captain)


def take_turn(t: Ocean, captain: Captain) -> None:
    mind_the_turn(t, captain, opens_it=True)
    if t.turn.player is not captain:
        if captain.has_played or t.turn.round == 0:
            t.turn.round += 1
            for each in t.players:
                each.has_played = False
        captain.has_played = True
        t.turn.player = captain
        leave_the_scene(t)
    captain.has_acted = True


@narration
def mind_the_turn(t: Ocean, captain: Captain, opens_it: bool) -> None:
    """When the table catches up, another player's deed shows that the last turn has ended.

    Cards that may be meant for a defense open no turn, unless the player has defended already.
    """
    calm = t.battle.target is Target.NOTHING and t.raid.raider is None
    if t.hearing.catching_up and calm and t.turn.player not in (None, captain) and (opens_it or captain.has_defended):
        t.refuse(TURN, f"It is the turn of {t.turn.player}.", remedy=NEW_TURN(captain))


def leave_the_scene(t: Ocean) -> None:
    """Forgets what has happened where the player's ship lay."""
    t.turn.arrived = t.turn.raiding = t.turn.told_by_loot = False
    for each in t.players:
        each.fought = each.beaten = False
        each.last_foe = None
        each.fresh_damage = 0
    forget_the_haul(t)


def forget_the_haul(t: Ocean) -> None:
    t.haul.unopposed = False
    t.haul.strength = 0
    for slot in SLOTS:
        t.haul.cubes[slot] = None
    for good in GOODS:
        t.haul.goods[good] = 0
    for each in t.players:
        each.razed = 0


@GAME.move("{captain} begins a turn", under=TURN)
def begin_turn(t: Ocean, captain: Captain) -> None:
    """It ends any other player's turn. It need not be said, since a player's first move shows it."""
    require_calm(t)
    if t.turn.player is not None and t.turn.player is not captain:
        end_turn(t)
    take_turn(t, captain)


@GAME.move("the turn ends", under=TURN)
def end_turn(t: Ocean) -> None:
    """Everybody's abilities and played crew cards lapse."""
    require_calm(t)
    if t.turn.player is not None:
        TURN_ENDING.announce(t, t.turn.player)
    for captain in t.players:
        captain.influence = captain.abilities = captain.used_in_battle = captain.used_in_raids = 0
        captain.cards = captain.card_cannons = captain.cards_taken = 0
        captain.abilities_assumed = captain.has_defended = captain.sunk = False
    t.turn.player = None
    leave_the_scene(t)
