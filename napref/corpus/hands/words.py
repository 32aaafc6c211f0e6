"""A line of a hand record as the terminals of notation.lark."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import cache, lru_cache
from typing import Any, NamedTuple

from napref.corpus.hands import vocabulary as said
from napref.corpus.hands.names import spellings
from napref.engine.calls import PASS
from napref.engine.cards import CARDS, Suit

#: The terminal for text that is no word of the notation.
STRANGE = "STRANGE"
#: After one of these a player is due, so a name is a name even if it looks like a card.
BEFORE_A_NAME = ("_ARROW", "_WON_BY", "_TO", "_DEALER", "_DECLARER", "_ADJUTANT", "LOOK")
_END_OF_A_PLAY = ("CARD", "NICKNAME", "UNKNOWN", "SOME", "ASKS", "FORCE", "BY")
_HEADINGS = {key.partition(" ")[0] for key in said.HEADINGS}
_WINNER = "a winner"
_BEFORE_A_REMARK = ("CARD", "WON", "_TOOK", _WINNER)
#: The number of the last trick, which only the rules can give.
LAST = -1
_END = "(?:(?<![a-z])|(?![a-zà-ÿ]))"  # A word in Latin letters ends where they do.
_MINUS = "[-−–—‐ー]"


class Word(NamedTuple):
    kind: str
    value: Any
    text: str
    end: int = 0  # Where it stops in its line.


Rule = tuple[re.Pattern[str], Callable[[re.Match[str]], tuple[str, Any]]]


def pattern(words: str) -> re.Pattern[str]:
    return re.compile(f"(?:{words}){_END}", re.IGNORECASE)


def _which(text: str, patterns: Mapping[Any, str]) -> Any:
    return next((key for key, words in patterns.items() if re.fullmatch(words, text, re.IGNORECASE)), None)


@lru_cache(maxsize=256)
def _suit(text: str) -> Suit:
    return Suit(_which(text, said.SUITS) or text.upper())


@lru_cache(maxsize=1024)
def _card(rank: str, suit: str) -> tuple[str, Any]:
    return "CARD", CARDS[(_which(rank, said.RANKS) or rank.upper().replace("T", "10")) + _suit(suit)]


def _bid(number: str, suit: str) -> tuple[str, Any]:
    return "CALL", f"{int(number)}{'NT' if suit[0] in 'nNノ' else _suit(suit)}"


def _fixed(kinds: Mapping[str, str]) -> list[Rule]:
    return [(pattern(words), _always(*_kind_and_value(key))) for key, words in kinds.items()]


def _kind_and_value(key: str) -> tuple[str, Any]:
    kind, _, value = key.partition(" ")
    return kind, int(value) if value.isdigit() else value


def _always(kind: str, value: Any) -> Callable[[re.Match[str]], tuple[str, Any]]:
    return lambda _: (kind, value)


def _rule(text: str, meaning: Callable[[re.Match[str]], tuple[str, Any]]) -> Rule:
    return re.compile(text, re.IGNORECASE), meaning


@cache
def _rules() -> list[Rule]:
    """In the order in which they are tried. Cards may be run together, so another may follow one at once."""
    named_suit = f"(?:{'|'.join(said.SUITS.values())})"
    suit, rank, rank_word = f"({named_suit}|[cdhs])", "(10|[2-9tjqka])", f"({'|'.join(said.RANKS.values())})"
    ends = f"(?:{_END}|(?=[tjqka][cdhs]|[cdhs][0-9tjqka]|jk|joker))"
    in_words = (*said.NUMBERS, *said.PLEDGES)
    pledge, trumps = r"(?!10|[2-9](?!\d))(\d{1,2})(?!\d)", f"(nt|no trumps?|ノートランプ|{named_suit}|[cdhs])"
    return [
        *_fixed(said.PHRASES),
        (pattern(said.WORDS["_SIDE"]), _always("_SIDE", None)),
        (pattern("napoleon"), _always("NAPOLEON", "nap")),
        *((pattern(words), _always("PASS" if call == PASS else "CALL", call)) for call, words in said.calls().items()),
        _rule(rf"{pledge} ?(?:in |of |枚)?{trumps}{_END}", lambda found: _bid(found[1], found[2])),
        _rule(rf"{pledge}, ({named_suit})(?=[.)]|$)", lambda found: _bid(found[1], found[2])),
        _rule(rf"{trumps} ?[ので]?{pledge}", lambda found: _bid(found[2], found[1])),
        _rule(
            rf"({'|'.join(said.PLEDGES)}) (?:in |of )?({named_suit})",
            lambda found: _bid(str(said.PLEDGES.index(found[1].lower()) + 11), found[2]),
        ),
        _rule(r"(\d{1,2}) ?(nt)\b|(nt) ?(\d{1,2})", lambda found: _bid(found[1] or found[4], "nt")),
        *_trick_numbers(),
        _rule(
            r"(?:(?<=joker )|(?<=joker, )|(?<=joker and )|\()"
            rf"(?:call(?:s|ed)|name[sd]|ask(?:s|ed|ing) for) ({named_suit})",
            lambda found: ("ASKS", _suit(found[1])),
        ),
        (pattern(f"won by (?:{said.remarks()})"), _always("WON", None)),
        *_fixed(said.WORDS),
        *((pattern(words), _always("NICKNAME", ruling)) for ruling, words in said.nicknames().items()),
        *(_rule(words, _always("CARD", card)) for card, words in said.JOKERS.items()),
        _rule(
            rf"(?:=|for |calling |asking for |naming |\((?={named_suit}\))) ?{suit}{ends}",
            lambda found: ("ASKS", _suit(found[1])),
        ),
        _rule(rf"\(?({named_suit})を?(?:指定|請求)", lambda found: ("ASKS", _suit(found[1]))),
        _rule(
            rf"(?:{said.SOME})({named_suit}){_END}|({named_suit})(?:x|\?+|の何か|の小さいの){_END}",
            lambda found: ("SOME", _suit(found[1] or found[2])),
        ),
        _rule(rf"{rank_word} ?(?:of )?({named_suit}|(?<= )[cdhs]){_END}", lambda found: _card(found[1], found[2])),
        _rule(rf"({named_suit}) ?の?{rank_word}{_END}", lambda found: _card(found[2], found[1])),
        _rule(rf"{rank}(?:-| ?(?:of )?){suit}{ends}", lambda found: _card(found[1], found[2])),
        _rule(rf"{suit}(?:-| ?の?){rank}{ends}", lambda found: _card(found[2], found[1])),
        _rule(suit + _END, lambda found: ("SUIT", _suit(found[1]))),
        _rule(r"([0-5])/5(?![\d/])|(1?\d|20)/20(?![\d/])", lambda found: ("ALL", int(found[1] or found[2]))),
        _rule(rf"\?+|xx?{_END}|×", _always("UNKNOWN", None)),
        _rule("!", _always("FORCE", True)),
        _rule(rf"(?<=[a-z])-(?=\d+{suit}{_END})", _always("", None)),  # As in Dee-7D.
        _rule(
            rf"(?:\+|プラス|({_MINUS}|マイナス|minus ))(\d{{1,15}})(?!\d)",
            lambda found: ("SIGNED", int(found[2]) * (-1 if found[1] else 1)),
        ),
        _rule(r"\d{1,15}(?![\d.]?\d)", lambda found: ("NUMBER", int(found[0]))),
        *((pattern(f"{word}(?:pence)?"), _always("NUMBER", number)) for number, word in enumerate(in_words, 1)),
    ]


def _trick_numbers() -> list[Rule]:
    spelt = {word: place for words in (said.ORDINALS, said.NUMBERS, said.KANJI) for place, word in enumerate(words, 1)}
    spelt |= dict.fromkeys(("last", "final", "最後の", "最終"), LAST) | dict.fromkeys(("opening", "最初の", "初手"), 1)

    def number(found: re.Match[str]) -> tuple[str, Any]:
        typed = found[found.lastindex or 0].lower()
        return "TRICK", spelt.get(typed) or int(typed)

    figure, word = rf"(\d{{1,2}}|[{said.KANJI}])", "|".join(said.NUMBERS)
    ways = [
        rf"(?:trick|round|turn|tr|トリック) ?#?(\d{{1,3}}|(?:{word})\b)",
        r"(\d{1,2})(?:st|nd|rd|th) trick",
        r"#(\d{1,2})",
        f"(?:(?<=the )|(?=last))({'|'.join(said.ORDINALS)}|last)(?=[.,]|$)",
        f"({'|'.join(said.ORDINALS)}|last|final|opening) (?:trick|one)",
        f"第{figure}(?:トリック|巡)目?に?",
        f"{figure}(?:トリック|巡|回|かい|周|ターン|手|戦)[目め]に?",
        "(最初の|最後の|最終)トリック",
        "(初手)",
    ]
    return [_rule("|".join(ways), number)]


@cache
def _openings() -> list[Rule]:
    """What only the start of a statement can be."""
    not_a_label = "|".join(
        [*said.SUITS.values(), "[cdhs]", "from", "in", *(said.WORDS[kind] for kind in ("UNIT", "MONEY", "POINTS"))]
    )
    label = rf"[tr]?(\d{{1,3}})(?:st|nd|rd|th)?(?: ?[.):/。、]|,| {_MINUS} | (?!(?:{not_a_label})(?![a-z0-9]))|$)"
    return [
        (pattern(said.NEW_HAND), _always("_HAND", None)),
        *_fixed(said.PHRASES),
        *_trick_numbers(),
        _rule(label, lambda found: ("TRICK", int(found[1]))),
        *((pattern(f"{word}(?! lead)"), _always("TRICK", number)) for number, word in enumerate(said.ORDINALS, 1)),
        *((pattern(f"{word}[、.]"), _always("TRICK", number)) for number, word in enumerate(said.KANJI, 1)),
        *((pattern(rf"{word}[.)]"), _always("TRICK", number)) for number, word in enumerate(said.ROMAN, 1)),
        *_fixed(said.HEADINGS),
    ]


@lru_cache(maxsize=16)
def _names(names: tuple[str, ...]) -> re.Pattern[str]:
    """The longest first, each in a group that is numbered by its seat."""
    seats = sorted(range(len(names)), key=lambda seat: -len(names[seat]))
    spelt = [spellings(tidied(name)) for name in names]
    each = "|".join(f"(?P<seat{seat}>{spelt[seat]})" for seat in seats)
    ends = r"(?:s(?= hand| cards| deal))?(?:(?<![a-z0-9])|(?![a-z0-9à-ÿ])|(?<=[a-z]{3})(?=\d))"
    return re.compile(
        f"[\"'“”]?(?:{each})[\"'“”]??{ends}",
        re.IGNORECASE,
    )


@cache
def _patterns() -> dict[str, re.Pattern[str]]:
    won = "|".join(said.WORDS[kind] for kind in ("_TOOK", "WON"))
    texts = {
        "punctuation": said.PUNCTUATION,
        "filler": said.FILLER,
        "dash": f"{_MINUS}+ ?",
        "won": rf"[ .。)]*(?:(?:{won})[ .。)]*)?$",
        "pronoun": f"(?:{said.PRONOUNS}){_END}",
        "anything": r"[^\s,;:.、。()]+|.",
    }
    return {name: re.compile(text, re.IGNORECASE) for name, text in texts.items()}


@cache
def _remark() -> re.Pattern[str]:
    """Why a card won. A Joker in brackets is a card, and so is a nickname after "with"."""
    why, card = said.remarks(), f"(?:{'|'.join([*said.nicknames().values(), *said.JOKERS.values()])})"
    return re.compile(
        rf"(?:\(|[、,] ?(?!{card}))(?!(?:joker|ジョーカー)\))(?:{why})\)|(?:by|with a|with(?! {card})) (?:{why}){_END}",
        re.IGNORECASE,
    )


@cache
def _reason_first() -> re.Pattern[str]:
    return re.compile(f"(?:{said.remarks()})で[、,]?", re.IGNORECASE)


def is_a_word(text: str) -> bool:
    """Whether it is a word of the notation, and so unlikely to be a name. One letter may well be."""
    if len(text) < 2:
        return False
    if known := _known_word(text):
        return known[2] == len(text)
    return bool(_patterns()["filler"].fullmatch(text))


def tidied(text: str) -> str:
    """With one space for any, and without the marks that make a suit an emoji."""
    return " ".join(text.replace("\ufe0f", "").replace("\ufe0e", "").split())


def _seat(found: re.Match[str]) -> int:
    return int((found.lastgroup or "").removeprefix("seat"))


class Speech(NamedTuple):
    """What it takes to know who is meant."""

    names: tuple[str, ...]
    subject: int | None = None  # The seat that "he" or "she" would be.
    #: If not, a name is looked for only where nothing else could stand: so a player may be called JD.
    has_loose_names: bool = True


def words_in(text: str, speech: Speech, at: int = 0, last: str = "") -> Iterator[Word]:
    """Of a tidied line, from a place on. `last` is the terminal before that, unless a statement starts there."""
    while at < len(text):
        kind, value, end = _a_player(text, at, speech, last) or _any_other(text, at, speech, last)
        if kind and not (kind == "_ARROW" and last in _HEADINGS):
            yield Word(kind, value, text[at:end], end)
            last = _WINNER if last in ("_ARROW", "_WON_BY") and kind == "NAME" else kind
        at = end


#: A terminal, its value, and where it ends. The terminal is empty for what is passed over.
Found = tuple[str, Any, int]


def _a_player(text: str, at: int, speech: Speech, last: str) -> Found | None:
    """A name, or a dash that leads to one."""
    names, patterns = _names(speech.names), _patterns()
    if text[at] == " ":
        return "", None, at + 1
    if name := names.match(text, at):
        if not last and re.match(" ?:", text[name.end() : name.end() + 2]):
            return "HOLDER", _seat(name), name.end()
        if speech.has_loose_names or last in BEFORE_A_NAME:
            return "NAME", _seat(name), name.end()
    if speech.subject is not None and (pronoun := patterns["pronoun"].match(text, at)):
        return "NAME", speech.subject, pronoun.end()
    name = names.match(text, at + 1 + text.startswith(" ", at + 1)) if text[at] == "(" else None
    if name and (closing := re.match(r"[ .,]*\)", text[name.end() : name.end() + 4])):
        return "BY", _seat(name), name.end() + closing.end()
    if last in _END_OF_A_PLAY and (gap := patterns["dash"].match(text, at)) and (name := names.match(text, gap.end())):
        return "_ARROW" if patterns["won"].match(text, name.end()) else "", None, gap.end()
    return None


def _any_other(text: str, at: int, speech: Speech, last: str) -> Found:
    patterns = _patterns()
    if last in _BEFORE_A_REMARK and text[at] in "(、,bBwW" and (found := _remark().match(text, at)):
        return "", None, found.end()
    if last in ("", "_ARROW", *_END_OF_A_PLAY) and not text.isascii() and (found := _reason_first().match(text, at)):
        return "", None, found.end()
    if text[at] == "!" and last not in _END_OF_A_PLAY:
        return "", None, at + 1
    is_a_word_too = text.startswith("=>", at) or (text[at] in "(=" and last in _END_OF_A_PLAY)
    if not is_a_word_too and (found := patterns["punctuation"].match(text, at)):
        return "", None, found.end()
    for rule, meaning in () if last else _openings():
        if found := rule.match(text, at):
            return *meaning(found), found.end()
    next_name = _names(speech.names).search(text, at + 1, at + _LONGEST_WORD) if speech.has_loose_names else None
    ends_at_it = next_name and text[next_name.start() - 1] == " " and len(next_name[0]) > 2
    if known := _known_word(text, at, next_name.start() if next_name and ends_at_it else len(text)):
        return known
    for passed_over in () if _names(speech.names).match(text, at) else ("punctuation", "filler", "dash"):
        if found := patterns[passed_over].match(text, at):
            return "", None, found.end()
    found = patterns["anything"].match(text, at)
    assert found
    return STRANGE, None, found.end()


_LONGEST_WORD = 32


def _known_word(text: str, at: int = 0, end: int = _LONGEST_WORD) -> Found | None:
    """Most words of a long log are cards as napref writes them, so those are not put to every rule."""
    first, _, rest = text[at : at + _LONGEST_WORD].partition(" ")
    if first in CARDS and not rest.startswith("of"):
        return "CARD", CARDS[first], at + len(first)
    for rule, meaning in _rules():
        if found := rule.match(text, at, end):
            return *meaning(found), found.end()
    return None
