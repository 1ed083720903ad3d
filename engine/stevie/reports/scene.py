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
from engine.stevie.reports.marks import Report
from engine.stevie.reports.names import by_their_owners
from engine.stevie.reports.outfits import is_starting, outfits
from engine.stevie.reports.retelling import retold
from engine.stevie.reports.sales import by_the_slip
from engine.stevie.reputation import debauch
from engine.stevie.sutler import Account, bank, withdraw
from engine.stevie.swaps import give_gold


def _is_set_up(table: Table[Any]) -> bool:
    return all(map(is_starting, table.players))


def _may_name_a_stranger(report: Report) -> bool:
    """As in "Revenge hit in the steering", which must not be taken for the captain last named."""
    first, *rest = report.line.tokens
    is_a_subject = len(first.text) > 3 and bool(rest) and not rest[0].after_comma and not first.text.endswith("ing")
    return is_a_subject and all(map(report.line.knows, rest)) and report.opens_with_a_stranger


class _Campaign(Scene):
    def in_plain_words(self, table: Table[Any], text: str, forms: Sequence[Form]) -> tuple[tuple[str, ...], str]:
        assert isinstance(table, Ledger)
        if ";" in text or text.endswith(("?", " anyway")):
            return (), text
        report = Report(as_taught(text, table).rstrip(".!"), forms, table)
        if not 1 < len(report.line.tokens) <= MOST_WORDS:
            return (), text
        owned = by_the_slip(by_their_owners(report))
        # After set-up, a strange word is a new player only in a line which says that somebody starts.
        if lines := outfits(owned, may_join=_is_set_up(table) or report.has("start")):
            return (), "; ".join(lines)
        if not _is_set_up(table) and _may_name_a_stranger(owned):
            # The prompt passes over a strange first word, but never a capitalised one inside the line.
            return (), f"now {text[0].upper()}{text[1:]}"
        plain = owned.text if '"' in text else retold(owned)
        return (), text if plain == report.text else plain

    def seating(self, table: Table[Any], name: str) -> str:
        return f"{name} joins the campaign" if _is_set_up(table) else ""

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
