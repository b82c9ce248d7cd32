// The board editor's page. It knows no rule of the game: the app draws each board and answers its question.
/* global BoardView */
import * as draft from "./draft.js";
import { byId, element, paragraphs } from "./dom.js";
import { clearErrors, fieldsOf, post, showError, submit, submitterOf } from "./forms.js";
import { TWO_TAPS, ask, follow, kindOf, removeClaims, removeQuestion, pointsOf } from "./questions.js";
import { dropWords, inLanguage, keepWords, needsReview, noteChange, showReview } from "./review.js";

/**
 * @typedef {import("./questions.js").Exercise} Exercise
 * @typedef {import("./forms.js").Reply} Reply
 */

const MOST_PICTURES = 60;
const { state } = draft;
const [tools, file, lang] = [byId("tools"), byId("file"), document.documentElement.lang];
/** The app's replies, by what was asked. @type {Map<string, Promise<Reply>>} */
const replies = new Map();
/** The place that was tapped first. @type {Place | undefined} */
let held;
/** Each change waits for the one before it, since it needs the board that that one made. @type {Promise<unknown>} */
let queue = Promise.resolve();
let isLeaving = false;

/** @param {Exercise} exercise @returns {Promise<Reply>} */
async function check(exercise) {
  const { notation, piece_set } = state.sheet;
  const fields = {
    frame: JSON.stringify({ lang: state.sheet.lang, notation, piece_set }),
    exercise: draft.written(exercise),
  };
  const key = JSON.stringify(fields);
  const reply = replies.get(key) ?? post("/editor/check", fields);
  replies.set(key, reply);
  if ((await reply).isLost) replies.delete(key);
  return reply;
}

/** A move may be asked about that leaves the board, so there is a ring of points round it. */
const view = new BoardView(byId("board").appendChild(element("div", {})), undefined, 1);
const { places } = view;
const isPlacing = () => tools.step.value === "place";
/** Each point's piece, as its code and its spoken name. @param {Reply} reply @returns {Record<string, string[]>} */
const pieces = (reply) => (isPlacing() ? reply.start : reply.position) ?? {};

/** @param {() => unknown} work */
function act(work) {
  queue = queue.then(work).then(show).catch(console.error);
}

/** @param {(exercise: Exercise) => void} work */
function changeExercise(work) {
  clearErrors(file);
  draft.change(() => {
    work(draft.exercise());
    removeClaims(draft.exercise());
    draft.exercise().$changed = true;
    noteChange(draft.exercise());
  });
}

/** @param {Exercise} exercise @param {Record<string, string[] | undefined>} board */
function setPieces(exercise, board) {
  exercise.pieces = Object.entries(board)
    .flatMap(([point, piece]) => (piece ? `${point} ${piece[0]}` : []))
    .join(", ");
}

/**
 * @param {Place} at
 * @param {string} tool A piece's code, "move" or "remove".
 * @param {Record<string, string[]>} board
 */
function place(at, tool, board) {
  const from = held;
  held = tool === "move" && !from && board[at.name] ? at : undefined;
  if (tool !== "move" && at.name) {
    const isRemoved = tool === "remove" || board[at.name]?.[0] === tool;
    changeExercise((it) => setPieces(it, { ...board, [at.name]: isRemoved ? undefined : [tool] }));
  } else if (tool === "move" && from && from !== at) {
    changeExercise((it) => {
      setPieces(it, { ...board, [from.name]: undefined, ...(at.name && { [at.name]: board[from.name] }) });
      if (at.name) follow(it, from.name, at.name);
    });
  }
}

/** Such as "red horse". @param {Record<string, string[]>} board @param {Place} at @returns {string} */
const nameOn = (board, at) => tools.querySelector(`[value="${board[at.name]?.[0]}"]`)?.dataset.name ?? "";

/** @param {Place} at @param {Record<string, string[]>} board */
function point(at, board) {
  const [kind, { tour }] = [tools.kind.value, draft.exercise()];
  const put = (/** @type {Place} */ from) => changeExercise((it) => ask(it, kind, from, at, nameOn(board, from)));
  const from = held ?? [...places.values()].find((it) => kind === "tour" && it.name && it.name === tour?.from);
  held = undefined;
  if (!at.name && kind !== "proposals" && kind !== "legal") return;
  if (kind === "tour" && !board[at.name]) return from && put(from);
  if (kind === "tour") return tour ? put(at) : (held = at);
  if (TWO_TAPS.includes(kind)) return from ? from !== at && put(from) : board[at.name] && (held = at);
  if (["palace", "crossed"].includes(kind) || board[at.name]) put(at);
}

/** @param {Place} at @param {string} [tool] */
function tap(at, tool = tools.piece.value) {
  const isPlaced = isPlacing();
  act(async () => {
    const reply = await check(draft.exercise());
    if (reply.ok) isPlaced ? place(at, tool, reply.start) : point(at, reply.position);
  });
}

function showList() {
  const list = byId("exercises");
  const buttons = draft.all().map((exercise, index) => {
    const name = exercise === state.sheet.example ? list.dataset.example : exercise.id;
    const picture = element("span", { ariaHidden: "true" });
    const button =
      list.children[index] ??
      element("button", { onclick: () => act(() => open(() => (state.current = index))) }, picture, element("bdi", {}));
    button.lastChild.textContent = name;
    button.ariaCurrent = index === state.current ? "true" : null;
    if (index < MOST_PICTURES) check(exercise).then((reply) => (button.firstChild.innerHTML = reply.svg ?? ""));
    return button;
  });
  while (list.children.length > buttons.length) list.lastChild.remove();
  list.append(...buttons.slice(list.children.length));
}

/** @param {Reply} reply */
function showAnswers({ answers = [], after, problems = [], notes = [], said = [], isMisclaimed }) {
  const { dataset } = byId("answers");
  const box = (/** @type {string} */ className, /** @type {string[]} */ lines) =>
    lines.length > 0 ? [element("div", { className }, ...paragraphs(lines))] : [];
  const answer = (/** @type {Record<string, any>} */ it) =>
    element(
      "div",
      {},
      element("p", {}, [it.letter, it.question].filter(Boolean).join(" · ")),
      element("p", {}, element("b", {}, it.answer)),
      ...paragraphs(it.why),
    );
  const isAsked = Boolean(kindOf(draft.exercise()));
  const errors = [...said, ...(isAsked ? problems : []), ...(isMisclaimed ? [dataset.misclaimed] : [])];
  const remarks = [
    ...(after ? [after] : []),
    ...notes,
    ...(isAsked || !isPlacing() || !draft.exercise().pieces ? [] : [dataset.unasked]),
  ];
  byId("answers").replaceChildren(...box("error", errors), ...answers.map(answer), ...box("note", remarks));
  byId("reclaim").hidden = !isMisclaimed;
  byId("unplay").hidden = !draft.exercise().after;
}

/** The sheet or the exercise that a text field belongs to. @param {HTMLElement} field @returns {Exercise} */
const ownerOf = (field) => (field.dataset.owner === "sheet" ? state.sheet : draft.exercise());

async function show() {
  const [exercise, first] = [draft.exercise(), state.sheet.example ? 1 : 0];
  draft.keep();
  const reply = await check(exercise);
  if (reply.ok) byId("picture").innerHTML = (isPlacing() && reply.startSvg) || reply.svg;
  const nameOf = (/** @type {Place} */ at) => pieces(reply)[at.name]?.[1] ?? (at.name || byId("board").dataset.off);
  const names = Object.fromEntries([...places].map(([point, at]) => [point, nameOf(at)]));
  view.show({ pieces: {}, names, canDrag: (point) => point in pieces(reply) });
  view.choose([...places.keys()].filter((point) => places.get(point) === held));
  for (const field of byId("texts").querySelectorAll("textarea")) {
    if (field !== document.activeElement) field.value = inLanguage(ownerOf(field)[field.dataset.key]);
  }
  const isPossible = {
    ...draft.can(),
    earlier: state.current > first,
    later: state.current >= first && state.current < draft.all().length - 1,
    remove: state.sheet.exercises.length > 1 || state.current < first,
    unask: kindOf(exercise),
  };
  Object.entries(isPossible).forEach(([id, is]) => (byId(id).disabled = !is));
  [byId("place").hidden, byId("ask").hidden, byId("unsaved").hidden] = [!isPlacing(), isPlacing(), !draft.isUnsaved()];
  byId("how").textContent = tools.kind.selectedOptions[0].dataset.how;
  showAnswers(reply);
  showReview(exercise);
  showList();
}

/** Goes to another exercise, or to another state of this one. @param {() => unknown} work */
function open(work) {
  work();
  held = undefined;
  tools.kind.value = kindOf(draft.exercise()) ?? tools.kind.value;
  if (!draft.exercise().pieces && !kindOf(draft.exercise())) tools.step.value = "place";
}

/** @param {(list: Exercise[], place: number) => number} work */
const rearrange = (work) => open(() => draft.change(() => draft.rearrange(work)));
/** @param {number} by */
const shift = (by) => rearrange((list, at) => (list.splice(at + by, 0, ...list.splice(at, 1)), at + by));

/** @type {Record<string, () => unknown>} */
const ACTIONS = {
  add: () => rearrange((list) => list.push({ pieces: "" }) - 1),
  copy: () => rearrange((list, at) => (list.splice(at + 1, 0, { ...draft.copyOf(draft.exercise()), id: "" }), at + 1)),
  earlier: () => shift(-1),
  later: () => shift(1),
  remove: () =>
    draft.exercise() === state.sheet.example
      ? open(() => draft.change(() => delete state.sheet.example))
      : rearrange((list, at) => (list.splice(at, 1), Math.min(at, list.length - 1))),
  undo: () => open(() => draft.travel("undo")),
  redo: () => open(() => draft.travel("redo")),
  unask: () => changeExercise(removeQuestion),
  unplay: () => changeExercise((it) => delete it.after),
  reclaim: () => changeExercise(() => {}),
  "keep-words": () => draft.change(() => keepWords(draft.exercise())),
  "drop-words": () => draft.change(() => dropWords(draft.exercise())),
  paste: async () => {
    const reply = await check({ pieces: tools.fen.value });
    clearErrors(tools);
    if (!reply.ok) return showError(tools, reply);
    changeExercise((it) => setPieces(it, reply.start));
    tools.fen.value = "";
  },
};
// A second tap may arrive after the first has made the action impossible.
Object.entries(ACTIONS).forEach(([id, action]) => (byId(id).onclick = () => act(() => byId(id).disabled || action())));

const placeOf = (/** @type {string} */ point) => /** @type {Place} */ (places.get(point));
view.onTap = (point) => tap(placeOf(point));
view.onMove = (from, to) => {
  act(() => (held = undefined));
  tap(placeOf(from), "move");
  act(() => held && tap(placeOf(to), "move"));
};
for (const [point, button] of Object.entries(view.buttons)) {
  button.addEventListener("keydown", ({ key }) => {
    if (["Delete", "Backspace"].includes(key) && isPlacing()) tap(placeOf(point), "remove");
  });
}

addEventListener("keydown", (event) => {
  if (event.key === "Escape") act(() => (held = undefined));
  const isTyping = /** @type {Element} */ (event.target).matches("textarea, input:not([type])");
  if (isTyping || !(event.ctrlKey || event.metaKey) || !["KeyZ", "KeyY"].includes(event.code)) return;
  event.preventDefault();
  act(ACTIONS[event.code === "KeyY" || event.shiftKey ? "redo" : "undo"]);
});

/** What is saved must be the kind that shows: it is asked of the same points, or waits for new ones. */
async function changeKind() {
  const kind = tools.kind.value;
  const asked = kindOf(draft.exercise());
  if (!asked || asked === kind) return;
  const board = (await check(draft.exercise())).position ?? {};
  const placeNamed = (/** @type {string} */ name) => [...places.values()].find((it) => it.name === name);
  const [from, to] = pointsOf(draft.exercise()).map(placeNamed);
  const needsTwo = TWO_TAPS.includes(kind) || kind === "tour";
  changeExercise((it) => {
    removeQuestion(it);
    if (from && board[from.name] && (to || !needsTwo)) ask(it, kind, from, (needsTwo && to) || from, nameOn(board, from));
  });
}

tools.onchange = (/** @type {Event} */ { target }) =>
  act(() => {
    held = undefined;
    return target === tools.kind && changeKind();
  });

// A text that has several languages keeps the others, until it is emptied.
byId("texts").oninput = (/** @type {{target: HTMLTextAreaElement}} */ { target }) => {
  const [owner, key, value] = [ownerOf(target), target.dataset.key ?? "", target.value.trim() && target.value];
  draft.change(() => {
    owner[key] = value && typeof owner[key] === "object" ? { ...owner[key], [lang]: value } : value || undefined;
  }, `${state.current} ${target.dataset.owner} ${key}`);
  act(() => {});
};

file.addEventListener("reply", (/** @type {CustomEvent<Reply>} */ { detail: reply }) => {
  isLeaving = reply.ok;
  if (reply.ok) draft.keep(true);
});
file.onsubmit = async (/** @type {Event} */ event) => {
  const button = submitterOf(event);
  await queue;
  await draft.arrived();
  const unreviewed = draft.all().findIndex(needsReview);
  if (unreviewed >= 0) {
    act(() => open(() => (state.current = unreviewed)));
    return queue.then(() => byId("review").focus());
  }
  const [{ comments }, name] = [byId("save").dataset, file.elements.name];
  if (comments && name.value === name.defaultValue && !confirm(comments)) return;
  submit(file, button, () => draft.addTo(fieldsOf(file, button)));
};
addEventListener("beforeunload", (event) => {
  if (!draft.isUnsaved() || isLeaving) return;
  event.preventDefault();
  // Chrome 109 asks only with this.
  event.returnValue = true;
});

act(async () => {
  const empty = await check({});
  if (!empty.ok) return;
  view.cover(empty.area);
  open(() => {});
});
