// British Nap for two to six players, by the nap-jaques rulebook, with none of its
// optional variants agreed.
//
// Each exported function takes a napref question and returns its answer, or null
// if this engine does not decide it. A comment that starts "Reading:" marks a
// choice made where the book is ambiguous or silent.
"use strict";

const PLAYERS = [2, 3, 4, 5, 6];
const SUITS = ["C", "D", "H", "S"];
const RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"];
const DECK = SUITS.flatMap((suit) => RANKS.map((rank) => rank + suit));
const RANK_OF = new Map(DECK.map((card) => [card, RANKS.indexOf(card.slice(0, -1))]));
const HAND_SIZE = 5;

// The bids, lowest first: the tricks needed, and the chips won from or lost to each opponent.
// Reading: the book's two points and one point for Nap are per trick, so 10 and 5.
const CONTRACTS = new Map([
  ["2", { needs: 2, wins: 2, loses: 2 }],
  ["3", { needs: 3, wins: 3, loses: 3 }],
  ["4", { needs: 4, wins: 4, loses: 4 }],
  ["nap", { needs: 5, wins: 10, loses: 5 }],
]);

const suitOf = (card) => card[card.length - 1];

function table() {
  return { deck: DECK, hand_size: HAND_SIZE, kitty_size: 0 };
}

// One card at a time, from the dealer's left.
function deal({ players, dealer, deck }) {
  const hands = Array.from({ length: players }, () => []);
  deck.slice(0, players * HAND_SIZE).forEach((card, index) => hands[(dealer + 1 + index) % players].push(card));
  return { hands };
}

function trickWinner({ trump, cards }) {
  // A card takes over by being higher in the best card's suit, or by being the first trump.
  let winner = 0;
  for (let i = 1; i < cards.length; i++) {
    const [card, best] = [cards[i], cards[winner]];
    const sameSuit = suitOf(card) === suitOf(best);
    if (sameSuit ? RANK_OF.get(card) > RANK_OF.get(best) : suitOf(card) === trump) winner = i;
  }
  return { winner };
}

// Follow suit if you can. Nobody has to trump or to beat the cards already played.
function legalPlays({ hand, trick }) {
  if (trick.length === 0) return { cards: hand };
  const following = hand.filter((card) => suitOf(card) === suitOf(trick[0]));
  return { cards: following.length > 0 ? following : hand };
}

// Reading: the bidding goes round once, ending with the dealer. A bid of Nap does
// not cut it short: the remaining players still pass.
function auction({ players, dealer, calls }) {
  const seatOf = (index) => (dealer + 1 + index) % players;
  let higher = [...CONTRACTS.keys()];
  let best = null;

  for (const [index, call] of calls.entries()) {
    if (index >= players || (call !== "pass" && !higher.includes(call))) return { illegal: index };
    if (call === "pass") continue;
    best = { declarer: seatOf(index), bid: call };
    higher = higher.slice(higher.indexOf(call) + 1);
  }
  if (calls.length < players) return { to_call: seatOf(calls.length), legal_calls: ["pass", ...higher] };
  return best ?? { redeal: true };
}

function settle({ players, declarer, bid, tricks, pool, revoker, garnet }) {
  const contract = CONTRACTS.get(bid);
  if (!contract || pool > 0 || garnet) return null;
  const fromEach = (payee, chips) =>
    Array.from({ length: players }, (_, seat) => (seat === payee ? chips * (players - 1) : -chips));
  // Reading: whoever revokes pays everyone as for a lost bid, and nothing else is paid. Mind that it can be seat 0.
  if (revoker != null) return { scores: fromEach(revoker, -contract.loses) };
  const made = tricks >= contract.needs;
  return { made, scores: fromEach(declarer, made ? contract.wins : -contract.loses) };
}

// Reading: the book leaves the length of a match to the table. This one has no end.
function match({ players, dealer, results }) {
  if (results.some((result) => result.pool > 0)) return null;
  const total = (seat) => results.reduce((sum, result) => sum + result.scores[seat], 0);
  const totals = Array.from({ length: players }, (_, seat) => total(seat));
  return { totals, over: false, next_dealer: (dealer + results.length) % players };
}

// One hand in progress. Each step is named after the action that it accepts, and
// returns false, changing nothing, if that action is illegal.
class Game {
  constructor({ players, dealer, hands }) {
    Object.assign(this, { players, dealer, hands: [...hands] });
    this.phase = "call"; // then "play" and "over"
    this.calls = [];
    this.turn = auction(this).to_call;
    this.trick = [];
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
      Object.assign(this.known, { declarer, bid });
      this.phase = "play";
    }
    return true;
  }

  play({ seat, play }) {
    const { players, hands, trick, known } = this;
    if (!legalPlays({ hand: hands[seat], trick }).cards.includes(play)) return false;
    known.trump ??= suitOf(play); // the opening lead sets trumps
    hands[seat] = hands[seat].filter((card) => card !== play);
    trick.push(play);
    this.turn = (seat + 1) % players;
    if (trick.length < players) return true;

    // The turn has come round to the leader, from whom the winner is counted.
    this.turn = (this.turn + trickWinner({ trump: known.trump, cards: trick }).winner) % players;
    this.trick = [];
    known.trick_winners.push(this.turn);
    // All five tricks are played, even once the result is certain.
    if (known.trick_winners.length === HAND_SIZE) {
      known.taken = known.trick_winners.filter((winner) => winner === known.declarer).length;
      Object.assign(known, settle({ ...known, players, tricks: known.taken }));
      this.phase = "over";
    }
    return true;
  }

  summary() {
    if (this.phase === "over") return { over: true, ...this.known };
    return { over: false, ...this.known, to_act: this.turn };
  }
}

// The first illegal action, or else what `look` makes of the game after them all.
function after(question, look) {
  // A wrong play is always refused here, so none can have been made anyway.
  if (question.pool > 0 || question.actions.some((action) => action.force)) return null;
  const game = new Game(question);
  const illegal = question.actions.findIndex((action) => !game.act(action));
  return illegal >= 0 ? { illegal } : look(game);
}

const replay = (question) => after(question, (game) => game.summary());
const view = (question) => after(question, (game) => ({ hand: game.hands[question.seat], exposed: [] }));

module.exports = { PLAYERS, table, deal, trickWinner, legalPlays, auction, settle, replay, view, match };
