"""What to tell the referee about the next line."""

from engine.core.questions import BLANK
from engine.core.saves.entries import EntryKind
from engine.core.saves.saved_game import SavedGame
from engine.core.umpire import Umpire
from tui.dashboards import kit_of

DONT_KNOW = ("?", "dk", "don't know", "dont know")


def cue(game: SavedGame, scripted: bool = False) -> str:
    umpire, last = game.umpire, game.entries[-1]
    if scripted:
        return "Press Enter to play the sample's next line, or Esc to go your own way."
    if last.deed is EntryKind.SAID and last.rulings[-1].turned_down and umpire.may_insist:
        return "Ctrl+O plays it anyway, as the referee's call."
    if question := umpire.question:
        return question.text
    return "" if umpire.table.players else "Nobody has a seat yet. Ctrl+N seats a captain, and F1 helps."


def may_play_on(umpire: Umpire) -> bool:
    return not umpire.waiting and any(due.offers for due in umpire.table.game.due(umpire.table)[:1])


def empty_line(umpire: Umpire) -> str:
    """How to answer, or else a taste of the shorthand."""
    question, drop = umpire.question, " Esc drops the move." * bool(umpire.waiting)
    if may_play_on(umpire):
        return f"Enter: play on. Or first: {' | '.join(umpire.table.game.due(umpire.table)[0].offers)}"
    if question and question.dice:
        skulls = umpire.table.skull_dice and question.tally in ("skulls", "faces")
        how = "the faces (s2) or the skulls (1)" if skulls else "the faces or their total"
        return f"Type {how}. Ctrl+R rolls.{drop}"
    if question:
        how = "what goes in the blank" if BLANK in question.text else "y, n or a word of the answer"
        return f"Type {how}, or ? if nobody knows.{drop}"
    examples = list(kit_of(umpire.table.game).examples)[:1]
    return f"Type a sentence, or the beginnings of its words{''.join(f', like {e}' for e in examples)}."
