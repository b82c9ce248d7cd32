// Marking one child's paper by eye.
import { byId, fieldsOf, submit } from "./forms.js";

/** @type {HTMLFormElement} */
const form = byId("marks");

/** `right`, `wrong`, or nothing if the teacher has not said. @param {Element} question @returns {string} */
function markOf(question) {
  const chosen = /** @type {HTMLInputElement | null} */ (question.querySelector(":checked"));
  return chosen?.value ?? (question.matches(".unknown") ? "" : "right");
}

form.addEventListener("submit", ({ submitter }) => {
  const fields = fieldsOf(form, submitter);
  for (const question of form.querySelectorAll("[data-label]")) {
    const mark = markOf(question);
    if (mark && mark !== question.getAttribute("data-recorded")) {
      fields.append(mark, question.getAttribute("data-label") ?? "");
    }
  }
  submit(form, submitter, fields);
});
