format: 1
id: japanese-100days
game: japanese
order: 2
work: '"#29. Japanese Napoleon" (its rules start at the fourth paragraph, which is counted here as 1), https://100bestdays.com/29-2'
short: '"#29. Japanese Napoleon"'
at_the_table: [anyone-calls-first]  # It mentions no dealer.
about: One table's game for five, with a long ladder that adds the ♣A, the ♦Q and the ♦K.
not_modelled:
  - The smaller pack for four, which the page mentions and does not describe. napref allows any.
# The page has no headings, so a passage is named by its paragraph, its place in the numbered list, or its footnote.
rulings:
  players:
    heading: paragraph 1 of the rules
    says: The game is for five. Four can play it by much the same rules.
    stated: {players: [4, 5]}
  pack:
    heading: paragraph 1 of the rules
    says: Five use all 52 cards. Four use a smaller pack, which is not described.
    stated: {removed: {5: []}}
    silent: {removed: {4: []}}
  joker:
    heading: paragraph 1 of the rules
    says: Five play with one Joker. The smaller pack for four may or may not keep it.
    stated: {joker: true}
    ambiguous: {joker: {4: [true, false]}}
  hand-size:
    heading: paragraph 2 of the rules
    says: Five players get ten cards each, and three stay in the middle. No sizes are given for four.
    stated: {hand_size: {5: 10}}
    silent: {hand_size: {4: 12}}
  cut:
    says: No dealer is mentioned.
    note: napref uses the dealer only to number the seats.
  deal:
    says: Only the sizes of the hands are given, not the order of dealing.
  bids:
    heading: paragraph 2 of the rules
    says: >-
      A bid is a number of points and a suit, and the lowest is 13. No highest is given, but there are only 20 points.
    note: A program may stop at 20, or accept a bid that cannot be made.
    stated: {min_bid: 13}
    for_programs: {max_bid: [20, 21]}
  suit-order:
    heading: footnote 1
    says: Between equal numbers, clubs are lowest, then diamonds, hearts and spades.
    stated: {suit_order: CDHS}
  auction:
    heading: paragraphs 2 and 3 of the rules
    says: The best bid makes its caller Napoleon and its suit trumps. How the bidding goes round is not told.
    silent: {auction: pass-is-final}
    ambiguous: {top_bid_ends_auction: [false, true]}
  all-pass:
    says: The page does not consider an auction with no bid.
  adjutant:
    heading: paragraph 3 of the rules
    says: Before taking the middle cards, Napoleon names a card. Its holder is Napoleon's partner.
  alone:
    heading: footnote 3
    says: If the named card lies in the middle, Napoleon has no partner. Naming one's own card is not covered.
    stated: {kitty_card: alone}
  exchange:
    heading: paragraph 3 of the rules
    says: Napoleon takes the three middle cards and gives up three.
    note: Whether a program shows the larger hand in between is its own affair.
    ambiguous: {kitty_taken_up: [on-naming, on-discarding]}
  adjutant-secret:
    heading: footnote 2
    says: At first only the partner knows, and by the end of the hand everyone does.
    note: >-
      A program may announce the partner when the card is played or leave that to the end, and may tell the holder or
      not.
    for_programs: {adjutant_revealed: [when-played, at-end], adjutant_told: [false, true]}
  hidden-cards:
    heading: paragraph 2 of the rules
    says: The middle cards lie face down, and each player has a hand of their own.
  turn:
    heading: paragraph 4 of the rules
    says: Napoleon leads first, and the winner of each trick leads the next. No penalty is given for a wrong play.
  follow-suit:
    heading: paragraph 4 of the rules
    says: Everyone who is able must follow suit.
  suit-led:
    heading: hierarchy, item 9
    says: Failing anything stronger, the highest card of the suit led wins.
  trumps:
    heading: hierarchy, item 8
    says: The highest trump beats the suit led, but no special card.
  ladder:
    heading: hierarchy
    says: >-
      From the top: a led Joker; the ♠A, or the ♥Q if they meet; the Right Jack; the Left Jack; the ♣A, or the
      ♦Q if they meet; Same-2; the ♦K; trumps; the suit led.
    stated:
      ladder: [led-joker, mighty, heart-queen, right-jack, left-jack, club-ace, diamond-queen, same-two,
               diamond-king, trump, suit-led]
  mighty:
    heading: hierarchy, item 2
    says: Whatever is trumps, the ♠A beats everything but a led Joker and the ♥Q.
    stated: {mighty: spade-ace}
  yoromeki:
    heading: hierarchy, item 2
    says: If the ♥Q and the ♠A fall in one trick, the Queen wins in the Ace's place, whoever led.
    stated: {yoromeki: queen-present}
  right-jack:
    heading: hierarchy, item 3
    says: The Jack of trumps comes next after the ♠A.
  left-jack:
    heading: hierarchy, item 4
    says: >-
      The other Jack of the trump colour comes next after the Jack of trumps. Whether it follows as its
      printed suit or as a trump is left unclear.
    ambiguous: {left_jack_suit: [printed, trump]}
  club-ace:
    heading: hierarchy, item 5
    says: The ♣A comes next after the two Jacks. If the ♦Q falls in the same trick, she wins in its place.
  same-two:
    heading: hierarchy, item 6
    says: >-
      When all the cards are of one suit, trumps included, its 2 beats everything below the ♣A. This does not
      count on the first trick.
    stated: {same_two_first_trick: false, same_two_in_trumps: true}
  diamond-king:
    heading: hierarchy, item 7
    says: The ♦K beats any plain trump, whatever suit was led.
  joker-lead:
    heading: hierarchy, item 1
    says: A led Joker beats everything, and its leader chooses the suit that the others follow.
    stated: {joker_suit: named}
  joker-follow:
    heading: footnote 5
    says: >-
      A Joker that is not led is the weakest card and cannot win. It is unclear whether a player who could
      follow suit may play it instead.
    ambiguous: {joker_play: [when-void, any-time]}
  pictures:
    heading: paragraph after the hierarchy
    says: Each 10, Jack, Queen, King and Ace is a point, making 20. The Joker is none.
    stated: {joker_scores: false}
  discards:
    heading: paragraph after the hierarchy
    says: >-
      Napoleon's side gets points only by winning tricks, so discards are not Napoleon's. They may count for nobody or
      for the Coalition. It does not say whether they are shown.
    ambiguous: {discards: [nobody, coalition]}
  contract:
    heading: paragraph after the hierarchy
    says: Napoleon and the partner add up their points, and win if the sum reaches the bid.
  payout:
    heading: paragraph after the hierarchy
    says: >-
      A win is worth 2 to Napoleon and 1 to the partner, and costs each of the others 1. A loss is the reverse.
      A Napoleon alone may keep to that 2, or balance the table, or add the partner's 1.
    stated: {payout: two-one-one}
    ambiguous: {solo_payout: [as-usual, from-all, both-shares]}
  next-dealer:
    says: No dealer is mentioned.
  match:
    heading: last paragraph
    says: Ten hands are played, and the highest total wins. Ties are not covered.
    stated: {match: {hands: 10}}
