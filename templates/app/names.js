// Answers that still wait on this device go before another child begins. Only their own page sends them.
import { byId } from "./dom.js";

const prefix = `outbox:${byId("lost").dataset.assignment}/`;

try {
  const waiting = Object.keys(localStorage).find((key) => key.startsWith(prefix));
  const page = waiting && new URL(waiting.slice(prefix.length), location.href);
  // That page's address shows the names once another device has taken the child's.
  if (page && page.pathname === location.pathname) {
    localStorage.setItem(`parked:${waiting}`, localStorage.getItem(waiting) ?? "[]");
    localStorage.removeItem(waiting);
    byId("lost").hidden = false;
  } else if (page) {
    location.replace(page);
  }
} catch {
  // With no storage, nothing can be waiting.
}
