/** Run by the build, under Node: rewrites each article as its stems, for Pagefind to index. */

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import type { Article } from "./excerpt";
import { foldedWords, Stemmer, type Term, withoutArticle, wordsIn } from "./words";

const WEIGHTS = { title: 10, terms: 10, heading: 5, text: 1, code: 0.7 };

const { articles, terms }: { articles: Article[]; terms: Term[] } = JSON.parse(
  readFileSync("articles.json", "utf8"),
);

/** A word that the course writes with the article is a noun. */
function findNouns(): string[] {
  const texts = articles.flatMap(({ sections }) => sections.flatMap((s) => [s.title, s.text]));
  const definite = foldedWords(texts.join(" ")).filter((word) => /^و?ال.../.test(word));
  const nouns = new Set(definite.map(withoutArticle));
  // «الالتباس» makes «التباس» a noun, so «تباس» is none.
  return [...nouns].filter((noun) => !nouns.has(`ال${noun}`)).sort();
}

const titles = Object.fromEntries(articles.map(({ url, title }) => [url, title]));
const vocabulary = { nouns: findNouns(), terms, titles };
const stemmer = new Stemmer(vocabulary);

function block(weight: number, text: string): string {
  const keys = wordsIn(text).flatMap(([word]) => stemmer.keys(word));
  return `<p data-pagefind-weight="${weight}">${keys.join(" ")}</p>`;
}

for (const { url, title, sections } of articles) {
  const taught = terms.filter((term) => term.url === url);
  const names = taught.flatMap((term) => [term.arabic, term.english, ...term.forms]);
  const blocks = [
    block(WEIGHTS.title, title),
    block(WEIGHTS.terms, names.join(" ")),
    ...sections.flatMap((s) => [
      block(WEIGHTS.heading, s.title),
      block(WEIGHTS.text, s.text),
      block(WEIGHTS.code, s.code),
    ]),
  ];
  mkdirSync(`stems/${url}`, { recursive: true });
  writeFileSync(`stems/${url}index.html`, `<html><body>${blocks.join("\n")}</body></html>`);
}
writeFileSync("words.json", JSON.stringify(vocabulary));
