import "./page";
import assert from "node:assert/strict";
import { test } from "node:test";
import { firstScene, missingFor, sceneAfter } from "../../labs/web/widgets/playground/resume";
import { describeAny, nameOf } from "../../labs/web/widgets/progress/names";
import {
  baseline,
  onlyAdds,
  presetBench,
  withoutTool,
  withTool,
} from "../../labs/web/widgets/workbench/bench";

const start = presetBench("assistant");
const [first] = start.tools;
assert.ok(first);

test("the starting tools are measured on the learner's own requests", () => {
  const own = [{ text: "طلب", key: first.keys[0] ?? null }];
  const edited = { tools: [{ ...first, description: "آخر" }], own, shipped: false };
  assert.deepEqual(baseline(edited, start), { tools: start.tools, own, shipped: false });
});

test("a learner's own tools are compared with nothing", () => {
  const own = [{ text: "طلب", key: "my_tool_1" }];
  const alone = withTool({ tools: [], own: [], shipped: true }, null);
  for (const bench of [alone, { ...withTool(start, null), own }]) {
    assert.equal(baseline(bench, start), bench);
  }
});

test("only an edit that removes something needs an earlier version", () => {
  assert.ok(onlyAdds(start, withTool(start, null)));
  assert.ok(!onlyAdds(start, withoutTool(start, first)));
});

test("a tour step repeats the one it builds on only when that is gone", () => {
  const missing = (scene = firstScene) =>
    ["schema", "validate", "strict", "mcp"].map((step) => missingFor(step, scene));
  const after = (scene: typeof firstScene, change: object, steps: string[]) =>
    sceneAfter(scene, { blocks: [], frames: [], steps, state: { ...scene.state, ...change } });
  assert.deepEqual(missing(), [undefined, "break", "extra", "call"]);
  const broken = after(after(firstScene, { text: "{}" }, ["break"]), { call: {} }, []);
  assert.deepEqual(missing(broken), [undefined, undefined, "extra", undefined]);
  assert.equal(missingFor("validate", after(broken, firstScene.state, [])), "break");
});

test("work is named and described in Arabic", () => {
  const lessons = [{ title: "الحلقة", url: "tools/loop/", labs: [] }];
  const modules = [{ id: "tools", title: "", url: "tools/", lessons }];
  assert.equal(nameOf("checker", modules), "فاحص الأدوات");
  assert.equal(nameOf("tools/loop/bench", modules), "الورشة في درس «الحلقة»");
  assert.match(describeAny({ data: start }) ?? "", /^الأدوات: \d+/);
  assert.equal(describeAny({ code: "x = 1" }), null);
});
