// The worksheet being edited, with its undo. It outlasts a reload and a restart of the app, and its file is saved only when the teacher says.
import { byId } from "./dom.js";
import { post } from "./forms.js";

/**
 * @typedef {import("./questions.js").Exercise} Exercise
 * @typedef {{sheet: Exercise, current: number}} State  `current` counts the example, if there is one.
 */

/** @template T @param {T} value @returns {T} */
export const copyOf = (value) => JSON.parse(JSON.stringify(value));

const opened = JSON.parse(byId("file").dataset.sheet);
const from = new URLSearchParams(location.search).get("from") ?? "";
const KEY = `draft:${from}`;
const original = opened.sheet ?? { exercises: [{ id: "1", pieces: "" }] };
/** This tab's own work comes before any that the app has kept. */
const kept = JSON.parse(sessionStorage.getItem(KEY) ?? opened.draft ?? "{}");
/** @type {State[]} */
const past = kept.sheet ? [{ sheet: copyOf(original), current: 0 }] : [];
/** @type {State[]} */
const future = [];
let lastTyped = "";
/** What the app has of this tab's work. */
let sent = kept.sheet ? opened.draft ?? "" : "";
let sending = Promise.resolve();

/** @type {State} */
export const state = { sheet: kept.sheet ?? copyOf(original), current: 0 };
/** Of the file that the draft began from, which may not be the one that is there now. */
const version = kept.sheet ? kept.version : opened.version;

/** @returns {Exercise[]} */
export const all = () => [state.sheet.example ?? [], state.sheet.exercises].flat();
export const exercise = () => all()[state.current];
export const isUnsaved = () => JSON.stringify(state.sheet) !== JSON.stringify(original);
export const can = () => ({ undo: past.length > 0, redo: future.length > 0 });

state.current = Math.min(kept.current ?? 0, all().length - 1);

/** @param {boolean} [isSaved] */
export function keep(isSaved = !isUnsaved()) {
  const draft = isSaved ? "" : JSON.stringify({ sheet: state.sheet, version });
  sending = sending.then(async () => {
    if (draft !== sent && (await post("/editor/draft", { from, draft })).ok) sent = draft;
  });
  try {
    sessionStorage.setItem(KEY, JSON.stringify(isSaved ? { current: state.current } : { ...state, version }));
  } catch {
    // Too big to keep. Leaving the page still asks first.
    sessionStorage.removeItem(KEY);
  }
}

/** One step of undo. Typing in one field is one step. @param {() => void} work @param {string} [field] */
export function change(work, field = "") {
  if (!field || field !== lastTyped) past.push(copyOf(state));
  [future.length, lastTyped] = [0, field];
  work();
}

/** @param {"undo" | "redo"} way */
export function travel(way) {
  const [source, to] = way === "undo" ? [past, future] : [future, past];
  if (source.length > 0) to.push(copyOf(state));
  Object.assign(state, source.pop());
  lastTyped = "";
}

/**
 * Changes the list. Exercises that were numbered in order stay so.
 * @param {(list: Exercise[], place: number) => number} work Returns the new place.
 */
export function rearrange(work) {
  const [list, first] = [state.sheet.exercises, state.sheet.example ? 1 : 0];
  const isInOrder = list.every(
    (/** @type {Exercise} */ it, /** @type {number} */ place) => it.id === String(place + 1),
  );
  state.current = first + work(list, state.current - first);
  list.forEach((/** @type {Exercise} */ it, /** @type {number} */ place) => {
    if (isInOrder) it.id = String(place + 1);
    for (let number = 1; !it.id; number++)
      if (list.every((/** @type {Exercise} */ other) => other.id !== String(number))) it.id = String(number);
  });
}

/** As a file has it: without `$changed` and `$review`, which are the editor's own marks. @param {Exercise} part */
export const written = (part) =>
  JSON.stringify(part, (key, value) => (key.startsWith("$") ? undefined : key === "pieces" && !value ? [] : value));

/** Settles once the app has the draft, which must not arrive after the save. */
export const arrived = () => sending;

/** Adds the draft to the form that saves it. @param {FormData} fields */
export function addTo(fields) {
  fields.set("from", from);
  Object.entries({ sheet: written(state.sheet), file: opened.file ?? "", version: version ?? "" }).forEach(
    ([name, value]) => fields.set(name, value),
  );
  all().forEach((it, place) => it.$changed && fields.append("changed", String(place)));
  return fields;
}
