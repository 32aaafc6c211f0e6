"""One failure or error, told so that an engine's author can fix it without opening another file."""

import shlex
from typing import NamedTuple

from napref.display import describing
from napref.display.safe_text import WIDTH, one_line, printable, wrapped
from napref.errors import CannotArise
from napref.harness.judge.comparing import candidates, distance, wrong_fields
from napref.harness.judge.results import ERROR, Explanation, Moment, Result
from napref.notation.words import listed, paragraph, sentence
from napref.oracle.allowed import KIND, free_fields
from napref.oracle.explanation import explain_winner
from napref.oracle.outcomes import consult
from napref.oracle.reading_words import in_words
from napref.protocol.shapes import QuestionJson
from napref.reports.quoting import YOURS, as_a_record, how_it_is_known, question_of, quoted_at, the_moment
from napref.rules.kinds import kind_of
from napref.rules.rulebook import STATED, house_of, positions, source_of, unamended
from napref.rules.rulings import SILENCE, all_rulings, citation, house_options

INDENT = " " * 6
_LIMITED = "leaves this to the table, but within limits"


class Told(NamedTuple):
    """The sentences about one result. Any may be empty."""

    question: list[str]
    yours: str = ""
    theirs: str = ""
    notes: list[str] = []  # noqa: RUF012
    log: list[str] = []  # noqa: RUF012
    opening: str = ""  # Said before the question.
    record: list[str] = []  # noqa: RUF012  # A whole hand, as `referee` reads it.
    moment: Moment | None = None  # If `yours` is quoted from that, and not from the result's own answer.


def tell(result: Result) -> Told:
    if result.verdict == ERROR:
        notes = [one_line(f"{result.note}: {result.detail}" if result.detail else result.note), *_on_memory(result)]
        log = [printable(line)[:200] for line in result.stderr.splitlines()]
        return Told(describing.question(result.ask)[:2], notes=notes, log=log)
    if result.note:
        told = _of_the_reference(result)
    else:
        told = _at_the_moment(result) or (_beyond_a_limit(result) if result.limit else _of_the_whole_answer(result))
    name = result.book.name + (" with --set" if house_of(result.book) and result.book.name == result.book.base else "")
    notes = [*told.notes, *(_on_memory(result) or _on_the_rules(result, told)), *_provenance(result)]
    theirs = f"{'written for ' * bool(result.note)}{name}: {told.theirs}"
    record = [printable(line) for line in as_a_record(result, told.moment)]
    return told._replace(theirs=theirs, notes=[one_line(note) for note in notes if note], record=record)


def _of_the_reference(result: Result) -> Told:
    """The reference itself, held to a written entry."""
    assert result.outcome
    answers = "; or ".join(describing.answer(result.ask, one) for one in (result.got or {}).get("answers", ()))
    theirs = describing.allowed_answers(result.ask, result.outcome.allowed)
    return Told(question_of(result), f"the reference: {answers or 'none'}", theirs, [sentence(result.note)])


def _at_the_moment(result: Result) -> Told | None:
    """The moment was found under one reading. It is told only if no other reading, and no silence, excuses it."""
    moment = result.moment
    if moment is None:
        return None
    ask, got, fields, at = moment.ask, moment.got, moment.fields, moment.at or 0
    try:
        outcome = result.outcome if ask == result.ask and result.outcome else consult(result.book, ask)
    except CannotArise:
        return None
    least = at if "illegal" in fields or moment.at is None else at + 1
    allowed = [one for one in candidates(outcome, got) if one.answer.get("illegal", least) >= least]
    yours, theirs = quoted_at(moment), [describing.answer(ask, one.answer, fields) for one in allowed]
    is_free = "illegal" not in fields and any(one.free.issuperset(fields) for one in allowed)
    if not allowed or is_free or yours.removeprefix(YOURS) in theirs:
        return None
    if "illegal" in fields and got.get("illegal") == at:
        theirs = [f"action {at} is legal"]
    opening = f"The hand first parts from the rules at {the_moment(moment)}." if moment.at is not None else ""
    notes = how_it_is_known(result.ask, moment)
    return Told(
        question_of(result, moment),
        yours,
        "; or ".join(dict.fromkeys(theirs)),
        notes,
        opening=opening,
        moment=moment,
    )


def _beyond_a_limit(result: Result) -> Told:
    assert result.outcome
    only = None
    if result.ask["op"] == "replay" and "illegal" not in result.got:
        of_interest = (*free_fields(result.outcome.allowed), "declarer", "adjutant", "made")
        only = [name for name in of_interest if name in result.got] or None
    notes = [all_rulings()[SILENCE].limits[result.limit]]
    if result.limit == "stays-legal":
        other = f"to {result.against[0]}" if result.against else "when the actions stop there, or go on another way,"
        notes.append(f"Your answer {other} says otherwise of the same action.")
    notes.append(result.detail)
    return Told(question_of(result), YOURS + describing.answer(result.ask, result.got, only), _LIMITED, notes)


def _of_the_whole_answer(result: Result) -> Told:
    assert result.outcome
    game, ask, got, allowed = result.book.game, result.ask, result.got, candidates(result.outcome, result.got)
    nearest = min(allowed, key=lambda one: distance(game, ask, one, got))
    only = wrong_fields(game, ask, nearest, got) if ask["op"] in ("replay", "view", "match", "table") else None
    shown = [one for one in allowed if only is None or KIND in only or "illegal" not in one.answer]
    yours = YOURS + describing.answer(ask, got, only)
    if only and "made" in only:  # What it rests on, in case the engine does not say.
        only = [*only, *(field for field in ("adjutant", "taken") if field in nearest.answer)]
    theirs = describing.allowed_answers(ask, shown or [nearest], only)
    return Told(question_of(result), yours, theirs, describing.item_differences(nearest, got))


def _on_the_rules(result: Result, told: Told) -> list[str]:
    """The reason, its source, and any rule that would give the answer."""
    if told.theirs == _LIMITED:
        notes = [citation(result.book, SILENCE)]
    elif result.is_a_slip:
        notes = []
    else:
        ruling = ruling_to_cite(result)
        book = result.book if _set_by_the_house(result, ruling) else unamended(result.book)
        notes = [reason_for(result, told.moment), citation(book, ruling) if ruling else ""]
    if result.right_under:
        notes.append(f"All your engine's answers are right under {listed(result.right_under, 'and')}.")
    if result.explanations:
        notes.append(f"It would be right if {' and '.join(map(_in_words, result.explanations))}.")
    return notes


def _in_words(one: Explanation) -> str:
    return f"{one.words} (--set {shlex.quote(one.typed)})" if one.typed else one.words


def _on_memory(result: Result) -> list[str]:
    alone = result.alone
    if alone is None:
        return []
    said = f"an error: {alone.detail}" if alone.verdict == ERROR else "that it does not support the question"
    if alone.verdict != ERROR and alone.compared:
        changed = [name for name in alone.got if alone.got[name] != result.got.get(name)]
        said = describing.answer(alone.ask, alone.got, changed if "actions" in alone.ask else None)
    return [f"Asked this alone in a fresh process, it answers: {said}."]


def _provenance(result: Result) -> list[str]:
    notes = [result.scenario.about] if result.scenario and result.origin else []
    notes += [f"That was its answer to a view for seat {result.view['seat']}."] if result.view else []
    if result.right_alone:
        notes.append(f"Your engine gets this right on its own, in {result.right_alone}, so look at its game loop.")
    return notes


def ruling_to_cite(result: Result) -> str:
    """The first that is about this game."""
    rulings = (all_rulings().get(ruling) for ruling in result.rulings if ruling != SILENCE)
    return next((one.id for one in rulings if one and result.book.game in one.games), "")


def reason_for(result: Result, moment: Moment | None = None) -> str:
    """The scenario's own reason, if it is to the point; or else the trick explained; or what the book says."""
    if result.limit and not moment:
        return all_rulings()[SILENCE].limits[result.limit]
    is_to_the_point = not moment or moment.at == len(result.ask["actions"]) - 1
    if result.why and is_to_the_point:
        return result.why
    if moment and moment.refusal and not moment.small:
        return f"It is illegal because {moment.refusal}."
    ask: QuestionJson = moment.small if moment and moment.small else result.ask
    if ask["op"] == "trick_winner":
        try:
            first = explain_winner(result.book, ask)[0]
            return " ".join([first.reason, *first.passed_over[:1]])
        except CannotArise:
            pass
    ruling = ruling_to_cite(result)
    if said := _set_by_the_house(result, ruling):
        return f"Your rules: {'; '.join(said)}."
    passage = source_of(result.book).passages.get(ruling)
    return paragraph([passage.says, passage.note or ""]) if passage else ""


def _set_by_the_house(result: Result, ruling: str) -> list[str]:
    """In words, the ruling's options that house rules fix. One that they leave open is no reason for a failure."""
    table = positions(result.book, result.ask["players"])
    fixed = (option for option in house_options(result.book, ruling) if table[option.name].status == STATED)
    return [kind_of(option).say(table[option.name].values[0]) for option in fixed]


def block(result: Result, again: str) -> list[str]:
    """The lines for one result, in the style of the text report."""
    told = tell(result)
    lines = [f"{result.verdict.upper():<6}{one_line(result.id)}", *wrapped(told.opening, INDENT)]
    lines += [line for text in told.question for line in wrapped(text, INDENT, INDENT + "  ")]
    if len(side_by_side := f"{INDENT}{told.yours:<28} {told.theirs}") <= WIDTH and len(told.yours) < 28:
        lines += [side_by_side] if told.yours else []
    else:
        lines += [line for text in (told.yours, told.theirs) for line in wrapped(text, INDENT, INDENT + "  ")]
    lines += [line for note in told.notes for line in wrapped(note, INDENT)]
    if told.record:
        lines += [f"{INDENT}The hand, as `napref referee` reads it:", *(f"{INDENT}  {line}" for line in told.record)]
    lines += [f"{INDENT}The end of its stderr:", *(f"{INDENT}| {line}" for line in told.log)] if told.log else []
    return lines + ([f"{INDENT}Again: {printable(again)}"] if again else [])


def reading_taken(result: Result) -> str:
    """For an `open` result, the reading that the engine took. Empty if the answer was merely free."""
    return in_words(result.book, result.ask["players"], result.readings) if result.readings else ""
