// The search, step for step as in handbook/search/, which has the reasons and gives it all its words.

const MOST_SCENARIOS = 3; // Unless the query is an id.
const KANJI = /[々\u3400-\u9fff]/g;
const JAPANESE = /[々\u3400-\u9fff\u3041-\u30ff]+/g;
const CODED_CARD = /\b(?!as\b|ad\b)(10|[2-4jqka])([cdhs])\b/g;
const RANK_TERMS = { j: "jack", q: "queen", 2: "two", 10: "ten" };
const IDLE_WORDS = new Set(NAPREF_INDEX.idle);
const IDLE_JAPANESE = new RegExp(NAPREF_INDEX.idleInJapanese, "g");
const CARD_SPELLINGS = NAPREF_INDEX.cards.map(([pattern, card]) => [new RegExp(pattern, "g"), card]);
const ALIKE = new Map(Object.entries(NAPREF_INDEX.alike));
const ANY_ALIKE = new RegExp(NAPREF_INDEX.anyAlike, "g");
const unpacked = (packed) => packed.flatMap(([value, keys]) => keys.split(" ").map((key) => [key, value]));
const WEIGHTS = new Map(unpacked(NAPREF_INDEX.weights));

function fold(text) {
  return text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f\ufe0e\ufe0f]/g, "")
    .normalize("NFC")
    .toLowerCase()
    .replace(/[\u30a1-\u30f6]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60));
}

function spelt(text) {
  const folded = fold(text.replace(/\bAS\b/g, "♠A").replace(/\bAD\b/g, "♦A"));
  const coded = folded.replace(CODED_CARD, (_, rank, suit) => ` ${"♣♦♥♠"["cdhs".indexOf(suit)]}${rank} `);
  return CARD_SPELLINGS.reduce((said, [pattern, card]) => said.replace(pattern, card), coded);
}

function stem(word) {
  const bare = word.replace(/(?<=\w{3})(ing|ed|es|(?<!s)s)$/, "").replace(/(?<=\w{3})e$/, "");
  return bare.replace(/(?<=\w{2})(\w)\1$/, "$1");
}

function keyOf(text) {
  return spelt(text)
    .replace(IDLE_JAPANESE, "")
    .replace(/[^\p{L}\p{N}/♠♥♦♣]/gu, "");
}

function termsOf(text) {
  const said = spelt(text)
    .replace(/n['’]t(?![a-z])/g, " not")
    .replace(/[a-z]+/g, stem)
    .replace(/[♠♥♦♣]([a-z0-9]+)/g, (card, rank) => `${card} ${Object.hasOwn(RANK_TERMS, rank) ? RANK_TERMS[rank] : ""}`)
    .replace(ANY_ALIKE, (word) => ` ${ALIKE.get(word)} `)
    .replace(IDLE_JAPANESE, " ");
  const words = said.match(/[♠♥♦♣][a-z0-9]+|[a-z0-9]{2,}/g) ?? [];
  const pairs = (said.match(JAPANESE) ?? []).flatMap((run) => [...run.slice(1)].map((char, at) => run[at] + char));
  const telling = pairs.filter((pair) => !/[のがをはにで]/.test(pair));
  return distinct([...words.filter((word) => !IDLE_WORDS.has(word)), ...(said.match(KANJI) ?? []), ...telling]);
}

let searched; // The rulings, once a query has needed them.

function ready(ruling) {
  return { ...ruling, worth: new Map(unpacked(ruling.worth)), phrases: ruling.phrases.map((phrase) => phrase.split(" ")) };
}

const weightOf = (term) => WEIGHTS.get(term) ?? 0;
const total = (terms, value) => terms.reduce((sum, term) => sum + value(term), 0);
const lengthOf = (terms) => Math.sqrt(total(terms, (term) => weightOf(term) ** 2));

function rulingsFor(query) {
  searched ??= NAPREF_INDEX.rulings.map(ready);
  const [key, terms] = [keyOf(query), termsOf(query).filter((term) => WEIGHTS.has(term))];

  function score({ keys, worth, phrases, favour }) {
    const covered = total(terms, (term) => weightOf(term) * (worth.get(term) ?? 0)) / (total(terms, weightOf) || 1);
    const likeness = (phrase) =>
      lengthOf(terms.filter((term) => phrase.includes(term))) ** 2 / (lengthOf(terms) * lengthOf(phrase) || 1);
    const nearest = total(phrases.map(likeness).sort((one, other) => one - other).slice(-3), (one) => one) / 2;
    const isBegun = key.length > 1 && keys.some((name) => name.startsWith(key));
    return Number(((covered + nearest) * favour + NAPREF_INDEX.begun * isBegun).toFixed(6));
  }
  const named = ({ keys }) => keys.includes(key) + (keys[0] === key);
  const scored = (key ? searched : []).map((ruling) => ({ ruling, named: named(ruling), score: score(ruling) }));
  const least = NAPREF_INDEX.leastShare * Math.max(...scored.map((one) => one.score));
  return scored
    .filter((one) => one.named || one.score > least)
    .sort((one, other) => other.named - one.named || other.score - one.score)
    .map((one) => one.ruling);
}

// The book that a query names, and the rest of the query.
function bookIn(query) {
  const said = fold(query);
  const book = NAPREF_INDEX.books.find(({ pattern }) => new RegExp(pattern).test(said));
  return book ? { book, rest: said.replace(new RegExp(book.pattern), " ").replace("/", " ") } : {};
}

// The site's own pages whose names are in a query. One is all that was asked for if nothing else is, but its game.
function pagesFor(query, book) {
  const key = keyOf(query);
  const named = NAPREF_INDEX.games.filter(({ keys }) => new RegExp(keys).test(key)).slice(0, 1);
  const books = book ? [book.id] : (named.length ? named : NAPREF_INDEX.games).map((game) => game.book);
  const idle = new RegExp(`${NAPREF_INDEX.games.map(({ keys }) => keys).join("|")}|napoleon|[のはを]`, "g");
  return NAPREF_INDEX.pages.flatMap(({ id, title, keys, isForEachBook }) => {
    const rests = keys.filter((name) => key.includes(name)).map((name) => key.replace(name, "").replace(idle, ""));
    const paths = isForEachBook ? books.map((name) => [`${id}/${name}.html`, name]) : [[`${id}.html`, ""]];
    return rests.length ? paths.map(([path, note]) => ({ path, title, note, isAll: rests.includes("") })) : [];
  });
}

function scenariosFor(query) {
  const [key, terms, isAnId] = [keyOf(query), termsOf(query), query.includes("/")];
  const all = NAPREF_INDEX.rulings.flatMap((ruling) =>
    unpacked(ruling.scenarios).map(([name, about]) => ({ ruling, id: `${ruling.id}/${name}`, about })),
  );
  if (isAnId) return all.filter(({ id }) => id.replaceAll("-", "").startsWith(key));
  const words = fold(query).match(JAPANESE) ? [] : (fold(query).match(/[a-z0-9♠♥♦♣]+/g) ?? []); // Titles are in English.
  const found = terms.length > 1 && words.length ? all.filter(({ about }) => words.every((word) => fold(about).includes(word))) : [];
  return found.filter((one, at) => one.about !== found[at - 1]?.about).slice(0, MOST_SCENARIOS);
}

// Each match with its path, the best first: rulings, then pages and books, then scenarios.
function search(query) {
  const language = fold(query).match(JAPANESE) ? "ja" : NAPREF_WORDS.language;
  const folder = NAPREF_WORDS.folders[language];
  const asRuling = ({ id, title, question }, book) => ({
    path: `${folder}rulings/${id}.html${book ? `#${book.id}` : ""}`,
    title: title[language] + (book ? ` (${book.id})` : ""),
    note: question[language],
  });
  const { book, rest } = bookIn(query);
  const isAName = rulingsFor(query)[0]?.keys.includes(keyOf(query));
  const ofTheBook = book && !isAName ? rulingsFor(rest).filter((ruling) => ruling.books.includes(book.id)) : [];
  const books = book ? [{ path: `${folder}books/${book.id}.html`, title: book.id, note: book.work[language] }] : [];
  const scenarios = scenariosFor(query).map(({ ruling, id, about }) => ({
    path: `${folder}rulings/${ruling.id}.html#${id}`,
    title: about,
    note: id,
  }));
  const pages = pagesFor(book ? rest : query, book).map((page) => ({ ...page, path: folder + page.path, title: page.title[language] }));
  if (pages.some((page) => page.isAll) && !isAName) return [...pages, ...books];
  if (ofTheBook.length) return [...ofTheBook.map((ruling) => asRuling(ruling, book)), ...books];
  if (query.includes("/") && scenarios.length) return scenarios;
  const rulings = rulingsFor(query).map((ruling) => asRuling(ruling));
  const isABook = book && fold(query).trim() === fold(book.id);
  return isABook ? [...books, ...rulings] : [...rulings, ...pages, ...books, ...scenarios];
}
