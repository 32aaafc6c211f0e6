# The house rules of public engines, by their repositories on GitHub, as `napref identify` finds them in their answers
# unless a comment says otherwise.
# A rule that is neither here, nor in a book, nor a custom in rulings.yaml, is reported as suspect.
eletim/napoleon-web:
  extends: japanese-100days
  set:
    max_bid: 19
    auction: reenter
    all_pass: first-plays
    joker_suit: trump
    discards: napoleon
    ladder: [mighty, heart-queen, right-jack, left-jack, same-two, trump, led-joker, suit-led]
ksleep98/napoleon-game-4players:
  extends: japanese-100days
  set:
    joker: false
    ladder: [mighty, hunting-jack, right-jack, left-jack, same-two, heart-queen, trump, suit-led]
her0e1c1/Napoleon:
  extends: japanese-100days
  set:
    joker_suit: any
    early_stop: true
trmttm/Napoleon: # From its code.
  extends: japanese-basic
  set:
    joker_suit: next-card
yuta-yoshinaga/go_trumpcards: # From its code.
  extends: japanese-basic
  set:
    match: {target: 100, floor: -100}
yoneba/remote-match: # From its code.
  extends: japanese-basic
  set:
    mighty: club-ace-when-spades
Japanese Wikipedia: # From its list of local rules.
  extends: japanese-basic
  set:
    ladder: [AH-over-AS-QH-KH, KH-over-AS-QH, 4C-over-mighty, mighty, heart-queen, led-joker, QD-over-right-jack,
             right-jack, QC-over-left-jack, left-jack, same-two, trump, suit-led]
Atvriders/cards-and-such: # From its code.
  extends: nap-jaques
  set:
    ledger: declarer-only
Filfthy/nap:
  extends: nap-jaques
  set:
    early_stop: true
    misere: true
