// Who wins and why, in sentences: napref/oracle/explanation.py, trick_notes.py and reading_words.py.

const faceOf = (card) => NAPREF_TRICKS.cards[card].symbol;
const titleOf = (rung) => NAPREF_TRICKS.rungs[rung].title;
const ranksAbove = (above, below) => tr("{above} ranks above {below}", { above: titleOf(above), below: titleOf(below) });
const wordsFor = (option, value) => option.words[option.values.indexOf(value)];
const note = (text, ruling) => ({ text, ruling });

// One explanation for each card that can win, the default reading first; or why the trick cannot arise.
function verdictOf(book, trick) {
  try {
    return whyItCannotArise(book, trick) ?? explanations(book.game, book.tables[trick.cards.length].options, trick);
  } catch (error) {
    if (error instanceof CannotArise) return error.message;
    throw error;
  }
}

function explanations(game, options, trick) {
  const winners = new Map();
  for (const { result: claim, choices } of explore(options, (rules) => claimOf(game, trick, rules))) {
    const card = claim?.card ?? trick.cards[0];
    const rules = settled(options, choices);
    const others = game === "nap" ? napNotes(trick, claim) : japaneseNotes(trick, claim, rules);
    if (!winners.has(card)) winners.set(card, { card, accounts: [], readings: [] });
    winners.get(card).accounts.push([reasonFor(game, trick, claim, rules), ...others]);
    winners.get(card).readings.push(choices);
  }
  const found = [...winners.values()].map((one) => ({ ...one, notes: trueOfAll(one.accounts) }));
  const isDisputed = found.length > 1;
  const openPoints = isDisputed ? found.flatMap(({ readings }) => readings.flatMap((one) => [...one.keys()])) : [];
  const rulings = distinct([
    ...found.flatMap(({ notes }) => notes.map(({ ruling }) => ruling)),
    ...openPoints.map((key) => options[key]?.ruling ?? "ladder"),
  ]);
  return found.map(({ card, notes: [reason, ...others], readings }) => ({
    winner: trick.cards.indexOf(card),
    card,
    reason: reason.text,
    passed_over: others.map(({ text }) => text),
    reading: isDisputed ? readingInWords(options, readings) : "",
    rulings,
  }));
}

function trueOfAll(accounts) {
  const [[{ ruling }, ...notes]] = accounts;
  const [first, ...others] = distinct(accounts.map(([reason]) => reason.text));
  const reasons = [first, ...others.map((reason) => tr("On another reading: {reason}", { reason }))];
  const isInAll = ({ text }) => accounts.every((account) => account.some((one) => one.text === text));
  return [note(joined(reasons, marked("{first} {then}")), ruling), ...notes.filter(isInAll)];
}

function reasonFor(game, trick, claim, rules) {
  if (!claim) {
    const card = faceOf(trick.cards[0]);
    const said = tr("No rule finds a winner, so napref gives the trick to the lead, the {card}.", { card });
    return note(said, game === "nap" ? "joker" : "joker-lead");
  }
  let { because, ruling } = NAPREF_TRICKS.rungs[claim.rung];
  if (game === "nap" && claim.card === "JK") {
    [because, ruling] = [trick.trump ? because : tr("it is the highest card even with no trumps"), "joker"];
  } else if (["led-joker", "followed-joker"].includes(claim.rung) && winsFromAnySeat(trick, claim, rules)) {
    because = tr("it ranks above every other card here, and would from any seat");
  }
  return note(tr("The {card} wins because {reason}.", { card: faceOf(claim.card), reason: because }), ruling);
}

function winsFromAnySeat(trick, { card }, rules) {
  const others = trick.cards.filter((one) => one !== card);
  const named = trick.named ?? others.map(suitOf).find(Boolean);
  const movedTo = (place) => ({ ...trick, named, cards: [...others.slice(0, place), card, ...others.slice(place)] });
  const winsAt = (_, place) => japaneseClaim(movedTo(place), rules)?.card === card;
  return Boolean(named) && trick.cards.every(winsAt) && !rules.ladder.pairs;
}

function* napNotes(trick, claim) {
  for (const one of trick.cards.filter((card) => claim && rankOf(card) > rankOf(claim.card))) {
    const card = faceOf(one);
    if (one === "JK") {
      yield note(tr("The Joker does not win: there are no trumps."), "joker");
    } else if (suitOf(one) === napSuitLed(trick)) {
      yield note(tr("The {card} does not win: any trump beats the suit led.", { card }), "trumps");
    } else {
      yield note(tr("The {card} does not win: it is neither a trump nor of the suit led.", { card }), "suit-led");
    }
  }
}

function* japaneseNotes(trick, claim, rules) {
  const { rungs } = rules.ladder;
  const [ruling, which] = trick.number === 1 ? ["first-trick", tr("the first trick")] : ["last-trick", tr("the last trick")];
  if (!plainTrumpsCount(trick, rules)) yield note(tr("Plain trumps do not count on {trick}.", { trick: which }), ruling);
  if (!specialsCount(trick, rules)) {
    yield note(tr("Special cards do not count on {trick}.", { trick: which }), ruling);
    return;
  }
  if (!trick.trump) yield note(tr("There are no trumps, and so no top Jacks."), "no-trumps");
  yield* yoromekiNotes(trick, rules);
  const why = rungs.includes("same-two") && whyNotSameTwo(trick, rules);
  if (why) yield note(tr("Same-2 did not apply, because {reason}.", { reason: why.text }), why.ruling);
  if (rungs.includes("club-ace") && present("AC", trick) && present("QD", trick)) {
    yield note(tr("The ♣A lost its power to the ♦Q."), "club-ace");
  }
  yield* jokerNotes(trick, rules);
  if (claim) yield* outrankedNotes(trick, claim, rules);
}

function* outrankedNotes(trick, claim, rules) {
  const named = new Set([claim.card]);
  for (const rung of rules.ladder.rungs.filter((name) => name !== "suit-led")) {
    const card = finds(rung, trick, rules);
    if (!card || named.has(card)) continue;
    named.add(card);
    const title = titleOf(rung);
    const below = title.includes(faceOf(card)) ? title : tr("{title} ({card})", { title, card: faceOf(card) });
    yield note(sentence(tr("{below} ranks below {above}", { below, above: titleOf(claim.rung) })), "ladder");
  }
}

function* jokerNotes(trick, rules) {
  for (const joker of trick.cards.filter(isJoker)) {
    const [isLed, card, number] = [joker === trick.cards[0], faceOf(joker), rules.joker_fades];
    if (isLed && !rules.ladder.rungs.includes("led-joker")) {
      yield note(tr("The {card} was led, so it is the weakest card.", { card }), "joker-lead");
    } else if (!isLed && !rules.ladder.rungs.includes("followed-joker")) {
      yield note(tr("The {card} was not led, so it is the weakest card.", { card }), "joker-follow");
    } else if (number > 0 && number <= trick.number) {
      yield note(tr("The {card} has faded: from trick {number} it is the weakest card.", { card, number }), "joker-fades");
    } else if (!hasJokersPower(joker, trick, rules)) {
      yield note(tr("The {card} met the other Joker, which is senior here, and lost its power.", { card }), "two-jokers");
    }
  }
}

function* yoromekiNotes(trick, rules) {
  const [mighty, fallen] = [mightyOf(trick, rules), toppled(trick, rules)];
  if (!rules.ladder.rungs.includes("mighty") && !fallen) return;
  if (mighty !== "AS" && present("AS", trick)) {
    yield note(tr("Spades are trumps, so the Mighty is the ♥A and not the ♠A."), "mighty");
  }
  if (fallen === mighty) {
    yield note(tr("The Mighty ({card}) was toppled by the ♥Q (Yoromeki).", { card: faceOf(fallen) }), "yoromeki");
  } else if (fallen) {
    yield note(tr("The {card} was toppled by the ♥Q (Yoromeki).", { card: faceOf(fallen) }), "yoromeki");
  } else if (!present(mighty, trick) || !present("QH", trick)) {
    return;
  } else if (rules.yoromeki === "queen-leads" && trick.cards[0] !== "QH") {
    yield note(tr("Yoromeki did not apply, because the ♥Q did not lead."), "yoromeki");
  } else if (rules.yoromeki === "never") {
    yield note(tr("Yoromeki is not played, so the ♥Q is a plain card."), "yoromeki");
  } else {
    yield note(tr("Yoromeki did not apply, because spades are trumps."), "yoromeki");
  }
}

function whyNotSameTwo(trick, rules) {
  const suit = trick.cards.map(suitOf).find(Boolean);
  if (!suit || !present(`2${suit}`, trick) || sameTwo(trick, rules)) return null;
  const stray = trick.cards.find((card) => !isJoker(card) && !belongs(card, suit, trick, rules));
  if (stray && suitOf(stray) === suit) return note(tr("the {card} counts as a trump", { card: faceOf(stray) }), "left-jack");
  if (stray) return note(tr("the {card} is of another suit", { card: faceOf(stray) }), "same-two");
  if (trick.cards.some(isJoker) && !rules.same_two_joker) return note(tr("the Joker is of no suit"), "same-two");
  if (trick.number === 1 && !rules.same_two_first_trick) return note(tr("it does not count on the first trick"), "same-two");
  if (suit === trick.trump && !rules.same_two_in_trumps) return note(tr("it does not count in trumps"), "same-two");
  if (!rules.same_two_last_trick && isLastTrick(trick, rules)) {
    return note(tr("it does not count on the last trick"), "last-trick");
  }
  return note(tr("the Joker asked for another suit"), "same-two-joker");
}

const together = (clauses) => joined(clauses, marked("{first}, and {then}"));

function readingInWords(options, readings) {
  const each = readings.slice(0, 3).map((choices) => together(sharedClauses(options, [choices])));
  return together(sharedClauses(options, readings)) || joined(distinct(each), marked("{first}; or else {then}"));
}

function sharedClauses(options, readings) {
  return [...readings[0].keys()]
    .filter((key) => readings.every((choices) => choices.has(key)))
    .map((key) => [key, distinct(readings.flatMap((choices) => choices.get(key)))])
    .filter(([key, values]) => values.length < (options[key]?.values.length ?? 2))
    .map(([key, values]) => choiceInWords(options, key, values));
}

function choiceInWords(options, key, values) {
  if (!options[key]) return ranksAbove(values[0], lowerOf(key, values[0]));
  const said = either(values.map((value) => wordsFor(options[key], value)));
  if (key !== "ladder") return values[1] === undefined ? said : tr("either {choices}", { choices: said });
  const { rungs } = values[0];
  const isKept = (ladders, [a, b]) => ladders.every((one) => one.rungs.slice(0, Math.max(one.rungs.indexOf(b), 0)).includes(a));
  const pairs = rungs.flatMap((above, at) => rungs.slice(at + 1).map((below) => [above, below]));
  const news = pairs.filter((pair) => isKept(values, pair) && !isKept(options.ladder.values, pair));
  const nearest = news.filter(([a, b]) => rungs.indexOf(b) - rungs.indexOf(a) === 1);
  return allOf((nearest.length ? nearest : news).map((pair) => ranksAbove(...pair))) || said;
}
