"""Whole games as people play them, with every step entered. `python -m tests.support.evenings` records them anew.

Traders carry goods to where they are in demand, and raiders look for merchants and rivals. The dice are random.
"""

from random import Random

from engine.merchants import GAME
from engine.merchants.base.board.chart import NATIONS, NEIGHBOURS, PORTS, Heading, Nation
from engine.merchants.base.board.demand import Demand
from engine.merchants.base.pieces import NAVIES, NPC_PIRATES
from engine.merchants.base.raids import raids
from engine.merchants.base.raids.merchant_raids import MerchantFind
from engine.merchants.base.rounds.actions import Clock
from engine.merchants.base.rounds.ending import Ending
from engine.merchants.base.voyage.hold import GOODS, Hold
from engine.merchants.variants.favors import FAVORS
from engine.merchants.variants.investment import INVESTMENT
from engine.merchants.variants.investment.investing import Investor
from engine.merchants.variants.turns import TURNS
from engine.merchants.variants.turns.phases import PLACE, SharedAction, has_a_find
from engine.merchants.variants.turns.tokens import ActionTokens, Token
from proofs.bots.luck import Luck
from proofs.bots.merchants.errands import route
from proofs.bots.merchants.seating import NAMES
from proofs.bots.playout import Playout
from tests.support.helpers import ROOT
from tests.support.steering import lines_of, recorded

EVENINGS = ROOT / "tests" / "data" / "games" / "evenings.txt"
IN_TURN = GAME.with_prerequisites([INVESTMENT, FAVORS])
TOGETHER = GAME.with_prerequisites([INVESTMENT, FAVORS, TURNS])
# The variants, the players and the seed of each game.
TABLES = ((GAME.default_variants, 4, 0), (IN_TURN, 3, 0), (TOGETHER, 3, 0), (IN_TURN, 4, 1), (TOGETHER, 2, 1))
EVENT_CARDS = 14


def evenings():
    return recorded(EVENINGS)


class Evening:
    def __init__(self, variants, players, seed):
        self.random = random = Random(seed)
        self.playout = Playout(GAME, random)
        self.t = self.playout.table
        self.say(GAME.opening(variants))
        # Neighbouring home ports, or they would seldom meet.
        hub = random.choice(PORTS)
        self.waters = [zone for zone in PORTS if len(route(hub, zone)) <= 2]
        for name, nation in zip(NAMES[:players], random.sample(NATIONS, players), strict=True):
            self.start(name, nation)
        self.clock, self.bound_for, self.has_traded = Clock(self.t.world), {}, set()

    def say(self, text):
        return self.playout.say(text, Luck())

    def start(self, name, nation):
        ship = "sloop" if NAMES.index(name) % 2 else "flute"
        self.say(f"{name} starts in {self.random.choice(self.waters)} as a {nation} captain in a {ship}")

    def play(self):
        self.say(f"the event deck has {EVENT_CARDS} cards")
        while not Ending(self.t.world).over:
            assert self.say(f"round {self.clock.round + 1} begins")
            card = self.draw_an_event()
            while self.clock.mid_round:
                self.share_an_action() if self.clock.shared_turn else self.take_a_turn(self.clock.turn)
            if card and not Ending(self.t.world).over:
                self.say(card)
        return lines_of(self.playout.trail)

    def draw_an_event(self):
        t, random = self.t, self.random
        for ship in [each for each in t.npcs.values() if each.in_play and random.random() < 0.6]:
            if not self.say(f"{ship} moves {random.choice(list(Heading))}"):
                any(self.say(f"{ship} hunts {captain}") for captain in t.players)
        kind = random.random()
        if kind < 0.2 and self.say("a storm breaks"):
            for captain in t.players:
                self.say(f"{captain} takes 1 storm hit to masts")
        elif kind < 0.3:
            _ = self.say("the war ends") or self.say(
                "war breaks out between {} and {}".format(*random.sample(NATIONS, 2))
            )
        elif kind < 0.7:
            return f"{random.choice((*NAVIES, *NPC_PIRATES * 2))} appears in {random.choice(self.waters)}"
        return None

    def take_a_turn(self, captain):
        self.restart(captain)
        self.be_hunted()
        for _ in range(self.clock.actions):
            if captain.alive and self.clock.actions:
                self.act(captain, self.plan(captain))
                self.use_the_find(captain)
                self.be_hunted()
        self.announce(captain)
        assert self.say(f"{captain} ends the turn")

    def share_an_action(self):
        t = self.t
        for captain in t.players:
            self.restart(captain)
        plans = {captain: self.plan(captain) for captain in t.players if captain.alive}
        for captain, token in plans.items():
            if SharedAction(t.world).laying_tokens:
                self.say(f"{captain} lays a {token} token")
        for token in sorted(set(Token) - {Token.NONE}, key=PLACE.get):
            for captain in t.players:
                if ActionTokens(captain).ready_token is token:
                    self.act(captain, token)
                if ActionTokens(captain).ready_token is token:
                    self.say(f"{captain} passes")
            if token is Token.SCOUT:
                for captain in t.players * 3:
                    self.say("the tied scouts roll again")
                    self.use_the_find(captain)
                for captain in filter(has_a_find, t.players):
                    self.say(f"{captain} passes")
            if token in (Token.SCOUT, Token.MOVE):
                self.be_hunted()
        for captain in t.players:
            self.announce(captain)
        assert self.say("the action ends")

    def restart(self, captain):
        if not captain.alive:
            self.start(captain.name, self.random.choice(NATIONS))

    def announce(self, captain):
        if not Ending(self.t.world).announced and captain.glory >= 5:
            self.say(f"{captain} announces victory")

    def is_raider(self, captain):
        return self.t.players.index(captain) % 2 == 1

    def plan(self, captain):
        if captain.in_port:
            return Token.MOVE if captain.id in self.has_traded else Token.PORT
        if self.random.random() < 0.05:
            return Token.WAIT
        return Token.SCOUT if self.is_raider(captain) and self.random.random() < 0.5 else Token.MOVE

    def act(self, captain, token):
        if token is Token.PORT:
            self.trade(captain)
        elif token is Token.MOVE:
            self.move(captain)
        elif token is Token.SCOUT:
            ships = [each for each in self.t.npcs.values() if each.is_in(captain.zone)]
            near = [
                c for c in self.t.players if c is not captain and c.alive and c.zone is captain.zone and not c.in_port
            ]
            any(self.say(f"{captain} scouts for {each}") for each in (*near, *ships, "a merchant"))

    def trade(self, captain):
        t, random, cargo = self.t, self.random, Hold(captain).cargo
        self.has_traded.add(captain.id)
        for good in GOODS:
            self.say(f"{captain} sells {cargo[good]} {good}") if cargo[good] else None
        wanted = [(zone, Demand(t.ports[zone]).demand) for zone in self.waters if t.ports[zone].knows(Demand.demand)]
        zone, good = random.choice([each for each in wanted if each[0] is not captain.zone] or [(None, GOODS[0])])
        count = 1 if self.is_raider(captain) else random.choice((2, 3, 3, 4))
        if self.say(f"{captain} buys {count} {good} of {random.choice((count, 4))} on offer") and zone:
            self.bound_for[captain.id] = zone
        self.say(f"{captain} repairs everything")
        if captain.gold >= 12 and captain.zone in PORTS and not Investor(captain).cubes[captain.zone]:
            _ = (random.random() < 0.3 and self.say(f"{captain} invests and claims the port")) or self.say(
                f"{captain} invests"
            )
        if captain.gold > 12:
            self.say(f"{captain} stashes {captain.gold - 4} gold")
        if random.random() < 0.4:
            self.say(f"{captain} buys 1 {random.choice((captain.nation, t.ports[captain.zone].nation))} favor")

    def move(self, captain):
        if captain.in_port:
            self.has_traded.discard(captain.id)
            self.bound_for.setdefault(captain.id, self.random.choice([z for z in self.waters if z is not captain.zone]))
            self.say(f"{captain} leaves port")
            return
        if self.bound_for.get(captain.id) is captain.zone:
            del self.bound_for[captain.id]
            if self.say(f"{captain} enters port"):
                return
        goal = self.bound_for.setdefault(
            captain.id, self.random.choice([z for z in self.waters if z is not captain.zone])
        )
        self.say(f"{captain} sails to {(route(captain.zone, goal) or sorted(NEIGHBOURS[captain.zone], key=str))[0]}")

    def use_the_find(self, captain):
        random = self.random
        if MerchantFind(captain).found_merchant:
            nation = captain.waters.nation
            if self.say(f"{captain} raids a {Nation.DUTCH if nation is Nation.NEUTRAL else nation} merchant"):
                self.say("the cards show 0 escapes")
                _ = self.say(f"{captain} loots {random.randint(7, 16)} gold") or self.say(
                    f"{captain} retreats from the raid"
                )
                assert not raids.under_way(self.t)
        for foe in (*self.t.players, *self.t.npcs.values()):
            if foe is not captain and self.say(f"{captain} attacks {foe}"):
                self.fight(captain, foe)

    def be_hunted(self):
        t = self.t
        for ship in t.npcs.values():
            for captain in t.players:
                if ship.in_play and captain.alive and ship.zone is captain.zone:
                    self.say(f"{ship} scouts for {captain}")
                if ship.found is captain and self.say(f"{ship} attacks {captain}"):
                    self.fight(ship, captain)

    def fight(self, attacker, defender):
        ends = [f"{attacker} sinks {defender}", f"{defender} sinks {attacker}", *[f"{defender} escapes"] * 2]
        assert any(self.say(end) for end in self.random.sample(ends, len(ends)))
        while due := self.t.game.due(self.t):
            assert self.playout.play(due[0].said)


def main():
    games = ("\n".join(map(" | ".join, Evening(*table).play())) for table in TABLES)
    EVENINGS.write_text("\n\n".join(games) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
