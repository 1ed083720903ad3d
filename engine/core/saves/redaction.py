"""A game as a scenario that leaves out what is still secret, and passes all the same.

From the first secret on, the scenario is played beside the game, and a step is written only once it has worked there.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from engine.core.cells import Cells
from engine.core.errors import InputError
from engine.core.parameters import Count
from engine.core.pieces import Number
from engine.core.reading.cells_to_facts import tell
from engine.core.reading.secrets import HIDDEN, betrays, is_so, secrets_in, veil
from engine.core.rulebook.transcript import COMMENT, Line, checked_steps, games_in, steps_of
from engine.core.rulings import Ruling, Verdict
from engine.core.saves.entries import Entry, EntryKind, rulings_of
from engine.core.sentences import Said
from engine.core.table import Table, difference
from engine.core.umpire import Umpire

# The rulings to leave out, by identity, each with the secrets that it would give away.
Withheld = dict[int, list[Said]]


def public_scenarios(games: Sequence[Sequence[Ruling]], standing: Sequence[Entry], umpire: Umpire) -> list[list[Line]]:
    """`games` may stop short of the entries that are `standing`, by which a secret is known to be out."""
    withheld: Withheld = {}
    cells = Cells()
    for rulings in games_in(rulings_of(standing)):
        withheld |= _still_secret(_positions(rulings, umpire, cells))
    for entry in (entry for entry in standing if entry.deed is EntryKind.CORRECTION):
        # A corrected stash comes with the gold aboard that was corrected by as much.
        if secrets := [said for ruling in entry.rulings for said in withheld.get(id(ruling), ())]:
            withheld |= {id(ruling): secrets for ruling in entry.rulings}
    cells = Cells()
    return [_public_steps(rulings, withheld, umpire, cells) for rulings in games]


def _positions(rulings: Sequence[Ruling], umpire: Umpire, cells: Cells) -> Iterator[tuple[Ruling, Table[Any]]]:
    """Each ruling of one game, with the table just after it."""
    cells.apply(rulings[0].changes)
    table = umpire.table_of(cells)
    for ruling in rulings:
        cells.apply(ruling.changes)
        yield ruling, table


def _still_secret(positions: Iterable[tuple[Ruling, Table[Any]]]) -> Withheld:
    withheld: Withheld = {}
    # Secrets that come out together are watched as one, so that a long game costs no more for each entry.
    watched: dict[object, tuple[Said, list[int]]] = {}
    for ruling, table in positions:
        played = ruling.verdict in (Verdict.ALLOWED, Verdict.SET)
        secrets = secrets_in(ruling.sentence, table)
        if secrets and played and not secrets_in(ruling.sentence, table, played):
            secrets = []
        elif secrets or (ruling.hidden and not ruling.opens_game):
            withheld[id(ruling)] = secrets
        for said in secrets:
            # A token that was refused is not face down, and yet has never been shown.
            if said.sentence.secret and not is_so(said.sentence.secret.revealed, table, said.arguments):
                watched.setdefault(_kind(said), (said, []))[1].append(id(ruling))
        for kind, (said, rulings) in list(watched.items()):
            secret = said.sentence.secret
            assert secret
            if is_so(secret.revealed, table, said.arguments):
                for each in rulings:
                    del withheld[each]
                del watched[kind]
            elif is_so(secret.lost, table, said.arguments):
                del watched[kind]
    return withheld


def _kind(said: Said) -> object:
    counts = {blank.fills for blank in said.form.blanks if isinstance(blank, Count)}
    return said.sentence, *(bool(value) if name in counts else value for name, value in said.arguments.items())


def _public_steps(rulings: Sequence[Ruling], withheld: Withheld, umpire: Umpire, cells: Cells) -> list[Line]:
    first = next((at for at, ruling in enumerate(rulings) if id(ruling) in withheld), len(rulings))
    draft = None
    for at, (ruling, table) in enumerate(_positions(rulings, umpire, cells)):
        if at == first - 1 and first < len(rulings):
            draft = _Draft(umpire, table, [line for each in rulings[:first] for line in steps_of(each)])
        elif draft and id(ruling) in withheld:
            draft.leave_out(ruling, withheld[id(ruling)])
        elif draft:
            draft.write(ruling)
    return draft.finished() if draft else checked_steps(rulings)


class _Draft:
    """The steps so far, and an umpire who has heard just those. `real` follows the game itself."""

    def __init__(self, umpire: Umpire, real: Table[Any], lines: list[Line]) -> None:
        self._reader = Umpire(umpire.games, umpire.house)
        self._reader.restore(real.cells.values, None)
        self._real = real
        self._lines = lines
        self._secrets: dict[object, Said] = {}
        self._touched: dict[str, None] = {}

    def leave_out(self, ruling: Ruling, secrets: Sequence[Said]) -> None:
        """What it did in plain sight is set as facts."""
        if not any(steps_of(ruling)):
            return
        sentence = veil(ruling, self._real).sentence
        self._lines.append((COMMENT, f"Left out: {HIDDEN if sentence == ruling.sentence else sentence}"))
        self._secrets |= {_kind(said): said for said in secrets}
        if secrets:
            self._touched |= dict.fromkeys(ruling.changes)
            self._set(ruling.changes)

    def write(self, ruling: Ruling) -> None:
        steps = list(steps_of(ruling, checked=False))
        if steps and not self._add(steps, ruling):
            self._lines.append((COMMENT, f"Left out, since it rests on a secret: {ruling.sentence}"))
            for player in self._real.players[len(self._reader.table.players) :]:
                self._add([("Given", f"{player} is already playing")])
            # The log told the table these figures, and later moves need them.
            self._set(ruling.changes, told=ruling.outcome)
            return
        if ruling.verdict is Verdict.ALLOWED:
            checks = [self._add([("Then", fact)]) for fact in ruling.outcome if not secrets_in(fact, self._real)]
            if not any(checks):
                self._add([("Then", "the move is allowed")])
        self._set(ruling.changes)

    def finished(self) -> list[Line]:
        """A number that the steps have left wrong becomes unknown, so that the position is true as far as it goes."""
        table = self._reader.table.copy()
        for name in self._touched | dict.fromkeys(difference(table, self._real)):
            cell = table.cell(name)
            if cell and isinstance(cell.attribute, Number) and not cell.unknown:
                # The sentence needs a figure, and the wrong one may be out by just the secret.
                cell.put(0)
                for fact in filter(self._gives_away, tell(table, [name], asides=True)):
                    self._add([("Given", f"nobody knows whether {fact}")])
        if all(keyword != "Then" for keyword, _ in self._lines):
            table = self._reader.table
            facts = (fact for name in table.layout() for fact in tell(table, [name]) if not self._gives_away(fact))
            any(self._add([("Then", fact)]) for fact in facts)
        return self._lines

    def _gives_away(self, fact: str) -> bool:
        return bool(secrets_in(fact, self._real)) or betrays(fact, self._secrets.values(), self._real)

    def _set(self, cells: Iterable[str], told: Sequence[str] = ()) -> None:
        """Bring these cells into line with the game's, as far as can be said openly."""
        for name in cells:
            ours, real = self._reader.table.cell(name), self._real.cell(name)
            if ours and real and ours.stored != real.stored:
                for fact in tell(self._real, [name], asides=True):
                    if not self._gives_away(fact) or (fact in told and not secrets_in(fact, self._real)):
                        self._add([("Given", fact)])

    def _add(self, steps: Sequence[Line], like: Ruling | None = None) -> bool:
        """Write the steps if they pass, and end `like` that ruling."""
        reader = self._reader if all(keyword == "Then" for keyword, _ in steps) else self._reader.copy()
        try:
            heard = [reader.hear(sentence, checking=keyword == "Then")[-1] for keyword, sentence in steps]
        except InputError:
            return False
        moves = [ruling for ruling in heard if ruling.on_a_move]
        surprise = any(ruling.turned_down for ruling in moves) and not (like and like.turned_down)
        if reader.waiting or surprise or any(ruling.verdict is Verdict.FAILS for ruling in heard):
            return False
        self._reader = reader
        self._lines += steps
        return True
