/** JSON as text that fits a link's fragment. Gzip's checksum tells a cut link from a whole one. */

/** Safari's addresses end at about 80,000 characters. */
export const LONGEST_PACKED = 60_000;
const MOST_BYTES = 2_000_000;
/** Chat apps leave a closing `-` or `_` out of a link. */
const END = "z";

export type Unpacked = { value: unknown } | { fault: "cut" | "large" };

/** Null when the value is too large for a link. */
export async function pack(value: unknown): Promise<string | null> {
  const json = new Blob([JSON.stringify(value)]);
  if (json.size > MOST_BYTES) return null;
  const zipped = json.stream().pipeThrough(new CompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(zipped).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const text = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "") + END;
  return text.length > LONGEST_PACKED ? null : text;
}

/** Punctuation that a sentence added after the link is ignored. */
export async function unpack(fragment: string): Promise<Unpacked> {
  const text = /^[\w-]*/.exec(fragment)?.[0] ?? "";
  if (text.length > LONGEST_PACKED) return { fault: "large" };
  let size = 0;
  const limit = new TransformStream<Uint8Array>({
    transform(chunk, next) {
      size += chunk.length;
      if (size > MOST_BYTES) next.error();
      else next.enqueue(chunk);
    },
  });
  try {
    const binary = atob(text.slice(0, -END.length).replaceAll("-", "+").replaceAll("_", "/"));
    const zipped = new Blob([Uint8Array.from(binary, (letter) => letter.charCodeAt(0))]);
    const json = zipped.stream().pipeThrough(new DecompressionStream("gzip")).pipeThrough(limit);
    return { value: await new Response(json).json() };
  } catch {
    return { fault: size > MOST_BYTES ? "large" : "cut" };
  }
}

export const FAULTS = {
  cut: "الرابط ناقص أو تالف، ولعله قُطع عند نسخه أو إرساله. اطلب من صاحبه أن يرسله كاملًا.",
  large: "الرابط أكبر من الحد الذي تفتحه الدورة. اطلب من صاحبه أن يرسل عمله في ملف.",
  later: "صُنع الرابط في نسخة أحدث من الدورة. حدّث الصفحة ثم افتحه من جديد.",
};
