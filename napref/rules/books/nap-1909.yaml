format: 1
id: nap-1909
game: nap
order: 5
at_the_table: [out-of-turn-as-a-revoke]
work: >-
  Professor Hoffmann, "Hoyle's Games Modernized" (1909), "Napoleon", pp. 94–103; public domain;
  https://www.gutenberg.org/ebooks/39445
short: Hoffmann (1909), "Napoleon"
about: The classic account of penny Nap, with Wellington, Misery, Sir Garnet, Peep and Purchase as variations.
not_modelled:
  - The replay after a defender's revoke. napref settles the replayed hand, and skips a whole hand with such a revoke in it.
  - A player who will not show their last cards is held to have revoked (p. 100).
  - A card out of turn costs as much as a revoke, if it plainly affects the hand (p. 101). The referee gives both outcomes.
  - Two faster ways to feed the pool, and doing without antes where peeps or purchases feed it (pp. 98–99).
  - The advice that no more than four play Purchase Nap (p. 98).
rulings:
  players:
    heading: The Game Explained for Novices
    says: Two to six can play.
    stated: {players: [2, 3, 4, 5, 6]}
  pack:
    heading: The Game Explained for Novices
    says: All 52 cards are used.
    stated: {lowest_rank: 2}
  hand-size:
    heading: The Orthodox Game
    says: Each player gets five cards.
  cut:
    heading: The Game Explained for Novices
    says: A card is turned up for each player, and the lowest deals. For this the Ace is low. Ties are not covered.
    stated: {cut: low-ace-low}
  deal:
    heading: The Game Explained for Novices
    says: The cards go round one at a time, from the dealer's left.
    stated: {deal: singly}
  bids:
    heading: The Orthodox Game
    says: >-
      A call is a number of tricks up to five, which is Nap, and must top the last. It is unclear whether one may be
      called, or is only what a dealer is left with.
    ambiguous: {min_bid: [1, 2]}
  auction:
    heading: The Orthodox Game
    says: From the dealer's left, each player has one turn to call.
    note: Whether an unbeatable call waits for the rest is unclear.
    stated: {auction: once}
    ambiguous: {top_bid_ends_auction: [false, true]}
  all-pass:
    heading: The Game Explained for Novices
    says: >-
      Unless the table agrees otherwise, the dealer plays for one trick if nobody calls more. That wins or loses a
      penny a player.
    note: A program may let the dealer pass and then impose that bid, or refuse the dealer's pass.
    for_programs: {all_pass: [dealer-plays-one, dealer-must-bid]}
  hidden-cards:
    heading: The Game Explained for Novices
    says: The cards are dealt face down, and the rest of the pack is not touched.
  turn:
    heading: The Orthodox Game
    says: The highest caller leads, the others play in order, and the winner of each trick leads the next.
  first-lead:
    heading: The Orthodox Game
    says: The caller's first card makes its suit trumps.
  follow-suit:
    heading: The Orthodox Game
    says: A player must follow suit if able. Nobody has to trump, or to head a trick.
  suit-led:
    heading: The Orthodox Game; The Game Explained for Novices
    says: Aces are high, and the highest card of the suit led wins a trick with no trump.
  trumps:
    heading: The Game Explained for Novices
    says: As at whist, the highest trump wins the trick.
  contract:
    heading: The Orthodox Game
    says: The call is made with that many tricks or more. Only the number called is paid for.
  early-stop:
    heading: The Game Explained for Novices
    says: >-
      A player who decides the call early by trumping or throwing off must show their last cards. That suggests a
      hand may stop there, but the text never says so.
    ambiguous: {early_stop: [false, true]}
  ledger:
    heading: The Orthodox Game
    says: The caller is paid by, or pays, every other player.
    stated: {ledger: chips}
  stakes:
    heading: The Orthodox Game
    says: A call wins or loses a penny for each trick called.
    stated: {stake_basis: per-trick}
  nap:
    heading: The Orthodox Game
    says: Nap wins tenpence and loses fivepence. Most tables round those up, to 12 won and 6 lost.
    ambiguous: {nap_stake: [[10, 5], [12, 6]]}
  misere:
    heading: The Variations
    says: >-
      If agreed, Misery ranks between three and four, and wins or loses threepence a player. It has no trumps, though
      at some tables the first lead still sets them.
    stated: {misere: false, misere_stake: [3, 3]}
    ambiguous: {misere_trumps: [false, true]}
  wellington:
    heading: The Variations
    says: >-
      If agreed, Wellington may be called over Nap and nothing else, at twice Nap's stakes. So it wins 20 a player and
      loses 10, or 24 and 12 where Nap is rounded up.
    stated: {wellington: false, wellington_stake: twice-nap}
    absent: {wellington_seat: any, wellington_lead: any}
  revoke:
    heading: The Game Explained for Novices
    says: >-
      A caller who revokes loses the call at once. When a defender's revoke is found, the hand is replayed. If the call
      then succeeds, the offender pays for all the defenders. If it fails, the offender pays the other defenders, and it
      is unclear whether the caller pays as well. A player who decides the call early without following suit, and will
      not show their last cards, is held to have revoked.
    note: A program sees a revoke at once, and a table only later, so it may stop there or play on.
    stated: {declarer_revoke: loses-bid, defender_revoke: replayed}
    ambiguous: {revoke_settlement: [instead, as-well]}
    for_programs: {revoke_stops_play: [false, true]}
  out-of-turn:
    heading: The Game Explained for Novices
    says: A card out of turn that plainly affects the hand is punished like a revoke. Hoffmann says that this rule has fallen into disuse.
    note: napref cannot judge whether it does, so the referee gives both outcomes.
  pool:
    heading: The Pool
    says: If agreed there is a pool, which grows until a Nap or a Wellington is made and takes it.
    stated: {pool: false, overcall_takes_pool: true}
  pool-funding:
    heading: The Pool
    says: >-
      In the simplest way, each dealer puts in a penny and nobody else does. A table may agree on a faster way, and in
      Peep or Purchase Nap nobody antes. napref follows neither of those.
    stated: {pool_funding: dealer-alone, ante: 1}
  failed-nap:
    heading: The Pool
    says: A failed Nap usually adds nothing to the pool. At some tables it adds what the pool holds.
    ambiguous: {failed_nap_pool: [nothing, doubles]}
  peep:
    heading: The Variations
    says: >-
      If agreed, one spare card is dealt, and each player may pay the pool a penny to see it on their turn to call. The
      highest caller, having looked, may swap a card for it.
    stated: {peep: false, peep_kind: paid, peep_price: 1, peep_in_turn: true, peep_swap: true}
  purchase:
    heading: The Variations
    says: >-
      If agreed, before the calls each player in turn, the dealer last, may once change up to five cards, at a penny
      each to the pool. No more than four should play it.
    stated: {purchase: false, purchase_price: 1, purchase_in_turn: true}
  sir-garnet:
    heading: The Variations
    says: >-
      If agreed, five spare cards are dealt. A player may take them on their turn to call, keep the best five of the
      ten, and must then call Nap, at the usual stakes.
    stated: {sir_garnet: false, garnet_doubles: false}
  next-dealer:
    heading: The Orthodox Game
    says: The deal passes to the left.
    stated: {next_dealer: left}
  match:
    says: Each hand is paid for as it ends, and no end to the game is given.
  misdeal:
    heading: The Game Explained for Novices
    says: >-
      After a misdeal, a faulty pack, or a deal with no cut, the same player deals again. Anyone may ask for that, but
      only before the hands are looked at. Later, the deal stands.
  exposed-card:
    heading: The Game Explained for Novices
    says: >-
      If a card shows in the pack or during the deal, the same player deals again. Anyone may ask for that, but only
      before the hands are looked at. A card that is dropped during play is not covered.
  wrong-count:
    heading: The Game Explained for Novices
    says: >-
      If it is found before everyone has called, the cards are dealt again, unless Nap has been called. Otherwise the
      hand is played. A caller with the right number is then paid for a win, and pays nothing for a loss. A caller with
      the wrong number gets nothing for a win, and pays for a loss.
  change-of-bid:
    heading: The Game Explained for Novices
    says: A call cannot be withdrawn. Nor can a player at Purchase Nap go back on having bought, or on having declined to.
