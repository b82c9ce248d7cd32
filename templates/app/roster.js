// The check of a class list, before it is saved.
import { byId } from "./dom.js";

/** @type {HTMLFormElement} */
const list = byId("list");
/** @type {HTMLElement} */
const roster = byId("roster");
const checked = /** @type {HTMLFormElement} */ (roster.closest("form"));

/** A row that is not ticked is not sent. */
function showTicks() {
  const rows = [...roster.querySelectorAll("li")];
  for (const row of rows) {
    const [tick, ...fields] = row.querySelectorAll("input");
    fields.forEach((field) => (field.disabled = !tick.checked));
  }
  byId("ticked")?.replaceChildren(String(roster.querySelectorAll("li :checked").length));
}

function useColumns() {
  const [name, secondPart, id] = [...roster.querySelectorAll("select")].map((it) => it.value);
  list.name_column.value = [name, secondPart].filter(Boolean).join(",");
  list.id_column.value = id || "none";
  if (name) byId("check").click();
}

// What was checked is no longer what is typed.
list.addEventListener("input", ({ target }) => {
  checked.hidden = true;
  if (!(/** @type {Element} */ (target).closest(".hints"))) list.name_column.value = list.id_column.value = "";
});
roster.addEventListener("filled", showTicks);
roster.addEventListener("change", ({ target }) => (target instanceof HTMLSelectElement ? useColumns() : showTicks()));
