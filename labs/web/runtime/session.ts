/** One worker, from its start to its end. It answers one request at a time. */

import { checkScript, compileWasm, fetchBytes, runtimeUrl } from "./downloads";
import * as failures from "./failures";
import type {
  Asset,
  Library,
  Manifest,
  Packs,
  Reply,
  Request,
  RuntimeEvent,
  Snapshot,
} from "./protocol";
import { findSnapshot, forgetSnapshots, keepSnapshot } from "./snapshots";

/** For work that shows no progress: starting, importing a framework, fetching inside an import. */
const SILENCE_SECONDS = 120;
/** A fetch inside an import gets more time by its size, as on a very slow link. */
const SLOWEST_BYTES_A_SECOND = 10_000;

export async function fetchPacks(libraries: Library[], only = (_: Asset) => true): Promise<Packs> {
  const assets = libraries.flatMap(({ packs }) => packs).filter(only);
  const fetched = assets.map(async ({ file }) => [file, await fetchBytes(file)]);
  return Object.fromEntries(await Promise.all(fetched));
}

/** Everything that a worker needs in order to start. */
export function fetchPython(manifest: Manifest) {
  return Promise.all([compileWasm(manifest.wasm), fetchOpening(manifest)]);
}

/** What a worker can unpack while the interpreter, the largest file, is still on its way. */
export function fetchOpening(manifest: Manifest) {
  void compileWasm(manifest.wasm).catch(() => {}); // Whoever awaits it reports a failure.
  return Promise.all([
    fetchBytes(manifest.index.file),
    fetchPacks(manifest.libraries.slice(0, 1)),
    checkScript(manifest.loader.file),
    checkScript(manifest.worker),
  ]);
}

export class Session {
  /** Libraries that are imported. */
  readonly loaded = new Set<string>();
  /** No call has run yet, so the memory is fit for a snapshot. */
  pristine = true;
  ended = false;
  private readonly packsSent = new Set<string>();
  private readonly worker: Worker;
  private pending?: { receive(reply: Reply): void; fail(failure: failures.Failure): void };

  private constructor(readonly manifest: Manifest) {
    this.worker = new Worker(runtimeUrl(manifest.worker), { type: "module", name: "python" });
    this.worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if (this.pending) this.pending.receive(data);
      else if (data.type === "failed") this.end();
    };
    // An error with a message is a stray one from a script; without one, the worker never loaded.
    this.worker.onerror = (event) => {
      if (!event.message) this.end(failures.downloadFailed(manifest.worker));
      else if (this.pristine) this.end(failures.cannotStart(event.message));
    };
  }

  /** Starts from the snapshot nearest to `libraries`, or from nothing if that fails. */
  static async start(manifest: Manifest, libraries: Library[]): Promise<Session> {
    const compiling = compileWasm(manifest.wasm);
    const fetching = fetchOpening(manifest);
    fetching.catch(() => {}); // It is awaited below.
    // Its script loads while the files are read.
    const first = new Session(manifest);
    const snapshot = await findSnapshot(manifest, libraries);
    const begin = async (session: Session, snapshot?: Snapshot) => {
      try {
        const inside = manifest.libraries.filter(({ name }) => snapshot?.libraries.includes(name));
        const [[index, packs], natives] = await Promise.all([
          fetching,
          fetchPacks(inside, ({ file }) => file.includes("-native.")),
        ]);
        if (session.ended) throw failures.downloadFailed(manifest.worker);
        const loader = runtimeUrl(manifest.loader.file);
        const unsent = session.unsent({ ...packs, ...natives });
        const opening = session.ask({ type: "open", loader, index, packs: unsent, snapshot });
        const [wasm] = await Promise.all([compiling, opening]);
        await session.ask({ type: "start", wasm });
        for (const { name } of inside) session.loaded.add(name);
        return session;
      } catch (error) {
        session.end();
        throw error;
      }
    };
    if (!snapshot) return begin(first);
    return begin(first, snapshot).catch(async () => {
      await Promise.all([compiling, fetching]); // A download that failed is not the snapshot's fault.
      await forgetSnapshots();
      return begin(new Session(manifest));
    });
  }

  lacks(libraries: Library[]): Library[] {
    const sent = ({ file }: Asset) => this.packsSent.has(file);
    return libraries.filter(({ name, packs }) => !this.loaded.has(name) || !packs.every(sent));
  }

  /** Imports libraries, and keeps a snapshot of the result if no call has run. */
  async load(wanted: Library[]): Promise<void> {
    if (!this.lacks(wanted).length) return;
    const packs = this.unsent(await fetchPacks(wanted));
    const libraries = wanted.filter(({ name }) => !this.loaded.has(name));
    for (const { name } of libraries) this.loaded.add(name);
    const snapshotOf = this.pristine && libraries.length ? [...this.loaded] : undefined;
    const snapshot = await this.ask({ type: "load", libraries, packs, snapshotOf });
    if (snapshot) void keepSnapshot(this.manifest, snapshot as Snapshot);
  }

  call(target: string, args: string, seconds: number, report: (event: RuntimeEvent) => void) {
    this.pristine = false;
    return this.ask({ type: "call", target, args }, seconds, report);
  }

  /** Ends the worker. What it was asked fails, and nothing more is heard from it. */
  end(failure = failures.stopped()): void {
    this.ended = true;
    this.worker.onmessage = null;
    this.worker.terminate();
    this.pending?.fail(failure);
  }

  private unsent(packs: Packs): Packs {
    const entries = Object.entries(packs).filter(([file]) => !this.packsSent.has(file));
    for (const [file] of entries) this.packsSent.add(file);
    return Object.fromEntries(entries);
  }

  private ask(request: Request, seconds = SILENCE_SECONDS, report?: (event: RuntimeEvent) => void) {
    const calling = request.type === "call";
    const overdue = () => (calling ? failures.timedOut(seconds) : failures.startStalled());
    let timer: ReturnType<typeof setTimeout> | undefined;
    let deadline = performance.now() + seconds * 1000;
    let pausedAt = 0;
    const limit = (milliseconds: number, failure: () => failures.Failure) => {
      clearTimeout(timer);
      timer = setTimeout(() => this.end(failure()), milliseconds);
    };
    // The clock stands still while an import waits for a download, or a real model for its reply.
    const keepTime = (event: RuntimeEvent) => {
      if (event.type === "loading") {
        pausedAt = performance.now();
        const allowed = Math.round(SILENCE_SECONDS + event.total / SLOWEST_BYTES_A_SECOND);
        limit(allowed * 1000, () => failures.downloadStalled(allowed));
      } else if (event.type === "running" && event.waiting) {
        pausedAt = performance.now();
        limit((event.waiting + SILENCE_SECONDS) * 1000, overdue);
      } else if (event.type === "running" && pausedAt) {
        deadline += performance.now() - pausedAt;
        pausedAt = 0;
        limit(deadline - performance.now(), overdue);
      }
    };
    return new Promise<unknown>((resolve, fail) => {
      if (this.ended) return fail(failures.crashed("the worker has ended"));
      const receive = (reply: Reply) => {
        if (reply.type === "done") {
          resolve(reply.value);
          return reply.spent && this.end();
        }
        if (reply.type === "event") {
          keepTime(reply.event);
          return report?.(reply.event);
        }
        const { cause, detail } = reply;
        if (cause === "download") return this.end(failures.downloadFailed(detail));
        if (!calling) return this.end(failures.cannotStart(detail));
        if (cause === "memory") return this.end(failures.outOfMemory());
        this.end(cause === "fatal" ? failures.crashed(detail) : failures.internalError(detail));
      };
      this.pending = { receive, fail };
      limit(seconds * 1000, overdue);
      this.worker.postMessage(request);
    }).finally(() => {
      clearTimeout(timer);
      this.pending = undefined;
    });
  }
}
