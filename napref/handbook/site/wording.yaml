# How players put things, for the site's search. Nothing here is shown. It is model-written.

# Each line is one idea, in English and Japanese. The search takes all its words for the first.
alike:
- everyone, everybody, all of us, we all, 全員, みんな, 皆
- nobody, no one, noone, none, 誰も, だれも
- bid, declare, declaration, pledge, contract, overcall, outbid, 宣言, ビッド, 立候補, 競り, せり, コール, 契約
- pass, パス, 降り
- win, won, winner, 勝ち, 勝っ, 勝つ, 勝て, 勝利, 勝者
- beat, beaten, stronger, strong, strongest, strength, powerful, outrank, versus, vs, kill, topple, 強い, 強く, 強さ, 最強, 倒
- lose, lost, loser, fail, failure, go down, went down, bust, 負け, 失敗, 敗北
- lead, led, goes first, go first, plays first, play first, start, open with, リード, 台札, 最初に出, 先に出, 先手, 初手
- first trick, opening trick, trick one, first round, first turn, 第1トリック, 1トリック目, 1ターン目, 1巡目, 1周目, 初回, 最初のトリック, 最初のターン, 一巡目, 初ターン
- last trick, final trick, last round, last turn, 最終トリック, 最後のトリック, 最終ターン, 最後のターン
- trick, トリック, ターン
- trump, ruff, 切り札, 切札, きりふだ
- suit, heart, spade, diamond, club, スート, マーク, 柄, ハート, スペード, ダイヤ, クラブ, クローバー
- follow, フォロー
- joker, ジョーカー, ババ, ジョーカ
- mighty, almighty, マイティー, マイティ, オールマイティ, オルマ, スペキュレーション
- jack, knave, bower, ジャック
- adjutant, partner, secretary, aide, lieutenant, teammate, ally, 副官, 相方, パートナー, 味方, 秘書
- name, nominate, call for, called card, 指名, 指定
- napoleon, ナポレオン, ナポ
- opponent, coalition, allies, defender, defence, 連合軍, 連合, 敵, 平民, 市民
- kitty, widow, blind, middle, centre, center, leftover, left over, spare, 場札, 真ん中, 中央, 余り, 余った, 残り札, 伏せ札, 山札, ウィドー
- discard, throw away, threw away, thrown away, put away, bury, dump, 捨て札, 捨て
- swap, exchange, change, replace, trade, 交換, 入れ替え, 取り替え
- picture, honour, honor, face card, court card, scoring card, 絵札, 得点札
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
- again, come back, back in, rejoin, re-enter, second time, twice, もう一度, 再び, 再度, 復帰, 戻
- stop, finish, end, over, quit, 終, やめ, 打ち切
- give up, concede, surrender, resign, 投了, 降参, あきらめ, 諦め
- every, all, whole, sweep, 全部, すべて, 全て, 総取り, 独占
- exactly, just, precisely, ぴったり, ちょうど
- extra, more than, overtrick, too many, 多く, 余分, 超え
- turn, his go, her go, my go, your go, 順番, 手番, 番
- wrong, mistake, accident, accidentally, 間違, 誤, うっかり, ミス
- next, 次
- match, game, 試合, ゲーム
- two, deuce, 2
- ten, 10, 10s
- twenty, 20
- number, 11, 12, 13, 14, 15, 16, 17, 18, 19, 枚数

# For each ruling, some ways to ask for it in the middle of a game.
asked:
  players:
  - how many people do we need
  - can three, six or seven of us play
  - can we play with just two players
  - 何人で遊べる
  - 3人や6人でもできる
  pack: [do we use the whole deck, which cards do we take out, do we remove the low cards, 使うカードは何枚, 抜くカードはある]
  joker: [do we play with the joker, should we take the joker out of the pack, is the joker the best trump in nap, ジョーカーは入れる, ジョーカーなしで遊ぶ]
  hand-size:
  - how many cards each with four, five or six players
  - how many cards are dealt
  - how many cards go in the kitty
  - 1人に何枚ずつ配る
  - 5人だと手札は何枚
  - 場札は何枚
  cut: [who is the first dealer, cutting for the deal, is the ace high or low in the cut, we cut the same card, 最初の親の決め方]
  deal: [do we deal one at a time, how do I deal, misdeal, somebody was dealt the wrong number of cards, カードの配り方, 配り間違い]
  bids:
  - what is the lowest bid
  - what is the highest bid
  - can I bid one
  - can I bid the same as the last player
  - do I have to bid higher
  - 宣言は何枚から
  - 最高で何枚まで宣言できる
  suit-order:
  - which suit is highest in the bidding
  - we both bid the same number in different suits
  - does 14 spades beat 14 clubs
  - 同じ枚数の宣言はどのスートが上
  - マークの強さの順番
  auction:
  - can I bid again after passing
  - who bids first
  - how many rounds of bidding
  - can I raise or change my bid
  - who becomes Napoleon
  - パスした後でまた宣言できる
  - 競りは誰から始める
  - ナポレオンの決め方
  all-pass: [nobody wants to bid, we all passed, do we deal again if there is no bid, is the dealer stuck with it, 誰も宣言しない, 誰もナポレオンにならない, 流局]
  adjutant: [how do I pick my partner, which card can I call for the partner, can I name the joker or any card, 副官の決め方, 副官はどのカードでも指名できる]
  alone:
  - I named a card that is in my own hand
  - the card I called was in the kitty
  - can Napoleon play with no partner
  - nobody has the called card
  - 指名したカードが場札にあった
  - 自分の手札を副官に指名できる
  - 副官がいない
  exchange:
  - who gets the cards in the middle
  - does Napoleon pick up the kitty
  - how many cards does Napoleon discard
  - 場札は誰がもらう
  - 手札の交換はいつ
  - 何枚捨てる
  adjutant-secret:
  - can the partner tell anyone
  - when do we find out who the partner is
  - does Napoleon know who is on his side
  - 副官は名乗っていい
  - 副官はいつ分かる
  - 副官がばれる
  hidden-cards:
  - can I look back at the last trick
  - may I see the kitty or the discards
  - can I show my hand
  - 前のトリックを見ていい
  - 手札を見せていい
  turn:
  - who leads the first trick
  - who starts after the bidding
  - who leads next after winning a trick
  - do we play clockwise
  - 誰が最初に出す
  - 次は誰から出す
  - 順番は時計回り
  first-lead: [must the first card be a trump, who picks trumps, do I have to say what trumps are, what suit is trumps, 切り札の決め方]
  follow-suit:
  - do I have to follow suit
  - what can I play if I have none of the suit
  - must I trump when I can't follow
  - can I trump while I still hold the suit led
  - do I have to beat the card or try to win the trick
  - 同じマークを持っていたら出さないとだめ
  - 同じマークがないときは何を出す
  - 切り札はいつでも出せる
  suit-led: [is the ace high, can a card of another suit win, what order do the cards rank in, nobody played a trump so who wins, 違うマークのカードは勝てる, 数字の強さ]
  trumps: [does a low trump beat an ace, two of us trumped so who wins, 切り札と台札はどちらが強い, 切り札が2枚出た]
  ladder:
  - what is the strongest card
  - order of the special cards
  - joker or mighty, which is stronger
  - does the joker beat the ♠A or the jack of trumps
  - カードの強さの順
  - ジョーカーとマイティはどっちが強い
  - 一番強いカード
  mighty: [can anything beat the ♠A, what is the mighty when spades are trumps, does the ♠A always win, マイティは負けることがある, 切り札がスペードのときのマイティ]
  yoromeki: [the ♥Q and the ♠A fell in the same trick, does the ♥Q beat the ♠A, can the queen beat the mighty, ♥Qと♠Aが同時に出た, マイティが♥Qに負ける]
  right-jack: [does the jack of trumps beat the ace of trumps, which is the top jack, 切り札のジャックの強さ]
  left-jack:
  - is the jack of the same colour a trump
  - the other jack when hearts, diamonds, clubs or spades are trumps
  - does the other jack follow its own suit
  - 同じ色のジャックは切り札扱い
  same-two:
  - everyone followed suit and I played the two
  - all the cards are the same suit so does the 2 win
  - does a two beat the ace, the jack or the mighty
  - 全員同じマークで2を出した
  - セイムツーは1ターン目も有効
  joker-lead:
  - somebody led the joker so what do we play
  - do I name a suit when I lead the joker
  - does a led joker call for trumps
  - ジョーカーを最初に出したら何を出す
  - ジョーカーで切り札請求
  joker-follow:
  - can I play the joker while I still hold the suit
  - can the joker be played at any time
  - does the joker win if it was not led
  - ジョーカーはいつでも出せる
  - ジョーカーを途中で出したら勝てる
  pictures: [which cards score, do tens and aces count, how many picture cards are there, does the joker count as a picture, 10やエースは絵札に入る, 絵札は全部で何枚]
  discards:
  - can Napoleon throw away picture cards
  - who do the discarded pictures count for
  - must the discards be shown
  - 絵札を捨てていい
  - 捨てた絵札は誰のもの
  contract:
  - we took exactly the number we bid, is that enough
  - how many do we need to win
  - one short of the bid
  - do the partner's cards count towards the bid
  - 宣言ちょうどの枚数で勝ち
  - 勝利条件
  - 何枚取れば勝ち
  - 1枚足りない
  payout:
  - how many points do Napoleon and the partner get
  - how do we keep score
  - what do we score for winning or losing
  - is there a bonus for taking all twenty or playing alone
  - 勝ったら何点もらえる
  - 負けたら何点
  - 点数の計算
  early-stop:
  - can we stop once the bid can't be made
  - do we have to play out the hand
  - he has already made it so can we stop now
  - can I give up
  - 勝敗が決まったら途中で終わっていい
  - 最後までやる
  ledger: [who pays whom, do I pay every player, do we play for money or keep score]
  stakes: [how much do I get for making three or four, what do I pay if I fail my bid, do extra tricks count or pay anything]
  nap: [how much do I win or owe for a nap, I went nap and lost, I took all five tricks]
  misere: [bidding to win no tricks, are there trumps in misere, does misere beat three or four, what does misere pay]
  open-misere: [do I lay my cards face up in misere]
  wellington: [can I bid over a nap, two of us want to go nap, can I call wellington without a nap, what does wellington pay]
  blucher: [what beats wellington, what does blucher pay]
  revoke:
  - he did not follow suit when he could have
  - she trumped it but still had one of the suit
  - I played the wrong suit by mistake, can I take it back
  - 持っているのにフォローしなかった
  out-of-turn: [he played when it was not his turn, the wrong player led, I played too early, 順番を間違えて出した]
  pool: [who wins the pot, does a nap take the pool, what do I have to do to win the kitty money]
  pool-funding: [how much do we put in the pot, does the dealer pay into the pool, the pool is empty]
  failed-nap: [I lost a nap so do I have to double the pot]
  peep: [pay a penny to see the top card, can I look at the extra card]
  purchase: [can I swap bad cards for new ones, how much does it cost to draw new cards]
  sir-garnet: [can I pick up the extra hand, the five card widow]
  next-dealer: [whose deal is it, does the winner or the loser deal next, does the same dealer deal again, 次の親は誰]
  match: [what score do we play up to, how many hands do we play, when does the game end, we finished on the same score, 何回戦やる, 何点で終わり, 総合優勝]
  silence: [the rules do not say, ルールに書いていない]
  two-jokers: [both jokers were played in one trick, can we use two jokers, ジョーカーが2枚出た]
  no-trumps: [can I bid without a trump suit, 切り札なしの宣言]
  exchange-first: [do I name the partner before or after taking the kitty, 副官の指名は交換の前か後か]
  own-rungs: [does the ♥K beat the ♥Q in yoromeki]
  joker-fades: [is the joker weak at the end, 終盤のジョーカーは弱い]
  any-time: [can I play the mighty when I could follow suit, マイティはいつでも出せる]
  joker-killer: [the ♠3 and the joker in the same trick, スペ3はジョーカーに勝つ, スペ3返し]
  joker-call: [the ♣3 or the ♠3 was led, must I give up my joker, ♣3やスペ3を出されたらジョーカーを出さないとだめ]
  joker-first-lead: [can I lead the joker on the first trick, 1ターン目にジョーカーを出せる]
  first-trick-trumps: [can I lead a trump on the first trick, can I ruff the opening lead, 1ターン目に切り札を出せる, 初手の切り札は禁止]
  same-two-joker: [does the two still win if the joker was played, ジョーカーが混ざったセイムツー]
  hold-back: [the ♠A is my only spade so must I play it, can I keep the mighty when spades are led, スペードがマイティしかないときは出さないとだめ, マイティ請求]
  first-trick: [do trumps count on the first trick, does the mighty work on the first trick, 1ターン目は切り札や役札が無効]
  last-trick: [does the joker or the two count on the last trick, 最終ターンは役札が無効]
  siberian: [Napoleon took all twenty pictures, do we lose if we win every picture, 絵札を全部取ったら負け]
