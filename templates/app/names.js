// Answers that still wait on this device go before another child begins. Only their own page sends them.
import { byId } from "./forms.js";

const PREFIX = "outbox:";
const root = new URL("./", location.href).pathname;

try {
  const waiting = Object.keys(localStorage).find((key) => key.startsWith(PREFIX + root));
  // That page's address shows the names once another device has taken the child's.
  if (waiting === PREFIX + location.pathname) {
    localStorage.removeItem(waiting);
    byId("lost").hidden = false;
  } else if (waiting) {
    location.replace(waiting.slice(PREFIX.length));
  }
} catch {
  // With no storage, nothing can be waiting.
}
