import "./page";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { loadLab, saveLab } from "../../labs/web/storage";
import { exportName, exportText } from "../../labs/web/storage/export";
import { readProgress } from "../../labs/web/storage/file";
import { importProgress } from "../../labs/web/storage/import";
import { currentLearner, rename } from "../../labs/web/storage/learner";
import { noteAttempt, noteHints, noteSolution } from "../../labs/web/storage/noting";
import { canUndoImport, undoImport } from "../../labs/web/storage/undo";
import { emptyStorage, writeElsewhere as store } from "./page";

const SAMPLE = readFileSync("tests/browser/stored/progress-v1.json", "utf8");
const SAMPLE_2 = readFileSync("tests/browser/stored/progress-v2.json", "utf8");

beforeEach(() => emptyStorage());

const fileWith = (labs: unknown, version = 1) =>
  JSON.stringify({ format: "istidaa-progress", version, labs });
const exported = () => JSON.parse(exportText("")).labs;
const history = (name: string, length: number) =>
  Array.from({ length }, (_, updated) => ({ code: `${name} ${updated}`, updated }));

function importText(text: string) {
  const reading = readProgress(text);
  assert.ok(reading.ok);
  return importProgress(reading);
}

const imported = (labs: object) => importText(fileWith(labs));

test("a version 2 file imports whole, with its owner, and twice changes nothing", () => {
  const sample = JSON.parse(SAMPLE_2);
  for (const _ of [1, 2]) {
    importText(SAMPLE_2);
    assert.deepEqual(JSON.parse(exportText(sample.exported)), sample);
  }
});

for (const version of [1, 2]) {
  test(`version ${version} storage opens whole`, () => {
    const path = `tests/browser/stored/local-storage-v${version}.json`;
    const stored: Record<string, string> = JSON.parse(readFileSync(path, "utf8"));
    Object.assign(localStorage, stored);
    for (const [key, text] of Object.entries(stored)) {
      const id = key.split("istidaa:lab:")[1];
      if (id) assert.deepEqual({ version, ...exported()[id] }, JSON.parse(text));
    }
    assert.equal(currentLearner().name, version === 1 ? "" : "ليلى");
  });
}

test("reading a file stores nothing", () => {
  const reading = readProgress(`\ufeff${SAMPLE_2}`);
  assert.ok(reading.ok);
  assert.deepEqual([reading.learner?.name, reading.exported], ["ليلى", 1798279200000]);
  assert.deepEqual(Object.keys(localStorage), []);
});

test("effort is counted until the first pass", (t) => {
  t.mock.method(Date, "now", () => 5);
  noteAttempt("a", "first");
  noteHints("a", 2);
  noteAttempt("a", "second");
  noteAttempt("a");
  saveLab("a", { passed: true });
  noteSolution("a");
  noteAttempt("a", "after the pass");
  const lastFailure = { message: "second", at: 5 };
  const effort = { attempts: 3, hints: 2, lastFailure, passedAt: 5 };
  assert.deepEqual(exported().a, { updated: 5, passed: true, ...effort });
});

test("a solution opened elsewhere counts only if that came before the pass", () => {
  for (const id of ["before", "after"]) store(id, { passed: true, passedAt: 50, attempts: 2 });
  imported({
    before: { updated: 1, solutionSeen: 40, attempts: 3 },
    after: { updated: 1, solutionSeen: 60 },
  });
  const { before, after } = exported();
  assert.deepEqual([before.solutionSeen, before.attempts], [40, 3]);
  assert.deepEqual([after.solutionSeen, after.attempts], [undefined, 2]);
});

test("spoiled effort does not cost the code", () => {
  imported({ a: { code: "mine", updated: 1, attempts: "3", hints: -1, lastFailure: "no" } });
  assert.deepEqual(exported().a, { code: "mine", updated: 1 });
});

test("a learner keeps their id under a new name, unless it came from a file", () => {
  const { id } = currentLearner();
  rename("سالم");
  importText(SAMPLE_2);
  rename("سالم علي");
  assert.equal(currentLearner().id, id);
  emptyStorage();
  importText(SAMPLE_2);
  rename("سالم");
  assert.ok(![id, JSON.parse(SAMPLE_2).learner.id].includes(currentLearner().id));
});

test("a name goes into the file's name as plain words", () => {
  assert.equal(exportName("2026-12-26T10"), "istidaa-progress-2026-12-26");
  rename(" \u202e../عبد  الله:\n٢ ");
  assert.equal(exportName("2026-12-26T10"), "istidaa-progress-عبد-الله-٢-2026-12-26");
});

test("a version 1 file imports whole, and twice changes nothing", () => {
  for (const _ of [1, 2]) {
    importText(SAMPLE);
    assert.deepEqual(exported(), JSON.parse(SAMPLE).labs);
  }
});

test("an untouched starter or example never displaces work", () => {
  store("a", { updated: 2000 });
  store("b", { code: "example", origin: "example", updated: 2000 });
  imported({ a: { code: "mine", updated: 1 }, b: { code: "mine", updated: 1 } });
  assert.deepEqual([exported().a.code, exported().b.code], ["mine", "mine"]);
});

test("a tour keeps the steps of both sides, whichever is newer", () => {
  store("playground", { data: { tour: ["call", "scenario", "schema", "break"] } });
  const file = { playground: { data: { tour: ["call", "mcp"] }, updated: 2000 } };
  assert.equal(imported(file).updated, 1);
  assert.equal(imported(file).updated, 0);
  assert.deepEqual(exported().playground, {
    data: { tour: ["call", "scenario", "schema", "break", "mcp"] },
    updated: 2000,
  });
});

test("two full histories are both kept, and a later version pushes out only one", () => {
  store("a", { code: "here", earlier: history("here", 20) });
  const outcome = imported({ a: { code: "file", updated: 2000, earlier: history("file", 25) } });
  assert.deepEqual([exported().a.earlier.length, outcome.versionsLeft], [46, 0]);
  loadLab("a");
  saveLab("a", { code: "later" }, { keep: true });
  assert.equal(exported().a.earlier.length, 46);
});

test("versions past the limit are counted, and those here stay", () => {
  store("a", { code: "here", earlier: history("here", 20) });
  const outcome = imported({ a: { code: "here", updated: 1, earlier: history("file", 190) } });
  assert.deepEqual([outcome.versionsLeft, exported().a.earlier[19].code], [10, "here 19"]);
});

test("a pass brings the code that earned it", () => {
  store("a", { code: "newer", updated: 2000 });
  imported({ a: { code: "right", passed: true, passedCode: "right", updated: 1 } });
  assert.deepEqual([exported().a.code, exported().a.passedCode], ["newer", "right"]);
});

const REFUSED = {
  فارغ: " \n",
  "تالف أو ناقص": SAMPLE.slice(0, 300),
  "ليس ملف تقدّم": '{"name": "package"}',
  "نسخة أحدث": fileWith({}, 3),
  labs: fileWith([]),
};

for (const [cause, text] of Object.entries(REFUSED)) {
  test(`a bad file is refused with its cause, and changes nothing: ${cause}`, () => {
    store("a", { code: "mine" });
    const outcome = readProgress(text);
    assert.ok(!outcome.ok && outcome.message.includes(cause));
    assert.deepEqual(exported(), { a: { code: "mine", updated: 1000 } });
  });
}

test("undoing an import leaves things as they were, even after importing twice", () => {
  store("scratch", { code: "mine", updated: 1 });
  const before = exportText("");
  importText(SAMPLE_2);
  importText(SAMPLE_2);
  assert.notEqual(exportText(""), before);
  undoImport();
  assert.equal(exportText(""), before);
  assert.equal(canUndoImport(), false);
});

test("undoing an import keeps the work and the passes that came after it", () => {
  store("a", { code: "mine", updated: 1 });
  const theirs = { code: "theirs", updated: 2 };
  imported({ a: { ...theirs, passed: true }, b: theirs });
  for (const id of ["a", "b"]) loadLab(id);
  saveLab("a", { code: "later" });
  saveLab("b", { code: "solved", passed: true });
  undoImport();
  const { a, b } = exported();
  assert.deepEqual(
    [a.code, a.passed, a.earlier],
    ["later", undefined, [{ code: "mine", updated: 1 }]],
  );
  assert.deepEqual([b.code, b.passed], ["solved", true]);
});
