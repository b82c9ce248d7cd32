// The nearest job to `xqsheet verify` with js-yaml and elephantops: pass or fail only, and no
// checking of the file itself.
import { readFileSync } from "node:fs";
import { load } from "js-yaml";
import { attacks } from "elephantops/attacks";
import { Board } from "elephantops/board";
import { squareFromCoords } from "elephantops/util";

const ROLES = { G: "king", A: "advisor", E: "elephant", H: "horse", R: "chariot", C: "cannon", S: "pawn" };
/** @param {string} text @param {number} at @returns {number} */
const square = (text, at) => squareFromCoords(text.charCodeAt(at) - 97, text.charCodeAt(at + 1) - 48);

let [checked, wrong] = [0, 0];
for (const { pieces, proposals } of load(readFileSync(process.argv[2], "utf8")).exercises) {
  const board = Board.empty();
  for (const item of pieces.split(", ")) {
    board.set(square(item, 0), { color: item[3] === "r" ? "red" : "black", role: ROLES[item[4]] });
  }
  for (const { move, expect } of proposals) {
    const [from, to] = [square(move, 0), square(move, 3)];
    const piece = board.get(from);
    const passes = attacks(piece, from, board.occupied).has(to) && board.getColor(to) !== piece.color;
    checked += 1;
    wrong += passes !== ["clear", "capture"].includes(expect);
  }
}
console.log(`${checked} checked, ${wrong} wrong`);
