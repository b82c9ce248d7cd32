// The phone's page. Pictures go one at a time, each until it arrives.
import { byId, element, paragraphs } from "./dom.js";
import { post } from "./forms.js";

let queue = Promise.resolve();

/** @param {string[]} names */
function showAwaited(names) {
  const note = byId("awaited");
  const { some, none, list } = note.dataset;
  note.hidden = false;
  note.textContent = names.length
    ? some.replace("{count}", names.length).replace("{names}", () => names.join(list))
    : none;
}

/** @param {File} file @param {HTMLElement} line */
async function send(file, line) {
  for (;;) {
    const reply = await post("./", { file });
    const failures = paragraphs(reply.said ?? (reply.read.length ? reply.unread : [...reply.unread, ...reply.notes]));
    failures.forEach((failure) => (failure.className = "error"));
    const pictures = (reply.pointed_out ?? []).map((/** @type {string} */ src) => element("img", { src, className: "pointed-out", alt: "" }));
    line.replaceChildren(...paragraphs([...(reply.read ?? []), ...(reply.changes ?? [])]), ...failures, ...pictures);
    if (reply.awaited) showAwaited(reply.awaited);
    if (!reply.isLost) return;
    await new Promise((resolve) => setTimeout(resolve, 2000));
  }
}

for (const input of document.querySelectorAll("input")) {
  input.onchange = () => {
    for (const file of [...(input.files ?? [])]) {
      const line = element("li", {}, document.body.dataset.working ?? "");
      byId("sent").prepend(line);
      queue = queue.then(() => send(file, line));
    }
    input.value = "";
  };
}
