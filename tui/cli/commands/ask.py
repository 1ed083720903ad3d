"""Set the facts and judge the moves."""

from typing import Annotated

import typer

from engine.core.analysis.what_if import would_differ
from engine.core.errors import InputError
from engine.core.game import OPENING
from engine.core.prompt.prompt import Prompt
from engine.core.rulings import Ruling, Verdict
from engine.core.sentences import Kind
from engine.core.umpire import Umpire
from engine.games import GAMES
from proofs.laws import broken_laws
from tui.cli.options import Houses, Json, house_of
from tui.cli.output import FINDING, FINE, say_json, say_lines
from tui.views.rulings import narrate, ruling_json, would_differ_lines


def ask(
    sentences: Annotated[list[str], typer.Argument(metavar="SENTENCE...", help="Facts, then a move, each in quotes.")],
    houses: Houses = None,
    as_json: Json = False,
) -> int:
    house = house_of(houses)
    umpire = Umpire(GAMES, house, strangers=True, watch=broken_laws)
    prompt, rulings = Prompt(umpire), list[Ruling]()
    for number, sentence in enumerate(sentences, 1):
        if umpire.waiting and (said := prompt.reading(sentence)) and said.sentence.kind in (Kind.MOVE, Kind.EFFECT):
            # What follows would rest on a move that has not been settled.
            break
        try:
            rulings += prompt.hear(sentence)
        except InputError as error:
            unquoted = len(sentences) > 1 and not any(" " in each.strip() for each in sentences)
            fault = InputError(error.message, "Put each sentence in quotes.") if unquoted else error
            raise fault.at(f"sentence {number}") from None
        if rulings[-1].turned_down and rulings[-1].sentence.startswith(OPENING):
            # What follows would be judged under other rules than those that were asked about.
            break
    last = umpire.last
    if last is None:
        raise InputError("There is no move to judge.", 'End with one, such as "Anne buys 2 Spanish favors".')
    ways = would_differ(umpire)
    if as_json:
        say_json({**ruling_json(last), "would_differ": ways})
    else:
        shown = (r for r in rulings if r is last or r.broken_laws or r.verdict not in (Verdict.SET, Verdict.DEPENDS))
        say_lines(line for ruling in shown for line in narrate(ruling, house, in_full=ruling is last))
        say_lines(would_differ_lines(ways, undecided=bool(last.question)))
    return FINDING if any(ruling.verdict is Verdict.FAILS for ruling in rulings) else FINE
