"""Answer a question in your own words, or set some facts and judge a move."""

from typing import Annotated

import typer

from engine.core.analysis.what_if import ALLOWED, refused_for, would_differ
from engine.core.errors import InputError
from engine.core.game import OPENING, Game
from engine.core.house_rules import House
from engine.core.parameters import Newcomer
from engine.core.prompt.prompt import Prompt
from engine.core.rulings import Ruling, Verdict
from engine.core.sentences import Kind
from engine.core.umpire import Umpire
from engine.core.wordings.question_parts import looks_like_a_question
from proofs.general.answers import Reply
from proofs.laws import broken_laws
from tui.cli.options import GameName, Houses, Json, game_of, house_of, umpire_for
from tui.cli.output import FINDING, FINE, say_json, say_lines
from tui.views.rulings import narrate, ruling_json, would_differ_lines


def ask(
    sentences: Annotated[
        list[str], typer.Argument(metavar="SENTENCE...", help="A question, or facts and then a move. Each in quotes.")
    ],
    houses: Houses = None,
    as_json: Json = False,
    game: GameName = None,
    in_general: Annotated[
        bool, typer.Option("--in-general", help="May the move be made, whatever the rest of the table?")
    ] = False,
    example: Annotated[bool, typer.Option("--example", help="With a yes, give a game in which it is done.")] = False,
) -> int:
    house, chosen = house_of(houses), game_of(game)
    umpire = umpire_for(chosen, house, strangers=True, watch=broken_laws)
    if in_general:
        return _in_general(sentences, house, chosen, example, as_json)
    if question := _question_in(sentences, Prompt(umpire)):
        return _consult(question, house, chosen, example, as_json)
    return _judge(sentences, umpire, chosen, as_json)


def _question_in(sentences: list[str], prompt: Prompt) -> str:
    """A strict sentence is none, though any words at all could be the name of a newcomer."""
    text = " ".join(sentences)
    if len(sentences) > 1 and any(" " in each.strip() for each in sentences):
        return ""
    said = prompt.reading(text)
    names = [str(each) for each in said.arguments.values() if isinstance(each, Newcomer)] if said else []
    if said and not any(" " in name for name in names):
        return ""
    return text if looks_like_a_question(text) or (not said and text.rstrip().endswith("?")) else ""


def _consult(question: str, house: House, game: Game | None, example: bool, as_json: bool) -> int:
    from proofs.general.consulting import Desk
    from tui.views.general import consultation_json, consultation_lines

    asked = Desk(house, game).consult(question, example)
    if as_json:
        say_json(consultation_json(asked, house))
    else:
        say_lines(consultation_lines(asked, house))
    return FINDING if asked.reply is Reply.UNKNOWN else FINE


def _in_general(sentences: list[str], house: House, game: Game | None, example: bool, as_json: bool) -> int:
    from proofs.general.inquiry import in_general
    from tui.views.general import answer_json, answer_lines

    answer = in_general(sentences, house, game=game, example=example)
    if as_json:
        say_json(answer_json(answer, house))
    else:
        say_lines(answer_lines(answer, house))
    return FINDING if answer.reply is Reply.UNKNOWN else FINE


def _never_under(sentences: list[str], umpire: Umpire, last: Ruling, game: Game | None) -> tuple[str, ...]:
    """The clauses that no further fact could lift, unless the ruling leads with them already."""
    if not (last.turned_down or (last.question and last.question.cell)) or refused_for(sentences[:-1], umpire):
        return ()
    from proofs.general.inquiry import never_under

    never = never_under(sentences, umpire.house, game)
    return () if last.turned_down and never == tuple(last.clauses)[:1] else never


def _judge(sentences: list[str], umpire: Umpire, game: Game | None, as_json: bool) -> int:
    house = umpire.house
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
    never = () if any(f": {ALLOWED}" in way for way in ways) else _never_under(sentences, umpire, last, game)
    if as_json:
        clauses = list(dict.fromkeys((*never, *last.clauses)))
        say_json({**ruling_json(last), "clauses": clauses, "would_differ": ways})
    else:
        if never:
            from tui.views.general import never_lines

            say_lines(never_lines(last.sentence, never, house))
        shown = (r for r in rulings if r is last or r.broken_laws or r.verdict not in (Verdict.SET, Verdict.DEPENDS))
        say_lines(line for ruling in shown for line in narrate(ruling, house, in_full=ruling is last))
        say_lines(would_differ_lines(ways, undecided=bool(last.question)))
    return FINDING if any(ruling.verdict is Verdict.FAILS for ruling in rulings) else FINE
