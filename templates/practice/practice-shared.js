// The practice page as the app shares it. Answers wait on the device, in order, until the teacher's
// computer has said that it has them.
/* global byId, data, element, fill, ifAllowed, isFinished, marker, progress, questions, words */
/* global bringFeedbackIntoView, show, showFeedback, showSteps, showSummary */
"use strict";

/** @typedef { {question: number, attempt: number, answer: string} } Try */

const OUTBOX = `outbox:${data.outbox}`;
/** Answers that were refused wait here, in case the name comes back to this device. */
const PARKED = `parked:${OUTBOX}`;
/** In milliseconds. */
const TIMES = { forReply: 10000, betweenTries: 1500, beforeSayingSo: 2000, betweenChecks: 4000 };
/** With any other status, the same request may work later. */
const FINAL_REFUSALS = [403, 404, 422];
const NAME_MOVED = 422;

const notice = element("div", { id: "notice" });
/** @type {Try[]} */
let outbox = [];
/** Settles once the outbox is empty. @type {Promise<void>} */
let sending = Promise.resolve();
/** The answer that was tapped a moment ago, unless it has had to wait. @type {Try | undefined} */
let justTapped;
/** The score as the teacher has it. */
let result = questions[0].result;
/** Whether the page has said that the teacher's computer does not answer. */
let isCutOff = false;
let hasEnded = false;
let isLeaving = false;

/** @param {number} time @returns {Promise<void>} */
const pause = (time) => new Promise((resolve) => setTimeout(resolve, time));

/** @param {string} kind @param {...string} lines */
function tell(kind, ...lines) {
  notice.className = kind;
  notice.replaceChildren(...lines.map((line) => element("p", {}, line)));
}

/** @param {string[]} [reasons] */
function sayCutOff(reasons = []) {
  isCutOff = true;
  justTapped = undefined;
  const waiting = outbox.length ? fill(words.practice.unsent, { count: outbox.length }) : words.practice["no-reply"];
  tell("", waiting, ...reasons, words.practice["or-new-link"]);
}

function sayConnected() {
  if (isCutOff && outbox.length === 0) tell("good", words.practice["all-sent"]);
  isCutOff &&= outbox.length > 0;
}

/** The page takes no more answers. Any that have waited stay on this device. @param {number} status */
function end(status) {
  hasEnded = true;
  document.querySelector("main").hidden = byId("steps").hidden = byId("hands").hidden = true;
  // The next child may have tapped it, on a page that was left open. Whoever did sees it refused.
  if (status === NAME_MOVED) changeOutbox((tries) => tries.filter((it) => it !== justTapped));
  const kept = outbox.length ? [fill(words.practice.kept, { count: outbox.length })] : [];
  tell("", words.practice[status === NAME_MOVED ? "moved" : "link-replaced"], ...kept);
  if (status !== NAME_MOVED) return;
  notice.append(element("a", { href: "./" }, words.practice["next-child"]));
  ifAllowed(() => outbox.length && localStorage.setItem(PARKED, JSON.stringify(outbox)));
  changeOutbox(() => []);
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
  while (!hasEnded) {
    const { status, content } = await post(action, fields);
    if (status === 200) return content;
    if (FINAL_REFUSALS.includes(status)) return end(status);
    sayCutOff(content?.said);
    await pause(TIMES.betweenTries);
  }
}

async function emptyOutbox() {
  while (outbox.length > 0) {
    const [first] = outbox;
    const marked = await send("try", first);
    if (!marked) return;
    questions[first.question] = marked;
    result = marked.result;
    changeOutbox((tries) => tries.filter((it) => it !== first));
    if (!isCutOff) tell("");
    sayConnected();
    showSteps();
    if (first.question === progress.current) {
      showFeedback();
      bringFeedbackIntoView();
    } else if (!questions[progress.current]) {
      showSummary();
    }
  }
}

/** So that a child is told at once when the name or the link has gone. */
async function checkStillMine() {
  if (document.hidden || hasEnded || isLeaving || outbox.length > 0) return;
  const { status } = await post("still-mine", {});
  if (hasEnded || isLeaving) return;
  if (FINAL_REFUSALS.includes(status)) end(status);
  else if (status === 200) sayConnected();
  else sayCutOff();
}

async function keepChecking() {
  while (!hasEnded) {
    await pause(TIMES.betweenChecks);
    await checkStillMine();
  }
}

/** Ends this child's turn, once every answer has arrived. @param {string} action */
async function leaveBy(action) {
  if (isLeaving) return;
  isLeaving = true;
  document.querySelector("main").hidden = byId("steps").hidden = true;
  await sending;
  if (!(await send(action))) return;
  if (action === "hand-in") location.reload();
  else location.replace("./");
}

Object.assign(marker, {
  tried: (index) => questions[index].tries.map((it) => it.answer),
  marks: (index) => questions[index].tries,
  isWaiting: (index) => outbox.some((it) => it.question === index),
  submit(question, answer) {
    const tapped = { question, attempt: questions[question].tries.length, answer: answer.join(" ") };
    justTapped = isCutOff ? undefined : tapped;
    changeOutbox((tries) => [...tries, tapped]);
    sending = sending.then(emptyOutbox);
    return Promise.race([sending, pause(TIMES.beforeSayingSo)]);
  },
  finish() {
    const count = questions.filter((it, index) => it.tries.length === 0 && !marker.isWaiting(index)).length;
    if (count === 0 || window.confirm(fill(words.practice["hand-in-confirm"], { count }))) leaveBy("hand-in");
  },
  nextChild: () => leaveBy("leave"),
  score: () => fill(words.join.pair, { name: words.practice["my-score"], value: result || 0 }),
});

/** The next child may press it too, so it asks whose the answers are before any is set aside. */
function notMe() {
  const hasAnswers = questions.some((it, index) => it.tries.length > 0 || marker.isWaiting(index));
  if (!hasAnswers) return leaveBy("not-me");
  const say = (/** @type {string} */ key) => fill(words.practice[key], { name: data.student });
  const shown = byId("whose");
  if (shown) return shown.remove();
  const question = element(
    "div",
    { id: "whose" },
    element("p", {}, say("whose")),
    element("button", { id: "theirs", onclick: () => leaveBy("leave") }, say("theirs")),
    element("button", { id: "mine", onclick: () => leaveBy("not-me") }, say("mine")),
  );
  byId("hands").after(question);
}

addEventListener("beforeunload", (event) => {
  if (outbox.length === 0 || hasEnded) return;
  event.preventDefault();
  event.returnValue = true;
});
// A page that is gone back to may be another child's by now.
addEventListener("pageshow", (event) => event.persisted && location.reload());
document.addEventListener("visibilitychange", checkStillMine);

notice.setAttribute("role", "alert");
document.querySelector("main").before(notice);
// The next child looks at the top of the page, and the first button there takes nothing back.
byId("next-child").className = "main";
const notMeButton = element("button", { id: "not-me", onclick: notMe }, words.practice["not-me"]);
document.querySelector("h1").after(element("div", { id: "hands" }, byId("next-child"), notMeButton));
byId("save").textContent = words.practice["hand-in"];
byId("name").parentElement.hidden = byId("restart").hidden = true;
changeOutbox((tries) => [...(ifAllowed(() => JSON.parse(localStorage.getItem(PARKED))) ?? []), ...tries]);
ifAllowed(() => localStorage.removeItem(PARKED));
const firstUnfinished = questions.findIndex((_, index) => !isFinished(index));
progress.current = firstUnfinished < 0 ? questions.length : firstUnfinished;
show();
sending = emptyOutbox();
keepChecking();
