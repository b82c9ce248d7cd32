// Settling doubtful answers, one after another.
import { addPoints } from "./board.js";
import { byId, element, paragraphs } from "./forms.js";

/** Longer than the gap in a double tap, whose second half would land on the next child's answer. */
const PAUSE = 450;

for (const form of document.querySelectorAll("form")) {
  const board = form.querySelector("div.board");
  const places =
    board instanceof HTMLElement ? addPoints(board, (board.dataset.area ?? "").split(" ").map(Number)) : [];
  for (const [button, { name }] of places) {
    const input = element("input", { type: "hidden", name: "point", value: name });
    button.ariaPressed = "false";
    button.onclick = () => {
      if (input.isConnected) input.remove();
      else form.append(input);
      button.ariaPressed = String(input.isConnected);
    };
  }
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
