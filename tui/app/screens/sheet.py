"""A form that is turned into sentences, such as the one that seats a captain."""

from collections.abc import Callable, Mapping, Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Grid, VerticalScroll
from textual.screen import ModalScreen
from textual.widgets import Footer

from engine.core.errors import InputError
from engine.core.game import Game
from engine.core.parameters import OneOf
from engine.core.prompt.abbreviations import meant
from engine.core.saves.entries import Entry
from engine.core.saves.saved_game import SavedGame
from engine.core.sentences import Word
from engine.core.text import fold, listed, tidy
from tui.app.screens.cues import DONT_KNOW
from tui.app.widgets.prompt_line import TextLine
from tui.app.widgets.text import Words
from tui.dashboards.dashboard import Blank, Sheet


def plain_sheet(game: Game) -> Sheet:
    """For a game with no sheet of its own: the blanks of the first sentence that seats a player."""
    form = next(sentence for sentence in game.sentences if sentence.introduces).forms[0]
    table = game.new_table(game.default_variants)
    labels = {blank.fills: blank.fills.replace("_", " ").capitalize() for blank in form.blanks}
    blanks = [
        Blank(labels[b.fills], b.label, b.phrases(table) if isinstance(b, OneOf) else (), True) for b in form.blanks
    ]

    def say(table: object, said: Mapping[str, str]) -> list[str]:
        words = (each.spellings[0] if isinstance(each, Word) else said[labels[each.fills]] for each in form.tokens)
        return [" ".join(words)]

    return Sheet("Seat a player", form.spell({}), blanks, say)


class _Field(TextLine):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "submit", "Next field")]


class SheetScreen(ModalScreen[None]):
    """`names` are offered one by one, for the players who sat here last time."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+s", "send", "Enter the sheet"),
        Binding("escape", "dismiss", "Done"),
        Binding("up", "move(-1)", show=False),
        Binding("down", "move(1)", show=False),
    ]

    def __init__(self, game: SavedGame, sheet: Sheet, show: Callable[[Entry], None], names: Sequence[str] = ()) -> None:
        super().__init__(classes="dialog")
        self._game, self._sheet, self._show, self._names = game, sheet, show, names
        self._fields = {_Field("", b.hint): b for b in sheet.blanks if b.when(game.umpire.table)}
        self._at = 0
        self._seated, self._notice = Words(id="seated"), Words(id="reading")

    def compose(self) -> ComposeResult:
        cells = [each for field, blank in self._fields.items() for each in (Words(blank.label), field)]
        grid = Grid(*cells, classes="wide" if len(self._fields) > 6 else "")
        heading = Words(self._sheet.title, classes="heading")
        yield VerticalScroll(
            heading, Words(self._sheet.note), grid, self._seated, self._notice, classes="box", can_focus=False
        )
        yield Footer(compact=True, show_command_palette=False)

    def on_mount(self) -> None:
        self._begin()

    def on_descendant_focus(self) -> None:
        if isinstance(self.focused, _Field):
            self._at = list(self._fields).index(self.focused)

    def on_input_changed(self, event: TextLine.Changed) -> None:
        if event.input is self.focused and isinstance(event.input, _Field) and event.value:
            fitting = meant(event.value, self._fields[event.input].choices)
            self._notice.say(" | ".join(fitting[:6]))

    def on_input_submitted(self) -> None:
        field = list(self._fields)[self._at]
        if self._sheet.per_player and not self._at and not field.value.strip():
            self.dismiss()
        elif self._at == len(self._fields) - 1:
            self.action_send()
        elif self._read(field) is not None:
            self._go_to(self._at + 1)

    def action_move(self, step: int) -> None:
        self._go_to((self._at + step) % len(self._fields))

    def action_send(self) -> None:
        said = {}
        for field, blank in self._fields.items():
            if (answer := self._read(field)) is None:
                return
            said[blank.label] = answer
        try:
            lines = self._sheet.say(self._game.umpire.table, said)
            copy = self._game.copy()
            trial = copy.say(*lines, at_the_table=self._sheet.per_player).rulings[-1] if lines else None
            if trial and trial.turned_down:
                insist = ', or press Esc and say it at the prompt with "anyway"' * copy.umpire.may_insist
                raise InputError(trial.reason, f"Mend it{insist}.")
            if lines:
                self._show(self._game.say(*lines, at_the_table=self._sheet.per_player))
        except InputError as error:
            self._notice.say(str(error), problem=True)
            return
        if self._sheet.per_player:
            self._begin()
        else:
            self.dismiss()

    def _read(self, field: _Field) -> str | None:
        """Spells a field out. If it cannot, it says why and goes there."""
        blank, text = self._fields[field], tidy(field.value)
        text = "" if fold(text) in DONT_KNOW else text
        fitting = meant(text, blank.choices) if text and blank.choices else [text]
        if len(fitting) == 1 and (text or not blank.required):
            with self.prevent(TextLine.Changed):
                field.fill(fitting[0])
            self._notice.say("")
            return fitting[0]
        among = listed((fitting if text and fitting else blank.choices)[:20], "or")
        self._notice.say(f"{blank.label}: {f'say {among}' if among else 'this is needed'}.", problem=True)
        self._go_to(list(self._fields).index(field))
        return None

    def _go_to(self, at: int) -> None:
        self._at = at
        self.set_focus(list(self._fields)[at])
        list(self._fields)[at].select_all()

    def _begin(self) -> None:
        seated = [player.name for player in self._game.umpire.table.players]
        offered = next((name for name in self._names if name not in seated), "")
        for number, (field, blank) in enumerate(self._fields.items()):
            field.fill(offered if self._sheet.per_player and not number else blank.start)
        self._go_to(0)
        if self._sheet.per_player:
            self._seated.say(f"Seated: {listed(seated)}. Esc when that is everyone." if seated else "")
