// The big screen. It looks up what xqsheet computed for each board, and knows no rule of the game.
/* global BoardView, Tries */

/**
 * @typedef {object} Slide
 * @property {string} part
 * @property {string} html
 * @property {string} legend
 * @property {Record<string, string>} pieces
 * @property {string[]} stars
 * @property {string} marks
 * @property {Movers} movers
 * @property {string | null} walker
 * @property {string[]} right
 * @property {string} answer
 * @property {string} answerSvg
 */

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @type {{kit: Kit, words: Record<string, Record<string, string>>, slides: Slide[]}} */
const { kit, words, slides } = JSON.parse(byId("data").textContent ?? "");
const view = BoardView.drawnIn(byId("pieces"), kit);
const tries = new Tries(view, words, say);
/** The game, if there is one, comes after the slides. */
const last = slides.length - (document.getElementById("game") ? 0 : 1);

let place = 0;
let isAnswered = false;
/** The answer's points that the class has found. @type {string[]} */
let found = [];
/** The points that a walking piece has stood on. @type {string[]} */
let trail = [];

/** The board of the question, with a walking piece where it has got to. */
function setUp() {
  const { pieces, stars, movers, walker } = slides[place];
  if (!walker) return tries.start({ pieces, stars, movers, triesOwnPieces: true });
  const here = trail[trail.length - 1];
  const { [walker]: piece, ...others } = pieces;
  tries.start({
    pieces: { ...others, [here]: piece },
    stars: stars.filter((star) => !trail.includes(star)),
    movers: movers[here] ? { [here]: movers[here] } : {},
  });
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
  if (!slide) return tries.stop();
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
  if (tries.isPlaying) return;
  if (tries.isOthersTurn()) setUp();
  if (Object.keys(movers).length > 0) return say("", words.screen.lift);
  const isRight = right.includes(point);
  const verdict = words.screen[isRight ? "that-one" : "not-that"];
  const name = kit.pieces[pieces[point]]?.[1];
  if (isRight) found.push(point);
  view.mark("right", found);
  view.mark("lit", isRight ? [] : [point]);
  say(isRight ? "yes" : "no", name ? words.join.aside.replace("{text}", verdict).replace("{aside}", name) : verdict);
};

view.onMove = (from, to) => tries.move(from, to);

tries.onDrawn = (isQuestion) => {
  const { walker, stars } = slides[place];
  view.mark("right", tries.stage === tries.first ? found : []);
  view.mark("last", trail.slice(1));
  // The question's own arrow must not stand beside the verdict on another move.
  byId("marks").hidden = walker ? trail.length > 1 && stars.length > 0 : !isQuestion;
};

tries.onPlayed = ({ finds, way }) => {
  if (finds) found.push(finds);
  view.mark("right", tries.stage === tries.first ? found : []);
  if (!slides[place].walker) return;
  trail.push(way[way.length - 1]);
  say("", words.join.pair.replace("{name}", words.ask.moves).replace("{value}", String(trail.length - 1)));
  setUp();
};

// A touch on a board whose answer is shown sets it up to be tried again.
byId("board").addEventListener("pointerdown", () => isAnswered && goTo(place), true);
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

export {};
