"""What abilities do in a combat. The rolls themselves are in the combat rules, and are made on the floor."""

from engine.core.clauses import Clause
from engine.core.parameters import OneOf
from engine.core.pieces import Facet, Flag, Named, Number, Row, Which
from engine.core.sentences import form
from engine.stevie.crew import STRUCK_OFF, is_a, require_hand
from engine.stevie.game import COMMON_SENSE, GAME, RULES, require_playing
from engine.stevie.pieces import Ability, Captain, Hand, Ledger

CANNON_BONUS = RULES.clause("captain.cannon-bonus", 1)
WEAPON_BONUS = RULES.clause("captain.weapon-bonus", 2)
STACKS = RULES.clause("captain.nationality-stacks")
FRENCH_PARRY = RULES.clause("crew.french-parry", 2)
GERMAN_PARRY = RULES.clause("crew.german-parry", 2)
HELMSMAN = RULES.clause("crew.dutch-helmsman", 2)
NO_INITIATIVE = RULES.clause("crew.dutch-no-initiative")
ENGINEER = RULES.clause("crew.scottish-engineer", 6)
BOW_USERS = RULES.clause("crew.bow-users")
BOW_AS_MUSKET = RULES.clause("crew.bow-as-musket")
SWIMMING = RULES.clause("crew.native-swimming", 4)
KEEPS_WEAPONS = RULES.clause("crew.native-keeps-weapons")
CLIMBS_BACK = RULES.clause("crew.native-climbs-back")
EXPERT_INITIATIVE = RULES.clause("captain.expert-initiative", 1)
RULES.example("captain.french-captain", of=STACKS)


class Weapon(Named):
    CUTLASS = "cutlass"
    SWORD = "sword"
    AXE = "two-handed axe"
    HALBERD = "halberd"
    SPEAR = "spear"
    BOW = "bow"
    PISTOL = "pistol"
    MUSKET = "musket"
    CANNON = "cannon"


SWORDS = (Weapon.CUTLASS, Weapon.SWORD)
SKILLS: tuple[tuple[Ability, tuple[Weapon, ...], Clause], ...] = (
    (Ability.FRENCH, (Weapon.CUTLASS,), RULES.clause("crew.french-cutlass", 2)),
    (Ability.POLISH, (Weapon.CANNON,), RULES.clause("crew.polish-gunner", 1)),
    (Ability.GERMAN, (Weapon.AXE, Weapon.HALBERD), RULES.clause("crew.german-axe", 2)),
    (Ability.AMERICAN, (Weapon.MUSKET,), RULES.clause("crew.american-rifleman", 2)),
    (Ability.INDIAN, (Weapon.BOW,), RULES.clause("crew.indian-archer", 1)),
    (Ability.ISLANDER, (Weapon.SPEAR,), RULES.clause("crew.islander-spear", 1)),
)

GAME.add_parameters(OneOf.of("weapon", Weapon))


class Fighter(Facet, of=Captain):
    # For the roll that was last asked about.
    modifier = Number()
    counts_as = Which[Weapon](lambda table: tuple(Weapon))
    helmsman = Which[Hand](lambda table: tuple(Hand))
    extra_inches = Number()
    repair_party = Number()
    overboard = Row(tuple(Hand), Flag())


def bonus(t: Ledger, captain: Captain, hand: Hand, weapon: Weapon) -> int:
    skill = sum(
        t.number(clause)
        for ability, weapons, clause in SKILLS
        if weapon in weapons and is_a(t, captain, hand, ability) and t.under(clause)
    )
    clause = CANNON_BONUS if weapon is Weapon.CANNON else WEAPON_BONUS
    own = t.number(clause) if hand is Hand.CAPTAIN and t.under(clause) else 0
    return own + skill if own == 0 or skill == 0 or t.under(STACKS) else max(own, skill)


def parry(t: Ledger, rival: Captain, foe: Hand, weapon: Weapon) -> int:
    if weapon in SWORDS and is_a(t, rival, foe, Ability.FRENCH) and t.under(FRENCH_PARRY):
        return t.number(FRENCH_PARRY)
    edged = weapon in SWORDS or weapon is Weapon.AXE
    return t.number(GERMAN_PARRY) if edged and is_a(t, rival, foe, Ability.GERMAN) and t.under(GERMAN_PARRY) else 0


@GAME.move(
    "{hand} of {captain} attacks with a/an {weapon}",
    "{hand} of {captain} attacks {foe} of {rival} with a/an {weapon}",
    under=COMMON_SENSE,
)
def attack(
    t: Ledger, hand: Hand, captain: Captain, weapon: Weapon, foe: Hand = Hand.SEAMAN, rival: Captain | None = None
) -> None:
    """Gives the modifier for the roll."""
    require_hand(t, captain, hand)
    fighter, islander = Fighter(captain), is_a(t, captain, hand, Ability.ISLANDER)
    if weapon is Weapon.BOW and not islander and not is_a(t, captain, hand, Ability.INDIAN):
        t.refuse(BOW_USERS, "He is neither.")
    fighter.counts_as = Weapon.MUSKET if weapon is Weapon.BOW and islander and t.under(BOW_AS_MUSKET) else weapon
    fighter.modifier = bonus(t, captain, hand, weapon)
    if rival is not None:
        require_hand(t, rival, foe)
        fighter.modifier -= parry(t, rival, foe, weapon)
    leave_the_helm(captain, hand)
    t.remind(f"Roll for a {fighter.counts_as}, with a modifier of {fighter.modifier}.")


def leave_the_helm(captain: Captain, hand: Hand) -> None:
    if Fighter(captain).helmsman is hand:
        Fighter(captain).helmsman = None
        Fighter(captain).extra_inches = 0


@STRUCK_OFF.listen
def leave_the_ship(t: Ledger, captain: Captain, hand: Hand) -> None:
    leave_the_helm(captain, hand)
    Fighter(captain).overboard[hand] = False


@GAME.move("{hand} of {captain} takes the helm", under=COMMON_SENSE)
def take_the_helm(t: Ledger, hand: Hand, captain: Captain) -> None:
    """Until he does anything else."""
    require_hand(t, captain, hand)
    Fighter(captain).helmsman = hand
    skilled = is_a(t, captain, hand, Ability.DUTCH) and t.under(HELMSMAN)
    Fighter(captain).extra_inches = t.number(HELMSMAN) if skilled else 0


@GAME.move("{captain} tries for the initiative", under=COMMON_SENSE)
def try_for_initiative(t: Ledger, captain: Captain) -> None:
    """Gives the modifier for the roll."""
    require_playing(t, captain)
    fighter = Fighter(captain)
    fighter.modifier = t.number(EXPERT_INITIATIVE) if captain.expert and t.under(EXPERT_INITIATIVE) else 0
    if fighter.extra_inches > 0 and not t.under(NO_INITIATIVE):
        fighter.modifier += fighter.extra_inches
    t.remind(f"The modifier is {fighter.modifier}.")


@GAME.move("{hand} of {captain} goes to damage control", under=COMMON_SENSE)
def control_damage(t: Ledger, hand: Hand, captain: Captain) -> None:
    """Gives the size of party that he counts as."""
    require_hand(t, captain, hand)
    leave_the_helm(captain, hand)
    Fighter(captain).repair_party = 1
    if is_a(t, captain, hand, Ability.SCOTTISH) and t.under(ENGINEER):
        Fighter(captain).repair_party = t.number(ENGINEER)
        t.remind("He succeeds, with no roll.")


@GAME.move("{hand} of {captain} falls overboard", under=COMMON_SENSE)
def fall_overboard(t: Ledger, hand: Hand, captain: Captain) -> None:
    """Anyone but a native drops a pistol and a cutlass, and needs rescuing."""
    require_hand(t, captain, hand)
    native = is_a(t, captain, hand, Ability.ISLANDER)
    leave_the_helm(captain, hand)
    if not (native and t.under(KEEPS_WEAPONS)):
        captain.pistols = max(0, captain.pistols - 1)
        captain.cutlasses = max(0, captain.cutlasses - 1)
    Fighter(captain).overboard[hand] = not (native and t.under(CLIMBS_BACK))


@GAME.move("{hand} of {captain} swims {count} inch(es)", under=SWIMMING)
def swim(t: Ledger, hand: Hand, captain: Captain, count: int) -> None:
    """In one turn."""
    require_hand(t, captain, hand)
    if not is_a(t, captain, hand, Ability.ISLANDER):
        t.withhold(SWIMMING, "He can barely swim, and the text gives no distance.", silent=True)
    if count > t.number(SWIMMING):
        t.refuse(SWIMMING, f"That is more than {t.figure(SWIMMING)}.")


GAME.plain_fact(
    "the roll of {captain} is at {signed}",
    about=Fighter.modifier,
    aside=True,
    help="The modifier that was last worked out.",
)


GAME.plain_fact(
    "the attack of {captain} counts as a/an {weapon}",
    about=Fighter.counts_as,
    aside=True,
    help="Whose rules the last attack follows.",
)


GAME.plain_fact("{captain} moves {amount} inch(es) more", about=Fighter.extra_inches, help="For the helmsman.")
GAME.plain_fact(
    "{captain} has a repair party of {amount}",
    about=Fighter.repair_party,
    help="What the last hand sent to damage control counts as.",
)
GAME.plain_fact(
    form("{captain} has {hand} in the water", overboard=True),
    form("{captain} does not have {hand} in the water", overboard=False),
    about=Fighter.overboard,
    help="Until he is rescued or lost.",
)
