"""What to tell the referee about the next line."""

from itertools import cycle, islice

from engine.core.dice import SKULL_DIE, Tally
from engine.core.doubt import doubted
from engine.core.pieces import Player
from engine.core.questions import BLANK, Question
from engine.core.rulings import Verdict
from engine.core.saves.entries import EntryKind
from engine.core.saves.saved_game import SavedGame
from engine.core.umpire import Umpire
from tui.dashboards import kit_of
from tui.dashboards.dashboard import IN_DOUBT

DONT_KNOW = ("?", "dk", "don't know", "dont know")
_MOST_SHOWN = 8


def cue(game: SavedGame, scripted: bool = False) -> str:
    umpire, last = game.umpire, game.entries[-1]
    if scripted:
        return "Press Enter to play the sample's next line, or Esc to go your own way."
    refused = last.deed is EntryKind.SAID and last.rulings[-1].turned_down
    if refused and umpire.may_insist:
        return "Ctrl+O plays it anyway, as the referee's call."
    if question := umpire.question:
        return question.text
    if standing_overrule(game):
        return "Ctrl+O again makes that stand for this captain, as a card or an ability would."
    if refused and umpire.table.players:
        return "That cannot be overruled. If the board differs, say what is so. F2 says why."
    return "" if umpire.table.players else "Nobody has a seat yet. Ctrl+N seats a captain, and F1 helps."


def standing_overrule(game: SavedGame) -> list[str]:
    """The exemptions by which the move that has just been overruled would need no overrule again."""
    umpire, last = game.umpire, game.entries[-1]
    ruling = last.shown[-1] if last.deed is EntryKind.SAID and not last.veiled else None
    if not (ruling and ruling.waived and ruling.verdict is Verdict.ALLOWED and umpire.table.game.ability_kit.clause):
        return []
    mover = next((each for each in umpire.attempt.said.arguments.values() if isinstance(each, Player)), None)
    return [f"{mover} is exempt from {id}" for id in ruling.waived] if mover else []


def may_play_on(umpire: Umpire) -> bool:
    return not umpire.waiting and any(due.offers for due in umpire.table.game.due(umpire.table)[:1])


def ways_to_give(question: Question) -> dict[str, str]:
    """What may be typed for these very dice, each with an example."""
    dice, few = question.dice, question.dice <= _MOST_SHOWN
    if question.sides == SKULL_DIE:
        faces = "".join(islice(cycle("s2413"), dice))
    else:
        faces = " ".join(str(1 + (n + 1) % question.sides) for n in range(dice))
    ways = {"the face" if dice == 1 else "the faces": faces} if question.tally != Tally.PIPS else {}
    if question.tally == Tally.SKULLS and dice > 1:
        return (ways if few else {}) | {"the skulls": "1"}
    if question.tally == Tally.PIPS or (question.tally == Tally.TOTAL and dice > 1):
        return (ways if few else {}) | {"their total": str(dice * min(2, question.sides))}
    return ways


def empty_line(umpire: Umpire) -> str:
    """How to answer, or else a taste of the shorthand."""
    question, drop = umpire.question, " Esc drops the move." * bool(umpire.waiting)
    if question and question.confirm:
        return "Enter confirms it. Or type what is so, or F10 for the whole board."
    if may_play_on(umpire):
        return f"Enter: play on. Or first: {' | '.join(umpire.table.game.due(umpire.table)[0].offers)}"
    if question and question.dice:
        ways = " or ".join(f"{what} ({example})" for what, example in ways_to_give(question).items())
        return f"Type {ways}. Ctrl+R rolls.{drop}"
    if question:
        how = "what goes in the blank" if BLANK in question.text else "y, n or a word of the answer"
        return f"Type {how}, or ? if nobody knows.{drop}"
    if doubted(umpire.table) and kit_of(umpire.table.game).confirming:
        return f"{IN_DOUBT} marks what skipped steps may have changed. F10 confirms or corrects it."
    examples = list(kit_of(umpire.table.game).examples)[:1]
    return f"Type a sentence, or the beginnings of its words{''.join(f', like {e}' for e in examples)}."
