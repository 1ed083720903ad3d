"""What the board adds to a line in a player's own words: where she is, whom she fights and what she carries."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from engine.core.cells import UNKNOWN, Unsettled
from engine.core.parameters import Parameter
from engine.core.sentences import Arguments, Kind, Said
from engine.core.wordings.scene import SCENES, Scene, Trial
from engine.merchants.base.board.chart import Nation, Zone
from engine.merchants.base.combat.plunder import claim_ship
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import Captain, Caribbean, Npc, NpcShip, Ship
from engine.merchants.base.raids.merchant_choices import merchant_is
from engine.merchants.base.raids.merchant_raids import MerchantFind
from engine.merchants.base.rounds.actions import Clock
from engine.merchants.base.voyage.hold import Hold
from engine.merchants.base.voyage.sailing import is_at, sail
from engine.merchants.base.voyage.ships import Vessel
from engine.merchants.seas.locations.locations import MISSIONARY
from engine.merchants.statements.places import is_in_zone

# A sea-zone and a port whose texts change no roll.
_AT_SEA, _IN_PORT = "{captain} is at sea off San Juan", "{captain} is in port at Trinidad"
_MET = (_AT_SEA, "{rival} is at sea off San Juan")
_NPC_MET = (_AT_SEA, "{npc} is at sea off San Juan")
_MERCHANT = Trial((_AT_SEA,), ("{captain} scouts for a merchant",), "{captain} has a merchant in sight")
_RUMOR = Trial((_IN_PORT, "{captain} has 10 gold"), ("{captain} asks for a rumor",), "{captain} holds a rumor")
_TRIALS = {
    "{captain} finds a merchant": _MERCHANT,
    "{captain} scouts for a merchant": _MERCHANT,
    "{captain} finds {rival}": Trial(_MET, ("{captain} scouts for {rival}",), "{captain} has found {rival}"),
    "{captain} finds {npc}": Trial(_NPC_MET, ("{captain} scouts for {npc}",), "{captain} has found {npc}"),
    "{npc} finds {captain}": Trial(_NPC_MET, ("{npc} scouts for {captain}",), "{npc} has found {captain}"),
    "{captain} hears a rumor": _RUMOR,
    "{captain} asks for a rumor": _RUMOR,
    "{fighter} defeats {foe}": Trial(
        ("{fighter} is at sea off San Juan", "{foe} is at sea off San Juan", "{fighter} has found {foe}"),
        ("{fighter} attacks {foe}",),
        "{foe} is dead",
        to_the_end=True,
    ),
}


def _piece(t: Caribbean, value: Any) -> Any:
    return t.npcs[value] if isinstance(value, Npc) else value


def _subject(t: Caribbean, arguments: Arguments) -> Captain | NpcShip | None:
    named = (_piece(t, arguments[name]) for name in ("captain", "fighter", "npc") if name in arguments)
    return next(named, None)


def _known(piece: Any, field: str) -> Any | None:
    with suppress(Unsettled):
        value = getattr(piece, field, None)
        return value if bool(value) else None
    return None


class _Caribbean(Scene):
    def due(self, table: Any) -> Sequence[Any]:
        return [turn] if (turn := _known(Clock(table.world), "turn")) else []

    def both(self, table: Any) -> Sequence[Any]:
        fighting = [each for each in table.fighters if each.in_battle]
        return fighting if len(fighting) == 2 else super().both(table)

    def at_hand(self, table: Any, values: Sequence[Any]) -> Sequence[Any]:
        ships = [(value, ship) for value in values if isinstance(ship := _piece(table, value), NpcShip)]
        fighting = [value for value, ship in ships if ship.in_battle]
        return fighting or [value for value, ship in ships if ship.in_play] or values

    def understood(self, table: Any, blank: Parameter, arguments: Arguments, player: Any) -> Any | None:
        if blank.fills != "zone" or not ("captain" in arguments or "good" in arguments or "mod" in arguments):
            return None
        zone = _known(arguments.get("captain", player), "zone")
        return zone if zone in blank.choices(table) else None

    def all_of(self, table: Any, said: Said) -> int | None:
        arguments, subject = said.arguments, _subject(table, said.arguments)
        verb = said.form.words[0].spellings[0]
        with suppress(Unsettled):
            if subject and verb in ("sells", "discards", "gives", "hands") and "good" in arguments:
                return int(Hold(subject).cargo[arguments["good"]])
            if subject and verb == "repairs" and "track" in arguments:
                return int(Vessel(subject).damage[arguments["track"]])
            if isinstance(subject, Captain) and verb in ("stashes", "loses", "pays", "gives"):
                return int(subject.gold) if any("gold" in word.folded for word in said.form.words) else None
        return None

    def lead_in(self, table: Any, said: Said, value: Any) -> Sequence[Said] | None:
        subject, other = _subject(table, said.arguments), _piece(table, value)
        if isinstance(value, Zone) and subject:
            here = _known(subject, "zone")
            if here is value or (here is None and said.sentence.kind is not Kind.FACT):
                return ()
            goes = isinstance(subject, Captain) and said.sentence.kind is Kind.MOVE and "zone" not in said.arguments
            return [GAME.said(sail, captain=subject, zone=value)] if goes else None
        if isinstance(value, Zone) and said.sentence.function is merchant_is:
            finders = (each for each in table.players if _known(MerchantFind(each), "found_merchant"))
            return () if all(_known(each, "zone") in (None, value) for each in finders) else None
        if (
            isinstance(value, int)
            and isinstance(subject, Captain)
            and said.sentence.under is MISSIONARY
            and isinstance(said.arguments.get("nation"), Nation)
        ):
            return () if subject.cell(Captain.bounties, said.arguments["nation"]).stored in (UNKNOWN, value) else None
        if isinstance(value, Ship) and said.sentence.function is claim_ship:
            return ()
        if isinstance(value, Ship) and subject:
            return () if _known(subject, "ship") in (None, value) else None
        if isinstance(other, Captain | NpcShip):
            fighting = [each for each in table.fighters if each.in_battle and each is not subject]
            return () if other is not subject and fighting in ([], [other]) else None
        # Anything else only describes what the sentence itself names, such as the nation of a merchant that flees.
        return None if isinstance(value, Zone | Ship | int) else ()

    def as_a_fact(self, table: Any, said: Said, value: Any) -> Said | None:
        if not isinstance(captain := _subject(table, said.arguments), Captain):
            return None
        if isinstance(value, Ship):
            return GAME.said(GAME.facts[Captain.ship].function, captain=captain, ship=value)
        if not isinstance(value, Zone):
            return None
        if said.sentence.placed_forms or "zone" in said.arguments:
            in_port = any(form.expression.endswith(" in {venue_port}") for form in said.sentence.placed_forms)
            return GAME.said(is_at, captain=captain, zone=value, in_port=in_port)
        return GAME.said(is_in_zone, captain=captain, zone=value)

    def trial_of(self, result: Said) -> Trial | None:
        if trial := _TRIALS.get(result.form.expression):
            given, moves = (tuple(each.format(**result.arguments) for each in part) for part in trial[:2])
            return Trial(given, moves, trial.wanted.format(**result.arguments), trial.to_the_end)
        return None


SCENES[GAME] = _Caribbean()
