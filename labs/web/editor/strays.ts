/** Finds characters that Arabic keyboards and pasting bring into code, outside its strings. */

import { findPasted } from "./pasted";

export type Language = "python" | "json";

export interface Stray {
  from: number;
  to: number;
  insert: string;
  /** In Arabic; strays of one kind share it. */
  explanation: string;
  invisible: boolean;
}

/** Longer texts are data, not something typed, and scanning them on each key would lag. */
export const LONGEST_SCANNED = 200_000;

const SIGNS: Record<string, [insert: string, name: string]> = {
  "،": [",", "فاصلة عربية"],
  "؛": [";", "فاصلة منقوطة عربية"],
  "٪": ["%", "علامة نسبة عربية"],
  "؟": ["?", "علامة استفهام عربية"],
  "٫": [".", "فاصلة عشرية عربية"],
  "٭": ["*", "نجمة عربية"],
  "×": ["*", "علامة ضرب"],
  "÷": ["/", "علامة قسمة"],
  "−": ["-", "علامة طرح طباعية"],
  "–": ["-", "شرطة طويلة"],
  "—": ["-", "شرطة طويلة"],
  "…": ["...", "ثلاث نقاط في محرف واحد"],
  "≤": ["<=", "علامة رياضية"],
  "≥": [">=", "علامة رياضية"],
  "≠": ["!=", "علامة رياضية"],
  ـ: ["_", "حرف تطويل"],
};

const DOUBLE = "“”„«»";
const SINGLE = "‘’";
const CURLY = new RegExp(`[${DOUBLE}${SINGLE}]`, "g");

function quoted(open: string, close: string): string {
  return String.raw`[${open}][^${close}\\\n]*(?:\\[^][^${close}\\\n]*)*[${close}]`;
}

function scanner(language: Language): RegExp {
  const python = language === "python";
  const intact = python
    ? ["#.*", `"""[^]*?(?<!\\\\)"""`, `'''[^]*?(?<!\\\\)'''`, quoted('"', '"'), quoted("'", "'")]
    : [quoted('"', '"')];
  // What will be a string once its quotes are mended, so that its contents are left alone too.
  const curly = [
    `[${DOUBLE}]{3}[^]*?[${DOUBLE}"]{3}`,
    quoted(`${DOUBLE}"`, `${DOUBLE}"`),
    quoted(`${SINGLE}'`, `${SINGLE}'`),
  ];
  const unfinished = python ? `["'].*` : `".*`;
  // Arabic names are legal Python, digits, vowel marks and tatweel included.
  const name = String.raw`(?!ـ)\p{L}(?<=\p{sc=Arabic})[\p{L}\p{M}\p{N}_]*`;
  return new RegExp(
    `${intact.join("|")}|(?<curly>${curly.join("|")})|${unfinished}|${name}|(?<sign>\\P{ASCII})`,
    "gu",
  );
}

const SCANNERS = { python: scanner("python"), json: scanner("json") };

export function findStrays(text: string, language: Language): Stray[] {
  if (text.length > LONGEST_SCANNED) return [];
  const strays: Stray[] = [];
  const add = (character: string, from: number) => {
    const repair = repairOf(character, language);
    if (repair) strays.push({ from, to: from + character.length, ...repair });
  };
  const inString = new Uint8Array(text.length);
  for (const { 0: token, groups, index } of text.matchAll(SCANNERS[language])) {
    inString.fill(1, index + 1, index + token.length);
    if (groups?.sign) add(groups.sign, index);
    const string = groups?.curly ?? "";
    const quotes = /^[“”„«»]{3}/.test(string) ? 3 : 1;
    for (const quote of string.matchAll(CURLY)) {
      const isDelimiter = quote.index < quotes || quote.index >= string.length - quotes;
      if (isDelimiter) add(quote[0], index + quote.index);
    }
  }
  if (language === "json") return strays;
  const pasted = findPasted(text, (at) => inString[at] === 1);
  const replaced = new Uint8Array(text.length);
  for (const { from, to } of pasted) replaced.fill(1, from, to);
  const rest = strays.filter(({ from }) => !replaced[from]);
  return [...pasted, ...rest].sort((one, other) => one.from - other.from);
}

function repairOf(character: string, language: Language): Omit<Stray, "from" | "to"> | null {
  const visible = (insert: string, explanation: string) => ({
    insert,
    explanation,
    invisible: false,
  });
  const invisible = (insert: string, explanation: string) => ({
    insert,
    explanation,
    invisible: true,
  });
  const point = character.codePointAt(0) ?? 0;
  const code = `\`U+${point.toString(16).toUpperCase().padStart(4, "0")}\``;
  const sign = SIGNS[character];
  if (sign) return visible(sign[0], `${sign[1]} \`${character}\` والصواب \`${sign[0]}\``);
  if (/[٠-٩۰-۹]/.test(character)) {
    return visible(String(point % 16), "أرقام مشرقية، والشيفرة لا تقبل إلا `0123456789`");
  }
  if (character === "٬") return visible("", "فاصل آلاف `٬`، والعدد يُكتب في الشيفرة بلا فواصل");
  if (DOUBLE.includes(character) || SINGLE.includes(character)) {
    const quote = SINGLE.includes(character) && language === "python" ? "'" : '"';
    return visible(quote, `علامات اقتباس مزخرفة، والصواب العلامة المستقيمة \`${quote}\``);
  }
  if (/\p{Zs}/u.test(character)) return invisible(" ", `مسافة خاصة ${code} تشبه المسافة العادية`);
  if (/[\p{Zl}\p{Zp}]/u.test(character)) return invisible("\n", `فاصل أسطر خفي ${code}`);
  if (/\p{Cf}/u.test(character)) return invisible("", `محرف خفي ${code} يأتي عادةً مع النسخ واللصق`);
  if (/[\u064b-\u0652]/.test(character)) return invisible("", "حركة تشكيل شاردة خارج النص");
  return null;
}
