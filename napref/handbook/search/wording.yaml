# How players put things, for `cite` and the site's search. Nothing here is shown. It is model-written.

# Patterns, with hiragana for katakana.
suits: {♠: "♠|♤|spades?|すぺーど|すぺ", ♥: "♥|♡|hearts?|はーと", ♦: "♦|♢|diamonds?|だいや", ♣: "♣|♧|clubs?|くらぶ|くろーばー"}
ranks: {a: ace|えーす|a, k: king|きんぐ|k, q: queen|くいーん|q, j: jack|じゃっく|j, "10": ten|10, "4": four|4, "3": three|3, "2": two|deuce|2}
idle_in_japanese: とは|って|ですか|でしょうか|について|どうなる|どうする|の場合|場合|るーる|何|なに$
not_a_book: pool points basic 21 rules club house nap napoleon  # Alone, such a part of an id names no book.
idle: >-
  a about an and any anyone anything are as at be but by can could did do does for get got had happen happens has have he
  her him his how i if in is it its may me my now of on or our rule rules she should so somebody someone that the their
  them then there they this to up us was we were what when where which will with would you your

# Each line is one idea, in English and Japanese. The search takes all its words for the first.
alike:
- revoke, renege, did not follow, failed to follow, fails to follow, リボーク, フォローしなかっ
- misere, misery, mis, mizzy, ミゼール
- take back, pick it up, withdraw, undo, retract, 戻し, 戻せ, 引っ込め, 取り消, 言い直, 出し直
- flip, flipped, drop, dropped, expose, turned over, めくれ, 落と, 見え
- special card, top card, 役札, 役
- everyone, everybody, all of us, we all, 全員, みんな, 皆, all four of us, all five of us, 全部の人
- nobody, no one, noone, none, 誰も, だれも
- bid, declare, declaration, pledge, contract, overcall, outbid, 宣言, ビッド, 立候補, 競り, せり, コール, 契約, call, caller, bidder, said, say, bet, 立つ, 立て, 立っ, せんげん
- pass, パス, 降り
- win, won, winner, 勝ち, 勝っ, 勝つ, 勝て, 勝利, 勝者
- beat, beaten, stronger, strong, strongest, strength, powerful, outrank, versus, vs, kill, topple, 強い, 強く, 強さ, 最強, 倒
- lose, lost, loser, fail, failure, go down, went down, bust, 負け, 失敗, 敗北, go off
- lead, led, goes first, go first, plays first, play first, start, open with, リード, 台札, 最初に出, 先に出, 先手, 初手, 親で出, 親で
- first trick, opening trick, trick one, first round, first turn, 第1トリック, 1トリック目, 1ターン目, 1巡目, 1周目, 初回, 最初のトリック, 最初のターン, 一巡目, 初ターン, 一周目, 最初の一周, 一ターン目
- last trick, final trick, last round, last turn, 最終トリック, 最後のトリック, 最終ターン, 最後のターン, final card, last card, ラスト, 最後の1枚
- trick, トリック, ターン
- trump, ruff, 切り札, 切札, きりふだ
- suit, heart, spade, diamond, club, スート, マーク, 柄, ハート, スペード, ダイヤ, クラブ, クローバー
- follow, フォロー
- joker, ジョーカー, ババ, ジョーカ
- mighty, almighty, マイティー, マイティ, オールマイティ, オルマ, スペキュレーション
- jack, knave, bower, ジャック
- adjutant, partner, secretary, aide, lieutenant, teammate, ally, 副官, 相方, パートナー, 味方, 秘書, ふくかん
- name, nominate, call for, called card, 指名, 指定, called for, ask for, asked for, 呼ん, 呼ぶ
- napoleon, ナポレオン, ナポ
- opponent, coalition, allies, defender, defence, 連合軍, 連合, 敵, 平民, 市民
- kitty, widow, blind, middle, centre, center, leftover, left over, spare, 場札, 真ん中, 中央, 余り, 余った, 残り札, 伏せ札, 山札, ウィドー, face down pile, 伏せた, 真中
- discard, throw away, threw away, thrown away, put away, bury, dump, 捨て札, 捨て, buried
- swap, exchange, change, replace, trade, 交換, 入れ替え, 取り替え
- picture, honour, honor, face card, court card, scoring card, 絵札, 得点札, えふだ
- pay, paid, owe, cost, payment, payout, worth, stake, money, chip, how much, 支払, 払, いくら, チップ, 精算
- score, point, 得点, 点数, 何点, ポイント, スコア, 配点
- penalty, fine, punishment, forfeit, foul, cheat, 罰, 反則, ペナルティ, チョンボ
- pool, pot, プール
- pack, deck, デッキ, トランプ
- deal, dealt, dealer, 配, ディーラー, 親
- card, カード
- hand, 手札
- hold, held, still have, still had, still got, 持っ, 持ち
- player, people, person, of us, 人数, プレイヤー, 人で, 人だと, 人の
- low, lowest, minimum, min, least, smallest, fewest, 最低, 最小, 下限
- high, higher, highest, maximum, max, biggest, largest, above, 最高, 最大, 上限, 高い
- same, equal, tie, tied, 同じ, 同数, 同点, 引き分け
- see, look, peek, show, shown, face up, 見, 表向き, 公開
- tell, reveal, admit, announce, give away, identity, ばら, 明か, 名乗, 正体, 教え, 言っ
- must, have to, has to, had to, got to, forced, force, obliged, compulsory, required, 必ず, 強制, なきゃ, なければ, ないと
- own, myself, himself, herself, themselves, yourself, 自分, 自身
- alone, solo, 独り立ち, 一人立ち, ひとりだち, 単独, 一人で
- again, come back, back in, rejoin, re-enter, second time, twice, もう一度, 再び, 再度, 復帰, やり直
- stop, finish, end, over, quit, 終, やめ, 打ち切
- give up, concede, surrender, resign, 投了, 降参, あきらめ, 諦め
- every, all, whole, sweep, 全部, すべて, 全て, 総取り, 独占
- exactly, just, precisely, ぴったり, ちょうど
- extra, more than, overtrick, too many, 多く, 余分, 超え
- turn, his go, her go, my go, your go, 順番, 手番, 番
- wrong, mistake, accident, accidentally, 間違, 誤, うっかり, ミス, slip, messed up, meant, ミスっ
- next, 次
- match, game, 試合, ゲーム
- two, deuce, 2
- ten, 10, 10s
- twenty, 20
- number, 11, 12, 13, 14, 15, 16, 17, 18, 19, 枚数

# For each ruling, some ways to ask for it in the middle of a game. A bar parts them.
asked:
  players: >-
    how many people do we need | can three, six or seven of us play | can we play with just two players |
    is it too many people for one game | there are only three of us | we are six tonight, can everyone join in |
    what is the most players allowed | minimum number of players | there's 7 of us tonight, is that too many for nap |
    can we play nap with 7 of us | Only me and grandad left, does it work with two | 何人で遊べる |
    3人や6人でもできる | 4人しかいないけど遊べる | 7人は多すぎる | 最低何人いればいい | 6人でやってもいい |
    4人しかいないけどナポレオンできる | ナポレオンって6人でもできる | 3人しかいないんだけど遊べますか
  pack: >-
    do we use the whole deck | which cards do we take out | do we remove the low cards |
    do we play with all 52 cards | should we strip the deck for three players | do we take the twos and threes out |
    do we strip out the low cards or use all 52 | do we take the low cards out or use all 52 | 使うカードは何枚 |
    抜くカードはある | トランプは全部使う | 4人のときカードを抜く | トランプ何枚使うんだっけ、抜くカードある |
    トランプは全部で何枚使うの
  joker: >-
    do we play with the joker | should we take the joker out of the pack | is the joker the best trump in nap |
    there are jokers in the box, do they stay in | what does the joker do in nap | do we need a joker |
    we left the joker in for nap, is it the best trump or what | Are you meant to leave the joker in for nap |
    ジョーカーは入れる | ジョーカーなしで遊ぶ | ジョーカーは使う | ジョーカーを抜いておく |
    ジョーカーって入れるの？抜くの | ジョーカーって入れるんだっけ
  hand-size: >-
    how many cards each with four, five or six players | how many cards are dealt | how many cards go in the kitty |
    how many cards do I give each player | how many are left over in the middle | do we get ten cards each |
    is it five cards each or seven | how many cards each |
    Four of us playing Japanese Napoleon, how many go in the middle | 1人に何枚ずつ配る | 5人だと手札は何枚 |
    場札は何枚 | 何枚配ればいい | 真ん中に何枚残す | 4人だと1人何枚 | 5人のとき何枚ずつ配って真ん中に何枚置く |
    5人のとき何枚ずつ配る | 4人だと真ん中に置くのは何枚ですか
  cut: >-
    who is the first dealer | cutting for the deal | is the ace high or low in the cut | we cut the same card |
    how do we pick who deals first | who starts dealing | draw cards to choose the dealer |
    just sat down, how do we pick who starts dealing | cutting for deal, is it highest or lowest | 最初の親の決め方 |
    最初に配る人はどう決める | 最初の親はじゃんけん | 最初に配る人ってじゃんけんで決めていい |
    最初の親はどうやって決める
  deal: >-
    do we deal one at a time | how do I deal | do I deal singly or in twos and threes | which way round do I deal |
    who gets the first card | can I give out all five at once |
    dad dishes them out three then two, shouldn't it be one at a time |
    Dad dishes them out three then two. Shouldn't it be one at a time | カードの配り方 | 1枚ずつ配る |
    まとめて配っていい | 時計回りに配る | 配るのって時計回り？1枚ずつ | 配るのは時計回り？1枚ずつ
  bids: >-
    what is the lowest bid | what is the highest bid | can I bid one | can I bid the same as the last player |
    do I have to bid higher | can I call one or is two the least | he said three, can I say three too |
    can I match the bid | what am I allowed to call | is 12 too low to bid | can I bid more than twenty |
    can i just call one or is two the lowest | he said three, can i say three as well | can I call just one |
    She said three, can I say three as well or do I have to go four | lowest you can open with in the Japanese game |
    宣言は何枚から | 最高で何枚まで宣言できる | 12で宣言できる | 最低何枚から立てる | 同じ数を宣言していい |
    21枚は宣言できる | 立つのって最低何枚から | 宣言って最低何枚から |
    前の人が14枚って言ったら、次は何枚以上で立てるの
  suit-order: >-
    which suit is highest in the bidding | we both bid the same number in different suits |
    does 14 spades beat 14 clubs | he bid 13 hearts, can I bid 13 spades | do spades outrank hearts in the auction |
    i bid 13 hearts and she said 13 spades, does hers win | He bid 13 hearts and I said 13 spades. Is mine higher |
    同じ枚数の宣言はどのスートが上 | マークの強さの順番 | ハート13にスペード13で上回れる |
    宣言のときマークに順位はある | ハート13のあとにスペード13って言える | 同じ枚数ならダイヤとクラブどっちが上 |
    競りのマークの強さ順 ダイヤとクラブどっちが上
  auction: >-
    can I bid again after passing | who bids first | how many rounds of bidding | can I raise my bid |
    who becomes Napoleon | I passed, can I come back in | does the bidding go round more than once |
    who speaks first | when is the bidding over | can I go higher after somebody outbids me |
    i passed earlier, can i jump back in now someone's gone three | do we go round once or keep upping each other |
    I passed but now I want to come back in, can I | Does the bidding go round once or keep going | who calls first |
    パスした後でまた宣言できる | 競りは誰から始める | ナポレオンの決め方 | 一度パスしたらもう宣言できない |
    競りは何周する | 競りはいつ終わる | 誰から宣言する | 一回パスしたけどやっぱり立ちたい |
    一回パスしたけど、また立候補していい | せりは誰から始めていつ終わるの
  all-pass: >-
    nobody wants to bid | we all passed | do we deal again if there is no bid | is the dealer stuck with it |
    all of us said no, do we throw the cards in | no one called anything |
    does the dealer have to play if nobody bids | everyone passed so what now |
    nobody wants to bid, is the dealer stuck with it | all four of us said no, chuck the cards in |
    nobody bid, what now | We all knocked and they're saying the dealer is stuck with it. True | 誰も宣言しない |
    誰もナポレオンにならない | 流局 | みんなパスしたらどうする | 誰も立たなかった | 全員降りたら配り直し |
    誰も立たなかったら配り直し | 全員パスしたら配り直し | 誰もナポレオンやりたがらないんだけどどうする
  adjutant: >-
    how do I pick my partner | which card can I call for the partner | can I name the joker or any card |
    how do I get a partner | who is on my team | when do I call for a card |
    japanese napoleon how do i pick my teammate | How does Napoleon pick who's on his side | 副官の決め方 |
    副官はどのカードでも指名できる | 副官ってどうやって選ぶ | 副官は人を指名するのかカードか |
    ジョーカーを副官に指名していい | 副官ってどうやって決めるの | 味方に指名するカードはなんでもいいの |
    副官のカードは何を指定してもいいんですか
  alone: >-
    I named a card that is in my own hand | the card I called was in the kitty | can Napoleon play with no partner |
    nobody has the called card | the card I asked for was in the face down pile | I picked up my own partner card |
    I am my own partner | can I go it alone against all four |
    the card i called for my partner was in the face down pile |
    I called the ace of spades for my partner and it turned up in the kitty | 指名したカードが場札にあった |
    自分の手札を副官に指名できる | 副官がいない | 呼んだカードが真ん中に入っていた | 副官カードを自分で持っている |
    副官なしで戦う | 伏せ札から指名したカードが出てきた | 呼んだカードが真ん中の伏せ札に入ってたんだけど |
    自分が持ってるカードを副官にして一人でやってもいい | 指名したカードが真ん中の札に入ってた |
    自分が持ってるカードを副官に指定して一人でやるのはあり | 副官が誰もいなかったらナポレオン一人で戦うの
  exchange: >-
    who gets the cards in the middle | does Napoleon pick up the kitty | how many cards does Napoleon discard |
    what happens to the three cards left over | when do I take the cards in the middle | how many do I put back |
    i picked up the leftover cards, how many do i have to get rid of |
    After picking up the middle cards can I chuck the same ones back | 場札は誰がもらう | 手札の交換はいつ |
    何枚捨てる | ナポレオンは真ん中のカードをもらえる | 交換は何枚まで | 余った3枚はどうする |
    真ん中のカードもらったあと何枚捨てるの | 真ん中のカード取ったあと何枚捨てるの | 拾った札をそのまま捨ててもいい
  adjutant-secret: >-
    can the partner tell anyone | when do we find out who the partner is | does Napoleon know who is on his side |
    I have the called card, do I say so | must the partner keep quiet | can I hint that I am the partner |
    i've got the card napoleon asked for, am i allowed to tell him | Am I allowed to tell people I'm the adjutant |
    副官は名乗っていい | 副官はいつ分かる | 副官がばれる | 自分が副官だと言っていい | 副官は黙っていないとだめ |
    副官のカードを出したら公開 | 自分が副官だってバラしていい | ナポレオンも誰が味方か知らないままやるの |
    副官って自分から名乗っていいの | ナポレオンも誰が副官か知らないままなの？いつわかる
  hidden-cards: >-
    can I look back at the last trick | may I see the kitty or the discards | can I show my hand |
    can I check the cards already played | can I see what Napoleon threw away | can I look at the rest of the pack |
    can I go through the old tricks | can i look back at the last trick | can I have a look at the last trick |
    My brother keeps going through the cards that have already been played, is that allowed | 前のトリックを見ていい |
    手札を見せていい | さっき流れたカードをもう一回見ていい | 捨て札を確認していい | 取った札は見られる |
    さっき流れたカードもう一回見ていい | さっき出たカード見返してもいい
  turn: >-
    who leads the first trick | who starts after the bidding | who leads next after winning a trick |
    do we play clockwise | who goes first, the bidder or the dealer's left | whose lead is it |
    who plays the first card | which direction does play go | I won the trick, do I lead |
    who goes first, the caller or left of the dealer | Who goes first, the one who won the bid or left of dealer |
    I won that trick so it's my lead isn't it | 誰が最初に出す | 次は誰から出す | 順番は時計回り |
    最初に出すのはナポレオン | 勝った人が次に出す | どっち回りで出す | 最初に出すのってナポレオンから |
    最初に出すのは誰 | 次は今勝った人から出すんだよね
  first-lead: >-
    must the first card be a trump | who picks trumps | do I have to say what trumps are | what suit is trumps |
    how do we know what trumps are in nap | is the first card played trumps |
    can I announce trumps and lead something else | i won the bid, do i have to say the suit or just put a card down |
    he called four then started with a club and says hearts are trumps |
    do I have to say what trumps are before I start |
    He called four, put down a club first and now claims hearts are trumps |
    Does your first card have to be a trump in nap | 切り札の決め方 | ナップの切り札は最初に出したカード |
    イギリスのナップでは切り札どうやって決まるの
  follow-suit: >-
    do I have to follow suit | what can I play if I have none of the suit | must I trump when I can't follow |
    can I trump while I still hold the suit led | do I have to beat the card or try to win the trick |
    I have a heart, must I play it | I am out of spades, can I throw anything | do I have to play a higher card |
    got none of the suit, do i have to trump it or can i throw rubbish |
    can i trump in when i've still got a heart and hearts were led | Do I have to trump if I've got none of the suit |
    Hearts led and I've got a heart, can I trump it anyway | must you beat the card if you can |
    同じマークを持っていたら出さないとだめ | 同じマークがないときは何を出す | 切り札はいつでも出せる |
    出されたマークを持っていないときは何でも出せる | 同じマークがあるのに切り札を出していい |
    同じマーク持ってるのに切り札出していい | 場のマークが手札にないとき何出せばいいの |
    同じマーク持ってるのに切り札出していいの | 台札のマークがないときは何出してもいい
  suit-led: >-
    is the ace high | can a card of another suit win | what order do the cards rank in |
    nobody played a trump so who wins | no trumps in the trick, who takes it | does an off suit ace win |
    is the ace above the king | she threw an ace of another suit on my 9, not trumps, whose is it |
    I led the 6 of diamonds, she threw the king of clubs, neither is trumps. Whose trick | ace high or low |
    違うマークのカードは勝てる | 数字の強さ | 切り札がないときは誰の勝ち | 別のマークのAは勝てる |
    AとKはどっちが強い | 切り札なしで違うマークのエース出されたら誰が取る |
    ハートの5から始まって、切り札じゃないダイヤのKが出た。どっちの勝ち
  trumps: >-
    does a low trump beat an ace | two of us trumped so who wins | does the two of trumps beat a plain ace |
    I ruffed, do I win | somebody overtrumped me | does a little 2 of trumps take an ace |
    two of us trumped the same trick who gets it | does a tiny trump beat an ace of another suit |
    Two of us trumped the same trick, who gets it | 切り札と台札はどちらが強い | 切り札が2枚出た |
    弱い切り札でもAに勝てる | 切り札同士はどっちが勝つ | 切り札の3と普通のエースどっちが勝つ |
    切り札の3と普通のAどっちが強い | 二人が切り札で切ったら誰が取るの
  ladder: >-
    what is the strongest card | order of the special cards | joker or mighty, which is stronger |
    does the joker beat the ♠A or the jack of trumps | what beats what | list the top cards in order |
    several special cards in one trick, who wins | ace of spades, joker and trump jack all in one trick who takes it |
    what order do the special cards go in | Mighty, joker and jack of trumps all came down together. Who wins |
    カードの強さの順 | ジョーカーとマイティはどっちが強い | 一番強いカード | 役札の強さの順番 |
    役札が重なったら誰の勝ち | 最強のカードは | 強いカードの順番教えて |
    マイティと正ジャックとジョーカーが一緒に出た、誰の勝ち | 役札の強さの順番教えて |
    マイティとジョーカーどっちが強い | 正ジャックと裏ジャックとセイム2がかぶったら誰の勝ち
  mighty: >-
    can anything beat the ♠A | what is the mighty when spades are trumps | does the ♠A always win |
    does the ♠A win when spades are not trumps | does the ♠A beat trumps | why is the ♠A special |
    does the ace of spades still win if spades aren't trumps | is the ace of spades still top when hearts are trumps |
    which card is the mighty | マイティは負けることがある | 切り札がスペードのときのマイティ | ♠Aは切り札より強い |
    ♠Aは最強 | スペードのエースって絶対勝てるの | 切り札スペードのときオールマイティは別のカードになる |
    オールマイティってどのカード | 切り札がハートでもスペードのエースが最強なの |
    スペードが切り札のときマイティは変わりますか
  yoromeki: >-
    the ♥Q and the ♠A fell in the same trick | does the ♥Q beat the ♠A | can the queen beat the mighty |
    does the ♥Q have to be led to beat the mighty |
    she dropped the queen of hearts on my ace of spades and says she wins |
    I played the ace of spades and she dropped the queen of hearts on it and says she's won | ♥Qと♠Aが同時に出た |
    マイティが♥Qに負ける | よろめきは後から出しても成立する | よろめきの条件 |
    スペードのAにハートのQかぶせられたんだけど負けなの | よろめきって後から出しても成立する |
    マイティ出てないときのハートのクイーンってただの札 | よろめきって何 |
    スペードのA出したらハートのQで取られたんだけど、そんなのあり | ハートのクイーンは後から出してもよろめく
  right-jack: >-
    does the jack of trumps beat the ace of trumps | which is the top jack |
    is the trump jack higher than the trump ace | jack of trumps vs ace of trumps |
    jack of trumps or ace of trumps, which is higher in Japanese Napoleon | 切り札のジャックの強さ |
    切り札のJは切り札のAより強い | 正ジャックの強さ | 切り札のJって切り札のAより強いの |
    正ジャックって切り札のエースより強いの | 切り札のJはどのくらい強い
  left-jack: >-
    is the jack of the same colour a trump | the other jack when hearts, diamonds, clubs or spades are trumps |
    does the other jack follow its own suit | hearts are trumps, is the jack of diamonds special |
    hearts are trumps, does my jack of diamonds count as a heart |
    Hearts are trumps. Does my jack of diamonds count as a heart or a diamond | 同じ色のジャックは切り札扱い |
    裏ジャックの強さ | 裏ジャックはどのマークとして出す | 切り札ハートのときダイヤのJはどっちのマーク扱い |
    裏ジャックってどれのこと | クラブが切り札のとき裏ジャックはどれ | 裏Jは切り札のマーク扱い？それとも元のマーク
  club-ace: >-
    is the ♣A special | does the ♦Q beat the ♣A |
    friend says the ace of clubs beats trumps in japanese napoleon, really | is the ace of clubs anything special |
    ♣Aは強い | ♦Qで♣Aに勝てる | クラブのエースが強いって言い張る人がいるんだけど | クラブのエースって役札だっけ
  same-two: >-
    everyone followed suit and I played the two | all the cards are the same suit so does the 2 win |
    does a two beat the ace, the jack or the mighty | why did the two win |
    one player did not follow, does the two still win | everyone played clubs and he says his 2 beats my ace |
    Everyone played a club and the guy with the 2 took it. Is that a real rule |
    does same two work on the opening trick | 全員同じマークで2を出した | セイムツーは1ターン目も有効 |
    一人だけ違うマークでも2の勝ち | 2が勝つのはどんなとき | 全員同じマークで2出した人が勝つってほんと |
    1ターン目からセイムツーあり | 一人だけ違うマーク出したけど2の勝ちになる | セイムツーの条件は |
    1ターン目でもセイム2って成立する | 全員ダイヤ出して、Aと2があるんだけど2の勝ち |
    一人だけ違うマーク出したけど2で取れますか
  diamond-king: >-
    does the ♦K beat trumps | is there anything special about the king of diamonds | ♦Kは特別なカード |
    ダイヤのキングって何か効果あるの | 先輩がダイヤのキングも特別なカードだって言ってるけど本当
  joker-lead: >-
    somebody led the joker so what do we play | do I name a suit when I lead the joker |
    does a led joker call for trumps | is the joker strongest when I lead it |
    I started the trick with the joker, does it win |
    he started the trick with the joker, what do we have to put down |
    Someone led the joker, what do the rest of us have to put down | ジョーカーを最初に出したら何を出す |
    ジョーカーで切り札請求 | 親でジョーカーを出したら一番強い | ジョーカーでリードしたらマークを指定できる |
    頭でジョーカー出されたら切り札出さなきゃだめ | 親でジョーカー出したら一番強い |
    親がジョーカー出したらみんな切り札出さないとだめ | ジョーカーを台札にしたときの強さは
  joker-follow: >-
    can I play the joker while I still hold the suit | can the joker be played at any time |
    does the joker win if it was not led | I played the joker in the middle of a trick, does it win |
    is the joker worthless if I do not lead it | i threw the joker in the middle of a trick, does it win |
    I played the joker third, does it win or is it just rubbish | ジョーカーはいつでも出せる |
    ジョーカーを途中で出したら勝てる | ジョーカーを後から出したら弱い | マークを持っていてもジョーカーを出せる |
    途中でジョーカー出したら最弱になるの | 出せるマークあるけどジョーカーで逃げていい |
    途中で出したジョーカーって最弱なの | 同じマーク持っててもジョーカー出せる
  pictures: >-
    which cards score | do tens and aces count | how many picture cards are there |
    does the joker count as a picture | what are we trying to collect | which cards are worth a point |
    are we counting tricks or face cards in the japanese one | which cards are worth points for Napoleon |
    10やエースは絵札に入る | 絵札は全部で何枚 | 何を集めればいい | どのカードが点になる | ジョーカーは絵札に数える |
    絵札ってどれ数えるの？エースも入る | 絵札ってどれのこと？Aも入る | 点になるカードは全部で何枚
  discards: >-
    can Napoleon throw away picture cards | who do the discarded pictures count for | must the discards be shown |
    Napoleon buried a king, whose point is it | do discarded honours count for the other side |
    napoleon buried two kings, whose points are they | Napoleon buried two kings, who do they count for |
    絵札を捨てていい | 捨てた絵札は誰のもの | 交換で捨てた絵札は連合軍の枚数に入る | 捨てた絵札は見せる |
    ナポレオンが最初に捨てた絵札って誰のものになる | 交換で捨てたキング、連合軍の枚数に入れていい |
    ナポレオンが捨てた絵札は誰のものになる | 交換でKを捨てたんだけど連合軍の枚数に入るの
  contract: >-
    we took exactly the number we bid, is that enough | how many do we need to win | one short of the bid |
    do the partner's cards count towards the bid | I called three and got four, does that count |
    did I make it with more tricks than I bid | what decides who wins the hand |
    called three and got four, does that still count | We bid 14 and took exactly 14, is that a win |
    宣言ちょうどの枚数で勝ち | 勝利条件 | 何枚取れば勝ち | 1枚足りない | 宣言より多く取っても勝ち |
    副官の分も合わせて数える | 宣言に届かなかったら負け | 13枚宣言でちょうど13枚なら勝ち |
    副官が取った分も足して宣言に届けばいいの | 13枚宣言でちょうど13枚。これ勝ち |
    副官が取った絵札も合わせて数えていいんだよね | 連合軍は何枚取れば勝ちですか
  payout: >-
    how many points do Napoleon and the partner get | how do we keep score | what do we score for winning or losing |
    is there a bonus for taking all twenty or playing alone | how many points does the partner get |
    what do the allies score when Napoleon loses | do I get double for winning alone |
    does the secret partner get as many points as napoleon | Does the adjutant score the same as Napoleon |
    How do we score it when Napoleon falls short and the allies win | 勝ったら何点もらえる | 負けたら何点 |
    点数の計算 | 副官は何点もらえる | ナポレオンが負けたらマイナス何点 | 連合軍の得点 |
    勝ったらナポと副官それぞれ何点 | 点数のつけ方がわからない | 負けたとき副官もナポレオンと同じだけマイナス
  early-stop: >-
    can we stop once the bid can't be made | do we have to play out the hand |
    he has already made it so can we stop now | can I give up | I already have my three tricks, do we play the rest |
    it is decided, can we throw in the last cards | he's already got his three, do we have to finish the hand |
    I've got my three already, do we have to play the rest out | 勝敗が決まったら途中で終わっていい | 最後までやる |
    もう宣言に届いたけど続ける | 負けが確定したらやめていい | もう負け確なんだけど最後までやる |
    もう宣言枚数に届いたけど最後までやる
  ledger: >-
    who pays whom | do I pay every player | do we play for money or keep score |
    if I go down do I pay everybody or one person | do the others get points when the caller fails |
    keeping score on paper instead of chips | if i go down do i pay everybody or only one person |
    keeping score on paper, do the rest of us get points when the caller fails |
    If I go down do I pay everybody or only one person | do the ones who passed still have to cough up |
    失敗したら全員に払う | チップで精算するか点数をつけるか
  stakes: >-
    how much do I get for making three or four | what do I pay if I fail my bid |
    do extra tricks count or pay anything | how much is a bid of two worth |
    I bid three and won, how much do they pay me | how many pennies for making four |
    Penny a trick, what do I get for making four | 3を宣言して成功したらいくら | 余分に取ったトリックは点になる
  nap: >-
    how much do I win or owe for a nap | I went nap and lost | I took all five tricks | what does going nap pay |
    how much for all five tricks | went for all five and only got four, how much do i owe | does nap pay 10 or 5 |
    how much for getting nap | Went nap and lost the last trick. Do I owe 5 each or 10 | ナップ成功でいくらもらえる |
    5トリック全部の宣言 | ナップで5回全部取ったら何点もらえる
  misere: >-
    bidding to win no tricks | are there trumps in misere | does misere beat three or four | what does misere pay |
    my hand is terrible, can I bid to win none | can I bid zero | I took a trick in misere, what do I pay |
    my hand is rubbish, can i bet on winning none | is mis higher than three or four |
    are there trumps when someone goes mizzy | My hand's terrible, can I bid to lose them all |
    1回も勝たない宣言はできる | ミゼールに切り札はある | イギリスのナップで1回も勝たない宣言ってできる |
    ミゼールって一回も取らなければ勝ちなの
  open-misere: >-
    do I lay my cards face up in misere | does the misere player have to show their hand |
    he's going for no tricks, does he have to lay his cards face up |
    Do I have to lay my cards face up if I go misere | ミゼールは手札を見せる
  wellington: >-
    can I bid over a nap | two of us want to go nap | can I call wellington without a nap | what does wellington pay |
    somebody already called nap but I can win all five too | what is higher than nap |
    someone already called nap but i can win all five too | can you go wellington straight off if nobody's said nap |
    Someone's gone nap but I can get all five too, can I go over him | what's a wellington pay |
    Can you call Wellington if no one has said nap | ナップの上の宣言はある
  blucher: >-
    what beats wellington | what does blucher pay | is there anything higher than wellington |
    can I overcall wellington | went blucher and lost, what's the damage | what on earth is a blucher |
    Lost a blucher, what's the damage | ウェリントンの上の宣言
  revoke: >-
    he did not follow suit when he could have | she trumped it but still had one of the suit |
    he had a heart all along and did not play it | we caught her not following suit |
    what is the penalty for not following | uncle had a spade all along and didn't play it, what's the penalty |
    caught someone reneging after the hand, do we still pay him |
    Uncle trumped my spade then played a spade two tricks later. What's the penalty |
    caught reneging, does he pay the whole table | 持っているのにフォローしなかった |
    マークを持っているのに違うのを出した | フォローしなかったときの罰
  out-of-turn: >-
    he played when it was not his turn | the wrong player led | I played too early |
    I put my card down before it was my go | she led when it was not her lead | is there a fine for playing early |
    i put my card down before it was my go | She put her card down before it was her go | 順番を間違えて出した |
    自分の番じゃないのに出した | 先に出してしまった
  pool: >-
    who wins the pot | does a nap take the pool | what do I have to do to win the kitty money |
    who gets the money in the middle | when does the pot get paid out | Do you only win the pot if you make nap |
    プールは誰がもらえる
  pool-funding: >-
    how much do we put in the pot | does the dealer pay into the pool | the pool is empty |
    do we all chip in every hand or only the dealer | who pays the ante | how do we start the pot again |
    do we all put in the kitty every hand or just the dealer | プールには毎回いくら入れる
  failed-nap: >-
    I lost a nap so do I have to double the pot | I went down on nap, do I pay the pot too |
    lost my nap, do i have to double the pot as well | He blew his nap, does he have to double the pot |
    ナップに失敗したらプールに払う
  peep: >-
    pay a penny to see the top card | can I look at the extra card | can I pay to peek at a card |
    can i pay a penny to see the top card before calling | Can I pay a penny to see the top card | 1枚のぞいていい
  purchase: >-
    can I swap bad cards for new ones | how much does it cost to draw new cards | can I buy new cards before bidding |
    can i pay to swap my bad cards for fresh ones | can you pay to swap your bad cards for fresh ones |
    お金を払って手札を替えられる
  sir-garnet: >-
    can I pick up the extra hand | the five card widow | can I take the five spare cards and go nap |
    mate says if you go nap you can pick up the extra hand and keep the best five |
    Bloke at the pub says if you go nap you can pick up the extra hand and keep the best five |
    予備の5枚を取ってナップ
  next-dealer: >-
    whose deal is it | does the winner or the loser deal next | does the same dealer deal again |
    does the winner deal or does it go round | who deals the next hand | does the deal move left |
    whose deal is it now, winner or next one round | 次の親は誰 | 次は誰が配る | 親は交代する |
    次配るの誰？さっきのナポレオン | 次は誰が配るの
  match: >-
    what score do we play up to | how many hands do we play | when does the game end | we finished on the same score |
    what total do we play up to | how do we decide the overall winner | we are level at the end |
    How many hands do we play before someone's won overall | 何回戦やる | 何点で終わり | 総合優勝 |
    何ゲームやったら終わり | 最後に同点だったら | 何回戦やったら終わりなの |
    何回やったら終わり？総合優勝はどう決める
  misdeal: >-
    the dealer messed up the deal, do we start again | he dealt in the wrong order | we forgot to cut |
    the pack has a card missing | do we redeal after a misdeal | dealer missed someone out, do we start over |
    dealer missed someone out, do we start again | 配り間違えたらやり直し | 配る順番をミスした | 配るのを失敗した |
    配り間違えたっぽい、やり直し | 配り間違えたんだけどやり直し
  exposed-card: >-
    a card flipped over while dealing and everyone saw | I dropped a card face up |
    I saw one of his cards by accident | a card was face up in the pack |
    an ace flipped over while dealing and everyone saw | I dropped my king on the table and everyone saw it |
    配っているときにカードが表になった | カードを落として見えてしまった | カードがめくれた |
    カード落として見えちゃったんだけどどうする | 手札落として見えちゃった場合どうする
  wrong-count: >-
    I have one more card than everyone else | I only have four cards | somebody has six cards |
    he ran out of cards early | I am a card short | somebody was dealt the wrong number of cards |
    two tricks in and i've got one more card than everyone else |
    We're on the third trick and I've just noticed I've got one card too many | 自分だけ手札が1枚足りない |
    手札が1枚多い | 最後にカードが余った | 手札の枚数が合わない | 途中で気づいたけど自分だけ手札1枚足りない |
    終盤なのに一人だけ手札が1枚足りない
  change-of-bid: >-
    I said four but meant three, am I stuck with it | can I take back my bid | can I lower my call |
    I changed my mind about bidding | said four but meant three, am i stuck with it |
    I said four but meant three, can I change it | 宣言を言い直せる | 宣言を間違えたので取り消したい |
    宣言した後にマークを変えられる | 14って言っちゃったけど13に言い直せる | 15って言っちゃったけど取り消せる |
    ナポレオンに決まってから切り札のマーク変えてもいい
  take-back: >-
    I put down the wrong card, can I pick it up | can I change the card I just played | is a card laid a card played |
    I led the wrong card by mistake | put down the wrong card, can i pick it up if nobody's played yet |
    Put down the wrong card, can I pick it back up if nobody's played yet | 出すカードを間違えたので戻していい |
    一度出したカードを引っ込められる | 出し直していい | 出すカード間違えた、戻していい |
    間違えて出したカード戻していい
  silence: >-
    the rules do not say | our rules do not mention this, what do we go by | the book has nothing on it |
    our rules don't mention this at all, what do we go by | The rules don't cover this at all, how do we settle it |
    ルールに書いていない | 説明書に載っていないことはどうする | 説明書に載ってないことで揉めたらどうすればいい |
    ルールに書いてないことで揉めたらどうすればいい
  two-jokers: >-
    both jokers were played in one trick | can we use two jokers | which is higher, the red joker or the black |
    both jokers came out in the same trick | playing with both jokers, which one is stronger | ジョーカーが2枚出た |
    ジョーカー2枚だと赤と黒どっちが強い | ジョーカー2枚入れたとき赤と黒どっちが強い |
    赤ジョーカーと黒ジョーカーが同時に出たらどっちが勝つ
  no-trumps: >-
    can I bid without a trump suit | is there a no trump bid |
    can i bid without choosing a suit in japanese napoleon | Can Napoleon go no trumps in the Japanese version |
    切り札なしの宣言 | 切り札なしで立てる | 切り札なしで立つのってあり | 切り札なしで宣言ってできる
  exchange-first: >-
    do I name the partner before or after taking the kitty | can I see the kitty before I choose my partner |
    can i look at the middle cards first and then choose my partner |
    Can I look at the middle cards first and then call my partner | 副官の指名は交換の前か後か |
    真ん中のカードを見てから副官を決めていい | 真ん中のカード見てから副官決めてもいい |
    真ん中の札を見てから副官を指名してもいい
  own-rungs: >-
    does the ♥K beat the ♥Q in yoromeki | can another card cancel the ♥Q |
    we have our own card that kills the mighty | よろめきを♥Kで返せる |
    うちの地元だと特定の札が揃ったときだけ勝てるカードがあるんだけどそういうのあり |
    うちの地元だとマイティと正Jと裏Jが揃ったときだけ勝つカードがあるんだけど、そういうのあり
  joker-fades: >-
    is the joker weak at the end | does the joker stop working in the last few tricks |
    friend says the joker is worthless near the end of the hand | Is the joker worthless if you keep it till the end |
    終盤のジョーカーは弱い | ジョーカーは8ターン目から弱くなる | 終盤になるとジョーカー弱くなるって言われた |
    最後までジョーカー残すと弱くなるって本当
  any-time: >-
    can I play the mighty when I could follow suit | can I play the ♠A on any suit | マイティはいつでも出せる |
    マークを無視して役札を出せる | マイティってマーク無視していつでも出せる |
    マイティはマーク無視していつでも出せるの
  hunting-jacks: >-
    can an ordinary jack beat the trump jack | ただのJで正ジャックを倒せる |
    ただのJで正ジャックを倒せるルールってある | 普通のジャックで正ジャックを狩れるって聞いたんだけど
  plain-jacks: >-
    where do the other two jacks rank | is an ordinary jack below the queen |
    does the jack of the other colour just go under the queen | 普通のJの強さ | 役のないジャックは弱い |
    正でも裏でもないジャックってQより弱い | 正でも裏でもないJはQより下
  joker-killer: >-
    the ♠3 and the joker in the same trick | can anything kill the joker |
    he says the three of spades kills my joker | my friend says the 3 of spades kills the joker |
    スペ3はジョーカーに勝つ | スペ3返し | ♠3でジョーカーを倒せる | スペ3でジョーカー返せる？大富豪みたいに |
    スペ3でジョーカーに勝てる？大富豪みたいに
  joker-call: >-
    the ♣3 or the ♠3 was led | must I give up my joker | she led a three and says the joker must be played |
    can I force the joker out | she led a 3 and says whoever has the joker must play it |
    He led the three of clubs and says I have to give up my joker | ♣3やスペ3を出されたらジョーカーを出さないとだめ |
    ジョーカーを無理やり出させられる | クラブの3出されてジョーカー出せって言われたんだけど |
    ジョーカー請求されたら絶対出さなきゃだめ | クラブの3出されたらジョーカー出さなきゃいけないの |
    ジョーカー請求ってあり
  joker-first-lead: >-
    can I lead the joker on the first trick | can Napoleon open with the joker straight away |
    can Napoleon open the hand with the joker | 1ターン目にジョーカーを出せる | 初手でいきなりジョーカーを出していい |
    初手でいきなりジョーカー出すのあり | 初手ジョーカーは禁止
  first-trick-trumps: >-
    can I lead a trump on the first trick | can I ruff the opening lead |
    are we allowed to play trumps in the first round |
    Our Japanese colleague says no leading trumps on trick one. Right | 1ターン目に切り札を出せる |
    初手の切り札は禁止 | 一周目から切り札を出していい | 一周目から切り札出していいの |
    1巡目からいきなり切り札出していいの
  same-two-joker: >-
    does the two still win if the joker was played | all one suit except a joker, does the two win |
    All diamonds with a 2 in there but one person played the joker, does the 2 still win |
    ジョーカーが混ざったセイムツー | みんな同じマークで一人ジョーカーでもセイム2になる |
    みんな同じマークで一人ジョーカー、これでもセイム2になる | ジョーカーが混ざってもセイム2になる
  hold-back: >-
    the ♠A is my only spade so must I play it | can I keep the mighty when spades are led |
    am I forced to waste the mighty following suit | spades led and my only spade is the mighty, can i save it |
    Spades led and my only spade is the mighty. Do I have to waste it |
    スペードがマイティしかないときは出さないとだめ | マイティ請求 | マイティを温存していい |
    スペード出されて手持ちのスペードがマイティだけ、温存できる |
    スペードが台札で手持ちのスペードがマイティだけ。出すしかない
  first-trick: >-
    do trumps count on the first trick | does the mighty work on the first trick |
    do special cards have no power in the first round | does the mighty still have its power in the very first trick |
    1ターン目は切り札や役札が無効 | 最初の一周は役札の効果がない | 最初の一周は役札の効果ないって本当 |
    最初のターンは役札の効果なしだよね
  last-trick: >-
    does the joker or the two count on the last trick | do trumps and the mighty still work on the final card |
    最終ターンは役札が無効 | ラスト1枚でも切り札やマイティは効く | ラスト1枚のときも切り札とかマイティって効く |
    ラストの1枚でもマイティや正ジャックは有効
  no-tens: >-
    do we count the tens or only the court cards | 10は絵札に入れない | 10は数えないで16枚でやるルールもある |
    10は絵札に数えないって言う人がいるんだけど
  siberian: >-
    Napoleon took all twenty pictures | do we lose if we win every picture | is taking every picture a loss |
    we won all 20 picture cards and they say that means we lose |
    Napoleon's team got all 20 and now they're telling us that means we lose | 絵札を全部取ったら負け |
    20枚全部取ると逆に負け | 絵札20枚全部取ったら逆に負けって言われた | シベリア送りって何 |
    20枚全部取ったら逆に負けってほんと | シベリア送りって何ですか

# The site's own pages, likewise. A sheet and a lesson are those of the book that the query names, or else the usual one.
games: {japanese: 'japanesenapoleon|japanese|なぽれおん', nap: 'britishnap|なっぷ|nap(?!oleon)'}
pages:
  how-to-play: how to play | how do you play | learn the game | beginner | tutorial | the basic rules | 遊び方 | やり方 | あそびかた | 初心者 | 基本のルール
  sheets: sheet to print | crib sheet | cheat sheet | rules on one page | summary | 早見表 | 印刷 | まとめ
  trick: who wins this trick | trick calculator | which card wins | このトリックは誰の勝ち | 勝敗判定
  compare: compare the books | differences between the rules | 比較 | ルールの違い
  referee: referee a hand | keep the score | scorekeeper | 審判 | 判定 | 得点記録
