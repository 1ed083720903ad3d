"""Claims that sound like laws and are false."""

from engine.merchants.base.board.chart import NATIONS, Zone
from engine.merchants.base.board.war import declare_war
from engine.merchants.base.captain import glory
from engine.merchants.base.captain.captains import start
from engine.merchants.base.combat import battle, contest, ending, gunnery, hits, melee
from engine.merchants.base.combat.fire import burn_at_sea
from engine.merchants.base.combat.orders import declare
from engine.merchants.base.combat.stations import Fate, has_fallen, is_fighting
from engine.merchants.base.npcs.npcs import sailed_by
from engine.merchants.base.pieces import NAVIES, Caribbean, Ship
from engine.merchants.base.port.rumors import Rumors, gain_rumor
from engine.merchants.base.raids import raids
from engine.merchants.base.voyage.ships import Track, left
from engine.merchants.seas.locations.location_raids import assault
from engine.merchants.variants.epic import glory as epic_glory
from engine.merchants.variants.escort.by_an_npc import demand_escort
from engine.merchants.variants.fort import holding, seizing
from engine.merchants.variants.natives import grudges
from engine.merchants.variants.overhaul import OVERHAUL, fire, flintlocks, general, maneuver, retreat
from engine.merchants.variants.piracy.four_nations import FOUR_NATIONS
from engine.merchants.variants.port_raid import haul
from engine.merchants.variants.surrender import to_a_player
from engine.merchants.variants.trade import giving
from proofs.laws.law import Step
from proofs.laws.merchants import openings
from proofs.laws.merchants.board import A_RAID_ON_NATIVES, A_STORMED_FORT
from proofs.laws.merchants.book import BOOK
from proofs.laws.merchants.combat.aftermath import SETTLING
from proofs.laws.merchants.openings import A_TRADE
from proofs.laws.merchants.reading import formerly, pairs
from proofs.laws.merchants.surrender import ONE_SURRENDER

_ROLLING = (contest.roll_for_the_round, contest.settle_contest, melee.cross_blades)


@BOOK.claim(
    on_steps=True,
    about=(to_a_player.GLORY_FORFEITED,),
    tries=(battle.scout, battle.attack, to_a_player.surrender),
    opening=ONE_SURRENDER,
)
def glory_never_falls(before: Caribbean, t: Caribbean, step: Step) -> bool:
    """Cards aside, a player's glory never goes down."""
    return step.move is glory.lose_glory or all(captain.glory >= was.glory for captain, was in pairs(t, before))


@BOOK.claim(
    on_steps=True,
    about=(haul.ONE_GLORY, FOUR_NATIONS),
    tries=(raids.count_escapes, assault, raids.loot),
    opening=f"""
        {openings.GAME} with Piracy 2.0 and Raid a Port
        Anne starts in Nassau as a Dutch captain in a sloop
        Anne earns 1 Dutch bounty
        Anne earns 1 English bounty
        Anne earns 1 French bounty
        Anne leaves port
        Anne sails to Havana
        Anne raids the port
    """,
)
def one_point_a_port_raid(before: Caribbean, t: Caribbean, step: Step) -> bool:
    """A port raid gives a captain at most one glory point."""
    at_a_port = step.move is raids.loot and raids.Raid(before.world).raid_target is raids.Target.PORT
    return not at_a_port or all(captain.glory <= was.glory + 1 for captain, was in pairs(t, before))


@BOOK.claim(
    about=(holding.MAN_O_WAR,),
    tries=(declare_war, seizing.take_fort),
    opening=f"{A_STORMED_FORT}\nthe English navy appears in Havana",
)
def no_fort_beside_a_man_o_war(t: Caribbean) -> bool:
    """A Pirate Fort never shares a sea-zone with a naval man-o-war."""
    return not any(
        t.npcs[npc].is_in(zone) and sailed_by(t, t.npcs[npc]) is Ship.MAN_O_WAR
        for zone in Zone
        if holding.is_fortified(t.ports[zone])
        for npc in NAVIES
    )


@BOOK.claim(
    about=(grudges.DEATH_REMOVES_CUBE, grudges.NATION_BARRED),
    tries=(raids.retreat, battle.perish, start),
    opening=A_RAID_ON_NATIVES,
)
def death_reopens_the_natives(t: Caribbean) -> bool:
    """Once the captains who angered them are dead, natives turn nobody away."""
    return not any(
        grudges.NativeFlags(t.ports[zone]).native_flags[nation]
        and any(captain.alive and captain.nation is nation for captain in t.players)
        for zone in Zone
        if not any(grudges.NativeCubes(captain).native_cubes[zone] for captain in t.players)
        for nation in NATIONS
    )


@BOOK.claim(on_steps=True, about=(giving.TRADABLE,), tries=(gain_rumor, giving.give_rumor), opening=A_TRADE)
def trade_keeps_rumors(before: Caribbean, t: Caribbean, step: Step) -> bool:
    """A trade leaves the two captains with as many rumors between them as before."""
    change = sum(int(Rumors(captain).has_rumor) - int(Rumors(was).has_rumor) for captain, was in pairs(t, before))
    return step.move is not giving.give_rumor or change == 0


@BOOK.claim(
    on_steps=True,
    about=(giving.TRADABLE, glory.HAND_LIMIT),
    tries=(glory.gain_glory, giving.give_glory_cards),
    opening=A_TRADE,
)
def trade_keeps_glory_cards(before: Caribbean, t: Caribbean, step: Step) -> bool:
    """A trade leaves the two captains with as many glory cards between them as before."""
    change = sum(glory.Hand(captain).glory_cards - glory.Hand(was).glory_cards for captain, was in pairs(t, before))
    return step.move is not giving.give_glory_cards or change == 0


@BOOK.claim(
    on_steps=True,
    about=(general.LAST_HULL, fire.SPARES_CANNONS),
    tries=(
        gunnery.fire_special_shot,
        gunnery.skulls_strike_home,
        melee.cross_blades,
        melee.draw_breath,
        ending.end_round,
        burn_at_sea,
        hits.place_forced_hit,
    ),
    opening=f"""{openings.duel("Anne buys heated shot")}
        Marie takes 2 hits to hull
        Marie takes 3 hits to masts
        Marie takes 4 hits to cargo
        Marie takes 1 hit to crew
        Anne shoots
        Marie shoots
        Anne rolls 1 skull
        Marie rolls 0 skulls
        Anne rolls skull
    """,
)
def chosen_hit_never_sinks(before: Caribbean, t: Caribbean, step: Step) -> bool:
    """With Battle Overhaul, a hit that a captain places never sinks a ship that has another location intact."""
    if step.move not in (hits.place_hit, hits.place_forced_hit) or not t.playing(OVERHAUL):
        return True
    fighter = step.arguments["fighter"]
    was = formerly(before, fighter)
    sinks = left(before, was, Track.HULL) > 0 and left(t, fighter, Track.HULL) == 0
    return not sinks or all(left(before, was, track) == 0 for track in hits.NUMBERED)


@BOOK.claim(
    on_steps=True,
    about=(maneuver.TOKEN_RETURN, maneuver.WON),
    tries=(declare, *_ROLLING, melee.draw_breath, ending.end_round),
    opening=f"""{openings.duel()}
        Anne maneuvers
        Marie shoots
        Anne rolls 1 skull
        Marie rolls 0 skulls
        Anne shoots
        Marie shoots
    """,
)
def maneuver_bonus_lapses(before: Caribbean, t: Caribbean, step: Step) -> bool:
    """After two rounds with the Maneuver bonus, a ship's token is locked, so that it cannot have a third."""
    return step.move is not ending.end_round or not any(
        maneuver.Maneuvering(was).maneuver_token is maneuver.ManeuverToken.FACE_UP
        and maneuver.Maneuvering(fighter).maneuver_token is maneuver.ManeuverToken.IN_HAND
        for fighter, was in zip(t.fighters, before.fighters, strict=True)
    )


@BOOK.claim(
    on_steps=True,
    about=(retreat.PARTING_SHOT, retreat.FLINTLOCKS_RETREATING),
    tries=(flintlocks.use_flintlocks, retreat.retreat, *_ROLLING, melee.strike, retreat.get_back),
    opening=f"""{openings.aboard("Anne buys flintlocks")}
        Anne rolls 0 skulls
        Marie rolls 0 skulls
    """,
)
def last_crew_decides(before: Caribbean, t: Caribbean, step: Step) -> bool:
    """A crew combat never ends with both captains alive and one side's crew wiped out by the other."""
    if step.move is not retreat.get_back:
        return True
    fighter = step.arguments["fighter"]
    deck = Fate(formerly(before, fighter)).deck
    return deck is None or melee.crew(before, deck) > 0 or melee.crew(t, fighter) == 0


@BOOK.claim(
    on_steps=True,
    about=(contest.EDGE,),
    tries=(declare, contest.roll_for_the_round),
    opening=f"""{openings.THREE_SHIPS}
        Anne has Seamanship 2
        Marie has Seamanship 2
        Piet has Seamanship 2
        Anne shoots at Marie
        Piet shoots at Marie
        Marie shoots at Anne
        Anne rolls 0 skulls
        Marie rolls 0 skulls
        Piet rolls 0 skulls
        Anne turns on Piet
        Anne shoots at Piet
        Piet shoots at Anne
    """,
)
def slowest_never_has_the_edge(before: Caribbean, t: Caribbean, step: Step) -> bool:
    """The least maneuverable ship in a battle never gets the die for maneuverability."""
    if step.move is not contest.roll_for_the_round or not contest.has_the_edge(t, step.arguments["fighter"]):
        return True
    own = contest.maneuverability(t, step.arguments["fighter"])
    return any(contest.maneuverability(t, other) < own for other in t.fighters if is_fighting(other))


@BOOK.claim(
    on_steps=True,
    about=(epic_glory.ESCORTED, epic_glory.KILLERS_FIRST),
    tries=(demand_escort, battle.kill, *SETTLING, epic_glory.weigh),
    opening=f"""{openings.meeting(openings.EPIC_BATTLES)}
        the French navy appears in Havana
        Anne attacks Marie
    """,
)
def killer_always_scores(before: Caribbean, t: Caribbean, step: Step) -> bool:
    """A captain who deals a killing blow and survives the battle can always score for it."""
    if step.move is not epic_glory.weigh:
        return True
    captain = step.arguments["captain"]
    kills = tuple(has_fallen(foe) and Fate(foe).killer is captain for foe in t.fighters)
    return not any(kills) or any(epic_glory.BattleGlory(captain).could_score_off[foe] for foe in t.fighters)
