// One game. The app judges every move, and answers `state` as soon as there is something new.
/* global BoardView */
import { byId, element, paragraphs, post } from "./forms.js";

/**
 * As src/serve/table.rs has them.
 * @typedef {{side: string, name: string, goal: string, hasTurn: boolean, taken: string[], stars: number}} Player
 * @typedef {{said: string, way: string[], lit: string[]}} Refused
 * @typedef {{version: string, game: number, revision: number, seen: string, title: string, kit: Kit,
 *   pieces: Record<string, string>, stars: string[], lastWay: string[], wasComputers: boolean, checked?: string,
 *   sides: Player[], mayMove: boolean, isOver: boolean, said: string[], refused?: Refused}} Table
 */

/** In milliseconds. */
const TIMES = { forMove: 5000, forNews: 20000, betweenTries: 700, betweenLooks: 200, thinking: 500, beforeTurning: 500 };
const NOT_THIS_DEVICES = 422;
const isTeachers = Boolean(byId("take-back"));

/** @type {Table | null} */
let table = null;
/** @type {BoardView} */
let view;
/** Each change is shown after the one before it. */
let showing = Promise.resolve();
let isSending = false;
/** Whether "Another child's turn" was pressed here, so that losing the name is no news. */
let isLeaving = false;

/** @param {number} time */
const pause = (time) => new Promise((resolve) => setTimeout(resolve, time));

/**
 * Asks until there is an answer, since a classroom's network comes and goes.
 * @param {string} action @param {number} patience @param {RequestInit} [request] @returns {Promise<Table | null>}
 */
async function ask(action, patience, request) {
  for (;;) {
    const timeout = new AbortController();
    setTimeout(() => timeout.abort(), patience);
    addEventListener("offline", () => timeout.abort(), { once: true });
    const reply = await fetch(`${location.pathname}/${action}`, { ...request, signal: timeout.signal }).catch(() => null);
    const content = await reply?.json().catch(() => undefined);
    byId("lost").hidden = Boolean(reply?.ok);
    if (reply?.ok && content !== undefined) return content;
    if (reply?.status === NOT_THIS_DEVICES && !isTeachers) {
      if (!isLeaving) sessionStorage.setItem("said", JSON.stringify(content?.said ?? []));
      return new Promise(() => location.replace("./"));
    }
    byId("lost").textContent = content?.said?.join(" ") ?? document.body.dataset.offline;
    await pause(TIMES.betweenTries);
  }
}

/** @param {HTMLElement} line @param {Player} player */
function showPlayer(line, { side, name, hasTurn, taken, stars }) {
  const won = element("span", { innerHTML: taken.map((code) => view.kit.pieces[code][0]).join("") + view.kit.star.repeat(stars) });
  if (won.firstChild) won.setAttribute("role", "img");
  if (won.firstChild) won.setAttribute("aria-label", taken.map((code) => view.kit.pieces[code][1]).join(", ") + "★".repeat(stars));
  line.className = `player ${side}${hasTurn ? " turn" : ""}`;
  line.replaceChildren(element("b", {}, element("bdi", {}, name)), won);
}

/** @param {string[]} sentences @param {string} [kind] */
function say(sentences, kind = "") {
  byId("said").className = kind;
  byId("said").replaceChildren(...paragraphs(sentences));
}

/** @param {Table} now @param {boolean} [isFlipped] */
function draw(now, isFlipped = now.sides[0].side === "black") {
  const mover = now.sides.find((it) => it.hasTurn)?.side[0];
  view.kit = now.kit;
  view.show({ ...now, isFlipped, canLift: (point) => now.mayMove && now.pieces[point]?.[0] === mover });
  view.mark("last", [now.lastWay[0], now.lastWay[now.lastWay.length - 1]]);
  view.mark("lit", [now.checked]);
}

/** @param {Table | null} before @param {Table | null} now */
async function change(before, now) {
  byId("no-game").hidden = Boolean(now);
  byId("game").hidden = !now;
  if (!now) return;
  view ??= Object.assign(BoardView.drawnIn(byId("board"), now.kit), { onMove: move, onTap: explainWaiting });
  const [from] = now.lastWay;
  const isNextMove = before?.game === now.game && before.revision + 1 === now.revision && before.pieces[from];
  if (isNextMove && now.wasComputers) await pause(TIMES.thinking);
  say(now.said, now.isOver ? "note" : "");
  if (isNextMove) {
    await view.travel(now.lastWay);
    draw({ ...now, mayMove: false }, view.shown.isFlipped);
    if (before.sides[0].side !== now.sides[0].side) await pause(TIMES.beforeTurning);
  }
  draw(now);
  ["near", "far"].forEach((id, place) => showPlayer(byId(id), now.sides[place]));
  /** @type {HTMLElement} */ (document.querySelector("h1")).textContent = now.title;
  byId("goal").textContent = now.sides[0].goal;
  byId("again").hidden = !now.isOver;
  byId("again").game.value = now.game;
  byId("game").dataset.revision = now.revision;
}

/** Replies may overtake each other. @param {Table | null} now */
function take(now) {
  const before = table;
  const isOld = now && before && now.game === before.game && now.revision < before.revision;
  if (isOld || (now && now.version === before?.version)) return;
  table = now;
  showing = showing.then(() => change(before, now));
}

/** It is sent until it arrives. The app counts it once. @param {string} from @param {string} to */
async function move(from, to) {
  if (isSending || !table) return;
  isSending = true;
  view.mark("last", [from, to]);
  const body = new URLSearchParams({ game: `${table.game}`, revision: `${table.revision}`, move: `${from}-${to}` });
  const now = await ask("move", TIMES.forMove, { method: "POST", body });
  isSending = false;
  take(now);
  const refused = now?.refused;
  if (!now || !refused) return;
  showing = showing.then(async () => {
    say([refused.said], "error");
    await view.bounce(refused);
    const { held } = view;
    draw(now);
    view.hold(held);
    view.mark("lit", refused.lit);
  });
}

function explainWaiting() {
  if (table && !table.mayMove && !table.isOver) say([byId("said").dataset.wait, ...table.said]);
}

/** The teacher may have many boards open, and each that waited would hold one of her browser's six connections. */
async function watch() {
  for (let seen = ""; ; seen = table?.version ?? "none") {
    const wait = !isTeachers && !document.hidden;
    take(await ask(`state?seen=${seen}&wait=${wait}`, TIMES.forNews));
    if (!wait) await pause(document.hidden ? TIMES.betweenTries : TIMES.betweenLooks);
  }
}

async function takeBack() {
  if (!table) return;
  const reply = await post(`${table.game}/take-back`, {}, "", table.seen);
  if (!reply.ok) showing = showing.then(() => say(reply.said ?? [], "error"));
}

byId("hands")?.addEventListener("submit", () => (isLeaving = true));
byId("take-back")?.addEventListener("click", takeBack);
watch();
