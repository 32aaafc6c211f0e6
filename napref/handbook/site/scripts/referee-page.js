// The page that referees. It only writes a hand record from what is tapped in, and shows what Python makes of it.

const form = document.getElementById("hand");
const fields = form.elements;
const FIELDS = ["rules", "players", "dealer", "declarer", "bid", "adjutant", "taken", "note"];
const OF_ONE_HAND = FIELDS.slice(2);
const STORE = `napref-evening ${new URL(form.dataset.top, location.href).pathname}`;
const byId = (id) => document.getElementById(id);

// What the browser keeps

function stored() {
  try {
    const found = JSON.parse(localStorage.getItem(STORE));
    if (Array.isArray(found.kept) && found.draft) return found;
  } catch {
    // Nothing is kept yet, or this browser keeps nothing.
  }
  return { kept: [], draft: {}, score: "" };
}

let evening = stored();

// Another tab may have changed the evening, so every change starts from what is stored.
function change(how) {
  const latest = stored();
  if (latest.draft.rules) evening = latest;
  how(evening);
  evening.draft = values();
  try {
    localStorage.setItem(STORE, JSON.stringify(evening));
  } catch {
    byId("note-on-storage").hidden = false;
  }
}

// The form

const values = () => Object.fromEntries(FIELDS.map((name) => [name, fields[name].value]));
const book = () => NAPREF_REFEREE.books[fields.rules.value];

function names() {
  const typed = fields.players.value.trim();
  return typed.split(/[,、，]/.test(typed) ? /[,、，]/ : /\s+/).map((name) => name.trim()).filter(Boolean);
}

function offer(select, choices, wanted = select.value) {
  select.replaceChildren(...[["", "–"], ...choices].map(([value, text]) => new Option(text, value)));
  select.value = choices.some(([value]) => value === wanted) ? wanted : "";
}

function arrange(wanted = values()) {
  const seats = names().map((name) => [name, name]);
  offer(fields.dealer, seats, wanted.dealer);
  offer(fields.declarer, seats, wanted.declarer);
  offer(fields.bid, book().bids, wanted.bid);
  const hasPartners = book().game === "japanese";
  offer(fields.adjutant, hasPartners ? [...seats, ["none", tr("nobody")]] : [], wanted.adjutant);
  fields.adjutant.closest("label").hidden = !hasPartners;
  byId("count-of").textContent = hasPartners ? tr("Scoring cards taken") : tr("Tricks taken");
  byId("names").replaceChildren(...names().map((name) => key(name, () => addWord(name))));
}

function fill(wanted) {
  if (Object.hasOwn(NAPREF_REFEREE.books, wanted.rules ?? "")) fields.rules.value = wanted.rules;
  for (const name of ["players", "taken", "note"]) fields[name].value = wanted[name] ?? "";
  arrange(wanted);
}

// The note comes after the headings, so that one which is pasted whole has its own.
function record() {
  const line = (name, value = fields[name].value) => (value ? [`${name}: ${value}`] : []);
  const before = [...line("rules"), ...line("players", names().join(", "))];
  const after = ["dealer", "declarer", "bid", "adjutant", "taken"].map((name) => line(name));
  const lines = [...before, ...after[0], fields.note.value.trimEnd(), ...after.slice(1).flat()];
  return { text: lines.join("\n"), before: before.length + after[0].length, fields: values() };
}

// Tapping a hand in

function key(text, action, className = "") {
  return element("button", { type: "button", className, onclick: () => { action(); refresh(); } }, text);
}

const isCard = (word) => word === "?" || Object.hasOwn(NAPREF_REFEREE.cards, word);

// A word goes on the last trick's line, or starts the next if everyone has played to that.
function addWord(word) {
  const lines = fields.note.value.trimEnd().split("\n").filter(Boolean);
  const last = lines.at(-1) ?? "";
  const tricks = lines.map((text) => /^(\d+)\./.exec(text)).filter(Boolean);
  const isOpen = /^\d+\./.test(last) && last.split(/[\s,]+/).filter(isCard).length < names().length;
  if (isOpen || word === "->" || last.endsWith("->")) lines.push(`${lines.pop() ?? ""} ${word}`);
  else lines.push(`${Number(tricks.at(-1)?.[1] ?? 0) + 1}. ${word}`);
  fields.note.value = lines.join("\n");
  fields.note.scrollTop = fields.note.scrollHeight;
}

function takeBack() {
  const note = fields.note.value.trimEnd();
  const last = names().find((name) => note.endsWith(` ${name}`)) ?? /\S*$/.exec(note)[0];
  fields.note.value = note.slice(0, note.length - last.length).replace(/(^|\n)\d+\. *$/, "").trimEnd();
}

let suitBefore;
for (const [code, { symbol, suit }] of Object.entries(NAPREF_REFEREE.cards)) {
  byId("pack").append(key(symbol, () => addWord(code), suit === suitBefore ? suit : `${suit} opens-a-suit`));
  suitBefore = suit;
}
byId("marks").append(
  key(tr("A card not known"), () => addWord("?")),
  key(tr("Given to…"), () => addWord("->")),
  key(tr("Take back"), takeBack),
);

// Asking the referee

let referee;
let isBusy = false;
let isStale = false;

function ask() {
  isStale = isBusy;
  if (isBusy || !referee) return;
  isBusy = true;
  const language = document.documentElement.lang;
  referee.postMessage({ language, own: NAPREF_REFEREE.own, kept: evening.kept, hand: record() });
}

function show({ html, isRead, score, failure }) {
  isBusy = false;
  if (isStale) return ask();
  byId("ruling").removeAttribute("aria-busy");
  byId("state").textContent = failure ? tr("The referee could not run. Reload the page to try again.") : "";
  if (failure) return console.error(failure);
  byId("ruling").innerHTML = html; // Python has escaped all that a player typed.
  byId("in-short").textContent = byId("ruling").querySelector(".conclusion")?.textContent ?? "";
  fields.keep.disabled = !isRead;
  change((now) => { now.score = score; });
  showTheScore();
}

function showTheScore() {
  byId("score").textContent = evening.kept.length ? evening.score : tr("No hand has been added yet.");
  fields.undo.disabled = fields.forget.disabled = !evening.kept.length;
}

function refresh() {
  change(() => {});
  byId("link").hash = new URLSearchParams(Object.entries(values()).filter(([, value]) => value)).toString();
  byId("ruling").setAttribute("aria-busy", "true");
  fields.keep.disabled = true;
  ask();
}

// The evening, and sharing

function clearTheHand() {
  for (const name of OF_ONE_HAND) fields[name].value = "";
}

async function share(what, button) {
  try {
    await navigator.clipboard.writeText(what);
    byId("shared").textContent = tr("Copied.");
  } catch {
    byId("shared").textContent = what; // With no clipboard, it can still be selected.
  }
  button.after(byId("shared"));
}

const ACTIONS = {
  keep: () => { change((now) => now.kept.push(record())); clearTheHand(); },
  undo: () => change((now) => now.kept.length && fill(now.kept.pop().fields)),
  forget: () => confirm(tr("Forget this evening's score?")) && change((now) => { now.kept = []; }),
  clear: clearTheHand,
};
for (const [name, action] of Object.entries(ACTIONS)) {
  fields[name].addEventListener("click", () => { action(); refresh(); });
}
fields.copyLink.addEventListener("click", () => share(byId("link").href, fields.copyText));
fields.copyText.addEventListener("click", () => share(record().text, fields.copyText));
form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("input", () => { arrange(); refresh(); });

// A link's hand is taken once, so that a reload keeps what has been typed since.
function takeTheLink() {
  const shared = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  if (!shared.rules) return false;
  fill(shared);
  history.replaceState(null, "", location.pathname + location.search);
  pointAtThisPlace();
  return true;
}

window.addEventListener("hashchange", () => takeTheLink() && refresh());
if (!takeTheLink()) fill(evening.draft);
showTheScore();

if (location.protocol === "file:") {
  byId("state").textContent = tr("This page needs a web server. In the site's folder, run: python -m http.server");
} else {
  referee = new Worker(`${form.dataset.top}referee/worker.js`, { type: "module" });
  referee.onmessage = ({ data }) => show(data);
  referee.onerror = () => show({ failure: "The worker did not load." });
  navigator.serviceWorker?.register(`${form.dataset.top}referee-offline.js`).catch(console.error);
  navigator.serviceWorker?.ready.then(() => { byId("offline").hidden = false; });
}
refresh();
