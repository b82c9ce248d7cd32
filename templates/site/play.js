// Play: one game at a time, which outlasts a reload.
import { byId } from "../app/dom.js";
import { Table } from "../app/table.js";
import { anySeed, keep, keepInAddress, kept } from "./kept.js";

/** @typedef {{name: string, against: string, side: string, seed: number, moves: string[]}} Played */

/** @param {import("./engine.js").Engine} engine @param {string[]} route The name of a game to offer. */
export function startPlay(engine, [offered]) {
  const form = byId("choose");
  const table = new Table((from, to) => act({ move: `${from}-${to}` }));
  let played = kept("game", /** @type {Played | null} */ (null));
  let isOver = false;
  let acts = 0;

  /** @param {{move: string} | "computers-move" | "take-back"} [action] */
  async function act(action) {
    const turn = ++acts;
    const reply = await engine.askInstead({ ask: "table", ...played, action });
    if (turn !== acts || !form.isConnected) return;
    if (!reply.ok || !played) return choose();
    played.moves = reply.moves;
    keep("game", played);
    const now = { ...reply.table, game: played.seed, revision: played.moves.length };
    if (now.refused) return table.refuse(now, now.refused);
    isOver = now.isOver;
    table.show(now);
    table.later(() => form.isConnected && showButtons());
    if (!now.mayMove && !isOver) act("computers-move");
  }

  function showButtons() {
    byId("play-again").hidden = !isOver;
    byId("take-back").disabled = !played?.moves.length;
  }

  function choose() {
    acts++;
    table.show(null);
    form.hidden = false;
    byId("resume").hidden = !played?.moves.length || isOver;
    for (const name of /** @type {const} */ (["name", "against", "side"])) if (played) form.elements[name].value = played[name];
    if ([...form.elements.name.options].some((it) => it.value === offered)) form.elements.name.value = offered;
  }

  /** @param {Played | null} game */
  function sitDown(game) {
    played = game;
    form.hidden = true;
    keepInAddress("play");
    act();
  }

  /** @param {Omit<Played, "seed" | "moves">} choices */
  const begin = (choices) => sitDown({ ...choices, seed: anySeed(), moves: [] });

  form.onsubmit = () => begin(/** @type {any} */ (Object.fromEntries(new FormData(form))));
  byId("resume").onclick = () => sitDown(played);
  byId("play-again").onclick = () => played && begin(played);
  byId("take-back").onclick = () => act("take-back");
  byId("other-game").onclick = choose;
  if (played && !offered) sitDown(played);
  else choose();
}
