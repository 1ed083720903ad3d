"""Questions put to the game: why, what the odds are, and whether something can ever happen.

Each is answered in the background while play goes on, and imports what it needs only when it is asked.
"""

from collections.abc import Callable, Iterable
from threading import Lock
from typing import TYPE_CHECKING, Any

from textual.screen import Screen
from textual.worker import get_current_worker

from engine.core.errors import InputError
from engine.core.prompt.discretion import covered, turns_on_a_secret
from engine.core.prompt.shorthand import expand, sure
from engine.core.rulebook.feature_files import parse_feature
from engine.core.saves.entries import last_move
from engine.core.scenario import Scenario
from engine.core.table import Table
from engine.core.text import listed
from engine.core.umpire import Umpire
from tui.app.screens.play import Play, as_told
from tui.views.lines import Line
from tui.views.rulings import narrate, tried_lines, would_differ_lines

if TYPE_CHECKING:
    from proofs.general.consulting import Desk

_TRIALS, _BATCH = 300, 5


class Lookups:
    def __init__(self, screen: Screen[None], play: Play) -> None:
        self._screen, self._play = screen, play
        self._found: Scenario | None = None
        self._desk: Desk | None = None
        self._desk_lock = Lock()

    def found_game(self) -> Scenario:
        if not self._found:
            raise InputError("No game has been found yet.", 'Ask for one, as in "can Anne is a traitor".')
        return self._found

    def stop(self) -> bool:
        """Whether there was anything to stop."""
        return any(worker.is_running for worker in self._screen.workers.cancel_node(self._screen))

    def why(self, words: str = "") -> None:
        game = self._play.game
        entries = game.standing
        if words:
            entry = self._play.entry(words)
            entries = [next((each for each in game.standing if each.number == entry.number), entry)]
        if not (ruling := last_move(entries, shown=True)):
            raise InputError("That entry judged no move." if words else "No move has been judged yet.")
        heading, *details = narrate(ruling, game.umpire.house, in_full=True)
        self._answer([heading._replace(text=f"Why? {heading.text}"), *details])
        # A veiled ruling is not the umpire's own, and what would get it through is part of its secret.
        unplayed = not words and ruling == game.umpire.last and (ruling.turned_down or ruling.question)
        if unplayed and not turns_on_a_secret(game.umpire):
            umpire = covered(game.umpire)
            self._work_out(lambda: _ways_round(umpire), self._play.panels.log.extend)

    def question(self, words: str = "") -> None:
        """About somebody at this table, it is answered from the position. Any other goes to the desk."""
        from engine.core.analysis.table_questions import tried_at_the_table

        game, width = self._play.game, self._play.panels.log.size.width - 6
        asked = Line(f"> {words}", "bold cyan", 0)
        if not words:
            self._play.box.line.fill("question ")
        elif tried := tried_at_the_table(words, game.prompt):
            self._answer([asked, *tried_lines(tried.supposed, tried.ruling, game.umpire.house)])
        else:
            self._play.tell("Working it out. Play can go on.")
            self._work_out(lambda: [asked, *self._consult(words, width)], self._answer)

    def _consult(self, words: str, width: int) -> list[Line]:
        from proofs.general.consulting import Desk
        from tui.views.general import consultation_lines

        table = self._play.game.umpire.table
        with self._desk_lock:
            rules = rules_of(table)
            if not self._desk or self._desk.opening != rules:
                self._desk = Desk(table.house, table.game, rules)
            return list(consultation_lines(self._desk.consult(words), table.house, width))

    def odds(self, words: str = "") -> None:
        if not words:
            self._play.box.line.fill("odds ")
            return
        *moves, wanted = words.split(";")
        sentences = [*map(self._spelt_out, moves), self._spelt_out(wanted, "?")]
        umpire, width = covered(self._play.game.umpire), self._play.panels.log.size.width - 6
        self._play.tell("Working out the odds. Play can go on, and Esc stops it.")
        veiled = any(entry.veiled for entry in self._play.game.standing)
        note = [Line("What is secret was left out.", "dim", 0)] * veiled
        self._work_out(lambda: _odds(sentences, umpire, width), lambda lines: self._answer([*lines, *note]))

    def can(self, words: str = "") -> None:
        if words:
            facts = [self._spelt_out(fact, "?") for fact in words.split(";") if fact.strip()]
            self._screen.run_worker(self._ask_the_prover(facts), exclusive=True)
        else:
            self._play.box.line.fill("can ")

    async def _ask_the_prover(self, facts: list[str]) -> None:
        from proofs.prove.background import can_in_background

        def progress(words: str) -> None:
            self._play.tell(f"{words}. Play can go on, and Esc stops it.")

        table = self._play.game.umpire.table
        progress("Asking the prover")
        try:
            opening = table.game.opening(table.switches)
            answer = await can_in_background([opening, *facts], table.house, progress)
        except InputError as error:
            self._play.complain(InputError(error.message, error.hint))
            return
        lines = [Line(f"{answer.verdict.capitalize()}: {listed(facts)}", "bold", 0), Line(answer.scope)]
        if answer.game:
            self._found = parse_feature(answer.game, "the game that was found").scenarios[0]
            lines += [Line(step, "dim") for step in self._found.lines()[1:]]
            lines.append(Line('Type "show" to open that game as a position.', "cyan"))
        self._answer(lines)

    def _work_out(self, answer: Callable[[], list[Line]], show: Callable[[list[Line]], None]) -> None:
        """`answer` must work on a copy of the game."""

        def work() -> None:
            try:
                if (lines := answer()) and not get_current_worker().is_cancelled:
                    self._screen.app.call_from_thread(show, lines)
            except Exception as error:
                told = as_told(error)
                self._screen.app.call_from_thread(self._play.complain, InputError(told.message, told.hint))

        self._screen.run_worker(work, thread=True, exclusive=True)

    def _answer(self, lines: Iterable[Line]) -> None:
        self._play.panels.log.add(lines)
        self._play.panels.board = None
        self._play.show_table()

    def _spelt_out(self, part: str, mark: str = "") -> str:
        taken = sure(expand(part.strip().rstrip("?") + mark, self._play.game.prompt, self._play.kit.habits))
        return (taken.lines[0] if taken else part).strip().rstrip("?")


def rules_of(table: Table[Any]) -> tuple[str, ...]:
    """The sentences that choose this game's variants and readings."""
    chosen = ((dispute, table.setup.readings[dispute]) for dispute in table.game.disputes)
    readings = (f"the table reads {dispute.id} as {reading}" for dispute, reading in chosen if reading)
    return (table.game.opening(table.switches), *readings)


def _ways_round(umpire: Umpire) -> list[Line]:
    from engine.core.analysis.what_if import would_differ

    lines = would_differ_lines(would_differ(umpire), undecided=bool(umpire.waiting))
    return [line._replace(indent=2) for line in lines]


def _odds(sentences: list[str], umpire: Umpire, width: int) -> list[Line]:
    from engine.core.analysis.odds.query import Query, sampled
    from proofs.simulate.estimates import TWO_POINTS, can_simulate, estimate
    from tui.views.odds import odds_lines

    query, worker = Query(sentences, umpire.games, umpire.house, start=umpire), get_current_worker()
    if not (answer := query.exactly()) and can_simulate(query):
        answer = estimate(query, margin=TWO_POINTS)
    elif not answer:
        batches = (range(first, first + _BATCH) for first in range(0, _TRIALS, _BATCH) if not worker.is_cancelled)
        answer = sampled([ending for batch in batches for ending in query.trials(0, batch)])
    return [] if worker.is_cancelled else list(odds_lines(query, answer, width=width))
