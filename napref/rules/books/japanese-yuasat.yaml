format: 1
id: japanese-yuasat
game: japanese
order: 4
of_one_project: true
at_the_table: [dealer-calls-first, adjutant-deals-next]
work: >-
  yuasat512, "Napoleon Game Specification", at commit 2e89cf6; MIT licence;
  https://github.com/yuasat512/napoleon/blob/2e89cf6/docs/game-spec.md
short: yuasat512, "Napoleon Game Specification"
about: One program's whole game for five, with a strong Joker, an early stop, and double pay for a sweep.
not_modelled:
  - The last hand's Adjutant deals the next, or its Napoleon if there was none. The referee follows that, but an engine may choose any next dealer.
  - The dealer calls first. In the protocol the seat after the dealer does, so give such an engine that seat as its dealer.
  - All show their cards when a hand ends early. napref leaves free what a view then exposes.
rulings:
  players:
    heading: 4. Players and Roles
    says: Five play.
    stated: {players: [5]}
  pack:
    heading: 2. Cards Used
    says: All 52 cards are used.
    stated: {removed: []}
  joker:
    heading: 2. Cards Used
    says: One Joker is added, making 53 cards.
    stated: {joker: true}
  hand-size:
    heading: 6-1. Deal
    says: Each player gets ten cards, and three are the kitty.
    stated: {hand_size: 10}
  cut:
    says: Section 6-1 leaves it to the table to choose the first dealer.
  deal:
    says: Only the sizes of the hands are given, not the order of dealing.
  bids:
    heading: 6-2. Bidding
    says: A bid is a suit and a number from 12 to 20, and must beat the last.
    stated: {min_bid: 12, max_bid: 20}
  suit-order:
    heading: 6-2. Bidding
    says: Between equal numbers, clubs are lowest, then diamonds, hearts and spades.
    stated: {suit_order: CDHS}
  auction:
    heading: 6-2. Bidding
    says: >-
      The dealer calls first. Calls go clockwise, and a player who has passed may bid later. A bid stands only when the other four have passed
      after it, so even 20 spades waits for them.
    stated: {auction: reenter, top_bid_ends_auction: false}
  all-pass:
    heading: 6-2. Bidding
    says: The hand is thrown in only when everyone has passed twice with no bid.
    stated: {all_pass: two-rounds}
  adjutant:
    heading: 6-3. Adjutant Designation
    says: Before taking the kitty, Napoleon names any of the 53 cards. Its holder is the Adjutant.
  alone:
    heading: 6-3. Adjutant Designation
    says: If Napoleon holds the named card, or it lies in the kitty, Napoleon plays alone.
    stated: {own_card: alone, kitty_card: alone}
  exchange:
    heading: 6-4. Kitty Draw and Return
    says: Napoleon takes the three cards and puts any three back.
    note: Whether a program shows the larger hand in between is its own affair.
    ambiguous: {kitty_taken_up: [on-naming, on-discarding]}
  adjutant-secret:
    heading: 6-3. Adjutant Designation
    says: The Adjutant stays unknown until the named card is played or the hand is decided.
    note: A program may tell its holder or not.
    stated: {adjutant_revealed: when-played}
    ambiguous: {adjutant_told: [false, true]}
  hidden-cards:
    heading: 6-1. Deal
    says: The kitty lies face down, and each player has a hand of their own.
  turn:
    heading: 7. Trick Play Details
    says: Napoleon leads first, play goes clockwise, and the winner of each trick leads the next.
  follow-suit:
    heading: 7-3. Follow-Suit Rule
    says: A player who has the suit led must play it or the Joker. Anyone else may play any card, unless the ♣3 has called the Joker.
  suit-led:
    heading: 7-4. Card Strength
    says: Failing anything stronger, the highest card of the suit led wins.
  trumps:
    heading: 7-4. Card Strength
    says: A trump beats the suit led, and trumps rank from the Ace down to the 2.
  ladder:
    heading: 7-4. Card Strength
    says: >-
      From the top: the ♥Q if she meets the Mighty; the Mighty; the Joker; the Right Jack; the Left Jack; Same-2;
      trumps; the suit led.
    stated:
      ladder: [mighty, heart-queen, led-joker, followed-joker, right-jack, left-jack, same-two, trump, suit-led]
  mighty:
    heading: 3. Special Cards
    says: The Mighty is the ♠A, whatever is trumps.
    stated: {mighty: spade-ace}
  yoromeki:
    heading: 7-4. Card Strength
    says: The ♥Q wins any trick that has the Mighty in it. Otherwise she is a plain heart.
    stated: {yoromeki: queen-present}
  right-jack:
    heading: 7-4. Card Strength
    says: The Jack of trumps comes next after the Joker.
  left-jack:
    heading: 7-2. Lead Suit; 7-4. Card Strength
    says: The other Jack of the trump colour comes next after that. Like every card, it keeps its own suit.
    stated: {left_jack_suit: printed}
  same-two:
    heading: 7-5. Same
    says: >-
      When every card is of one suit, and none is the Mighty or a top Jack, the 2 wins. This does not count on the first
      trick.
    stated: {same_two_first_trick: false, same_two_in_trumps: true}
  joker-lead:
    heading: 3-1. Joker
    says: Whoever leads the Joker names the suit to follow. On the tenth trick none need be named.
    stated: {joker_suit: named, last_joker_names_suit: false}
  joker-follow:
    heading: 7-3. Follow-Suit Rule; 7-4. Card Strength
    says: The Joker may be played at any time, and is as strong when it follows as when it leads.
    stated: {joker_play: any-time}
  joker-call:
    heading: 3-2. Joker Call Card; 7-3. Follow-Suit Rule
    says: When the ♣3 is led, whoever holds the Joker must play it.
    stated: {joker_call: club-three}
  early-stop:
    heading: 6-6. Outcome
    says: >-
      The hand ends after any trick that decides it. A made bid is not decided until the Coalition has a scoring card,
      or Napoleon's side has all 20.
    stated: {early_stop: true, play_on_for_sweep: true}
  pictures:
    heading: 2-2. Honor Cards, Number Cards, and the Joker
    says: The 10, Jack, Queen, King and Ace of each suit score, making 20. The Joker does not.
    stated: {joker_scores: false}
  discards:
    heading: 6-4. Kitty Draw and Return
    says: Scoring cards that Napoleon puts back lie face up, and go to the winner of the first trick.
    stated: {discards: first-trick, discards_shown: true}
  contract:
    heading: 6-6. Outcome
    says: Napoleon's side wins with as many scoring cards as were bid, or more.
  payout:
    heading: 6-7. Scoring
    says: >-
      A win is worth 6 each to Napoleon and the Adjutant and costs the others 4, and a loss is the reverse. Alone,
      Napoleon wins 3 from each or loses 2 to each. Taking all 20 doubles a win.
    stated:
      payout: {made: [6, 6, -4], failed: [-6, -6, 4], alone: {made: [12, -3], failed: [-8, 2]}, sweep: 2}
      solo_payout: from-all
  next-dealer:
    heading: 6-1. Deal
    says: >-
      The last hand's Adjutant deals the next, or its Napoleon if there was none. After a hand that is thrown in, the
      deal passes to the left.
    note: The protocol's match has no Adjutant in it, so an engine may give any next dealer.
  match:
    says: Section 5 leaves it to the table, which may fix a number of hands or play on for as long as it likes.
