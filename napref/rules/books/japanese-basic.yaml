format: 1
id: japanese-basic
game: japanese
order: 3
work: >-
  Yuji Akagiri (赤桐裕二), "ナポレオン", basic rules, revised 2009; read from the deal to the first bid, and from there
  as s-deme/trump_geme reports it; https://gamefarm.jp/rule/napoleon.html
short: Akagiri, "Napoleon"
second_hand: true
about: The ordinary game, for four to seven. Start here if your table has no book of its own.
not_modelled:
  - Of the page's many variants, napref has no option for bidding in any order, a second auction once the kitty is shown, several Adjutants, or betrayal.
# A passage is named by what it is about.
rulings:
  players:
    heading: on the players
    says: Four to seven can play, and five is best.
    stated: {players: [4, 5, 6, 7]}
  pack:
    heading: on the cards
    says: All 52 cards are used, however many play.
    stated: {removed: []}
  joker:
    heading: on the cards
    says: One Joker is added.
    stated: {joker: true}
  hand-size:
    heading: on the deal
    says: Four players get twelve cards each, five get ten, six get eight and seven get seven. The rest are the kitty.
    stated: {hand_size: {4: 12, 5: 10, 6: 8, 7: 7}}
  cut:
    says: The first dealer is chosen in any way that the table likes.
  deal:
    heading: on the deal
    says: The cards are dealt one at a time, and what is left over lies face down in the middle.
    stated: {deal: singly}
  bids:
    heading: on bidding
    says: >-
      A bid names trumps and a number of scoring cards, up to all 20, and must beat the last. Each group fixes its own
      lowest bid, from about 10 to 14.
    stated: {max_bid: 20}
    ambiguous: {min_bid: [12, 10, 11, 13, 14]}
  suit-order:
    heading: on bidding
    says: Between equal numbers, clubs are lowest, then diamonds, hearts and spades.
    stated: {suit_order: CDHS}
  auction:
    heading: on bidding
    says: >-
      Calls go clockwise from the dealer's left, and a player who has passed may bid later. A bid stands when all the
      others pass in a row.
    note: Whether 20 spades waits for those passes is unclear.
    stated: {auction: reenter}
    ambiguous: {top_bid_ends_auction: [false, true]}
  all-pass:
    heading: on bidding
    says: If everyone passes, the hand is thrown in.
    stated: {all_pass: redeal}
  adjutant:
    heading: on the Adjutant
    says: Before taking the kitty, Napoleon names any card. Its holder is the Adjutant.
  alone:
    heading: on the Adjutant
    says: If Napoleon holds the named card, or it lies in the kitty, Napoleon plays alone.
    stated: {own_card: alone, kitty_card: alone}
  exchange:
    heading: on the kitty
    says: Napoleon takes the whole kitty and puts away as many cards, of any kind.
    note: Whether a program shows the larger hand in between is its own affair.
    ambiguous: {kitty_taken_up: [on-naming, on-discarding]}
  adjutant-secret:
    heading: on the Adjutant
    says: The Adjutant stays unknown until the named card is played.
    note: A program may tell its holder or not.
    stated: {adjutant_revealed: when-played}
    ambiguous: {adjutant_told: [false, true]}
  hidden-cards:
    heading: on the deal
    says: The kitty lies face down, and each player has a hand of their own.
  turn:
    heading: on the play
    says: Napoleon leads first, and the winner of each trick leads the next.
  follow-suit:
    heading: on the play
    says: A player who has the suit led must follow, even with the Mighty. Anyone else may play any card.
  suit-led:
    heading: on the ranks
    says: Failing anything stronger, the highest card of the suit led wins.
  trumps:
    heading: on the ranks
    says: A trump beats the suit led, and trumps rank from the Ace down to the 2.
  ladder:
    heading: on the ranks
    says: >-
      From the top: the Mighty, or the ♥Q where she topples it; a led Joker; the Right Jack; the Left Jack; Same-2;
      trumps; the suit led.
    stated: {ladder: [mighty, heart-queen, led-joker, right-jack, left-jack, same-two, trump, suit-led]}
  mighty:
    heading: on the ranks
    says: The ♠A is the strongest card, whatever is trumps.
    stated: {mighty: spade-ace}
  yoromeki:
    heading: on Yoromeki
    says: If the table likes, the ♥Q wins any trick in which she meets the ♠A.
    ambiguous: {yoromeki: [never, queen-present]}
  right-jack:
    heading: on the ranks
    says: The Jack of trumps comes next after the Mighty and a led Joker.
  left-jack:
    heading: on the ranks
    says: The other Jack of the trump colour comes next. It follows as its printed suit.
    stated: {left_jack_suit: printed}
  same-two:
    heading: on Same-2
    says: >-
      When every card is of one suit, its 2 beats all but the Mighty and the top Jacks. This does not count on the first
      trick.
    stated: {same_two_first_trick: false, same_two_in_trumps: true}
  joker-lead:
    heading: on the Joker
    says: A led Joker asks for trumps, and beats everything but the Mighty, or the ♥Q where she topples it.
    stated: {joker_suit: trump}
  joker-first-lead:
    heading: on the Joker
    says: The Joker may not be led to the first trick.
    stated: {joker_first_lead: false}
  joker-follow:
    heading: on the Joker
    says: The Joker may be played to any lead, even by someone who could follow suit. It is then the weakest card.
    stated: {joker_play: any-time}
  pictures:
    heading: on the cards
    says: The 10, Jack, Queen, King and Ace of each suit score, making 20. The Joker does not.
    stated: {joker_scores: false}
  discards:
    heading: on the kitty
    says: Scoring cards that Napoleon puts away lie face up, and are the Coalition's.
    stated: {discards: coalition, discards_shown: true}
  contract:
    heading: on winning
    says: Napoleon's side wins with as many scoring cards as were bid, or more, up to all 20.
  payout:
    says: Only who wins each hand is counted. Scores are left to the table.
    silent: {payout: {made: [1, 1, 0], failed: [0, 0, 1]}, solo_payout: as-usual}
  next-dealer:
    heading: on the deal
    says: The deal passes to the left, also after a hand that is thrown in.
    stated: {next_dealer: left, redeal_moves_deal: true}
  match:
    says: Whoever wins most hands is the winner, but no length is given.
