format: 1
id: nap-pool
game: nap
order: 3
work: '"Pool Nap", a web guide; publisher not recorded'
short: '"Pool Nap"'
about: Chips and a pool that a made Nap takes; bid from one, and the dealer plays if nobody bids.
not_modelled:
  - Each player starts with the same supply of chips. In napref a purse never runs out.
rulings:
  players:
    says: No number is given. Ten is the most that one pack can serve.
  pack:
    says: The guide never describes the pack.
  hand-size:
    heading: Setup
    says: Each player gets five cards, and the rest are not used.
  cut:
    says: A first dealer is chosen, but the guide does not say how.
  deal:
    heading: Setup
    says: Each player gets three cards and then two, or two and then three.
    ambiguous: {deal: [3-2, 2-3]}
  bids:
    heading: How to play
    says: Bids run from one trick to five, which is Nap, and each must top the last.
    stated: {min_bid: 1}
  auction:
    heading: How to play
    says: From the dealer's left, each player calls once.
    note: Whether an unbeatable bid waits for the passes is unclear.
    stated: {auction: once}
    ambiguous: {top_bid_ends_auction: [false, true]}
  all-pass:
    heading: How to play; Frequently asked
    says: If nobody bids, the dealer has to play for one trick, and wins or loses one chip with each player.
    note: A program may let the dealer pass and then impose that bid, or refuse the dealer's pass.
    for_programs: {all_pass: [dealer-plays-one, dealer-must-bid]}
  hidden-cards:
    heading: Setup
    says: Each player is dealt a hand of their own.
  turn:
    heading: How to play
    says: The high bidder leads first, and whoever wins a trick leads the next.
  first-lead:
    heading: How to play; Frequently asked
    says: Trumps are never announced. The suit of the opening lead sets them.
  follow-suit:
    heading: How to play
    says: A player must follow suit if able, and otherwise may trump or throw anything away.
  suit-led:
    heading: How to play
    says: With no trump in the trick, the highest card of the suit led wins.
  trumps:
    heading: How to play
    says: The highest trump wins the trick.
  contract:
    heading: Objective; How to play
    says: The bid is made with that many tricks or more. Extra tricks earn nothing.
  early-stop:
    heading: How to play
    says: Many tables, but not all, stop as soon as the bid is decided.
    ambiguous: {early_stop: [false, true]}
  ledger:
    heading: Scoring
    says: The bidder settles in chips with each opponent in turn.
    stated: {ledger: chips}
  stakes:
    heading: Scoring
    says: A bid of one to four wins or loses a chip for each trick bid.
    stated: {stake_basis: per-trick}
  nap:
    heading: Scoring
    says: Nap wins 10 from each player and loses 5 to each.
    stated: {nap_stake: [10, 5]}
  misere:
    heading: Variations
    says: >-
      If agreed, Misère ranks between three and four. It has no trumps, and wins or loses 3 a player, like a bid of
      three.
    stated: {misere: false, misere_stake: [3, 3], misere_trumps: false}
  wellington:
    heading: Variations
    says: >-
      If agreed, Wellington may be called over Nap at double stakes. A failure costs 10 a player. A success wins 20,
      or 10 if what is doubled is the plain five and not Nap's win.
    stated: {wellington: false}
    absent: {wellington_seat: any, wellington_lead: any}
    ambiguous: {wellington_stake: [[20, 10], [10, 10]]}
  blucher:
    heading: Variations
    says: If agreed, Blücher may be called over Wellington, at stakes that are higher again but not given.
    stated: {blucher: false}
    absent: {blucher_lead: any}
    silent: {blucher_stake: [30, 15]}
  revoke:
    heading: Scoring
    says: >-
      A revoke costs a small fine, paid to the pool. The amount is not given, nor whether play goes on, nor whether the
      hand is also settled.
    stated: {declarer_revoke: fine, defender_revoke: fine}
    silent: {revoke_fine: 5, revoke_settlement: as-well, revoke_stops_play: false}
  out-of-turn:
    heading: Scoring
    says: A play out of turn costs a small fine, paid to the pool. The amount, and the card's fate, are not given.
    stated: {out_of_turn: fine}
    silent: {out_of_turn_fine: 3}
  pool:
    heading: Scoring; Variations
    says: >-
      A made Nap takes the whole pool, and so does a made Wellington or Blücher. Until then it stays on the table.
    stated: {pool: true, overcall_takes_pool: true}
  pool-funding:
    heading: Setup
    says: >-
      Everyone puts in the same amount to start a pool, and from then on each dealer adds that amount. The amount
      is for the table, and it is unclear whether the very first dealer adds too.
    stated: {pool_funding: dealer-adds}
    ambiguous: {starting_dealer_adds: [false, true]}
    silent: {ante: 1}
  failed-nap:
    heading: Scoring; Variations
    says: >-
      At most tables a failed Nap also adds what the pool holds. Under a softer, older rule it adds nothing. A failed
      Wellington or Blücher is not covered.
    ambiguous: {failed_nap_pool: [doubles, nothing]}
  peep:
    heading: Variations
    says: If agreed, any player may pay the pool a chip to see a spare card. Taking that card is not covered.
    stated: {peep: false, peep_kind: paid, peep_price: 1}
  purchase:
    heading: Variations
    says: If agreed, players pay the pool to change cards before the bidding. The price is not given.
    stated: {purchase: false}
    silent: {purchase_price: 1}
  next-dealer:
    heading: Setup
    says: The deal passes to the left.
    stated: {next_dealer: left}
  match:
    says: Each hand is settled as it ends, and no end to the game is given.
