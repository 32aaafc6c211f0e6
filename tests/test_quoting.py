"""Every "your engine" statement in a report is something that the engine answers. The statements are read as text."""

import re

import pytest

from napref.display import describing
from napref.engine.cards import SYMBOLS
from napref.harness.infer.evidence import spread
from napref.harness.run.identify import conclude
from napref.harness.run.interview import Interview
from napref.notation.calls import show_call
from napref.notation.cards import symbol
from napref.protocol.shapes import ANSWERS
from napref.reports import identity, text
from napref.reports.failures import tell
from napref.reports.run import Run
from tests.corpus import rules
from tests.engines import InProcess
from tests.faulty.diagnosed import as_an_adapter, examination_of
from tests.test_every_table import fault, playing

FAULTS = [
    ("japanese-21", "the hand ends a trick early"),
    ("japanese-21", "Aces are low"),
    ("japanese-21", "a void player must trump"),
    ("japanese-21", "the Adjutant is leaked to Napoleon"),
    ("japanese-100days", "the hand is settled with no Adjutant"),
    ("nap-jaques", "trumps are the declarer's longest suit"),
    ("nap-jaques", "an equal bid is accepted"),
    ("nap-jaques", "the leader leads again"),
    ("nap-jaques", "a wrong play is ignored"),
    ("nap-jaques", "overtricks are paid"),
]
WAYS = {"every field": None, "the turn": ("illegal", "over", "to_act", "made"), "next to nothing": ("illegal", "over")}
FIELDS = "|".join({name for shape in ANSWERS["nap"].values() for name in shape.fields})


def is_true(statement, ask, got):
    if found := re.fullmatch(r"(?:action|call|step) (-?\d+) .*is illegal", statement):
        return got.get("illegal") == int(found[1])
    if statement == "every action is legal":
        return got.get("illegal") is None
    if found := re.fullmatch(r"(\S+) wins", statement):
        return ask["op"] == "trick_winner" and symbol(ask["cards"][got["winner"]]) == found[1]
    if found := re.fullmatch(r"may play (.*)", statement):
        return ask["op"] == "legal_plays" and found[1].split() == list(map(symbol, got["cards"]))
    return all(is_a_field(phrase, got) for phrase in re.split(rf", (?=(?:not )?(?:{FIELDS})\b)", statement))


def is_a_field(phrase, got):
    name, _, said = phrase.removeprefix("not ").partition(" ")
    value = got.get(name)
    if not said:
        return value is not phrase.startswith("not ") and isinstance(value, bool)
    if said in ("none", "nothing"):
        return not value and value != 0
    if name == "deck" or "..." in said:
        return re.search(r"(\d+) (cards|calls)", said)[1] == str(len(value))
    show = {"trump": SYMBOLS.get, "bid": show_call, "legal_calls": show_call, "hand": symbol, "exposed": symbol}
    values = value if isinstance(value, list) else [value]
    return said.replace("+", "").split() == [show.get(name, str)(one) for one in values]


def test_the_reader_of_statements_can_tell_a_false_one():
    got = {"over": True, "to_act": 2, "trick_winners": [0, 1]}
    assert is_true("over, to_act 2, trick_winners 0 1", {"op": "replay"}, got)
    false = ("not over", "to_act 1", "trick_winners 0", "♠A wins", "action 3 (seat 1 plays ♠2) is illegal", "made")
    assert not any(is_true(statement, {"op": "replay"}, got) for statement in false)


@pytest.mark.parametrize(("book", "name"), FAULTS)
@pytest.mark.slow
def test_what_check_quotes_is_what_the_engine_answers(book, name):
    whole, told = as_an_adapter(fault(book, name), 5 if "japanese" in book else 4), 0
    for kept in WAYS.values():

        def engine(ask, kept=kept):
            got = whole(ask)
            return {k: v for k, v in got.items() if not kept or ask["op"] != "replay" or k in (*kept, "unsupported")}

        examination = examination_of(rules(book), engine, 5 if "japanese" in book else 4)
        causes = examination.diagnosis.causes
        for result in (one for cause in causes for one in spread(cause.failures, 40)):
            said = tell(result)
            ask = said.moment.ask if said.moment else result.ask
            assert is_true(said.yours.removeprefix("your engine: "), ask, engine(ask)), (result.id, said.yours)
            assert (ask != result.ask) == any("asked again" in note for note in said.notes)
            if found := re.search(r"it gave trick (\d+) to the (\S+)\.", " ".join(said.notes)):
                assert_the_card_took_the_trick(ask, whole(ask), int(found[1]), found[2], name)
            told += 1
        printed = text.render(Run("it", book, examination.tally, examination, causes, lambda result: ""))
        assert printed.count("your engine: ") == printed.count("FAIL  ")
    assert told >= 3


def assert_the_card_took_the_trick(ask, truth, number, card, name):
    """By the engine's fuller answer, the player of that card won the trick; or, in a faulty loop, got the lead."""
    seat = next(move["seat"] for move in ask["actions"] if "play" in move and symbol(move["play"]) == card)
    assert name == "the leader leads again" or truth["trick_winners"][number - 1] == seat


@pytest.mark.parametrize("ops", [None, ("replay",)], ids=["every op", "replay alone"])
@pytest.mark.slow
def test_the_evidence_of_identify_is_what_the_engine_answers(ops):
    book = rules("japanese-100days", "joker_suit=trump", "plain_jack=lowest", "max_bid=19")
    engine = as_an_adapter(playing(book), 5, ops)
    interview = Interview(book.game, InProcess(book, engine), seed=0)
    found = conclude(interview.run(), interview.errors(), interview.engine)
    printed = " ".join(identity.as_text(found, book.game, "it", "").split())
    statements = re.findall(r"your engine: (.*?) \(question-\d+\)", printed)
    shown = [one for one in found.rules.findings if one.evidence]
    assert len(statements) == len(shown) == 3
    for statement, finding in zip(statements, shown, strict=True):
        ask = finding.evidence.ask
        assert is_true(statement, ask, engine(ask)), (describing.question(ask), statement)
