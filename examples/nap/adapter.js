// Connects engine.js to napref, one JSON line in and one out:
//   napref check --rules nap-jaques -- node examples/nap/adapter.js
"use strict";
const { PLAYERS, trickWinner, legalPlays, ...others } = require("./engine");

const OPS = new Map(Object.entries({ trick_winner: trickWinner, legal_plays: legalPlays, ...others }));

function answer(question) {
  if (question.op === "hello") return { name: "example-nap", players: PLAYERS, ops: [...OPS.keys()] };
  const decide = PLAYERS.includes(question.players) ? OPS.get(question.op) : null;
  return decide?.(question) ?? { unsupported: true };
}

require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const question = JSON.parse(line);
  console.log(JSON.stringify({ id: question.id, ...answer(question) }));
});
