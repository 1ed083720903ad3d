"""What the campaign's position adds to a line."""

from collections.abc import Sequence
from typing import Any

from engine.core.sentences import Form, Said
from engine.core.table import Table
from engine.core.wordings.fitting import MOST_WORDS
from engine.core.wordings.lessons import as_taught
from engine.core.wordings.scene import SCENES, Scene
from engine.stevie.game import GAME
from engine.stevie.meetings.sails import Encounter
from engine.stevie.pieces import Captain, Ledger
from engine.stevie.reports.marks import CAPTAIN, Report
from engine.stevie.reports.names import by_their_owners
from engine.stevie.reports.outfits import is_starting, outfits
from engine.stevie.reports.retelling import retold
from engine.stevie.reputation import debauch
from engine.stevie.sutler import Account, bank, withdraw
from engine.stevie.swaps import give_gold


class _Campaign(Scene):
    def in_plain_words(self, table: Table[Any], text: str, forms: Sequence[Form]) -> tuple[tuple[str, ...], str]:
        assert isinstance(table, Ledger)
        if ";" in text or text.endswith(("?", " anyway")):
            return (), text
        report = Report(as_taught(text, table).rstrip(".!"), forms, table)
        if not 1 < len(report.line.tokens) <= MOST_WORDS:
            return (), text
        if lines := outfits(report, self._newcomer(report)):
            return (), "; ".join(lines)
        owned = by_their_owners(report)
        plain = owned.text if '"' in text else retold(owned)
        return (), text if plain == report.text else plain

    def _newcomer(self, report: Report) -> str:
        """After set-up, a first word is a new player only in a line that says that somebody starts."""
        line, first = report.line, report.text.split()[0].rstrip(":,").removesuffix("'s")
        is_new = first.isalpha() and len(first) > 2 and not line.knows(line.tokens[0])
        is_new &= not report.has(CAPTAIN)
        may_join = bool(self.seating(report.table, first)) or report.has("start")
        return first[0].upper() + first[1:] if is_new and may_join else ""

    def seating(self, table: Table[Any], name: str) -> str:
        return f"{name} joins the campaign" if all(map(is_starting, table.players)) else ""

    def both(self, table: Table[Any]) -> Sequence[Any]:
        duel = [each for each in table.players if Encounter(each).opponent]
        return duel if len(duel) == 2 else super().both(table)

    def all_of(self, table: Table[Any], said: Said) -> int | None:
        move, captain = said.sentence.function, said.arguments.get("captain")
        if not isinstance(captain, Captain):
            return None
        if move is withdraw and captain.knows(Account.deposit):
            return Account(captain).deposit
        return captain.gold if move in (bank, debauch, give_gold) and captain.knows(Captain.gold) else None


SCENES[GAME] = _Campaign()
