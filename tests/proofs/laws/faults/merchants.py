# For each law: a file under engine/merchants, a piece of its source, and a slip that a person might make in it.
_SLIPS = {
    "favor-cap": ("variants/favors/holding", "if held + count > t.figure(CAP):", "if held > t.figure(CAP):"),
    "plain-favor-cap": ("seas/favors", 'if held + count > t.figure(BUY, "most")', 'if held > t.figure(BUY, "most")'),
    "favors-die-with-the-captain": ("variants/favors/holding", "favors[nation] = 0", "favors[nation] //= 2"),
    "bounty-iff-pirate": ("base/captain/bounties", " and not captain.wanted and ", " and "),
    "pirate-has-bounty": ("variants/piracy/status", "not t.under(CLEAN_RECORD)", "t.under(CLEAN_RECORD)"),
    "only-piracy-makes-pirates": ("variants/piracy/status", "turns = not exempt and ", "turns = "),
    "bounty-cap": ("base/captain/bounties", "capped = held + count >", "capped = held >"),
    "traitor-is-pirate": ("variants/piracy/status", '== "pirate-for-life"', '!= "pirate-for-life"'),
    "treachery-is-permanent": ("variants/piracy/status", "not t.under(NO_PARDON)", "t.under(NO_PARDON)"),
    "no-haven-for-traitors": (
        "variants/piracy/raiding",
        't.refuse(HAVEN_BAN, f"{captain} is a traitor.")',
        "t.cite(HAVEN_BAN)",
    ),
    "glory-never-negative": ("base/captain/glory", "lost = min(count, captain.glory)", "lost = count"),
    "glory-is-kept": ("base/captain/captains", "    captain.reset()", "    captain.reset()\n    captain.glory = 0"),
    "hand-limit": ("base/captain/glory", "if hand.glory_cards > t.figure", "if count > t.figure"),
    "stash-never-negative": ("base/port/stash", "max(0, captain.stash - captain.gold)", "captain.stash - captain.gold"),
    "stash-glory": ("base/rounds/ending", "least=1, most=5)", "least=1, most=6)"),
    "four-nations-once": ("variants/piracy/four_nations", "outlaw.scored_four_nations = True", "pass"),
    "four-nations-earned": ("variants/piracy/four_nations", "return earned > 0 and", "return earned >= 0 and"),
    "large-ship-once": ("base/port/ship_trade", "Shipowner(captain).scored_large_ship = True", "pass"),
    "trade-glory": ("base/port/selling", "if before < t.figure(GLORY) <=", "if t.figure(GLORY) <="),
    "contraband-glory": ("seas/contraband", " - before // t.figure(SMUGGLING_GLORY)", ""),
    "raid-glory": ("variants/port_raid/haul", "HaulShare(captain).scored_at_port = True", "pass"),
    "investment-glory": (
        "variants/investment/investing",
        "and not has_unpaired(t, captain) and",
        "and has_unpaired(t, captain) and",
    ),
    "investment-price": (
        "variants/investment/investing",
        "pay(t, captain, t.number(INVEST))",
        "pay(t, captain, t.number(GLORY))",
    ),
    "surrender-glory": ("variants/surrender/to_a_player", "glory_off[rival] > 0 and", "glory_off[rival] > 1 and"),
    "surrender-is-survivable": ("variants/surrender/to_a_player", "not t.under(NO_REWARD)", "t.under(NO_REWARD)"),
    "npc-surrender": (
        "variants/surrender/to_an_npc",
        "    if captain.pirate:",
        "    if captain.pirate and ship.pirate:",
    ),
    "fort-needs-neutral-water": (
        "variants/fort/holding",
        "if port.nation is not Nation.NEUTRAL and is_f",
        "if by and is_f",
    ),
    "port-raid-ruins": ("variants/port_raid/plunder", "if t.under(POVERTY):", "if plunder > 0 and t.under(POVERTY):"),
    "grudges-only-spread": (
        "variants/natives/grudges",
        "NativeCubes(captain).native_cubes[zone] = False",
        "NativeCubes(captain).native_cubes[zone] = NativeFlags(t.ports[zone]).native_flags[Nation.FRENCH] = False",
    ),
    "cube-brings-flag": (
        "variants/natives/grudges",
        "native_flags[captain.nation] = True",
        "native_flags[Nation.DUTCH] = True",
    ),
    "npc-scouting-is-rationed": ("variants/turns/npcs", "NpcScouted(ship).scouted_this_action = True", "pass"),
    "event-deck-size": ("variants/events/building", "deck.events = main + kept", "deck.events = main + bonus"),
    "trade-conserves": ("variants/trade/giving", "rival.gold += count", "rival.gold = count"),
    "ships-stay-in-the-team": (
        "variants/trade/crews_and_ships",
        "if not t.under(TEAM_SHIPS):",
        "if t.under(TEAM_SHIPS):",
    ),
    "one-port-victory": ("variants/team/victory", '"nine-ports", 9', '"nine-ports", 8'),
    "ottoman-split": ("variants/team/ottomans", "share = total // 2", "share = (total + 1) // 2"),
    "no-scuttling": ("base/combat/hits", "Track.HULL) == 1 and any(others)", "Track.HULL) == 0 and any(others)"),
    "always-a-place-for-a-hit": ("base/combat/hits", " and any(others) and ", " and "),
    "hazard-chain": ("variants/overhaul/hazard", '"hazard-chain", 2', '"hazard-chain", 1'),
    "maneuver-never-stacks": (
        "variants/overhaul/maneuver",
        't.reading(REPEAT) == "locked"',
        't.reading(REPEAT) != "locked"',
    ),
    "ram-is-bounded": ("variants/overhaul/ram", "hits = min(hits, max(0,", "hits = max(hits, max(0,"),
    "crew-hits-are-bounded": ("base/combat/melee", "if blows > cap and", "if blows > cap + 1 and"),
    "advantage-is-one-sided": (
        "base/combat/contest",
        "ahead = maneuverability(t, fighter) - theirs >=",
        "ahead = abs(maneuverability(t, fighter) - theirs) >=",
    ),
    "boarding-excludes": ("base/combat/contest", "Orders(target).skulls == 0 or", "Orders(target).skulls >= 0 or"),
    "battle-glory": ("base/combat/battle", '"glory-battle", 1', '"glory-battle", 2'),
    "aftermath-glory": ("variants/epic/glory", 'clause("glory", 1)', 'clause("glory", 2)'),
    "aftermath-rewards": (
        "variants/epic/aftermath",
        "gain_favors(t, captain, owed - had,",
        "gain_favors(t, captain, owed + 1,",
    ),
    "no-crash": ("base/combat/gunnery", "    guns.mark = mark\n", ""),
    "steps-end": ("base/combat/melee", "stage = Stage.BOARDING", "stage = Stage.CANNONS"),
    "a-battle-has-a-way-on": (
        "base/combat/contest",
        "    return stage is Stage.CONTEST or (",
        "    return stage is Stage.CANNONS or (",
    ),
    "prices-are-paid": ("base/port/shipyard", "pay(t, captain, count * t.number(RECRUIT))", "pay(t, captain, count)"),
    "sales-are-paid-for": ("base/port/selling", "captain, count * proceeds", "captain, proceeds"),
    "a-sale-is-counted": ("base/port/selling", "sold_in_demand = before + count", "sold_in_demand = before + 1"),
    "gold-never-negative": ("variants/trade/giving", "count, captain.gold)", "count, captain.gold + captain.stash)"),
    "stash-is-at-home": ("base/port/stash", "captain.stash += count", "captain.stash = count"),
    "gold-has-a-cause": ("base/captain/captains", "    captain.reset()", "    captain.reset()\n    captain.stash = 0"),
    "spoils-are-as-printed": ("base/captain/bounties", "earn(t, winner, flags * t", "earn(t, winner, t"),
    "cargo-is-counted": ("base/voyage/hold", "cargo[good] = held - count", "cargo[good] = held - 1"),
    "holds-are-not-overfull": ("base/voyage/hold", "if count > room(t, captain):", "if count > room(t, captain) + 1:"),
    "damage-never-negative": ("base/port/shipyard", "if count > damage:", "if count > damage + 1:"),
    "turns-go-round": ("base/rounds/rounds", "if following is not first_player(t):", "if following is not captain:"),
    "a-turn-has-its-actions": ("base/rounds/actions", "if clock.actions < count:", "if clock.actions < 0:"),
    "teammates-keep-the-peace": ("variants/team/conduct", "if teammates(t, captain, rival):", "if captain is rival:"),
    "the-ceasefire-holds": ("variants/turns/scouting", "round == 1", "round == 0"),
    "winner-has-won": (
        "base/rounds/ending",
        "return captain.glory > rival.glory or",
        "return captain.glory < rival.glory or",
    ),
    "the-game-ends-on-time": ("base/rounds/ending", "if not Clock(t.world).mid_round:", "if Clock(t.world).running:"),
    "glory-has-a-cause": ("base/port/ship_trade", "if ship in LARGE_SHIPS and t.under(GLORY):", "if t.under(GLORY):"),
    "favors-are-counted": ("variants/favors/holding", "favors[nation] = held - count", "favors[nation] = held - 1"),
    "bounties-are-counted": (
        "base/combat/battle",
        "    if not rival.pirate:\n        prey_on",
        "    if rival.pirate:\n        prey_on",
    ),
    "ports-are-shut-to-their-foes": (
        "base/voyage/sailing",
        "    if barred:\n        TURNED",
        "    if barred and enemy:\n        TURNED",
    ),
}
FAULTS = {f"merchants.{law}": (f"merchants/{file}.py", old, new) for law, (file, old, new) in _SLIPS.items()}

# Plain bugs that a player would see, each with a law that must catch it.
_SEEN_BY_PLAYERS = {
    "goods not in demand score": (
        "trade-glory",
        *("base/port/selling", "    if wanted:\n        meet_demand", "    if count:\n        meet_demand"),
    ),
    "they score without a cause": (
        "glory-has-a-cause",
        *("base/port/selling", "    if wanted:\n        meet_demand", "    if count:\n        meet_demand"),
    ),
    "the losing team wins": (
        "winner-has-won",
        *("variants/team/victory", "theirs == way and more > score", "theirs == way and more < score"),
    ),
}
PLAIN_BUGS = {
    name: (f"merchants.{law}", f"merchants/{file}.py", old, new)
    for name, (law, file, old, new) in _SEEN_BY_PLAYERS.items()
}
