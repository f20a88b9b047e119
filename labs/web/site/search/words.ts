/** Reduces words to the stems that are indexed. The build and the search box both run this. */

export interface Term {
  arabic: string;
  english: string;
  definition: string;
  /** The address of the lesson that teaches it. */
  url: string;
  forms: string[];
  /** Other translations, which the course avoids but a learner may know. */
  rivals: string[];
}

/** What the build learns from the course, and saves as assets/search/words.json. */
export interface Vocabulary {
  /** Nouns, folded and without the article. Only these lose a particle or an ending. */
  nouns: string[];
  terms: Term[];
  /** Each page's title, by its address. */
  titles: Record<string, string>;
}

const WORD = /@?[\p{L}\p{N}_][\p{L}\p{N}\p{M}\p{Cf}_]*/gu;
const ARTICLE = /^[وف]?(?:[بك]?ال|لل)/;
const PARTICLES = [/^[وف]/, /^[وف]?[بكل]/];
const ENDING = /(?:ات|ون|ين|ان|ها|هم|نا|ه|ك|ا)$/;
const VARIANTS: Record<string, string> = { ٱ: "ا", ى: "ي", ی: "ي", ة: "ه", ک: "ك" };

export const wordsIn = (text: string) => [...text.matchAll(WORD)];

/** Drops what people type or leave out at will: hamza, vowel marks, tatweel, case. */
export function fold(word: string): string {
  return word
    .normalize("NFKD")
    .replace(/[\p{M}\p{Cf}ـ_]/gu, "")
    .replace(/[ٱىیةک]/g, (letter) => VARIANTS[letter] ?? letter)
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace("@", "at") // Keeps the decorator `@tool` apart from the word.
    .toLowerCase();
}

export const foldedWords = (text: string) =>
  wordsIn(text)
    .map(([word]) => fold(word))
    .filter(Boolean);

export const withoutArticle = (word: string) => word.replace(ARTICLE, "");

/** The pages whose whole title is these folded words, with or without the article. */
export function pagesTitled(words: string[], titles: Vocabulary["titles"]): string[] {
  const key = (folded: string[]) => folded.map(withoutArticle).join(" ");
  return Object.keys(titles).filter((url) => key(foldedWords(titles[url] ?? "")) === key(words));
}

export class Stemmer {
  private readonly nouns: Set<string>;
  /** The glossary's plurals, which no rule could derive: «خوادم» from «خادم». */
  private readonly singulars = new Map<string, string>();
  private readonly knownKeys = new Map<string, string[]>();

  constructor({ nouns, terms }: Omit<Vocabulary, "titles">) {
    this.nouns = new Set(nouns);
    for (const term of terms) {
      const own = foldedWords(term.arabic).map(withoutArticle);
      const rivals = term.rivals.flatMap(foldedWords).map(withoutArticle);
      for (const word of [...own, ...rivals]) this.nouns.add(word);
      for (const form of term.forms) {
        foldedWords(form).forEach((word, at) => {
          this.equate(withoutArticle(word), own[at]);
        });
      }
    }
  }

  /** A folded word without its article and particles. «وكيل» keeps its «و», «والوكيل» does not. */
  bare(word: string): string {
    const cuts = [word, withoutArticle(word), ...PARTICLES.map((start) => word.replace(start, ""))];
    return cuts.find((cut) => this.noun(cut)) ?? (withoutArticle(word) || word);
  }

  stem(word: string): string {
    const bare = this.bare(word);
    return this.noun(bare) ?? bare;
  }

  /** Everything under which a word of a page is indexed. */
  keys(written: string): string[] {
    const keys = this.knownKeys.get(written) ?? this.findKeys(written);
    this.knownKeys.set(written, keys);
    return keys;
  }

  private findKeys(written: string): string[] {
    const word = fold(written);
    const bare = this.bare(word);
    const verb = this.noun(bare) ? "" : word.replace(/^[وف](?=...)/, "");
    const parts = written
      .replace(/([a-z])([A-Z])/g, "$1_$2")
      .split(/[_@]/)
      .map(fold);
    const keys = [this.stem(word), bare, this.bare(verb), ...(parts.length > 1 ? parts : [])];
    return [...new Set(keys)].filter(Boolean);
  }

  /** What a word that is still being typed may be the start of, likeliest first. */
  readings(word: string): string[] {
    const starts = [withoutArticle(word), word, ...PARTICLES.map((each) => word.replace(each, ""))];
    const nouns = [...this.nouns];
    const begun = (start: string) => start && nouns.some((noun) => noun.startsWith(start));
    const known = this.noun(this.bare(word));
    const guesses = known ? starts.slice(0, 2) : starts;
    const plural = word.endsWith("ا") && !known ? [this.stem(`${word}ت`)] : [];
    return [...new Set([this.stem(word), this.bare(word), ...plural, ...guesses.filter(begun)])];
  }

  private noun(word: string): string | undefined {
    const root = word.replace(ENDING, "");
    // «حمولات» and «حمولته» both come from «حمولة».
    const feminine = word.endsWith("ات") ? `${root}ه` : root.replace(/ت$/, "ه");
    const shorter = root.length > 2 ? [root, feminine] : [];
    const plural = word.endsWith("ات") && !this.singulars.has(word);
    const found = (plural ? [...shorter, word] : [word, ...shorter]).find((each) =>
      this.nouns.has(each),
    );
    return found && (this.singulars.get(found) ?? found);
  }

  private equate(form: string, own = form): void {
    this.nouns.add(form);
    const [from, to] = [this.singulars.get(form) ?? form, this.singulars.get(own) ?? own];
    for (const [word, stem] of this.singulars) if (stem === from) this.singulars.set(word, to);
    this.singulars.set(form, to).set(from, to);
  }
}
