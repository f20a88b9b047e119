import "./page";
import assert from "node:assert/strict";
import { beforeEach, type TestContext, test } from "node:test";
import { hasUnsavedWork, peekLab, saveLab, unreadableRecords } from "../../labs/web/storage";
import { holdWork } from "../../labs/web/storage/work";
import { fromDifference } from "../../labs/web/ui/versions";
import { emptyStorage, writeElsewhere } from "./page";

beforeEach(() => emptyStorage());

const earlier = (id = "a") => peekLab(id)?.earlier?.map(({ code }) => code) ?? [];

function widget(t: TestContext) {
  const leaving = new AbortController();
  t.after(() => leaving.abort());
  const shown: unknown[] = [];
  const work = holdWork("a", ({ code }, arrival) => shown.push([code, arrival]), leaving.signal);
  return { work, shown };
}

test("a widget is shown another tab's edits, and not its own", (t) => {
  const { work, shown } = widget(t);
  work.save({ code: "mine" });
  writeElsewhere("a", { code: "theirs" });
  writeElsewhere("a", { code: "theirs", passed: true });
  writeElsewhere("b", { code: "another lab" });
  assert.deepEqual(shown, [["theirs", "elsewhere"]]);
});

test("the first edit over another tab's work keeps that work", (t) => {
  const { work } = widget(t);
  writeElsewhere("a", { code: "theirs" });
  work.save({ code: "m" });
  work.save({ code: "mine" });
  assert.deepEqual(earlier(), ["theirs"]);
});

test("a tab that missed a change does not bury it", (t) => {
  const { work } = widget(t);
  writeElsewhere("a", { code: "theirs" }, { heard: false });
  work.save({ code: "mine" });
  assert.deepEqual(earlier(), ["theirs"]);
});

test("a tab that wakes catches up", (t) => {
  const { shown } = widget(t);
  writeElsewhere("a", { code: "theirs" }, { heard: false });
  window.dispatchEvent(new Event("pageshow"));
  assert.deepEqual(shown, [["theirs", "elsewhere"]]);
});

test("undo goes back step by step, and never past another tab's edit", (t) => {
  const { work } = widget(t);
  work.save({ code: "own" });
  work.replace({ code: "" });
  work.replace({ code: "added" }, { keep: false });
  work.undo();
  work.undo();
  assert.deepEqual([peekLab("a")?.code, work.canUndo()], ["own", false]);
  work.replace({ code: "" });
  writeElsewhere("a", { code: "theirs" });
  assert.equal(work.canUndo(), false);
});

test("data that a widget changes in place is undone to what it was", (t) => {
  const { work } = widget(t);
  const data = { names: ["one"] };
  work.save({ data });
  data.names.push("two");
  work.replace({ data });
  work.undo();
  assert.deepEqual(peekLab("a")?.data, { names: ["one"] });
});

test("the solution is marked until it is edited, and examples are not kept", (t) => {
  const { work } = widget(t);
  work.replace({ code: "example", origin: "example" });
  work.replace({ code: "solved", origin: "solution" });
  work.save({ code: "solved, then edited" }, { keep: true });
  assert.equal(peekLab("a")?.origin, undefined);
  assert.deepEqual(
    peekLab("a")?.earlier?.map(({ code, origin }) => [code, origin]),
    [["solved", "solution"]],
  );
});

test("twenty versions are kept, the latest first", (t) => {
  const { work } = widget(t);
  for (let number = 0; number <= 25; number++) work.replace({ code: `${number}` });
  assert.deepEqual([earlier().length, earlier()[0], earlier().at(-1)], [20, "24", "5"]);
});

test("editing code that passed keeps the pass, but not for the new code", () => {
  writeElsewhere("a", { code: "right", passed: true });
  saveLab("a", { code: "wrong" });
  assert.deepEqual([peekLab("a")?.passed, peekLab("a")?.passedCode], [true, ""]);
});

for (const text of ['{"code": "cut of', '{"version": 3, "code": "x = 1", "updated": 1}']) {
  test(`an unreadable record is set aside: ${text}`, () => {
    localStorage.setItem("istidaa:lab:a", text);
    saveLab("a", { code: "new" });
    assert.deepEqual([peekLab("a")?.code, unreadableRecords()[0]?.[1]], ["new", text]);
  });
}

test("on full storage old results make room, and then work is held in memory", () => {
  emptyStorage(200);
  localStorage.setItem("istidaa:view:old", "x".repeat(190));
  assert.equal(saveLab("a", { code: "kept" }), "saved");
  assert.equal(saveLab("a", { code: "x".repeat(300) }), "full");
  assert.deepEqual([peekLab("a")?.code?.length, hasUnsavedWork()], [300, true]);
  assert.deepEqual([saveLab("a", { code: "short" }), hasUnsavedWork()], ["saved", false]);
});

test("a preview starts just before a version's first difference", () => {
  assert.equal(fromDifference("a\nb\nc\nd\nmine", "a\nb\nc\nd\nother"), "…\nd\nmine");
  assert.equal(fromDifference("a\nmine", "a\nother"), "a\nmine");
});
