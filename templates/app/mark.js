// Marking one child's paper by eye.
import { byId } from "./dom.js";
import { fieldsOf, submit, submitterOf } from "./forms.js";

/** @type {HTMLFormElement} */
const form = byId("marks");

/** `right`, `wrong`, or nothing if the teacher has not said. @param {Element} question @returns {string} */
function markOf(question) {
  const chosen = /** @type {HTMLInputElement | null} */ (question.querySelector(":checked"));
  return chosen?.value ?? (question.matches(".unknown") ? "" : "right");
}

/** @param {HTMLElement | null} button @returns {FormData} */
function changes(button) {
  const fields = fieldsOf(form, button);
  for (const question of form.querySelectorAll("[data-label]")) {
    const mark = markOf(question);
    if (mark && mark !== question.getAttribute("data-recorded")) {
      fields.append(mark, question.getAttribute("data-label") ?? "");
    }
  }
  return fields;
}

form.addEventListener("submit", (event) => {
  const button = submitterOf(event);
  submit(form, button, () => changes(button));
});
