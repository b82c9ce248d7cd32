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
/** @type {{kit: Kit, words: Record<string, Record<string, string>>, slides: Slide[], answers: number | null}} */
const { kit, words, slides, answers } = JSON.parse(byId("data").textContent ?? "");
const view = BoardView.drawnIn(byId("pieces"), kit);
const tries = new Tries(view, words, say);
/** A lesson has these two pages beside its boards. Their places come after the slides'. */
const [PAUSE, GAME] = [slides.length, slides.length + 1];
const hasGame = Boolean(document.getElementById("game"));
const places = slides.map((_, at) => at);
/** The order of the pages. It passes over the answers to the children's own sheet. */
const lesson = answers === null ? places : [...places.slice(0, answers), PAUSE, ...(hasGame ? [GAME] : [])];
/** The order for those who have asked for those answers. */
const goingThrough = [PAUSE, ...places.slice(answers ?? slides.length), ...(hasGame ? [GAME] : [])];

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

/** The place of the next page or the one before, if there is one. @param {1 | -1} step */
function beside(step) {
  const order = lesson.includes(place) ? lesson : goingThrough;
  return order[order.indexOf(place) + step];
}

/** @param {number | undefined} wanted */
function goTo(wanted) {
  if (wanted === undefined) return;
  place = slides[wanted] || lesson.includes(wanted) ? wanted : lesson[0];
  const slide = slides[place];
  history.replaceState(null, "", `${location.href.split("#")[0]}#${place + 1}`);
  isAnswered = false;
  byId("lesson").hidden = byId("again").hidden = byId("reveal").hidden = !slide;
  if (answers !== null) byId("pause").hidden = place !== PAUSE;
  if (hasGame) byId("game").hidden = place !== GAME;
  /** @type {HTMLButtonElement} */ (byId("back")).disabled = beside(-1) === undefined;
  /** @type {HTMLButtonElement} */ (byId("next")).disabled = beside(1) === undefined;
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

byId("back").onclick = () => goTo(beside(-1));
byId("next").onclick = () => goTo(beside(1));
for (const [id, to] of Object.entries({ "to-show": lesson[0], "to-pause": PAUSE, "to-game": GAME, "go-through": answers ?? 0 })) {
  document.getElementById(id)?.addEventListener("click", () => goTo(to));
}
byId("again").onclick = () => goTo(place);
byId("reveal").onclick = reveal;

document.onkeydown = (event) => {
  if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
  // A clicker sends the same keys whichever way the words run.
  if (["ArrowLeft", "ArrowUp", "PageUp"].includes(event.key)) goTo(beside(-1));
  else if (!["ArrowRight", "ArrowDown", "PageDown"].includes(event.key)) return;
  else if (slides[place] && !isAnswered) reveal();
  else goTo(beside(1));
  event.preventDefault();
};

byId("needs-script").hidden = true;
goTo(Number.parseInt(location.hash.slice(1)) - 1);

export {};
