// The site: what follows the # says which screen is shown. A printed link has no slash there.
import { byId, element, paragraphs } from "../app/dom.js";
import { startCheck } from "./check.js";
import { Engine } from "./engine.js";
import { anySeed, keep, keepInAddress, kept } from "./kept.js";
import { showPage, showStars, showTask } from "./learn.js";
import { startMake } from "./make.js";
import { startPlay } from "./play.js";

/** @typedef {[import("./engine.js").Request, ((reply: import("./engine.js").Reply) => void)?]} Screen What to ask, and what to do once it is shown. */

/** @param {Engine} engine @param {string} hash @returns {Screen} */
function screenAt(engine, hash) {
  if (hash && !hash.startsWith("/")) return [{ ask: "link", link: hash }, ({ page }) => showPage(page)];
  const [, name, ...route] = hash.split("/");
  const [number, part, seed] = [Number.parseInt(route[0]), route[1], Number.parseInt(route[2]) || anySeed()];
  if (name === "check") return [{ ask: "check" }, () => startCheck(engine, route)];
  if (name === "play") return [{ ask: "games" }, () => startPlay(engine, route)];
  if (name === "make") return [{ ask: "make" }, () => startMake(engine)];
  if (name !== "learn") return [{ ask: "home" }];
  if (!number) return [{ ask: "learn" }, showStars];
  if (!part) return [{ ask: "week", week: number }, showStars];
  if (part === "new") keepInAddress(`learn/${number}/new/${seed}`);
  return [{ ask: "task", part, number, seed }, ({ page }) => showTask(page, number, part)];
}

/** @param {Engine} engine */
async function showScreen(engine) {
  const [request, start] = screenAt(engine, location.hash.slice(1));
  const reply = await engine.askInstead(request);
  const main = byId("screen");
  document.body.classList.remove("framed");
  for (const link of document.querySelectorAll("header nav a")) {
    link.toggleAttribute("aria-current", false);
    if (location.hash.startsWith(link.getAttribute("href") ?? "")) link.setAttribute("aria-current", "true");
  }
  if (!reply.ok) return main.replaceChildren(element("div", { className: "error", role: "alert" }, ...paragraphs(reply.said ?? [])));
  main.innerHTML = reply.html;
  document.title = `${main.querySelector("h1")?.textContent ?? main.querySelector("iframe").title} · xqsheet`;
  scrollTo(0, 0);
  main.focus({ preventScroll: true });
  start?.(reply);
}

/** @param {Engine} engine @param {string} lang */
async function showIn(engine, lang) {
  engine.lang = lang;
  byId("frame").innerHTML = (await engine.askInstead({ ask: "frame" })).html;
  const header = byId("frame").firstElementChild;
  Object.assign(document.documentElement, { lang: header.lang, dir: header.dir });
  byId("language").onchange = () => {
    keep("lang", byId("language").value);
    showIn(engine, byId("language").value);
  };
  await showScreen(engine);
}

/** @param {Engine} engine */
async function startSite(engine) {
  addEventListener("hashchange", () => showScreen(engine));
  addEventListener("submit", (event) => event.preventDefault());
  // A file that misses its target would take the site's place in the tab.
  for (const type of ["dragover", "drop"]) {
    addEventListener(type, (event) => /** @type {DragEvent} */ (event).dataTransfer?.types.includes("Files") && event.preventDefault());
  }
  // The site that is one file has nothing beside it, and needs nothing.
  const isOnline = !byId("engine").content.startsWith("data:");
  document.documentElement.classList.toggle("online", isOnline);
  await showIn(engine, kept("lang", navigator.languages.join(",")));
  if (isOnline) navigator.serviceWorker?.register("offline.js").catch(() => {});
}

Engine.load().then(startSite, (error) => {
  byId("waiting").replaceChildren(byId(error instanceof WebAssembly.CompileError ? "too-old" : "not-loaded").content);
});
