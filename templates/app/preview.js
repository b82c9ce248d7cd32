// The live picture of the sheet that a form describes.
import { byId, clearErrors, element, post, showError } from "./forms.js";

/** @type {HTMLFormElement} */
const form = byId("sheet");
const frame = byId("preview").firstChild;
/** The choices that hold from week to week. They are cookies, which outlast the app's port. */
const KEPT = ["paper", "layout", "spares"];
let latest = 0;

async function refresh() {
  const turn = ++latest;
  const reply = await post("/lessons/preview", new FormData(form));
  if (turn !== latest) return;
  clearErrors(form);
  if (reply.field) showError(form, reply);
  frame.srcdoc = reply.page ?? "";
  byId("preview-notes").replaceChildren(...(reply.said ?? []).map((it) => element("p", { className: "note" }, it)));
}

function shuffle() {
  form.seed.value = Math.floor(Math.random() * 1e9);
  refresh();
}

for (const name of KEPT) {
  const kept = document.cookie.match(`(?:^|; )xqsheet-${name}=(\\w+)`);
  if (kept) form[name].value = kept[1];
  form[name].onchange = () => {
    const value = encodeURIComponent(form[name].value);
    document.cookie = `xqsheet-${name}=${value}; Path=/; Max-Age=34560000; SameSite=Strict`;
  };
}
new ResizeObserver(([{ contentRect }]) =>
  frame.style.setProperty("--scale", contentRect.width / frame.offsetWidth),
).observe(byId("preview"));
form.addEventListener(
  "input",
  (event) => /** @type {Element} */ (event.target).matches("[name=name], [name=date], [name=class]") || refresh(),
);
byId("shuffle")?.addEventListener("click", shuffle);
// A browser fills a form in again after the script has run.
addEventListener("pageshow", () => (form.seed.value ? refresh() : shuffle()));
