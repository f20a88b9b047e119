import "./worker";
import assert from "node:assert/strict";
import { test } from "node:test";
import { newestCall } from "../../labs/web/runtime/newest";
import type { Outcome, Reply } from "../../labs/web/runtime/protocol";
import { callPython } from "../../labs/web/runtime/python";
import { calls, nextCall } from "./worker";

const DONE: Reply = { type: "done", value: "answer" };
const ending = (outcome: Outcome<unknown> | null) =>
  outcome && (outcome.ok ? outcome.value : outcome.reason);

async function answer(reply: Reply = DONE) {
  const call = await nextCall();
  call.worker.reply(reply);
  return call;
}

test("calls take turns on one worker, in order", async () => {
  const outcomes = [1, 2].map((number) => callPython("a:b", { number }));
  const first = await nextCall();
  await new Promise(setImmediate);
  assert.deepEqual([first.args, calls], [{ number: 1 }, []]);
  first.worker.reply({ type: "done", value: "first" });
  assert.equal((await answer()).worker, first.worker);
  assert.deepEqual((await Promise.all(outcomes)).map(ending), ["first", "answer"]);
});

test("stopping a call that waits its turn leaves the running one alone", async () => {
  const stopping = new AbortController();
  const running = callPython("a:b");
  const waiting = callPython("a:b", { stopped: true }, { signal: stopping.signal });
  const last = callPython("a:b", { last: true });
  const { worker } = await nextCall();
  stopping.abort();
  assert.deepEqual([ending(await waiting), worker.terminated], ["stopped", false]);
  worker.reply(DONE);
  assert.deepEqual((await answer()).args, { last: true });
  assert.deepEqual([ending(await running), ending(await last)], ["answer", "answer"]);
});

test("nothing is heard from a stopped worker, and the next call gets a new one", async () => {
  const stopping = new AbortController();
  const heard: string[] = [];
  const onEvent = (event: object) => "text" in event && heard.push(String(event.text));
  const stopped = callPython("a:b", {}, { signal: stopping.signal, onEvent });
  const next = callPython("a:b", {}, { onEvent });
  const { worker } = await answer({ type: "event", event: { type: "output", text: "early" } });
  stopping.abort();
  worker.reply({ type: "event", event: { type: "output", text: "late" } });
  assert.notEqual((await answer()).worker, worker);
  assert.deepEqual([ending(await stopped), ending(await next)], ["stopped", "answer"]);
  assert.deepEqual([heard, worker.terminated], [["early"], true]);
});

test("the time limit ends a call, and names its length", async () => {
  const call = callPython("a:b", {}, { timeLimit: 0.01 });
  const { worker } = await nextCall();
  const outcome = await call;
  assert.deepEqual([ending(outcome), worker.terminated], ["timeout", true]);
  assert.ok(!outcome.ok && outcome.message.includes("0.01 ثانية"));
});

test("the clock stands still while a real model is awaited", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const call = callPython("a:b");
  const { worker } = await answer({ type: "event", event: { type: "running", waiting: 60 } });
  t.mock.timers.tick(59_000);
  worker.reply(DONE);
  assert.equal(ending(await call), "answer");
});

const LAST_WORDS: [Reply, string][] = [
  [{ ...DONE, spent: true }, "answer"],
  [{ type: "failed", cause: "memory", detail: "" }, "نفدت الذاكرة"],
  [{ type: "failed", cause: "fatal", detail: "" }, "توقف بايثون فجأة"],
];

for (const [reply, words] of LAST_WORDS) {
  test(`a worker is replaced after: ${words}`, async () => {
    const call = callPython("a:b");
    const { worker } = await answer(reply);
    assert.ok(JSON.stringify(await call).includes(words));
    assert.ok(worker.terminated);
    const next = callPython("a:b");
    await answer();
    assert.equal(ending(await next), "answer");
  });
}

test("of requests that pile up, only the newest is run and answered", async () => {
  const call = newestCall("a:b");
  const first = call({ number: 1 }, {});
  const { worker } = await nextCall();
  const later = [2, 3].map((number) => call({ number }, {}));
  worker.reply(DONE);
  assert.deepEqual((await answer()).args, { number: 3 });
  assert.deepEqual((await Promise.all([first, ...later])).map(ending), [null, null, "answer"]);
});
