// Sends a form without leaving the page, so that a refusal keeps what was typed.

/** @typedef {{ok: boolean, isLost?: boolean, said?: string[], field?: string, go?: string, [more: string]: any}} Reply */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** An element that the page is known to have. @param {string} id @returns {any} */
export const byId = (id) => document.getElementById(id);

/** @param {string[]} sentences */
export const paragraphs = (sentences) => sentences.map((sentence) => element("p", {}, sentence));

/** @param {string} address @param {FormData | Record<string, string | Blob>} fields @returns {Promise<Reply>} */
export async function post(address, fields) {
  const body = new FormData();
  for (const [name, value] of fields instanceof FormData ? fields : Object.entries(fields)) body.append(name, value);
  // A body with no parts is not valid.
  body.append("sent", "");
  try {
    const response = await fetch(address, { method: "POST", body });
    return { ...(await response.json()), ok: response.ok };
  } catch {
    return { ok: false, isLost: true, said: [document.body.dataset.offline ?? ""] };
  }
}

/** @param {HTMLFormElement} form */
export function clearErrors(form) {
  form.querySelectorAll(".error").forEach((error) => error.remove());
  form.querySelectorAll("[aria-invalid]").forEach((input) => ["aria-invalid", "aria-describedby"].forEach((it) => input.removeAttribute(it)));
}

/**
 * Puts a refusal beside its field, or else beside the button.
 * @param {HTMLFormElement} form @param {Reply} reply @param {Element | null} [button] @returns {HTMLElement}
 */
export function showError(form, { field, said = [] }, button) {
  clearErrors(form);
  const input = form.querySelector(`[name="${field}"]:not([type="hidden"])`);
  const error = element("div", { className: "error", role: "alert", id: `error-${Date.now()}` }, ...paragraphs(said));
  const beside = input?.closest(".field, .drop") ?? input ?? button;
  if (beside?.parentElement?.matches(".fields, .halves")) beside.append(error);
  else if (beside) beside.after(error);
  else form.append(error);
  input?.setAttribute("aria-invalid", "true");
  input?.setAttribute("aria-describedby", error.id);
  for (const details of form.querySelectorAll("details")) details.open ||= details.contains(error) || (details.matches(".hints") && field === "file");
  return error;
}

/** Shows how far long work has come, until the function that it returns is called. @param {Element} place @param {string} work */
function showProgress(place, work) {
  const bar = element("progress", {});
  const busy = element("label", { className: "busy", role: "status" }, document.body.dataset.working ?? "", bar);
  const timer = setInterval(async () => {
    if (!busy.isConnected) place.after(busy);
    const [value, max] = await fetch(`/progress?work=${work}`).then((it) => it.json()).catch(() => []);
    if (max > 1) Object.assign(bar, { max, value });
  }, 400);
  return () => {
    clearInterval(timer);
    busy.remove();
  };
}

/**
 * Sends a form once, however often it is tapped. The reply, if the page stays, is also a `reply` event.
 * @param {HTMLFormElement} form @param {HTMLElement | null} button @param {FormData} fields @returns {Promise<Reply | undefined>}
 */
export async function submit(form, button, fields = new FormData(form, button)) {
  const question = button?.dataset.confirm;
  if (form.ariaBusy || (question && !confirm(question))) return;
  const work = String(Math.random()).slice(2);
  const stop = showProgress(button ?? form.children[0], work);
  fields.set("work", work);
  form.ariaBusy = "true";
  clearErrors(form);
  const reply = await post(button?.getAttribute("formaction") ?? form.getAttribute("action") ?? "", fields);
  stop();
  form.dispatchEvent(new CustomEvent("reply", { detail: reply }));
  if (reply.go) {
    if (reply.said?.length) sessionStorage.setItem("said", JSON.stringify(reply.said));
    // It stays busy until the next page comes, or until this one is shown again.
    addEventListener("pageshow", () => (form.ariaBusy = null), { once: true });
    const next = new URL(reply.go, location.href);
    if (next.href === location.href) location.replace(next);
    else location.assign(next);
    return reply;
  }
  form.ariaBusy = null;
  if (!reply.ok) {
    showError(form, reply, button).scrollIntoView({ block: "nearest" });
    /** @type {HTMLElement | null} */ (form.querySelector("[aria-invalid]"))?.focus();
  }
  return reply;
}
