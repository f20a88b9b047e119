/** Numbers as they were typed. JavaScript's own would round an integer past 2^53. */

const JSON_NUMBER = /^-?(0|[1-9][0-9]*)(\.[0-9]+)?([eE][+-]?[0-9]+)?$/;
const STRING_OR_NUMBER = /"(?:[^"\\]|\\.)*"|-?[0-9][0-9.eE+-]*/g;
/** Such an integer is held as `{$integer: digits}`, which storage can keep as it is. */
const HELD = /\{\s*"\$integer":\s*"(-?[1-9][0-9]*)"\s*\}/g;

/** `JSON.parse`, for a value that `writeJson` gives back with every digit. */
export function readJson(text: string): unknown {
  const hold = (token: string) =>
    /^-?[1-9][0-9]*$/.test(token) && !Number.isSafeInteger(Number(token))
      ? `{"$integer":"${token}"}`
      : token;
  return JSON.parse(text.replace(STRING_OR_NUMBER, hold));
}

export function writeJson(value: unknown, indent?: number): string {
  return JSON.stringify(value, null, indent).replace(HELD, "$1");
}

/** «٢٫٥» as `2.5`. Text that is no number stays as it is. */
export function withAsciiDigits(text: string): string {
  const converted = text
    .replace(/[\u200e\u200f\u061c]/g, "")
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/٬(?=[0-9]{3}(?![0-9]))/g, "")
    .replace("٫", ".")
    .replace("−", "-");
  return JSON_NUMBER.test(converted.trim()) ? converted : text;
}
