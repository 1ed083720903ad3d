"""All that the table does besides hearing sentences. Keys, typed words, the palette and help all come from here."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from textual.binding import Binding

from engine.core.prompt.abbreviations import meant
from engine.core.text import fold

BOARD_KEYS = ("f3", "f4", "f5")

_ASKS_FOR_A_SHEET = re.compile(
    r"(?:show|look at) (.+?)(?:'s \w+)?|(.+?)(?:'s)? (?:status|sheet)|what (?:can|may) (.+) do(?: now)?"
    r"|(?:how much|what) is (.+?)(?:'s head)? worth|who(?: hunts| is hunting|'s hunting) (.+)|what does (.+) have"
)


@dataclass(frozen=True)
class TableAction:
    """`TableScreen` says what its `word` does. One that `takes` words gets the rest of the typed line.

    Its `aliases` may be typed in place of the word.
    """

    word: str
    title: str
    help: str
    key: str = ""
    takes: str = ""
    footer: str = ""
    aliases: tuple[str, ...] = ()

    @property
    def call(self) -> str:
        return f"do({self.word!r})"

    @property
    def binding(self) -> Binding:
        return Binding(self.key, self.call, self.footer, show=bool(self.footer), tooltip=self.help)


ACTIONS = (
    TableAction("help", "Help", "Explains what is wanted now, and searches the sentences.", "f1", "[WORDS]", "Help"),
    TableAction("why", "Why", "Words every clause behind the last move, or an entry.", "f2", "[ENTRY]", "Why"),
    TableAction("rules", "Rulebook", "Searches the rules, and settles disputes.", "f6", "[WORDS]", "Rules"),
    TableAction("amend", "Amend an entry", "Changes an old entry, and shows what follows.", "f7", "[ENTRY]", "Amend"),
    TableAction("undo", "Undo", "Takes back the last entry.", "ctrl+z", footer="Undo"),
    TableAction("ask", "Ask the rules", "Judges sentences on an empty table, with strangers.", "f9", "[LINE]", "Ask"),
    TableAction(
        "status",
        "A player's sheet",
        "Shows all that is known of a player, and what they may do now.",
        "f12",
        "[NAME]",
        "Sheet",
        aliases=("sheet",),
    ),
    TableAction(
        "confirm",
        "Confirm the position",
        "Confirms or corrects every position, purse and hold on one sheet.",
        "f10",
        footer="Confirm",
        aliases=("board", "check the board", "confirm the board"),
    ),
    TableAction("what if", "What if", "Tries sentences on a copy of the game.", "f8", "[LINE]", "What if"),
    TableAction("redo", "Redo", "Puts back what was undone.", "ctrl+y", footer="Redo"),
    TableAction(
        "overrule",
        "Play it anyway",
        "Plays the refused move as the referee's call. A second press makes that stand for the captain.",
        "ctrl+o",
        footer="Anyway",
    ),
    TableAction("roll", "Roll for me", "Has the program roll the dice that are due.", "ctrl+r", footer="Roll"),
    TableAction("seat", "Seat a captain", "Opens the form for a new captain.", "ctrl+n", footer="Seat"),
    TableAction("join", "Join a game under way", "Copies a table on which play has begun."),
    TableAction("hide", "Hide my typing", "Masks the next line, and keeps it out of the log.", "ctrl+g", footer="Hide"),
    TableAction("note", "Write a note", "Keeps your words in the log.", takes="WORDS"),
    TableAction("remind", "Set a reminder", "Keeps your words in view until they expire.", takes="WORDS [until FACT]"),
    TableAction("done", "End a reminder", "Ends a reminder.", takes="[ENTRY]"),
    TableAction(
        "score",
        "Scores",
        "Shows the scores with their sums, and a chart of them. It keeps every secret.",
        aliases=("scores", "standings", "glory", "chart", "who's winning", "who is winning", "who won"),
    ),
    TableAction(
        "stop",
        "Stop and score",
        "Ends the game here, and counts it. Undo takes that back.",
        aliases=("stop and score", "end the game", "end game"),
    ),
    TableAction("news", "All the news", "Lists what the lines above the log have no room for."),
    TableAction("question", "Ask a question", "Answers it, and changes nothing.", takes="[WORDS]"),
    TableAction("odds", "Odds", "Gives the chance of a fact, after any moves before it.", takes="[MOVE;] FACT"),
    TableAction(
        "can",
        "Can it happen?",
        "Finds a game in which the facts hold, or proves that none exists.",
        takes="FACT[; FACT]",
    ),
    TableAction("show", "Show the game found", 'Opens the game that "can" found, as a position.'),
    TableAction(
        "save scenario",
        "Save as a scenario",
        "Writes the game so far to a new feature file.",
        takes="[FILE] [with secrets]",
    ),
    TableAction("open scenario", "Open a scenario", "Sets up a feature file's position on a copy.", takes="[FILE]"),
    TableAction("keep", "Keep as a new game", "Saves this position, with its log, to a new file.", takes="[FILE]"),
    TableAction("theme", "Light or dark", "Switches between the light and the dark theme.", "ctrl+t"),
    TableAction("quit", "Quit", "Leaves. There is nothing to save.", "ctrl+q", footer="Quit"),
)


def typed_action(line: str) -> tuple[TableAction, str] | None:
    """The action that a line names, and the rest of the line."""
    for action in ACTIONS:
        for name in (action.word, *action.aliases):
            length = len(name.split())
            words = line.split(" ", length)
            rest = " ".join(words[length:])
            if fold(" ".join(words[:length])).rstrip("?") == name and (action.takes or not rest):
                return action, rest
    return None


def sheet_asked_for(line: str, names: Sequence[str]) -> tuple[TableAction, str] | None:
    """Other ways to say "status NAME", such as "show mike" or "what can mike do?"."""
    match = _ASKS_FOR_A_SHEET.fullmatch(fold(line).rstrip("? "))
    found = meant(match[match.lastindex or 0], names) if match else []
    return typed_action(f"status {found[0]}") if len(found) == 1 else None
