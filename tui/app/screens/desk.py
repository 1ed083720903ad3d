"""The rules desk: questions in a person's own words, with no game open."""

from collections.abc import Iterable
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.screen import Screen
from textual.widgets import Footer, Static

from engine.core.house_rules import House
from engine.core.text import tidy
from proofs.general.consulting import Desk
from tui.app.screens.dialogs import BACK
from tui.app.screens.play import as_told
from tui.app.widgets.prompt_line import PromptLine
from tui.app.widgets.text import Words, paragraphs
from tui.views.general import consultation_lines
from tui.views.lines import GAP, Line

_EXAMPLES = (
    "can a pirate surrender to the navy?",
    "how much does a rumor cost?",
    "what are the chances of finding a merchant with Scouting 2?",
)
_FOLLOW_UP = 'Ask another, or go on with "what if ...". After a yes, try "example".'


class DeskScreen(Screen[None]):
    AUTO_FOCUS = "PromptLine"
    BINDINGS: ClassVar[list[BindingType]] = [
        BACK,
        Binding("pageup", "page(-1)", show=False, priority=True),
        Binding("pagedown", "page(1)", show=False, priority=True),
    ]

    def __init__(self, house: House) -> None:
        super().__init__(classes="page")
        self._desk, self._busy = Desk(house), False
        self._line = PromptLine([], {"enter": self._ask})
        opening = [
            Line("Type a question in your own words, such as:", indent=0),
            *(Line(example, "italic") for example in _EXAMPLES),
        ]
        self._answers = VerticalScroll(Static(paragraphs(opening)), id="answers", can_focus=False)
        self._notice = Words(id="notice")

    def compose(self) -> ComposeResult:
        yield Words(" · ".join(("Ask the rules", *self._desk.house.names)), id="title")
        yield from (self._answers, self._notice, Horizontal(Static(">", id="mark"), self._line, id="prompt"))
        yield Footer(compact=True, show_command_palette=False)

    def action_page(self, direction: int) -> None:
        self._answers.scroll_relative(y=direction * max(1, self._answers.size.height - 1), animate=False)

    def _ask(self) -> None:
        """One question at a time, since each may build on the last."""
        if self._busy or not (question := tidy(self._line.value)):
            return
        self._busy = True
        self._line.remember(question)
        self._line.clear()
        self._notice.say("Working it out.")
        self.run_worker(lambda: self._work_out(question, self._answers.size.width - 4), thread=True)

    def _work_out(self, question: str, width: int) -> None:
        try:
            lines = list(consultation_lines(self._desk.consult(question), self._desk.house, width))
        except Exception as error:
            lines = [Line(str(as_told(error)), "red", 0)]
        if self.is_attached:
            self.call_later(self._show, question, lines)

    async def _show(self, question: str, lines: Iterable[Line]) -> None:
        answer = Static(paragraphs([GAP, Line(f"> {question}", "bold cyan", 0), *lines]))
        await self._answers.mount(answer)
        self._answers.call_after_refresh(self._answers.scroll_to_widget, answer, top=True, animate=False)
        self._notice.say(_FOLLOW_UP)
        self._busy = False
