// One game. The app judges every move, and answers `state` as soon as there is something new.
import { byId } from "./dom.js";
import { post } from "./forms.js";
import { Table, pause } from "./table.js";

/** As src/app/table.rs has it. @typedef {import("./table.js").Standing & {version: string, seen: string}} ClassGame */

/** In milliseconds. */
const TIMES = { forMove: 5000, forNews: 20000, betweenTries: 700, betweenLooks: 200 };
const NOT_THIS_DEVICES = 422;
const isTeachers = Boolean(byId("take-back"));

const table = new Table(move);
/** @type {ClassGame | null} */
let game = null;
let isSending = false;
/** Whether "Another child's turn" was pressed here, so that losing the name is no news. */
let isLeaving = false;

/**
 * Asks until there is an answer, since a classroom's network comes and goes.
 * @param {string} action @param {number} patience @param {RequestInit} [request] @returns {Promise<ClassGame | null>}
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

/** Replies may overtake each other. @param {ClassGame | null} now */
function take(now) {
  const isOld = now && game && now.game === game.game && now.revision < game.revision;
  if (isOld || (now && now.version === game?.version)) return;
  game = now;
  table.show(now);
  table.later(() => {
    byId("no-game").hidden = Boolean(now);
    byId("again").hidden = !now?.isOver;
    byId("again").game.value = now?.game;
  });
}

/** It is sent until it arrives. The app counts it once. @param {string} from @param {string} to */
async function move(from, to) {
  if (isSending || !game) return;
  isSending = true;
  const body = new URLSearchParams({ game: `${game.game}`, revision: `${game.revision}`, move: `${from}-${to}` });
  const now = await ask("move", TIMES.forMove, { method: "POST", body });
  isSending = false;
  take(now);
  if (now?.refused) table.refuse(now, now.refused);
}

/** The teacher may have many boards open, and each that waited would hold one of her browser's six connections. */
async function watch() {
  for (let seen = ""; ; seen = game?.version ?? "none") {
    const wait = !isTeachers && !document.hidden;
    take(await ask(`state?seen=${seen}&wait=${wait}`, TIMES.forNews));
    if (!wait) await pause(document.hidden ? TIMES.betweenTries : TIMES.betweenLooks);
  }
}

async function takeBack() {
  if (!game) return;
  const reply = await post(`${game.game}/take-back`, {}, "", game.seen);
  if (!reply.ok) table.later(() => table.say(reply.said ?? [], "error"));
}

byId("hands")?.addEventListener("submit", () => (isLeaving = true));
byId("take-back")?.addEventListener("click", takeBack);
watch();
