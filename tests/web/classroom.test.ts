import "./page";
import assert from "node:assert/strict";
import { test } from "node:test";
import { strToU8, zipSync } from "fflate";
import {
  fragmentFor,
  isLate,
  lessonsIn,
  readFragment,
} from "../../labs/web/assignments/assignment";
import type { LabRecord } from "../../labs/web/storage/record";
import { classCsv } from "../../labs/web/widgets/class/csv";
import { readDropped } from "../../labs/web/widgets/class/files";
import { obstaclesIn } from "../../labs/web/widgets/class/obstacles";
import { admit, type Pupil, pupilFrom, standing } from "../../labs/web/widgets/class/pupils";

const LAB = { id: "m/one", kind: "exercise", title: "أول", revision: "r1", url: "m/a/" } as const;
const PASS = { revision: "r1", passed: true };

function pupil(name: string, id: string | null, record: Partial<LabRecord> = {}, exported = 5) {
  const labs = new Map([[LAB.id, { updated: 1, ...record }]]);
  const learner = id === null ? null : { id, name };
  return pupilFrom("p.json", { learner, exported, labs, damaged: [] });
}

test("a file joins the class as a new pupil, or as the same one again", () => {
  const known = [pupil("أمل", "a", { code: "1" }), pupil("", null, { code: "1" })];
  const cases: [Pupil, string][] = [
    [pupil("أمل", "b", { code: "1" }), "new"],
    [pupil("بدر", "a", { code: "1" }, 9), "new"],
    [pupil("أمل", "a", { code: "1" }), "same"],
    [pupil("أمل", "a", { code: "2" }, 4), "older"],
    [pupil("أمل", "a", { code: "2" }, 6), "newer"],
    [pupil("", "a", { code: "2" }, 6), "newer"],
    [pupil("", null, { code: "1" }), "same"],
    [pupil("", null, { code: "2" }), "new"],
  ];
  for (const [at, [arriving, as]] of cases.entries())
    assert.equal(admit(known, arriving).as, as, `${at}`);
});

test("a verdict lasts only while the code and the exercise stay as they were", () => {
  const known = pupil("أمل", "a", { code: "1" });
  known.verdicts.set(LAB.id, PASS);
  const after = (code: string) => {
    const admission = admit([known], pupil("أمل", "a", { code }, 6));
    return admission.as === "newer" && standing(admission.pupil, LAB);
  };
  assert.deepEqual([after("1"), after("2")], ["verified", "trying"]);
  assert.equal(standing(known, { ...LAB, revision: "r2" }), "trying");
});

test("a name stays text in a spreadsheet", () => {
  const cells = {
    'أمل, "حسن"': '"أمل, ""حسن"""',
    "=1+1": `"'=1+1"`,
    "@SUM(A1)": `"'@SUM(A1)"`,
    "-أمل": `"'-أمل"`,
    "a;=1+1;b": `"a;'=1+1;b"`,
    "007": `"'007"`,
    "1/2": `"'1/2"`,
    "1e5": `"'1e5"`,
    "٤٤٢": `"'٤٤٢"`,
    True: `"'True"`,
  };
  for (const [name, cell] of Object.entries(cells)) {
    const csv = classCsv([pupil(name, "a")], { title: "", exercises: [LAB], quizzes: [] });
    assert.ok(csv.split("\r\n")[1]?.startsWith(`${cell},,`), csv);
  }
});

test("an obstacle counts those who have not passed, by their message", () => {
  const failing = (message: string) =>
    pupil("", "a", { attempts: 4, lastFailure: { message, at: 1 } });
  const pupils = [
    failing("ب"),
    failing("أ"),
    failing("أ"),
    pupil("", "a", { passed: true }),
    pupil("", "a"),
  ];
  const messages = Object.entries({ أ: 2, ب: 1 });
  assert.deepEqual(obstaclesIn(pupils, [LAB]), [{ exercise: LAB, tried: 4, stuck: 3, messages }]);
});

test("a zip that cannot be read is named, with its cause", async () => {
  const whole = zipSync({ "a.json": strToU8("{}") });
  const many = Object.fromEntries(Array.from({ length: 3001 }, (_, n) => [n, new Uint8Array()]));
  const cases: [Uint8Array, RegExp][] = [
    [whole.slice(0, -30), /^z\.zip .*تالف/],
    [zipSync({ ".DS_Store": whole }), /^z\.zip .*فارغ/],
    [zipSync(many), /^z\.zip .*فوق الحد/],
    [zipSync({ "week/أمل/in.zip": whole }), /^أمل\/in\.zip .*داخل آخر/],
    [zipSync({ "big.json": new Uint8Array(21e6) }, { level: 1 }), /^big\.json .*يتجاوز/],
  ];
  for (const [bytes, expected] of cases) {
    const said = [];
    for await (const one of readDropped([new File([bytes as BlobPart], "z.zip")])) {
      said.push(`${one.file} ${one.ok || one.message}`);
    }
    assert.match(said.join("\n"), expected);
  }
});

test("an assignment's link holds it whole, and names what the course lacks", async () => {
  const assignment = { title: "الأول", due: "2027-01-31", items: ["m/one", "m/b/", "m/gone"] };
  assert.deepEqual(await readFragment(`${await fragmentFor(assignment)}.`), assignment);
  const lessons = [
    { title: "a", url: "m/a/", labs: [LAB, { ...LAB, id: "m/two" }] },
    { title: "b", url: "m/b/", labs: [] },
  ];
  assert.deepEqual(lessonsIn(assignment, [{ id: "m", title: "m", url: "m/", lessons }]), {
    lessons: [{ ...lessons[0], labs: [LAB] }, lessons[1]],
    missing: ["m/gone"],
  });
  for (const wrong of [{ due: "غدًا" }, { items: [] }, { items: [7] }]) {
    assert.ok(
      "message" in (await readFragment(await fragmentFor({ ...assignment, ...wrong } as never))),
    );
  }
});

test("the last day counts to its end", () => {
  const late = (time: string) => isLate("2027-01-31", new Date(time).getTime());
  assert.deepEqual([late("2027-01-31T23:59"), late("2027-02-01T00:00")], [false, true]);
});
