// Plays the moves that a child tries on a board, by looking up what xqsheet computed for each.
/* exported Tries */

/**
 * @typedef {object} Tried
 * @property {boolean} goes
 * @property {string} said
 * @property {string[]} way
 * @property {string[]} [lit]
 * @property {string} [finds]
 * @property {string[]} [reply] The way of the other side's answer.
 * @property {string} [instead] The main line's move, for another that wins too.
 * @property {Movers} [then] What can be tried next.
 * @typedef {Record<string, {kind: string, to: Record<string, Tried>}>} Movers
 * @typedef {{pieces: Record<string, string>, movers: Movers, stars?: string[], triesOwnPieces?: boolean}} Stage
 */

class Tries {
  /**
   * @param {BoardView} view
   * @param {Record<string, Record<string, string>>} words
   * @param {(verdict: "yes" | "no" | "", sentence: string) => void} say
   */
  constructor(view, words, say) {
    this.view = view;
    this.words = words;
    this.say = say;
    /** The question's own board. @type {Stage} */
    this.first = { pieces: {}, movers: {} };
    /** The board that the next move is made on. */
    this.stage = this.first;
    /** Whether a move and its verdict are being shown, which the next touch puts away. */
    this.isShowingMove = false;
    /** Whether both sides' moves are being played, which no touch may cut short. */
    this.isPlaying = false;
    /** Grows with every change, so that an animation which ends late changes nothing. */
    this.changes = 0;
    /** Called each time that the pieces have been drawn. @type {(isQuestion: boolean) => void} */
    this.onDrawn = () => {};
    /** Called for each move that goes, once the piece has arrived. @type {(tried: Tried) => void} */
    this.onPlayed = () => {};
    view.grid.addEventListener("pointerdown", () => this.putAway(), true);
    view.grid.addEventListener("keydown", ({ key }) => ["Enter", " "].includes(key) && this.putAway(), true);
  }

  /** @param {Stage} first */
  start(first) {
    this.first = this.stage = first;
    this.isPlaying = false;
    this.drawStage();
  }

  /** For a board that is used for something else from now on. */
  stop() {
    this.changes += 1;
    this.isShowingMove = this.isPlaying = false;
  }

  /** Whether it is the other side's ways out of a check that are being tried. */
  isOthersTurn() {
    const side = (/** @type {Stage} */ { pieces, movers }) => pieces[Object.keys(movers)[0]]?.[0];
    return side(this.stage) !== side(this.first);
  }

  drawStage() {
    const { movers } = this.stage;
    this.changes += 1;
    this.isShowingMove = false;
    this.view.show({ ...this.stage, canLift: (point) => point in movers });
    this.onDrawn(this.stage === this.first);
  }

  /** A verdict goes with its move. */
  putAway() {
    if (!this.isShowingMove || this.isPlaying) return;
    this.say("", "");
    this.drawStage();
  }

  /**
   * Returns the pieces after the move, or nothing if the board has been changed meanwhile.
   * @param {Record<string, string>} pieces @param {string[]} way
   */
  async carry(pieces, way) {
    const changes = this.changes;
    const to = way[way.length - 1];
    await this.view.travel(way);
    if (changes !== this.changes) return undefined;
    const { [way[0]]: piece, ...others } = pieces;
    const later = { ...others, [to]: piece };
    this.view.show({ pieces: later, stars: this.stage.stars });
    this.onDrawn(false);
    this.view.mark("last", [way[0], to]);
    return later;
  }

  /** Whether nothing has changed the board after so many milliseconds. @param {number} time */
  async isStillAfter(time) {
    const changes = this.changes;
    await new Promise((resolve) => setTimeout(resolve, time));
    return changes === this.changes;
  }

  /** @param {string} from @param {string} to @param {Tried} [tried] */
  async move(from, to, tried = this.stage.movers[from].to[to]) {
    this.drawStage();
    this.isShowingMove = true;
    this.onDrawn(false);
    if (tried?.goes) return this.play(tried);
    const changes = this.changes;
    this.say("no", tried ? this.words.screen[tried.said] : this.words.shape[this.stage.movers[from].kind]);
    await this.view.bounce(tried ?? { way: [from, to] });
    if (changes !== this.changes) return;
    this.drawStage();
    this.isShowingMove = true;
    this.onDrawn(false);
    this.view.mark("last", [from, to]);
    this.view.mark("lit", tried?.lit ?? []);
  }

  /** @param {Tried} tried */
  async play(tried) {
    const PAUSE = { beforeReply: 450, toRead: 2200 };
    const verdict = { refuted: "no", "only-check": "", "no-check": "", "taken-back": "" }[tried.said] ?? "yes";
    const announce = () => this.say(/** @type {"yes" | "no" | ""} */ (verdict), this.words.screen[tried.said]);
    this.isPlaying = Boolean(tried.reply || tried.instead);
    if (tried.reply) this.say("", "");
    else announce();
    let pieces = await this.carry(this.stage.pieces, tried.way);
    if (pieces && tried.reply) {
      pieces = (await this.isStillAfter(PAUSE.beforeReply)) ? await this.carry(pieces, tried.reply) : undefined;
      if (pieces) announce();
    }
    if (!pieces) return;
    if (tried.instead) {
      const [from, to] = tried.instead.split("-");
      if (await this.isStillAfter(PAUSE.toRead)) await this.move(from, to);
      return;
    }
    this.isPlaying = false;
    const lastWay = tried.reply ?? tried.way;
    if (tried.then) {
      this.stage = { ...this.stage, pieces, movers: tried.then };
      this.drawStage();
    }
    this.onPlayed(tried);
    this.view.mark("last", [lastWay[0], lastWay[lastWay.length - 1]]);
    this.view.mark("lit", tried.lit ?? []);
    // A class needs longer to see why a move is or is not the answer.
    const isWorthALook = tried.then || tried.reply || tried.lit || tried.said === "mate";
    if (!isWorthALook && (await this.isStillAfter(PAUSE.toRead))) this.putAway();
  }
}
