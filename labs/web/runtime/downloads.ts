/** Fetches the runtime's files once a page load, so a replaced worker needs no network. */

import { siteUrl } from "../ui/urls";
import * as failures from "./failures";
import type { Asset, Manifest } from "./protocol";
import { compileKept, unpackAndCompile } from "./wasm";

/** Links are slow, so the limit is on silence and not on the whole download. */
const STALL_SECONDS = 30;

const transfers = new Map<string, Promise<unknown>>();
const received = new Map<string, number>();
const watchers = new Set<() => void>();

export const runtimeUrl = (file: string) => siteUrl(`assets/runtime/${file}`);

export function fetchManifest(): Promise<Manifest> {
  if (location.protocol === "file:") return Promise.reject(failures.openedFromDisk());
  return transfer("manifest.json", (response) => response.json(), "no-cache");
}

export function forgetManifest(): void {
  transfers.delete("manifest.json");
}

export function fetchBytes(file: string): Promise<Uint8Array> {
  return transfer(file, async (response) => new Uint8Array(await response.arrayBuffer()));
}

/** The worker imports scripts itself, but only a fetch can tell why one would fail. */
export function checkScript(file: string): Promise<void> {
  return transfer(file, async (response) => {
    requireType(file, response, /javascript/i, "text/javascript");
    await response.arrayBuffer();
  });
}

/** Workers share this module, and with it the machine code that the browser has made so far. */
export function compileWasm({ file, size }: Asset): Promise<WebAssembly.Module> {
  return once(file, async () => {
    const kept = await compileKept(runtimeUrl(file));
    if (kept) received.set(file, size);
    return kept ?? download(file, (response) => compileArriving(file, response));
  });
}

async function compileArriving(file: string, response: Response): Promise<WebAssembly.Module> {
  requireType(file, response, /^application\/wasm/i, "application/wasm");
  try {
    return await unpackAndCompile(runtimeUrl(file), response);
  } catch (error) {
    const unsupported = !globalThis.WebAssembly || error instanceof WebAssembly.CompileError;
    throw unsupported ? failures.cannotStart(String(error)) : error;
  }
}

/** Bytes of these assets that have arrived, as counted on the wire. */
export function arrived(assets: Asset[]): number {
  const share = ({ file, size }: Asset) => Math.min(1, (received.get(file) ?? 0) / size);
  return Math.round(assets.reduce((sum, asset) => sum + share(asset) * asset.transfer, 0));
}

/** Calls `watcher` whenever bytes arrive, until the returned function is called. */
export function watchDownloads(watcher: () => void): () => void {
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}

function requireType(file: string, response: Response, pattern: RegExp, needed: string): void {
  const sent = response.headers.get("Content-Type") ?? "-";
  if (!pattern.test(sent)) throw failures.wrongType(file, sent, needed);
}

function transfer<T>(
  file: string,
  read: (response: Response) => Promise<T>,
  cache?: RequestCache,
): Promise<T> {
  return once(file, () => download(file, read, cache));
}

function once<T>(file: string, get: () => Promise<T>): Promise<T> {
  if (!transfers.has(file)) {
    const started = get();
    transfers.set(file, started);
    started.catch(() => transfers.delete(file));
  }
  return transfers.get(file) as Promise<T>;
}

async function download<T>(
  file: string,
  read: (response: Response) => Promise<T>,
  usually: RequestCache = "force-cache",
): Promise<T> {
  // A copy that failed before must not come back from the browser's cache.
  const cache = received.has(file) ? "reload" : usually;
  const connection = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  // Bytes of any file count: a browser queues some requests behind others.
  const alive = () => {
    clearTimeout(timer);
    timer = setTimeout(() => connection.abort(), STALL_SECONDS * 1000);
  };
  const unwatch = watchDownloads(alive);
  received.set(file, 0);
  alive();
  try {
    const response = await fetch(runtimeUrl(file), {
      cache,
      priority: "low", // The text and the editor come first.
      signal: connection.signal,
    });
    if (!response.ok) throw failures.missingFile(file, response.status);
    const [, value] = await Promise.all([count(file, response.clone()), read(response)]);
    return value;
  } catch (error) {
    const stalled = connection.signal.aborted;
    connection.abort();
    if (stalled) throw failures.downloadStalled(STALL_SECONDS);
    throw error instanceof failures.Failure ? error : failures.downloadFailed(file);
  } finally {
    unwatch();
    clearTimeout(timer);
  }
}

async function count(file: string, response: Response): Promise<void> {
  const reader = response.body?.getReader();
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    received.set(file, (received.get(file) ?? 0) + chunk.value.length);
    for (const watcher of watchers) watcher();
  }
}
