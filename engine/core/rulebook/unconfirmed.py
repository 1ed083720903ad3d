"""Which clauses are tagged as unconfirmed. Every ruling asks, so this reads the tags without parsing the Gherkin."""

from functools import cache

from engine.core.rulebook.wording import ROOT, UNCONFIRMED


def is_unconfirmed(clause_id: str) -> bool:
    return f"@{clause_id}" in _tagged(clause_id.rpartition(".")[0])


@cache
def _tagged(variant_id: str) -> frozenset[str]:
    files = ROOT.joinpath(*variant_id.split(".")).rglob("*.feature")
    lines = (line for file in files for line in file.read_text("utf-8").split("\n") if f"@{UNCONFIRMED}" in line)
    return frozenset(tag for line in lines for tag in line.split())
