"""When the solver's answer to some sentences may not be the answer to the words that they were made from."""

from engine.core.analysis.posing import Posed
from engine.core.text import listed
from engine.core.wordings.tokens import words_of
from engine.merchants.base.board.chart import Zone
from proofs.general.answers import OVERRIDDEN, Answer, Reply
from proofs.general.bookkeeping import OF_THE_MOMENT

_OF_ONE_PORT = "merchants.base.text-"
_CARDS = ("glory card", "specialist")


def doubt_about(posed: Posed, answer: Answer) -> str:
    """The reason to cite instead, if there is one."""
    if answer.reply is Reply.UNKNOWN:
        return " ".join(answer.notes)
    if answer.despite and not answer.is_rare:
        return f"It turns on whether {listed(answer.usually) or 'all is as usual'}."
    if answer.reply is Reply.NO and OF_THE_MOMENT.issuperset(answer.clauses):
        return "Something else would have to happen first, and the question does not say whether it has."
    if ports := unnamed_ports(answer):
        return f"It is allowed in {listed(map(str, ports))}, and the question names no port."
    if (answer.reply is Reply.NO or answer.despite) and any(card in fact for fact in answer.facts for card in _CARDS):
        return "A card may make an exception, and the cards' own texts are not known."
    if answer.reply is Reply.YES and not answer.despite and posed.by_an_npc:
        return "An NPC does only what the rules make it do."
    if posed.loose and (answer.reply is Reply.NO or answer.despite):
        return "It is not allowed straight after the other deed, but the question may mean some other time."
    return next((note for note in answer.notes if note.startswith(OVERRIDDEN)), "")


def holds_in_every_port(clause: str) -> bool:
    return not clause.startswith(_OF_ONE_PORT)


def unnamed_ports(answer: Answer) -> list[Zone]:
    """The ports on whose own text a yes rests, if the question names none."""
    if answer.reply is not Reply.YES or answer.despite or any(str(zone) in answer.understood for zone in Zone):
        return []
    texts = {zone: _OF_ONE_PORT + "-".join(words_of(str(zone))) for zone in Zone}
    return [zone for zone, text in texts.items() if any(id.startswith(text) for id in answer.clauses)]
