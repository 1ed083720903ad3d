"""What a scenario only states to have been done, done."""

from engine.merchants.base.board.chart import NATIONS, PORTS, Zone
from engine.merchants.base.combat.hits import UnderFire
from engine.merchants.base.pieces import Captain, Caribbean, Npc
from engine.merchants.base.voyage.ships import Weapon
from engine.merchants.variants.fort.holding import PirateFort
from engine.merchants.variants.piracy.status import PirateRecord
from proofs.bots.merchants.errands import ALL
from proofs.bots.merchants.fighting import Fighting, must_burn


class Deeds(Fighting):
    def make_history(self, model: Caribbean) -> None:
        pairs = self.pairs(model)
        if any(must_burn(each) for each in model.fighters):
            for captain, like in pairs:
                _ = must_burn(like) or self.buy(captain, str(Weapon.HEATED_SHOT))
        if any(UnderFire(each).hazard > 0 for each in model.fighters):
            for captain, like in pairs:
                _ = UnderFire(like).hazard > 0 or self.buy(captain, str(Weapon.EXPLOSIVE_SHOT))
        for zone in (each for each in PORTS if PirateFort(model.ports[each]).fortified):
            self._seize_the_fort(pairs[0][0], zone)
        for captain in (own for own, like in pairs if PirateRecord(like).pirate_bounties > 0):
            self._turn_traitor(captain)

    def _seize_the_fort(self, captain: Captain, zone: Zone) -> None:
        self.say(f"{zone} turns neutral")
        self.sail(captain, zone, in_port=False)
        self.say(f"{captain} earns 1 Dutch bounty")
        for words in ("raids the naval fort", "", "leads the assault", "loots 1 gold", "seizes the fort"):
            self.do(f"{captain} {words}" if words else "the cards show 0 escapes", ALL)
        for nation in NATIONS:
            self.say(f"{captain} is pardoned by {nation}")

    def _turn_traitor(self, captain: Captain) -> None:
        self.sail(captain, captain.zone, in_port=False)
        if not captain.pirate:
            self.say(f"{captain} earns 1 Dutch bounty")
        npc = Npc.LARGE_PIRATE
        self.do(f"{npc} appears in {captain.zone}")
        for text in (f"{captain} scouts for {npc}", f"{captain} attacks {npc}", f"{captain} sinks {npc}"):
            self.do(text, ALL)
        self.fight_a_round({}, {})
