/** The interpreter travels in Zstandard. It is unpacked once, and the device keeps the result. */

import { Decompress } from "fzstd";

const CACHE = "istidaa-interpreter";
const AS_WASM = { headers: { "Content-Type": "application/wasm" } };

/** Nothing, if the copy is missing or damaged or there is no storage. */
export async function compileKept(url: string): Promise<WebAssembly.Module | undefined> {
  try {
    const kept = await caches.match(url, { cacheName: CACHE });
    return kept && (await WebAssembly.compileStreaming(kept));
  } catch {
    return undefined;
  }
}

export async function unpackAndCompile(url: string, packed: Response): Promise<WebAssembly.Module> {
  const parts: Uint8Array[] = [];
  let decoder: Decompress;
  const unpacking = new TransformStream<Uint8Array, Uint8Array>({
    start(output) {
      decoder = new Decompress((part) => {
        parts.push(part);
        if (part.length) output.enqueue(part);
      });
    },
    transform: (chunk) => void decoder.push(chunk),
    flush: () => void decoder.push(new Uint8Array(), true),
  });
  const unpacked = new Response(packed.body?.pipeThrough(unpacking), AS_WASM);
  const module = await WebAssembly.compileStreaming(unpacked);
  keep(url, new Blob(parts.splice(0) as BlobPart[])).catch(() => {}); // It only saves time.
  return module;
}

export const forgetInterpreter = () => caches.delete(CACHE);

async function keep(url: string, content: Blob): Promise<void> {
  const cache = await caches.open(CACHE);
  const folder = new URL(".", url).href;
  for (const older of await cache.keys()) {
    if (older.url.startsWith(folder)) await cache.delete(older);
  }
  await cache.put(url, new Response(content, AS_WASM));
}
