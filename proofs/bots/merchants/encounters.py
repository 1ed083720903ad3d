"""Bringing about a scenario's meetings: finds, trades, and battles as far along as it says."""

from collections.abc import Iterator, Mapping

from engine.merchants.base.combat.battle import attacker_of, defender_of
from engine.merchants.base.combat.fire import Fire
from engine.merchants.base.combat.hits import Gunnery, UnderFire
from engine.merchants.base.combat.stations import BEFORE_THE_ROLLS, Combat, Fate
from engine.merchants.base.pieces import Captain, Caribbean, Fighter
from engine.merchants.base.raids.merchant_raids import MerchantFind
from engine.merchants.base.voyage.ships import Weapon
from engine.merchants.variants.epic.finds import found_by
from engine.merchants.variants.epic.hostility import Hostility
from engine.merchants.variants.trade.meeting import Trader
from engine.merchants.variants.turns.tokens import ActionTokens, Token
from proofs.bots.merchants.deeds import Deeds
from proofs.bots.merchants.errands import ALL
from proofs.bots.merchants.fighting import must_burn

_BEST_SKILL = 4


def foes_of(t: Caribbean, fighter: Fighter) -> list[Fighter]:
    return [foe for foe in t.fighters if foe.in_battle and Hostility(fighter).hostile_to[foe]]


class Encounters(Deeds):
    def own(self, like: Fighter) -> Fighter:
        return self.t.npcs[like.as_npc.npc] if like.as_npc else self.t.seats[int(like.word) - 1]

    def meet(self, model: Caribbean, company: Mapping[Captain, Token]) -> None:
        t = self.t
        if not t.battle.raging:
            hunts = [(self.own(hunter), self.own(quarry)) for hunter, quarry in self._hunts(model)]
            self._scout(model, hunts, company)
            if model.battle.raging and hunts:
                self._attack(hunts, sum(each.in_battle for each in model.fighters))
        if t.battle.raging and model.battle.raging:
            self._fight_until_like(model)

    def _hunts(self, model: Caribbean) -> Iterator[tuple[Fighter, Fighter]]:
        """Who must find whom, the attacker first."""
        battle, sides = model.battle, list[Fighter]()
        if battle.raging:
            sides = [attacker_of(model), defender_of(model)]
            yield sides[0], sides[1]
        for each in (each for each in model.fighters if each not in sides):
            if each.in_battle:
                foes = (*foes_of(model, each), *self.random.sample(sides, 2))
                yield each, next(foe for foe in foes if each.as_captain or foe.as_captain)
            elif quarry := found_by(model, each):
                yield each, quarry

    def _scout(self, model: Caribbean, hunts: list[tuple[Fighter, Fighter]], company: Mapping[Captain, Token]) -> None:
        t, pairs = self.t, self.pairs(model)
        tokens = {
            own: ActionTokens(like).ready_token
            for own, like in pairs
            if ActionTokens(like).ready_token is not Token.NONE
        }
        tokens = {own: token for own, token in tokens.items() if ActionTokens(own).ready_token is not token}
        prowlers = [
            own for own, like in pairs if MerchantFind(like).found_merchant and not MerchantFind(own).found_merchant
        ]
        trades = [(own, Trader(like).trading_with) for own, like in pairs if not Trader(own).trading_with]
        trades = [(own, other) for own, other in trades if other]
        if not model.battle.raging:
            hunts = [(hunter, quarry) for hunter, quarry in hunts if found_by(t, hunter) is not quarry]
        tokens |= {each: Token.SCOUT for each in (*prowlers, *(hunter.as_captain for hunter, _ in hunts)) if each}
        tokens |= {own: Token.PORT if own.in_port else Token.VISIT for own, _ in trades}
        named = [each.as_captain for hunt in hunts[:1] for each in hunt if each.as_captain]
        if not (tokens or named):
            return
        if self.clock.round == 1 and hunts:
            self.begin_round()
        self.open_an_action({**company, **tokens}, [*named, *tokens][0])
        for place, (hunter, quarry) in enumerate(hunts):
            if hunts[1:] and not place:
                # The best roll attacks first.
                self.wishes[f"{hunter.id}.scouting"] = _BEST_SKILL
            text, skulls = f"{hunter} scouts for {quarry}", 1 if place else ALL
            if not self.say(text, skulls) and (ship := hunter.as_npc) and (captain := quarry.as_captain):
                # An NPC scouts only for those whom it hunts.
                self.say(f"{captain} earns 1 {ship.nation} bounty" if ship.naval else f"{captain} gains 20 gold")
                self.say(text, skulls)
        for captain in prowlers:
            self.say(f"{captain} scouts for a merchant", ALL)
        for captain, other in trades:
            self.say(f"{captain} trades with {other}" if captain.in_port else f"{captain} visits {other}")

    def _attack(self, hunts: list[tuple[Fighter, Fighter]], ships: int) -> None:
        (attacker, defender), *others = hunts[: ships - 1]
        if not self.say(f"{attacker} attacks {defender}"):
            self.do(f"{defender} scouts for {attacker}", ALL)
            self.say(f"{defender} attacks {attacker}")
        for fighter, foe in others * 2:
            self.say(f"{fighter} also attacks {foe}")

    def _fight_until_like(self, model: Caribbean) -> None:
        t, cast = self.t, [(self.own(each), each) for each in model.fighters if each.in_battle]
        boarders = [(own, deck) for own, like in cast if (deck := Fate(like).deck) and deck is not like]
        # Only a boarder outlives his ship.
        wrecked = (pair for pair in cast if Fate(pair[1]).ship_sunk and not Fate(pair[1]).deck)
        boarders += [(own, foe) for own, like in wrecked for foe in foes_of(model, like)[:1]]
        boarders = [(own, self.own(deck)) for own, deck in boarders if not Fate(own).deck]
        for own, like in cast:
            if must_burn(like) and not Fire(own).burning and self.fire_at(own, Weapon.HEATED_SHOT):
                self.fight_a_round({}, {}, lambda: Combat(t.battle).stage in BEFORE_THE_ROLLS)
        if (boarders or Combat(model.battle).past_first_round) and not Combat(t.battle).past_first_round:
            self.fight_a_round({}, {})
        if boarders:
            self.fight_a_round({own: f"boards {deck}" for own, deck in boarders}, {own: ALL for own, _ in boarders})
        if any(Fate(like).rounds_on_deck > Fate(own).rounds_on_deck for own, like in cast):
            self.fight_a_round({}, {})
        for captain, like_him in self.pairs(model):
            self.damage(captain, like_him)
        for own, like in cast:
            if UnderFire(like).hazard > UnderFire(own).hazard:
                self.fire_at(own, Weapon.EXPLOSIVE_SHOT)
            if Gunnery(like).shots > Gunnery(own).shots:
                self.win_a_round(own)
        self.burn_down([own for own, like in cast if Fate(like).ship_sunk and own.as_captain])
