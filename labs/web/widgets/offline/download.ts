/** Stores a module or the whole course. It goes on while the learner reads other pages. */

import { forgetSnapshots } from "../../runtime/snapshots";
import { forgetInterpreter } from "../../runtime/wasm";
import { filesFor, MODULE_LIST, type ModuleList } from "../../service-worker/modules";
import {
  type CourseFile,
  eachFile,
  type Files,
  isStorageFull,
  Mismatch,
  Store,
  verified,
} from "../../service-worker/store";
import { register, send } from "../../site/offline/worker";
import { siteUrl } from "../../ui/urls";

export type Problem = "unsupported" | "network" | "storage" | "outdated" | "altered";

export interface ModuleProgress {
  id: string;
  title: string;
  /** Bytes still to download, with those that all modules share. */
  missing: number;
}

export interface Progress {
  state: "idle" | "loading" | "stopped" | "error" | "done";
  problem?: Problem;
  stored: number;
  total: number;
  modules: ModuleProgress[];
  /** The module that the last download was for. Without one, it was for the whole course. */
  module?: string;
}

/** Links are slow, so the limit is on silence and not on the whole download. */
const STALL_MILLISECONDS = 30_000;

export const changes = new EventTarget();
export let progress: Progress = { state: "idle", stored: 0, total: 0, modules: [] };

let running: AbortController | undefined;
let list: ModuleList | undefined;

function report(change: Partial<Progress>): void {
  progress = { ...progress, ...change };
  changes.dispatchEvent(new Event("change"));
}

const sizeOf = (files: CourseFile[]) => files.reduce((sum, { size }) => sum + size, 0);

async function openStore(): Promise<Store> {
  const { port1, port2 } = new MessageChannel();
  await send({ type: "files" }, port2);
  const files = await new Promise<Files>((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
  return new Store(siteUrl(""), files);
}

/** Shows the sizes, and returns what the module, or else the course, still lacks. */
async function count(store: Store, module?: string): Promise<CourseFile[]> {
  list ??= await fetch(siteUrl(MODULE_LIST))
    .then((response) => response.json())
    .catch(() => undefined); // The whole course can be stored without it.
  const missing = await store.missing();
  const part = (id: string | undefined, files: CourseFile[]) =>
    id && list ? filesFor([id], list, files) : files;
  const total = sizeOf(part(module, store.files));
  const modules = (list?.modules ?? []).map(({ id, title }) => ({
    id,
    title,
    missing: sizeOf(part(id, missing)),
  }));
  report({ total, stored: total - sizeOf(part(module, missing)), modules });
  return part(module, missing);
}

/** Reads what the device holds now. A browser may have cleared it since the last visit. */
export async function survey(): Promise<void> {
  if (running) return;
  try {
    const store = await openStore();
    const whole = !(await count(store)).length && (await store.isMarkedWhole());
    if (!running) report({ state: whole ? "done" : "idle", problem: undefined, module: undefined });
  } catch {
    if (!running) report({ state: "error", problem: "unsupported" });
  }
}

export async function downloadCourse(module?: string): Promise<void> {
  if (running) return;
  const stop = new AbortController();
  running = stop;
  report({ state: "loading", problem: undefined, module });
  const store = await openStore().catch(() => undefined);
  const outcome = store ? await storeAll(store, stop.signal, module) : failure("unsupported");
  // A file that was cut short counts for nothing.
  if (store) await count(store, outcome.state === "idle" ? undefined : module).catch(() => {});
  running = undefined;
  report(outcome);
}

async function storeAll(
  store: Store,
  stop: AbortSignal,
  module?: string,
): Promise<Partial<Progress>> {
  try {
    const missing = await count(store, module);
    // Without this, a browser that runs short of space may clear the course unasked.
    void navigator.storage?.persist?.();
    if (await hasNewRelease()) return failure("outdated");
    await eachFile(missing, async (file) => store.put(file, await fetchCounting(file, stop)));
    if (module) {
      await store.markModule(module);
      return { state: "idle" };
    }
    await store.markWhole();
    return { state: "done" };
  } catch (error) {
    if (stop.aborted) return { state: "stopped" };
    if (error instanceof Mismatch) return failure((await hasNewRelease()) ? "outdated" : "altered");
    return failure(isStorageFull(error) ? "storage" : "network");
  }
}

const failure = (problem: Problem): Partial<Progress> => ({ state: "error", problem });

async function hasNewRelease(): Promise<boolean> {
  const registration = await register();
  if (!registration.active) return false;
  await registration.update().catch(() => {});
  return Boolean(registration.installing ?? registration.waiting);
}

async function fetchCounting(file: CourseFile, stop: AbortSignal): Promise<Response> {
  stop.throwIfAborted();
  const connection = new AbortController();
  const abort = () => connection.abort();
  let timer = setTimeout(abort, STALL_MILLISECONDS);
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      clearTimeout(timer);
      timer = setTimeout(abort, STALL_MILLISECONDS);
      report({ stored: Math.min(progress.stored + chunk.length, progress.total) });
      output.enqueue(chunk);
    },
  });
  stop.addEventListener("abort", abort);
  try {
    const response = await fetch(file.key, { cache: "no-store", signal: connection.signal });
    return await verified(file, new Response(response.body?.pipeThrough(counter), response));
  } finally {
    clearTimeout(timer);
    stop.removeEventListener("abort", abort);
  }
}

export function stopDownload(): void {
  running?.abort();
}

export async function removeCourse(): Promise<void> {
  await caches.delete((await openStore()).cacheName);
  await Promise.all([forgetSnapshots(), forgetInterpreter()]);
  await survey();
}

addEventListener("online", () => {
  if (progress.problem === "network") void downloadCourse(progress.module);
});
