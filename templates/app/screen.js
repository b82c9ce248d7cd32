// The big screen. It looks up what xqsheet computed for each board, and knows no rule of the game.

import { BoardView } from "./board-view.js";

/**
 * @typedef {{goes: boolean, said: string, way: string[], lit: string[], finds: string | null}} Try
 * @typedef {object} Slide
 * @property {string} part
 * @property {string} html
 * @property {string} legend
 * @property {Record<string, string>} pieces
 * @property {string[]} stars
 * @property {string} marks
 * @property {Record<string, {kind: string, to: Record<string, Try>}>} movers
 * @property {string | null} walker
 * @property {string[]} right
 * @property {string} answer
 * @property {string} answerSvg
 */

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @type {{kit: import("./board-view.js").Kit, words: Record<string, Record<string, string>>, slides: Slide[]}} */
const { kit, words, slides } = JSON.parse(byId("data").textContent ?? "");
const view = new BoardView(byId("pieces"), kit);
/** The game, if there is one, comes after the slides. */
const last = slides.length - (document.getElementById("game") ? 0 : 1);
/** How long a piece stays where it went, in milliseconds, before it can be tried again. */
const LINGER = 2200;

let place = 0;
let isAnswered = false;
/** Grows with every change, so that an animation which ends late changes nothing. */
let turn = 0;
/** The answer's points that the class has found. @type {string[]} */
let found = [];
/** The points that a walking piece has stood on. @type {string[]} */
let trail = [];

/** @param {Record<string, string>} pieces @param {string} from @param {string} to */
function moved(pieces, from, to) {
  const { [from]: piece, ...others } = pieces;
  return { ...others, [to]: piece };
}

/** The board of the question, with a walking piece where it has got to. */
function setUp() {
  const { pieces, stars, movers, walker } = slides[place];
  const here = trail[trail.length - 1];
  turn += 1;
  view.show({
    pieces: walker ? moved(pieces, walker, here) : pieces,
    stars: stars.filter((star) => !trail.includes(star)),
    canLift: (point) => point in movers && (!walker || point === here),
  });
  view.mark("right", found);
  view.mark("last", trail.slice(1));
  byId("marks").hidden = trail.length > 1 && stars.length > 0;
}

/** @param {"yes" | "no" | ""} verdict @param {string} sentence */
function say(verdict, sentence) {
  Object.assign(byId("said"), { className: verdict, textContent: sentence });
}

/** @param {number} wanted */
function goTo(wanted) {
  place = Math.max(0, Math.min(wanted, last));
  const slide = slides[place];
  history.replaceState(null, "", `#${place + 1}`);
  isAnswered = false;
  byId("lesson").hidden = byId("again").hidden = byId("reveal").hidden = !slide;
  if (last === slides.length) byId("game").hidden = Boolean(slide);
  /** @type {HTMLButtonElement} */ (byId("back")).disabled = place === 0;
  /** @type {HTMLButtonElement} */ (byId("next")).disabled = place === last;
  if (!slide) return;
  found = [];
  trail = slide.walker ? [slide.walker] : [];
  byId("part").textContent = slide.part;
  byId("question").innerHTML = slide.html;
  byId("legend").innerHTML = slide.legend;
  byId("marks").innerHTML = slide.marks;
  byId("solved").innerHTML = "";
  say("", "");
  setUp();
}

function reveal() {
  isAnswered = true;
  setUp();
  byId("solved").innerHTML = slides[place].answerSvg;
  Object.assign(byId("said"), { className: "answer", innerHTML: slides[place].answer });
}

view.onTap = (point) => {
  const { movers, pieces, right } = slides[place];
  if (Object.keys(movers).length > 0) return say("", words.screen.lift);
  const isRight = right.includes(point);
  const verdict = words.screen[isRight ? "that-one" : "not-that"];
  const name = kit.pieces[pieces[point]]?.[1];
  if (isRight) found.push(point);
  view.mark("right", found);
  view.mark("lit", isRight ? [] : [point]);
  say(isRight ? "yes" : "no", name ? words.join.aside.replace("{text}", verdict).replace("{aside}", name) : verdict);
};

view.onMove = async (from, to) => {
  const { movers, walker } = slides[place];
  const tried = movers[from].to[to];
  setUp();
  const ownTurn = turn;
  if (!tried?.goes) {
    say("no", tried ? words.screen[tried.said] : words.shape[movers[from].kind]);
    await view.bounce(tried ?? { way: [from, to], lit: [] });
    if (turn !== ownTurn) return;
    setUp();
    return view.mark("lit", tried?.lit ?? []);
  }
  say(["only-check", "no-check", "taken-back"].includes(tried.said) ? "" : "yes", words.screen[tried.said]);
  if (tried.finds) found.push(tried.finds);
  await view.travel(tried.way);
  if (turn !== ownTurn) return;
  if (walker) {
    trail.push(to);
    say("", words.join.pair.replace("{name}", words.ask.moves).replace("{value}", String(trail.length - 1)));
    return setUp();
  }
  view.show({ pieces: moved(slides[place].pieces, from, to), stars: slides[place].stars });
  view.mark("right", found);
  view.mark("lit", tried.lit);
  byId("marks").hidden = true;
  // A class needs longer to see why a move is or is not the answer.
  const isWorthALook = tried.lit.length > 0 || tried.said === "mate";
  if (!isWorthALook) setTimeout(() => turn === ownTurn && slides[place] && setUp(), LINGER);
};

// A touch on a board whose piece has gone, or whose answer is shown, sets it up to be tried again.
byId("board").addEventListener(
  "pointerdown",
  () => {
    if (isAnswered) goTo(place);
    else if (!view.shown.canLift) setUp();
  },
  true,
);
// After a tap or a click, the arrow keys turn the pages again.
byId("board").addEventListener("click", (event) => event.detail > 0 && /** @type {HTMLElement} */ (event.target).blur());

byId("back").onclick = () => goTo(place - 1);
byId("next").onclick = () => goTo(place + 1);
byId("again").onclick = () => goTo(place);
byId("reveal").onclick = reveal;

document.onkeydown = (event) => {
  if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
  const [onward, backward] = document.dir === "rtl" ? ["ArrowLeft", "ArrowRight"] : ["ArrowRight", "ArrowLeft"];
  if ([backward, "ArrowUp", "PageUp"].includes(event.key)) goTo(place - 1);
  else if (![onward, "ArrowDown", "PageDown"].includes(event.key)) return;
  else if (slides[place] && !isAnswered) reveal();
  else if (place < last) goTo(place + 1);
  event.preventDefault();
};

byId("needs-script").hidden = true;
goTo(Number.parseInt(location.hash.slice(1)) - 1 || 0);
