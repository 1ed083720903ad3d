"""The moves and cards by which a table comes to be like a scenario's, which simply states its position."""

from typing import Any

from engine.core.pieces import Field, Piece
from engine.merchants.base.board.chart import NATIONS, NEIGHBOURS, PORTS, Nation, Zone
from engine.merchants.base.board.demand import Demand
from engine.merchants.base.captain.glory import Hand
from engine.merchants.base.captain.privateers import LETTER_OF, HeldMission, Mission, employer
from engine.merchants.base.captain.specialists import Specialists
from engine.merchants.base.npcs.npc_fittings import NpcFittings
from engine.merchants.base.npcs.npcs import sailed_by
from engine.merchants.base.pieces import Captain, Caribbean, Fortune, NpcShip, Ship
from engine.merchants.base.port.rumors import Rumors
from engine.merchants.base.voyage.hold import Good, Hold
from engine.merchants.base.voyage.ships import Mod, Track, Vessel, Weapon
from engine.merchants.seas.favors import PlainFavors
from engine.merchants.seas.loyalty import MOODS, Loyalty
from engine.merchants.variants.favors.holding import NationFavors
from engine.merchants.variants.piracy.npc_hunting import NpcTraitor
from engine.merchants.variants.team import TEAM
from proofs.bots.merchants.timing import Timekeeper

ALL = 99


def known(piece: Piece, *fields: Field[Any]) -> bool:
    return not any(piece.cell(field).unknown for field in fields)


class Errands(Timekeeper):
    def pairs(self, model: Caribbean) -> list[tuple[Captain, Captain]]:
        """Each living captain, with the one in the same seat of the scenario."""
        return [pair for pair in zip(self.t.players, model.players, strict=False) if pair[0].alive and pair[1].alive]

    def fit_out(self, captain: Captain, like: Captain) -> None:
        """All that only a port can give."""
        if like.in_battle and self.random.random() < 0.25:
            self.buy(captain, f"a {self.random.choice((Ship.FRIGATE, Ship.GALLEON))}")
        elif known(like, Captain.ship) and like.ship is not captain.ship:
            _ = self.buy(captain, f"a {like.ship}") or self.buy(captain, f"a {Ship.FRIGATE}")
        for mod in (each for each in Mod if Vessel(like).mods[each] and not Vessel(captain).mods[each]):
            self.say(f"a mod is returned to {captain.zone}")
            self.buy(captain, str(mod))
        for weapon in (each for each in Weapon if Vessel(like).weapons[each] and not Vessel(captain).weapons[each]):
            self.buy(captain, str(weapon))
        if Vessel(captain).damage[Track.CREW] > 0:
            self.say(f"{captain} gains 10 gold")
            self.do(f"{captain} recruits", ALL)
            self.match(Vessel(captain).damage[Track.CREW], f"{captain} hires # crew")
        if like.stash > captain.stash:
            self.say(f"{captain} gains {like.stash - captain.stash} gold")
            self.do(f"{captain} stashes {like.stash - captain.stash} gold")
        if (nation := employer(like)) is not Nation.NEUTRAL and employer(captain) is not nation:
            self.become_a_privateer(captain, nation)
        elif HeldMission(like).mission not in (Mission.NONE, HeldMission(captain).mission):
            self.do(f"{captain} claims {HeldMission(like).mission}")

    def become_a_privateer(self, captain: Captain, nation: Nation) -> None:
        if not (self.t.playing(TEAM) and self.buy(captain, "a Letter of Marque")):
            enemy = self.random.choice([each for each in NATIONS if each not in (nation, captain.waters.nation)])
            self.say(f"{captain} gains 1 {enemy} bounty")
            self.do(f"{captain} claims {LETTER_OF[nation]}")
            self.say(f"{captain} is pardoned by {enemy}")

    def buy(self, captain: Captain, what: str) -> bool:
        if captain.gold < 50:
            self.say(f"{captain} gains 60 gold")
        return self.do(f"{captain} buys {what}")

    def earn_glory(self, captain: Captain, points: int) -> None:
        """By selling goods in demand, in the captain's own sea-zone."""
        at_sea = not captain.in_port
        self.sail(captain, captain.zone, in_port=True)
        demand = captain.waters.cell(Demand.demand)
        for _ in range(points):
            good = Good.RUM if demand.unknown else Demand(captain.waters).demand
            self.wishes[demand.name] = good.word
            self.say(f"{captain} takes 3 {good} aboard")
            self.do(f"{captain} sells 3 {good}")
            self.begin_round()
        self.sail(captain, captain.zone, not at_sea)

    def sail(self, captain: Captain, zone: Zone, in_port: bool) -> None:
        if captain.in_port and (captain.zone is not zone or not in_port):
            self.do(f"{captain} leaves port")
        for leg in route(captain.zone, zone):
            self.do(f"{captain} sails to {leg}")
        if in_port and not captain.in_port:
            self.do(f"{captain} enters port")

    def deal_cards(self, captain: Captain, like: Captain) -> None:
        """All that an effect can give."""
        self.match(like.gold - captain.gold, f"{captain} gains # gold", f"{captain} loses # gold")
        for good in Good:
            short = Hold(like).cargo[good] - Hold(captain).cargo[good]
            self.match(short, f"{captain} takes # {good} aboard", f"{captain} discards # {good}")
        short = Hold(like).slaves - Hold(captain).slaves
        self.match(short, f"{captain} gains # Slaves cards", f"{captain} discards # Slaves cards")
        for nation in NATIONS:
            self.match(like.earned[nation] - captain.earned[nation], f"{captain} earns # {nation} bounties")
            self.match(like.bounties[nation] - captain.bounties[nation], f"{captain} gains # {nation} bounties")
            short = NationFavors(like).favors[nation] - NationFavors(captain).favors[nation]
            self.match(short, f"{captain} gains # {nation} favors")
        self.match(PlainFavors(like).plain_favors - PlainFavors(captain).plain_favors, f"{captain} gains # favors")
        short = Hand(like).glory_cards - Hand(captain).glory_cards
        self.match(short, f"{captain} draws # glory cards", f"{captain} discards a glory card")
        self.match(Specialists(like).lookout - Specialists(captain).lookout, f"{captain} gains a Lookout")
        self.match(Specialists(like).specialists - Specialists(captain).specialists, f"{captain} gains a specialist")
        self.match(Rumors(like).has_rumor - Rumors(captain).has_rumor, f"{captain} draws a rumor")
        short = MOODS.index(Loyalty(like).loyalty) - MOODS.index(Loyalty(captain).loyalty)
        self.match(short, f"{captain} gains loyalty", f"{captain} loses loyalty")

    def damage(self, captain: Captain, like: Captain) -> None:
        for track in Track:
            self.match(Vessel(like).damage[track] - Vessel(captain).damage[track], f"{captain} takes # hits to {track}")

    def match(self, short: int, more: str, less: str = "") -> None:
        if text := more if short > 0 else less:
            for _ in range(min(abs(short), 1) if "#" in text else abs(short)):
                self.say(text.replace("#", str(abs(short))))

    def turn_events(self, model: Caribbean) -> None:
        t = self.t
        for zone in PORTS:
            port, like = t.ports[zone], model.ports[zone]
            if like.nation is not port.nation:
                self.say(f"{zone} turns {like.nation}")
            if like.fortune is not port.fortune:
                self.say(f"{zone} falls into poverty" if like.fortune is Fortune.POOR else f"{zone} prospers")
        if model.war.side is not Nation.NEUTRAL and t.war.side is not model.war.side:
            self.say(f"war breaks out between {model.war.side} and {model.war.other_side}")

    def bring_in_npcs(self, model: Caribbean) -> None:
        for npc, like in model.npcs.items():
            ship = self.t.npcs[npc]
            if not (like.in_play or like.in_battle):
                continue
            zone = like.zone if known(like, NpcShip.zone) else self.t.players[0].zone
            if ship.in_play and ship.zone is not zone:
                self.do(f"{npc} sails to {zone}")
            elif not ship.in_play and self.do(f"{npc} appears in {zone}"):
                self._read_its_card(ship, like)
            if like.pirate and (
                drawn := [nation for nation in NATIONS if like.bounties[nation] > ship.bounties[nation]]
            ):
                other = drawn[1] if drawn[1:] else self.random.choice([each for each in NATIONS if each not in drawn])
                self.say(f"{npc} draws {drawn[0]} and {other} bounties")

    def _read_its_card(self, ship: NpcShip, like: NpcShip) -> None:
        """What was drawn for an NPC is given by facts, as it appears."""
        drawn = {f"is fitted with {mod}": Vessel(like).mods[mod] for mod in Mod}
        drawn |= {"has a hidden mod": NpcFittings(like).hidden_mod, "is a traitor": NpcTraitor(like).traitor}
        drawn[f"sails a {sailed_by(like.table, like)}"] = like.upgraded and like.pirate
        for words in (words for words, so in drawn.items() if so):
            self.say(f"{ship} {words}")


def route(start: Zone, end: Zone) -> list[Zone]:
    routes, frontier = {start: list[Zone]()}, [start]
    for zone in frontier:
        for neighbour in (each for each in NEIGHBOURS[zone] if each not in routes):
            routes[neighbour] = [*routes[zone], neighbour]
            frontier.append(neighbour)
    return routes[end]
