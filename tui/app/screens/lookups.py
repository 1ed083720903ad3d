"""Questions put to the game: why, what the odds are, and whether something can ever happen.

Each is answered in the background while play goes on, and imports what it needs only when it is asked.
"""

from collections.abc import Callable, Iterable

from textual import work
from textual.worker import get_current_worker

from engine.core.errors import InputError
from engine.core.prompt.shorthand import expand, sure
from engine.core.rulebook.feature_files import Scenario, parse_feature
from engine.core.saves.entries import last_move
from engine.core.saves.secrets import covered, turns_on_a_secret
from engine.core.text import listed
from engine.core.umpire import Umpire
from tui.app.screens.play import PlayScreen, as_told, explained
from tui.views.lines import Line
from tui.views.narration import narrate, would_differ_lines

_TRIALS, _BATCH = 300, 5


class Lookups(PlayScreen):
    found_game: Scenario | None = None

    def stop_looking(self) -> bool:
        """Whether there was anything to stop."""
        running = [worker for worker in self.workers if worker.node is self and worker.is_running]
        self.workers.cancel_node(self)
        return bool(running)

    @explained
    def action_why(self, words: str = "") -> None:
        game = self.game
        entries = game.standing
        if words:
            entry = self.entry(words)
            entries = [next((each for each in game.standing if each.number == entry.number), entry)]
        if not (ruling := last_move(entries, shown=True)):
            raise InputError("That entry judged no move." if words else "No move has been judged yet.")
        heading, *details = narrate(ruling, in_full=True)
        self._answer([heading._replace(text=f"Why? {heading.text}"), *details])
        # A veiled ruling is not the umpire's own, and what would get it through is part of its secret.
        unplayed = not words and ruling == game.umpire.last and (ruling.turned_down or ruling.question)
        if unplayed and not turns_on_a_secret(game.umpire):
            umpire = covered(game.umpire)
            self._work_out(lambda: _ways_round(umpire), self.rulings.extend)

    def action_odds(self, words: str = "") -> None:
        if not words:
            self.box.line.fill("odds ")
            return
        *moves, wanted = words.split(";")
        sentences = [*map(self._spelt_out, moves), self._spelt_out(wanted, "?")]
        umpire, width = covered(self.game.umpire), self.rulings.size.width - 6
        self.tell("Working out the odds. Play can go on, and Esc stops it.")
        note = [Line("What is secret was left out.", "dim", 0)] * any(entry.veiled for entry in self.game.standing)
        self._work_out(lambda: _odds(sentences, umpire, width), lambda lines: self._answer([*lines, *note]))

    def action_can(self, words: str = "") -> None:
        if words:
            self._ask_the_prover([self._spelt_out(fact, "?") for fact in words.split(";") if fact.strip()])
        else:
            self.box.line.fill("can ")

    @work(exclusive=True)
    async def _ask_the_prover(self, facts: list[str]) -> None:
        from proofs.prove.background import can_in_background

        def progress(words: str) -> None:
            self.tell(f"{words}. Play can go on, and Esc stops it.")

        table = self.game.umpire.table
        progress("Asking the prover")
        try:
            opening = table.game.opening(table.switches)
            answer = await can_in_background([opening, *facts], table.house, progress)
        except InputError as error:
            self.complain(InputError(error.message, error.hint))
            return
        lines = [Line(f"{answer.verdict.capitalize()}: {listed(facts)}", "bold", 0), Line(answer.scope)]
        if answer.game:
            self.found_game = parse_feature(answer.game, "the game that was found").scenarios[0]
            lines += [Line(step, "dim") for step in self.found_game.lines()[1:]]
            lines.append(Line('Type "show" to open that game as a position.', "cyan"))
        self._answer(lines)

    @work(thread=True, exclusive=True)
    def _work_out(self, answer: Callable[[], list[Line]], show: Callable[[list[Line]], None]) -> None:
        """`answer` must work on a copy of the game."""
        try:
            if (lines := answer()) and not get_current_worker().is_cancelled:
                self.app.call_from_thread(show, lines)
        except Exception as error:
            told = as_told(error)
            self.app.call_from_thread(self.complain, InputError(told.message, told.hint))

    def _answer(self, lines: Iterable[Line]) -> None:
        self.rulings.add(lines)
        self.board = None
        self.show_table()

    def _spelt_out(self, part: str, mark: str = "") -> str:
        taken = sure(expand(part.strip().rstrip("?") + mark, self.game.prompt, self.kit.habits))
        return (taken.lines[0] if taken else part).strip().rstrip("?")


def _ways_round(umpire: Umpire) -> list[Line]:
    from engine.core.analysis.what_if import would_differ

    lines = would_differ_lines(would_differ(umpire), undecided=bool(umpire.waiting))
    return [line._replace(indent=2) for line in lines]


def _odds(sentences: list[str], umpire: Umpire, width: int) -> list[Line]:
    from engine.core.analysis.odds.query import Query, sampled
    from tui.views.charts import odds_lines

    query, worker = Query(sentences, umpire.games, umpire.house, start=umpire), get_current_worker()
    if not (answer := query.exactly()):
        batches = (range(first, first + _BATCH) for first in range(0, _TRIALS, _BATCH) if not worker.is_cancelled)
        answer = sampled([ending for batch in batches for ending in query.trials(0, batch)])
    return [] if worker.is_cancelled else list(odds_lines(query, answer, width=width))
