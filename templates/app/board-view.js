// A board on which pieces are tapped or dragged. It knows no rule of the game.

/**
 * @typedef {{board: string, star: string, pieces: Record<string, [string, string]>}} Kit
 * @typedef {object} Shown
 * @property {Record<string, string>} pieces Each point's piece, as a code such as `rH`.
 * @property {string[]} [stars]
 * @property {boolean} [isFlipped] Black is at the bottom.
 * @property {(point: string) => boolean} [canLift] Without it, every tap goes to `onTap`.
 */

const FILES = "abcdefghi";
const POINTS = [...FILES].flatMap((file) => [..."0123456789"].map((rank) => file + rank));
/** In milliseconds. */
const TRAVEL = 280;

export class BoardView {
  /** @param {HTMLElement} root @param {Kit} kit */
  constructor(root, kit) {
    this.kit = kit;
    /** @type {Shown} */
    this.shown = { pieces: {} };
    /** The point of the piece that has been picked up. */
    this.held = "";
    /** @type {(from: string, to: string) => void} */
    this.onMove = () => {};
    /** A tap that neither lifts a piece nor puts one down. @type {(point: string) => void} */
    this.onTap = () => {};
    root.classList.add("board-view");
    root.innerHTML = kit.board;
    /** @type {Record<string, HTMLButtonElement>} */
    this.buttons = Object.fromEntries(POINTS.map((point) => [point, root.appendChild(this.button(point))]));
    this.followDrags(root);
  }

  /** One tab stop for the whole board; the arrow keys move within it. @param {string} point */
  button(point) {
    const button = Object.assign(document.createElement("button"), { type: "button", value: point });
    button.tabIndex = point === "e4" ? 0 : -1;
    button.onclick = () => this.tap(point);
    button.onfocus = () => POINTS.forEach((other) => (this.buttons[other].tabIndex = other === point ? 0 : -1));
    button.onkeydown = (event) => {
      const step = { ArrowUp: [0, 1], ArrowDown: [0, -1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] }[event.key];
      if (event.key === "Escape") this.hold("");
      if (!step) return;
      event.preventDefault();
      const [files, ranks] = step.map((count) => (this.shown.isFlipped ? -count : count));
      this.buttons[`${FILES[FILES.indexOf(point[0]) + files]}${Number(point[1]) + ranks}`]?.focus();
    };
    return button;
  }

  /** @param {HTMLElement} root */
  followDrags(root) {
    root.onpointerdown = (down) => {
      const from = /** @type {HTMLButtonElement} */ (down.target).value;
      if (!from || !this.shown.canLift?.(from)) return;
      const button = this.buttons[from];
      const picture = /** @type {SVGElement} */ (button.firstElementChild);
      const drop = () => {
        picture.style.transform = "";
        button.classList.remove("travelling");
        button.onpointermove = button.onpointerup = button.onpointercancel = null;
      };
      button.setPointerCapture(down.pointerId);
      button.onpointermove = ({ clientX, clientY }) => {
        button.classList.add("travelling");
        picture.style.transform = `translate(${clientX - down.clientX}px, ${clientY - down.clientY}px)`;
      };
      button.onpointercancel = drop;
      button.onpointerup = ({ clientX, clientY }) => {
        drop();
        const { left, top, width, height } = root.getBoundingClientRect();
        const place = [Math.floor(((clientX - left) / width) * 9), Math.floor(((clientY - top) / height) * 10)];
        const to = POINTS.find((point) => this.place(point).join() === place.join());
        if (!to || to === from) return;
        // The click that follows a drag must not lift the piece again.
        button.onclick = null;
        setTimeout(() => (button.onclick = () => this.tap(from)));
        this.hold("");
        this.onMove(from, to);
      };
    };
  }

  /** @param {string} point */
  tap(point) {
    const { held, shown } = this;
    const isOwn = shown.pieces[point]?.[0] === shown.pieces[held]?.[0];
    if (shown.canLift?.(point) && (!held || isOwn)) return this.hold(point === held ? "" : point);
    this.hold("");
    if (held) this.onMove(held, point);
    else this.onTap(point);
  }

  /** @param {string} point */
  hold(point) {
    this.buttons[this.held]?.removeAttribute("aria-pressed");
    this.buttons[point]?.setAttribute("aria-pressed", "true");
    this.held = point;
  }

  /** Its column and row on the screen. @param {string} point */
  place(point) {
    const [column, row] = [FILES.indexOf(point[0]), 9 - Number(point[1])];
    return this.shown.isFlipped ? [8 - column, 9 - row] : [column, row];
  }

  /** @param {Shown} shown */
  show(shown) {
    this.shown = shown;
    this.hold("");
    for (const [point, button] of Object.entries(this.buttons)) {
      const [column, row] = this.place(point);
      const hasStar = shown.stars?.includes(point);
      const [picture, name] = this.kit.pieces[shown.pieces[point]] ?? (hasStar ? [this.kit.star, "★"] : ["", ""]);
      Object.assign(button.style, { left: `${(column * 100) / 9}%`, top: `${row * 10}%` });
      button.innerHTML = picture;
      button.className = shown.canLift?.(point) ? "movable" : "";
      button.setAttribute("aria-label", `${point} ${name}`.trim());
    }
  }

  /** @param {"last" | "lit" | "right"} kind @param {(string | null | undefined)[]} points */
  mark(kind, points) {
    for (const point of POINTS) this.buttons[point].classList.toggle(kind, points.includes(point));
  }

  /** Moves a piece's picture along a way. The next `show` must put it where it belongs. @param {string[]} way */
  async travel(way) {
    const button = this.buttons[way[0]];
    const picture = button?.firstElementChild;
    if (!picture || way.length < 2 || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const offset = (/** @type {string} */ point) => {
      const { offsetLeft, offsetTop } = this.buttons[point];
      return { transform: `translate(${offsetLeft - button.offsetLeft}px, ${offsetTop - button.offsetTop}px)` };
    };
    const duration = (TRAVEL * way.length) / 2;
    button.classList.add("travelling");
    picture.animate(way.map(offset), { duration, fill: "forwards" });
    await new Promise((resolve) => setTimeout(resolve, duration));
  }

  /** The piece sets out and comes back, and what stops it is lit. @param {{way: string[], lit: string[]}} refused */
  bounce({ way, lit }) {
    this.mark("lit", lit);
    return this.travel([...way, ...way.slice(0, -1).reverse()]);
  }
}
