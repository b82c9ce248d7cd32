// Learn: a child's stars, and the library's own pages in a frame.
import { byId } from "../app/dom.js";
import { anySeed, keep, kept } from "./kept.js";

/** A child who is on her own has no teacher to send her answers to. */
const ALONE = "<style>#summary label, #save { display: none; }</style>";

/** @returns {Record<string, number>} */
const allStars = () => kept("stars", {});

export function showStars() {
  for (const place of document.querySelectorAll("span")) {
    const { stars: start, of } = place.dataset;
    if (!start) continue;
    const own = Object.entries(allStars()).filter(([name]) => name.startsWith(start));
    const count = own.reduce((sum, [, stars]) => sum + stars, 0);
    Object.assign(place, { dir: "ltr", textContent: `${count > 0 ? "★" : "☆"} ${count} / ${of}` });
  }
}

/** @param {string} page */
export function showPage(page) {
  document.body.classList.add("framed");
  byId("framed").srcdoc = page + ALONE;
}

/** @param {string} page @param {number} number @param {string} part */
export function showTask(page, number, part) {
  const name = part === "mates" ? `mates/${number}/` : `learn/${number}/${part}`;
  byId("up").href = part === "mates" ? "#/learn" : `#/learn/${number}`;
  Object.assign(byId("others"), { hidden: part !== "new", href: `#/learn/${number}/new/${anySeed()}` });
  byId("try-it").hidden = part !== "lesson";
  Object.assign(byId("to-sheet"), { hidden: part !== "lesson", href: `#/learn/${number}/sheet` });
  byId("framed").addEventListener("stars", (/** @type {CustomEvent} */ { detail }) => {
    if (part !== "new") keep("stars", { ...allStars(), [name]: detail });
  });
  showPage(page);
}
