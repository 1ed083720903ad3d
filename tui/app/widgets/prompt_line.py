"""The line on which the referee types, with what Enter would play spelt out below it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import ClassVar

from rich.cells import cell_len
from rich.style import Style
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.events import Click, Key
from textual.widgets import Input, Static

from engine.core.errors import InputError
from engine.core.prompt.clause_names import wording_in
from engine.core.prompt.completion import Completion
from engine.core.prompt.prompt import Prompt
from engine.core.prompt.ranking import in_order_of
from engine.core.prompt.shorthand import Spelling, expand, sure
from engine.core.prompt.trials import Preview, trials_at
from engine.core.reading.reader import LONGEST_LINE
from engine.core.reading.secrets import veil_text
from engine.core.text import fold, printable, tidy
from tui.dashboards import kit_of

# Keys that go on with a line that was set aside. No new line begins with one.
_MENDING = ("space", " ", "backspace", "left", "ctrl+left", "ctrl+w")
# Columns that may be lost where a line wraps.
_WRAPPING = 10


def _assuming(assumed: Sequence[str], room: int) -> str:
    """As many as there is room for, and a count of the rest. The log gives them all."""
    for shown in range(len(assumed), 0, -1):
        rest = f", and {len(assumed) - shown} more" * (shown < len(assumed))
        if cell_len(text := f". Assumes: {'; '.join(assumed[:shown])}{rest}.") <= room:
            return text
    return f". Assumes {len(assumed)} more."


class TextLine(Input):
    """An input that holds nothing that could command the terminal."""

    def __init__(self, value: str = "", placeholder: str = "", id: str | None = None) -> None:
        super().__init__(value, placeholder, compact=True, max_length=LONGEST_LINE, id=id)
        self.cursor_blink = False

    def validate_value(self, value: str) -> str:
        return printable(value)

    def fill(self, line: str) -> None:
        self.value = line
        self.cursor_position = len(self.value)


class PromptLine(TextLine):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "recall(-1)", show=False),
        Binding("down", "recall(1)", show=False),
    ]

    def __init__(self, history: list[str], keys: dict[str, Callable[[], None]]) -> None:
        super().__init__()
        self.select_on_focus = False
        self._keys = keys
        self._history = history
        self._recalled = len(history)
        self._set_aside = False

    def on_key(self, event: Key) -> None:
        """A binding would run after letters that were typed later, and so join two lines into one."""
        if self._set_aside and event.key in _MENDING:
            self.cursor_position = len(self.value)
        self._set_aside = False
        if event.key in self._keys:
            event.stop()
            event.prevent_default()
            self._keys[event.key]()

    def set_aside(self) -> None:
        """A line that was not played is selected, so that the next one takes its place and is not added to it."""
        self.select_all()
        self._set_aside = True

    def remember(self, line: str) -> None:
        self._history.append(line)
        self._recalled = len(self._history)

    def action_recall(self, direction: int) -> None:
        self._recalled = max(0, min(len(self._history), self._recalled + direction))
        self.fill(self._history[self._recalled] if self._recalled < len(self._history) else "")


class PromptBox(Vertical):
    """`describe` says what a line would do if it is not a sentence at all, such as a command or an empty line."""

    def __init__(
        self,
        prompt: Prompt,
        submit: Callable[[str], None],
        history: Sequence[str] = (),
        describe: Callable[[str], str] = lambda line: "",
    ) -> None:
        super().__init__()
        self._prompt = prompt
        self._describe = describe
        self._cycle: list[Completion] = []
        keys = {"enter": lambda: submit(tidy(self.line.value))}
        keys |= {"tab": lambda: self._complete(1), "shift+tab": lambda: self._complete(-1)}
        self.line: PromptLine = PromptLine(list(history), keys)
        self._below = Static(id="offers")
        self._on_request = False

    @property
    def hiding(self) -> bool:
        """Whether the referee asked for the mask. One that the table puts on does not make the line a secret."""
        return self.line.password and self._on_request

    def compose(self) -> ComposeResult:
        yield Horizontal(Static(">", id="mark"), self.line, id="prompt")
        yield self._below

    def meaning(self) -> Spelling:
        """A line that fits nothing is passed on as it is, so that the umpire can say what is wrong with it."""
        found = self._expansions()
        if taken := sure(found):
            return taken
        if found:
            raise InputError("That could mean several things.", "Tab goes round them, or press → and add a letter.")
        first, *others = fold(self.line.value).split() or [""]
        names = [fold(player.name) for player in self._prompt.umpire.table.players]
        initial = len(first) < 3 and first not in names and any(name.startswith(first) for name in names)
        if initial and others and not self._prompt.umpire.question:
            raise InputError("No sentence fits those letters.", "Give its words in order. F1 searches for one.")
        return Spelling(tuple(part.strip() for part in self.line.value.split(";") if part.strip()) or (";",))

    def hide(self, hidden: bool, on_request: bool = False) -> None:
        self._on_request = hidden and (on_request or self.hiding)
        self.line.password = hidden
        self.show_offers()

    def on_input_changed(self, event: Input.Changed) -> None:
        if event.value == self.line.value:
            self.show_offers()

    def on_resize(self) -> None:
        self.show_offers()

    def on_click(self, event: Click) -> None:
        if line := event.style.meta.get("line"):
            self.line.fill(line)

    def show_offers(self) -> None:
        line = self.line.value
        described = self._describe(tidy(line))
        found = [] if described else self._expansions()
        if self.line.password:
            cue = "Enter plays it." if sure(found) else "" if line or self.hiding else described
            self._below.update(Text(f"Typing is hidden. {cue}", "italic"))
            return
        text = Text(no_wrap=False)
        width = max(20, self.size.width - 2)
        if taken := sure(found):
            assumed, refused = trials_at(self._prompt).preview(taken.lines) or Preview(refused=taken.refused)
            text.append(f"Enter: {self._fit_to_show(taken)}", "bold").append(" (refused)" * refused, "bold red")
            if assumed:
                self._below.update(text.append(_assuming(assumed, 3 * width - text.cell_len - _WRAPPING), "italic"))
                return
            if wording := taken.said and wording_in(taken.said, self._prompt.umpire.table):
                self._below.update(text.append(f": {wording}", "italic"))
                return
        elif described:
            text.append(described, "bold" if line else "dim")
        room, lead = width - text.cell_len % width - 4 * (text.cell_len > width), "  Tab: " if text else "Tab: "
        for offer in self._offers(found) if line and not described else ():
            if offer.line.strip() not in (line.strip(), str(taken)):
                label = Text(lead, "dim").append(offer.label, Style(dim=True, meta={"line": offer.line}))
                label.truncate(max(1, room), overflow="ellipsis")
                text.append(label if room > len(lead) + 4 else "")
                room, lead = room - label.cell_len, " | "
        self._below.update(text)

    def _fit_to_show(self, taken: Spelling) -> Spelling:
        """A line of everybody's tokens turns them all over, so it keeps no secret."""
        lines = tuple(veil_text(line, self._prompt.umpire.table) for line in taken.lines)
        return taken if taken.in_turn else replace(taken, lines=lines)

    def _expansions(self) -> list[Spelling]:
        return expand(self.line.value, self._prompt, kit_of(self._prompt.umpire.table.game).habits)

    def _offers(self, found: Sequence[Spelling]) -> list[Completion]:
        """Legal moves, then next words, then refused moves. While Tab goes round them, they stay as they were."""
        if all(offer.line != self.line.value for offer in self._cycle):
            self._cycle = []
        whole = [Completion(f"{each}{' (refused)' * each.refused}", str(each)) for each in found]
        # In the middle of a word, finishing it comes before moves that are merely possible.
        first = found if self.line.value.endswith(" ") else [sure(found)]
        legal = [offer for offer, each in zip(whole, found, strict=True) if each in first and not each.refused]
        words = in_order_of(found, self._prompt.completions(self.line.value))
        return self._cycle or list(dict.fromkeys((*legal, *words, *whole)))

    def _complete(self, step: int) -> None:
        """Take what all the next words share; if that adds nothing, go round the offers."""
        typed = self.line.value
        offers = [offer for offer in self._offers(self._expansions()) if offer.line]
        lines = [offer.line for offer in offers]
        words = [offer.line for offer in self._prompt.completions(typed) if offer.line]
        alike = takewhile(lambda letters: len(set(letters)) == 1, zip(*words, strict=False))
        shared = "".join(letters[0] for letters in alike)
        if self._cycle:
            self.line.fill(lines[(lines.index(typed) + step) % len(lines)])
        elif len(fold(shared)) > len(fold(typed)):
            self.line.fill(shared)
        elif others := [offer for offer in offers if offer.line != typed]:
            self._cycle = others
            self.line.fill(others[0 if step > 0 else -1].line)
