// Turns taps on a board into an exercise's keys. Whether they make sense is for the app to say.

/**
 * @typedef {Record<string, any>} Exercise  As in a worksheet file, with every value as text.
 */

const KINDS = [
  "proposals",
  "destinations",
  "attackers",
  "protectors",
  "captures",
  "block",
  "route",
  "read",
  "tour",
  "find",
  "legal",
  "escapes",
  "mates",
  "free",
  "solve",
];
/** For a puzzle's length, which the app then proves. */
const SHORTEST = "shortest";
/** They start with a piece, and end with a second tap. */
export const TWO_TAPS = ["proposals", "legal", "block", "route", "read"];

/** @param {Exercise} exercise */
const keyOf = (exercise) => KINDS.find((kind) => kind in exercise);

/** Each mapping that holds a question. @param {Exercise} exercise @returns {Exercise[]} */
const mappings = (exercise) => [exercise[keyOf(exercise) ?? ""] ?? []].flat();

/** As the editor's list names it, which has four kinds of `find`. @param {Exercise} exercise */
export function kindOf(exercise) {
  return exercise.find ? ["piece", "home", "palace", "crossed"].find((it) => it in exercise.find) : keyOf(exercise);
}

/** The point that the first question is about, and where its move ends, as far as it has them. @param {Exercise} exercise */
export function pointsOf(exercise) {
  const [{ from, of, to, move } = {}] = mappings(exercise);
  return (move?.split("-") ?? [from ?? of, to]).filter(Boolean);
}

/** @param {Exercise} exercise */
export function removeQuestion(exercise) {
  [...KINDS, "ask"].forEach((key) => delete exercise[key]);
}

/** The file's answers were for the board as it was. @param {Exercise} exercise */
export function removeClaims(exercise) {
  mappings(exercise).forEach((it) => ["expect", "via", "candidates", "slot", "line"].forEach((key) => delete it[key]));
  if (exercise.solve?.mate_in) exercise.solve.mate_in = SHORTEST;
}

/** Keeps a question about a piece that is moved. @param {Exercise} exercise @param {string} from @param {string} to */
export function follow(exercise, from, to) {
  for (const mapping of exercise.after ? [] : mappings(exercise)) {
    for (const key of ["from", "of", "move"])
      if (mapping[key]?.startsWith(from)) mapping[key] = to + mapping[key].slice(2);
  }
}

/** @param {Place} from @param {Place} to @returns {Exercise} */
function move(from, to) {
  return to.name
    ? { move: `${from.name}-${to.name}` }
    : { from: from.name, by: [to.file - from.file, to.rank - from.rank].map(String) };
}

/**
 * A list with an item added or, if it was there, taken out.
 * @template T
 * @param {T[]} list
 * @param {T} item
 * @returns {T[]}
 */
function toggled(list, item) {
  const others = list.filter((it) => JSON.stringify(it) !== JSON.stringify(item));
  return others.length < list.length ? others : [...list, item];
}

/**
 * Asks about a place, or about a move to it.
 * @param {Exercise} exercise
 * @param {string} kind
 * @param {Place} from
 * @param {Place} to
 * @param {string} piece What stands on `from`, such as "red horse".
 */
export function ask(exercise, kind, from, to, piece) {
  if (kindOf(exercise) !== kind) removeQuestion(exercise);
  removeClaims(exercise);
  const [side] = piece.split(" ");
  /** @type {Record<string, () => Exercise>} */
  const keys = {
    proposals: () => ({ proposals: toggled(exercise.proposals ?? [], move(from, to)) }),
    destinations: () => ({ destinations: { from: from.name } }),
    attackers: () => ({ attackers: { of: from.name } }),
    protectors: () => ({ protectors: { of: from.name } }),
    captures: () => ({ captures: { by: side } }),
    legal: () => ({ legal: toggled(exercise.legal ?? [], move(from, to)) }),
    escapes: () => ({ escapes: { side } }),
    mates: () => ({ mates: { by: side } }),
    free: () => ({ free: { by: side } }),
    solve: () => ({ solve: { ...exercise.solve, by: side, mate_in: SHORTEST } }),
    block: () => ({ block: move(from, to) }),
    read: () => ({ read: move(from, to) }),
    route: () => ({ route: { from: from.name, to: to.name } }),
    tour: () => ({
      tour: {
        from: from.name,
        stars: from === to ? (exercise.tour?.stars ?? []) : toggled(exercise.tour?.stars ?? [], to.name),
      },
    }),
    piece: () => ({ find: { piece } }),
    home: () => ({ find: { home: piece } }),
    palace: () => ({ find: { palace: to.rank < 5 ? "red" : "black" } }),
    crossed: () => ({ find: { crossed: to.rank < 5 ? "black" : "red" } }),
  };
  Object.assign(exercise, keys[kind]());
  if (kind === "read") delete exercise.side;
  if ((exercise.proposals ?? exercise.legal ?? exercise.tour?.stars)?.length === 0) removeQuestion(exercise);
}
