import "./page";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { loadLab, saveLab } from "../../labs/web/storage";
import { exportText, importText } from "../../labs/web/storage/transfer";
import { emptyStorage, writeElsewhere as store } from "./page";

const SAMPLE = readFileSync("tests/browser/stored/progress-v1.json", "utf8");

beforeEach(() => emptyStorage());

const fileWith = (labs: unknown, version = 1) =>
  JSON.stringify({ format: "istidaa-progress", version, labs });
const exported = () => JSON.parse(exportText("")).labs;
const history = (name: string, length: number) =>
  Array.from({ length }, (_, updated) => ({ code: `${name} ${updated}`, updated }));

function imported(labs: object) {
  const outcome = importText(fileWith(labs));
  assert.ok(outcome.ok);
  return outcome;
}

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
  "نسخة أحدث": fileWith({}, 2),
  labs: fileWith([]),
};

for (const [cause, text] of Object.entries(REFUSED)) {
  test(`a bad file is refused with its cause, and changes nothing: ${cause}`, () => {
    store("a", { code: "mine" });
    const outcome = importText(text);
    assert.ok(!outcome.ok && outcome.message.includes(cause));
    assert.deepEqual(exported(), { a: { code: "mine", updated: 1000 } });
  });
}
