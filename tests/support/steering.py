"""The recorded games that between them play every move. `python -m tests.support.steering` brings them up to date.

Each was found by the seeded player of `proofs.bots`, and is kept as far as the last move that it is kept for.
"""

import sys
from contextlib import suppress
from random import Random

from engine.core.errors import InputError
from engine.core.reading.builtin_sentences import begin as open_game
from engine.core.reading.builtin_sentences import choose_reading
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
from proofs.bots.merchants import GUIDE
from proofs.bots.playout import Playout
from proofs.bots.recorded import file_of, games_in, luck_of
from proofs.bots.scenario_hints import study

RECORD = file_of(GAME)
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


def recorded(path=RECORD):
    return games_in(path)


def lines_of(trail):
    return [[line.text, *line.answers] for line in trail.lines()]


def replay(playout, game):
    """Every line is judged afresh. One that a changed rule no longer allows is left out of the trail."""
    playout.go_to(playout.empty)
    t, new_npc = playout.table, None
    for text, *answers in game:
        with suppress(InputError):
            said = playout.read(text)
            move = said.sentence
            if move.kind in (Kind.MOVE, Kind.EFFECT):
                played = GUIDE.admits(t, move) and playout.play(said, luck_of(playout, answers))
                new_npc = said.arguments["npc"] if played and move.function is npc_moves.appear else None
            elif (move.function in AT_SET_UP and not Clock(t.world).running) or (
                move.function in ON_AN_NPC_CARD and new_npc and text.startswith(f"{new_npc} ")
            ):
                playout.say(text)


def unplayed(playout):
    played = {goal for goal, line in playout.found.items() if not line.refused}
    return [move for move in MOVES if not any(form.expression in played for form in move.forms)]


def search(playout, most_games):
    """New games, until every move has been played."""
    if unplayed(playout):
        explorer = Explorer(GUIDE, playout, study(GAME, [*all_scenarios(), *GUIDE.drills()]))
        for _ in range(most_games):
            if goals := [form.expression for move in unplayed(playout) for form in move.forms]:
                explorer.play_a_game(goals)


def fewest_games(playout, moves=MOVES):
    """Trails that between them play all of these moves that were played."""
    move_of = {form.expression: move for move in moves for form in move.forms}
    trails = dict.fromkeys(playout.found[goal] for goal in move_of if goal in playout.found)
    plays = {end: {move_of[g] for line in end.lines() for g in line.reached if g in move_of} for end in trails}
    chosen = []
    while any(plays.values()):
        chosen.append(max(plays, key=lambda end: len(plays[end])))
        plays = {end: played - plays[chosen[-1]] for end, played in plays.items()}
    return chosen


def main(seed=0, most_games=3000):
    playout = Playout(GAME, Random(seed))
    for game in recorded() if RECORD.exists() else ():
        replay(playout, game)
    search(playout, most_games)
    games = sorted("\n".join(map(" | ".join, lines_of(end))) for end in fewest_games(playout))
    RECORD.write_text("\n\n".join(games) + "\n", encoding="utf-8")
    missing = [move.forms[0].expression for move in unplayed(playout)]
    print(f"{len(games)} games play {len(MOVES) - len(missing)} of {len(MOVES)} moves.", *missing, sep="\n")
    return bool(missing)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
