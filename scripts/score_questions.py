"""Score the search on a file of questions: `python scripts/score_questions.py FILE.tsv [--misses]`.

The file has a heading row, and then a question and the ids of the clauses that answer it, with commas between.
"""

import csv
import sys
from pathlib import Path

from engine.core.house_rules import NO_HOUSE
from tui.views.clauses import look_up


def main(path: str, *options: str) -> None:
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        _, *rows = filter(None, csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    first = top_three = 0
    for question, ids, *_ in rows:
        right = {id.strip() for id in ids.split(",")}
        clauses, terms = look_up([question], NO_HOUSE)
        found = [each.id for each in (*clauses, *terms)][:3]
        first += (is_first := bool(right.intersection(found[:1])))
        top_three += bool(right.intersection(found))
        if "--misses" in options and not is_first:
            print(f"{'near' if right.intersection(found) else 'MISS'}\t{question}\t{ids}\t{','.join(found)}")
    count = len(rows)
    print(f"{count} questions: first {first} ({first / count:.0%}), top three {top_three} ({top_three / count:.0%})")


if __name__ == "__main__":
    main(*sys.argv[1:])
