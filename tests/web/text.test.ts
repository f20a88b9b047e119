import assert from "node:assert/strict";
import { test } from "node:test";
import { findStrays } from "../../labs/web/editor/strays";
import { splitByDirection } from "../../labs/web/ui/direction";

// Brackets show what must read from the left.
const SENTENCES = [
  "اقرأ الملف ⟦../secrets.txt⟧",
  "اقرأ ⟦/etc/passwd⟧ و⟦../a⟧ ثم ⟦.env⟧.",
  "  ⟦+0.48⟧ الفندق",
  "الحرارة: ⟦-5⟧، والتغيّر (⟦+3%⟧)",
  "بين ⟦-1⟧ - ⟦+1⟧ فقط",
  "المجلد «⟦notes/⟧» ولغة ⟦C++⟧ والدالة ⟦run()⟧ و⟦__init__⟧",
  "شغّل ⟦./run --all⟧ الآن، أو ⟦--help⟧",
  "افتح ⟦https://a.example/b/⟧ في ⟦2026-07-28⟧",
  "اتصل على ⟦+966 50 123 4567⟧ غدًا",
  "شغّل ls -la الآن. من 3-5 أيام، بنسبة 5%. الاسم: get_weather.",
  "نعم/no ... ثم - بند",
  "English only: ../a and -5",
];

for (const expected of SENTENCES) {
  test(`direction: ${expected}`, () => {
    const pieces = splitByDirection(expected.replace(/[⟦⟧]/g, ""));
    assert.equal(pieces.map((piece, at) => (at % 2 ? `⟦${piece}⟧` : piece)).join(""), expected);
  });
}

const mended = (code: string) =>
  findStrays(code, "python").reduceRight(
    (text, { from, to, insert }) => text.slice(0, from) + insert + text.slice(to),
    code,
  );

const PASTED = {
  "!pip install openai\nimport json": "import json",
  "%pip install -q “mcp”\n$ python a.py\npip install x\n%%time\nx = ١": "x = 1",
  "```python\nx = 1\n```": "x = 1\n",
  ">>> def f():\n...     return ٢\n...\n>>> f()\n2\n\nmine = 1":
    "def f():\n    return 2\n\nf()\n# 2\n\nmine = 1",
  '>>> s = """a\n... b"""\n>>> print(s)\nأ، ب': 's = """a\nb"""\nprint(s)\n# أ، ب',
  "In [1]: if 1:\n   ...:     2\nOut[1]: 2\n\nIn [2]: !ls": "if 1:\n    2\n# Out[1]: 2\n\n",
};

for (const [pasted, code] of Object.entries(PASTED)) {
  test(`pasted: ${JSON.stringify(pasted)}`, () => assert.equal(mended(pasted), code));
}

test("real Python that looks pasted is left alone", () => {
  const quoted = 'def f():\n    """\n    >>> f()\n    1\n```\n!pip install x\n    """\n    ...\n';
  const code = `${quoted}y = (7\n  %size\n  != 2)\npip = install = 1  # >>> here`;
  assert.deepEqual(findStrays(code, "python"), []);
});
