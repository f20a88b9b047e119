import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { fragmentFor, readFragment } from "../../labs/web/sharing/link";
import { FAULTS } from "../../labs/web/sharing/packing";

const ID = "tools/read_call";
const CODE = 'print("أهلًا 🌙", "a+b/c=%20#")\n';
const linkTo = (json: string) => `#share=${ID}:${gzipSync(json).toString("base64url")}z`;

test("a link carries code or data whole, however a chat app wraps it", async () => {
  for (const work of [{ code: CODE }, { data: { tools: [{ name: "طقس" }] } }]) {
    const link = (await fragmentFor(ID, work)) ?? "";
    const escaped = link.replace(/[:/]/g, encodeURIComponent);
    for (const sent of [link, `${link}).`, `${link}%D8%8C`, escaped]) {
      assert.deepEqual(JSON.parse(JSON.stringify(await readFragment(sent))), { id: ID, work });
    }
  }
});

test("a version 1 link opens", async () => {
  const shared = await readFragment(linkTo('{"version": 1, "code": "x = 1", "passed": true}'));
  assert.deepEqual(shared, { id: ID, work: { code: "x = 1", data: undefined } });
});

test("a link cut anywhere says so", async () => {
  const link = (await fragmentFor(ID, { code: CODE })) ?? "";
  for (let end = "#share=".length; end < link.length; end++) {
    const shared = await readFragment(link.slice(0, end));
    assert.equal("message" in shared && shared.message, FAULTS.cut, `at ${end}`);
  }
});

test("work too large for a link gets none", async () => {
  const noise = createHash("shake256", { outputLength: 50_000 }).update("seed").digest("hex");
  assert.equal(await fragmentFor(ID, { code: noise }), null);
  assert.equal(await fragmentFor(ID, { code: "x".repeat(200_001) }), null);
});

const REFUSED: [string, string][] = [
  [JSON.stringify({ version: 1, data: " ".repeat(5_000_000) }), FAULTS.large],
  [JSON.stringify({ version: 1, code: " ".repeat(200_001) }), FAULTS.large],
  ['{"version": 2, "files": []}', FAULTS.later],
  ['{"version": 1, "code": 5}', FAULTS.cut],
  [`{"version": 1, "data": ${"[".repeat(100)}${"]".repeat(100)}}`, FAULTS.cut],
  ["null", FAULTS.cut],
];

test("a link that no lab could have made is refused with its cause", async () => {
  for (const [json, message] of REFUSED) {
    assert.deepEqual(await readFragment(linkTo(json)), { id: ID, message });
  }
});
