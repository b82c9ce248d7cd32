// Sends a form without leaving the page, so that a refusal keeps what was typed.
import { element, paragraphs } from "./dom.js";

/**
 * @typedef {{ok: boolean, isLost?: boolean, said?: string[], field?: string, go?: string, [more: string]: any}}
 * Reply
 */

/** @type {HTMLButtonElement | null} */
let lastPressed = null;
document.addEventListener(
  "click",
  ({ target }) => (lastPressed = /** @type {Element} */ (target).closest("button")),
  true,
);

/** The button that sent a form, which Safari 14 does not tell. Enter counts as a click on the first. @param {Event} event */
export const submitterOf = (event) => (lastPressed?.form === event.target ? lastPressed : null);

/**
 * A form's fields, with those of the button that sent it.
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} [button]
 */
export function fieldsOf(form, button) {
  const fields = new FormData(form);
  if (button instanceof HTMLButtonElement && button.name) fields.append(button.name, button.value);
  return fields;
}

/**
 * @param {string} address
 * @param {FormData | Record<string, string | Blob>} fields
 * @param {string} [work] A name by which to follow or cancel it.
 * @param {string} [seen] What the page was showing. The app refuses the change if that is out of date.
 * @returns {Promise<Reply>}
 */
export async function post(address, fields, work = "", seen = "") {
  const entries = fields instanceof FormData ? [...fields] : Object.entries(fields);
  const hasFiles = entries.some(([, value]) => value instanceof Blob);
  const body = hasFiles ? new FormData() : new URLSearchParams();
  for (const [name, value] of entries) body.append(name, /** @type {string} */ (value));
  try {
    const response = await fetch(address, { method: "POST", body, headers: { "x-work": work, "x-seen": seen } });
    return { ...(await response.json()), ok: response.ok };
  } catch {
    return { ok: false, isLost: true, said: [document.body.dataset.offline ?? ""] };
  }
}

/** @param {HTMLFormElement} form */
export function clearErrors(form) {
  form.querySelectorAll(".error, .question").forEach((error) => error.remove());
  form
    .querySelectorAll("[aria-invalid]")
    .forEach((input) => ["aria-invalid", "aria-describedby"].forEach((it) => input.removeAttribute(it)));
}

/**
 * Puts a refusal beside its field, or else beside the button.
 * @param {HTMLFormElement} form @param {Reply} reply @param {Element | null} [button] @returns {HTMLElement}
 */
export function showError(form, { field, said = [], link }, button) {
  clearErrors(form);
  const input = form.querySelector(`[name="${field}"]:not([type="hidden"])`);
  const error = element("div", { className: "error", id: `error-${Date.now()}` }, ...paragraphs(said));
  error.setAttribute("role", "alert");
  if (link) error.append(element("a", { href: link[0] || location.href.split("#")[0] }, link[1]));
  const beside = input?.closest(".field, .drop") ?? input ?? button;
  if (beside?.parentElement?.matches(".fields, .halves")) beside.append(error);
  else if (beside) beside.after(error);
  else form.append(error);
  input?.setAttribute("aria-invalid", "true");
  input?.setAttribute("aria-describedby", error.id);
  for (const details of form.querySelectorAll("details"))
    details.open ||= details.contains(error) || (details.matches(".hints") && field === "file");
  return error;
}

/**
 * Shows how far long work has come, until the function that it returns is called.
 * @param {Element} place
 * @param {string} work
 */
function showProgress(place, work) {
  const bar = element("progress", {});
  const { working = "", cancel } = document.body.dataset;
  const busy = element("div", { className: "busy" }, element("label", {}, working, bar));
  busy.setAttribute("role", "status");
  const stop = element("button", { type: "button", onclick: () => post(`/work/${work}/cancel`, {}) }, cancel ?? "");
  const timer = setInterval(async () => {
    if (!busy.isConnected) place.after(busy);
    // A shared page cannot ask after its work.
    if (!cancel) return;
    const steps = await fetch(`/work/${work}`)
      .then((it) => it.json())
      .catch(() => ({}));
    if (steps.total > 1) {
      Object.assign(bar, { max: steps.total, value: steps.done });
      if (!stop.isConnected) busy.append(stop);
    }
  }, 400);
  return () => {
    clearInterval(timer);
    busy.remove();
  };
}

/**
 * Shows what a form would do, and sends it again if the teacher agrees.
 * @param {Element} place @param {string[]} said @param {() => void} agree
 */
function showQuestion(place, said, agree) {
  const words = document.body.dataset;
  const box = element("div", { className: "note question", tabIndex: -1 }, ...paragraphs(said));
  const yes = element("button", { type: "button", className: "agree", onclick: agree }, words.agree ?? "");
  const no = element("button", { type: "button", onclick: () => box.remove() }, words.cancel ?? "");
  box.setAttribute("role", "alert");
  box.append(element("div", { className: "row" }, yes, no));
  place.after(box);
  box.focus();
}

/** Piles of photos that were dropped while an earlier one was being read. @type {FormData[]} */
const waiting = [];

/**
 * Sends a form once, however often it is tapped. The reply, if the page stays, is also a `reply` event.
 * @param {HTMLFormElement} form @param {HTMLElement | null} button @param {() => FormData} readFields
 * @param {string} agreed What the teacher has said yes to.
 * @returns {Promise<Reply | undefined>}
 */
export async function submit(form, button, readFields = () => fieldsOf(form, button), agreed = "") {
  const question = agreed ? "" : button?.dataset.confirm;
  if (form.ariaBusy && form.matches("[data-auto]") && form.querySelector("[multiple]")) waiting.push(readFields());
  if (form.ariaBusy || (question && !confirm(question))) return;
  const fields = readFields();
  if (agreed) fields.set("agreed", agreed);
  const tappedAt = Date.now();
  const work = String(Math.random()).slice(2);
  const stop = showProgress(button ?? form.children[0], work);
  form.ariaBusy = "true";
  clearErrors(form);
  const address = button?.getAttribute("formaction") ?? form.getAttribute("action") ?? "";
  const seen = form.closest("[data-seen]")?.getAttribute("data-seen") ?? "";
  let reply = await post(address, fields, work, seen);
  while (form.matches("[data-auto]") && waiting.length) {
    const next = await post(address, waiting.splice(0, 1)[0], work, seen);
    reply = { ...reply, ...next, said: [...(reply.said ?? []), ...(next.said ?? [])] };
  }
  stop();
  form.dispatchEvent(new CustomEvent("reply", { detail: reply }));
  if (reply.go) {
    if (reply.said?.length) sessionStorage.setItem("said", JSON.stringify(reply.said));
    sessionStorage.setItem("tapped-at", String(tappedAt));
    // It stays busy until the next page comes, or until this one is shown again.
    addEventListener("pageshow", () => (form.ariaBusy = null), { once: true });
    const next = new URL(reply.go, location.href);
    if (next.href === location.href) location.replace(next);
    else location.assign(next);
    return reply;
  }
  form.ariaBusy = null;
  if (reply.agreed) {
    showQuestion(button ?? form.children[0], reply.said ?? [], () => submit(form, button, readFields, reply.agreed));
  } else if (!reply.ok) {
    showError(form, reply, button).scrollIntoView({ block: "nearest" });
    /** @type {HTMLElement | null} */ (form.querySelector("[aria-invalid]"))?.focus();
  }
  return reply;
}
