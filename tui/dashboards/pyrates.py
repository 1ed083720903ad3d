"""The Deep Blue Sea at the table."""

from collections.abc import Iterator, Mapping

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from engine.core.prompt.shorthand import Habits
from engine.core.sentences import Sentence
from engine.core.text import listed
from engine.pyrates.bases import unmanned
from engine.pyrates.game import is_on_the_table
from engine.pyrates.morale.losses import survivors, threshold
from engine.pyrates.morale.morale import needs
from engine.pyrates.morale.mutiny import deliver, is_ripe
from engine.pyrates.parley import send_word
from engine.pyrates.pieces import Captain, Sea, Unit
from engine.pyrates.setup import show_officers
from engine.pyrates.turn.initiative import dissent_dice, pass_up
from engine.pyrates.turn.upkeep import draw
from engine.pyrates.words import (
    Base,
    Bond,
    Chore,
    Deed,
    Doing,
    Leader,
    Mark,
    Phase,
    Plight,
    Reputation,
    Talks,
    Trait,
    Wind,
)
from tui.dashboards.dashboard import Blank, Board, Dashboard, Kit, Score, Scoring, Sheet, known, surely

_LEADERS = {Leader.NOBODY: "nobody", Leader.OFFICER: "officer", Leader.ACTING: "acting", Leader.CAPTAIN: "Captain"}
_NTH = ("", "2nd ", "3rd ", "4th ", "5th ", "6th ")
_NOTABLE = (Mark.ENGAGED, Mark.ATTACKED, Mark.HEMMED, Mark.BOARDING, Mark.ESCORTING, Mark.LOOT, Mark.BURDENED)


def dashboard(t: Sea) -> Dashboard:
    columns = ("Player", "Dogs", "Cards", "Crew", "Parties", "Reputation")
    return Dashboard(columns, [_row(captain) for captain in t.players], list(_news(t)), _due(t), spare=1)


def _row(captain: Captain) -> list[str]:
    counts = (known(lambda: captain.dogs), known(lambda: captain.cards))
    out = (unit for unit in captain.parties if is_on_the_table(unit))
    parties = ", ".join(f"{_NTH[captain.parties.index(unit)]}{_in_brief(unit)}" for unit in out)
    return [captain.name, *counts, _in_brief(captain.crew), parties or "-", _reputation(captain)]


def _reputation(captain: Captain) -> str:
    return known(lambda: ", ".join(str(each).removeprefix("a ") for each in Reputation if captain.reputations[each]))


def _in_brief(unit: Unit) -> str:
    if not is_on_the_table(unit):
        return "-"
    state = "broken" if surely(lambda: unit.broken) else known(lambda: _LEADERS[unit.leader])
    return f"{known(lambda: unit.figures)}/{known(lambda: unit.strength)} {state}"


def _due(t: Sea) -> str:
    clock = t.clock
    if clock.phase is Phase.ACTION:
        return f"{clock.holder} has the initiative"
    if clock.phase is Phase.UPKEEP:
        return f"See to {listed(chore for chore in Chore if clock.to_do[chore]) or 'the wounded'}"
    return {Phase.DRAW: "Turn the top initiative card", Phase.CHANCE: "Draw cards, then the clock ticks"}.get(
        clock.phase, ""
    )


def _news(t: Sea) -> Iterator[str]:
    clock = t.clock
    yield f"Turn {known(lambda: clock.turn)}: {clock.phase}" if t.in_turns else "Set-up"
    if clock.winner:
        yield f"{clock.winner} has won"
    if clock.wind not in (Wind.UNSET, Wind.UNTOLD):
        yield f"Wind from {clock.wind}" + f", strength {known(lambda: clock.force)}" * (
            known(lambda: clock.force) != "0"
        )
    if clock.phase is Phase.ACTION and (passed := [c for c in t.players if c.doings[Doing.PASSED]]):
        yield f"Passed: {listed(passed)}"
    for seat, captain in enumerate(t.players):
        if _is_ripe(t, captain):
            yield f"{captain} is open to the Black Spot"
        for rival in t.players[seat + 1 :]:
            if captain.bonds[rival] is Bond.TREATY:
                yield f"{captain} is {Bond.TREATY} {rival}"
            if rival.talks[captain] is not Talks.NONE:
                yield f"{rival} is {rival.talks[captain]} {captain}"
            elif captain.talks[rival] is not Talks.NONE:
                yield f"{captain} is {captain.talks[rival]} {rival}"


def _is_ripe(t: Sea, captain: Captain) -> bool:
    return surely(lambda: is_ripe(t, captain))


def _units(t: Sea, width: int, height: int) -> RenderableType:
    t = t.copy()
    board = Table("Unit", "Figs", "Hurt", "Tests at", "Holds on", "State", box=None, pad_edge=False)
    for unit in filter(is_on_the_table, t.units):
        board.add_row(*map(Text, _in_full(t, unit)))
    return board


def _in_full(t: Sea, unit: Unit) -> tuple[str, ...]:
    readings = (
        lambda: unit.figures,
        lambda: unit.wounded,
        lambda: max(0, threshold(t, unit)),
        lambda: f"{max(2, min(6, needs(t, unit)))}+",
        lambda: _state(unit),
    )
    return str(unit), *map(known, readings)


def _state(unit: Unit) -> str:
    words = [str(unit.plight), *(["leaderless"] if unit.leaderless else [])]
    words += [f"manning {unit.mans}"] * (unit.mans is not Base.NONE)
    words += [str(mark) for mark in _NOTABLE if _is_marked(unit, mark)]
    return ", ".join(words + (["done"] if unit.deeds[Deed.BUSY] else []))


def _is_marked(unit: Unit, mark: Mark) -> bool:
    return surely(lambda: unit.marks[mark])


def _profile(t: Sea, captain: Captain) -> Iterator[tuple[str, str]]:
    t = t.copy()
    captain = t.players[captain.number - 1]
    yield (
        "Captain",
        f"{_reputation(captain) or 'no reputation'}; leads {captain.folk}" if captain.has_a_captain else "none",
    )
    yield "Bases", known(lambda: _bases(captain))
    yield "Mutiny", known(lambda: _mutiny(t, captain))
    yield "In hand", f"{known(lambda: captain.cards)} chance cards, {known(lambda: captain.enticements)} enticements"
    for unit in captain.units:
        if is_on_the_table(unit) or unit.lent:
            yield unit.title.capitalize(), _described(t, unit)
    if traits := [str(each) for each in Trait if each is not Trait.SHOWN and _has(captain, each)]:
        yield "Also", ", ".join(traits)
    others = (rival for rival in t.players if rival is not captain)
    ties = ((tie, rival) for rival in others for tie in (captain.talks[rival], captain.bonds[rival]))
    if told := [f"{tie} {rival}" for tie, rival in ties if tie not in (Talks.NONE, Bond.STRANGER)]:
        yield "Parley", ", ".join(told)


def _has(captain: Captain, trait: Trait) -> bool:
    return surely(lambda: captain.traits[trait])


def _bases(captain: Captain) -> str:
    bases = [str(captain.base)] * (captain.base is not Base.NONE)
    for base in (Base.SHIP, Base.STRONGHOLD):
        idle = max(0, unmanned(captain, base))
        bases += [f"{base} under the {unit.title}" for unit in captain.parties if unit.mans is base and unit.figures]
        bases += [f"{base} with no crew"] * idle
    return listed(bases) or "none"


def _mutiny(t: Sea, captain: Captain) -> str:
    spot = "open to the Black Spot" if _is_ripe(t, captain) else f"the Black Spot needs {survivors(t, captain) + 1}"
    return f"{captain.dogs} dog point{'s' * (captain.dogs != 1)}; {spot}"


def _described(t: Sea, unit: Unit) -> str:
    if unit.lent:
        return f"{unit.lent} with an ally's party"
    _, figures, wounded, tests_at, holds_on, state = _in_full(t, unit)
    size = f"{figures} of {known(lambda: unit.strength)}" + f", {wounded} wounded" * (wounded != "0")
    dice = known(lambda: dissent_dice(t, unit))
    notes = f"; {dice} to roll for dissent" * (dice not in ("0", "?"))
    done = listed(deed for deed in (Deed.MOVED, Deed.SHOT) if unit.deeds[deed])
    notes += f"; has {done} this turn" * bool(done)
    return f"{size}, led by {unit.leader}; {state}; tests below {tests_at}, holds on {holds_on}{notes}"


def _worth_listing(t: Sea, captain: Captain, move: Sentence) -> bool | None:
    """A shortcut would only repeat its move."""
    if move.stands_for or move.function in (show_officers, send_word):
        return False
    return move.function in (pass_up, draw, deliver) or None


def _score(t: Sea, captain: Captain) -> Score:
    left = known(lambda: survivors(t, captain))
    sums = f"(dog points: {known(lambda: captain.dogs)})"
    return Score(captain.name, None if left == "?" else int(left), sums, t.clock.winner is captain)


def _start(t: Sea, said: Mapping[str, str]) -> list[str]:
    name = said["Name"]
    lines = [
        f"{name} starts with a {said['Base']} and {said['Figures']} figures, including {said['Officers']} officers"
    ]
    return lines + ([f"{name} becomes {_REPUTATIONS[said['Reputation']]}"] if said["Reputation"] else [])


_REPUTATIONS = {str(each).removeprefix("a "): each for each in Reputation}
_NEW_PLAYER = Sheet(
    "A player",
    "Enter them in seat order, going to the left.",
    (
        Blank("Name", required=True),
        Blank(
            "Base", "ship or stronghold", [str(base).removeprefix("a ") for base in (Base.SHIP, Base.STRONGHOLD)], True
        ),
        Blank("Figures", "with the Captain and officers: 20", required=True),
        Blank("Officers", "about one in twelve: 2", required=True),
        Blank("Reputation", "if any: sav", list(_REPUTATIONS)),
    ),
    _start,
)

KIT = Kit(
    boards=(Board("Units", _units),),
    habits=Habits(
        usual=(
            "{captain} passes",
            "the top card is {suit}",
            "the clock ticks",
            "{captain} draws a chance card",
            "{unit} is ordered to {order}",
            "{party} moves {pace}",
            "{unit} loses {count} figure(s) to {cause}",
        ),
        spans={"this turn": lambda t: f"it is turn {t.clock.turn + 1}"},
    ),
    seating=(_NEW_PLAYER,),
    cues=r".* has the initiative$|the game is at |.* rolls \d+ (die|dice) for ",
    routine=r".* passes|the (top card is .*|clock ticks|Action phase ends)|turn \d+ begins|the draw falls to .*"
    r"|.* has the initiative|.* reckons \d+ MA|the target belongs to .*|.* (draws a chance card|discards and draws)",
    news=rf".* is ({'|'.join(str(each) for each in Plight)}|led by .*|manning a .*)|.* has (\d+ figures?|won)"
    r"|.* has dissented this turn|the (Captain of|loser in) .*",
    scoring=Scoring(
        "figures",
        survivors,
        round=lambda t: t.clock.turn,
        period="turn",
        score=_score,
        notes=lambda t: ["The scenario decides who wins. Surviving figures are only a guide."],
        over=lambda t: t.clock.phase is Phase.OVER,
    ),
    profile=_profile,
    worth_listing=_worth_listing,
    examples={
        "a pass": "Anne passes",
        "top heart": "the top card is a heart",
        "a +1 dog": "Anne gains 1 dog point",
        "tick": "the clock ticks",
    },
)
