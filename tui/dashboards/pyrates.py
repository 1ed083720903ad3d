"""The Deep Blue Sea at the table."""

from collections.abc import Iterator, Mapping

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from engine.core.prompt.shorthand import Habits
from engine.core.text import listed
from engine.pyrates.morale.losses import survivors, threshold
from engine.pyrates.morale.morale import needs
from engine.pyrates.pieces import Captain, Sea, Unit
from engine.pyrates.words import Base, Bond, Chore, Deed, Doing, Leader, Mark, Phase, Reputation, Talks, Wind
from tui.dashboards.dashboard import Blank, Board, Dashboard, Kit, Sheet, known, surely

_LEADERS = {Leader.NOBODY: "nobody", Leader.OFFICER: "officer", Leader.ACTING: "acting", Leader.CAPTAIN: "Captain"}
_NOTABLE = (Mark.ENGAGED, Mark.ATTACKED, Mark.HEMMED, Mark.BOARDING, Mark.ESCORTING, Mark.LOOT, Mark.BURDENED)


def dashboard(t: Sea) -> Dashboard:
    columns = ("Player", "Dogs", "Cards", "Crew", "Party", "Second party", "Reputation")
    return Dashboard(columns, [_row(captain) for captain in t.players], list(_news(t)), _due(t), spare=1)


def _row(captain: Captain) -> list[str]:
    names = (str(each).removeprefix("a ") for each in Reputation if captain.reputations[each])
    counts = (known(lambda: captain.dogs), known(lambda: captain.cards))
    return [captain.name, *counts, *map(_in_brief, captain.units), known(lambda: ", ".join(names))]


def _is_there(unit: Unit) -> bool:
    return known(lambda: unit.figures) != "0"


def _in_brief(unit: Unit) -> str:
    if not _is_there(unit):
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
    if clock.wind is not Wind.UNSET:
        yield f"Wind from {clock.wind}, strength {known(lambda: clock.force)}"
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
    return surely(lambda: captain.dogs > survivors(t, captain) > 0)


def _units(t: Sea, width: int, height: int) -> RenderableType:
    t = t.copy()
    board = Table("Unit", "Figs", "Hurt", "Tests at", "Holds on", "State", box=None, pad_edge=False)
    for unit in filter(_is_there, t.units):
        board.add_row(*map(Text, _in_full(t, unit)))
    return board


def _in_full(t: Sea, unit: Unit) -> tuple[str, ...]:
    def state() -> str:
        words = [str(unit.plight), *(["leaderless"] if unit.leaderless else [])]
        words += [str(mark) for mark in _NOTABLE if unit.marks[mark]]
        return ", ".join(words + (["done"] if unit.deeds[Deed.BUSY] else []))

    readings = (
        lambda: unit.figures,
        lambda: unit.wounded,
        lambda: max(0, threshold(t, unit)),
        lambda: f"{max(2, min(6, needs(t, unit)))}+",
        state,
    )
    return str(unit), *map(known, readings)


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
    examples={
        "a pass": "Anne passes",
        "top heart": "the top card is a heart",
        "a +1 dog": "Anne gains 1 dog point",
        "tick": "the clock ticks",
    },
)
