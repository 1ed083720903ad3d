"""Dead Reckoning at the table: a row for each ship, and a line for each island that is in play."""

from collections.abc import Iterator
from functools import partial

from engine.core.prompt.shorthand import Habits
from engine.core.sentences import Sentence
from engine.core.text import counted, listed
from engine.reckoning.control import controller, controls, cubes_of, ordinary_cubes
from engine.reckoning.ending import has_won
from engine.reckoning.holds import cannons_in_use
from engine.reckoning.names import by_their_titles
from engine.reckoning.pieces import BUILDINGS, GOODS, SLOTS, Captain, Empire, Good, Island, Ocean, Target
from tui.dashboards.dashboard import Blank, Dashboard, Kit, Score, Scoring, Sheet, known

COLUMNS = ("Player", "Status", "At", "Damage", "Cargo", "Coin", "Influence", "Abilities", "Chest", "Cannons", "Marque")

_SEATING = Sheet(
    "Players",
    "Each starts in the harbor. Number or name the islands as they are found.",
    (Blank("Name", required=True),),
    lambda table, answers: [f"{answers['Name']} joins the game"],
)
_JOINING = Sheet(
    "Players in a game under way",
    "What each has is asked for when a ruling needs it.",
    (Blank("Name", required=True),),
    lambda table, answers: [f"{answers['Name']} is already playing"],
)
# The moves that a sheet lists even when they are barred, and those that it lists while they are open.
_USUAL = {"sail", "place_cube", "build", "load", "buy_advancement", "attack_merchant", "declare_raid"}
_IF_OPEN = {
    *("attack_ship", "attack_building", "unload", "produce", "buy_ordinary_advancement"),
    *("defend_port", "defend_building", "use_abilities", "divert", "stand_aside"),
    *("remove_cubes", "sack", "choose_loot"),
}
_NEWS = (
    r".* is (a Pirate|in Merchant Mode|sacked)",
    r".* has [1-9]\d* (damage|achievements?|permanent cubes? on .*)",
    r".* has no (fort|garrison|outpost)",
    r"the end is triggered",
)


def dashboard(t: Ocean) -> Dashboard:
    news = [line for island in t.islands.values() if (line := _island(t, island))]
    return Dashboard(COLUMNS, [_row(t, captain) for captain in t.players], news, _due(t), spare=3)


def _row(t: Ocean, captain: Captain) -> list[str]:
    return [
        captain.name,
        known(lambda: "Pirate" if captain.pirate else "Merchant"),
        known(lambda: by_their_titles(t, str(captain.place)).removeprefix("the ")),
        known(lambda: captain.damage),
        known(lambda: captain.aboard[Good.CARGO]),
        known(lambda: captain.aboard[Good.COIN]),
        str(captain.influence),
        str(_unused(captain)),
        known(lambda: captain.in_harbor[Good.COIN]),
        known(lambda: cannons_in_use(t, captain) + captain.card_cannons),
        known(lambda: by_their_titles(t, _marque(captain))),
    ]


def _unused(captain: Captain) -> int:
    return max(0, captain.abilities - captain.used_in_battle - captain.used_in_raids)


def _marque(captain: Captain) -> str:
    letter = [] if captain.letter is Empire.NONE else [str(captain.letter)]
    return ", ".join(letter + ["Bounty"] * captain.bounty) or "-"


def _island(t: Ocean, island: Island) -> str:
    parts = list(_parts(t, island))
    owner = known(lambda: controller(t, island) or "nobody")
    name = ", ".join(filter(None, (str(island).capitalize(), island.title)))
    return f"{name} ({owner}): {'; '.join(parts) or 'empty'}" if parts or island.title else ""


def _parts(t: Ocean, island: Island) -> Iterator[str]:
    if island.sacked:
        yield "sacked"
    given = [each for each in t.players if each.knows(Captain.permanent, island.place)]
    if holders := [f"{each} {each.permanent[island.place]}" for each in given if each.permanent[island.place]]:
        yield f"Port of {', '.join(holders)}"
    if ordinary_cubes(island):
        yield "track " + " ".join(str(island.track[slot] or "-") for slot in SLOTS).rstrip(" -")
    yield from (str(building) for building in BUILDINGS if island.has[building])
    yield from (f"{island.stock[good]} {good}" for good in GOODS if island.stock[good])


def _due(t: Ocean) -> str:
    battle = t.battle
    if battle.target is not Target.NOTHING:
        foe = battle.defender if battle.target is Target.SHIP else battle.target
        defense = "the card's" if battle.target is Target.MERCHANT else battle.defense
        return f"{battle.attacker} against {foe}: drop {counted(battle.attack, 'cube')} to {defense}"
    if t.raid.raider is not None:
        next_ = "say how many cubes go" if t.raid.declared else "play on"
        return f"{t.raid.raider} is raiding: {'' if t.raid.defended else 'defend the port, or '}{next_}"
    if t.ending.over:
        return "The game is over"
    return next((f"{each} has {each.loot} loot to choose" for each in t.players if each.loot), "")


def _goods(captain: Captain, ashore: bool) -> str:
    held = captain.in_harbor if ashore else captain.aboard
    counts = ((known(partial(held.__getitem__, good)), good) for good in GOODS)
    return ", ".join(f"{count} {good}" for count, good in counts if count != "0") or "nothing"


def _holdings(t: Ocean, captain: Captain) -> Iterator[str]:
    for island in t.islands.values():
        if cubes := cubes_of(island, captain):
            control = {"True": ", in control", "?": ", perhaps in control"}.get(
                known(partial(controls, t, captain, island)), ""
            )
            yield f"{island} ({counted(cubes, 'cube')}, {captain.permanent[island.place]} permanent{control})"


def _profile(t: Ocean, captain: Captain) -> Iterator[tuple[str, str]]:
    ship = [
        f"damage {known(lambda: captain.damage)}",
        f"cannons {known(lambda: captain.cannons)}" + f" ({captain.covered} covered)" * bool(captain.covered),
        f"sails {known(lambda: captain.sails)}",
    ]
    turn = (
        f"{captain.influence} influence, {_unused(captain)} of {captain.abilities} pirate abilities unused, "
        f"{counted(captain.card_cannons, 'cannon')} on crew cards, {counted(captain.cards_taken, 'card')} taken"
    )
    rows = {
        "Status": known(lambda: "a Pirate, until sunk" if captain.pirate else "in Merchant Mode"),
        "At": known(lambda: captain.place),
        "Ship": ", ".join(ship),
        "Aboard": _goods(captain, ashore=False) + f" (room for {captain.room})" * bool(captain.room),
        "In the harbor": _goods(captain, ashore=True),
        "Islands": known(lambda: listed(_holdings(t, captain)) or "none"),
        "This turn": turn,
        "Loot": f"{captain.loot} to choose" * bool(captain.loot),
        "Marque": known(lambda: _marque(captain)).strip("-"),
        "Achievements": known(lambda: captain.achievements),
    }
    return ((title, by_their_titles(t, words)) for title, words in rows.items() if words)


def _worth_listing(t: Ocean, captain: Captain, move: Sentence) -> bool | None:
    if move.name == "stand_aside" and t.raid.raider in (None, captain):
        return False
    if move.name in _USUAL:
        return True if t.battle.attacker is None and t.raid.raider is None else None
    return None if move.name in _IF_OPEN else False


def _coins(t: Ocean, captain: Captain) -> int:
    if captain.is_scored:
        return captain.final_score
    return captain.in_harbor[Good.COIN] + captain.aboard[Good.COIN]


def _score(t: Ocean, captain: Captain) -> Score:
    if captain.is_scored:
        return Score(captain.name, captain.final_score, "in all", has_won(t, captain))
    if "?" in (coins := known(lambda: _coins(t, captain))):
        return Score(captain.name, None)
    sums = f"= {captain.in_harbor[Good.COIN]} in the chest + {captain.aboard[Good.COIN]} aboard"
    return Score(captain.name, int(coins), sums)


def _notes(t: Ocean) -> Iterator[str]:
    if captain := next((each for each in t.players if not each.is_scored), None):
        yield f'Count the rest on the board at the end, and give each total: "{captain} finishes with 60 coins".'


KIT = Kit(
    habits=Habits(words={"+": "gains", "-": "loses"}),
    seating=(_SEATING,),
    joining=(_JOINING,),
    routine=r"the turn ends|.* (begins a|ends the) turn|.* is called .*|.* has \d+ slots?|.* gains \d+ influence",
    news="|".join(_NEWS),
    retell=by_their_titles,
    scoring=Scoring(
        "coins",
        _coins,
        round=lambda t: t.turn.round,
        score=_score,
        notes=_notes,
        over=lambda t: any(has_won(t, each) for each in t.players),
    ),
    profile=_profile,
    worth_listing=_worth_listing,
    examples={
        "a +3 inf": "Anne gains 3 influence",
        "Anne 2 cubes on Gull Rock": "sails there, names the island and places them",
        "Anne sinks Marie": "a whole battle",
        "Anne sacks the port": "a whole raid",
    },
)
