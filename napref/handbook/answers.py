"""A scenario's written answers as a player would be told them."""

from collections.abc import Iterator, Sequence

from napref.corpus.scenarios import Entry, Scenario
from napref.display import money, questions
from napref.display.answers import clauses
from napref.display.document import Block, Paragraph
from napref.display.questions import PLAYERS, Voice, cards
from napref.handbook.scenes import hands_by_place, what_matters
from napref.handbook.stances import stance
from napref.language import tr
from napref.notation.rung_words import rung_title
from napref.notation.words import all_of, any_of, in_turn, listed, paragraph, sentence, with_commas
from napref.protocol.shapes import AnswerJson, QuestionJson
from napref.rules.kinds import kind_of
from napref.rules.options import OPTIONS
from napref.rules.rulebook import DEALER_CALLS_FIRST, Setting, default_reading, house_of, source_of, unamended
from napref.rules.rulings import all_rulings

#: The fields of an answer, in the order of play.
_IN_ORDER = """illegal winner cards deck hand_size kitty_size hands kitty dealer again redeal to_call legal_calls
    declarer bid trump hand adjutant exposed trick_winners revoker to_act totals winners over next_dealer antes
    taken coalition_taken made scores pool""".split()  # noqa: SIM905
#: For some rulings, the only fields that an example tells.
_ALL_THAT_MATTERS = {
    "alone": ("adjutant", "scores"),
    "next-dealer": ("next_dealer",),
    "pool-funding": ("antes",),
    "match": ("totals", "over", "winners"),
}
_ONLY_IF_ANY = ("kitty_size", "kitty", "redeal", "trick_winners", "winners", "pool")


def whose_rules(entry: Entry) -> str:
    """The book, and anything that the entry sets on top."""
    options = OPTIONS[entry.book.game]
    settings = house_of(entry.book)
    changes = all_of(
        _added_rungs(entry, one) or kind_of(options[one.option]).say(one.position.values[0]) for one in settings
    )
    return tr("{book} (where {rule})", book=entry.book.base, rule=changes) if changes else entry.book.base


def _added_rungs(entry: Entry, setting: Setting) -> str:
    """A ladder that only has more rungs than its book's is told by those."""
    if setting.option != "ladder":
        return ""
    ours, theirs = (
        setting.position.values[0].rungs,
        default_reading(unamended(entry.book), entry.book.players[-1]).ladder.rungs,
    )
    added = [rung_title(rung) for rung in ours if rung not in theirs]
    is_only_added_to = added and tuple(rung for rung in ours if rung in theirs) == theirs
    return tr("the ladder also has {rungs}", rungs=listed(added, "and")) if is_only_added_to else ""


def asked_under(scenario: Scenario, entries: Sequence[Entry], *, in_brief: bool = False) -> list[Block]:
    """The question, with the dealer that these books would have for its calls."""
    ask = scenario.ask

    def asked(ask: QuestionJson, voice: Voice) -> list[Block]:
        return what_matters(scenario, entries, voice) if in_brief else questions.asked(ask, voice)

    books = [entry.book for entry in entries]
    first = dict.fromkeys(book.base for book in books if DEALER_CALLS_FIRST in source_of(book).at_the_table)
    if not first or ask["op"] not in ("auction", "replay", "view"):
        return asked(ask, PLAYERS)
    if all(book.base in first for book in books):
        return asked(ask, PLAYERS._replace(dealer_calls_first=True))
    gaps = {"books": listed(list(first), "and"), "who": PLAYERS.who((ask["dealer"] + 1) % ask["players"])}
    return [
        *asked(ask, PLAYERS),
        Paragraph(tr("Under {books} the dealer calls first, so there {who} has dealt.", **gaps)),
    ]


def answered(scenario: Scenario, entry: Entry, *, in_brief: bool = False) -> str:
    """What is certain, then what depends on the reading, and last what the book leaves to the table."""
    each = [list(_clauses(scenario, answer, in_brief)) for answer in _told_apart(scenario, entry)]
    fixed = [[said for field, said in clauses if field not in entry.free] for clauses in each]
    certain = [said for said in fixed[0] if all(said in others for others in fixed)]
    readings = list(dict.fromkeys(with_commas(said for said in one if said not in certain) for one in fixed))
    by_default = with_commas(said for field, said in each[0] if field in entry.free)
    told = [sentence(in_turn(certain))] if certain else []
    if readings[1:]:
        choices = any_of(said or tr("nothing more") for said in readings)
        told.append(tr("It depends on how the book is read: {readings}.", readings=choices))
    if by_default:
        told.append(tr("The book leaves the rest open.") if told else tr("The book leaves this open."))
        told.append(tr("By default: {rule}.", rule=by_default))
    return paragraph(told)


def _told_apart(scenario: Scenario, entry: Entry) -> list[AnswerJson]:
    """Where only a program could find the ruling unclear, a player needs just the default answer."""
    found = stance(entry.book, all_rulings()[scenario.id.partition("/")[0]]) if entry.answers[1:] else None
    is_for_programs = found and found.passage and found.passage.for_programs and not found.open_points
    return entry.answers[:1] if is_for_programs else entry.answers


def _clauses(scenario: Scenario, answer: AnswerJson, in_brief: bool) -> Iterator[tuple[str, str]]:
    """Each field that is worth telling, with its clause. Amounts are told as who pays whom."""
    ask, game = scenario.ask, scenario.game
    told = {
        field: answer[field] for field in _IN_ORDER if field in answer and _is_worth_telling(scenario, answer, field)
    }
    told = {"illegal": told["illegal"]} if "illegal" in told else told
    told = {field: value for field, value in told.items() if not in_brief or _is_to_the_point(scenario, field)}
    names = [PLAYERS.who(seat) for seat in range(ask["players"])]
    for field, said in clauses(game, ask, told, PLAYERS):
        if field == "scores":
            to_the_pool = answer["pool"] - ask.get("pool", 0) if "pool" in answer else 0
            said = money.payments(names, told[field], to_the_pool, in_chips=game == "nap")
        elif field == "antes":
            said = money.payments(names, [-ante for ante in told[field]], sum(told[field]), in_chips=True)
        elif field == "totals":
            said = tr("the totals are {scores}", scores=money.as_scores(names, told[field]))
        elif field == "hands" and in_brief:
            said = hands_by_place(ask, told[field])
        elif field == "adjutant" and told[field] is None and ask["op"] == "replay":
            said = tr("Napoleon plays alone")
        elif field == "cards":
            said = tr("they may play {cards}", cards=cards(told[field]))
        yield field, said


def _is_to_the_point(scenario: Scenario, field: str) -> bool:
    """A whole hand's scene has told who bid what, and a seat's own cards are the point of only a few rulings."""
    if fields := _ALL_THAT_MATTERS.get(scenario.id.partition("/")[0]):
        return field in (*fields, "illegal")
    if field == "hand":
        return scenario.id.startswith(("hidden-cards/", "exchange/", "purchase/", "sir-garnet/", "peep/"))
    return field != "kitty" and not (field in ("bid", "declarer") and "actions" in scenario.ask)


def _is_worth_telling(scenario: Scenario, answer: AnswerJson, field: str) -> bool:
    """A player is not told what goes without saying."""
    value, op = answer[field], scenario.ask["op"]
    if field == "adjutant":
        return scenario.game == "japanese" and (
            op == "view" or value is not None or bool(answer.get("over")) or scenario.id.startswith("alone/")
        )
    if field == "over":
        return not answer.get("winners") if op == "match" else value and not answer.get("redeal")
    if field == "pool" and op != "match":
        return bool(value and scenario.ask.get("pool")) and value != scenario.ask["pool"]
    if field == "antes":
        return any(value) or scenario.id.startswith("pool-funding/")
    if field == "made" and scenario.ask.get("revoker", answer.get("revoker")) not in (
        None,
        scenario.ask.get("declarer", answer.get("declarer")),
    ):
        return False  # After a defender's revoke it is only how napref books the hand.
    return bool(value) if field in _ONLY_IF_ANY else value is not None
