"""The words of a hand record, in English and Japanese, as patterns. A space in one stands for any spacing."""

import re
from functools import cache

from napref.engine.calls import PASS
from napref.engine.cards import JOKER, RED_JOKER
from napref.rules.rulings import all_rulings

_SIDE = "napoleon(?:['’]s)? (?:side|team|army|[+&] adjutant|and (?:the )?(?:adjutant|partner))|team napoleon"
_SIDE += "|ナポ(?:レオン)?(?:軍|側|チーム)|[2二]人(?:で|合わせて|合計)"
_OTHERS = "(?:all )?(?:the )?(?:others|rest)(?: of us)?|every(?:one|body) else|(?:the )?other (?:two|three|four|\\d)"
_OTHERS_JA = "(?:(?:その)?他|ほか|残り|以下|あと)の?(?:[2-9二三四五]人|人)?は?(?:全員|みんな)?"
_THE_REST = (
    r"(?: (?:the|rest|of|it|hand|last|other|others|earlier|middle|later|first|tricks?|after|that|two|three|four|\d))+"
)
_A_FEW = r"(?:one|two|three|\d)"
_VARIANT = "(?:the )?(?:mis[eè]re|misery|wellington|bl[uü]cher|joker)"
_VARIANTS = f"{_VARIANT}(?:(?:,| and| &) {_VARIANT})*"
_UNIT_STAKE = "(?:(?:a|one|1) ?)?(?:penny|chip|point|(?<=1)[pd])"
_THE_CARD = "(?:the )?(?:(?:called|named|adjutant(?:'s)?|partner(?:'s)?) )?card"
_COUNTED_SO = "(?:[にと](?:し(?:まし)?た|な(?:った|りました)))?"
_FORGOT_JA = "(?:覚|おぼ)えてい?(?:ない|ません)|(?:忘|わす)れ(?:まし)?た|不明|記録なし|[わ分]か(?:らない|りません)"

#: The lines that hold for every hand below them.
OF_THE_FILE = {
    "rules": "rules|rule ?(?:book|set)|book|ルールブック|(?:使用)?ルール|るーる",
    "set": "set|設定",
    "players": "players|playing|seats|seating"
    "|プレイヤー|プレーヤー|参加者|メンバー|めんばー|ぷれいやー|メンツ|面子|着?席順",
}
#: What a statement may start with, by its terminal. Where that carries a value, the value follows a space.
HEADINGS = {
    "_DEALER": "(?:next )?dealer|dealt by|deal(?=(?: ?:| -) ?[a-z]{2,}(?<! [tjqka][cdhs])(?<! jk)$)"
    "|(?:次の)?(?:ディーラー|配り手|配った[人の]|親)",
    "PILE kitty": "kitty|widow|場札|伏せ札",
    "PILE stock": "stock|山札",
    "_CALLS": "calls|call|bids|(?:bidding|auction)(?:,? round \\d| went)?|コール|ビッド|競り|せり|セリ|立候補",
    "_SIDE": _SIDE,
    "_DECLARER": "declarer|napoleon|nap(?= ?[=:])|bidder|caller|ナポ(?:レオン)?|なぽ(?:れおん)?|宣言者|落札者|立ち",
    "_CONTRACT": "bid|contract|(?:winning|high(?:est)?|top|final) (?:bid|call)|宣言|契約",
    "_ADJUTANT": "called card|card (?:called|named)"
    "|(?:adj(?:utant|t)?|partner|secretary|fukukan|(?:secret )?ally)(?:(?:'s)? card)?"
    "|副官(?:指名|指定|カード|札)?|ふくかん|副(?= ?:)|指名カード",
    "_NAMES": "named card|called|names|named?|指名",
    "_DISCARDS": "discards|discarded|discard|buried|捨て札|捨札",
    "_BUYS": "buys|buy",
    "LOOK peep": "peeps|peep",
    "LOOK garnet": "garnet",
    "_TRUMP": "trump suit|trumps|trump|切り札|切札|きりふだ|kirifuda",
    "_TAKEN": "(?:tricks|pictures|picture cards|honou?rs)(?: taken| won| made)?|points (?:taken|won)"
    "|taken|(?:final )?count|(?:取った|獲得)?(?:絵札|トリック数)(?:の?枚数)?|(?:獲得)?枚数|獲得数|獲得",
    "_RESULT": "made(?! it)|result|outcome|結果|最終(?= ?:)",
    "_SCORES": "scores?(?: given)?|(?:we )?scored(?: it)?(?: as)?|scoring|points|chips"
    "|settlement|payments?|payouts?|paid(?= ?:| - )"
    "|得点|点数|精算|清算|支払い|スコア",
}
NEW_HAND = r"(?:hand|deal|game) #?\d{1,6}|next hand|new hand|第? ?\d{1,6} ?(?:ディール|ゲーム|回戦|局)目?"
DEALS_NEXT = "deals next|dealt next|dealt the next hand"
DEALT = rf"{DEALS_NEXT}|dealt|deals|dealing|to deal|(?<=['’]s )deal|(?:is|was) (?:the )?dealer"
DEALT += "|[がは]親|が?配(?:った|りました|る)"

#: These change nothing: a variant that is played is taken as agreed, and a stake of one is what the books assume.
_AS_IS_ASSUMED = (
    rf"(?:(?:with )?{_VARIANTS} (?:(?:is|was|are|were) )?(?:allowed|agreed|in play|on$|in$)"
    rf"|(?:we allow|we play(?: with)?|playing with|with) {_VARIANTS})(?:[ ,(]*no trumps(?: in it)?)?",
    f"(?:optional (?:calls|bids)|variants?|options|extras)[ :-]+{_VARIANTS}$",
    "no joker|(?:ジョーカー|ミゼール|ウェリントン)(?:あり|有り?)",
    "no (?:pictures|honou?rs) (?:were )?(?:discarded|in the discards)|捨て札に絵札は?(?:なし|ない)",
    f"{_UNIT_STAKE} (?:(?:a|per) trick|stakes?|nap)",
    f"stakes?(?: is| was| of|:| -| =)? {_UNIT_STAKE}(?: (?:a|per) trick)?",
    r"(?:\d|two|three|four|five)[ -](?:players|handed)|[2-7二三四五六七]人(?:戦|プレイ|打ち)?で?$",
)
_ASKING_FOR_A_RULING = (
    r"(?:is|was) (?:that|this|it|the \w+) (?:ok|okay|right|legal|allowed) ?\??$",
    r"(?:so )?who (?:won|wins|gets|takes|took|pays|owes)(?: it| the trick| whom?| what| who what)? ?\??$",
    r"can (?:he|she|you|they) do that ?\??$|what do(?:es)? \w+ (?:owe|pay|get)(?: him| her)? ?\??$",
    r"whose trick(?: is it| was it)? ?\??$",
    r"(?:これで)?合って(?:い?ます|る)か?\??$|(?:誰|だれ)[のが](?:勝ち|取る)(?:ですか)?\??$|(?:点数|得点|精算)は\?$",
)
_OF_THE_NOTE = (
    "^(?:the )?(?:play|cards played|プレイ|トリック) ?:?$",
    r"(?:x|\?+) ?= ?(?:forgot(?:ten)?|unknown|not sure)$",
)
#: Whole statements that would be misread a word at a time.
PHRASES = {
    "_FORGOTTEN": rf"(?:(?:i |we )?(?:(?:do|ca|did)n['’]?t|cannot) (?:remember|recall|have|note|write down)"
    rf"|(?:i |we )?forg[eo]t){_THE_REST}"
    rf"|(?:the )?(?:rest|last {_A_FEW}) (?:is |are )?(?:forgotten|unknown|not played(?: yet)?)"
    r"|tricks \d+ ?(?:-|to) ?\d+:? (?:forgot(?:ten)?|(?:do|ca)n['’]?t remember)"
    f"|(?:あと|後|残り|(?:\\d+(?:トリック|巡)目)?以降|以下|他のトリック)は?(?:{_FORGOT_JA})",
    "_ASIDE": "|".join((*_AS_IS_ASSUMED, *_ASKING_FOR_A_RULING, *_OF_THE_NOTE)),
    "_THROWN_IN": "(?:the )?(?:hand|cards)? ?(?:was |were )?thrown in|(?:we )?re-?dealt?|配り直し|流局|流れ",
    "ALONE": f"(?:(?:{_THE_CARD}|it|which) )?(?:was )?in the (?:kitty|widow|middle)"
    "|(?:called|named) (?:his|her|their) own card"
    "|(?:副官|指名(?:した)?)の?カード[はが](?:自分で持って|場札に(?:あった|あり|あって))(?:いた|(?:独り|一人)立ち)?",
    "_HAD_IT": "(?:had|held|has) (?:it|that card)|(?:それを)?持って(?:いた|た|いました)(?!の)",
    "UNKNOWN": f"(?:(?:do|ca)n['’]?t (?:remember|recall|know)|forgot(?:ten)?|unknown|dunno|{_FORGOT_JA})",
}
#: The other words, the longer before any that it starts with.
WORDS = {
    "_NO_TRUMPS": "no[ -]trumps?|nt|ノートランプ|切り?札は?なし",
    "_ARE_TRUMPS": "(?:(?:are|r|were|is|was|as) )?trumps?|が?切り?札",
    "REST_PASS": f"(?:{_OTHERS}|all(?: \\w+)?|both|we|every(?:one|body)) (?:all )?pass(?:ed|es)?"
    "|no (?:other|more|further) (?:bids|calls)|(?:nobody|no one|no-one)(?: else)? (?:bid|called)"
    f"|(?:{_OTHERS_JA}|全員|みんな|[2-6]人とも|以降は?全員)が?パス",
    "OTHERS": f"{_OTHERS}|every(?:one|body)|(?:we|they) (?:all|each)|all round|(?:each|every) (?:player|opponent|of us)"
    f"|each of(?= the)|(?:all|we)(?= pa[yi]| g[ai]ve(?! it)| owe)|us(?: all)?"
    f"|{_OTHERS_JA}|全員|各自|みんな|[2-5二三四五]人(?=から|に)",
    "EACH": "each|apiece|a head|ずつ|各",
    "_SIDE": _SIDE,
    "THEY": "they|together|between them",
    "COALITION": "coalition|allies|allied (?:side|team|army)|defenders|defen[cs]e|連合軍?",
    "_IS_DECLARER": "(?:is|was|became) (?:the )?napoleon|declarer|w[io]ns? the (?:bid|bidding|auction)"
    "|ha[ds] to (?:go|play|bid)(?: for)?|play(?:s|ed) for|to (?:make|play for)"
    "|stuck with(?! \\w+ tricks?)|forced to (?:go|play|bid)"
    "|[がは]?(?:ナポ(?:レオン)?+(?!軍|側|チーム)|立(?:ち|つ|った|って)|落札)",
    "_HAD": "was dealt|was holding|had|has|held|holds|hand|cards|の?手札",
    "_DEALT": f"{DEALT}|deal",
    "_DEALER": "dealer|親",
    "_IS_ADJUTANT": "(?:as |for )?(?:adjutant|partner)(?: card)?|[がは]?副官",
    "_NAMED": "names|named|指名|指定",
    "_DISCARDED": "put away|buried",
    "_ARROW": r"[-–—−ー=]* ?>|[→⇒➡]",
    "_WON_BY": "(?:won|taken) by|winner|(?:trick (?:goes |went |given )?|goes |went |given |(?:we )?gave it )to"
    "|勝者|(?:勝った|取った)人|(?:勝ち|勝ったの|取ったの)[は:]",
    "_BY": "by",
    "_FOR": "for(?= )(?! (?:the )?(?:adjutant|partner|clubs|diamonds|hearts|spades|[cdhs]\\b))",
    "_TO": "(?:in)?to|に",
    "_FROM": "from|off|から",
    "NO_TRICKS": "(?:didn['’]?t|did not) (?:take|win|get) (?:a|any|one) tricks?|(?:no|zero) tricks",
    "LOST": "fail(?:ed|s)|(?:lost|loses?)(?! \\d)|(?:went|goes) (?:down|bust)|(?:didn['’]?t|did not) make it|not made"
    f"|(?:fell )?{_A_FEW} (?:short|down)|down {_A_FEW}|失敗|の?負け{_COUNTED_SO}|敗北",
    "MADE": "(?:made|makes)(?: it| (?:the|his|her) (?:bid|contract)| his| her)?|got (?:his|her)|succeeded|成功|達成",
    "_TOOK": r"(?:won|wins|took|takes|got|claimed) (?:the trick(?! ?\d)|that(?: one| trick)?)"
    "|(?:ended up|finished) with|['’]s(?: trick)?(?=[.,]|$)"
    r"|(?:took|takes?|got|gets?|collect(?:s|ed)|receive[sd])(?: it)?|picked it up|claimed it|captured"
    "|が?(?:取|と)(?:った|って|る|り|れた)|獲得|ゲット|もら(?:った|い|う)",
    "WON": f"(?:won|wins?)(?: it)?|の?勝ち{_COUNTED_SO}|勝利|が?勝(?:った|って)",
    "SCORED": "score[sd]|was given|was awarded",
    "PAYS in all": "loses|lost",
    "PAYS": "pays?|paid(?: out)?|owe[sd]?|gave|gives?|支?払(?:った|い|う)",
    "PUTS": "puts?|added",
    "DOUBLED": "double[sd](?: it)?",
    "_INCLUDING": "incl(?:uding)?|so did",
    "DISCARDED": "discarded|discards",
    "POOL": "(?:whole )?(?:pool|pot)(?: before(?: the)?(?: hand)?| at(?: the)? start| stood at)?|プール",
    "ALONE": "(?:played |plays |went )?(?:alone|solo)|(?:独り|一人|ひとり)[立だ]ち",
    "YES": "yes|y|true",
    "_NOBODY": "none|nobody|null|なし|-(?=$|[,;])",
    "NO": "no|n|false",
    "BID": "bids|bid|said|says|went|goes|declare[sd]|pledged|bets?|stood for|overcalled|宣言|ビッド",
    "CALLED": "called|calls",
    "LED first": "(?:leads|led) first(?: with)?|(?:first|opening) lead|最初に",
    "LED": "(?:leads|led|opened|started)(?: next| with| off)?|lead|リード",
    "PLAYED": "plays|played|threw(?: away)?|put down|(?:trumped|ruffed|followed)(?: it)?(?: with)?",
    "_LAID": "出(?:した|して|し|す)",
    "ALL 5": "all (?:five|5|the tricks)|every trick|the lot",
    "ALL 20": "all (?:twenty|20)",
    "NUMBER 0": "nothing|nil|zero",
    "UNIT": r"(?:(?<=\d )|out )of (?:5|five|20)(?: tricks)?(?! ?[cdhs]\b|\d)"
    "|tricks|trick(?! ?\\d)|(?:picture|face|scoring) cards|pictures?|honou?rs|トリック|枚",
    "POINTS": "points?|pts|点|ポイント",
    "MONEY": "chips?|pence|penn(?:y|ies)|(?<=\\d)p|チップ|ペンス",
}
#: A remark with one of these in it may change what the lines near it mean, so it is not passed over.
TELLING = r"stakes?|(?:a|per) trick|totals?|so far|evening|later|aces|anti-?clockwise|counter-?clockwise|反時計|累計"
#: What may stand in a list of players and be none.
NO_PLAYER = (
    r"(?:sitting|sat|sits) out|watching|stakes|^at the |^\d hands|anti-?clockwise|counter-?clockwise|反時計|にて$"
)
PRONOUNS = "he|she|him|(?:her|his)(?! partner| adjutant)|彼女?"
#: Passed over wherever they stand.
PUNCTUATION = r"""[\s,;:.、。・()\[\]【】「」『』〈〉《》"“”/|&=*_~〜★☆\U0001f300-\U0001faff✅✔]|\+ (?!\d)"""
_FILLERS_IN_ENGLISH = (
    "in (?:(?:his|her|their|my) )?hand|in (?:the )?order(?: of play| played)?|leader first|(?:we )?wrote down",
    "over (?:him|her|it|that)|in the end|beforehand",
    "whoever (?:ha[sd]|holds|held)|(?:i |we )?(?:only|just) remember|turned out to be|between (?:us|the two)",
    "total|altogether|exactly|still|only|just|also|plus|and|but|so|then|now",
    "his|her|the|an?|with|w(?=/)|is|are|was|were|of|on|in|at|['’]s",
)
_FILLERS_IN_JAPANESE = (
    "絵札|たち|確定|全部|全取り|合計|合わせて|あわせて|ちょうど|終了|さん|くん|ちゃん",
    "持ってい?たのは|(?:と|取)れたのは|次は|その(?:あと|後)|途中のトリック|(?:だけ|のみ)(?:覚えてい?(?:る|ます))?",
    "残ってい?た|にな(?:った|り)|だった|ました|ます|です|でした|した|して|し|ので|けど|[はがのをとでも]",
)
FILLER = f"(?:{'|'.join(_FILLERS_IN_ENGLISH)})(?![a-z])|{'|'.join(_FILLERS_IN_JAPANESE)}"

KANJI = "一二三四五六七八九十"
ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
ROMAN = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x")
PLEDGES = (
    "eleven",
    "twelve",
    "thirteen",
    "fourteen",
    "fifteen",
    "sixteen",
    "seventeen",
    "eighteen",
    "nineteen",
    "twenty",
)
NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
RANKS = {
    "A": "ace|エース",
    "K": "king|キング",
    "Q": "queen|クイーン",
    "J": "jack|knave|ジャック",
    **{str(number): word for number, word in enumerate(NUMBERS[1:], 2)},
    "2": "two|deuce",
}
#: Before a suit, these make a card of which no more is known. "A spade" with a capital is the Ace.
SOME = "(?:(?:(?-i:a)|some) )?(?:low|small|little|high) |(?:(?-i:a)|some) (?=(?:club|diamond|heart|spade)(?!s))"
#: The names and signs of each suit. Its letter does too.
SUITS = {
    "C": "clubs?|[♣♧]|クラブ|クローバー|くらぶ|クラ|ク(?![ァ-ヶ])",
    "D": "diamonds?|[♦♢]|ダイヤ(?:モンド)?|だいや|ダ(?![ァ-ヶ])",
    "H": "hearts?|[♥♡❤]|ハート|はーと|ハ(?![ァ-ヶ])",
    "S": "spades?|[♠♤]|スペ(?:ード)?|すぺ(?:ーど)?|ス(?![ァ-ヶ])",
}
JOKERS = {
    RED_JOKER: "red ?joker|(?:joker|jk)2(?![cdhs])",
    JOKER: "(?:black ?)?joker|ジョーカー|🃏|jkr?",
}
#: The rulings whose names are those of a card, and the card; or None if that depends on trumps.
NICKNAMED = {"mighty": None, "right-jack": None, "left-jack": None, "yoromeki": "QH", "diamond-king": "KD"}
_NAMED_CALLS = {
    PASS: "pass(?:ed|es)?|no bid|(?<!\\d)p|パス",
    "nap": "ナップ",
    "misere": "misère|ミゼール",
    "wellington": "welly",
    "blucher": "blücher",
}


def _names_of(ruling: str) -> str:
    """As `cite` knows it, less any name that just says which card it is."""
    names = [name for name in (ruling, *all_rulings()[ruling].names) if not re.search("[♣♦♥♠]| of ", name)]
    return "|".join("[ -]?".join(map(re.escape, re.split("[ -]", name))) for name in sorted(names, key=len)[::-1])


@cache
def remarks() -> str:
    """What may stand in brackets after a card or a winner, to say why it won."""
    return "|".join(["trump(?:s|ed)?", "切り?札", "セイム", *map(_names_of, all_rulings())])


@cache
def nicknames() -> dict[str, str]:
    return {ruling: _names_of(ruling) for ruling in NICKNAMED}


@cache
def calls() -> dict[str, str]:
    """Those that are words."""
    of_nap = {bid: _names_of(bid) for bid in ("nap", "misere", "wellington", "blucher")}
    return {call: "|".join(filter(None, (_NAMED_CALLS.get(call), of_nap.get(call)))) for call in (PASS, *of_nap)}
