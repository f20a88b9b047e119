/** Finds a query in a page's real text. Pagefind's own excerpts would show stems. */

import { type Stemmer, wordsIn } from "./words";

export interface Section {
  id: string;
  title: string;
  text: string;
}

export interface Article {
  url: string;
  title: string;
  sections: Section[];
}

/** For each word of the query, the starts of indexed words that satisfy it. */
export type Query = string[][];

/** Text in pieces: the odd ones matched. */
export type Marked = string[];

export interface Excerpt {
  section: Section;
  text: Marked;
  /** Every word of the query is somewhere in the page. */
  complete: boolean;
}

interface Match {
  start: number;
  end: number;
  /** Which word of the query. */
  word: number;
}

const BEFORE = 45;
const LENGTH = 170;

export function findExcerpt(article: Article, query: Query, stemmer: Stemmer): Excerpt {
  const seen = new Set(matches(article.title, query, stemmer).map(({ word }) => word));
  const inTitle = seen.size === query.length;
  const candidates = article.sections.map((section, at) => {
    const heading = matches(section.title, query, stemmer);
    const found = matches(section.text, query, stemmer);
    for (const { word } of [...heading, ...found]) seen.add(word);
    const near = ({ start }: Match) =>
      distinct(
        found.filter((other) => other.start >= start && other.end < start + LENGTH - BEFORE),
      );
    const [first] = [...found].sort((one, other) => near(other) - near(one));
    const opening = at === 0 && inTitle ? 2 * query.length : 0;
    const score = (first ? near(first) : 0) + 1.5 * distinct(heading) + opening;
    return { section, text: cut(section.text, found, first?.start ?? 0), score };
  });
  const best = candidates.reduce((one, other) => (other.score > one.score ? other : one));
  return { ...best, complete: seen.size === query.length };
}

const distinct = (found: Match[]) => new Set(found.map(({ word }) => word)).size;

function matches(text: string, query: Query, stemmer: Stemmer): Match[] {
  return wordsIn(text).flatMap(({ 0: written, index: start }) => {
    const keys = stemmer.keys(written);
    const fits = (reading: string) => keys.some((key) => key.startsWith(reading));
    return query.flatMap((readings, word) =>
      readings.some(fits) ? [{ start, end: start + written.length, word }] : [],
    );
  });
}

function cut(text: string, found: Match[], around: number): Marked {
  const from = around > BEFORE ? text.lastIndexOf(" ", around - BEFORE) + 1 : 0;
  const to = `${text} `.indexOf(" ", Math.min(from + LENGTH, text.length));
  const pieces: Marked = [];
  let done = from;
  for (const { start, end } of found) {
    if (start < done || end > to) continue;
    pieces.push(text.slice(done, start), text.slice(start, end));
    done = end;
  }
  pieces.push(text.slice(done, to) + (to < text.length ? " …" : ""));
  if (from) pieces[0] = `… ${pieces[0]}`;
  return pieces;
}
