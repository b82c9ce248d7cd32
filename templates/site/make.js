// Make: a form, and the pages that it describes. What is typed outlasts a reload.
import { byId, element, paragraphs } from "../app/dom.js";
import { anySeed, keep, kept } from "./kept.js";

/** In pixels, as app.css has it. */
const PAGE_WIDTH = 840;
/** In milliseconds. */
const AFTER_TYPING = 250;
const LARGEST_FILE = 1 << 20;

/** @param {string} name @param {BlobPart} contents */
function download(name, contents) {
  element("a", { href: URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" })), download: name }).click();
}

/** @param {HTMLFormElement} form @param {Record<string, string>} fields */
function fillForm(form, fields) {
  for (const [name, value] of Object.entries(fields)) {
    const field = form[name];
    if (field?.type === "checkbox") field.checked = true;
    else if (field) field.value = value;
  }
}

/** @param {import("./engine.js").Engine} engine */
export function startMake(engine) {
  const form = byId("order");
  const preview = byId("preview");
  const frame = preview.firstElementChild;
  const fields = () => Object.fromEntries([...new FormData(form)].filter(([, value]) => typeof value === "string"));
  const isKey = () => byId("outputs").querySelector(":checked").value === "key";
  const order = () => ({ ask: "sheet", ...fields(), is_key: isKey() });
  let typing = 0;

  /** @param {import("./engine.js").Reply} reply */
  function showProblems({ ok, said, notes }) {
    const sentences = ok ? notes : said;
    byId("problems").className = sentences.length === 0 ? "" : ok ? "note" : "error";
    byId("problems").replaceChildren(...paragraphs(sentences));
  }

  /** Only pages that are what the form now says can be printed. @param {boolean} isCurrent */
  function allowPrinting(isCurrent) {
    for (const id of ["print", "word"]) byId(id).disabled = !isCurrent;
    preview.classList.toggle("stale", !isCurrent);
  }

  async function refresh() {
    if (!form.isConnected) return;
    for (const part of form.querySelectorAll("[data-from]")) part.hidden = part.dataset.from !== form.from.value;
    form.piece.disabled = form.querySelector("[data-any-piece]").dataset.anyPiece.split(" ").includes(form.kind.value);
    preview.ariaBusy = "true";
    const reply = await engine.askInstead(order());
    if (!form.isConnected) return;
    preview.ariaBusy = "false";
    showProblems(reply);
    if (reply.ok) frame.srcdoc = reply.page;
  }

  /** @param {number} wait */
  function change(wait) {
    keep("order", fields());
    allowPrinting(false);
    clearTimeout(typing);
    typing = setTimeout(refresh, wait);
  }

  /** @param {File | undefined} file */
  async function take(file) {
    const hasTyped = form.yaml.value.trim() && form.yaml.value !== form.yaml.defaultValue;
    if (!file || (hasTyped && !confirm(form.dataset.replace))) return;
    if (file.size > LARGEST_FILE) return showProblems({ ok: false, said: [form.dataset.tooLarge] });
    const reply = await engine.ask({ ask: "text", name: file.name, bytes: [...new Uint8Array(await file.arrayBuffer())] });
    if (!reply.ok) return showProblems(reply);
    fillForm(form, { from: "own", yaml: reply.text });
    change(0);
  }

  form.oninput = (/** @type {{target: HTMLInputElement}} */ { target }) => {
    if (!target.files) return change(target.type === "textarea" ? AFTER_TYPING : 0);
    take(target.files[0]);
    target.value = "";
  };
  form.parentElement.ondrop = (/** @type {DragEvent} */ event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    take(event.dataTransfer.files[0]);
  };
  frame.onload = () => frame.srcdoc && preview.ariaBusy === "false" && allowPrinting(byId("problems").className !== "error");
  byId("outputs").oninput = () => change(0);
  byId("shuffle").onclick = () => {
    form.seed.value = anySeed();
    change(0);
  };
  byId("save-text").onclick = () => download("sheet.yaml", form.yaml.value);
  byId("print").onclick = () => frame.contentWindow.print();
  byId("word").onclick = async () => {
    const ending = isKey() ? ` - ${byId("word").dataset.key}` : "";
    preview.ariaBusy = "true";
    const reply = await engine.ask({ ...order(), for_word: true });
    preview.ariaBusy = "false";
    if (!reply.ok) return showProblems(reply);
    download(`${reply.title ?? "xqsheet"}${ending}.docx`, Uint8Array.from(atob(reply.word), (it) => it.charCodeAt(0)));
  };
  new ResizeObserver(() => preview.style.setProperty("--scale", Math.min(1, preview.clientWidth / PAGE_WIDTH))).observe(preview);
  fillForm(form, kept("order", {}));
  change(0);
}
