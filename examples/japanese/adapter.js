// Connects engine.js to napref, one JSON line in and one out:
//   napref check --rules japanese-21 -- node examples/japanese/adapter.js
"use strict";
const { PLAYERS, table, trickWinner, legalPlays, auction, settle, replay, view } = require("./engine");

const OPS = new Map(
  Object.entries({ table, trick_winner: trickWinner, legal_plays: legalPlays, auction, settle, replay, view }),
);

function answer(question) {
  if (question.op === "hello") return { name: "example-japanese", players: PLAYERS, ops: [...OPS.keys()] };
  const decide = PLAYERS.includes(question.players) ? OPS.get(question.op) : null;
  return decide?.(question) ?? { unsupported: true };
}

require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const question = JSON.parse(line);
  console.log(JSON.stringify({ id: question.id, ...answer(question) }));
});
