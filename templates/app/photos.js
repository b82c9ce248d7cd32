// The phone's page. Pictures go one at a time, each until it arrives.
import { byId, element, post } from "./forms.js";

let queue = Promise.resolve();

/** @param {File} file @param {HTMLElement} line */
async function send(file, line) {
  for (;;) {
    const reply = await post("./", { file });
    line.textContent = reply.read ? byId("sent").dataset.read : (reply.said ?? []).join(" ");
    line.className = reply.read ? "" : "error";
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
