// Japanese Napoleon for four or five players, by the japanese-21 rulebook.
//
// Each exported function takes a napref question and returns its answer, or null
// if this engine does not decide it. A comment that starts "Reading:" marks a
// choice made where the book is ambiguous or silent.
"use strict";

const SUITS = ["C", "D", "H", "S"];
const RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"];
const JOKER = "JK";
const DECK = [...SUITS.flatMap((suit) => RANKS.map((rank) => rank + suit)), JOKER];
const RANK_OF = new Map(DECK.map((card) => [card, RANKS.indexOf(card.slice(0, -1))]));
const LEFT_JACK = { C: "JS", D: "JH", H: "JD", S: "JC" }; // by trump suit
const MAX_BID = 20;
const SETUP = {
  4: { handSize: 12, kittySize: 5, minBid: 11 },
  5: { handSize: 10, kittySize: 3, minBid: 13 },
};

// Reading: the Mighty and both Jacks belong to their printed suits, the Joker to none.
const suitOf = (card) => (card === JOKER ? null : card[card.length - 1]);
const suitLed = (trick, namedSuit) => (trick[0] === JOKER ? namedSuit : suitOf(trick[0]));
const isPicture = (card) => card === JOKER || RANK_OF.get(card) >= RANK_OF.get("10C");
const without = (cards, removed) => cards.filter((card) => !removed.includes(card));

function table({ players }) {
  const { handSize, kittySize } = SETUP[players];
  return { deck: DECK, hand_size: handSize, kitty_size: kittySize };
}

function trickWinner({ trump, cards, named_suit }) {
  const led = suitLed(cards, named_suit);
  const mighty = trump === "S" ? "AH" : "AS";
  // Yoromeki. Reading: it fells whichever Ace is the Mighty, so AH when spades are trumps.
  const toppled = cards[0] === "QH";
  // Same-2. Reading: it holds on the first trick and in the trump suit too, and the
  // 2 beats both Jacks but not the Mighty, which the book puts above everything.
  const oneSuit = cards.every((card) => suitOf(card) === led);

  const strength = (card) => {
    if (card === mighty) return toppled ? -1 : 64;
    const suit = suitOf(card);
    const rank = RANK_OF.get(card); // 0 for a 2, up to 12 for an Ace
    if (oneSuit && rank === 0) return 63;
    if (suit === trump && card[0] === "J") return 62;
    if (card === LEFT_JACK[trump]) return 61;
    if (card === JOKER) return 60;
    if (suit === trump) return 40 + rank;
    return suit === led ? 20 + rank : 0;
  };
  const strengths = cards.map(strength);
  return { winner: strengths.indexOf(Math.max(...strengths)) };
}

// Reading: the Joker may lead any trick, but otherwise needs a void in the suit led.
function legalPlays({ hand, trick, named_suit }) {
  if (trick.length === 0) return { cards: hand };
  const led = suitLed(trick, named_suit);
  const following = hand.filter((card) => suitOf(card) === led);
  return { cards: following.length > 0 ? following : hand };
}

// Every bid, lowest first. Reading: at equal numbers, clubs < diamonds < hearts < spades.
function allBids(players) {
  const bids = [];
  for (let count = SETUP[players].minBid; count <= MAX_BID; count++) {
    bids.push(...SUITS.map((suit) => count + suit));
  }
  return bids;
}

// Reading: the book's "Player 1" sits on the dealer's left. A pass is final, even
// 20S waits for the others to pass, and a hand that nobody bids on is dealt again.
function auction({ players, dealer, calls }) {
  // The seats still bidding, in the order in which they will speak.
  const queue = Array.from({ length: players }, (_, i) => (dealer + 1 + i) % players);
  let higher = allBids(players);
  let bid = null;
  const ended = () => queue.length === (bid === null ? 0 : 1);

  for (const [index, call] of calls.entries()) {
    if (ended() || (call !== "pass" && !higher.includes(call))) return { illegal: index };
    const seat = queue.shift();
    if (call === "pass") continue;
    bid = call;
    higher = higher.slice(higher.indexOf(call) + 1);
    queue.push(seat);
  }
  if (!ended()) return { to_call: queue[0], legal_calls: ["pass", ...higher] };
  return bid === null ? { redeal: true } : { declarer: queue[0], bid };
}

// Reading: the book gives no payouts. Here each member of the Coalition wins or loses
// the number bid, the Adjutant loses or wins as much, and Napoleon takes the balance.
function settle({ declarer, adjutant, bid, won, discards }) {
  const withNapoleon = (seat) => seat === declarer || seat === adjutant;
  const pictures = (piles) => piles.flat().filter(isPicture).length;
  const taken = pictures(won.filter((_, seat) => withNapoleon(seat)));
  const pledge = parseInt(bid, 10);
  const made = taken >= pledge;
  const stake = made ? pledge : -pledge;
  const scores = won.map((_, seat) => (withNapoleon(seat) ? stake : -stake));
  scores[declarer] -= scores.reduce((sum, score) => sum + score);
  return { made, taken, coalition_taken: pictures([...won, discards]) - taken, scores };
}

// One hand in progress. Each step is named after the action that it accepts, and
// returns false, changing nothing, if that action is illegal.
class Game {
  constructor({ players, dealer, hands, kitty }) {
    Object.assign(this, { players, dealer, hands: [...hands], kitty: kitty ?? [] });
    this.phase = "call"; // then "name", "discard", "play" and "over"
    this.calls = [];
    this.turn = auction(this).to_call;
    this.trick = [];
    this.won = hands.map(() => []);
    this.known = { trick_winners: [] }; // the answer's fields, added as they are decided
  }

  act(action) {
    if (this.phase === "over" || action.seat !== this.turn) return false;
    return action[this.phase] != null && this[this.phase](action);
  }

  call({ call }) {
    const calls = [...this.calls, call];
    const { illegal, to_call, redeal, declarer, bid } = auction({ ...this, calls });
    if (illegal !== undefined) return false;
    this.calls = calls;
    this.turn = to_call ?? declarer;
    if (redeal) {
      this.known = { redeal };
      this.phase = "over";
    } else if (bid) {
      Object.assign(this.known, { declarer, bid, trump: bid.slice(-1) });
      this.phase = "name";
    }
    return true;
  }

  // Reading: any card may be named, and one that lies in the kitty leaves Napoleon alone.
  name({ seat, name }) {
    if (!DECK.includes(name)) return false;
    const holder = this.hands.findIndex((hand) => hand.includes(name));
    this.named = name;
    this.known.adjutant = holder === -1 || holder === seat ? null : holder;
    this.phase = "discard";
    return true;
  }

  // Reading: any card may be discarded, even the named one.
  discard({ seat, discard }) {
    const held = [...this.hands[seat], ...this.kitty];
    const kept = without(held, discard);
    const { kittySize } = SETUP[this.players];
    // The second test catches a card that is not held, or is listed twice.
    if (discard.length !== kittySize || held.length - kept.length !== kittySize) return false;
    this.hands[seat] = kept;
    this.discards = discard;
    this.phase = "play";
    return true;
  }

  play({ seat, play, named_suit }) {
    const { players, hands, trick, known } = this;
    const legal = legalPlays({ hand: hands[seat], trick, named_suit: this.namedSuit });
    if (!legal.cards.includes(play)) return false;
    if (play === JOKER && trick.length === 0) {
      if (!SUITS.includes(named_suit)) return false;
      this.namedSuit = named_suit;
    }
    hands[seat] = without(hands[seat], [play]);
    trick.push(play);
    this.turn = (seat + 1) % players;
    if (trick.length < players) return true;

    // The turn has come round to the leader, from whom the winner is counted.
    const { winner } = trickWinner({ trump: known.trump, cards: trick, named_suit: this.namedSuit });
    this.turn = (this.turn + winner) % players;
    this.won[this.turn].push(...trick);
    this.trick = [];
    known.trick_winners.push(this.turn);
    // Every trick is played, even once the result is certain.
    if (known.trick_winners.length === SETUP[players].handSize) {
      Object.assign(known, settle({ ...known, won: this.won, discards: this.discards }));
      this.phase = "over";
    }
    return true;
  }

  summary() {
    if (this.phase === "over") return { over: true, ...this.known };
    return { over: false, ...this.known, to_act: this.turn };
  }

  // All that one player is sent. The Adjutant is a secret until the named card falls.
  // Reading: the Adjutant's own view says so, and the discards lie face down.
  viewFor(seat) {
    const adjutant = this.known.adjutant ?? null;
    const isSecret = adjutant !== null && adjutant !== seat && this.hands[adjutant].includes(this.named);
    const kitty = this.phase === "discard" && seat === this.turn ? this.kitty : [];
    return { hand: [...this.hands[seat], ...kitty], adjutant: isSecret ? null : adjutant, exposed: [] };
  }
}

// The first illegal action, or else what `look` makes of the game after them all.
function after(question, look) {
  // The book has no penalty for a bad play that was made anyway.
  if (question.actions.some((action) => action.force)) return null;
  const game = new Game(question);
  const illegal = question.actions.findIndex((action) => !game.act(action));
  return illegal >= 0 ? { illegal } : look(game);
}

const replay = (question) => after(question, (game) => game.summary());
const view = (question) => after(question, (game) => game.viewFor(question.seat));

module.exports = { PLAYERS: [4, 5], table, trickWinner, legalPlays, auction, settle, replay, view };
