format: 1
id: japanese-21
game: japanese
order: 1
work: '"Napoleon", a rules sheet for the game with 21 scoring cards; publisher not recorded'
short: '"Napoleon"'
at_the_table: [anyone-calls-first]  # It mentions no dealer.
about: Four or five players; the Joker scores, and the ♥A is the Mighty when spades are trumps.
not_modelled:
  - The card is said to be named secretly. napref does not judge who may know which card it is.
rulings:
  players:
    heading: Overview
    says: The game is for four or five.
    stated: {players: [4, 5]}
  pack:
    heading: Components
    says: All 52 cards are used at either table size.
    stated: {removed: []}
  joker:
    heading: Components
    says: One Joker is added, making 53 cards.
    stated: {joker: true}
  hand-size:
    heading: Components
    says: Five players get ten cards each and leave a kitty of three. Four get twelve and leave five.
    stated: {hand_size: {4: 12, 5: 10}}
  cut:
    says: No dealer is mentioned.
    note: napref uses the dealer only to number the seats.
  deal:
    says: Only the sizes of the hands are given, not the order of dealing.
  bids:
    heading: Game Flow > 1. Auction
    says: >-
      A bid names trumps and a number of scoring cards, and must top the bid before it. Bids start at 13 with
      five players and at 11 with four, and stop at 20, although 21 cards score.
    stated: {min_bid: {4: 11, 5: 13}, max_bid: 20}
  suit-order:
    says: A bid has to be higher, but the sheet never says whether a suit can make it so.
  auction:
    heading: Game Flow > 1. Auction
    says: >-
      Calls start with the first player and go on until one bidder is left, who is Napoleon. It is not clear whether a
      pass puts a player out for good.
    note: Whether an unbeatable bid still waits for the passes is unclear.
    ambiguous: {auction: [pass-is-final, reenter], top_bid_ends_auction: [false, true]}
  all-pass:
    says: The sheet does not consider an auction with no bid.
  adjutant:
    heading: Game Flow > 2. Adjutant Selection
    says: >-
      After the auction and before seeing the kitty, Napoleon names a card in secret. Its holder is the Adjutant. How the
      holder learns of it is not said.
  alone:
    heading: Teams
    says: A Napoleon who names a card of their own has no partner. A named card in the kitty is not covered.
    stated: {own_card: alone}
  exchange:
    heading: Game Flow > 3. Card Exchange
    says: Napoleon takes the kitty into hand and then puts away as many cards as it held.
    note: Whether a program shows the larger hand in between is its own affair.
    ambiguous: {kitty_taken_up: [on-naming, on-discarding]}
  adjutant-secret:
    heading: Game Flow > 2. Adjutant Selection
    says: Nobody is told who the Adjutant is until the named card is played.
    note: Its holder can see it, so a program may tell the holder or not.
    stated: {adjutant_revealed: when-played}
    ambiguous: {adjutant_told: [false, true]}
  hidden-cards:
    heading: Components
    says: The kitty lies face down, and each player has a hand of their own.
  turn:
    heading: Game Flow > 4. Trick Play
    says: >-
      Napoleon makes the first lead, and the usual rules of trick play hold until the hands are empty, so the
      winner of a trick leads the next. No penalty is given for a wrong play.
  follow-suit:
    heading: Game Flow > 4. Trick Play
    says: A player who has the suit led must play it. Anyone else may play any card.
  suit-led:
    heading: Card Strength
    says: Failing anything stronger, the highest card of the suit led wins.
  trumps:
    heading: Card Strength
    says: A trump beats the suit led, and trumps rank from the Ace down to the 2.
  ladder:
    heading: Card Strength
    says: >-
      From the top: the Mighty, the Right Jack, the Left Jack, the Joker, trumps, the suit led. Same-2 is said
      to win the trick but is given no place in that list, while the Mighty is said to be strongest always. So
      Same-2 may stand below the Jacks, just below the Mighty, or above everything.
    contradiction: The Mighty is always strongest, and yet Same-2 wins the trick.
    ambiguous:
      ladder:
        - [mighty, right-jack, left-jack, same-two, led-joker, followed-joker, trump, suit-led]
        - [mighty, same-two, right-jack, left-jack, led-joker, followed-joker, trump, suit-led]
        - [same-two, mighty, right-jack, left-jack, led-joker, followed-joker, trump, suit-led]
  mighty:
    heading: Card Strength
    says: The strongest card is the ♠A, except that the ♥A takes over when spades are trumps.
    stated: {mighty: heart-ace-when-spades}
  yoromeki:
    heading: Special Rules > Yoromeki
    says: >-
      If the ♥Q is led, the Mighty falls to the bottom of that trick. The Queen gains nothing herself, and does
      nothing when she follows. The rule calls the Mighty the ♠A, so with spades as trumps it may mean the ♥A,
      the ♠A or neither.
    contradiction: The Mighty is the ♥A when spades are trumps, and yet Yoromeki names it as the ♠A.
    stated: {yoromeki: queen-leads}
    ambiguous: {yoromeki_in_spades: [mighty, spade-ace, nothing]}
  right-jack:
    heading: Card Strength
    says: The Jack of trumps is second only to the Mighty.
  left-jack:
    heading: Card Strength
    says: >-
      The other Jack of the trump colour is the third strongest card. Whether it follows as its printed suit
      or as a trump is left unclear.
    ambiguous: {left_jack_suit: [printed, trump]}
  same-two:
    heading: Special Rules > Same-2
    says: >-
      When every card in a trick is of one suit, with no Joker, its 2 wins. The first trick is no exception. It may or
      may not beat the Mighty and the two top Jacks, for the sheet gives it no place among them. The rule also
      excludes trumping, which may or may not shut out a trick made wholly of trumps.
    stated: {same_two_first_trick: true}
    ambiguous: {same_two_in_trumps: [true, false]}
  joker-lead:
    heading: Special Rules > Joker Lead
    says: >-
      Whoever leads the Joker asks for a suit, which the others must follow. The Joker keeps its usual place,
      below the top three cards.
    stated: {joker_suit: named}
  joker-follow:
    heading: Card Strength
    says: >-
      Led or not, the Joker beats every card but the Mighty and the two top Jacks. It is unclear whether a
      player who could follow suit may play it instead.
    ambiguous: {joker_play: [when-void, any-time]}
  pictures:
    heading: Picture Cards
    says: The 10, Jack, Queen, King and Ace of each suit score, and so does the Joker, making 21.
    stated: {joker_scores: true}
  discards:
    heading: Game Flow > 3. Card Exchange
    says: Scoring cards that Napoleon discards are the Coalition's. It does not say whether they are shown.
    stated: {discards: coalition}
  contract:
    heading: Game Flow > 5. Scoring
    says: Napoleon and the Adjutant win if between them they take as many scoring cards as were bid, or more.
  payout:
    heading: Game Flow > 5. Scoring
    says: The score depends on the size of the bid, but no amounts are given.
    silent: {payout: two-one-one-by-pledge, solo_payout: from-all}
  next-dealer:
    says: The sheet describes a single hand.
  match:
    says: The sheet describes a single hand.
