/** Finds what an Arabic sentence would draw out of order: `../a.txt`, `+0.48`, `C++`, a date. */

type Span = [from: number, to: number];

const STRETCH = /(?:[\w./\\~@$#*+−=:?&%, -]|\(\))+/g;
const WORD = /[^ ]+/g;
const OPENS = /(?:(?<![\w.])\.\.?[/\\]|(?<![^ :=,])[./\\~@$#*+−-])[./\\~*-]{0,40}\w|\w/;
const LAST = /[\w/\\+#*%)][^\w/\\+#*%)]*$/;
const SIGN_AT_AN_END = /^[^a-z\d]|[^a-z\d%]$|^\d{4}-\d\d-\d\d/i;
const PHONE = /^\W{0,3}\+\d+(?: \d{2,}){2,}\W{0,3}$/;
const LONGEST = 500;

/** Only a stretch with a sign at one end is at risk, since the sign would join the Arabic. */
export function leftToRightSpans(text: string): Span[] {
  if (!/\p{sc=Arabic}/u.test(text)) return [];
  return [...text.matchAll(STRETCH)].flatMap(({ 0: stretch, index }) => {
    if (stretch.length > LONGEST) return [];
    // Latin words are one phrase, while numbers follow the sentence one by one.
    const isPhrase = /[a-z]/i.test(stretch) || PHONE.test(stretch);
    return [...stretch.matchAll(isPhrase ? /.+/g : WORD)].flatMap((piece): Span[] => {
      const [start, end] = [piece[0].search(OPENS), piece[0].search(LAST) + 1];
      if (start < 0 || !SIGN_AT_AN_END.test(piece[0].slice(start, end))) return [];
      const from = index + piece.index + start;
      // In «نعم/no» the sign stands between two words.
      const joins = /^\p{L}[./-]\w/u.test(text.slice(Math.max(from - 1, 0), from + 2));
      return joins ? [] : [[from, from + end - start]];
    });
  });
}

/** The text in pieces. The odd ones read from the left. */
export function splitByDirection(text: string): string[] {
  const cuts = [0, ...leftToRightSpans(text).flat()];
  return cuts.map((from, at) => text.slice(from, cuts[at + 1]));
}
