"""The words of a hand record, in English and Japanese, as patterns. A space in one stands for any spacing."""

import re
from functools import cache

from napref.engine.calls import PASS
from napref.engine.cards import JOKER, RED_JOKER
from napref.rules.rulings import all_rulings

_SIDE = "napoleon(?:['’]s)? (?:side|team|army|[+&] adjutant|and adjutant)|team napoleon|ナポ(?:レオン)?(?:軍|側|チーム)"
_OTHERS = "(?:all )?(?:the )?(?:others|rest)|every(?:one|body) else"

_THE_REST = r"(?: (?:the|rest|of|it|hand|last|other|others|earlier|later|first|tricks?|after|that|two|three|four|\d))+"

#: The lines that hold for every hand below them.
OF_THE_FILE = {
    "rules": "rules|rulebook|book|ルールブック|ルール",
    "set": "set|設定",
    "players": "players|playing|seats|seating|プレイヤー|プレーヤー|参加者|メンバー|席順",
}
#: What a statement may start with, by its terminal. Where that carries a value, the value follows a space.
HEADINGS = {
    "_DEALER": "dealer|dealt by|ディーラー|配り手|配った人|親",
    "PILE kitty": "kitty|widow|場札|伏せ札",
    "PILE stock": "stock|山札",
    "_CALLS": "calls|call|bids|bidding|auction|コール|ビッド|競り|せり|セリ",
    "_SIDE": _SIDE,
    "_DECLARER": "declarer|napoleon|nap(?= ?[=:])|bidder|caller|ナポ(?:レオン)?|宣言者",
    "_CONTRACT": "bid|contract|winning bid|宣言",
    "_NAMES": "named card|called(?: card)?|(?:adjutant|partner)(?:'s)? card|names|named?|副官(?:指名|指定|カード)|指名",
    "_ADJUTANT": "adjutant|partner|secretary|副官",
    "_DISCARDS": "discards|discarded|discard|捨て札|捨札",
    "_BUYS": "buys|buy",
    "LOOK peep": "peeps|peep",
    "LOOK garnet": "garnet",
    "_TRUMP": "trump suit|trumps|trump|切り札|切札",
    "_TAKEN": "(?:tricks|pictures) (?:taken|won)|taken|(?:取った|獲得)?絵札|獲得枚数|獲得数|獲得",
    "_RESULT": "made|result|結果",
    "_SCORES": "scores|score|得点|点数|精算|スコア",
    "_POOL": "pool|pot|プール",
    "_FORGOTTEN": rf"(?:(?:i |we )?(?:(?:do|ca)n['’]?t|cannot) (?:remember|recall)|(?:i |we )?forg[eo]t){_THE_REST}"
    "|(?:the )?rest (?:is )?(?:forgotten|unknown)"
    "|(?:あと|後|残り|(?:\\d+(?:トリック|巡)目)?以降|以下)は?(?:覚えてい?ない|忘れた|不明)",
}
NEW_HAND = r"(?:hand|deal|game) #?\d{1,6}|next hand|new hand|第? ?\d{1,6} ?(?:ディール|ゲーム|回戦|局)目?"
DEALT = r"dealt|deals|dealing|(?<=['’]s )deal|(?:is|was) (?:the )?dealer|[がは]親|が?配った"

#: The other words, the longer before any that it starts with.
WORDS = {
    "_ARE_TRUMPS": "(?:(?:are|were|is|was|as) )?trumps?|が?切り?札",
    "REST_PASS": f"(?:{_OTHERS}|all|every(?:one|body)) (?:all )?pass(?:ed|es)?"
    "|(?:(?:他|ほか|残り|以下|あと)は?(?:全員)?|全員)パス",
    "_ALL_PAY": f"(?:{_OTHERS}|every(?:one|body)|(?:we |they )?(?:all|each)) (?:pays?|paid|owes?)",
    "_OTHERS": f"{_OTHERS}|(?:(?:その)?他|ほか|残り)は?(?:全員|\\d人)?",
    "_EACH": "(?:(?:from|to|off) )?(?:each|every(?:one|body))(?: player| of us)?|apiece|ずつ|各",
    "_SIDE": _SIDE,
    "COALITION": "coalition|allies|defenders|defen[cs]e|連合軍?",
    "_HAD": "was dealt|was holding|had|has|held|holds|hand|cards|の?手札",
    "_DEALT": f"{DEALT}|deal",
    "_IS_DECLARER": "(?:is|was) (?:the )?napoleon|declarer|w[io]ns? the (?:bid|bidding|auction)"
    "|[がは]?(?:ナポ(?:レオン)?|立ち|立つ|立った)",
    "_IS_ADJUTANT": "adjutant|partner|[がは]?副官",
    "_NAMED": "names|named",
    "_ARROW": r"[-–—−ー=]+ ?>|[→⇒➡]|(?:won|taken) by|winner|(?:trick |goes |given )?to|勝者",
    "_TOOK": r"(?:won|wins|took|takes|got) (?:the trick(?! ?\d)|that(?: one| trick)?)|(?:took|takes|got|gets)(?: it)?"
    "|が?(?:取った|取る|とった)|獲得",
    "WON": "(?:won|wins)(?: it)?|の?勝ち|勝利|が?勝った",
    "MADE": "(?:made|makes)(?: it| (?:the|his|her) (?:bid|contract)| his| her)?|成功|達成",
    "PAYS": "pays|paid|owes|(?:loses|lost)(?= \\d)",
    "ALONE": "(?:played |plays |went )?(?:alone|solo)|(?:独り|一人|ひとり)[立だ]ち",
    "FLAG yes": "yes|y|true",
    "_NOBODY": "no trumps?|none|nobody|null|nt|なし|ノートランプ|-$",
    "FLAG no": "no|n|false|fail(?:ed|s)|lost|loses|(?:went|goes) down|失敗|の?負け|敗北",
    "BID": "bids|bid|called|calls|said|says|went|goes|宣言",
    "LED": "(?:leads|led)(?: first)?(?: with)?",
    "PLAYED": "plays|played|threw|trumped with|followed with",
    "UNIT": "tricks|trick(?! ?\\d)|chips?|points?|(?:picture|face) cards|pictures?|honou?rs"
    "|scoring cards|トリック|枚|点",
}
#: Passed over wherever they stand.
FILLER = r"""[\s,;:.、。・()\[\]"“”/|&🎉🎊👏]+|\+ (?!\d)|all (?=\d|five)"""
FILLER += "|(?:the|and|but|so|then|still|only|just|with|is|are|was|were|of|on|['’]s)(?![a-z])"
FILLER += "|絵札|たち|確定|2人で|さん|くん|ちゃん|[はがのをとで]"

ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
RANKS = {
    "A": "ace|エース",
    "K": "king|キング",
    "Q": "queen|クイーン",
    "J": "jack|knave|ジャック",
    **{str(number): word for number, word in enumerate(NUMBERS[1:], 2)},
    "2": "two|deuce",
}
#: The names and signs of each suit. Its letter does too.
SUITS = {
    "C": "clubs?|[♣♧]|クラブ|クローバー",
    "D": "diamonds?|[♦♢]|ダイヤ(?:モンド)?",
    "H": "hearts?|[♥♡❤]|ハート",
    "S": "spades?|[♠♤]|スペ(?:ード)?",
}
JOKERS = {
    RED_JOKER: "red ?joker|(?:joker|jk)2(?![cdhs])",
    JOKER: "(?:black ?)?joker|ジョーカー|🃏|jk",
}
#: The rulings whose names are those of a card, and the card; or None if that depends on trumps.
NICKNAMED = {"mighty": None, "right-jack": None, "left-jack": None, "yoromeki": "QH", "diamond-king": "KD"}
_NAMED_CALLS = {
    PASS: "pass(?:ed|es)?|no bid|p|パス",
    "nap": "ナップ",
    "misere": "misère|ミゼール",
    "blucher": "blücher",
}


def _names_of(ruling: str) -> str:
    """As `cite` knows it, less any name that just says which card it is."""
    names = [name for name in (ruling, *all_rulings()[ruling].names) if not re.search("[♣♦♥♠]| of ", name)]
    return "|".join("[ -]?".join(map(re.escape, re.split("[ -]", name))) for name in sorted(names, key=len)[::-1])


@cache
def remarks() -> str:
    """What may stand in brackets after a card or a winner, to say why it won."""
    return "|".join(["trump(?:s|ed)?", "切り?札", *map(_names_of, all_rulings())])


@cache
def nicknames() -> dict[str, str]:
    return {ruling: _names_of(ruling) for ruling in NICKNAMED}


@cache
def calls() -> dict[str, str]:
    """Those that are words."""
    of_nap = {bid: _names_of(bid) for bid in ("nap", "misere", "wellington", "blucher")}
    return {call: "|".join(filter(None, (_NAMED_CALLS.get(call), of_nap.get(call)))) for call in (PASS, *of_nap)}
