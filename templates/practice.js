// Looks up what xqsheet computed for this page. No rule of the game is written here.
"use strict";

/**
 * An answer is its words in an answer table: ["fail", "leg-blocked"], ["b2", "c1"] or ["none"].
 * @typedef {string[]} Answer
 * @typedef { {score: number, hint: string, slips: string[]} } Mark
 * @typedef { {current: number, name: string, tries: Answer[][]} } Progress
 */

/** @param {string} id */
const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const { words, questions } = data;
const storageKey = `xqsheet:${data.code}:${data.sheet}:${data.student ?? ""}`;
const TRIES = 2;

/** @type {Progress} */
let progress = restore();
/** The points chosen on the board. @type {Set<string>} */
let chosen = new Set();

/** @returns {Progress} */
function fresh() {
  return { current: 0, name: data.student ?? "", tries: questions.map(() => []) };
}

/** @returns {Progress} */
function restore() {
  try {
    const saved = JSON.parse(localStorage.getItem(storageKey));
    saved.tries.forEach((tries, index) => tries.forEach((answer) => mark(questions[index], answer)));
    return saved.tries.length === questions.length ? saved : fresh();
  } catch {
    return fresh();
  }
}

function store() {
  try {
    localStorage.setItem(storageKey, JSON.stringify(progress));
  } catch {
    // A private window may refuse storage; the page still works until it is closed.
  }
}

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
    const codes = picks.map((pick, index) => (marking.parts[index].name === "via" ? (pick.right ? "right" : "wrong") : pick.code));
    return {
      score: scores[codes.join(" ")],
      hint: marking.parts.find((_, index) => !picks[index].right)?.hint,
      slips: picks.filter(counted).flatMap((pick) => pick.slips),
    };
  }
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
  const tries = progress.tries[index];
  return tries.length >= TRIES || tries.some((answer) => mark(questions[index], answer).score === 1);
}

/** @param {number} index @returns {number} */
function firstScore(index) {
  const [first] = progress.tries[index];
  return first ? mark(questions[index], first).score : 0;
}

/** @param {string} type @param {string} name @param {string} value @param {string} text @returns {HTMLElement} */
function choice(type, name, value, text) {
  return element("label", { className: "choice" }, element("input", { type, name, value }), text);
}

/** @param {object} question @returns {HTMLElement[]} */
function controls({ marking }) {
  const group = (title, ...children) => element("fieldset", {}, element("legend", {}, title), ...children);
  const onBoard = (title) => group(title, element("output", { id: "chosen" }), choice("checkbox", "none", "none", words.answer.none));
  if (marking.single) return [group(words.practice["tap-via"], element("output", { id: "chosen" }))];
  if (marking.type === "points") return [onBoard(words.practice["tap-points"])];
  if (marking.type === "moves") {
    const count = element("input", { type: "number", name: "moves", min: 0, max: 99, inputMode: "numeric", ariaLabel: words.ask.moves });
    return [group(words.ask.moves, count, choice("checkbox", "none", "none", words.answer.cannot))];
  }
  const part = ({ name, title, choices }) => {
    if (name === "via") return onBoard(fill(words.join.pair, { name: title, value: words.practice["tap-via"] }));
    return group(title, ...choices.map(({ code, text }) => choice("radio", name, code, text)));
  };
  // The point comes first, next to the board on which it is tapped.
  return marking.parts.filter(({ name }) => name === "via").concat(marking.parts.filter(({ name }) => name !== "via")).map(part);
}

/** What the controls hold, or null while a part is missing. @param {object} question @returns {Answer | null} */
function readAnswer({ marking }) {
  const form = new FormData(byId("question"));
  const points = form.has("none") ? ["none"] : [...chosen].sort();
  const count = /^\d{1,2}$/.test(form.get("moves")) ? String(Number(form.get("moves"))) : null;
  const answer = {
    points: () => points,
    moves: () => [points[0] ?? count],
    parts: () => marking.parts.map(({ name }) => (name === "via" ? points[0] : form.get(name))),
  }[marking.type]();
  return answer.length > 0 && answer.every(Boolean) ? answer : null;
}

function showChosen() {
  const isChoosing = Boolean(byId("chosen"));
  for (const button of byId("points").children) {
    button.ariaPressed = isChoosing ? String(chosen.has(button.value)) : null;
    button.className = "";
  }
  byId("chosen")?.replaceChildren([...chosen].sort().join(words.join.list));
}

/** @param {string} kind @param {...(string | Node)} lines */
function say(kind, ...lines) {
  byId("feedback").className = kind;
  byId("feedback").replaceChildren(...lines.map((line) => (typeof line === "string" ? element("p", {}, line) : line)));
}

function showFeedback() {
  const question = questions[progress.current];
  const tries = progress.tries[progress.current];
  const last = tries.length > 0 ? mark(question, tries.at(-1)) : null;
  const finished = isFinished(progress.current);
  byId("picture").innerHTML = finished ? question.answerSvg : question.svg;
  byId("go").textContent = finished ? words.practice.next : words.practice.check;
  if (finished) {
    chosen = new Set();
    byId("controls").replaceChildren();
    const isRight = last.score === 1;
    const verdict = words.practice[isRight ? (tries.length === 1 ? "right" : "right-second") : "wrong"];
    const explanation = element("div", { innerHTML: question.explanationHtml ?? "" });
    say(isRight ? "right" : "wrong", verdict, element("p", {}, element("b", {}, question.answer)), ...last.slips, ...question.why, explanation);
  } else {
    say("retry", ...(last ? [words.practice["try-again"], last.hint] : []));
  }
  byId("explored").textContent = finished ? words.practice.explore : "";
  byId("points").inert = !finished && !byId("chosen");
  showChosen();
  showSteps();
}

function showSteps() {
  const step = (text, index, state) => {
    const button = element("button", { className: state, onclick: () => goTo(index) }, element("bdi", {}, text));
    if (state) button.append(state === "right" ? " ✓" : " ✗");
    if (index === progress.current) button.ariaCurrent = "step";
    return button;
  };
  const stateOf = (index) => (progress.tries[index].length === 0 ? "" : firstScore(index) === 1 ? "right" : "wrong");
  const steps = questions.map(({ label }, index) => step(label, index, stateOf(index)));
  byId("steps").replaceChildren(...steps, step(words.practice["my-score"], questions.length, ""));
}

function show() {
  const question = questions[progress.current];
  byId("question").hidden = !question;
  byId("summary").hidden = Boolean(question);
  if (!question) {
    const total = questions.reduce((sum, _, index) => sum + firstScore(index), 0);
    byId("score").textContent = fill(words.practice.score, { score: Math.round(total * 100) / 100, count: questions.length });
    byId("name").value = progress.name;
    return showSteps();
  }
  const place = fill(words.practice.question, { number: progress.current + 1, count: questions.length });
  byId("heading").replaceChildren(element("small", {}, place), element("bdi", {}, question.label), question.title ? ` · ${question.title}` : "");
  byId("wording").innerHTML = question.questionHtml;
  if (question.after) byId("wording").prepend(element("p", {}, question.after));
  if (question.move) byId("wording").append(element("p", { className: "move" }, question.move));
  const [left, top, width, height] = question.area.map((share) => `${share}%`);
  Object.assign(byId("points").style, { left, top, width, height });
  for (const button of byId("points").children) button.ariaLabel = question.pieces[button.value] ?? button.value;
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

/** @param {HTMLButtonElement} button @param {number} index */
function tap(button, index) {
  const question = questions[progress.current];
  if (isFinished(progress.current)) {
    const [sentence, path] = question.explore[index].map((place) => data.strings[place]);
    byId("picture").innerHTML = question.svg;
    byId("picture").querySelector("circle")?.insertAdjacentHTML("beforebegin", `<path class="way" d="${path}" stroke="#1558c0" stroke-width="7"/>`);
    byId("explored").replaceChildren(element("b", { dir: "ltr" }, button.value), ` · ${sentence}`);
    showChosen();
    button.className = "explored";
    return byId("explored").scrollIntoView({ block: "nearest" });
  }
  const wasChosen = chosen.delete(button.value);
  if (question.marking.type !== "points" || question.marking.single) chosen.clear();
  if (!wasChosen) chosen.add(button.value);
  const { none } = byId("question").elements;
  if (none) none.checked = false;
  showChosen();
}

/** One tab stop for the whole board; the arrow keys move within it. */
function buildBoard() {
  const RANKS = 10;
  const buttons = data.points.map((value, index) => {
    const button = element("button", { type: "button", value, tabIndex: value === "e4" ? 0 : -1, onclick: () => tap(button, index) });
    button.style.gridArea = `${RANKS - (index % RANKS)} / ${Math.floor(index / RANKS) + 1}`;
    button.onfocus = () => buttons.forEach((other) => (other.tabIndex = other === button ? 0 : -1));
    button.onkeydown = (event) => {
      const rank = index % RANKS;
      const step = { ArrowUp: rank < 9 ? 1 : 0, ArrowDown: rank > 0 ? -1 : 0, ArrowLeft: -RANKS, ArrowRight: RANKS }[event.key];
      if (step === undefined) return;
      event.preventDefault();
      buttons[index + step]?.focus();
    };
    return button;
  });
  byId("points").append(...buttons);
}

/** The first tries as a row of the answer table. @returns {string} */
function answerRow() {
  const cell = (text) => `"${(/^[=+\-@]/.test(text) ? `'${text}` : text).replaceAll('"', '""')}"`;
  const header = ["student", "sheet", "code", ...questions.map(({ label }) => label)];
  const row = [progress.name, data.sheet, data.code, ...progress.tries.map(([first]) => first?.join(" ") ?? "")];
  return `\ufeff${header.map(cell).join(",")}\r\n${row.map(cell).join(",")}\r\n`;
}

byId("question").onsubmit = (event) => {
  event.preventDefault();
  if (isFinished(progress.current)) return goTo(progress.current + 1);
  const answer = readAnswer(questions[progress.current]);
  if (answer) {
    progress.tries[progress.current].push(answer);
    store();
    showFeedback();
    byId("go").focus({ preventScroll: true });
  } else {
    say("retry", words.practice.choose);
  }
  byId(isFinished(progress.current) ? "feedback" : "go").scrollIntoView({ block: "nearest" });
};

byId("question").oninput = ({ target }) => {
  const { moves, none } = byId("question").elements;
  if (target === moves) none.checked = false;
  if (target !== none) return;
  if (moves) moves.value = "";
  chosen.clear();
  showChosen();
};

byId("name").oninput = () => {
  progress.name = byId("name").value.trim();
  store();
};

byId("summary").onsubmit = (event) => {
  event.preventDefault();
  byId("saved").textContent = words.practice[progress.name ? "saved" : "name-needed"];
  if (!progress.name) return byId("name").focus();
  const href = URL.createObjectURL(new Blob([answerRow()], { type: "text/csv" }));
  element("a", { href, download: `${data.sheet}-${progress.name}.csv` }).click();
};

byId("restart").onclick = () => {
  if (!window.confirm(words.practice["restart-confirm"])) return;
  progress = fresh();
  byId("saved").textContent = "";
  goTo(0);
};

byId("needs-script").hidden = true;
byId("rules").open = progress.tries.every((tries) => tries.length === 0);
buildBoard();
show();
