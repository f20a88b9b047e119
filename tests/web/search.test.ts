import assert from "node:assert/strict";
import { test } from "node:test";
import { findExcerpt, sliceMarked } from "../../labs/web/site/search/excerpt";
import { fold, foldedWords, pagesTitled, Stemmer } from "../../labs/web/site/search/words";

const server = {
  arabic: "خادم",
  english: "server",
  definition: "",
  url: "mcp/",
  forms: ["خوادم"],
  rivals: [],
};
const stemmer = new Stemmer({ nouns: ["محبره", "وراق", "وكيل", "منجنيق"], terms: [server] });

const SPELLINGS = {
  إبريق: ["ابريق", "أبريق", "الإبريق"],
  مُنَمْنَم: ["منمنم", "مِنمنم"],
  قنـــديل: ["قنديل", "قنديــــــل"],
  بالمنجنيق: ["منجنيق", "والمنجنيق", "للمنجنيق"],
  المحبرة: ["محبره", "بمحبرة", "محبرات", "محبرتها"],
  الوراق: ["وراق", "ووراق", "الوراقون"],
  للخوادم: ["خادم", "الخادم"],
  مشفى: ["مشفي"],
  "٤٠٩٦": ["4096", "۴۰۹۶"],
  brew_mint_tea: ["BREW_MINT_TEA", "mint"],
  KettleNode: ["kettlenode", "node"],
};

for (const [written, queries] of Object.entries(SPELLINGS)) {
  test(`other spellings find ${written}`, () => {
    const missed = queries.filter(
      (one) => !stemmer.keys(written).includes(stemmer.stem(fold(one))),
    );
    assert.deepEqual(missed, []);
  });
}

test("a noun keeps a first letter that looks like a particle", () => {
  assert.equal(stemmer.stem("وكيل"), "وكيل");
  assert.equal(stemmer.stem("والوكيل"), "وكيل");
});

test("a word is found at every letter while it is typed", () => {
  for (const word of ["المنجنيق", "المحبرات", "brew_mint_tea"]) {
    for (let length = 4; length <= word.length; length++) {
      const readings = stemmer.readings(fold(word.slice(0, length)));
      const fits = (key: string) => readings.some((reading) => key.startsWith(reading));
      assert.ok(stemmer.keys(word).some(fits), word.slice(0, length));
    }
  }
});

test("an excerpt marks the word as the page writes it", () => {
  const sections = [
    { id: "", title: "", text: "مقدمة", code: "" },
    { id: "ink", title: "قسم", text: "املأ المِحبَرة أولًا", code: "" },
  ];
  const article = { url: "", title: "صفحة", sections };
  const found = findExcerpt(article, [["محبره"]], stemmer);
  assert.deepEqual([found.section.id, found.text], ["ink", ["املأ ", "المِحبَرة", " أولًا"]]);
  assert.equal(findExcerpt(article, [["محبره"], ["قلم"]], stemmer).complete, false);
});

test("only a whole title names a page, however it is spelled", () => {
  const titles = { "call/": "ما استدعاء الأداة؟", "loop/": "الحلقة" };
  const named = (query: string) => pagesTitled(foldedWords(query), titles);
  assert.deepEqual(["ما استدعاء الاداه", "حلقة", "استدعاء"].map(named), [["call/"], ["loop/"], []]);
});

test("a slice of an excerpt keeps its marks in their places", () => {
  assert.deepEqual(sliceMarked(["خذ ../", "a", ".txt هنا"], 3, 11), ["../", "a", ".txt"]);
});
