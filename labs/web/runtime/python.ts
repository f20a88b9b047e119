/** The page's way into Python. One worker serves every lab and outlives instant navigation. */

import { endStandby, keepStandby, takeStandby } from "./background";
import { arrived, fetchManifest, forgetManifest, watchDownloads } from "./downloads";
import { cannotStart, Failure, stopped } from "./failures";
import { downloading, librariesFor, type Wanted, withTarget } from "./libraries";
import { declare, declaredLibraries, librariesInUse, noteRun } from "./needs";
import type { Library, Manifest, Outcome, RuntimeEvent } from "./protocol";
import { fetchOpening, fetchPacks, fetchPython, Session } from "./session";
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
/** A run this long may be about to be stopped. */
const LONG_RUN_MILLISECONDS = 1000;
/** Drawing progress for every chunk would take the processor from Python's start. */
const PROGRESS_MILLISECONDS = 150;
/** How often a worker that holds a framework is asked whether the page still needs it. */
const REVIEW_MILLISECONDS = 30_000;

let review: ReturnType<typeof setTimeout> | undefined;
let warming: Promise<unknown> = Promise.resolve();

let session: Session | undefined;
let queue: Promise<unknown> = Promise.resolve();
let downloads: Promise<unknown> = Promise.resolve();

/** Told of each call as it is made, so that background work can give way. */
export const beforeCall = new Set<(wanted: Wanted) => void>();
export const hasStarted = () => session !== undefined;

/** Resolves when what the labs have asked for so far has been downloaded and done. */
export const settled = () => downloads.then(() => queue);

/** Calls the Python function "module:name" with keyword arguments. It never rejects. */
export async function callPython<T>(
  target: string,
  args: object = {},
  options: CallOptions = {},
): Promise<Outcome<T>> {
  const { signal, onEvent, timeLimit = DEFAULT_SECONDS } = options;
  if (signal?.aborted) return stopped().outcome;
  let over = false;
  const report: Report = (event) => over || signal?.aborted || onEvent?.(event);
  const json = JSON.stringify(args);
  const wanted = withTarget(target, options);
  for (const tell of beforeCall) tell(wanted);
  noteRun(wanted);
  // A failure here comes again when this call's turn does, and is reported then.
  download(wanted, report).catch(() => {});

  const run = async () => {
    const python = await prepare(wanted, signal);
    if (signal?.aborted) throw stopped();
    const stop = () => python.end();
    signal?.addEventListener("abort", stop);
    report({ type: "running" });
    const longRun = setTimeout(keepStandby, LONG_RUN_MILLISECONDS, python.manifest);
    try {
      return (await python.call(target, json, timeLimit, report)) as T;
    } finally {
      signal?.removeEventListener("abort", stop);
      clearTimeout(longRun);
      if (python.ended) void enqueue(() => prepare(wanted)).catch(() => {});
      else void endStandby(python.manifest);
    }
  };

  try {
    return { ok: true, value: await untilAborted(enqueue(run), signal) };
  } catch (error) {
    const failure = error instanceof Failure ? error : cannotStart(String(error));
    // A new release may have replaced the files that the manifest names.
    if (failure.reason === "startup") forgetManifest();
    return failure.outcome;
  } finally {
    over = true;
  }
}

export function savesData(): boolean {
  const { connection } = navigator as { connection?: { saveData?: boolean } };
  return Boolean(connection?.saveData) || matchMedia("(prefers-reduced-data: reduce)").matches;
}

/** Gets Python ready while the learner reads, unless they have asked to save data. */
export function warmPython(wanted: Wanted = {}): void {
  if (savesData()) return;
  declare(wanted);
  const asker = location.pathname;
  const warm = async () => {
    if (asker !== location.pathname) return;
    await Promise.all([enqueue(() => start(wanted)), download(wanted, () => {})]);
    if (asker === location.pathname) await enqueue(() => prepare(wanted));
    await queue;
  };
  // In the page's order, so that the first lab has the whole link.
  // After a failure, the call that follows tries again, and tells the learner what went wrong.
  warming = warming.then(warm).catch(() => {});
}

/**
 * The same, for a page that is still loading. `firstLab` gives its first lab's code, once parsed.
 * The learner's saved code only picks among the snapshots that the device has. It loads nothing.
 */
export function warmPythonFor(firstLab: () => { code: string; saved: string } | undefined): void {
  if (savesData()) return;
  const begin = async (manifest: Manifest) => {
    fetchOpening(manifest).catch(() => {});
    if (!firstLab()) await fetchOpening(manifest);
    const { code = "", saved = "" } = firstLab() ?? {};
    enqueue(() => start({ code: `${code}\n${saved}` })).catch(() => {});
    warmPython({ code });
  };
  fetchManifest()
    .then(begin)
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
    if (signal?.aborted) stop();
    signal?.addEventListener("abort", stop);
    work.then(resolve, reject).finally(() => signal?.removeEventListener("abort", stop));
  });
}

/** Downloads start outside the queue, so that a large one holds up no other lab. */
function download(wanted: Wanted, report: Report): Promise<void> {
  const fetched = fetchMissing(wanted, report);
  downloads = Promise.allSettled([downloads, fetched]).then(() => {});
  return fetched;
}

async function fetchMissing(wanted: Wanted, report: Report): Promise<void> {
  const manifest = await fetchManifest();
  const libraries = librariesFor(manifest, wanted);
  const running = liveSession(manifest);
  const missing = running?.lacks(libraries) ?? libraries;
  const main = missing.findLast(({ framework }) => framework) ?? missing[0];
  if (!main) return;

  const python = running ? [] : [manifest.wasm, manifest.loader, manifest.index];
  const packs = new Map(missing.flatMap(({ packs }) => packs.map((pack) => [pack.file, pack])));
  const assets = [...python, ...packs.values()];
  const total = assets.reduce((sum, asset) => sum + asset.transfer, 0);
  let nextShowing = 0;
  const show = () => {
    if (performance.now() < nextShowing) return;
    nextShowing = performance.now() + PROGRESS_MILLISECONDS;
    report(downloading(main.label, arrived(assets), total));
  };
  const unwatch = watchDownloads(show);
  if (arrived(assets) < total) show();
  try {
    // One after the other, so that Python starts while the libraries are on their way.
    await fetchPython(manifest);
    await fetchPacks(missing);
  } finally {
    unwatch();
  }
  report({ type: "loading", label: `يجري تجهيز ${main.label}…`, loaded: 0, total: 0 });
}

function liveSession(manifest: Manifest): Session | undefined {
  return session?.ended === false && session.manifest.build === manifest.build
    ? session
    : undefined;
}

/** A live worker with the wanted libraries imported. Runs only inside the queue. */
async function prepare(wanted: Wanted, signal?: AbortSignal): Promise<Session> {
  let { python, libraries } = await start(wanted, signal);
  await untilAborted(fetchPacks(libraries), signal);
  if (isBetterReplaced(python, libraries)) python = await replace(python.manifest, libraries);
  await python.load(libraries);
  reviewLater(python);
  return python;
}

const isSame = (library: Library) => (other: Library) => other.name === library.name;

const frameworksOf = ({ manifest, loaded }: Session) =>
  manifest.libraries.filter(({ name, framework }) => framework && loaded.has(name));

/** A new framework gets a new worker, which frees the last one's memory and can give a snapshot. */
function isBetterReplaced(python: Session, libraries: Library[]): boolean {
  if (libraries.every(({ name, framework }) => !framework || python.loaded.has(name))) return false;
  const others = frameworksOf(python).filter((library) => !libraries.some(isSame(library)));
  const declared = declaredLibraries(python.manifest);
  if (others.some((library) => declared.some(isSame(library)))) return false;
  return others.length > 0 || !python.pristine;
}

async function replace(manifest: Manifest, libraries: Library[]): Promise<Session> {
  session?.end();
  session = await Session.start(manifest, libraries);
  return session;
}

/** Ends a worker whose frameworks the page has no use for. */
function reviewLater(python: Session): void {
  clearTimeout(review);
  if (!frameworksOf(python).length) return;
  const decide = async () => {
    if (python.ended) return;
    const used = librariesInUse(python.manifest);
    if (frameworksOf(python).some((library) => used.some(isSame(library)))) reviewLater(python);
    else python.end();
  };
  review = setTimeout(() => enqueue(decide), REVIEW_MILLISECONDS);
}

/** A live worker, and the libraries that are wanted in it. Runs only inside the queue. */
async function start(wanted: Wanted, signal?: AbortSignal) {
  const manifest = await untilAborted(fetchManifest(), signal);
  const libraries = librariesFor(manifest, wanted);
  // A call that is stopped during this download starts no worker.
  if (signal) await untilAborted(fetchOpening(manifest), signal);
  let python = liveSession(manifest);
  if (!python) {
    session?.end();
    python = await takeStandby(manifest);
    session = python;
  }
  if (!python || (python.pristine && (await snapshotIsAhead(python, libraries)))) {
    python = await replace(manifest, libraries);
  }
  return { python, libraries };
}

/** Restoring a framework is quicker than importing it. */
async function snapshotIsAhead(python: Session, libraries: Library[]): Promise<boolean> {
  const frameworks = libraries.filter(
    ({ name, framework }) => framework && !python.loaded.has(name),
  );
  if (!frameworks.length) return false;
  const snapshot = await findSnapshot(python.manifest, libraries);
  return frameworks.some(({ name }) => snapshot?.libraries.includes(name));
}
