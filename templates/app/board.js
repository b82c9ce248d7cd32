// Buttons over the points of a board's picture: one tab stop, within which the arrow keys move.
import { element } from "./forms.js";

/** @typedef {{file: number, rank: number, name: string}} Place  Off the board, it has no name. */

/**
 * @param {HTMLElement} board
 * @param {number[]} area Where the 90 points lie in the picture, in percent: left, top, width and height.
 * @param {number} margin How many steps past the edge have buttons too.
 * @returns {Map<HTMLButtonElement, Place>}
 */
export function addPoints(board, [left, top, width, height], margin = 0) {
  const [files, ranks] = [9 + 2 * margin, 10 + 2 * margin];
  const [across, down] = [width / 9, height / 10];
  const grid = element("div", { className: "points" });
  Object.assign(grid.style, {
    left: `${left - margin * across}%`,
    top: `${top - margin * down}%`,
    width: `${files * across}%`,
    height: `${ranks * down}%`,
  });
  /** @type {Map<HTMLButtonElement, Place>} */
  const places = new Map();
  for (let index = 0; index < files * ranks; index++) {
    const [column, row] = [index % files, Math.floor(index / files)];
    const [file, rank] = [column - margin, 9 + margin - row];
    const name = file >= 0 && file < 9 && rank >= 0 && rank < 10 ? `${"abcdefghi"[file]}${rank}` : "";
    const button = element("button", {
      type: "button",
      value: name,
      ariaLabel: name,
      tabIndex: name === "e4" ? 0 : -1,
    });
    button.style.gridArea = `${row + 1} / ${column + 1}`;
    button.onfocus = () => places.forEach((_, other) => (other.tabIndex = other === button ? 0 : -1));
    button.onkeydown = (event) => {
      const step = {
        ArrowUp: -files,
        ArrowDown: files,
        ArrowLeft: column > 0 ? -1 : 0,
        ArrowRight: column < files - 1 ? 1 : 0,
      }[event.key];
      if (step === undefined) return;
      event.preventDefault();
      [...places.keys()][index + step]?.focus();
    };
    places.set(button, { file, rank, name });
  }
  grid.append(...places.keys());
  board.append(grid);
  return places;
}
