// The referee, in the app and on the site: a position is set up, and each move in it is judged.
/* global BoardView */
import { byId, element, paragraphs } from "./dom.js";

/**
 * @typedef {{pieces: Record<string, string>, turn: string}} Position
 * @typedef {{pieces: string, turn: string, move?: string}} MoveToJudge
 */

export const GENERALS_ALONE = { pieces: { d0: "rG", e9: "bG" }, turn: "red" };

export class Referee {
  /**
   * @param {Position[]} positions The last is on the board, and Undo goes back through the others.
   * @param {(question: MoveToJudge) => Promise<any>} ask Gives a `Judgement` of src/screens/referee.rs.
   */
  constructor(positions, ask) {
    this.positions = positions;
    this.ask = ask;
    this.asked = 0;
    /** @type {(question: MoveToJudge) => void} */
    this.onJudged = () => {};
    const [kit, start] = JSON.parse(byId("board").dataset.kit);
    this.view = BoardView.drawnIn(byId("board"), kit);
    this.tools = byId("tools");
    this.addPalette(kit);
    this.view.onMove = (from, to) => this.move(from, to);
    this.view.onTap = (point) => this.tap(point);
    this.tools.onchange = (/** @type {{target: HTMLInputElement}} */ { target }) =>
      target.name === "turn" ? this.set({ turn: target.value }) : this.draw();
    byId("empty").onclick = () => this.set({ pieces: {} });
    byId("generals").onclick = () => this.set({ pieces: GENERALS_ALONE.pieces });
    byId("start").onclick = () => this.set({ pieces: start, turn: "red" });
    byId("undo").onclick = () => {
      positions.pop();
      this.draw();
      this.judge();
    };
    this.draw();
  }

  get now() {
    return this.positions[this.positions.length - 1];
  }

  get isPlacing() {
    return this.tools.step.value === "place";
  }

  /** @param {Kit} kit */
  addPalette(kit) {
    const codes = [..."rb"].flatMap((side) => [..."GAEHRCS"].map((kind) => side + kind));
    const choices = codes.map((code) => {
      const [picture, name] = kit.pieces[code];
      const label = element("label", { title: name, innerHTML: picture });
      label.prepend(element("input", { type: "radio", name: "piece", value: code, ariaLabel: name }));
      return label;
    });
    byId("palette").prepend(...choices);
    for (const [point, button] of Object.entries(this.view.buttons)) {
      Object.assign(button.dataset, { file: point[0], rank: point[1] });
    }
  }

  draw() {
    const { pieces, turn } = this.now;
    const isMoving = !this.isPlacing || this.tools.piece.value === "move";
    this.view.show({ pieces, canLift: (point) => isMoving && point in pieces, triesOwnPieces: !this.isPlacing });
    this.tools.turn.value = turn;
    byId("place").hidden = !this.isPlacing;
    byId("undo").disabled = this.positions.length < 2;
  }

  /** Says how the position stands or, given a move, what becomes of it. @param {string} [move] */
  async judge(move) {
    const { pieces, turn } = this.now;
    const asked = ++this.asked;
    const listed = Object.entries(pieces).map((it) => it.join(" "));
    const question = { pieces: listed.join(", "), turn, ...(move && { move }) };
    const reply = await this.ask(question);
    if (asked !== this.asked || !this.tools.isConnected) return;
    this.say(reply);
    const mover = pieces[move?.slice(0, 2) ?? ""];
    if (reply.played) this.positions.push({ pieces: reply.played[1], turn: mover[0] === "r" ? "black" : "red" });
    this.onJudged(question);
    if (move && reply.ok) {
      await (reply.refused ? this.view.bounce(reply.refused) : this.view.travel(reply.played[0]));
      if (!this.tools.isConnected) return;
      this.draw();
    }
    this.view.mark("lit", reply.refused?.lit ?? reply.lit ?? []);
  }

  /** @param {any} reply */
  say({ ok, refused, said = [], record = [], footer = "" }) {
    const row = (/** @type {{name: string, status: string, found: string}} */ { name, status, found }) =>
      element("li", { className: status }, element("b", {}, name), ` · ${found}`);
    byId("said").className = ok && !refused ? "note" : "error";
    byId("said").replaceChildren(...paragraphs(refused ? [refused.said] : said));
    byId("record").replaceChildren(...record.filter((/** @type {{status: string}} */ it) => it.status !== "skipped").map(row));
    byId("rules").textContent = footer;
  }

  /** @param {Partial<Position>} change */
  set(change) {
    const pieces = Object.entries(change.pieces ?? this.now.pieces).filter(([, piece]) => piece);
    this.positions.push({ ...this.now, ...change, pieces: Object.fromEntries(pieces) });
    this.draw();
    this.judge();
  }

  /** @param {string} from @param {string} to */
  move(from, to) {
    const { pieces } = this.now;
    if (this.isPlacing) this.set({ pieces: { ...pieces, [from]: "", [to]: pieces[from] } });
    else this.judge(`${from}-${to}`);
  }

  /** @param {string} point */
  tap(point) {
    const { pieces } = this.now;
    const tool = this.tools.piece.value;
    if (!this.isPlacing || tool === "move") return;
    this.set({ pieces: { ...pieces, [point]: tool === "remove" || pieces[point] === tool ? "" : tool } });
  }
}
