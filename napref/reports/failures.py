"""One failure or error, told so that an engine's author can mend it without opening another file."""

import json
import shlex
from collections.abc import Iterator

from napref.corpus.one_case import GIVEN
from napref.display import answers, questions
from napref.display.document import Answer, Answers, Block, Command, Example, Folded, Paragraph, Verbatim
from napref.display.questions import SEATS
from napref.harness.judge.results import ERROR, Explanation, Result
from napref.notation.words import listed, paragraph, sentence
from napref.reports import quoting, reasons
from napref.rules.rulebook import house_of

#: Of an adapter's stderr, so many of the last lines are shown unless all is asked for.
_LINES_OF_LOG, _LONGEST_LINE = 4, 200


def example(result: Result, again: str = "") -> Example:
    """With a command that names the case, its id need not be said twice."""
    blocks = _of_an_error(result) if result.verdict == ERROR else _of_a_failure(result)
    is_named = result.id in again or (bool(again) and result.id.startswith(GIVEN))
    return Example(f"Case {result.id}", _ending_in(blocks, again), shows_its_name=not is_named)


def _ending_in(blocks: Iterator[Block], again: str) -> Iterator[Block]:
    yield from blocks
    yield from [Command("Again:", again)] if again else []


def _of_an_error(result: Result) -> Iterator[Block]:
    yield from questions.without_the_deal(result.asked, SEATS)
    if isinstance(result.got, dict):
        sent = json.dumps({name: value for name, value in result.got.items() if name != "id"}, default=str)
        yield Paragraph(f"your adapter sent: {sent[:_LONGEST_LINE]}{'...' * (len(sent) > _LONGEST_LINE)}")
    yield Paragraph(
        paragraph([f"{result.note}: {result.detail}" if result.detail else result.note, _on_memory(result)])
    )
    log = [line[:_LONGEST_LINE] for line in result.stderr.splitlines()]
    if log:
        yield Paragraph("The end of its stderr:", "aside")
        yield Folded(
            "Earlier lines", [Verbatim([f"| {line}" for line in log[:-_LINES_OF_LOG]])] * (len(log) > _LINES_OF_LOG)
        )
        yield Verbatim([f"| {line}" for line in log[-_LINES_OF_LOG:]])
    if "actions" in result.ask:
        yield Folded("The deal", questions.asked(result.ask | {"actions": []}, SEATS))


def _of_a_failure(result: Result) -> Iterator[Block]:
    quote, book = quoting.quote(result), result.book
    has_flags = book.name == book.base and any(one.option != "players" for one in house_of(book))
    rules = f"{book.name} with your --set" if has_flags else book.name
    who, whose = ("the reference: ", f"written for {rules}") if result.note else (quoting.YOURS, rules)
    yield Paragraph(quoting.where_in_the_hand(result.ask, quote.moment) if quote.moment else "")
    yield from quote.question
    yield Answers([Answer(who + quote.yours, quote.faces[0]), Answer(f"{whose}: {quote.theirs}", quote.faces[1])])
    is_implied = quote.moment and "trick_winners" not in quote.moment.fields
    inferred = quoting.what_is_inferred(quote.moment) if quote.moment and is_implied else ""
    yield Paragraph(paragraph([result.note and sentence(result.note), inferred, *quote.notes]))
    if memory := _on_memory(result):
        yield Paragraph(memory)
    elif not result.is_a_slip:
        source = reasons.source_for(result, quote.moment)
        yield Paragraph(paragraph([reasons.reason_for(result, quote.moment), source and f"({source})"]))
    if result.right_alone:
        yield Paragraph("Your engine gets this right when it is asked alone, so look at its game loop.")
    yield Paragraph(f"That was its answer to a view for seat {result.view['seat']}." if result.view else "")
    yield Folded("More on this case", _more(result, quote))


def _more(result: Result, quote: quoting.Quote) -> Iterator[Block]:
    yield Paragraph(result.scenario.about if result.scenario else "")
    yield Paragraph(reasons.note_for_authors(result))
    yield Paragraph(result.right_alone and f"It was asked alone in {result.right_alone}.")
    if result.right_under:
        yield Paragraph(f"All your engine's answers are right under {listed(result.right_under, 'and')}.")
    if result.explanations:
        yield Paragraph(f"It would be right if {' and '.join(map(_in_words, result.explanations))}.")
    if record := quoting.as_a_record(result, quote.moment):
        yield from (Paragraph("The hand, as `napref referee` reads it:"), Verbatim(record))
    elif "actions" in result.ask:
        yield from questions.asked(result.ask, SEATS)


def _in_words(one: Explanation) -> str:
    return f"{one.words} (--set {shlex.quote(one.typed)})" if one.typed else one.words


def _on_memory(result: Result) -> str:
    alone = result.alone
    if alone is None:
        return ""
    said = f"an error: {alone.detail}" if alone.verdict == ERROR else "that it does not support the question"
    if alone.verdict != ERROR and alone.compared:
        changed = [name for name in alone.got if alone.got[name] != result.got.get(name)]
        said = answers.quoted(alone.book.game, alone.ask, alone.got, changed if "actions" in alone.ask else None)
    return f"Asked this alone in a fresh process, it answers: {said}."
