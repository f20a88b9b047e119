/** The page's way into Python. One worker serves every lab and outlives instant navigation. */

import { arrived, fetchManifest, forgetManifest, watchDownloads } from "./downloads";
import { cannotStart, Failure, stopped } from "./failures";
import { librariesFor, type Wanted, withTarget } from "./libraries";
import type { Library, Manifest, Outcome, RuntimeEvent } from "./protocol";
import { fetchPacks, fetchPython, Session } from "./session";
import { findSnapshot } from "./snapshots";

export type { Outcome, RuntimeEvent };

export interface CallOptions extends Wanted {
  /** Seconds that the call may run, not counting downloads or the loading of libraries. */
  timeLimit?: number;
  onEvent?: (event: RuntimeEvent) => void;
  /** Aborting stops the call. */
  signal?: AbortSignal;
}

type Report = (event: RuntimeEvent) => void;

const DEFAULT_SECONDS = 30;

let session: Session | undefined;
let queue: Promise<unknown> = Promise.resolve();
let background: Promise<unknown> = Promise.resolve();

/** Calls the Python function "module:name" with keyword arguments. It never rejects. */
export async function callPython<T>(
  target: string,
  args: object = {},
  options: CallOptions = {},
): Promise<Outcome<T>> {
  const { signal, onEvent, timeLimit = DEFAULT_SECONDS } = options;
  if (signal?.aborted) return stopped().outcome;
  const report: Report = (event) => signal?.aborted || onEvent?.(event);
  const json = JSON.stringify(args);
  const wanted = withTarget(target, options);
  const plan = untilAborted(download(wanted, report), signal);
  plan.catch(() => {}); // It is awaited when this call's turn comes.

  const run = async () => {
    const { manifest, libraries } = await plan;
    const python = await prepare(manifest, libraries);
    if (signal?.aborted) throw stopped();
    const stop = () => python.end();
    signal?.addEventListener("abort", stop);
    report({ type: "running" });
    try {
      return (await python.call(target, json, timeLimit, report)) as T;
    } finally {
      signal?.removeEventListener("abort", stop);
      if (python.ended) void enqueue(() => prepare(manifest, libraries)).catch(() => {});
      else snapshotInBackground(manifest, libraries);
    }
  };

  try {
    return { ok: true, value: await untilAborted(enqueue(run), signal) };
  } catch (error) {
    const failure = error instanceof Failure ? error : cannotStart(String(error));
    if (failure.reason === "startup") forgetManifest();
    return failure.outcome;
  }
}

/** Gets Python ready while the learner reads, unless they have asked to save data. */
export function warmPython(wanted: Wanted = {}): void {
  const { connection } = navigator as { connection?: { saveData?: boolean } };
  if (connection?.saveData || matchMedia("(prefers-reduced-data: reduce)").matches) return;
  download(wanted, () => {})
    .then(({ manifest, libraries }) => enqueue(() => prepare(manifest, libraries)))
    // The call that follows tries again, and tells the learner what went wrong.
    .catch(() => {});
}

function enqueue<T>(job: () => Promise<T>): Promise<T> {
  const result = queue.then(job);
  queue = result.catch(() => {});
  return result;
}

function untilAborted<T>(work: Promise<T>, signal?: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const stop = () => reject(stopped());
    signal?.addEventListener("abort", stop);
    work.then(resolve, reject).finally(() => signal?.removeEventListener("abort", stop));
  });
}

/** Downloads run outside the queue, so that a large one holds up no other lab. */
async function download(wanted: Wanted, report: Report) {
  const manifest = await fetchManifest();
  const libraries = librariesFor(manifest, wanted);
  const running = isCurrent(session, manifest) ? session : undefined;
  const missing = running?.lacks(libraries) ?? libraries;
  const [first] = missing;
  if (!first) return { manifest, libraries };

  const python = running ? [] : [manifest.wasm, manifest.loader, manifest.index];
  const packs = new Map(missing.flatMap(({ packs }) => packs.map((pack) => [pack.file, pack])));
  const assets = [...python, ...packs.values()];
  const total = assets.reduce((sum, asset) => sum + asset.transfer, 0);
  const { label } = missing.findLast(({ framework }) => framework) ?? first;
  const show = () => report({ type: "loading", label, loaded: arrived(assets), total });
  const unwatch = watchDownloads(show);
  show();
  try {
    await fetchPython(manifest);
    // Python starts while the libraries are still on their way.
    starting ??= running ? undefined : start(manifest, libraries);
    await fetchPacks(missing);
  } finally {
    unwatch();
  }
  return { manifest, libraries };
}

let starting: Promise<Session> | undefined;

function start(manifest: Manifest, libraries: Library[]): Promise<Session> {
  const started = Session.start(manifest, libraries);
  started.catch(() => {}); // `prepare` reports it.
  return started;
}

function isCurrent(candidate: Session | undefined, manifest: Manifest): candidate is Session {
  return candidate?.ended === false && candidate.manifest.build === manifest.build;
}

/** A live worker with these libraries imported. Runs only inside the queue. */
async function prepare(manifest: Manifest, libraries: Library[]): Promise<Session> {
  const adopt = async (next: Promise<Session>) => {
    starting = next;
    try {
      const started = await next;
      // A download that outlasted another lab's start has begun a worker too many.
      if (isCurrent(session, manifest)) started.end();
      else [session] = [started, session?.end()];
    } finally {
      starting = undefined;
    }
  };
  if (starting) await adopt(starting);
  if (session?.pristine && (await snapshotIsAhead(session, libraries))) session.end();
  if (!isCurrent(session, manifest)) await adopt(start(manifest, libraries));
  const python = session as Session;
  await python.load(libraries);
  return python;
}

/** Restoring a framework is quicker than importing it. */
async function snapshotIsAhead(python: Session, libraries: Library[]): Promise<boolean> {
  const frameworks = python.lacks(libraries).filter(({ framework }) => framework);
  if (!frameworks.length) return false;
  const snapshot = await findSnapshot(python.manifest, libraries);
  return frameworks.some(({ name }) => snapshot?.libraries.includes(name));
}

const snapshotted = new Set<string>();

/** A worker that has run a learner's code cannot give a snapshot, so a short-lived one does. */
function snapshotInBackground(manifest: Manifest, libraries: Library[]): void {
  const key = libraries.map(({ name }) => name).join();
  if (snapshotted.has(key)) return;
  snapshotted.add(key);
  const make = async () => {
    const snapshot = await findSnapshot(manifest, libraries);
    if (!snapshot || libraries.every(({ name }) => snapshot.libraries.includes(name))) return;
    const helper = await Session.start(manifest, libraries);
    await helper.load(libraries).finally(() => helper.end());
  };
  background = background.then(make).catch(() => {});
}
