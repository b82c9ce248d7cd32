// The schema and `verify` are held to each other on the same files.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { test } from "node:test";
import Ajv from "ajv";
import { parse, stringify } from "yaml";
import { binary, course, folder, xqsheet } from "./support.js";

const fitsSchema = new Ajv({ strict: false }).compile(JSON.parse(xqsheet("schema")));

/** For each document, whether `verify` can read it. A wrong claim is still readable. */
function readable(documents) {
  const cwd = mkdtempSync(join(folder, "schema-"));
  const names = documents.map((_, at) => `${at}.yaml`);
  documents.forEach((it, at) => writeFileSync(join(cwd, names[at]), stringify(it, { nullStr: "" })));
  const { stderr } = spawnSync(binary, ["verify", ...names], { cwd, encoding: "utf8", maxBuffer: 1 << 28 });
  const refused = new Set([...stderr.matchAll(/^(\S+?):[\d:]* error:/gm)].map((it) => basename(it[1])));
  return names.map((name) => !refused.has(name));
}

const sheetOf = (exercise) => ({ exercises: [exercise] });
const horse = { pieces: "e4 rH", proposals: ["e4-f6"] };

const WHOLE = [
  { format: 1, title: "a", subtitle: "a", author: "a", lang: "vi", student: "a", student_id: 7, intro: { en: "a" }, ...sheetOf(horse) },
  { sources: ["a"], seed: 1, layout: "grid", paper: "a4", piece_set: "letters", notation: "wxf", black_and_white: true, ...sheetOf(horse) },
  { title: "a", chapters: [{ title: "a", intro: "a", from: ["horse"] }] },
  ...[
    { id: 1, title: "a", question: "a", lesson: "a", explanation: "a", lines: 2, slot: "a", side: "red", any_placement: true, ...horse },
    { fen: "9/9/9/9/9/4N4/9/9/9/9", after: ["e4-f6"], show: "both", ask: ["result"], proposals: [{ move: "f6-e4", expect: "clear", via: "f5" }] },
    { pieces: ["e4 rH"], proposals: [{ from: "e4", to: "f6" }, { from: "e4", by: [1, 2] }] },
    { pieces: "a0 rH", ask: "answer", destinations: { from: "a0", candidates: ["b2"], expect: ["b2"] } },
    { pieces: "a0 rH", attackers: { of: "a0" } },
    { pieces: "a0 rH", block: { move: "a0-b2" } },
    { pieces: "a0 rH", route: { from: "a0", to: "c4", expect: 2 } },
    { pieces: "a0 rH", captures: { by: "red" } },
    { pieces: "a0 rH", tour: { from: "a0", stars: ["b2"] } },
    { find: { home: "red horse" } },
    { find: { palace: "red" } },
  ].map(sheetOf),
];

const ODD_VALUES = [null, true, 0, 2, "2", "No", "none", "NONE", "B2", "ｂ２", "b2, c1", "Leg Blocked", "RED", "result, via", "rH", "black knight", "word", [], ["b2 c1"], ["a"], {}];

/** Copies of a value, each with one key respelt or left out, or one value replaced. */
function* variantsOf(value) {
  if (typeof value !== "object") return;
  for (const [key, inner] of Object.entries(value)) {
    for (const other of [...ODD_VALUES, ...variantsOf(inner)]) {
      yield Array.isArray(value) ? value.with(key, other) : { ...value, [key]: other };
    }
    if (Array.isArray(value)) continue;
    const rest = Object.fromEntries(Object.entries(value).filter(([other]) => other !== key));
    yield rest;
    yield { ...rest, [key.toUpperCase().replace("_", "-")]: inner };
  }
}

test("the schema takes every shipped worksheet, and whatever else verify takes", () => {
  const files = readdirSync(course).map((name) => join(course, name));
  const saved = resolve(import.meta.dirname, "../saved/format-1/sheet.yaml");
  const made = [xqsheet("new"), xqsheet("generate", "--piece", "all", "--kind", "all", "--count", "100", "--seed", "1")];
  const shipped = [...[...files, saved].map((file) => readFileSync(file, "utf8")), ...made].map((it) => parse(it));
  assert.deepEqual([...shipped, ...WHOLE].filter((it) => !fitsSchema(it)), []);

  const variants = WHOLE.flatMap((it) => [...variantsOf(it)]);
  const isReadable = readable(variants);
  const taken = variants.filter((_, at) => isReadable[at]);
  assert.ok(taken.length > 500 && taken.length < variants.length / 2, `${taken.length} of ${variants.length}`);
  assert.deepEqual(taken.filter((it) => !fitsSchema(it)).map((it) => JSON.stringify(it)), []);
});

test("both refuse a mistake of form", () => {
  const tour = (stars) => ({ pieces: "a0 rH", tour: { from: "a0", stars } });
  const mistakes = [
    {},
    { exercises: [] },
    { chapters: [] },
    { chapters: [{ title: "a" }] },
    { chapters: [{ from: "horse" }], ...sheetOf(horse) },
    { format: 2, ...sheetOf(horse) },
    { lang: "fr", ...sheetOf(horse) },
    { title: { fr: "a" }, ...sheetOf(horse) },
    ...[
      { pieces: "e4 rH" },
      { proposals: ["e4-f6"] },
      { ...horse, titel: "a" },
      { ...horse, fen: "9/9/9/9/9/9/9/9/9/9" },
      { ...horse, attackers: { of: "e4" } },
      { ...horse, proposals: [] },
      { ...horse, proposals: [{ move: "e4-f6", expect: "blocked" }] },
      { ...horse, proposals: [{ move: "e4-f6", expect: null }] },
      { ...horse, proposals: [{ move: "e4-f6", from: "e4" }] },
      { ...horse, proposals: [{ from: "e4" }] },
      { ...horse, ask: ["candidates"] },
      { ...horse, ask: [] },
      { ...horse, lines: 21 },
      { ...horse, show: "both" },
      { ...horse, id: "wrong" },
      { fen: "9/9", proposals: ["e4-f6"] },
      { pieces: "e4 rH", route: { from: "e10", to: "a0" } },
      { pieces: "e4 rH", route: { from: "e4", to: "a0", expect: -1 } },
      { pieces: "e4 rH", captures: { by: [1, 2] } },
      { pieces: "e4 rH", captures: {} },
      { find: { piece: "horse" } },
      { find: { palace: "red" }, after: ["e0-e1"] },
      { find: {} },
      { find: { home: "red hrose" } },
      { find: { home: "horse", palace: "red" } },
      ...[[], ["c1", "c1"], ["c10"], ["a1", "a2", "a3", "a4", "a5", "a6", "a7"]].map(tour),
    ].map(sheetOf),
  ];
  const isReadable = readable(mistakes);
  assert.deepEqual(mistakes.filter((it, at) => isReadable[at] || fitsSchema(it)).map((it) => JSON.stringify(it)), []);
});

test("a new worksheet names a schema that lies beside it", () => {
  xqsheet("new", "own/a.yaml");
  const [, name] = readFileSync(join(folder, "own/a.yaml"), "utf8").match(/^# yaml-language-server: \$schema=(.+)/);
  assert.equal(readFileSync(join(folder, "own", name), "utf8"), xqsheet("schema"));
});
