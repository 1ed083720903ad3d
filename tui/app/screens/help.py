"""Help: what is wanted now, the keys, the shorthand, and a search of the sentences."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from rich.console import Group
from rich.table import Table as Grid
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.screen import Screen
from textual.widgets import Footer, Input, Static

from engine.core.prompt.shorthand import expand
from engine.core.rulebook.text_search import search_sentences
from engine.core.saves.saved_game import SavedGame
from engine.core.sentences import Kind
from engine.games import GAMES
from tui.app.screens.actions import ACTIONS, BOARD_KEYS
from tui.app.screens.cues import cue, empty_line
from tui.app.screens.dialogs import BACK
from tui.app.widgets.prompt_line import TextLine
from tui.app.widgets.text import Words, paragraphs
from tui.dashboards import dashboard_of, kit_of
from tui.views.lines import Line

_MOST_FOUND = 25
_KEYS = {
    "Tab": "Completes a word, then goes round the offers. Legal moves come first.",
    "Up, Down": "Recall earlier lines.",
    "PgUp, PgDn": "Scroll the log.",
    "Esc": "Clears the line, drops a waiting move, closes a board, or leaves a copy.",
    "Ctrl+P": "Opens the command palette.",
}
_KINDS = {
    Kind.MOVE: 'A move: it is judged. End it with "anyway" to insist.',
    Kind.EFFECT: "An effect: it stands for a card, and goes through the rules.",
    Kind.FACT: 'A fact: it is set with no rule firing. End it with "?" to check it.',
    Kind.CHECK: "A check: it changes nothing.",
}


class HelpScreen(Screen[None]):
    AUTO_FOCUS = "TextLine"
    BINDINGS: ClassVar[list[BindingType]] = [
        BACK,
        Binding("f1", "dismiss", show=False),
        Binding("down", "scroll(1)", "Scroll", key_display="↑↓"),
        Binding("up", "scroll(-1)", show=False),
        Binding("pagedown", "scroll(15)", show=False, priority=True),
        Binding("pageup", "scroll(-15)", show=False, priority=True),
    ]

    def __init__(self, game: SavedGame, words: str = "") -> None:
        super().__init__(classes="page")
        self._game = game
        self._kit = kit_of(game.umpire.table.game)
        self._search = TextLine(words, "Search the sentences: pardon, storm, raid…")
        self._text = Static()

    def compose(self) -> ComposeResult:
        yield from (Words("Help", id="title"), self._search, VerticalScroll(self._text, can_focus=False))
        yield Footer(compact=True, show_command_palette=False)

    def on_mount(self) -> None:
        self._show(self._search.value)

    def on_input_changed(self, event: Input.Changed) -> None:
        if event.value == self._search.value:
            self._show(event.value)

    def action_scroll(self, lines: int) -> None:
        self.query_one(VerticalScroll).scroll_relative(y=lines, animate=False)

    def _show(self, words: str) -> None:
        self._text.update(paragraphs(list(self._found(words))) if words.strip() else self._guide())
        self.query_one(VerticalScroll).scroll_home(animate=False)

    def _guide(self) -> Group:
        umpire = self._game.umpire
        now = [dashboard_of(umpire.table).due, cue(self._game), empty_line(umpire)]
        boards = [
            (key.title(), "", f"Shows the {b.title} board.")
            for key, b in zip(BOARD_KEYS, self._kit.boards, strict=False)
        ]
        actions = [(each.key.title(), f"{each.word} {each.takes}", each.help) for each in ACTIONS]
        return Group(
            *_section("Now", [(" ".join(filter(None, now)),)]),
            *_section("Shorthand: check the line below the prompt, then press Enter", list(self._kit.examples.items())),
            *_section("At the prompt", list(_KEYS.items())),
            *_section("Keys, and words to type", actions[:2] + boards + actions[2:]),
        )

    def _found(self, words: str) -> Iterator[Line]:
        """What the words would be read as comes first, then sentences that mention them."""
        umpire = self._game.umpire
        read = (
            self._game.prompt.reading(each.lines[-1]) for each in expand(words, self._game.prompt, self._kit.habits)
        )
        sentences = [s for s in dict.fromkeys(form.sentence for form in umpire.forms) if not s.automatic]
        near = search_sentences(words, sentences, GAMES)
        found = list(dict.fromkeys([said.sentence for said in read if said] + near))[:_MOST_FOUND]
        for sentence in found:
            yield from (Line(spelling, "bold", 0) for spelling in sentence.spellings)
            yield Line(sentence.help)
            yield from [Line(_KINDS[sentence.kind], "dim")] if sentence.kind in _KINDS else []
        yield from [] if found else [Line("No sentence matches. Clear the search for the keys.", indent=0)]


def _section(heading: str, rows: Sequence[Sequence[str]]) -> list[Text | Grid]:
    grid = Grid.grid(padding=(0, 2))
    for *names, meaning in rows:
        grid.add_row(*(Text(name, "cyan") for name in names), Text(meaning))
    return [Text(heading, "bold underline"), grid, Text()] if rows else []
