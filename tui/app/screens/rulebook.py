"""The rulebook: search it, read a clause, settle its disputes, and open its examples."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from threading import Lock
from typing import ClassVar

from rich.text import Text
from textual import work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container, VerticalScroll
from textual.widgets import Footer, Static
from textual.worker import get_current_worker

from engine.core.clauses import Clause
from engine.core.errors import InputError
from engine.core.house.starter import write_starter
from engine.core.rulebook.clause_search import search
from engine.core.rulebook.glossary import find_terms
from engine.core.rulebook.wording import scenarios_of, text_of
from engine.core.saves.saved_game import SavedGame
from engine.core.scenario import Scenario
from engine.games import GAMES
from tui.app.screens.dialogs import ChoiceDialog
from tui.app.screens.search_page import SearchPage
from tui.app.widgets.prompt_line import TextLine
from tui.app.widgets.text import Words, paragraphs
from tui.views.clauses import disputes_of, rule_lines, term_lines
from tui.views.lines import Line

_MOST_LISTED = 60
_SEARCHING = Lock()


class _Search(TextLine):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "submit", "Readings, examples, house rule")]


class RulebookScreen(SearchPage):
    """With nothing to search for, it lists the clauses that were `cited` last, and then the disputed ones."""

    HORIZONTAL_BREAKPOINTS: ClassVar[list[tuple[int, str]] | None] = [(0, "narrow"), (120, "broad")]  # type: ignore[misc]
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("pagedown", "page(1)", "Scroll", priority=True),
        Binding("pageup", "page(-1)", show=False, priority=True),
    ]

    def __init__(
        self,
        game: SavedGame,
        words: str,
        cited: Sequence[str],
        say: Callable[[str], None],
        open_scenario: Callable[[Scenario], None],
    ) -> None:
        super().__init__(_Search(words, "Search the rules: surrender navy, favor cap…"))
        self._table, self._cited = game.umpire.table, cited
        self._say, self._open_scenario = say, open_scenario
        self._found: list[Clause] = []
        self._notice = Words(id="notice")
        self._detail = Static(Text("Reading the rulebook…"))

    def compose(self) -> ComposeResult:
        yield from (Words("Rulebook", id="title"), self.search)
        yield Container(self.options, VerticalScroll(self._detail, can_focus=False), id="leaves")
        yield self._notice
        yield Footer(compact=True, show_command_palette=False)

    @work(thread=True, exclusive=True)
    def look_for(self, words: str) -> None:
        # The first search reads every file. Those typed meanwhile wait for it, and all but the last give up.
        with _SEARCHING:
            if not get_current_worker().is_cancelled:
                self._search(words)

    def _search(self, words: str) -> None:
        table, worker = self._table, get_current_worker()
        clauses = table.clauses
        if words.strip():
            found = search(words.split(), list(clauses.values()), table.house, GAMES)
        else:
            disputed = (clause for dispute in table.game.disputes for clause in dispute.clauses)
            found = list(dict.fromkeys((*(clauses[id] for id in self._cited if id in clauses), *disputed)))
        found = sorted(found, key=lambda clause: not table.in_play(clause))[:_MOST_LISTED]
        labels = [Text.assemble((c.id.partition(".")[2], "bold"), "  ", text_of(c, table.house)) for c in found]
        if not worker.is_cancelled:
            self.app.call_from_thread(self._list, words, found, labels)

    def _list(self, words: str, found: list[Clause], labels: list[Text]) -> None:
        if words == self.search.value:
            self._found = found
            self.options.set_options(labels)
            self.options.highlighted = 0 if found else None
            self._show()

    def on_option_list_option_highlighted(self) -> None:
        self._show()

    def action_page(self, direction: int) -> None:
        page = self.query_one(VerticalScroll)
        page.scroll_relative(y=direction * (page.size.height - 1), animate=False)

    def on_input_submitted(self) -> None:
        clause = self._clause
        if not clause or clause.id not in self._table.game.clauses:
            return
        choices: dict[str, Callable[[], object]] = {}
        for dispute in disputes_of(clause):
            for reading, meaning in dispute.readings.items():
                say = partial(self._say, f"the table reads {dispute.id} as {reading}")
                choices[f'Read it as "{reading}" in this game: {meaning}'] = partial(self._leave_for, say)
        for scenario in scenarios_of(clause):
            choices[f"Open: {scenario.name}"] = partial(self._leave_for, partial(self._open_scenario, scenario))
        choices["Start a house rule about it, in a new file"] = partial(self._start_a_house_rule, clause)
        self.app.push_screen(ChoiceDialog(clause.id, choices))

    def _start_a_house_rule(self, clause: Clause) -> None:
        try:
            path = write_starter(None, [clause.id], [self._table.game])
            self._notice.say(f"Wrote {path}. Edit it, then run `sealawyer check {path}`. A new game can tick it.")
        except InputError as error:
            self._notice.say(str(error), problem=True)

    def _leave_for(self, then: Callable[[], None]) -> None:
        self.dismiss()
        then()

    @property
    def _clause(self) -> Clause | None:
        return None if self.options.highlighted is None else self._found[self.options.highlighted]

    def _show(self) -> None:
        lines = list(term_lines(find_terms(self.search.value.split(), [self._table.game])))
        lines += self._lines(self._clause) if self._clause else []
        self._detail.update(paragraphs(lines or [Line("No clause matches.", indent=0)]))
        self.query_one(VerticalScroll).scroll_home(animate=False)

    def _lines(self, clause: Clause) -> list[Line]:
        table = self._table.copy()
        if clause.id not in table.game.clauses:
            return [Line(f"{clause.id} (a house rule)", "bold", 0), Line(text_of(clause, table.house))]
        house = replace(table.house, readings={each.id: table.reading(each) for each in disputes_of(clause)})
        heading, *lines = rule_lines([clause.id], house)
        absent = [] if table.in_play(clause) else [Line("This clause is not in play in this game.", "yellow")]
        return [heading, *absent, *lines]
