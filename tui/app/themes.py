"""A dark and a light theme, each with its own shades for the colours that rulings and boards name."""

from typing import Any

from rich.color import Color
from rich.terminal_theme import TerminalTheme
from textual.theme import Theme

DARK = Theme(
    "night-watch",
    primary="#2f6f9f",
    secondary="#3d8c8c",
    accent="#e0b354",
    warning="#d9a441",
    error="#e5636b",
    foreground="#dfe6ec",
    background="#0e1620",
    surface="#16212e",
    panel="#1f2f41",
)
LIGHT = Theme(
    "chart-paper",
    primary="#1f5580",
    secondary="#1f6f6f",
    accent="#8a5a00",
    warning="#d9a441",
    error="#b3261e",
    foreground="#1d2530",
    background="#faf6ec",
    surface="#efe8d6",
    panel="#e2d9c0",
    dark=False,
)


def _inks(theme: Theme, *colours: str) -> TerminalTheme:
    """Red, green, yellow, blue, magenta and cyan."""
    paper, ink, *inks = (
        tuple(Color.parse(str(each)).get_truecolor()) for each in (theme.background, theme.foreground, *colours)
    )
    shades: Any = [paper, *inks, ink]
    return TerminalTheme(shades[0], shades[-1], shades)


DARK_INKS = _inks(DARK, "#f07f7f", "#86cf8b", "#e8c06a", "#82aaff", "#d39bf0", "#6fcfdc")
LIGHT_INKS = _inks(LIGHT, "#b3261e", "#23672a", "#855800", "#2050b8", "#7b2fa3", "#0b6675")
