"""Small questions that the screens ask: a file's name, or one of a few things."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.screen import ModalScreen
from textual.widgets import Footer, Input, OptionList

from engine.core.errors import InputError
from engine.core.text import tidy
from tui.app.widgets.prompt_line import TextLine
from tui.app.widgets.text import Words

GAME_SUFFIX, SCENARIO_SUFFIX = ".sea", ".feature"
BACK = Binding("escape", "dismiss", "Back")


def path_of(name: str, suffix: str) -> Path:
    if not (name := tidy(name)):
        raise InputError("It needs a file name.")
    try:
        path = Path(name).expanduser()
        return path if path.suffix or path.is_file() else path.with_suffix(suffix)
    except (OSError, ValueError, RuntimeError):
        raise InputError(f'"{name}" cannot be a file name.', "Try a short, plain one.") from None


def unused_name(stem: str, suffix: str) -> str:
    names = (f"{stem}{f'-{n}' if n > 1 else ''}{suffix}" for n in range(1, 10_000))
    return next(name for name in names if not Path(name).exists())


class FileDialog(ModalScreen[None]):
    """It stays open for as long as `use` raises `InputError`. What `use` returns is done once it has closed."""

    BINDINGS: ClassVar[list[BindingType]] = [BACK]

    def __init__(self, title: str, note: str, name: str, use: Callable[[str], Callable[[], object]]) -> None:
        super().__init__(classes="dialog")
        self._use = use
        self._problem = Words()
        self._parts = (Words(title, classes="heading"), Words(note), TextLine(name), self._problem)

    def compose(self) -> ComposeResult:
        yield Vertical(*self._parts, classes="box")
        yield Footer(compact=True, show_command_palette=False)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        try:
            then = self._use(event.value)
        except InputError as error:
            self._problem.say(str(error), problem=True)
            return
        self.dismiss()
        then()


class ChoiceDialog(ModalScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [BACK]

    def __init__(self, title: str, choices: Mapping[str, Callable[[], object]]) -> None:
        super().__init__(classes="dialog")
        self._title = title
        self._choices = choices

    def compose(self) -> ComposeResult:
        options = OptionList(*(Text(tidy(choice)) for choice in self._choices), compact=True)
        yield Vertical(Words(self._title, classes="heading"), options, classes="box")
        yield Footer(compact=True, show_command_palette=False)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.dismiss()
        list(self._choices.values())[event.option_index]()


class YesOrNo(ChoiceDialog):
    """Enter alone says no, so that a key pressed twice does no harm."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("y", "yes", "Yes"), Binding("n", "dismiss", "No")]

    def __init__(self, question: str, no: str, yes: str, then: Callable[[], object]) -> None:
        super().__init__(question, {f"No, {no}": lambda: None, f"Yes, {yes}": then})
        self._then = then

    def action_yes(self) -> None:
        self.dismiss()
        self._then()
