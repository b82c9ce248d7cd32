// Words that were written for a board as it used to be. The teacher keeps or drops them.
import { byId, paragraphs } from "./dom.js";

/** @typedef {import("./questions.js").Exercise} Exercise */

const TEXTS = ["title", "question", "lesson", "explanation"];

/** A text in the page's language, or else in any that it has. @param {any} text @returns {string} */
export const inLanguage = (text = "") =>
  typeof text === "string" ? text : (text[document.documentElement.lang] ?? Object.values(text)[0] ?? "");

/** @param {Exercise} exercise */
const wordsOf = (exercise) => TEXTS.map((key) => inLanguage(exercise[key])).filter(Boolean);

/** @param {Exercise} exercise */
export const needsReview = (exercise) => Boolean(exercise.$review) && wordsOf(exercise).length > 0;

/** @param {Exercise} exercise */
export function noteChange(exercise) {
  if (wordsOf(exercise).length > 0) exercise.$review = true;
}

/** @param {Exercise} exercise */
export function keepWords(exercise) {
  delete exercise.$review;
}

/** @param {Exercise} exercise */
export function dropWords(exercise) {
  [...TEXTS, "$review"].forEach((key) => delete exercise[key]);
}

/** @param {Exercise} exercise */
export function showReview(exercise) {
  byId("review").hidden = !needsReview(exercise);
  byId("old-words").replaceChildren(...paragraphs(wordsOf(exercise)));
}
