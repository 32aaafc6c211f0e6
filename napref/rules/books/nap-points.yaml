format: 1
id: nap-points
game: nap
order: 2
work: >-
  MPL, "How to Play Napoleon Game? Nap Card Game Rules and Variants", a web guide to the 30-point game;
  https://www.mpl.live/blog/napoleon-game/
short: 'MPL, "How to Play Napoleon Game?"'
about: A race to 30 with Wellington and Blücher always in; it describes both points and chips.
not_modelled:
  - Each player starts with the same supply of chips. In napref a purse never runs out.
rulings:
  players:
    heading: opening paragraph
    says: The game is for two to six, and best with five.
    stated: {players: [2, 3, 4, 5, 6]}
  pack:
    heading: Card Ranks
    says: >-
      All 52 cards are used, unless the table agrees to strip the pack: down to the 9 for three players, the 8 for four,
      or the 7 for five.
    contradiction: Five may play with 28 cards from the Ace down to the 7, but that makes 32.
    stated: {lowest_rank: 2}
  joker:
    heading: Card Ranks
    says: If agreed, a Joker is added as the top trump. What happens if it is the first lead is not covered.
    stated: {joker: false}
  hand-size:
    heading: Deal
    says: Each player gets five cards.
  cut:
    heading: Deal
    says: >-
      Everyone draws a card and the lowest deals; Aces rank high. After a tie the players draw again, which may
      mean those who tied or all of them.
    stated: {cut: low}
    ambiguous: {cut_ties: [tied-draw, all-draw]}
  deal:
    heading: Deal
    says: Each player gets three cards and then two, clockwise.
    stated: {deal: 3-2}
  bids:
    heading: Bidding
    says: A bid is a number of tricks, and five is Nap. No lowest bid is given.
    silent: {min_bid: 2}
  auction:
    heading: Bidding
    says: From the dealer's left, each player calls once, and the highest bid wins.
    note: Whether an unbeatable bid waits for the passes is unclear.
    stated: {auction: once}
    ambiguous: {top_bid_ends_auction: [false, true]}
  all-pass:
    says: The guide does not consider an auction with no bid.
  hidden-cards:
    heading: Deal
    says: Cards are dealt face down.
  turn:
    heading: How to Play Napoleon Game?
    says: The high bidder leads first, and whoever wins a trick leads the next.
  first-lead:
    heading: How to Play Napoleon Game?
    says: The suit of the high bidder's first card becomes trumps.
  follow-suit:
    heading: How to Play Napoleon Game?
    says: A player must follow suit if able, and otherwise may play anything.
  suit-led:
    heading: Card Ranks; How to Play Napoleon Game?
    says: >-
      With no trump in the trick the highest card wins, Aces high. The guide leaves out that it must be of the
      suit led; napref takes that as understood, since following suit would have no point without it.
  trumps:
    heading: How to Play Napoleon Game?
    says: The highest trump wins the trick.
  contract:
    heading: Keeping the Score
    says: The bid is made with that many tricks. Extra tricks earn nothing.
  early-stop:
    heading: How to Play Napoleon Game?
    says: Play goes on until the hands are empty.
    stated: {early_stop: false}
  ledger:
    heading: Keeping the Score; Napoleon Card Game Rules
    says: >-
      The guide gives three schemes. It lists points, scored by a successful bidder alone or else by each
      opponent. It says that each deal is settled in chips. And it says that any failed bid of five costs five
      chips a player.
    contradiction: Hands are settled in chips and scored in points, and a failed Blücher costs both 20 and 5.
    ambiguous: {ledger: [points, chips, chips-flat-five]}
  stakes:
    heading: Keeping the Score
    says: A bid is worth one for each trick bid.
    stated: {stake_basis: per-trick}
  nap:
    heading: Keeping the Score
    says: Nap is worth 10 when made and 5 to the others when it fails.
    stated: {nap_stake: [10, 5]}
  wellington:
    heading: Keeping the Score; FAQs
    says: >-
      Wellington may be called only over Nap, and its caller must open with their lowest trump. It wins 10, and a
      failure gives each opponent 10, or 5 where every failed bid of five costs the same.
    stated: {wellington: true, wellington_stake: [10, 10], wellington_lead: lowest-trump}
    absent: {wellington_seat: any}
  blucher:
    heading: Keeping the Score; FAQs
    says: >-
      Blücher may be called only over Wellington. It wins 10, and a failure gives each opponent 20, or 5 where
      every failed bid of five costs the same. Nothing is said of its lead.
    stated: {blucher: true, blucher_stake: [10, 20]}
  revoke:
    heading: Penalties
    says: >-
      A revoke ends the hand on the spot. A bidder who revokes pays as for a lost bid. The book's sentence on a defender
      is garbled; napref takes it to mean paying the bidder what the bid would have won, which may be one share or
      everyone's. What a revoke scores in points is not said.
    contradiction: The penalty for a revoke seems to make a revoking bidder pay the bidder.
    stated:
      {declarer_revoke: loses-bid, revoke_settlement: instead, revoke_established: at-once, revoke_stops_play: true}
    ambiguous: {defender_revoke: [pays-for-all, pays-own-share]}
  out-of-turn:
    says: No penalty is given for a play out of turn.
  pool:
    heading: Variations > Pool Nap
    says: If agreed there is a pot, which a made Nap takes. Wellington and Blücher are not mentioned there.
    stated: {pool: false}
  pool-funding:
    heading: Variations > Pool Nap
    says: >-
      All but the dealer put in equal bets, and the dealer matches the pot. The amount is not given, nor what
      is added to a pot that is carried over.
    stated: {pool_funding: dealer-matches}
  failed-nap:
    heading: Variations > Pool Nap
    says: A failed Nap pays double the pot, which may mean doubling it or adding twice what it holds.
    ambiguous: {failed_nap_pool: [doubles, pays-double]}
  peep:
    heading: Variations > Peep Nap
    says: If agreed, one card is dealt aside. The high bidder may look at it, and may swap a card for it.
    stated: {peep: false, peep_kind: high-bidder, peep_swap: true}
  sir-garnet:
    heading: Variations > Sir Garnet
    says: >-
      If agreed, five cards are dealt aside. A player who means to bid Nap may swap with them and keep any five,
      and then pays double on failing.
    stated: {sir_garnet: false}
  next-dealer:
    heading: Deal
    says: The deal passes to the left.
    stated: {next_dealer: left}
  match:
    heading: Keeping the Score
    says: The first to 30 wins. Two players who get there together are not covered.
    stated: {match: {target: 30}}
