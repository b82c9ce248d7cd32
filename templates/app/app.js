// What every page does.
import { byId, element, paragraphs } from "./dom.js";
import { submit, submitterOf } from "./forms.js";

const address = new URL(location.href);
// The cookie has the token now, and the address may be on a projector.
if (address.searchParams.has("token")) address.searchParams.delete("token");
// So that a form's reply, which leads to this very page, loads it again.
history.replaceState(null, "", address.href.split("#")[0]);

byId("flash")?.append(...paragraphs(JSON.parse(sessionStorage.getItem("said") ?? "[]")));
sessionStorage.removeItem("said");

// The second half of a double tap would land on this page, and save the next child's marks unseen.
const DOUBLE_TAP = 700;
const tapEndsIn = Number(sessionStorage.getItem("tapped-at")) + DOUBLE_TAP - Date.now();
const takeTaps = () => document.body.classList.remove("opening");
if (tapEndsIn > 0 && tapEndsIn <= DOUBLE_TAP) setTimeout(takeTaps, tapEndsIn);
else takeTaps();

// A page that is gone back to must not show marks as they once were.
addEventListener(
  "pageshow",
  (event) => event.persisted && document.querySelector("[data-live], [data-seen], .names") && location.reload(),
);

/** @param {HTMLFormElement} form @param {HTMLElement | null} button */
async function send(form, button) {
  const [reply, into] = [await submit(form, button), byId(form.dataset.into ?? "")];
  if ("auto" in form.dataset) form.reset();
  if (!into || !reply) return;
  into.innerHTML = reply.html ?? "";
  into.closest("form").hidden = !reply.ok;
  into.dispatchEvent(new Event("filled"));
  if (reply.ok) into.focus();
}

document.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  event.preventDefault();
  if (!("own" in form.dataset)) send(form, submitterOf(event));
});

document.addEventListener("change", (event) => {
  const input = /** @type {HTMLInputElement} */ (event.target);
  if (input.id === "language") {
    document.cookie = `xqsheet-lang=${input.value}; Path=/; Max-Age=34560000; SameSite=Strict`;
    document.dispatchEvent(new Event("language"));
    location.reload();
  } else if (input.dataset.flag) {
    address.searchParams.set(input.dataset.flag, String(input.checked));
    location.replace(address);
  } else if (input.form && input.files) {
    if ("auto" in input.form.dataset) input.files.length && send(input.form, null);
    else
      input.parentElement
        ?.querySelector("output")
        ?.replaceChildren(element("bdi", {}, [...input.files].map((it) => it.name).join(", ")));
  }
});

// A file that misses its target would take the app's place in the tab.
for (const type of ["dragover", "drop"]) {
  document.addEventListener(type, (event) => {
    const isFile = /** @type {DragEvent} */ (event).dataTransfer?.types.includes("Files");
    if (isFile && !(event.target instanceof HTMLInputElement && event.target.files)) event.preventDefault();
  });
}

byId("print")?.addEventListener("click", () => print());
// The address says which boards are printed, so with one flag changed it is their key's, or their Word file's.
for (const link of document.querySelectorAll("a")) {
  if (!link.dataset.set) continue;
  const other = new URL(address.href);
  other.searchParams.set(link.dataset.set, link.dataset.to ?? "");
  link.href = other.href;
}

/** Takes in what children and phones have sent. A part changes only when the app's own version of it has. */
async function keepUpToDate() {
  const shown = new Map([...document.querySelectorAll("[data-live]")].map((part) => [part, part.innerHTML]));
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, 2000));
    const text = await fetch(location.href)
      .then((it) => it.text())
      .catch(() => "");
    const page = new DOMParser().parseFromString(text, "text/html");
    for (const [part, before] of shown) {
      const now = page.getElementById(part.id)?.innerHTML ?? before;
      if (now === before || part.querySelector("[aria-busy], select:focus, .question, [role=alert]")) continue;
      const focusable = () => /** @type {HTMLElement[]} */ ([...part.querySelectorAll("a, button")]);
      const focused = focusable().find((it) => it === document.activeElement)?.outerHTML;
      part.innerHTML = now;
      shown.set(part, now);
      focusable()
        .find((it) => it.outerHTML === focused)
        ?.focus({ preventScroll: true });
    }
  }
}

if (document.querySelector(".share, .boards")) keepUpToDate();
