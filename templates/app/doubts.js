// Settling doubtful answers, one after another.
/* global BoardView */
import { byId, element, paragraphs } from "./dom.js";

/** Longer than the gap in a double tap, whose second half would land on the next child's answer. */
const PAUSE = 450;

/** Each point that is tapped is sent with the form. @param {HTMLFormElement} form @param {HTMLElement} board */
function offerPoints(form, board) {
  const view = new BoardView(board.appendChild(element("div", {})));
  /** @type {Map<string, HTMLElement>} */
  const inputs = new Map();
  view.cover((board.dataset.area ?? "").split(" ").map(Number));
  view.choose([]);
  view.onTap = (point) => {
    inputs.get(point)?.remove();
    if (!inputs.delete(point)) {
      inputs.set(point, form.appendChild(element("input", { type: "hidden", name: "point", value: point })));
    }
    view.choose([...inputs.keys()]);
  };
}

for (const form of document.querySelectorAll("form")) {
  const board = form.querySelector("div.board");
  if (board instanceof HTMLElement) offerPoints(form, board);
  form.addEventListener("reply", (event) => {
    const reply = /** @type {CustomEvent} */ (event).detail;
    if (!reply.ok) return;
    form.style.opacity = "0.4";
    form.querySelectorAll("button").forEach((button) => (button.disabled = true));
    setTimeout(() => {
      const next = form.nextElementSibling;
      form.remove();
      // Below the forms, so that the next one does not move under her finger.
      byId("changed").append(...paragraphs(reply.said));
      byId("settled").hidden = document.forms.length > 0;
      /** @type {HTMLElement | null | undefined} */ (next?.querySelector("h2, a"))?.focus();
    }, PAUSE);
  });
}
