"""The recorded games that between them play every move. `python -m tests.support.steering` brings them up to date.

Each was found by the seeded player of `proofs.bots`, and is kept as far as the last move that it is kept for.
"""

import sys
from contextlib import suppress
from random import Random

from engine.core.errors import InputError
from engine.core.reading.builtin_sentences import begin as open_game
from engine.core.reading.builtin_sentences import choose_reading, roll_of
from engine.core.rulebook.wording import all_scenarios
from engine.core.sentences import Kind
from engine.merchants import GAME
from engine.merchants.base.captain import legends
from engine.merchants.base.npcs import npc_fittings, npc_moves, npcs
from engine.merchants.base.rounds import events
from engine.merchants.base.rounds.actions import Clock
from engine.merchants.base.voyage import ships
from engine.merchants.seas.locations import locations
from engine.merchants.variants.piracy.npc_hunting import npc_is_traitor
from proofs.bots.explorer import Explorer
from proofs.bots.luck import Luck
from proofs.bots.merchants import GUIDE
from proofs.bots.playout import Playout
from proofs.bots.scenario_hints import study
from tests.support.helpers import ROOT

RECORD = ROOT / "tests" / "data" / "games" / "merchants.txt"
MOVES = [move for move in GAME.plays if move.kind is Kind.MOVE]
# No fact is an override. Unless a move asks for it, it tells what was drawn at set-up or for a new NPC.
AT_SET_UP = (
    open_game,
    choose_reading,
    locations.has_location,
    npc_moves.is_hard_life,
    legends.has_card,
    events.deck_has,
)
ON_AN_NPC_CARD = (ships.has_mod, npc_fittings.npc_has_hidden_mod, npc_is_traitor, npcs.npc_has_ship)


def recorded():
    """Each game is a list of lines: a sentence, and then the facts and rolls that it asked for."""
    games = RECORD.read_text(encoding="utf-8").strip().split("\n\n")
    return [[line.split(" | ") for line in game.splitlines()] for game in games]


def lines_of(trail):
    return [[line.text, *line.answers] for line in trail.lines()]


def replay(sitting, game):
    """Every line is judged afresh. One that a changed rule no longer allows is left out of the trail."""
    sitting.go_to(sitting.empty)
    t, new_npc = sitting.table, None
    for text, *answers in game:
        with suppress(InputError):
            said = sitting.read(text)
            move = said.sentence
            if move.kind in (Kind.MOVE, Kind.EFFECT):
                played = GUIDE.admits(t, move) and sitting.play(said, luck_of(sitting, answers))
                new_npc = said.arguments["npc"] if played and move.function is npc_moves.appear else None
            elif (move.function in AT_SET_UP and not Clock(t.world).running) or (
                move.function in ON_AN_NPC_CARD and new_npc and text.startswith(f"{new_npc} ")
            ):
                sitting.say(text)


def luck_of(sitting, answers):
    told, rolls = sitting.table.copy(), []
    for said in map(sitting.read, answers):
        if said.sentence.kind is Kind.TALK:
            rolls.append(roll_of(**said.arguments))
        else:
            said.sentence.function(sitting.table, **said.arguments)
    cells = {cell: new for cell, (_, new) in sitting.table.cells.commit().items()}
    sitting.table.cells = told.cells
    return Luck(rolls, cells)


def unplayed(sitting):
    played = {goal for goal, line in sitting.found.items() if not line.refused}
    return [move for move in MOVES if not any(form.expression in played for form in move.forms)]


def search(sitting, most_games):
    """New games, until every move has been played."""
    if unplayed(sitting):
        explorer = Explorer(GUIDE, sitting, study(GAME, [*all_scenarios(), *GUIDE.drills()]))
        for _ in range(most_games):
            if goals := [form.expression for move in unplayed(sitting) for form in move.forms]:
                explorer.play_a_game(goals)


def fewest_games(sitting, moves=MOVES):
    """Trails that between them play all of these moves that were played."""
    move_of = {form.expression: move for move in moves for form in move.forms}
    trails = dict.fromkeys(sitting.found[goal] for goal in move_of if goal in sitting.found)
    plays = {end: {move_of[g] for line in end.lines() for g in line.reached if g in move_of} for end in trails}
    chosen = []
    while any(plays.values()):
        chosen.append(max(plays, key=lambda end: len(plays[end])))
        plays = {end: played - plays[chosen[-1]] for end, played in plays.items()}
    return chosen


def main(seed=0, most_games=3000):
    sitting = Playout(GAME, Random(seed))
    for game in recorded() if RECORD.exists() else ():
        replay(sitting, game)
    search(sitting, most_games)
    games = sorted("\n".join(map(" | ".join, lines_of(end))) for end in fewest_games(sitting))
    RECORD.write_text("\n\n".join(games) + "\n", encoding="utf-8")
    missing = [move.forms[0].expression for move in unplayed(sitting)]
    print(f"{len(games)} games play {len(MOVES) - len(missing)} of {len(MOVES)} moves.", *missing, sep="\n")
    return bool(missing)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
