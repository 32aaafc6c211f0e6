format: 1
id: nap-jaques
game: nap
order: 1
work: 'Jaques of London, "How to Play Napoleon", updated 2026-08-17'
short: 'Jaques, "How to Play Napoleon"'
about: The plain game for two to six, bid from two; Misère, Wellington, Blücher and Purchase if agreed.
not_modelled:
  - The shuffle, and the cut by the player on the dealer's right. A question gives the deck as it then lies.
rulings:
  players:
    heading: opening paragraph
    says: The game is for two to six.
    stated: {players: [2, 3, 4, 5, 6]}
  pack:
    heading: opening paragraph
    says: All 52 cards are used.
    stated: {lowest_rank: 2}
  hand-size:
    heading: Setting up, step 5
    says: Each player gets five cards.
  cut:
    heading: Setting up, step 3
    says: The table picks the first dealer however it likes. A cut for the highest card is only an example.
    silent: {cut: high}
  deal:
    heading: Setting up, step 5
    says: The cards go round singly and clockwise, starting on the dealer's left.
    stated: {deal: singly}
  bids:
    heading: How to play, steps 2 to 4
    says: Bids run from two tricks to five, which is Nap, and each must top the last.
    stated: {min_bid: 2}
  auction:
    heading: How to play, steps 1 to 3
    says: >-
      Calls go clockwise from the dealer's left, and a player who has passed stays out. That may mean a single round,
      or rounds until one bidder is left.
    note: Whether an unbeatable bid waits for the passes is unclear.
    ambiguous: {auction: [once, pass-is-final], top_bid_ends_auction: [false, true]}
  all-pass:
    heading: How to play, step 5
    says: With no bid the hand is thrown in, and the next player deals.
    stated: {all_pass: redeal}
  hidden-cards:
    heading: Setting up, step 5
    says: Cards are dealt face down.
  turn:
    heading: How to play, steps 6, 7 and 10
    says: The declarer leads first, play goes clockwise, and whoever wins a trick leads the next.
  first-lead:
    heading: How to play, step 6; The fine points
    says: The suit of the declarer's first card is trumps for the hand, even if it was led by mistake.
  follow-suit:
    heading: How to play, step 7
    says: A player must follow suit if able, and otherwise may play anything. Nobody has to trump or to win.
  suit-led:
    heading: How to play, steps 8 and 9
    says: With no trump in the trick, the highest card of the suit led wins. Aces are high.
  trumps:
    heading: How to play, step 8
    says: The highest trump wins the trick.
  contract:
    heading: How to play, step 11
    says: The bid is made with that many tricks or more. Extra tricks earn nothing.
  early-stop:
    heading: How to play, step 11
    says: The result is checked after the fifth trick.
    stated: {early_stop: false}
  ledger:
    heading: Winning and scoring
    says: The declarer collects from, or pays, each of the other players.
    stated: {ledger: chips}
  stakes:
    heading: Winning and scoring
    says: A bid wins or loses one for each trick bid.
    stated: {stake_basis: per-trick}
  nap:
    heading: Winning and scoring
    says: >-
      Nap is said to pay double, and then to win two points a player and lose one. Per trick, that is 10 won
      and 5 lost; word for word, it is 2 and 1, which is less than a bid of three.
    contradiction: Nap pays double, and yet wins two points a player, less than a bid of three.
    ambiguous: {nap_stake: [[10, 5], [2, 1]]}
  misere:
    heading: Variations > Misère
    says: If agreed, Misère ranks between three and four. It has no trumps, and wins or loses 3 a player.
    stated: {misere: false, misere_stake: [3, 3], misere_trumps: false}
  open-misere:
    heading: Variations > Misère
    says: If agreed, the Misère declarer's cards go face up once the first trick is over.
    stated: {open_misere: false}
  wellington:
    heading: Variations > Wellington
    says: >-
      If agreed, Wellington may be called over Nap and nothing else, at twice Nap's stakes. So it wins 20 a player and
      loses 10, or 4 and 2 where Nap wins only 2. The table must settle whether anyone may call it or
      only the next seat.
    stated: {wellington: false, wellington_stake: twice-nap}
    absent: {wellington_lead: any}
    ambiguous: {wellington_seat: [any, next]}
  blucher:
    heading: Variations > Blucher
    says: >-
      If agreed, Blücher may be called over Wellington and nothing else, at three times Nap's stakes. A failure
      costs 15 a player, or 3 where a failed Nap costs only 1.
    stated: {blucher: false, blucher_stake: thrice-nap}
    absent: {blucher_lead: any}
  revoke:
    heading: The fine points
    says: >-
      A revoke stands once the trick is turned over. The offender then pays the bid's whole penalty however the
      tricks fall, so a declarer loses the bid. It is unclear whom a defender pays, whether the hand is also
      settled as usual, and whether it is played out.
    stated: {declarer_revoke: loses-bid, revoke_established: trick-turned}
    ambiguous:
      defender_revoke: [pays-everyone, pays-for-all, pays-own-share]
      revoke_settlement: [instead, as-well]
      revoke_stops_play: [false, true]
  out-of-turn:
    says: No penalty is given for a play out of turn.
  pool:
    heading: Variations > Purchase Nap
    says: >-
      There is a pool only in Purchase Nap, and the first made Nap takes it. Wellington and Blücher are not
      mentioned there.
    stated: {pool: false}
  pool-funding:
    heading: Variations > Purchase Nap
    says: Only purchases feed the pool. Nobody antes.
    stated: {pool_funding: none}
  failed-nap:
    heading: Variations > Purchase Nap
    says: Only purchases are said to feed the pool, so a failed Nap adds nothing to it, and costs the usual stake.
    stated: {failed_nap_pool: nothing}
  purchase:
    heading: Variations > Purchase Nap
    says: >-
      If agreed, before the bidding each player may throw away any cards and buy as many from the undealt pack,
      paying the pool one chip for each.
    stated: {purchase: false, purchase_price: 1}
  next-dealer:
    heading: How to play, steps 5 and 12
    says: The deal moves one seat to the left after every hand, played or thrown in.
    stated: {next_dealer: left, redeal_moves_deal: true}
  match:
    heading: Setting up, step 1; Winning and scoring
    says: >-
      The table agrees either a target, which the first to reach it wins, or a number of hands, which the highest
      total wins. No figure is suggested, and ties are not covered.
    silent: {match: open-ended}
  take-back:
    heading: The fine points
    says: >-
      A card that has left the hand cannot be taken back. That is said of the first lead, which sets trumps even if it
      was a slip. Later cards are not mentioned, except that a revoke stands once its trick is turned over.
