/** Answers a query: Pagefind ranks the pages, after a whole title or a glossary term. */

import { siteUrl } from "../../ui/urls";
import { type Article, type Excerpt, findExcerpt, type Query } from "./excerpt";
import {
  fold,
  foldedWords,
  pagesTitled,
  Stemmer,
  type Term,
  type Vocabulary,
  withoutArticle,
  wordsIn,
} from "./words";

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
const MAX_WORDS_TO_RELAX = 8;
/** A guess at an unfinished word counts for less than the word as it stands. */
const GUESS_WEIGHT = 0.3;

const files = new Map<string, Promise<unknown>>();
/** A browser never retries a failed import of the same address. */
let attempt = 0;

function once<T>(key: string, load: () => Promise<T>): Promise<T> {
  if (!files.has(key)) files.set(key, load());
  return files.get(key) as Promise<T>;
}

/** After a failed download, so that the next search tries again. */
export function forgetDownloads(): void {
  files.clear();
  attempt += 1;
}

function fetchJson<T>(path: string): Promise<T> {
  return once(path, async () => (await fetch(siteUrl(`assets/search/${path}`))).json());
}

export function loadEngine() {
  return once("engine", async () => {
    const basePath = siteUrl("assets/search/");
    const [vocabulary, { createInstance }] = await Promise.all([
      fetchJson<Vocabulary>("words.json"),
      import(siteUrl(`assets/search/pagefind.js?attempt=${attempt}`)),
    ]);
    const pagefind: Pagefind = createInstance({ basePath, noWorker: true });
    return { pagefind, stemmer: new Stemmer(vocabulary), ...vocabulary };
  });
}

export interface Found {
  hits: Hit[];
  more: boolean;
  /** The word of the query that had to be left out. */
  skipped?: string;
}

/** The best `limit` pages. Null when there is nothing to look for. */
export async function search(text: string, limit: number): Promise<Found | null> {
  const words = wordsIn(text)
    .map(([word]) => word)
    .filter((word) => withoutArticle(fold(word)));
  if (!words.length) return null;
  const found = await searchAll(words.map(fold), limit);
  if (found.hits.length || words.length < 3 || words.length > MAX_WORDS_TO_RELAX) return found;
  // A question often has one word that the course says another way.
  for (const skipped of words) {
    const near = await searchAll(words.filter((word) => word !== skipped).map(fold), limit);
    if (near.hits.length) return { ...near, skipped };
  }
  return found;
}

async function searchAll(words: string[], limit: number): Promise<Found> {
  const { pagefind, stemmer, terms, titles } = await loadEngine();
  const query: Query = words.map((word, at) =>
    at === words.length - 1 ? stemmer.readings(word) : [stemmer.stem(word)],
  );
  const ranked = await rank(pagefind, query);
  // Pagefind takes a part of the index that it could not fetch for an empty one.
  if (!ranked.length) await fetch(siteUrl("assets/search/words.json"), { cache: "no-cache" });
  const pages = await Promise.all(ranked.slice(0, limit).map((result) => result.data()));
  const asked = termsAskedFor(query, terms, stemmer);
  const urls = new Set([
    ...pagesTitled(words, titles),
    ...asked.map(({ url }) => url),
    ...pages.map((p) => p.raw_url.slice(1)),
  ]);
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
      [term.arabic, term.english, ...term.forms, ...term.rivals]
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
