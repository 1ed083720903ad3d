"""A scenario played for real: from set-up, in turn, and with every fact of it brought about by a move or a card."""

from contextlib import suppress

from engine.core.cells import Cells, Stored, Unsettled
from engine.core.clauses import Variant
from engine.core.errors import InputError
from engine.core.judging.judge import is_refused
from engine.core.judging.steps import is_due
from engine.core.sentences import Said
from engine.merchants import GAME
from engine.merchants.base.board.chart import NEIGHBOURS, PORTS, Location, Zone
from engine.merchants.base.captain.captains import STARTERS
from engine.merchants.base.captain.glory import gain_glory
from engine.merchants.base.captain.legends import CaptainCard
from engine.merchants.base.npcs.npc_moves import HardLife
from engine.merchants.base.pieces import Captain, Caribbean
from engine.merchants.base.rounds.actions import Clock
from engine.merchants.base.rounds.ending import run_out_of_cards
from engine.merchants.base.rounds.rounds import begin_round
from engine.merchants.seas.locations.locations import PortLocation
from engine.merchants.variants.fort.holding import PirateFort
from engine.merchants.variants.trade.meeting import open_trade
from engine.merchants.variants.turns import TURNS
from engine.merchants.variants.turns.tokens import Token
from proofs.bots.luck import Luck
from proofs.bots.merchants.encounters import Encounters
from proofs.bots.merchants.errands import known
from proofs.bots.merchants.seating import begin_play
from proofs.bots.merchants.timing import admits, token_for
from proofs.bots.playout import Playout
from proofs.bots.scenario_hints import Beat, Lesson
from proofs.laws.merchants.book import BOOK

_MOST_STEPS_PASSED = 12


class Rehearsal(Encounters):
    def __init__(self, playout: Playout, lesson: Lesson, goal: str) -> None:
        stated = {cell: value for beat in reversed(lesson) for cell, value in beat.stated.items()}
        super().__init__(playout, lesson[-1].values | stated)
        self.lesson, self.goal = lesson, goal
        # What is stated late is bought early, while the ships are still in port.
        self.outfit = self._table(lesson[0].values | stated)

    def _table(self, values: dict[str, Stored]) -> Caribbean:
        return Caribbean(GAME, self.t.house, Cells(values))

    def play(self) -> None:
        if self.lesson[-1].text.startswith("a game of"):
            self.say(self.lesson[-1].text)
            return
        self._lay_out()
        for place, beat in enumerate(self.lesson):
            # It may name a captain who could not be seated, or turn on a fact that the scenario never gave.
            with suppress(InputError, Unsettled):
                self._seat(self._table(beat.values))
                self._play(beat, self.lesson[place + 1 :])

    def _variants(self) -> tuple[Variant, ...]:
        """Often without tokens, which a scenario may leave out but a game must lay."""
        played = list(self.outfit.switches)
        simpler = [each for each in played if TURNS not in GAME.with_prerequisites([each])]
        clause = GAME.clauses.get(self.goal)
        moves = (move for move in GAME.plays if any(form.expression == self.goal for form in move.forms))
        clause = clause or next(moves).under
        needed = clause is not None and not clause.variant.base and clause.variant not in simpler
        needed |= any(beat.variant == each.id for beat in self.lesson for each in played if each not in simpler)
        crowded = sum(each.in_battle for each in self.outfit.fighters) > 2
        return tuple(played if needed or crowded or self.random.random() < 0.4 else simpler)

    def _lay_out(self) -> None:
        model = self.outfit
        self.say(GAME.opening(self._variants()))
        for dispute in (each for each in GAME.disputes if model.setup.readings[each]):
            self.say(f"the table reads {dispute.id} as {model.setup.readings[dispute]}")
        for zone in PORTS:
            port = model.ports[zone]
            location = Location.NAVAL_FORT if PirateFort(port).fortified else PortLocation(port).location
            if location is not Location.NONE:
                self.say(f"there is a {location} off {zone}")
        if HardLife(model.world).hard_life:
            self.say("it is a hard life")

    def _seat(self, model: Caribbean) -> None:
        for like in () if self.clock.running else model.players[len(self.t.players) :]:
            zone = like.zone if known(like, Captain.zone) else self.t.players[0].zone if self.t.players else Zone.HAVANA
            home = like.home if known(like, Captain.home) else zone if zone in PORTS else NEIGHBOURS[zone][0]
            ships = (self.outfit.seats[len(self.t.players)].cell(Captain.ship), like.cell(Captain.ship))
            for ship in (*(cell.field.decode(model, cell.stored) for cell in ships if not cell.unknown), *STARTERS):
                if self.say(f"{like} starts in {home} as a {like.nation} captain in a {ship}"):
                    break
            if legend := CaptainCard(self.outfit.seats[int(like.word) - 1]).legend:
                self.say(f"{like} has the card of {legend}")

    def _play(self, beat: Beat, rest: Lesson) -> None:
        said, model = self.playout.read(beat.text), self._table(beat.values)
        move = said.sentence
        if not self.clock.running and move.function in BOOK.setting_up and move.function is not begin_round:
            self.playout.play(said, Luck(beat.rolls, self.wishes))
            return
        if not self.clock.running and beat.refused_under and move.function is begin_round:
            self.playout.play(said)
        beginning, fresh = not self.clock.running, None
        if beginning:
            begin_play(self.playout)
            if not self.clock.running:
                return
            fresh = self.playout.trail
            for captain, like in self.pairs(self.outfit):
                self.fit_out(captain, like)
            self.make_history(self.outfit)
        if beginning or beat.stated:
            self._stage(model, (beat, *rest))
        if move.function is begin_round and not beat.refused_under:
            if self.playout.trail is not fresh:
                self.begin_round()
        elif move.function is gain_glory:
            self.earn_glory(said.arguments["captain"], min(said.arguments["count"], 20))
        elif move.function is run_out_of_cards:
            self.play_out_the_deck()
        elif admits(self.t, move):
            if move.function is open_trade and not beat.refused_under and not said.arguments["captain"].in_port:
                _ = not is_refused(self.t, said) or self.do(beat.text.replace("trades with", "visits"))
            self._await(said, beat, self._company(rest))
            self.playout.play(said, Luck(beat.rolls, self.wishes | beat.stated))

    def _stage(self, model: Caribbean, beats: Lesson) -> None:
        before = self.playout.trail
        if not self.t.battle.raging:
            for captain, like in self.pairs(model):
                if like.glory > captain.glory + 1:
                    self.earn_glory(captain, like.glory - captain.glory)
                if known(like, Captain.zone, Captain.in_port):
                    self.sail(captain, like.zone, like.in_port)
                elif like.in_battle:
                    self.sail(captain, self.t.players[0].zone, in_port=False)
            self.bring_in_npcs(model)
        self.turn_events(model)
        for captain, like in self.pairs(model):
            self.deal_cards(captain, like)
            if not model.battle.raging:
                self.damage(captain, like)
        if not self.clock.mid_round and not Clock(model.world).running and self.playout.trail is not before:
            self.begin_round()
        self.meet(model, self._company(beats))

    def _company(self, beats: Lesson) -> dict[Captain, Token]:
        """The token that each captain's next move needs."""
        tokens: dict[Captain, Token] = {}
        for beat in beats[:3]:
            for captain in (each for each in self.t.players if beat.text.startswith(f"{each} ")):
                if (token := token_for(beat.text, captain)) is not Token.SCOUT or "scouts" in beat.text:
                    tokens.setdefault(captain, token)
        return tokens

    def _await(self, said: Said, beat: Beat, company: dict[Captain, Token]) -> None:
        """A battle that has drifted from the scenario's is fought on until the move's moment comes."""
        t, now = self.t, self.playout.position()
        if not t.battle.raging:
            self.wait_for(said, beat.refused_under, company)
            return
        for _ in range(0 if beat.refused_under else _MOST_STEPS_PASSED):
            if is_due(t, said) if said.sentence.automatic else not is_refused(t, said):
                return
            if not self.fight_on({}, {}):
                break
        self.playout.go_to(now)
