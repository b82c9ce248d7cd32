// The class's language and look are saved as they are chosen, so that any button can come next.
import { byId } from "./dom.js";
import { submit } from "./forms.js";

/** @type {HTMLFormElement} */
const form = byId("look");
let saving = Promise.resolve();

async function save() {
  // A tap on Show must not overtake the choice.
  document.body.classList.add("opening");
  const reply = await submit(form, null);
  document.body.classList.remove("opening");
  byId("look-saved").hidden = !reply?.ok;
  if (!reply?.ok) return;
  form.dataset.seen = reply.seen;
  const page = await fetch(location.href).then((it) => it.text(), () => "");
  const picture = new DOMParser().parseFromString(page, "text/html").querySelector("#week .picture");
  if (picture) document.querySelector("#week .picture")?.replaceWith(picture);
}

form.addEventListener("change", () => (saving = saving.then(save)));
