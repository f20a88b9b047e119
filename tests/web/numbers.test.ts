import assert from "node:assert/strict";
import { test } from "node:test";
import { readJson, withAsciiDigits, writeJson } from "../../labs/web/form/numbers";

test("a long integer keeps every digit, through storage too", () => {
  const text =
    '{"a":[9007199254740993,-12345678901234567890,0.1234567890123456],"b":"9007199254740993"}';
  const stored = JSON.parse(JSON.stringify(readJson(text)));
  assert.equal(writeJson(stored), text);
  assert.equal(writeJson(readJson("[9007199254740993]"), 2), "[\n  9007199254740993\n]");
});

test("text that looks like a held integer stays text", () => {
  const value = { a: '{"$integer":"12"}' };
  assert.deepEqual(JSON.parse(writeJson(value)), value);
});

test("Arabic and Persian digits become a number, and other text is kept", () => {
  const typed = ["٢", "۴۲", "-٢٫٥", "١٬٠٠٠", "\u200f٧", "١٬٥", "٢ كتب"];
  assert.deepEqual(typed.map(withAsciiDigits), ["2", "42", "-2.5", "1000", "7", "١٬٥", "٢ كتب"]);
});
