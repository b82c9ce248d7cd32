// Looks up what xqsheet computed for this page. No rule of the game is written here.
/* global BoardView, Tries */
"use strict";
// {{ board_script }}

/**
 * An answer is its words in an answer table: ["fail", "leg-blocked"], ["b2", "c1"], ["a5-d5"] or ["none"].
 * @typedef {string[]} Answer
 * @typedef { {score: number, hint: string, slips: string[]} } Mark
 * @typedef { {current: number, name: string, tries: Answer[][], isSaved?: boolean} } Progress
 */

/** @param {string} id */
const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const { words, questions } = data;
/** Each child's work on this sheet is stored under this, with a suffix of its own. */
const sheetKey = `xqsheet:${data.code}:${data.sheet}:${data.student ?? ""}`;
/** Longer than the gap in a double tap, in milliseconds. */
const PAUSE = 700;
const PAUSE_AFTER_NEXT = 450;

const view = new BoardView(byId("points"), data.kit);
const moveTries = new Tries(view, words, sayOfMove);

let storageKey = "";
/** @type {Progress} */
let progress = fresh();
/** The points chosen on the board. @type {Set<string>} */
let chosen = new Set();

/** Who marks the answers and keeps them: this page, unless practice-shared.js puts the teacher's computer here. */
const marker = {
  /** @param {number} index @returns {Answer[]} */
  tried: (index) => progress.tries[index],
  /** @param {number} index @returns {Mark[]} */
  marks: (index) => progress.tries[index].map((answer) => mark(questions[index], answer)),
  /** Whether an answer has been given, and not yet marked. @type {(index: number) => boolean} */
  isWaiting: () => false,
  submit: keepAnswer,
  finish: saveAnswers,
  nextChild: () => begin(),
  score: ownScore,
};

/** @returns {Progress} */
function fresh() {
  return { current: 0, name: data.student ?? "", tries: questions.map(() => []) };
}

/**
 * A private window may refuse storage; the page still works until it is closed.
 * @template T
 * @param {() => T} use
 * @returns {T | undefined}
 */
function ifAllowed(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** @param {string} key @returns {Progress | undefined} */
function stored(key) {
  return ifAllowed(() => {
    const saved = JSON.parse(localStorage.getItem(key));
    saved.tries.forEach((tries, index) => tries.forEach((answer) => mark(questions[index], answer)));
    return saved.tries.length === questions.length ? saved : undefined;
  });
}

/** Takes in what another tab has answered, so that this one never writes over it. */
function catchUp() {
  const saved = data.shared ? undefined : stored(storageKey);
  saved?.tries.forEach(
    (tries, index) => tries.length > progress.tries[index].length && (progress.tries[index] = tries),
  );
}

function store() {
  catchUp();
  if (!data.shared) ifAllowed(() => localStorage.setItem(storageKey, JSON.stringify(progress)));
}

/** Starts on one child's work, or on new work. @param {string} [key] */
function begin(key = `${sheetKey}#${Date.now()}`) {
  storageKey = key;
  progress = stored(key) ?? fresh();
  ifAllowed(() => sessionStorage.setItem(sheetKey, key));
  byId("who")?.remove();
  show();
}

/** Work that is on this device may be another child's, so only the tab that it was done in goes straight back to it. */
function askWho() {
  const keys = ifAllowed(() => Object.keys(localStorage).filter((key) => key.split(/#\d+$/)[0] === sheetKey)) ?? [];
  const answered = (key) => stored(key)?.tries.filter((tries) => tries.length > 0).length ?? 0;
  const own = ifAllowed(() => sessionStorage.getItem(sheetKey));
  if (own && !stored(own)?.isSaved) return begin(own);
  if (!keys.some(answered)) return begin();
  const resume = (key) => {
    const values = { name: stored(key).name || words.practice.unnamed, count: answered(key) };
    // Two children may have typed no name, and answered as many.
    const began = new Date(Number(key.slice(sheetKey.length + 1)));
    const when = element("small", {}, began.getTime() ? began.toLocaleString(document.documentElement.lang) : "");
    return element(
      "button",
      { onclick: () => begin(key) },
      fill(words.practice.resume, values),
      element("br", {}),
      when,
    );
  };
  const someoneElse = element("button", { className: "main", onclick: () => begin() }, words.practice["someone-else"]);
  byId("question").before(
    element(
      "div",
      { id: "who" },
      element("h2", {}, words.practice.who),
      someoneElse,
      ...keys.filter(answered).sort().map(resume),
    ),
  );
}

/** @param {number} index @returns {Mark[]} */
const marks = (index) => marker.marks(index);

/** @param {string} sentence @param {Record<string, string | number>} values @returns {string} */
function fill(sentence, values) {
  return sentence.replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

/** @param {string} tag @param {object} properties @param {...(Node | string)} children @returns {HTMLElement} */
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** @param {object} question @param {Answer} answer @returns {Mark} */
function mark({ marking }, answer) {
  const { hints, right, scores } = marking;
  if (marking.type === "parts") {
    const picks = marking.parts.map((part, index) => part.choices.find((choice) => choice.code === answer[index]));
    const isLost = answer.some((code) => marking.losing.includes(code));
    const counted = (_, index) => !(isLost && index > 0 && marking.parts[index].name === "reason");
    const codes = picks.map((pick, index) =>
      marking.parts[index].name === "via" ? (pick.right ? "right" : "wrong") : pick.code,
    );
    return {
      score: scores[codes.join(" ")],
      hint: marking.parts.find((_, index) => !picks[index].right)?.hint,
      slips: picks.filter(counted).flatMap((pick) => pick.slips),
    };
  }
  if (marking.type === "firstMove") return { score: Number(right.includes(answer[0])), hint: marking.hint, slips: [] };
  if (marking.type === "points") {
    const given = answer.filter((point) => point !== "none");
    const missing = right.filter((point) => !given.includes(point));
    const extra = given.filter((point) => !right.includes(point));
    const listed = Object.entries({ missing, extra }).filter(([, points]) => points.length > 0);
    return {
      score: scores[right.length - missing.length][extra.length],
      hint: extra.length > 0 ? hints.extra : hints.missing,
      slips: listed.map(([key, points]) => fill(words.slip[key], { points: points.join(words.join.list) })),
    };
  }
  const hint = answer[0] === "none" ? hints.none : Number(answer[0]) < right ? hints.few : hints.many;
  return { score: scores[Number(answer[0] === String(right ?? "none"))], hint, slips: [] };
}

/** @param {number} index @returns {boolean} */
function isFinished(index) {
  return marks(index).length >= data.tries || marks(index).some(({ score }) => score === 1);
}

/** @param {number} index @returns {"" | "right" | "second" | "wrong"} */
function standing(index) {
  const place = marks(index).findIndex(({ score }) => score === 1);
  return ["right", "second"][place] ?? (isFinished(index) ? "wrong" : "");
}

/** @param {string} type @param {string} name @param {string} value @param {string} text @returns {HTMLElement} */
function choice(type, name, value, text) {
  return element("label", { className: "choice" }, element("input", { type, name, value }), text);
}

/** @param {object} question @returns {HTMLElement[]} */
function controls({ form }) {
  const group = (title, ...children) => element("fieldset", {}, element("legend", {}, title), ...children);
  const onBoard = (title) =>
    group(title, element("output", { id: "chosen" }), choice("checkbox", "none", "none", words.answer.none));
  if (form.type === "firstMove") return [];
  if (form.single) return [group(words.practice["tap-via"], element("output", { id: "chosen" }))];
  if (form.type === "points") return [onBoard(words.practice["tap-points"])];
  if (form.type === "moves") {
    const numbers = form.numbers.map((number) => choice("radio", "moves", String(number), String(number)));
    const row = element("div", { className: "numbers" }, ...numbers);
    return [group(words.ask.moves, row, choice("radio", "moves", "none", words.answer.cannot))];
  }
  const part = ([name, title, choices]) => {
    if (name === "via") return onBoard(fill(words.join.pair, { name: title, value: words.practice["tap-via"] }));
    return group(title, ...choices.map(([code, text]) => choice("radio", name, code, text)));
  };
  // The point comes first, next to the board on which it is tapped.
  return form.parts
    .filter(([name]) => name === "via")
    .concat(form.parts.filter(([name]) => name !== "via"))
    .map(part);
}

/** What the controls hold, or null while a part is missing. @param {object} question @returns {Answer | null} */
function readAnswer({ form }) {
  const fields = new FormData(byId("question"));
  const points = fields.has("none") ? ["none"] : [...chosen].sort();
  const answer = {
    firstMove: () => [],
    points: () => points,
    moves: () => [fields.get("moves")],
    parts: () => form.parts.map(([name]) => (name === "via" ? points[0] : fields.get(name))),
  }[form.type]();
  return answer.length > 0 && answer.every(Boolean) ? answer : null;
}

function showChosen() {
  if (byId("chosen")) view.choose([...chosen]);
  byId("chosen")?.replaceChildren([...chosen].sort().join(words.join.list));
}

/** @param {string} kind @param {...(string | Node)} lines */
function say(kind, ...lines) {
  byId("feedback").className = kind;
  byId("feedback").replaceChildren(...lines.map((line) => (typeof line === "string" ? element("p", {}, line) : line)));
}

/** Shows the verdict that is held back while a puzzle is played to its end. @type {(() => void) | undefined} */
let praise;

/** @param { {isPlayingOn?: boolean} } [state] */
function showFeedback({ isPlayingOn } = {}) {
  praise = undefined;
  const question = questions[progress.current];
  const tries = marks(progress.current);
  const last = tries[tries.length - 1];
  const finished = isFinished(progress.current);
  const isPuzzle = question.form.type === "firstMove";
  byId("picture").innerHTML = finished && !isPuzzle ? question.answerSvg : question.svg;
  const isWaiting = marker.isWaiting(progress.current);
  byId("go").textContent = finished || isWaiting ? words.practice.next : words.practice.check;
  byId("go").hidden = isPuzzle && !finished && !isWaiting;
  byId("controls").hidden = isWaiting;
  if (isWaiting) {
    say("retry", words.practice.waiting);
  } else if (finished) {
    chosen = new Set();
    byId("controls").replaceChildren();
    const isRight = last.score === 1;
    const verdict = words.practice[isRight ? (tries.length === 1 ? "right" : "right-second") : "wrong"];
    const explanation = element("div", { innerHTML: question.explanationHtml ?? "" });
    const reasons = [...last.slips, ...question.why].map((line) => element("p", {}, line));
    const solution = [element("p", {}, element("b", {}, question.answer)), ...reasons, explanation];
    praise = () => {
      praise = undefined;
      byId("go").hidden = false;
      say(isRight ? "right" : "wrong", verdict, ...solution);
    };
    // A child who has just found the first move plays on before she is praised, or reads the rest.
    if (isRight && isPlayingOn) {
      byId("go").hidden = true;
      const giveUp = element("button", { type: "button", id: "solution", onclick: praise }, words.practice.solution);
      say("retry", words.practice["play-on"], giveUp);
    } else {
      praise();
    }
  } else {
    say("retry", ...(last ? [words.practice["try-again"], last.hint] : []));
  }
  sayOfMove("", "");
  if (finished && question.canExplore)
    byId("feedback").append(element("p", {}, element("i", {}, words.practice.explore)));
  byId("points").hidden = !isPuzzle && (finished ? !question.canExplore : isWaiting || !byId("chosen"));
  byId("question").classList.toggle("tapping", isPuzzle || question.form.type === "points");
  const { codes, pieces: names } = question;
  moveTries.stop();
  if (isPuzzle) moveTries.start({ pieces: codes, movers: isWaiting ? {} : (question.play ?? question.movers) });
  else view.show(finished ? { pieces: {}, names } : { pieces: codes, names, canLift: (point) => point in codes });
  showChosen();
  showSteps();
}

function showSteps() {
  const step = (text, index, state) => {
    const button = element("button", { className: state, onclick: () => goTo(index) }, element("bdi", {}, text));
    button.append({ right: " ★", second: " ✓" }[state] ?? "");
    if (index === progress.current) button.ariaCurrent = "step";
    return button;
  };
  const steps = questions.map(({ label }, index) => step(label, index, standing(index)));
  byId("steps").replaceChildren(...steps, step(words.practice["my-score"], questions.length, ""));
  // The site keeps a child's stars.
  const stars = questions.filter((_, index) => standing(index) === "right").length;
  window.frameElement?.dispatchEvent(new CustomEvent("stars", { detail: stars }));
}

/** As the teacher will have it: first tries, with their part marks. @returns {string} */
function ownScore() {
  const earned = questions.reduce((sum, _, index) => sum + (marks(index)[0]?.score ?? 0), 0);
  return fill(words.practice.score, { score: Math.round(earned * 100) / 100, count: questions.length });
}

function showSummary() {
  const count = (state) => questions.filter((_, index) => standing(index) === state).length;
  const untried = questions.filter((_, index) => marks(index).length === 0).length;
  const lines = [
    words.practice["first-tries"],
    count("second") > 0 && fill(words.practice["second-tries"], { count: count("second") }),
    untried > 0 && fill(words.practice["still-to-do"], { count: untried }),
  ];
  byId("score").textContent = marker.score();
  const stars = element(
    "p",
    { id: "stars", ariaHidden: "true" },
    "★".repeat(count("right")) + "☆".repeat(questions.length - count("right")),
  );
  byId("tally")?.remove();
  byId("score").after(
    element("div", { id: "tally" }, stars, ...lines.filter(Boolean).map((line) => element("p", {}, line))),
  );
  byId("name").value = progress.name;
  byId("saved").textContent = "";
  byId("as-text")?.remove();
  showSteps();
}

function show() {
  const question = questions[progress.current];
  byId("question").hidden = !question;
  byId("summary").hidden = Boolean(question);
  moveTries.stop();
  if (!question) return showSummary();
  // Shown beside the paper's own number, a second one would confuse a child.
  byId("heading").title = fill(words.practice.question, { number: progress.current + 1, count: questions.length });
  byId("heading").replaceChildren(
    element("bdi", {}, question.label),
    question.title ? ` · ${question.title}` : "",
  );
  byId("wording").innerHTML = question.questionHtml;
  if (question.after) byId("wording").prepend(element("p", {}, question.after));
  if (question.move) byId("wording").append(element("p", { className: "move" }, question.move));
  view.cover(question.area);
  chosen = new Set();
  byId("controls").replaceChildren(...controls(question));
  showFeedback();
}

/** @param {number} index */
function goTo(index) {
  progress.current = index;
  store();
  byId("rules").open = false;
  show();
  window.scrollTo(0, 0);
  byId(questions[index] ? "heading" : "score").focus();
}

/** @param {"yes" | "no" | ""} verdict @param {string} sentence */
function sayOfMove(verdict, sentence) {
  Object.assign(byId("explored"), { className: verdict, textContent: sentence });
  if (sentence) bringIntoView("explored");
}

/** Says why a point is or is not part of the answer, and draws the way to it. @param {string} point */
function explore(point) {
  const question = questions[progress.current];
  const places = question.explore[data.points.indexOf(point)];
  const [sentence, path] = places.map((place) => (question.strings ?? data.strings)[place]);
  const way = `<path class="way" d="${path}" stroke="#1558c0" stroke-width="7"/>`;
  byId("picture").innerHTML = question.answerSvg;
  // Over the board's lines, and under everything else.
  byId("picture").querySelector("g")?.insertAdjacentHTML("afterend", way);
  byId("explored").replaceChildren(element("b", { dir: "ltr" }, point), ` · ${sentence}`);
  view.mark("explored", [point]);
  bringIntoView("explored");
}

/** @param {string} point @param {boolean} isChosen */
function choose(point, isChosen) {
  const { form } = questions[progress.current];
  if (form.type !== "points" || form.single) chosen.clear();
  if (isChosen) chosen.add(point);
  else chosen.delete(point);
  const { none } = byId("question").elements;
  if (none) none.checked = false;
  showChosen();
}

/** A puzzle's first move is its answer, as soon as it is made. @param {string} from @param {string} to */
async function playInPuzzle(from, to) {
  const index = progress.current;
  const answer = [`${from}-${to}`];
  const isAnswer = !isFinished(index) && moveTries.stage.movers[from].to[to]?.goes;
  if (isAnswer && !wasTried(answer)) {
    moveTries.start({ pieces: moveTries.stage.pieces, movers: {} });
    await marker.submit(index, answer);
    if (index !== progress.current) return showSteps();
    showFeedback({ isPlayingOn: true });
    if (marker.isWaiting(index)) return;
  }
  // A shared page learns what a move leads to only once it has been marked.
  const played = isAnswer ? marks(index).find((it) => it.answer?.[0] === answer[0])?.played : undefined;
  moveTries.move(from, to, played);
}

view.onTap = (point) => {
  const { form, subject } = questions[progress.current];
  if (form.type === "firstMove") {
    if (moveTries.isPlaying) return;
    if (moveTries.isOthersTurn()) moveTries.start(moveTries.first);
    sayOfMove("", words.screen.lift);
  } else if (isFinished(progress.current)) {
    explore(point);
  } else if (point !== subject) {
    choose(point, !chosen.has(point));
  }
};

view.onMove = (from, to) => {
  if (questions[progress.current].form.type === "firstMove") playInPuzzle(from, to);
  else choose(to, true);
};

moveTries.onPlayed = ({ said }) => {
  if (!["mate", "stalemate"].includes(said) || !praise) return;
  praise();
  bringFeedbackIntoView();
};

/** The first tries as a row of the answer table. @returns {string} */
function answerRow() {
  const cell = (text) => `"${(/^[=+\-@]/.test(text) ? `'${text}` : text).replaceAll('"', '""')}"`;
  const header = ["student", "sheet", "code", ...questions.map(({ label }) => label)];
  const row = [progress.name, data.sheet, data.code, ...progress.tries.map(([first]) => first?.join(" ") ?? "")];
  return `${header.map(cell).join(",")}\r\n${row.map(cell).join(",")}\r\n`;
}

/** @param {number} index @param {Answer} answer */
function keepAnswer(index, answer) {
  const attempt = marks(index).length;
  catchUp();
  if (progress.tries[index].length === attempt) progress.tries[index].push(answer);
  progress.isSaved = false;
  store();
}

/** @param {Answer} answer @returns {boolean} */
function wasTried(answer) {
  const same = (tried) =>
    tried
      .map((word) => ({ yes: "pass", no: "fail" })[word] ?? word)
      .sort()
      .join() === [...answer].sort().join();
  return marker.tried(progress.current).some(same);
}

/** The second half of a double tap would land on whatever now stands where Next was. */
function goOn() {
  goTo(progress.current + 1);
  if (isKeyboard) return;
  document.body.style.pointerEvents = "none";
  setTimeout(() => (document.body.style.pointerEvents = ""), PAUSE_AFTER_NEXT);
}

/** On a phone, the part that is left may be out of sight. */
function pointOutUnanswered() {
  const parts = [...byId("controls").querySelectorAll("fieldset")];
  const part = parts.length > 1 && parts.find((it) => it.querySelector("[type=radio]") && !it.querySelector(":checked"));
  if (!part) return say("retry", words.practice.choose);
  say("retry", fill(words.practice["choose-part"], { part: part.querySelector("legend")?.textContent }));
  part.scrollIntoView({ block: "center" });
}

let isKeyboard = false;
document.onkeydown = (event) => (isKeyboard = !event.repeat);
document.onpointerdown = () => (isKeyboard = false);

byId("question").onsubmit = async (event) => {
  event.preventDefault();
  const [go, index] = [byId("go"), progress.current];
  if (go.ariaDisabled) return;
  if (isFinished(index) || marker.isWaiting(index)) return goOn();
  const answer = readAnswer(questions[index]);
  if (!answer) {
    pointOutUnanswered();
  } else if (wasTried(answer)) {
    say("retry", words.practice["same-answer"], marks(index).slice(-1)[0].hint);
  } else {
    go.ariaDisabled = "true";
    await marker.submit(index, answer);
    // The second half of a double tap must not skip the feedback.
    setTimeout(() => (go.ariaDisabled = null), isKeyboard ? 0 : PAUSE);
    if (index !== progress.current) return showSteps();
    showFeedback();
    go.focus({ preventScroll: true });
  }
  bringFeedbackIntoView();
};

const bringFeedbackIntoView = () => bringIntoView("feedback");

/** Just under the board, where that stays in view above it. @param {string} said The id of what has been said. */
function bringIntoView(said) {
  const [board, feedback, go] = ["board", said, "go"].map((id) => byId(id).getBoundingClientRect());
  const isUnderBoard = feedback.left < board.right && board.left < feedback.right;
  const highest = isUnderBoard ? board.height : 0;
  const hiddenBelow = feedback.bottom + go.height + 16 - window.innerHeight;
  window.scrollBy(0, Math.min(feedback.top - highest - 4, Math.max(hiddenBelow, 0)));
}

byId("question").oninput = ({ target }) => {
  if (target.name !== "none") return;
  chosen.clear();
  showChosen();
};

byId("name").oninput = () => {
  progress.name = byId("name").value.trim();
  byId("saved").textContent = "";
  byId("as-text")?.remove();
  store();
};

/** A browser inside a chat app may drop a download without a word, so the same is offered as text. */
function offerAsText() {
  const text = element("textarea", {
    value: answerRow(),
    readOnly: true,
    rows: 3,
    dir: "ltr",
    ariaLabel: words.practice.copy,
  });
  const copy = () => {
    text.select();
    if (document.execCommand("copy")) byId("saved").textContent = words.practice.copied;
  };
  byId("as-text")?.remove();
  byId("saved").after(
    element("div", { id: "as-text" }, text, element("button", { type: "button", onclick: copy }, words.practice.copy)),
  );
}

function saveAnswers() {
  const needsName = !progress.name && !data.nameless;
  byId("saved").textContent = words.practice[needsName ? "name-needed" : "saved"];
  if (needsName) return byId("name").focus();
  progress.isSaved = true;
  store();
  offerAsText();
  const href = URL.createObjectURL(new Blob(["\ufeff", answerRow()], { type: "text/csv" }));
  element("a", { href, download: `${data.sheet}-${progress.name || data.code}.csv` }).click();
}

byId("summary").onsubmit = (event) => {
  event.preventDefault();
  marker.finish();
};

byId("restart").onclick = () => {
  if (!window.confirm(words.practice["restart-confirm"])) return;
  ifAllowed(() => localStorage.removeItem(storageKey));
  begin();
};

byId("restart").before(
  element(
    "button",
    { type: "button", id: "next-child", onclick: () => marker.nextChild() },
    words.practice["next-child"],
  ),
);
byId("needs-script").hidden = true;
// The teacher knows by the sheet whose page this is.
if (data.nameless) byId("name").parentElement.hidden = true;
if (!data.shared) askWho();
