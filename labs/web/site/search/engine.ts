/** Answers a query: Pagefind ranks the pages, and a glossary term puts its lesson first. */

import { siteUrl } from "../../ui/urls";
import { type Article, type Excerpt, findExcerpt, type Query } from "./excerpt";
import { foldedWords, Stemmer, type Term, type Vocabulary, withoutArticle } from "./words";

export interface Hit extends Excerpt {
  article: Article;
  /** The glossary term that was asked for, if this page teaches it. */
  term?: Term;
}

interface Ranked {
  id: string;
  score: number;
  data(): Promise<{ raw_url: string }>;
}

interface Pagefind {
  search(query: string): Promise<{ results: Ranked[] }>;
}

export const MAX_QUERY_LENGTH = 200;
/** A guess at an unfinished word counts for less than the word as it stands. */
const GUESS_WEIGHT = 0.3;

const files = new Map<string, Promise<unknown>>();

function once<T>(key: string, load: () => Promise<T>): Promise<T> {
  if (!files.has(key)) files.set(key, load());
  return files.get(key) as Promise<T>;
}

/** After a failed download, so that the next search tries again. */
export function forgetDownloads(): void {
  files.clear();
}

function fetchJson<T>(path: string): Promise<T> {
  return once(path, async () => (await fetch(siteUrl(`assets/search/${path}`))).json());
}

export function loadEngine() {
  return once("engine", async () => {
    const basePath = siteUrl("assets/search/");
    const [vocabulary, { createInstance }] = await Promise.all([
      fetchJson<Vocabulary>("words.json"),
      import(siteUrl("assets/search/pagefind.js")),
    ]);
    const pagefind: Pagefind = createInstance({ basePath, noWorker: true });
    return { pagefind, stemmer: new Stemmer(vocabulary), terms: vocabulary.terms };
  });
}

/** The best `limit` pages, and whether there are more. Null when there is nothing to look for. */
export async function search(text: string, limit: number) {
  const words = foldedWords(text).filter(withoutArticle);
  if (!words.length) return null;
  const { pagefind, stemmer, terms } = await loadEngine();
  const query: Query = words.map((word, at) =>
    at === words.length - 1 ? stemmer.readings(word) : [stemmer.stem(word)],
  );
  const ranked = await rank(pagefind, query);
  const pages = await Promise.all(ranked.slice(0, limit).map((result) => result.data()));
  const asked = termsAskedFor(query, terms, stemmer);
  const urls = new Set([...asked.map(({ url }) => url), ...pages.map((p) => p.raw_url.slice(1))]);
  const hits = await Promise.all(
    [...urls].map(async (url): Promise<Hit> => {
      const article = await fetchJson<Article>(`pages/${url}text.json`);
      const term = asked.find((each) => each.url === url);
      return { article, term, ...findExcerpt(article, query, stemmer) };
    }),
  );
  // For a word that no page has, Pagefind offers pages with a shorter one.
  const real = hits.filter((hit) => hit.complete || hit.term);
  return { hits: real, more: real.length >= limit && ranked.length > limit };
}

async function rank(pagefind: Pagefind, query: Query): Promise<Ranked[]> {
  const finished = query.slice(0, -1).flat();
  const best = new Map<string, Ranked>();
  for (const [at, reading] of (query.at(-1) ?? []).entries()) {
    const { results } = await pagefind.search([...finished, reading].join(" "));
    for (const result of results) {
      const score = result.score * (at ? GUESS_WEIGHT : 1);
      if (score > (best.get(result.id)?.score ?? -1)) best.set(result.id, { ...result, score });
    }
  }
  return [...best.values()].sort((one, other) => other.score - one.score);
}

/** Terms that the query spells out or, failing that, the only term or two that it begins. */
function termsAskedFor(query: Query, terms: Term[], stemmer: Stemmer): Term[] {
  const named = (fits: (word: string, readings: string[]) => boolean) =>
    terms.filter((term) =>
      [term.arabic, term.english, ...term.forms]
        .map(foldedWords)
        .some(
          (name) => name.length === query.length && name.every((w, at) => fits(w, query[at] ?? [])),
        ),
    );
  const exact = named((word, [stem]) => [stemmer.stem(word), `${word}s`].includes(stem ?? ""));
  if (exact.length) return exact;
  const begun = named((word, readings) =>
    stemmer.keys(word).some((key) => readings.some((each) => key.startsWith(each))),
  );
  return begun.length <= 2 && (query[0]?.[0]?.length ?? 0) > 2 ? begun : [];
}
