"""A battle by its result, where the line leaves out the foe, the manner or the terms."""

from collections.abc import Callable
from typing import Any

from engine.core.judging.shortcuts import ask, make
from engine.core.sentences import form
from engine.core.table import Refusal
from engine.merchants.base.captain.bounties import REWARD
from engine.merchants.base.combat.battle import OUTCOME, attack, escape, kill
from engine.merchants.base.combat.orders import require_before_the_rolls
from engine.merchants.base.combat.stations import at_odds, in_melee, is_fighting, on_one_deck
from engine.merchants.base.game import GAME
from engine.merchants.base.npcs.npc_battle import attack_npc, beat_npc, lose_to_npc, npc_attacks, npc_escapes
from engine.merchants.base.npcs.npc_duels import npc_kills_npc
from engine.merchants.base.pieces import Captain, Caribbean, Fighter

ATTACKS = (attack, attack_npc, npc_attacks)
KILLS = (kill, beat_npc, lose_to_npc, npc_kills_npc)

Move = Callable[..., None]


def foes_of(t: Caribbean, fighter: Fighter) -> list[Fighter]:
    foes = [other for other in t.fighters if is_fighting(other) and at_odds(t, fighter, other)]
    if not is_fighting(fighter) or not foes:
        raise Refusal(OUTCOME, f"{fighter} is not fighting a battle. Name both sides.")
    return foes


def between(one: Fighter, other: Fighter, moves: tuple[Move, ...]) -> tuple[Move, dict[str, Any]]:
    """Of the moves for two captains, a captain and an NPC, the reverse and two NPCs, the one for these two."""
    first, second = one.as_npc, other.as_npc
    if first is None:
        return (
            (moves[1], {"captain": one, "npc": second.npc}) if second else (moves[0], {"captain": one, "rival": other})
        )
    if second is None:
        return moves[2], {"npc": first.npc, "captain": other}
    if len(moves) < len(KILLS):
        raise Refusal(OUTCOME, f'Neither is a player. Say "{one} is attacking {other}".')
    return moves[3], {"npc": first.npc, "other_npc": second.npc}


def _kill(t: Caribbean, winner: Fighter, loser: Fighter, boarded: bool) -> None:
    move, arguments = between(winner, loser, KILLS)
    make(t, move, boarded=boarded, **arguments)


def _ways_to_kill(winner: Fighter, loser: Fighter) -> tuple[str, str]:
    return f"{winner} sinks {loser}", f"{winner} kills {loser} in crew combat"


def open_battle(t: Caribbean, attacker: Fighter, defender: Fighter) -> None:
    """Unless they are in it already. Catching up supplies the Scouting."""
    if not at_odds(t, attacker, defender):
        move, arguments = between(attacker, defender, ATTACKS)
        make(t, move, **arguments)


@GAME.shortcut(
    form("{fighter} attacks and sinks {foe}", boarded=False, attacked=False),
    form("{fighter} attacks and kills {foe} in crew combat", boarded=True, attacked=False),
    form("{fighter} sinks {foe}, who attacked", boarded=False, attacked=True),
    form("{fighter} kills {foe}, who attacked, in crew combat", boarded=True, attacked=True),
    of=(*KILLS, *ATTACKS),
)
def fight_to_the_death(t: Caribbean, fighter: Fighter, foe: Fighter, boarded: bool, attacked: bool) -> None:
    """A whole battle. Bounties turn on who attacked."""
    open_battle(t, *((foe, fighter) if attacked else (fighter, foe)))
    _kill(t, fighter, foe, boarded)


@GAME.shortcut(
    form("{fighter} escapes from {foe}", attacked=True),
    form("{fighter} attacks {foe} and escapes", attacked=False),
    of=(escape, npc_escapes, *ATTACKS),
)
def escape_from(t: Caribbean, fighter: Fighter, foe: Fighter, attacked: bool) -> None:
    """A whole battle with no winner. If none is under way, one who "escapes from" a foe was attacked by that foe."""
    open_battle(t, *((foe, fighter) if attacked else (fighter, foe)))
    if fighter.as_npc:
        make(t, npc_escapes, npc=fighter.as_npc.npc)
    else:
        make(t, escape, captain=fighter)


@GAME.shortcut("{fighter} defeats {foe}", of=KILLS)
def defeat_somehow(t: Caribbean, fighter: Fighter, foe: Fighter) -> None:
    """It asks how, unless their crews are fighting, since only crew combat leaves anything to plunder."""
    if not on_one_deck(fighter, foe):
        ask("How?", *_ways_to_kill(fighter, foe))
    _kill(t, fighter, foe, boarded=True)


@GAME.shortcut(
    form("{fighter} wins the battle", won=True, boarded=False),
    form("{fighter} loses the battle", won=False, boarded=False),
    form("{fighter} wins the crew combat", won=True, boarded=True),
    form("{fighter} loses the crew combat", won=False, boarded=True),
    of=KILLS,
)
def end_by_result(t: Caribbean, fighter: Fighter, won: bool, boarded: bool) -> None:
    """The loser dies. Who that is, and how, is asked for unless the battle shows it."""
    foes = foes_of(t, fighter)
    if boarded and in_melee(fighter):
        foes = [foe for foe in foes if on_one_deck(fighter, foe)] or foes
    pairs = [(fighter, foe) if won else (foe, fighter) for foe in foes]
    if len(pairs) > 1:
        ask(
            "Against whom?", *(_ways_to_kill(*pair)[1] if boarded else f"{pair[0]} defeats {pair[1]}" for pair in pairs)
        )
    if boarded:
        _kill(t, *pairs[0], boarded=True)
    else:
        defeat_somehow(t, *pairs[0])


@GAME.shortcut("{captain} collects the reward for {foe}", of=KILLS)
def collect(t: Caribbean, captain: Captain, foe: Fighter) -> None:
    """The reward comes with the kill, so this asks how the pirate dies. It is never paid twice."""
    if not (foe.as_npc.in_play if foe.as_npc else foe.as_captain and foe.as_captain.alive):
        raise Refusal(REWARD, f"Any reward for {foe} was paid with the kill.")
    defeat_somehow(t, captain, foe)


@GAME.shortcut("{fighter} is in a battle with {foe}", of=ATTACKS)
def be_in_battle(t: Caribbean, fighter: Fighter, foe: Fighter) -> None:
    """It asks who attacked, unless the battle is under way."""
    if not at_odds(t, fighter, foe):
        ask("Who attacked?", f"{fighter} attacks {foe}", f"{foe} attacks {fighter}")


@GAME.shortcut("{fighter} and {foe} are in crew combat", of=ATTACKS)
def be_in_crew_combat(t: Caribbean, fighter: Fighter, foe: Fighter) -> None:
    """It asks on whose ship, unless the crew combat is under way."""
    if not at_odds(t, fighter, foe):
        raise Refusal(OUTCOME, f"{fighter} and {foe} are not fighting each other. One must attack first.")
    if not on_one_deck(fighter, foe):
        ask(
            "On whose ship?", f"{fighter} fights aboard the ship of {foe}", f"{foe} fights aboard the ship of {fighter}"
        )


@GAME.shortcut("{fighter} fights on", of=(kill,))
def fight_on(t: Caribbean, fighter: Fighter) -> None:
    """It changes nothing: the battle goes on with the next round's orders or dice."""
    require_before_the_rolls(t, fighter)
