"""Scores the forgiving reader on a file of `typed<TAB>sentence`: python -m tests.support.score_reading FILE [GAME]

Each line is read as `sealawyer read` would, at a table of the players that the sentences name. Meanings are compared,
not spellings. A sentence of "-" says that the line must not be taken for anything.
"""

import sys
from collections import Counter
from pathlib import Path

from engine.core.errors import InputError
from engine.core.judging.judge import defaults
from engine.core.parameters import Newcomer
from engine.core.prompt.prompt import Prompt
from engine.core.prompt.shorthand import expand, sure
from engine.core.umpire import Umpire
from engine.games import GAMES
from tui.dashboards import kit_of

NOTHING = "-"


def rows_of(path):
    rows = [line.split("\t")[:2] for line in Path(path).read_text(encoding="utf-8").splitlines() if "\t" in line]
    return [row for row in rows if row[0] != "typed"]


def table_of(names, game=GAMES[0]):
    umpire = Umpire(GAMES)
    umpire.begin(game, game.default_variants)
    for name in names:
        umpire.hear(f"{name} is already playing")
    return umpire


def meaning(text, umpire):
    """None for words that are not strict sentences."""
    try:
        saids = [umpire.read(part.strip().rstrip("?"))[0] for part in text.split(";")]
    except InputError:
        return None
    return [
        (
            said.sentence,
            {name: str(value) for name, value in {**dict(defaults(said.sentence)), **said.arguments}.items()},
        )
        for said in saids
    ]


def names_in(rows, game):
    umpire, names = table_of((), game), {}
    for _, sentence in rows:
        try:
            values = umpire.read(sentence.split(";")[0])[0].arguments.values()
        except InputError:
            continue
        names |= dict.fromkeys(each.name for each in values if isinstance(each, Newcomer) and " " not in each.name)
    return list(names)


def marks(rows, game=GAMES[0]):
    """For each row: "right", "offered", "missed" or "wrong", and what the line was read as."""
    umpire = table_of(names_in(rows, game), game)
    for typed, sentence in rows:
        found, wanted = expand(typed, Prompt(umpire), kit_of(game).habits), meaning(sentence, umpire)
        assert wanted or sentence == NOTHING, f'"{sentence}" is not a strict sentence'
        if taken := sure(found):
            yield "right" if wanted and meaning(taken.sentences, umpire) == wanted else "wrong", [str(taken)]
        else:
            offered = wanted and any(meaning(each.sentences, umpire) == wanted for each in found)
            yield "offered" if offered else "missed" if wanted else "right", [str(each) for each in found]


def main(path, game=GAMES[0].id):
    rows, counts = rows_of(path), Counter()
    for (typed, sentence), (mark, read) in zip(rows, marks(rows, next(g for g in GAMES if g.id == game)), strict=True):
        counts[mark] += 1
        if mark != "right":
            print(f"{mark}: {typed} => {sentence} | read: {' | '.join(read[:3])}")
    print(", ".join(f"{counts[m]} {m} ({counts[m] / len(rows):.1%})" for m in ("right", "offered", "missed", "wrong")))


if __name__ == "__main__":
    main(*sys.argv[1:])
