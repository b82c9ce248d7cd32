// A game's table, in the app and on the site. It shows what it is given, and knows no rule.
/* global BoardView */
import { byId, element, paragraphs } from "./dom.js";

/**
 * As src/screens/table.rs has them. `revision` grows by one with each move of a `game`.
 * @typedef {{side: string, name: string, goal: string, hasTurn: boolean, taken: string[], stars: number}} Player
 * @typedef {{said: string, way: string[], lit: string[]}} Refused
 * @typedef {{game: number, revision: number, title: string, kit: Kit, pieces: Record<string, string>, stars: string[],
 *   lastWay: string[], wasComputers: boolean, checked?: string, sides: Player[], mayMove: boolean, isOver: boolean,
 *   said: string[], refused?: Refused}} Standing
 */

/** In milliseconds. */
const THINKING = 500;
const BEFORE_TURNING = 500;

/** @param {number} time */
export const pause = (time) => new Promise((resolve) => setTimeout(resolve, time));

export class Table {
  /** @param {(from: string, to: string) => void} onMove */
  constructor(onMove) {
    this.onMove = onMove;
    this.parts = Object.fromEntries(["game", "board", "near", "far", "said", "goal"].map((id) => [id, byId(id)]));
    this.heading = /** @type {HTMLElement} */ (document.querySelector("h1"));
    /** @type {Standing | null} */
    this.latest = null;
    /** @type {BoardView | undefined} */
    this.view = undefined;
    /** Each change is shown after the one before it. @type {Promise<unknown>} */
    this.showing = Promise.resolve();
  }

  /** @param {() => unknown} step */
  later(step) {
    return (this.showing = this.showing.then(step));
  }

  /** @param {Standing | null} now */
  show(now) {
    const before = this.latest;
    this.latest = now;
    return this.later(() => this.change(before, now));
  }

  /** The piece sets out and comes back. @param {Standing} now @param {Refused} refused */
  refuse(now, refused) {
    return this.later(async () => {
      const view = this.viewFor(now);
      this.say([refused.said], "error");
      await view.bounce(refused);
      const { held } = view;
      this.draw(now);
      view.hold(held);
      view.mark("lit", refused.lit);
    });
  }

  /** @param {string[]} sentences @param {string} [kind] */
  say(sentences, kind = "") {
    this.parts.said.className = kind;
    this.parts.said.replaceChildren(...paragraphs(sentences));
  }

  /** @param {Standing} now @returns {BoardView} */
  viewFor(now) {
    this.view ??= Object.assign(BoardView.drawnIn(this.parts.board, now.kit), {
      onMove: (/** @type {string} */ from, /** @type {string} */ to) => {
        this.view?.mark("last", [from, to]);
        this.onMove(from, to);
      },
      onTap: () => this.explainWaiting(),
    });
    return this.view;
  }

  /** @param {Standing} now @param {boolean} [isFlipped] */
  draw(now, isFlipped = now.sides[0].side === "black") {
    const view = this.viewFor(now);
    const mover = now.sides.find((it) => it.hasTurn)?.side[0];
    view.kit = now.kit;
    view.show({ ...now, isFlipped, canLift: (point) => now.mayMove && now.pieces[point]?.[0] === mover });
    view.mark("last", [now.lastWay[0], now.lastWay[now.lastWay.length - 1]]);
    view.mark("lit", [now.checked]);
  }

  /** @param {Standing | null} before @param {Standing | null} now */
  async change(before, now) {
    this.parts.game.hidden = !now;
    if (!now) return;
    const view = this.viewFor(now);
    const [from] = now.lastWay;
    const isNextMove = before?.game === now.game && before.revision + 1 === now.revision && before.pieces[from];
    if (isNextMove && now.wasComputers) await pause(THINKING);
    this.say(now.said, now.isOver ? "note" : "");
    if (isNextMove) {
      await view.travel(now.lastWay);
      this.draw({ ...now, mayMove: false }, view.shown.isFlipped);
      if (before.sides[0].side !== now.sides[0].side) await pause(BEFORE_TURNING);
    }
    this.draw(now);
    ["near", "far"].forEach((id, place) => showPlayer(this.parts[id], now.sides[place], now.kit));
    this.heading.textContent = now.title;
    this.parts.goal.textContent = now.sides[0].goal;
    this.parts.game.dataset.revision = now.revision;
  }

  explainWaiting() {
    const { latest } = this;
    if (latest && !latest.mayMove && !latest.isOver) this.say([this.parts.said.dataset.wait, ...latest.said]);
  }
}

/** @param {HTMLElement} line @param {Player} player @param {Kit} kit */
function showPlayer(line, { side, name, hasTurn, taken, stars }, kit) {
  const won = element("span", { innerHTML: taken.map((code) => kit.pieces[code][0]).join("") + kit.star.repeat(stars) });
  if (won.firstChild) won.setAttribute("role", "img");
  if (won.firstChild) won.setAttribute("aria-label", taken.map((code) => kit.pieces[code][1]).join(", ") + "★".repeat(stars));
  line.className = `player ${side}${hasTurn ? " turn" : ""}`;
  line.replaceChildren(element("b", {}, element("bdi", {}, name)), won);
}
