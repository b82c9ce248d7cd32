// The one board of every screen. Its points are tapped, and its pieces moved by touch, drag or keyboard.
// It knows no rule of the game. It is no module, since a page that is one file can import nothing.
/* exported BoardView */

/**
 * @typedef {{board: string, star: string, pieces: Record<string, [string, string]>}} Kit
 * @typedef {{file: number, rank: number, name: string}} Place  Off the board, it has no name.
 * @typedef {object} Shown
 * @property {Record<string, string>} pieces Each point's piece, as a code such as `rH`.
 * @property {string[]} [stars]
 * @property {Record<string, string>} [names] What a screen reader says of a point, in place of its piece's name.
 * @property {boolean} [isFlipped] Black is at the bottom.
 * @property {(point: string) => boolean} [canLift] Without it, every tap goes to `onTap`.
 * @property {(point: string) => boolean} [canDrag] By default, whatever can be lifted.
 * @property {boolean} [triesOwnPieces] A tap on a piece of the held one's side is a move, and does not pick it up.
 */

class BoardView {
  /**
   * @param {HTMLElement} grid It gets a button for each point, and must lie over the points of a picture.
   * @param {Kit} [kit] Without it, the pieces are part of the picture.
   * @param {number} [margin] How many steps past the edge have buttons too.
   */
  constructor(grid, kit = { board: "", star: "", pieces: {} }, margin = 0) {
    this.grid = grid;
    this.kit = kit;
    this.margin = margin;
    /** @type {Shown} */
    this.shown = { pieces: {} };
    /** The point of the piece that has been picked up. */
    this.held = "";
    /** @type {(from: string, to: string) => void} */
    this.onMove = () => {};
    /** A tap that neither lifts a piece nor puts one down. @type {(point: string) => void} */
    this.onTap = () => {};
    /** By a point's name or, off the board, by its file and rank. @type {Map<string, Place>} */
    this.places = new Map();
    /** @type {Record<string, HTMLButtonElement>} */
    this.buttons = {};
    for (let file = -margin; file < 9 + margin; file++) {
      for (let rank = -margin; rank < 10 + margin; rank++) this.addButton(file, rank);
    }
    grid.classList.add("board-points");
    grid.style.gridTemplate = `repeat(${10 + 2 * margin}, minmax(0, 1fr)) / repeat(${9 + 2 * margin}, minmax(0, 1fr))`;
    grid.onpointerdown = (event) => this.followDrag(event);
    this.show(this.shown);
  }

  /** A board that is drawn from its kit alone. @param {HTMLElement} root @param {Kit} kit */
  static drawnIn(root, kit) {
    root.classList.add("board-view");
    root.innerHTML = kit.board;
    return new BoardView(root.appendChild(document.createElement("div")), kit);
  }

  /** @param {number[]} area Where the 90 points lie in the picture, in percent: left, top, width and height. */
  cover([left, top, width, height]) {
    const across = (this.margin * width) / 9;
    const down = (this.margin * height) / 10;
    Object.assign(this.grid.style, {
      left: `${left - across}%`,
      top: `${top - down}%`,
      width: `${width + 2 * across}%`,
      height: `${height + 2 * down}%`,
    });
  }

  /** @param {number} file @param {number} rank */
  pointAt(file, rank) {
    return file >= 0 && file < 9 && rank >= 0 && rank < 10 ? `${"abcdefghi"[file]}${rank}` : `${file} ${rank}`;
  }

  /** The board is one tab stop, and the arrow keys move within it. @param {number} file @param {number} rank */
  addButton(file, rank) {
    const point = this.pointAt(file, rank);
    const name = point.includes(" ") ? "" : point;
    const button = Object.assign(document.createElement("button"), { type: "button", value: name });
    button.tabIndex = point === "e4" ? 0 : -1;
    button.onclick = () => this.tap(point);
    button.onfocus = () => Object.values(this.buttons).forEach((it) => (it.tabIndex = it === button ? 0 : -1));
    button.onkeydown = (event) => {
      const step = { ArrowUp: [0, 1], ArrowDown: [0, -1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] }[event.key];
      if (event.key === "Escape") this.hold("");
      if (!step) return;
      event.preventDefault();
      const [files, ranks] = step.map((count) => (this.shown.isFlipped ? -count : count));
      this.buttons[this.pointAt(file + files, rank + ranks)]?.focus();
    };
    this.places.set(point, { file, rank, name });
    this.buttons[point] = this.grid.appendChild(button);
  }

  /** @param {PointerEvent} down */
  followDrag(down) {
    const from = Object.keys(this.buttons).find((point) => this.buttons[point] === down.target);
    if (!from || !(this.shown.canDrag ?? this.shown.canLift)?.(from)) return;
    const button = this.buttons[from];
    const carry = (/** @type {string} */ transform) => {
      button.classList.toggle("travelling", Boolean(transform));
      button.querySelector("svg")?.style.setProperty("transform", transform);
    };
    const drop = () => {
      carry("");
      button.onpointermove = button.onpointerup = button.onpointercancel = null;
    };
    button.setPointerCapture(down.pointerId);
    button.onpointermove = (it) => carry(`translate(${it.clientX - down.clientX}px, ${it.clientY - down.clientY}px)`);
    button.onpointercancel = drop;
    button.onpointerup = ({ clientX, clientY }) => {
      drop();
      const to = Object.keys(this.buttons).find((point) => {
        const { left, right, top, bottom } = this.buttons[point].getBoundingClientRect();
        return left <= clientX && clientX < right && top <= clientY && clientY < bottom;
      });
      if (!to || to === from) return;
      // The click that follows a drag must not lift the piece again.
      button.onclick = null;
      setTimeout(() => (button.onclick = () => this.tap(from)));
      this.hold("");
      this.onMove(from, to);
    };
  }

  /** @param {string} point */
  tap(point) {
    const { held, shown } = this;
    const switches = !shown.triesOwnPieces && shown.pieces[point]?.[0] === shown.pieces[held]?.[0];
    if (point === held) return this.hold("");
    if (shown.canLift?.(point) && (!held || switches)) return this.hold(point);
    this.hold("");
    if (held) this.onMove(held, point);
    else this.onTap(point);
  }

  /** @param {string} point */
  hold(point) {
    this.buttons[this.held]?.removeAttribute("aria-pressed");
    this.buttons[point]?.setAttribute("aria-pressed", "true");
    this.held = point;
    this.mark("held", [point]);
  }

  /** @param {Shown} shown */
  show(shown) {
    this.shown = shown;
    this.hold("");
    for (const [point, { file, rank }] of this.places) {
      const button = this.buttons[point];
      const [column, row] = shown.isFlipped ? [8 - file, rank] : [file, 9 - rank];
      const hasStar = shown.stars?.includes(point);
      const [picture, name] = this.kit.pieces[shown.pieces[point]] ?? (hasStar ? [this.kit.star, "★"] : ["", ""]);
      button.style.gridArea = `${row + this.margin + 1} / ${column + this.margin + 1}`;
      button.innerHTML = picture;
      button.className = (shown.canDrag ?? shown.canLift)?.(point) ? "movable" : "";
      button.removeAttribute("aria-pressed");
      button.setAttribute("aria-label", shown.names?.[point] ?? `${point} ${name}`.trim());
    }
  }

  /** @param {"last" | "lit" | "right" | "held" | "chosen" | "explored"} kind @param {(string | null | undefined)[]} points */
  mark(kind, points) {
    for (const [point, button] of Object.entries(this.buttons)) button.classList.toggle(kind, points.includes(point));
  }

  /** Shows which points are part of an answer. @param {string[]} points */
  choose(points) {
    this.mark("chosen", points);
    for (const [point, button] of Object.entries(this.buttons)) {
      button.setAttribute("aria-pressed", String(points.includes(point) || point === this.held));
    }
  }

  /** Moves a piece's picture along a way. The next `show` must put it where it belongs. @param {string[]} way */
  async travel(way) {
    const MILLISECONDS_A_POINT = 140;
    const button = this.buttons[way[0]];
    const picture = button?.firstElementChild;
    if (!picture || way.length < 2 || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const offset = (/** @type {string} */ point) => {
      const { offsetLeft, offsetTop } = this.buttons[point];
      return { transform: `translate(${offsetLeft - button.offsetLeft}px, ${offsetTop - button.offsetTop}px)` };
    };
    const duration = MILLISECONDS_A_POINT * way.length;
    button.classList.add("travelling");
    picture.animate(way.map(offset), { duration, fill: "forwards" });
    await new Promise((resolve) => setTimeout(resolve, duration));
  }

  /** The piece sets out and comes back, and what stops it is lit. @param {{way: string[], lit?: string[]}} refused */
  bounce({ way, lit = [] }) {
    this.mark("lit", lit);
    return this.travel([...way, ...way.slice(0, -1).reverse()]);
  }
}
