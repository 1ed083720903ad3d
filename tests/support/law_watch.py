"""Checks every law after every step, without working out again what the step cannot have changed."""

from engine.core.cells import reversal
from proofs.laws.law import Step


class Noting(dict):
    """Cell values that note which of them are read."""

    def get(self, cell, start=None):
        self.read.add(cell)
        return super().get(cell, start)


class LawWatch:
    """For a table whose seats are all taken."""

    def __init__(self, laws, table):
        self.table, self.before = table, table.copy()
        self.about_steps = [law for law in laws if law.on_steps]
        self.last_read = {law: None for law in laws if not law.on_steps}
        self.last_seen = {}

    def broken_by(self, said, ruling):
        self.before.cells.values = dict(self.table.cells.values)
        self.before.cells.apply(reversal(ruling.changes))
        step = Step(said.sentence.function, dict(said.arguments), said.sentence.automatic and not ruling.answers)
        broken = [law for law in self.about_steps if law.broken(self.before, self.table, step)]
        return [law.id for law in (*broken, *self._broken_here())]

    def _broken_here(self):
        values = self.table.cells.values
        changed = {cell for cell, _ in values.items() ^ self.last_seen.items()}
        self.table.cells.values = self.last_seen = noting = Noting(values)
        broken = []
        for law, read in self.last_read.items():
            if read is None or not read.isdisjoint(changed):
                self.last_read[law] = noting.read = set()
                broken += [law] if law.broken(self.table) else []
        self.table.cells.values = values
        return broken
