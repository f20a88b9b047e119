/** Finds a query in a page's real text. Pagefind's own excerpts would show stems. */

import { type Stemmer, wordsIn } from "./words";

export interface Section {
  id: string;
  title: string;
  text: string;
  code: string;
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
  isCode: boolean;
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
  const candidates = article.sections.flatMap((section, at) => {
    const heading = matches(section.title, query, stemmer);
    const opening = at === 0 && inTitle ? 2 * query.length : 0;
    return [section.text, ...section.code.split("\n")].map((passage, line) => {
      const [text, isCode] = [passage.trim(), line > 0];
      const found = matches(text, query, stemmer);
      for (const { word } of [...heading, ...found]) seen.add(word);
      const { start, words } = densest(found);
      const score = isCode ? words - 0.5 : words + 1.5 * distinct(heading) + opening;
      return { section, text: cut(text, found, start), isCode, score };
    });
  });
  const best = candidates.reduce((one, other) => (other.score > one.score ? other : one));
  return { ...best, complete: seen.size === query.length };
}

/** The same pieces, with nothing left of them outside these places in their joined text. */
export function sliceMarked(pieces: Marked, from: number, to: number): Marked {
  let end = 0;
  return pieces.map((piece) => {
    const start = end;
    end += piece.length;
    return piece.slice(Math.max(from - start, 0), Math.max(to - start, 0));
  });
}

const distinct = (found: Match[]) => new Set(found.map(({ word }) => word)).size;

/** Where an excerpt would show the most words of the query. */
function densest(found: Match[]): { start: number; words: number } {
  return found.reduce(
    (best, { start }) => {
      const shown = found.filter((one) => one.start >= start && one.end < start + LENGTH - BEFORE);
      return distinct(shown) > best.words ? { start, words: distinct(shown) } : best;
    },
    { start: 0, words: 0 },
  );
}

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
