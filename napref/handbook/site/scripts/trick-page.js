// The page on which a trick is tapped in. The address holds the whole trick.

const MOST_CARDS = 10;
const PLAIN_RULINGS = ["trumps", "suit-led"];
const trickForm = document.getElementById("trick");
const { game: gameBox, trump: trumpBox, number: numberBox, named: namedBox } = trickForm.elements;
const asked = new URLSearchParams(location.search);
const isACard = (card) => Object.hasOwn(NAPREF_TRICKS.cards, card);
let played = distinct((asked.get("cards") ?? "").toUpperCase().split(/[^0-9A-Z]+/).filter(isACard)).slice(0, MOST_CARDS);

const booksInPlay = () => NAPREF_TRICKS.books.filter((book) => book.game === gameBox.value);

function fill(box, options, usual) {
  box.append(...Object.entries(options).map(([value, text]) => element("option", { value }, text)));
  box.value = asked.get(box.name) ?? usual;
  if (box.selectedIndex < 0) box.value = usual;
}

function cardButton(card) {
  const { rank, pip, suit, name } = NAPREF_TRICKS.cards[card];
  const className = rank === "A" ? `${suit} opens-a-suit` : suit;
  const button = element("button", { type: "button", value: card, className }, isJoker(card) ? rank : `${pip}\ufe0e${rank}`);
  button.setAttribute("aria-label", name);
  button.addEventListener("click", () => {
    played = played.includes(card) ? played.filter((one) => one !== card) : [...played, card].slice(0, MOST_CARDS);
    show();
  });
  return button;
}

function drawn(card) {
  const { rank, pip, suit, name } = NAPREF_TRICKS.cards[card];
  const face = element("span", { className: `card ${suit}` }, element("b", {}, rank), element("i", {}, `${pip}\ufe0e`));
  face.setAttribute("role", "img");
  face.setAttribute("aria-label", name);
  return element("li", {}, face);
}

function trickInHand() {
  const [number, isJokerLed] = [Number(numberBox.value), played.length > 0 && isJoker(played[0])];
  if (gameBox.value === "nap" && number === 1 && played.length && !isJokerLed && trumpBox.value !== "none") {
    trumpBox.value = suitOf(played[0]);
  }
  namedBox.parentElement.hidden = !isJokerLed;
  const named = (isJokerLed && namedBox.value) || null;
  return { cards: played, trump: trumpBox.value === "none" ? null : trumpBox.value, number, named };
}

function citations(book, rulings) {
  const telling = rulings.filter((ruling) => !PLAIN_RULINGS.includes(ruling));
  return (telling.length ? telling : rulings).map((ruling) =>
    element("li", {}, element("a", { href: `rulings/${ruling}.html#${book.name}` }, book.citations[ruling])),
  );
}

function panel(books, verdict) {
  const names = element("p", { className: "rules" }, withCommas(books.map((book) => book.name)));
  if (typeof verdict === "string") {
    return element("section", { className: "panel" }, names, element("p", { className: "aside" }, sentence(verdict)));
  }
  const wins = tr("{card} wins", { card: either(verdict.map(({ card }) => faceOf(card))) });
  const readings = verdict.flatMap(({ reading, reason, passed_over: others }) => [
    ...(reading ? [element("p", {}, element("strong", {}, tr("If {reading}:", { reading })))] : []),
    element("p", {}, joined([reason, ...others], marked("{first} {then}"))),
  ]);
  const heading = verdict[1] ? tr("{winners} (the rules are ambiguous)", { winners: wins }) : wins;
  const sources = element("ul", { className: "aside sources" }, ...books.flatMap((book) => citations(book, verdict[0].rulings)));
  return element("section", { className: "panel" }, element("h3", {}, heading), names, ...readings, sources);
}

// Books that say the very same are given together, and those under which the trick cannot arise come last.
function verdictsOn(trick) {
  const alike = new Map();
  for (const book of booksInPlay()) {
    const verdict = verdictOf(book, trick);
    const key = JSON.stringify(verdict);
    alike.set(key, { verdict, books: [...(alike.get(key)?.books ?? []), book] });
  }
  return [...alike.values()].sort((one, other) => Array.isArray(other.verdict) - Array.isArray(one.verdict));
}

// For the bar that stays in sight: on a phone the pack fills the screen, and the reasons are below it.
function inShort(verdicts) {
  const cards = distinct(verdicts.flatMap(({ verdict }) => (Array.isArray(verdict) ? verdict.map(({ card }) => faceOf(card)) : [])));
  if (!cards.length) return tr("No book has such a trick. See why.");
  if (cards.length === 1) return tr("The {card} wins. See why.", { card: cards[0] });
  return tr("It depends on the rules: {cards}. See why.", { cards: either(cards) });
}

function showVerdicts(trick) {
  const fewest = Math.min(...booksInPlay().flatMap((book) => Object.keys(book.tables)));
  const verdicts = trick.cards.length < fewest ? [] : verdictsOn(trick);
  const prompt = element("p", { className: "aside" }, tr("Tap one card for each player: at least {number}.", { number: fewest }));
  const panels = verdicts.map(({ books, verdict }) => panel(books, verdict));
  document.getElementById("verdicts").replaceChildren(...(panels.length ? panels : [prompt]));
  document.getElementById("in-short").textContent = panels.length ? inShort(verdicts) : "";
}

function show() {
  const trick = trickInHand();
  for (const button of document.querySelectorAll("#pack button")) {
    button.setAttribute("aria-pressed", played.includes(button.value));
  }
  document.getElementById("played").replaceChildren(...played.map(drawn));
  showVerdicts(trick);
  const { number, named } = trick;
  keepInAddress({ game: gameBox.value, cards: played.join("-"), trump: trumpBox.value, number, named });
  document.getElementById("link").href = location.href;
  document.getElementById("copied").textContent = "";
}

const everyTable = NAPREF_TRICKS.books.flatMap((book) => Object.values(book.tables));
const numbers = Array.from({ length: Math.max(...everyTable.map((table) => table.tricks)) }, (_, at) => [at + 1, at + 1]);
const suits = Object.fromEntries([..."SHDC"].map((suit) => [suit, NAPREF_TRICKS.suits[suit]]));
fill(gameBox, {}, gameBox.options[0].value);
fill(trumpBox, { ...suits, none: tr("no trumps") }, "S");
fill(numberBox, Object.fromEntries(numbers), "2");
fill(namedBox, { "": tr("no suit"), ...suits }, "");

// Each suit leaves room for one more button, which is where the Jokers go.
const spare = { D: everyTable.some((table) => table.hasTwoJokers) ? ["JK2"] : [], C: ["JK"] };
const ranks = "A K Q J 10 9 8 7 6 5 4 3 2".split(" ");
const pack = [..."SHDC"].flatMap((suit) => [...ranks.map((rank) => rank + suit), ...(spare[suit] ?? [])]);
document.getElementById("pack").append(...pack.map(cardButton));
trickForm.addEventListener("change", show);
trickForm.elements.copy.addEventListener("click", async () => {
  const said = document.getElementById("copied");
  try {
    await navigator.clipboard.writeText(location.href);
    said.textContent = tr("The link is copied.");
  } catch {
    said.textContent = location.href; // The browser allows no copying here, so the reader must do it.
  }
});
trickForm.elements.clear.addEventListener("click", () => {
  played = [];
  show();
});
show();
