// Check: the referee, whose position and last move are in the address.
import { byId } from "../app/dom.js";
import { Referee } from "../app/referee.js";
import { keepInAddress } from "./kept.js";

/** A horse with one blocked leg, so that there is something to try at once. */
const FIRST_PIECES = "e4rH,f4bS";

/** @param {import("./engine.js").Engine} engine @param {string[]} route Its pieces, whose turn it is, and a move. */
export function startCheck(engine, [listed = FIRST_PIECES, turn, move]) {
  const pieces = [...listed.matchAll(/([a-i]\d)([rb][GAEHRCS])/g)].map(([, point, piece]) => [point, piece]);
  const position = { pieces: Object.fromEntries(pieces), turn: turn === "black" ? turn : "red" };
  byId("tools").step.value = pieces.length > 0 ? "try" : "place";
  const referee = new Referee([position], (question) => engine.ask({ ask: "judge", ...question }));
  referee.onJudged = (question) => {
    byId("copied").textContent = "";
    keepInAddress(["check", question.pieces.replace(/ /g, "") || "-", question.turn, question.move].filter(Boolean).join("/"));
  };
  byId("copy").onclick = async () => {
    const isCopied = await navigator.clipboard?.writeText(location.href).then(() => true, () => false);
    byId("copied").textContent = isCopied ? byId("copied").dataset.said : location.href;
  };
  referee.judge(move);
}
