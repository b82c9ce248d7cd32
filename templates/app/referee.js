// The referee's page: a position is set up, and the app says how it stands and judges each move.
/* global BoardView */
import { byId, element, paragraphs, post } from "./forms.js";

/** @typedef {{pieces: Record<string, string>, turn: string}} Position */

const KEPT = "referee";
const GENERALS = { d0: "rG", e9: "bG" };
const [kit, start] = JSON.parse(byId("board").dataset.kit);
const view = BoardView.drawnIn(byId("board"), kit);
const tools = byId("tools");
/** The last is on the board. @type {Position[]} */
const positions = JSON.parse(sessionStorage.getItem(KEPT) ?? "null") ?? [{ pieces: GENERALS, turn: "red" }];
const now = () => positions[positions.length - 1];
const isPlacing = () => tools.step.value === "place";
let latest = 0;

function draw() {
  const { pieces, turn } = now();
  const isMoving = !isPlacing() || tools.piece.value === "move";
  view.show({ pieces, canLift: (point) => isMoving && point in pieces, triesOwnPieces: !isPlacing() });
  tools.turn.value = turn;
  byId("place").hidden = !isPlacing();
  byId("undo").disabled = positions.length < 2;
  sessionStorage.setItem(KEPT, JSON.stringify(positions.slice(-50)));
}

/** @param {string} [move] */
async function judge(move) {
  const [{ pieces, turn }, asked] = [now(), ++latest];
  const listed = Object.entries(pieces).map((it) => it.join(" "));
  const reply = await post("/referee", { pieces: listed.join(", "), turn, ...(move && { move }) });
  if (asked !== latest) return;
  byId("said").className = reply.ok && !reply.refused ? "note" : "error";
  byId("said").replaceChildren(...paragraphs(reply.refused ? [reply.refused.said] : (reply.said ?? [])));
  if (reply.played) positions.push({ pieces: reply.played[1], turn: turn === "red" ? "black" : "red" });
  if (move && reply.ok) {
    await (reply.refused ? view.bounce(reply.refused) : view.travel(reply.played[0]));
    draw();
  }
  view.mark("lit", reply.refused?.lit ?? reply.lit ?? []);
}

/** @param {Partial<Position>} change */
function set(change) {
  const pieces = Object.entries(change.pieces ?? now().pieces).filter(([, piece]) => piece);
  positions.push({ ...now(), ...change, pieces: Object.fromEntries(pieces) });
  draw();
  judge();
}

view.onMove = (from, to) => {
  const { pieces } = now();
  if (isPlacing()) set({ pieces: { ...pieces, [from]: "", [to]: pieces[from] } });
  else judge(`${from}-${to}`);
};
view.onTap = (point) => {
  const [{ pieces }, tool] = [now(), tools.piece.value];
  if (!isPlacing() || tool === "move") return;
  set({ pieces: { ...pieces, [point]: tool === "remove" || pieces[point] === tool ? "" : tool } });
};

const ORDER = [..."rb"].flatMap((side) => [..."GAEHRCS"].map((kind) => side + kind));
const choices = ORDER.map((code) => {
  const [picture, name] = kit.pieces[code];
  const label = element("label", { title: name, innerHTML: picture });
  label.prepend(element("input", { type: "radio", name: "piece", value: code, ariaLabel: name }));
  return label;
});
byId("palette").prepend(...choices);
for (const [point, button] of Object.entries(view.buttons)) Object.assign(button.dataset, { file: point[0], rank: point[1] });
tools.onchange = (/** @type {{target: HTMLInputElement}} */ { target }) => (target.name === "turn" ? set({ turn: target.value }) : draw());
byId("generals").onclick = () => set({ pieces: GENERALS });
byId("start").onclick = () => set({ pieces: start, turn: "red" });
byId("undo").onclick = () => {
  positions.pop();
  draw();
  judge();
};
draw();
judge();
