// The live picture of the sheet that a form describes. The address holds the form's choices and its
// seed, so that Back and a reload show the same boards.
import { byId, element } from "./dom.js";
import { clearErrors, post, showError } from "./forms.js";

/** @type {HTMLFormElement} */
const form = byId("sheet");
const frame = byId("preview").firstChild;
/** The choices that hold from week to week. They are cookies, which outlast the app's port. */
const KEPT = ["paper", "spares"];
let latest = 0;

/** Hides the choices that the chosen layout has no use for. */
function showChoicesOfLayout() {
  const field = (/** @type {string} */ name) => /** @type {HTMLSelectElement} */ (form.elements.namedItem(name));
  const layout = field("layout").value || "grid";
  const isUsed = { per_page: layout === "puzzles", window: layout !== "grid", bottom: layout !== "grid" };
  for (const [name, used] of Object.entries(isUsed)) field(name).closest("label")?.toggleAttribute("hidden", !used);
}

function keepInAddress() {
  showChoicesOfLayout();
  const query = new URLSearchParams();
  new FormData(form).forEach((value, name) => value && query.append(name, String(value)));
  byId("print-one").href = `/lessons/print?${query}`;
  byId("print-key").href = `/lessons/print?${query}&key=true&all=true`;
  try {
    history.replaceState(null, "", `?${query}`);
  } catch {
    // Safari limits how often. The next change catches up.
  }
}

/** @param {URLSearchParams} query */
function fillFrom(query) {
  for (const field of form.querySelectorAll("[name]")) {
    const input = /** @type {HTMLInputElement} */ (field);
    const isTicked = ["checkbox", "radio"].includes(input.type);
    if (isTicked) input.checked = query.getAll(input.name).includes(input.value);
    else if (input.name !== "lang" || query.has("lang")) input.value = query.get(input.name) ?? "";
  }
  for (const shelf of form.querySelectorAll("details")) {
    shelf.open = shelf.matches(".shelf") && Boolean(shelf.querySelector(":checked"));
  }
}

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
  keepInAddress();
  refresh();
}

for (const name of KEPT) {
  const kept = document.cookie.match(`(?:^|; )xqsheet-${name}=(\\w+)`);
  // The sheet's or the class's own choice comes first.
  if (kept && !form[name].querySelector("[selected]")) form[name].value = kept[1];
  form[name].onchange = () => {
    const value = encodeURIComponent(form[name].value);
    document.cookie = `xqsheet-${name}=${value}; Path=/; Max-Age=34560000; SameSite=Strict`;
  };
}
new ResizeObserver(([{ contentRect }]) =>
  frame.style.setProperty("--scale", contentRect.width / frame.offsetWidth),
).observe(byId("preview"));
form.addEventListener("input", ({ target }) => {
  keepInAddress();
  if (!(/** @type {Element} */ (target).matches("[name=name], [name=date], [name=class]"))) refresh();
});
// A language that the teacher did not choose for the sheet follows the app's.
document.addEventListener("language", () => {
  const address = new URL(location.href);
  if (form.querySelector("[name=lang] [selected]:checked")) address.searchParams.delete("lang");
  history.replaceState(null, "", address.href);
});
byId("shuffle")?.addEventListener("click", shuffle);
// A browser fills a form in again after the script has run.
addEventListener("pageshow", () => {
  const query = new URLSearchParams(location.search);
  if (!query.has("seed")) return shuffle();
  fillFrom(query);
  keepInAddress();
  refresh();
});
