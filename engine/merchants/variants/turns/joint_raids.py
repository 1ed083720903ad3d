"""Two raiders at one place. The second says the same sentence as the first, before the cards are counted."""

from engine.core.hooks import Exemption
from engine.core.pieces import Facet, Flag, Number
from engine.merchants.base.board.chart import Location
from engine.merchants.base.captain import captains
from engine.merchants.base.captain.glory import award_glory
from engine.merchants.base.captain.skills import Skill, roll_skill
from engine.merchants.base.captain.specialists import gain_specialist
from engine.merchants.base.combat.lots import pick_at_random
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import Captain, Caribbean, Fighter, Source, World
from engine.merchants.base.raids import raids
from engine.merchants.base.raids.raids import Raid, Raider, RaidStage, Target, is_beaten_off, require_raider
from engine.merchants.base.voyage.ships import Track
from engine.merchants.seas.locations import location_raids, locations
from engine.merchants.variants.turns import TURNS
from engine.merchants.variants.turns.phases import in_step
from engine.merchants.variants.turns.tokens import ActionTokens, Token, note_allies

HITS = TURNS.clause("joint-raid-hits", firm=True)
DOUBLING = TURNS.clause("joint-raid-doubling")
LEADERSHIP = TURNS.clause("joint-raid-leadership")
LOSSES = TURNS.clause("joint-raid-losses")
SPLIT = TURNS.clause("joint-raid-split", fixed="It leaves the shares to the players.")
PRISON = TURNS.clause("joint-raid-prison")
GLORY = TURNS.clause("joint-raid-glory")
QUARREL_GOLD = TURNS.clause("quarrel-gold-counts")
FALLEN_RAIDER = TURNS.clause("fallen-raider", fixed="It says that nothing else happens, and no text says what would.")

LEADER_BEARS_LOSSES = Exemption[Caribbean]("the leader of a joint raid bears all its losses")


class JointRaid(Facet, of=World):
    raid_is_joint = Flag()
    crew_losses = Number()


class Partner(Facet, of=Captain):
    quarrel_gold = Number()


def raiders(t: Caribbean) -> int:
    return sum(Raider(captain).raiding for captain in t.players)


@raids.JOINS_THE_RAID.claim
def join(t: Caribbean, captain: Captain, target: Target) -> bool:
    raid = Raid(t.world)
    alongside = any(Raider(other).raiding and other.zone is captain.zone for other in t.players)
    if (
        not t.in_force(HITS)
        or not alongside
        or raid.raid_target is not target
        or raid.raid_stage is not RaidStage.DRAWN
    ):
        return False
    t.cite(HITS)
    t.remind(f'One set of cards serves all. Each hit icon strikes one raider: "{captain} rolls for a hit to masts".')
    for other in t.players:
        if Raider(other).raiding:
            note_allies(t, captain, other)
    return True


@raids.RAID_BEGUN.listen
def count_the_raiders(t: Caribbean, captain: Captain) -> None:
    JointRaid(t.world).raid_is_joint = t.playing(TURNS) and raiders(t) > 1
    JointRaid(t.world).crew_losses = 0
    Partner(captain).quarrel_gold = 0
    if in_step(t) and Raid(t.world).raid_target is not Target.MERCHANT:
        for other in t.players:
            if ActionTokens(other).ready_token is Token.RAID and other.zone is captain.zone:
                t.remind(f"If {other} raids it too, say so before the cards are counted.")


@raids.NEVER_DOUBLED.claim
def strike_one_ship(t: Caribbean) -> bool:
    # The base game already doubles by the ship that is struck.
    return JointRaid(t.world).raid_is_joint and t.under(HITS) and not t.under(DOUBLING)


@location_raids.ASSAULTING.listen
def land_only_the_fit(t: Caribbean, captain: Captain) -> None:
    for other in t.players:
        if JointRaid(t.world).raid_is_joint and Raider(other).raiding and is_beaten_off(t, other):
            t.refuse(raids.RESULT, f'{other} is beaten off. First say "{other} retreats from the raid".')


@location_raids.LOSSES_SHARED.claim
def share_the_assault(t: Caribbean, captain: Captain, losses: int) -> bool:
    raid = Raid(t.world)
    if not t.playing(TURNS) or raiders(t) < 2:
        return False
    for other in t.players:
        if other is not captain and Raider(other).raiding and losses > 0 and t.under(LEADERSHIP):
            losses = min(losses, max(0, raid.raid_escapes - roll_skill(t, other, Skill.LEADERSHIP)))
    if losses > 0 and (not t.under(LOSSES) or LEADER_BEARS_LOSSES.claimed(t)):
        return False
    JointRaid(t.world).crew_losses = losses
    if losses == 0:
        raid.raid_stage = RaidStage.WON
    else:
        t.remind(f'For each loss, say "{captain} rolls for a crew loss", or on whom "a crew loss falls".')
    return True


@GAME.move("a crew loss falls on {captain}", under=LOSSES)
def lose_one_crew(t: Caribbean, captain: Captain) -> None:
    """One loss of a joint assault, on the raider whom a random pick has named."""
    joint = JointRaid(t.world)
    require_raider(t, captain)
    require_a_loss(t)
    joint.crew_losses = max(0, joint.crew_losses - 1)
    location_raids.lose_crew(t, captain, 1)
    if joint.crew_losses == 0:
        Raid(t.world).raid_stage = RaidStage.WON


@GAME.move("{captain} rolls for a crew loss", under=LOSSES)
def roll_for_a_loss(t: Caribbean, captain: Captain) -> None:
    """One loss of a joint assault, on the raider whom a die picks."""
    require_raider(t, captain)
    require_a_loss(t)
    lose_one_crew(t, pick_a_raider(t, captain))


@GAME.move("{captain} rolls for a hit to {track}", under=HITS)
def roll_for_a_hit(t: Caribbean, captain: Captain, track: Track) -> None:
    """One hit icon of a joint raid, on the raider whom a die picks."""
    raids.require_counted(t, captain)
    if Raid(t.world).raid_stage is not RaidStage.COUNTED:
        t.refuse(raids.CARDS, "The hit icons come before the assault.")
    raids.deal_hits(t, pick_a_raider(t, captain), 1, track)


def pick_a_raider(t: Caribbean, roller: Captain) -> Captain:
    picked = pick_at_random(t, roller, tuple(is_a_raider(each) for each in t.fighters))
    captain = None if picked is None else picked.as_captain
    return roller if captain is None else captain


def is_a_raider(fighter: Fighter) -> bool:
    captain = fighter.as_captain
    return captain is not None and Raider(captain).raiding


def require_a_loss(t: Caribbean) -> None:
    if Raid(t.world).raid_stage is not RaidStage.ASSAULTED or JointRaid(t.world).crew_losses <= 0:
        t.withhold(LOSSES, "No crew loss is waiting to be dealt.")


@captains.DYING.listen
def spare_the_fallen(t: Caribbean, captain: Captain) -> None:
    if JointRaid(t.world).raid_is_joint and Raider(captain).raiding and Raid(t.world).raid_stage is not RaidStage.WON:
        t.cite(FALLEN_RAIDER)


@raids.HAS_OWN_RAID_GLORY.claim
def count_the_losers_gold(t: Caribbean, captain: Captain, plunder: int) -> bool:
    taken = Partner(captain).quarrel_gold
    if taken == 0 or Raid(t.world).raid_target is not Target.LOCATION or not t.under(QUARREL_GOLD):
        return False
    if plunder + taken >= t.figure(raids.GLORY, "plunder") and t.under(raids.GLORY):
        award_glory(t, captain, Source.RAID, t.number(raids.GLORY))
    return True


@raids.SUCCEEDED.listen
def take_a_share(t: Caribbean, captain: Captain) -> None:
    raid = Raid(t.world)
    if JointRaid(t.world).raid_is_joint and raid.raid_target is Target.LOCATION:
        t.cite(SPLIT)
        t.cite(GLORY)
        if raid.raid_location is Location.PRISON:
            t.cite(PRISON)
            if t.is_off(PRISON) and raiders(t) > 1 and t.under(locations.PRISON):
                gain_specialist(t, captain)
            elif raiders(t) > 1:
                t.remind("The one specialist who is freed joins the last raider to loot.")


GAME.plain_fact(
    "the raiders have {amount} crew loss(es) to take",
    about=JointRaid.crew_losses,
    help="What the best Leadership roll of a joint assault has let through.",
)
