"""Who may attack, and the cubes that each side drops in the tower."""

from engine.core.clauses import Clause
from engine.core.sentences import Phrasing, form
from engine.reckoning.blockade import CANNOT_DEFEND, is_forced_to_fight, require_no_blockade, require_the_pirate_fought
from engine.reckoning.control import controls, island_at
from engine.reckoning.game import BASE, GAME, MARQUE, MERCHANT, PIRATE, RAID
from engine.reckoning.gaps import (
    APART,
    AWAY,
    IN_THE_HARBOR,
    NO_ABILITY_LEFT,
    NO_BATTLE,
    NO_BOUNTY,
    NO_BUILDING,
    NO_CONTROL,
    NO_LETTER,
    NO_RAID,
    WRONG_ISLAND,
)
from engine.reckoning.goods import take_a_card
from engine.reckoning.holds import cannons_in_use
from engine.reckoning.pieces import BUILDINGS, ISLES, Building, Captain, Empire, Island, Ocean, Place, Target
from engine.reckoning.turns import act, mind_the_turn

BATTLE = BASE.clause("battle", 1, fixed="Every attack is fought by it.", fort=5, garrison=2)
CREW_DECK = BASE.clause("crew-deck", 12)
USED_ONCE = BASE.clause("ability-used-once")
NEEDS_ABILITY = MERCHANT.clause("attack-needs-ability", firm=True)
TURN_PIRATE = MERCHANT.clause("turn-pirate")
MARQUE_MERCHANTS = MERCHANT.clause("marque-versus-merchants")
MARQUE_BOUNTY = MERCHANT.clause("marque-versus-bounty")
BUILDINGS_DEFEND = MERCHANT.clause("buildings-defend-ship", 1)
SHIP_DEFENDS = MERCHANT.clause("ship-defends-fort", firm=True)
DEFEND_PORT = MERCHANT.clause("defend-port", firm=True)
BONUS = PIRATE.clause("combat-bonus", 1)
NO_ISLAND_HELP = PIRATE.clause("no-island-help")
BATTLE_OR_RAID = RAID.clause("battle-or-raid")

FORBIDDEN_OR_PRICED = MERCHANT.dispute(
    "forbidden-or-priced",
    (NEEDS_ABILITY, TURN_PIRATE),
    "An attack with no pirate ability is forbidden, and also turns its maker Pirate. Does it go ahead?",
    {
        "turn-then-fight": "Yes, and the attacker fights it as a Pirate.",
        "fight-then-turn": "Yes, in Merchant Mode, and the change follows it.",
        "turn-without-fight": "No: the attacker turns Pirate, and that is all.",
    },
    "The change is immediate and comes of attacking, and the text has no other way to become a Pirate.",
)
OUTPOSTS = MERCHANT.dispute(
    "outposts",
    (NEEDS_ABILITY, BATTLE),
    "The text speaks of attacks on buildings, but only a fort and a garrison are known to fight. And an outpost?",
    {"may-be-attacked": "It may be attacked, and is removed if it is beaten.", "never": "It cannot be attacked."},
    "The text makes no exception for it.",
)
WHO_GETS_BONUS = PIRATE.dispute(
    "who-gets-bonus",
    (BONUS,),
    "Does a pirate ability add a cube for a player in Merchant Mode too?",
    {"pirates-only": "No, only for a Pirate, attacking or defending.", "anyone": "Yes, for every player."},
    "The rule stands among the things that a Pirate gains and loses.",
)
FROM_AFAR = MERCHANT.dispute(
    "defend-from-afar",
    (DEFEND_PORT, SHIP_DEFENDS),
    "Must a ship be at the island to defend its Port, fort or garrison?",
    {"must-be-present": "Yes.", "from-anywhere": "No: the owner may always defend."},
    "The ship is attacked and damaged there, and nothing moves it.",
)
WHOSE_PORT = MERCHANT.dispute(
    "whose-port",
    (DEFEND_PORT,),
    "Whose is a Port, so that they may defend it?",
    {
        "controller": "Only the player who controls it, so a Raid that ends that control leaves it undefended.",
        "any-founder": "Also any player with a permanent cube there.",
    },
    "The rules around it speak of islands and Ports that a player controls.",
)
FORT_CUBES = MERCHANT.dispute(
    "fort-cubes",
    (SHIP_DEFENDS,),
    "What do played crew cards add, when a ship helps its fort or garrison?",
    {"cannons-on-cards": "The cannons that they show.", "cube-per-card": "A cube each."},
    "Everywhere else, the ship and the cards are two sources of the same abilities.",
)
MARQUE_TARGETS = MERCHANT.dispute(
    "marque-targets",
    (MARQUE_BOUNTY,),
    "Does a Letter of Marque cover any rival with a Bounty, or only one who serves the other Empire?",
    {"any-opponent": "Any rival with a Bounty.", "other-empire-only": "Only one with the other Empire's letter."},
    "The text ties the Empire to Merchants alone.",
)


def _attacking(whom: str, **implied: object) -> tuple[Phrasing, ...]:
    attacks = f"{{captain}} attacks {whom}"
    return form(attacks, **implied), form(f"{attacks} with {{count}} pirate ability/abilities", **implied)


@GAME.move(*_attacking("a Merchant"), "{captain} attacks a Merchant of {empire} under the letter", under=BATTLE)
def attack_merchant(t: Ocean, captain: Captain, count: int = 0, empire: Empire = Empire.NONE) -> None:
    """Flip the Merchant's card, which gives its cubes."""
    act(t, captain)
    if captain.place is Place.HARBOR:
        t.refuse(BATTLE, "There are no Merchants in the harbor.", remedy=IN_THE_HARBOR(captain))
    require_the_pirate_fought(t, captain)
    take_a_card(t, captain)
    if empire is not Empire.NONE:
        require_letter(t, captain, MARQUE_MERCHANTS)
        if empire is captain.letter:
            t.withhold(MARQUE_MERCHANTS, f"{captain} serves {empire}.")
    if open_fire(t, captain, Target.MERCHANT, count, empire is not Empire.NONE):
        t.remind("The Merchant's card gives its cubes, and the reward for beating it.")


@GAME.move(*_attacking("{rival}"), form("{captain} attacks {rival} under the letter", letter=True), under=BATTLE)
def attack_ship(t: Ocean, captain: Captain, rival: Captain, count: int = 0, letter: bool = False) -> None:
    """A ship in the same place. Fighting a Pirate's blockade takes no pirate ability."""
    act(t, captain)
    if rival is captain or rival.place is not captain.place or captain.place is Place.HARBOR:
        t.refuse(BATTLE, f"{rival} is not another ship in the same place at sea.", remedy=APART(captain, rival))
    if letter:
        require_letter(t, captain, MARQUE_BOUNTY)
        if not rival.bounty:
            t.withhold(MARQUE_BOUNTY, f"{rival} has no Bounty.", remedy=NO_BOUNTY(rival))
        if rival.letter in (Empire.NONE, captain.letter) and t.reading(MARQUE_TARGETS) == "other-empire-only":
            t.withhold(MARQUE_BOUNTY, f"{rival} does not serve the other Empire.")
    forced = count == 0 and not letter and is_forced_to_fight(t, captain, rival)
    if open_fire(t, captain, Target.SHIP, count, letter or forced):
        stand_against(t, rival)


@GAME.move(
    *_attacking("the fort", target=Target.FORT),
    *_attacking("the garrison", target=Target.GARRISON),
    *_attacking("the outpost", target=Target.OUTPOST),
    under=BATTLE,
)
def attack_building(t: Ocean, captain: Captain, target: Target, count: int = 0) -> None:
    """At the ship's island."""
    act(t, captain)
    island = island_at(t, captain, BATTLE)
    if controls(t, captain, island):
        t.refuse(BATTLE, f"No rival has that on {island}.", remedy=WRONG_ISLAND(captain))
    if not island.has[building_of(target)]:
        t.refuse(BATTLE, f"No rival has that on {island}.", remedy=NO_BUILDING(island, building_of(target)))
    require_no_blockade(t, captain, assault=True)
    if target is Target.OUTPOST:
        if t.reading(OUTPOSTS) == "never":
            t.refuse(BATTLE, "An outpost does not fight.")
        t.remind("No source says how many cubes an outpost drops. Agree on them.")
    if open_fire(t, captain, target, count, False) and target is not Target.OUTPOST:
        t.battle.defense = t.number(BATTLE, "fort") if target is Target.FORT else t.number(BATTLE, "garrison")


def building_of(target: Target) -> Building:
    if target is Target.OUTPOST:
        return Building.OUTPOST
    return Building.FORT if target is Target.FORT else Building.GARRISON


def require_letter(t: Ocean, captain: Captain, clause: Clause) -> None:
    if not t.playing(MARQUE) or not t.under(clause):
        t.withhold(clause, "No letter allows that in this game.")
    if captain.letter is Empire.NONE:
        t.withhold(clause, f"{captain} holds no Letter of Marque.", remedy=NO_LETTER(captain))


def open_fire(t: Ocean, captain: Captain, target: Target, count: int, excused: bool) -> bool:
    """Whether the battle is fought. A letter, or a blockade, makes it `excused` from needing an ability."""
    spend_in_battle(t, captain, count)
    licensed = (count > 0 or excused) and t.under(NEEDS_ABILITY)
    if not licensed and not captain.pirate:
        if not t.under(TURN_PIRATE):
            t.withhold(NEEDS_ABILITY, f"{captain} uses no pirate ability.")
        t.battle.turning = t.reading(FORBIDDEN_OR_PRICED) == "fight-then-turn"
        captain.pirate = not t.battle.turning
        if t.reading(FORBIDDEN_OR_PRICED) == "turn-without-fight":
            return False
    begin_battle(t, captain, target)
    t.battle.attack += bonus(t, captain, count)
    return True


def begin_battle(t: Ocean, attacker: Captain, target: Target) -> None:
    t.battle.attacker = attacker
    t.battle.target = target
    t.battle.attack = broadside(t, attacker)


def broadside(t: Ocean, captain: Captain) -> int:
    return (cannons_in_use(t, captain) + captain.card_cannons) * t.number(BATTLE)


def stand_against(t: Ocean, defender: Captain) -> None:
    t.battle.defender = defender
    t.battle.defense = broadside(t, defender) + help_from_buildings(t, defender)


def help_from_buildings(t: Ocean, defender: Captain) -> int:
    if defender.place in ISLES:
        island = t.islands[defender.place]
        buildings = sum(island.has[building] for building in BUILDINGS)
        helped = buildings > 0 and controls(t, defender, island) and not (defender.pirate and t.under(NO_ISLAND_HELP))
        if helped and t.under(BUILDINGS_DEFEND):
            return buildings * t.number(BUILDINGS_DEFEND)
    return 0


def require_abilities(t: Ocean, captain: Captain, count: int, used_so: int, used_otherwise: int) -> None:
    left = captain.abilities - (used_so if t.in_force(USED_ONCE) else 0)
    if count > 0 and count > left:
        t.withhold(
            USED_ONCE,
            f'{captain} has {max(0, left)} left. For another, say "{captain} gains 1 pirate ability".',
            remedy=NO_ABILITY_LEFT(captain, count - left),
        )
    elif count > 0 and count > left - used_otherwise:
        may_divert = t.raid.raider is captain and t.battle.attacker is captain and t.raid.abilities > 0
        hint = f' Say "{captain} diverts 1 pirate ability to the battle".' if may_divert else ""
        t.refuse(
            BATTLE_OR_RAID,
            f"{captain} has used {used_otherwise} of them the other way this turn.{hint}",
            remedy=NO_ABILITY_LEFT(captain, count - left + used_otherwise) if captain.abilities_assumed else None,
        )


def spend_in_battle(t: Ocean, captain: Captain, count: int) -> None:
    require_abilities(t, captain, count, captain.used_in_battle, captain.used_in_raids)
    captain.used_in_battle += count


def bonus(t: Ocean, captain: Captain, count: int) -> int:
    gets = count > 0 and (captain.pirate or t.reading(WHO_GETS_BONUS) == "anyone")
    return count * t.number(BONUS) if gets and t.under(BONUS) else 0


@GAME.move("{captain} uses {count} pirate ability/abilities in the battle", under=BONUS)
def use_abilities(t: Ocean, captain: Captain, count: int) -> None:
    """On either side, before the cubes are dropped."""
    if captain is not t.battle.attacker and captain is not t.battle.defender:
        t.refuse(BATTLE, f"The ship of {captain} is in no battle.", remedy=NO_BATTLE())
    spend_in_battle(t, captain, count)
    if captain is t.battle.attacker:
        t.battle.attack += bonus(t, captain, count)
    else:
        t.battle.defense += bonus(t, captain, count)


@GAME.effect("{captain} plays a crew card with {amount} cannon(s)")
def play_card(t: Ocean, captain: Captain, count: int) -> None:
    """It counts for the rest of the turn, and in a battle that the ship is in already."""
    mind_the_turn(t, captain, opens_it=False)
    if captain.cards >= t.figure(CREW_DECK):
        t.refuse(CREW_DECK, f'{captain} has played the whole crew. If this is a new turn, say "the turn ends".')
    captain.cards += 1
    captain.card_cannons += count
    if captain is t.battle.attacker:
        t.battle.attack += count * t.number(BATTLE)
    elif captain is t.battle.defender:
        by_the_card = t.battle.target is not Target.SHIP and t.reading(FORT_CUBES) == "cube-per-card"
        t.battle.defense += 1 if by_the_card else count * t.number(BATTLE)


def is_near_enough(t: Ocean, captain: Captain, enemy: Captain) -> bool:
    return captain.place is enemy.place or t.reading(FROM_AFAR) == "from-anywhere"


def owns_the_port(t: Ocean, captain: Captain, island: Island) -> bool:
    if controls(t, captain, island):
        return True
    return captain.permanent[island.place] > 0 and t.reading(WHOSE_PORT) == "any-founder"


def require_defender(t: Ocean, captain: Captain, enemy: Captain, clause: Clause) -> None:
    island = island_at(t, enemy, clause)
    owns = owns_the_port(t, captain, island) if clause is DEFEND_PORT else controls(t, captain, island)
    if captain is enemy or not owns:
        t.refuse(clause, f"{captain} does not control {island}.", remedy=NO_CONTROL(captain, island))
    if not is_near_enough(t, captain, enemy):
        t.refuse(clause, f"The ship of {captain} is not at {island}.", remedy=AWAY(captain, island.place))
    if captain.pirate:
        t.refuse(CANNOT_DEFEND, f"{captain} is a Pirate.")


@GAME.move("{captain} defends the garrison", "{captain} defends the fort/garrison", under=SHIP_DEFENDS)
def defend_building(t: Ocean, captain: Captain) -> None:
    """The ship adds its cubes, and takes the damage."""
    attacker = t.battle.attacker
    if attacker is None or t.battle.target not in (Target.FORT, Target.GARRISON) or t.battle.defender is not None:
        t.refuse(SHIP_DEFENDS, "No fort or garrison is fighting alone.", remedy=NO_RAID(captain))
        return
    require_defender(t, captain, attacker, SHIP_DEFENDS)
    t.battle.defender = captain
    by_the_card = captain.cards > 0 and t.reading(FORT_CUBES) == "cube-per-card"
    if by_the_card:
        t.battle.defense += cannons_in_use(t, captain) * t.number(BATTLE) + captain.cards
    else:
        t.battle.defense += broadside(t, captain)
