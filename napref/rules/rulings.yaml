# Every ruling, in the order of a hand. An id is permanent: people cite it.
# `example` picks the scenarios that `cite` shows, if not the first: each by how its id goes on, after any `GAME:`.
# A ruling with no `game` belongs to both. One with `custom` is played by some tables, and by few books or none.
# `if_absent` is said of a book that lacks it, where the usual words would mislead.
# `setting` tells an author how to turn a custom on. `defaults` credits the work from which an option's default comes.
# An `accident` can happen only at a table, so it has no option and no scenario, and no engine is tested on it.
# The one with `limits` holds under every book; napref/harness/judge/limits/ has the test for each.

players: {title: The table, question: "How many can play?", names: [table size, seats, 人数]}
pack:
  title: The pack
  question: Which cards are in the pack?
  names: [deck, stripped pack, short pack, stripped deck]
joker:
  title: The Joker in the pack
  question: Is there a Joker, and in Nap what does it do?
  names: [no joker, top trump, ジョーカー]
hand-size:
  title: Hands and kitty
  question: How many cards does each player get, and how many are left aside?
  names: [kitty size, hand, 手札]
cut: {title: The cut, question: "Who deals first?", names: [first dealer, draw]}
deal: {title: The deal, question: "In what order are the cards dealt?", names: [dealing]}
bids:
  title: The bids
  question: What may be bid, and what beats a bid?
  names: [bid, minimum bid, maximum bid, pledge, 宣言]
suit-order:
  game: japanese
  title: The order of suits
  question: Does a higher suit beat the same number?
  names: [suit rank]
auction:
  title: The auction
  question: Who calls when, and when does the bidding end?
  names: [bidding, pass, re-entry, 競り, せり]
all-pass:
  title: Everyone passes
  question: What happens when everyone passes?
  names: [no bid, redeal, everybody passes, nobody bids, passed out, thrown in, dealer must bid, 配り直し, 全員パス]
adjutant:
  game: japanese
  title: The Adjutant
  question: How does Napoleon get a partner?
  example: second-to-the-left
  names: [partner, named card, secretary, aide, fukukan, 副官]
alone:
  game: japanese
  title: Playing alone
  question: What if no other player holds the named card?
  example: kitty-card-and-napoleon
  names: [solo, going alone, 独り立ち, 一人立ち]
exchange:
  game: japanese
  title: The exchange
  question: When does Napoleon take the kitty, and what goes back?
  example: kitty-and-hand-cards
  names: [kitty, widow, blind]
adjutant-secret:
  game: japanese
  title: The secret
  question: Who may know the Adjutant, and when?
  names: [reveal, leak, secret]
hidden-cards:
  title: Hidden cards
  question: Which cards may a player see?
  names: [view]
turn:
  title: Whose turn
  question: Who leads, and who plays next?
  example: japanese:winner-leads
  names: [lead, opening lead, order of play]
first-lead:
  game: nap
  title: The first lead sets trumps
  question: How are trumps chosen?
  example: hoffmann-whole-hand
  names: [trump suit, choosing trumps]
follow-suit:
  title: Following suit
  question: Which cards may be played to a trick?
  names: [legal plays, must follow, void, マストフォロー]
  example: holding-clubs
suit-led:
  title: The suit led
  question: Who wins a trick with no trump or special card in it?
  names: [card rank, highest card, aces high, 台札]
trumps:
  title: Trumps
  question: What does a trump beat?
  names: [trump, ruff, 切り札, 切札]
ladder:
  game: japanese
  title: The ladder
  question: When special cards meet, which wins?
  names: [card strength, hierarchy, ranking, special cards, 役札]
mighty:
  game: japanese
  title: The Mighty
  question: Which card is the Mighty, and what does it beat?
  names: [almighty, ♠A, ace of spades, speculation, マイティ, オールマイティ, オルマ, スペキュレーション]
yoromeki:
  game: japanese
  title: Yoromeki
  question: Does the ♥Q beat the Mighty, and must she lead to do it?
  names: [♥Q, queen of hearts, heart queen, よろめき]
right-jack:
  game: japanese
  title: The Right Jack
  question: How strong is the Jack of trumps?
  names: [sei-jack, right bower, 正ジャック, 正J, 表J]
left-jack:
  game: japanese
  title: The Left Jack
  question: How strong is the other Jack of the trump colour, and which suit is it?
  names: [ura-jack, left bower, 裏ジャック, 裏J]
club-ace:
  game: japanese
  title: The ♣A and the ♦Q
  question: Is the ♣A a special card, and what beats it?
  names: [♣A, ♦Q, ace of clubs, queen of diamonds, diamond-queen]
same-two:
  game: japanese
  title: Same-2
  question: When does a 2 win the trick, and does that count on the first trick?
  names: [same-2, セイム2, セイムツー]
  example: first-trick
diamond-king:
  game: japanese
  title: The ♦K
  question: Is the ♦K a special card?
  names: [♦K, king of diamonds, president]
joker-lead:
  game: japanese
  title: The Joker leads
  question: How strong is a led Joker, and what must follow it?
  names: [led joker, named suit, requested suit]
joker-follow:
  game: japanese
  title: The Joker follows
  question: Can the Joker win when it follows, and when may it be played?
  names: [followed joker, joker follows, joker play]
pictures:
  game: japanese
  title: Scoring cards
  question: Which cards count towards the bid?
  names: [picture cards, honours, face cards, 絵札]
discards:
  game: japanese
  title: The discards
  question: Who gets the scoring cards that Napoleon discards?
  example: would-make-the-bid
  names: [discard, 捨て札]
contract:
  title: Making the bid
  question: When is a bid made?
  names: [made, overtricks, coalition, allies, 連合軍]
payout:
  game: japanese
  title: The payout
  question: What does each player score for a hand?
  names: [sweep, margin, perfect win, 得点]
early-stop:
  title: Stopping early
  question: Are the last tricks played once the bid is decided?
  example: japanese:yuasat-beaten
  names: [early finish, stop when decided]
  if_absent: This book has no such rule, so every trick is played.
ledger:
  game: nap
  title: Chips or points
  question: Who pays, and who scores?
  names: [chips, points, scoring]
stakes:
  game: nap
  title: Plain stakes
  question: What is a bid of less than five worth?
  names: [stake]
nap:
  game: nap
  title: Nap
  question: What does a bid of all five tricks win and lose?
  names: [going nap, napoleon, five tricks]
  example: made
misere:
  game: nap
  title: Misère
  question: May a player bid to lose every trick, and for what?
  names: [misery, mis]
  example: one-trick-taken
open-misere:
  game: nap
  title: Open Misère
  question: Is a Misère hand shown?
  names: [misere open, misere ouvert]
wellington:
  game: nap
  title: Wellington
  question: Who may overcall Nap, and for what?
  example: one-short
blucher:
  game: nap
  title: Blücher
  question: Who may overcall Wellington, and what does a failed Blücher cost?
  names: [bluecher]
  example: one-short
revoke:
  game: nap
  title: A revoke
  question: What does it cost to fail to follow suit?
  example: declarer-with-enough-tricks defender-against-a-failed-bid
  names: [renege, reneging, revoking, penalty, リボーク]
  defaults: {revoke_fine: &bicycle 'Bicycle, "Pool Nap"; https://bicyclecards.com/card-games/rule/pool-nap'}
out-of-turn:
  game: nap
  title: A play out of turn
  question: What does a play out of turn cost?
  example: fine-in-a-whole-hand-three
  names: [lead out of turn]
  defaults: {out_of_turn_fine: *bicycle}
pool:
  game: nap
  title: The pool
  question: Is there a pool, and who takes it?
  names: [pot, pool nap]
pool-funding:
  game: nap
  title: Feeding the pool
  question: Who antes, and when?
  names: [ante]
  example: first-hand
failed-nap:
  game: nap
  title: A failed Nap and the pool
  question: What does a failed Nap pay to the pool?
  names: [softer pool, double the pool]
peep:
  game: nap
  title: Peep Nap
  question: Who may look at the spare card?
  example: declarer-looks
  names: [spare card]
purchase:
  game: nap
  title: Purchase Nap
  question: May players buy new cards?
  example: cards-replaced
  names: [buy, ecarte nap]
sir-garnet:
  game: nap
  title: Sir Garnet
  question: May a Nap bidder take five spare cards?
  example: keeps-any-five
  names: [garnet]
next-dealer:
  title: The next dealer
  question: Who deals the next hand?
  names: [deal passes, rotation]
match:
  title: The match
  question: When is a match over, and who has won it?
  names: [target, game end, tie]
  example: japanese:ten-hands nap:nap-thirty-
misdeal:
  accident: true
  title: A misdeal
  question: What if the deal goes wrong?
  names: [mis-deal, faulty pack, fresh deal, 配り間違い, ミスディール]
exposed-card:
  accident: true
  title: An exposed card
  question: What if a card is seen by accident?
  names: [card face up, dropped card, 見えたカード]
wrong-count:
  accident: true
  title: A wrong number of cards
  question: What if a player has too many cards, or too few?
  names: [too many cards, too few cards, missing card, 枚数違い]
change-of-bid:
  accident: true
  title: Changing a bid
  question: May a call be changed or withdrawn?
  names: [withdraw a bid, retract, 宣言の取り消し]
take-back:
  accident: true
  title: Taking back a card
  question: May a card that was played be taken back?
  names: [undo, take back, 待った, 出し直し]
silence:
  title: The limits of silence
  question: What must hold where a book says nothing?
  names: [limits, free, unwritten rules]
  limits:
    a-move: A seat whose turn it is has something legal to do, and a cut that is drawn again has someone to draw.
    stays-legal: Whether an action is legal does not depend on what comes after it.
    one-settlement: A hand pays the same whether it is played out or only settled.
    trick-winner: A trick goes to a card that some value of the open options would give it to.
    winning-side: Fines and the pool aside, every seat on a hand's winning side scores more than every seat that lost.
    chips: Chips only move, among the seats and the pool. None is made and none is lost.
    totals: A match's totals are its scores, less antes that the book's way of funding the pool could ask for.
    highest-total: A match goes to the highest total, or to one that has just reached its target.
    given-part: >-
      What the book does say still holds. A Japanese pack is all dealt; the last bid stands; a stake, a fine, a
      price or an ante is at least one chip, paid by the seat that owes it; a failed bid
      takes no pool; antes are equal but for the dealer's; Blücher is worth more than Wellington; a target ends a match.
    reach: >-
      A silence frees only what it could change. It cannot name a seat that is not at the table or in the cut, offer a card
      that is not held, bar an action on which it has no bearing, or move the chips of a seat that has no part in it.

two-jokers:
  game: japanese
  title: Two Jokers
  question: Is there a second Joker, and which wins when they meet?
  names: [second joker, red joker, black joker, JK2, 54 cards]
  custom: >-
    The pack has 54 cards, with a black Joker and a red one. Each has all the Joker's powers, but when they
    meet only the senior does. That is mostly the one of the trump colour.
  setting: The black Joker is written JK, and the red one JK2.
  seen_in: [her0e1c1/Napoleon]
no-trumps:
  game: japanese
  title: No trumps
  question: May a bid be for a hand with no trumps?
  names: [NT, no trump, ノートランプ]
  custom: >-
    A bid such as 13 no trumps ranks above 13 spades. The hand then has no trumps and no top Jacks, but the Mighty, Yoromeki
    and Same-2 stand.
  seen_in: [okey0226/napoleon]
exchange-first:
  game: japanese
  title: Exchanging first
  question: Does Napoleon see the kitty before naming the Adjutant's card?
  custom: >-
    Napoleon exchanges with the kitty, and only then names a card. Naming one that Napoleon holds or has put away
    means playing alone.
  seen_in: [okey0226/napoleon]
own-rungs:
  game: japanese
  title: A table's own killers
  question: Does some card win when it meets certain others?
  names: [killer, own rung, yoromeki gaeshi, よろめき返し, キラー]
  custom: >-
    The ♥K wins when it meets the ♠A and the ♥Q together, and the ♥A when it meets all three. Elsewhere the ♣4 topples
    the Mighty, the ♦Q the Right Jack and the ♣Q the Left.
  setting: Put such a rung on the ladder, like KH-over-AS-QH.
  seen_in: ["https://ja.wikipedia.org/wiki/ナポレオン_(日本のトランプゲーム)"]
joker-fades:
  game: japanese
  title: The Joker fades
  question: Does the Joker lose its power late in the hand?
  custom: From a set trick on, mostly the eighth, the Joker is the weakest card even when it is led.
  seen_in: ["https://ja.wikipedia.org/wiki/ナポレオン_(日本のトランプゲーム)"]
any-time:
  game: japanese
  title: Played at any time
  question: May some card be played by a player who could follow suit?
  names: [free play]
  custom: >-
    The Mighty, or the Left Jack, may be played to any lead. It must still follow its own suit, unless it may also be
    held back.
  seen_in: [her0e1c1/Napoleon, "https://ja.wikipedia.org/wiki/ナポレオン_(日本のトランプゲーム)"]
hunting-jacks:
  game: japanese
  title: Hunting Jacks
  question: Can a plain Jack catch a top Jack?
  names: [hunting jack, 狩りJ, 狩J]
  custom: >-
    The ♠J and ♥J hunt each other, and so do the ♣J and ♦J. A top Jack loses to its hunter, unless the
    Mighty or the other top Jack is in the trick.
  setting: Put hunting-jack on the ladder, above both Jacks.
  seen_in: [ksleep98/napoleon-game-4players]
plain-jacks:
  game: japanese
  title: Low Jacks
  question: Where does a Jack rank that is neither top Jack?
  names: [plain jack]
  custom: A Jack of the other colour is the lowest card of its suit, below the 2.
  seen_in: [ksleep98/napoleon-game-4players]
joker-killer:
  game: japanese
  title: The Joker killer
  question: Does the ♠3 beat the Joker?
  names: [♠3, three of spades, ジョーカーキラー]
  custom: The ♠3 wins a trick that has the Joker in it.
  setting: Put joker-killer on the ladder, above the Joker.
  seen_in: [yuta-yoshinaga/go_trumpcards]
joker-call:
  game: japanese
  title: The Joker call
  question: Can a lead force the Joker out?
  names: [♣3, joker request, joker demand, ジョーカー請求]
  custom: When the calling card is led, the ♣3 at some tables and the ♠3 at others, whoever holds the Joker must play it.
  example: yuasat-club-three-led
  seen_in: [masakitk/napoleon, hayato95/napoleon-app, Moiterika/prologo]
joker-first-lead:
  game: japanese
  title: No Joker to open
  question: May Napoleon lead the Joker to the first trick?
  custom: The Joker may not be led to the first trick.
  seen_in: ["http://cf945206.cloudfree.jp/package/napoleon/rule.txt", s-deme/trump_geme]
first-trick-trumps:
  game: japanese
  title: No trumps to open
  question: May a trump be led or played to the first trick?
  custom: >-
    A trump may not be led to the first trick. Some tables bar trumps from the whole of that trick. Either way, a
    player who has no other legal card may play a trump. The Joker is not a trump, and the Left Jack is one only
    where it belongs to the trump suit.
  seen_in: [suntzu-pingfa/naporoid]
same-two-joker:
  game: japanese
  title: The Joker in Same-2
  question: Does the Joker spoil Same-2?
  custom: The Joker counts as a card of the suit to follow, so Same-2 still applies.
  seen_in: [masakitk/napoleon]
hold-back:
  game: japanese
  title: Holding back the Mighty
  question: Must the Mighty be played to follow suit?
  custom: >-
    A player whose only card of the suit led is the Mighty may play anything. Some tables spare the two top
    Jacks as well.
  seen_in: [masakitk/napoleon, Moiterika/prologo]
first-trick:
  game: japanese
  title: A quiet first trick
  question: Do trumps and special cards count on the first trick?
  custom: >-
    On the first trick plain trumps have no power, or special cards have none, or neither have. A special card
    with no power ranks as printed, and a Joker with none wins nothing and is not called out.
  seen_in: [ksleep98/napoleon-game-4players, masakitk/napoleon]
last-trick:
  game: japanese
  title: A quiet last trick
  question: Do trumps and special cards count on the last trick?
  custom: The last trick is spared in the same ways as the first may be, or from Same-2 alone.
  seen_in: [masakitk/napoleon]
no-tens:
  game: japanese
  title: Tens do not score
  question: Are the tens scoring cards?
  names: [17 cards, tens]
  custom: Only Jacks, Queens, Kings and Aces score, which makes 16 cards, or 17 where the Joker scores too.
  seen_in: [yuta-yoshinaga/go_trumpcards]
siberian:
  game: japanese
  title: The Siberian rule
  question: What if Napoleon's side takes every scoring card?
  names: [siberia, slam, シベリア]
  custom: >-
    Napoleon's side loses if it takes every scoring card, unless the bid was 20 or more. At a few tables a Coalition
    that takes them all loses too.
  seen_in: [Satva39/shuffleup, Moiterika/prologo, s-deme/trump_geme]
