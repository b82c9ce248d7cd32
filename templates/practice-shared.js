// The practice page as the app shares it. Answers wait on the device, in order, until the teacher's
// computer has said that it has them.
/* global byId, data, element, fill, ifAllowed, isFinished, marker, progress, questions, words */
/* global bringFeedbackIntoView, show, showFeedback, showSummary */
"use strict";

/** @typedef { {question: number, attempt: number, answer: string} } Try */

const OUTBOX = `outbox:${location.pathname}`;
/** In milliseconds. */
const TIMES = { forReply: 10000, betweenTries: 1500, beforeSayingSo: 2000 };
/** With any other status, the same request may work later. */
const FINAL_REFUSALS = [403, 404, 422];

const notice = element("div", { id: "notice" });
/** @type {Try[]} */
let outbox = [];
/** Settles once the outbox is empty. @type {Promise<void>} */
let sending = Promise.resolve();
let hasLostAnswers = false;
let isLeaving = false;

/** @param {number} time @returns {Promise<void>} */
const pause = (time) => new Promise((resolve) => setTimeout(resolve, time));

/** @param {...string} lines */
function tell(...lines) {
  const all = hasLostAnswers ? [words.practice["not-saved"], ...lines] : lines;
  notice.replaceChildren(...all.map((line) => element("p", {}, line)));
}

/** Another tab may have changed it. @param {(tries: Try[]) => Try[]} change */
function changeOutbox(change) {
  const kept = ifAllowed(() => JSON.parse(localStorage.getItem(OUTBOX))) ?? [];
  const isOthers = (one) => !outbox.some((it) => it.question === one.question && it.attempt === one.attempt);
  outbox = change([...outbox, ...kept.filter(isOthers)]);
  ifAllowed(() =>
    outbox.length ? localStorage.setItem(OUTBOX, JSON.stringify(outbox)) : localStorage.removeItem(OUTBOX),
  );
}

/** @param {string} action @param {object} fields @returns {Promise<{status: number, content?: any}>} */
async function post(action, fields) {
  const timeout = new AbortController();
  setTimeout(() => timeout.abort(), TIMES.forReply);
  try {
    const request = { method: "POST", body: new URLSearchParams(fields), signal: timeout.signal };
    const reply = await fetch(`${location.pathname}/${action}`, request);
    return { status: reply.status, content: await reply.json() };
  } catch {
    return { status: 0 };
  }
}

/**
 * Asks until there is an answer, since a classroom's network comes and goes. Returns nothing if it is refused.
 * @param {string} action @param {object} [fields]
 */
async function send(action, fields = {}) {
  for (;;) {
    const { status, content } = await post(action, fields);
    if (status === 200 || FINAL_REFUSALS.includes(status)) return status === 200 ? content : undefined;
    const waiting = outbox.length ? fill(words.practice.unsent, { count: outbox.length }) : words.practice["no-reply"];
    tell(waiting, ...(content?.said ?? []));
    await pause(TIMES.betweenTries);
  }
}

async function emptyOutbox() {
  while (outbox.length > 0) {
    const [first] = outbox;
    const marked = await send("try", first);
    if (marked) questions[first.question] = marked;
    else hasLostAnswers = true;
    changeOutbox((tries) => tries.filter((it) => it !== first));
    tell();
    if (first.question === progress.current) {
      showFeedback();
      bringFeedbackIntoView();
    } else if (!questions[progress.current]) {
      showSummary();
    }
  }
}

/** Ends this child's turn, once every answer has arrived. @param {string} action */
async function leaveBy(action) {
  if (isLeaving) return;
  isLeaving = true;
  document.querySelector("main").hidden = byId("steps").hidden = true;
  await sending;
  const isDone = await send(action);
  if (action === "hand-in" && (!isDone || hasLostAnswers)) {
    hasLostAnswers = true;
    tell();
    notice.append(element("a", { href: "./" }, words.practice["next-child"]));
  } else if (action === "hand-in") {
    location.reload();
  } else {
    location.replace("./");
  }
}

Object.assign(marker, {
  tried: (index) => questions[index].tries.map((it) => it.answer),
  marks: (index) => questions[index].tries,
  isWaiting: (index) => outbox.some((it) => it.question === index),
  submit(question, answer) {
    changeOutbox((tries) => [
      ...tries,
      { question, attempt: questions[question].tries.length, answer: answer.join(" ") },
    ]);
    sending = sending.then(emptyOutbox);
    return Promise.race([sending, pause(TIMES.beforeSayingSo)]);
  },
  finish() {
    const count = questions.filter((it, index) => it.tries.length === 0 && !marker.isWaiting(index)).length;
    if (count === 0 || window.confirm(fill(words.practice["hand-in-confirm"], { count }))) leaveBy("hand-in");
  },
  nextChild: () => leaveBy("leave"),
});

function notMe() {
  if (!window.confirm(fill(words.practice["not-me-confirm"], { name: data.student }))) return;
  changeOutbox(() => []);
  leaveBy("not-me");
}

addEventListener("beforeunload", (event) => {
  if (outbox.length === 0) return;
  event.preventDefault();
  event.returnValue = true;
});
// A page that is gone back to may be another child's by now.
addEventListener("pageshow", (event) => event.persisted && location.reload());

notice.setAttribute("role", "alert");
document.querySelector("main").before(notice);
document.querySelector("h1").append(element("button", { id: "not-me", onclick: notMe }, words.practice["not-me"]));
byId("save").textContent = words.practice["hand-in"];
byId("name").parentElement.hidden = byId("restart").hidden = true;
changeOutbox((tries) => tries);
const firstUnfinished = questions.findIndex((_, index) => !isFinished(index));
progress.current = firstUnfinished < 0 ? questions.length : firstUnfinished;
show();
sending = emptyOutbox();
