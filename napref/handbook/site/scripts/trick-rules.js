// Which card wins a trick under one reading: napref/engine, function for function. The reasons are given there.
// Options are read in the same order too, since that decides which readings are told apart.
"use strict";

class CannotArise extends Error {}

const JOKERS = ["JK", "JK2"];
const OTHER_SUIT = { C: "S", S: "C", D: "H", H: "D" };
const HUNTER = { JS: "JH", JH: "JS", JC: "JD", JD: "JC" };
const isJoker = (card) => JOKERS.includes(card);
const suitOf = (card) => (isJoker(card) ? null : card.slice(-1));
const rankOf = (card) => (isJoker(card) ? 15 : Number(card.slice(0, -1)) || 11 + "JQKA".indexOf(card[0]));
const rightJack = (trick) => trick.trump && `J${trick.trump}`;
const leftJack = (trick) => trick.trump && `J${OTHER_SUIT[trick.trump]}`;
const isTopJack = (card, trick) => card === rightJack(trick) || card === leftJack(trick);
const present = (card, trick) => (trick.cards.includes(card) ? card : null);
const best = (cards, strength) => cards.reduce((top, card) => (top && strength(top) >= strength(card) ? top : card), null);

// Japanese Napoleon

function isLastTrick(trick, rules) {
  return rules.holds("hand_size", (size) => trick.number === size);
}

function counts(trick, rules, unlessQuiet) {
  const isOn = (quiet) => quiet !== "suit-only" && quiet !== unlessQuiet;
  if (trick.number === 1) return isOn(rules.first_trick);
  return isOn(rules.last_trick) || !isLastTrick(trick, rules);
}

const specialsCount = (trick, rules) => counts(trick, rules, "no-specials");
const plainTrumpsCount = (trick, rules) => counts(trick, rules, "no-plain-trumps");

function mightyOf(trick, rules) {
  if (trick.trump !== "S" || !["AS", "AH", "AC"].some((ace) => present(ace, trick))) return "AS";
  return { "spade-ace": "AS", "heart-ace-when-spades": "AH", "club-ace-when-spades": "AC" }[rules.mighty];
}

function toppled(trick, rules) {
  if (!present("QH", trick)) return null;
  const mighty = mightyOf(trick, rules);
  if (!present(mighty, trick) && !present("AS", trick)) return null;
  if (rules.yoromeki === "never" || (rules.yoromeki === "queen-leads" && trick.cards[0] !== "QH")) return null;
  if (!specialsCount(trick, rules)) return null;
  return present(mighty === "AS" ? "AS" : { mighty, "spade-ace": "AS" }[rules.yoromeki_in_spades], trick);
}

function hasJokersPower(joker, trick, rules) {
  if (rules.holds("joker_fades", (number) => number > 0 && number <= trick.number)) return false;
  return !JOKERS.every((one) => present(one, trick)) || joker === seniorJoker(trick, rules);
}

function seniorJoker(trick, rules) {
  if (rules.senior_joker === "red") return "JK2";
  if (rules.senior_joker === "black") return "JK";
  if (rules.senior_joker === "trump-colour" && trick.trump) return "DH".includes(trick.trump) ? "JK2" : "JK";
  return trick.cards.find(isJoker);
}

function belongs(card, suit, trick, rules) {
  if (!suit) return false;
  if (card !== leftJack(trick)) return suitOf(card) === suit;
  if (suit !== suitOf(card) && suit !== trick.trump) return false;
  return suit === (rules.left_jack_suit === "printed" ? suitOf(card) : trick.trump);
}

function suitToFollow(trick, rules) {
  const [lead] = trick.cards;
  if (isJoker(lead)) return suitAfterJoker(trick, rules);
  return belongs(lead, trick.trump, trick, rules) ? trick.trump : suitOf(lead);
}

function suitAfterJoker(trick, rules) {
  const way = specialsCount(trick, rules) || rules.powerless_joker_suit === "usual" ? rules.joker_suit : "next-card";
  if (way === "named" && !trick.named && (rules.last_joker_names_suit || !isLastTrick(trick, rules))) {
    throw new CannotArise(tr("a led Joker names a suit under these rules"));
  }
  if (way !== "next-card") return { named: trick.named, trump: trick.trump, any: null }[way];
  const cards = trick.cards.filter((card) => !isJoker(card));
  return cards.length ? suitToFollow({ ...trick, cards }, rules) : null;
}

function highestOf(suit, trick, rules) {
  const fallen = toppled(trick, rules);
  const rivals = trick.cards.filter((card) => card !== fallen && belongs(card, suit, trick, rules));
  const isLow = (card) => card[0] === "J" && !isTopJack(card, trick) && rules.plain_jack === "lowest";
  const strengths = new Map(rivals.map((card) => [card, isLow(card) ? 1 : rankOf(card)]));
  return best(rivals, (card) => strengths.get(card));
}

function isAllOf(suit, trick, rules) {
  if (!trick.cards.every((card) => isJoker(card) || belongs(card, suit, trick, rules))) return false;
  if (!trick.cards.some(isJoker)) return true;
  return rules.same_two_joker && [suit, null].includes(suitToFollow(trick, rules));
}

function sameTwo(trick, rules) {
  const two = ["2C", "2D", "2H", "2S"].find((card) => present(card, trick));
  if (!two || !isAllOf(suitOf(two), trick, rules)) return null;
  if (trick.number === 1 && !rules.same_two_first_trick) return null;
  if (suitOf(two) === trick.trump && !rules.same_two_in_trumps) return null;
  return !rules.same_two_last_trick && isLastTrick(trick, rules) ? null : two;
}

function huntingJack(trick, rules) {
  const prey = trick.cards.filter((card) => isTopJack(card, trick));
  const hunter = prey.length === 1 && present(HUNTER[prey[0]], trick);
  return hunter && !present(mightyOf(trick, rules), trick) ? hunter : null;
}

function ownRung({ winner, meets }, trick, rules) {
  function named(name) {
    if (name === "joker") return trick.cards.find(isJoker) ?? null;
    const role = { mighty: mightyOf, "right-jack": rightJack, "left-jack": leftJack }[name];
    return present(role ? role(trick, rules) : name, trick);
  }
  const card = named(winner);
  return card && meets.every(named) ? card : null;
}

const RUNG_FINDS = {
  "joker-killer": (trick, rules) => ownRung({ winner: "3S", meets: ["joker"] }, trick, rules),
  "led-joker": (trick, rules) => trick.cards.slice(0, 1).find((card) => isJoker(card) && hasJokersPower(card, trick, rules)),
  "followed-joker": (trick, rules) => trick.cards.slice(1).find((card) => isJoker(card) && hasJokersPower(card, trick, rules)),
  mighty(trick, rules) {
    const card = present(mightyOf(trick, rules), trick);
    return card && card !== toppled(trick, rules) ? card : null;
  },
  "heart-queen": (trick, rules) => toppled(trick, rules) && "QH",
  "hunting-jack": huntingJack,
  "right-jack": (trick) => present(rightJack(trick), trick),
  "left-jack": (trick) => present(leftJack(trick), trick),
  "club-ace": (trick) => (present("QD", trick) ? null : present("AC", trick)),
  "diamond-queen": (trick) => present("AC", trick) && present("QD", trick),
  "diamond-king": (trick) => present("KD", trick),
  "same-two": sameTwo,
  trump(trick, rules) {
    const card = highestOf(trick.trump, trick, rules);
    return card && plainTrumpsCount(trick, rules) ? card : null;
  },
  "suit-led": (trick, rules) => highestOf(suitToFollow(trick, rules), trick, rules),
};

function finds(name, trick, rules) {
  const rung = NAPREF_TRICKS.rungs[name];
  const card = rung.meets ? ownRung(rung, trick, rules) : RUNG_FINDS[name](trick, rules);
  return card && (rung.isPlain || specialsCount(trick, rules)) ? card : null;
}

function japaneseClaim(trick, rules) {
  for (const rung of rules.rungsToTry((name) => finds(name, trick, rules))) {
    const card = finds(rung, trick, rules);
    if (card) return { rung, card };
  }
  return null;
}

// Nap

function napSuitLed({ cards: [lead], trump, named }) {
  return (isJoker(lead) ? trump : suitOf(lead)) ?? named;
}

function napClaim(trick, rules) {
  if (present("JK", trick) && (trick.trump || rules.joker_no_trumps === "highest")) return { rung: "trump", card: "JK" };
  for (const [rung, suit] of Object.entries({ trump: trick.trump, "suit-led": napSuitLed(trick) })) {
    const card = best(trick.cards.filter((one) => suit && suitOf(one) === suit), rankOf);
    if (card) return { rung, card };
  }
  return null;
}

// The rung and the card that win, or null if no rule finds a winner.
const claimOf = (game, trick, rules) => (game === "nap" ? napClaim : japaneseClaim)(trick, rules);
