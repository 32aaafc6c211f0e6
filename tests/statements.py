"""A second reader of what a report says of an answer. It takes the words back to fields, and shares no code."""

import re

from napref.display import document as doc
from napref.notation.calls import show_call
from napref.notation.cards import symbol
from napref.oracle.outcomes import consult
from napref.reports import quoting, report
from napref.reports.run import Run

SUITS = {"clubs": "C", "diamonds": "D", "hearts": "H", "spades": "S"}
_CARDS = r"((?:(?:[♣♦♥♠]\w+|(?:red )?Joker) ?)+|nothing)"
_SEATS = r"(seat -?\d+(?:(?:,| and) seat -?\d+)*)"
_AMOUNTS = r"((?:[+-]?\d+ ?)+)"


def _are(said, cards):
    return said.strip() == (" ".join(map(symbol, cards or ())) or "nothing")


def _numbers(said):
    return [int(number) for number in re.findall(r"-?\d+", said)]


def _calls(got, may, said):
    bids = [show_call(call) for call in got["legal_calls"] if call != "pass"]
    if found := re.fullmatch(r"one of (\d+) bids, from (.+) to (.+)", said):
        are_the_bids = (int(found[1]), found[2], found[3]) == (len(bids), bids[0], bids[-1])
    else:
        are_the_bids = re.split(", | or ", said) == bids
    return are_the_bids and ("pass" in got["legal_calls"]) == (may == "may pass, or")


_SEAT_FIELDS = {"deals next": "next_dealer", "deals": "dealer", "is to call": "to_call", "is the declarer": "declarer"}
_SEAT_FIELDS |= {"is the Adjutant": "adjutant", "revoked": "revoker"}
_ROLES = "|".join(_SEAT_FIELDS)

#: Each clause, and what it says of the question `q` and the answer `a`.
CLAUSES = {
    r"(?:action|call) (-?\d+)(?: \(.*?\)|, which the question does not have,) is (?:illegal|not allowed)": (
        lambda q, a, index: a.get("illegal") == int(index)
    ),
    r"every action is legal": lambda q, a: a.get("illegal") is None,
    r"card (-?\d+) wins": lambda q, a, index: a["winner"] == int(index),
    rf"{_CARDS}wins": lambda q, a, card: q["op"] == "trick_winner" and _are(card, [q["cards"][a["winner"]]]),
    rf"may play {_CARDS}": lambda q, a, cards: _are(cards, a["cards"]),
    r"seat (-?\d+) plays a bid of (\w+[♣♦♥♠]?(?: no trumps)?)": (
        lambda q, a, seat, bid: (a["declarer"], show_call(a["bid"])) == (int(seat), bid)
    ),
    rf"seat (-?\d+) ({_ROLES})": lambda q, a, seat, role: a.get(_SEAT_FIELDS[role]) == int(seat),
    rf"nobody ({_ROLES})": lambda q, a, role: a.get(_SEAT_FIELDS[role]) is None,
    r"it is the turn of seat (-?\d+)": lambda q, a, seat: a.get("to_act") == int(seat),
    r"it is nobody's turn": lambda q, a: a.get("to_act") is None,
    r"there is no declarer yet": lambda q, a: a.get("declarer") is None,
    r"no bid has won yet": lambda q, a: a.get("bid") is None,
    r"the bid (is made|fails)": lambda q, a, how: a.get("made") is (how == "is made"),
    r"the bid is (\w+[♣♦♥♠]?)": lambda q, a, bid: show_call(a["bid"]) == bid,
    r"the hand is (not )?(over|thrown in)": lambda q, a, no, what: (
        (a.get("over") if what == "over" else a.get("redeal", False)) is (not no)
    ),
    r"the match (is over|goes on)": lambda q, a, how: a["over"] is (how == "is over"),
    r"(\w+) are trumps": lambda q, a, suit: a.get("trump") == SUITS[suit],
    r"no suit is trumps": lambda q, a: a.get("trump") is None,
    r"there is no result yet": lambda q, a: a.get("made") is None or a.get("scores") is None,
    r"seat (-?\d+) takes trick (\d+)": lambda q, a, seat, number: a["trick_winners"][int(number) - 1] == int(seat),
    rf"the tricks go to {_SEATS}": lambda q, a, seats: a["trick_winners"] == _numbers(seats),
    r"no trick is taken yet": lambda q, a: not a.get("trick_winners"),
    r"(?:the declarer|Napoleon's side) has (-?\d+) (?:trick|scoring card)s?": lambda q, a, n: a["taken"] == int(n),
    r"the Coalition has (-?\d+)": lambda q, a, number: a["coalition_taken"] == int(number),
    rf"the (scores|totals|antes) are {_AMOUNTS}": lambda q, a, field, amounts: a[field] == _numbers(amounts),
    r"the pool then holds (-?\d+)": lambda q, a, number: a["pool"] == int(number),
    r"each player gets (\d+) cards": lambda q, a, number: a["hand_size"] == int(number),
    r"(\d+) cards? (?:is|are) left aside": lambda q, a, number: a["kitty_size"] == int(number),
    rf"the pack has (\d+) cards(?:, without {_CARDS})?": (
        lambda q, a, size, cards: (
            len(a["deck"]) == int(size) and {*map(symbol, a["deck"])}.isdisjoint((cards or "").split())
        )
    ),
    rf"seat (\d+) is dealt {_CARDS}": lambda q, a, seat, cards: _are(cards, a["hands"][int(seat)]),
    rf"the kitty is {_CARDS}": lambda q, a, cards: _are(cards, a["kitty"]),
    rf"{_SEATS} cut again": lambda q, a, seats: a["again"] == _numbers(seats),
    rf"{_SEATS} (?:wins|share) the match": lambda q, a, seats: a["winners"] == _numbers(seats),
    r"nobody wins the match": lambda q, a: not a.get("winners"),
    r"they (may pass, or|must) bid (.+)": lambda q, a, may, bids: _calls(a, may, bids),
    r"the only call is to pass": lambda q, a: a["legal_calls"] == ["pass"],
    rf"seat (\d+) (holds|can also see) {_CARDS}": (
        lambda q, a, seat, how, cards: (
            q["seat"] == int(seat) and _are(cards, a["hand" if how == "holds" else "exposed"])
        )
    ),
    r"seat (\d+) sees no other hidden card": lambda q, a, seat: q["seat"] == int(seat) and not a.get("exposed"),
    r"seat (\d+) is not told who the Adjutant is": lambda q, a, seat: (
        q["seat"] == int(seat) and a.get("adjutant") is None
    ),
    r"seat (\d+) is told that seat (-?\d+) is the Adjutant": (
        lambda q, a, seat, told: (q["seat"], a.get("adjutant")) == (int(seat), int(told))
    ),
}


def is_true(statement, ask, got):
    """A clause that is not known here is not true."""
    for pattern, holds in CLAUSES.items():
        if found := re.match(rf"{pattern}(?:[,;] |$)", statement):
            rest = statement[found.end() :]
            try:
                return bool(holds(ask, got, *found.groups())) and (not rest or is_true(rest, ask, got))
            except (KeyError, IndexError):
                return False
    return False


def false_statements(result, engine):
    """What a report on one failure says of either answer, or of who played a card, that is not so."""
    quote = quoting.quote(result)
    ask = quote.moment.ask if quote.moment else result.ask
    false = [] if is_true(quote.yours, ask, engine(ask)) else [quote.yours]
    false += [] if quote.theirs == quoting.LIMITED else _false_of_the_rules(quote.theirs, result.book, ask, engine(ask))
    plays = {(symbol(move["play"]), f"seat {move['seat']}") for move in ask.get("actions", ()) if "play" in move}
    faces = [face for block in quote.question if isinstance(block, doc.Cards) for face in block.faces if face.mark]
    return false + [face for face in faces if (face.symbol, face.mark.word) not in plays]


def _false_of_the_rules(said, book, ask, got):
    """Each alternative must hold of an allowed answer: to the hand, or to as much of it as the engine took."""
    took = [ask | {"actions": ask["actions"][: got["illegal"]]}] if "actions" in ask and "illegal" in got else []
    outcomes = [consult(book, question) for question in (ask, *took)]
    allowed = [one.answer for found in outcomes for one in (*found.allowed, *found.if_legal, *found.if_played)]
    return [one for one in said.split("; or ") if not any(_is_true_of_the_rules(one, ask, right) for right in allowed)]


def _is_true_of_the_rules(statement, ask, right):
    if found := re.fullmatch(r"action (\d+) is legal", statement):
        return right.get("illegal", len(ask["actions"])) > int(found[1])
    if statement == "the auction is still open":
        return "bid" not in right
    if ask["op"] == "deal":
        right = right | {"hand_size": len(right["hands"][0]), "kitty_size": len(right["kitty"])}
    return is_true(statement, ask, right)


def short_report(examination):
    """As `check` prints it by default."""
    book, again = examination.book, lambda result: f"napref check --only {result.id} -- node adapter.js"
    run = Run(
        "my-game", book.name, examination.tally, examination, examination.diagnosis.causes, again, "napref identify"
    )
    return report.render(run)
