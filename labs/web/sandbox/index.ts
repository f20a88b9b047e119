/** Python for code that someone else wrote. Each guest gets a worker that no other has used. */

import { strFromU8 } from "fflate";
import { decompress } from "fzstd";
import { fetchBytes, fetchManifest, runtimeUrl } from "../runtime/downloads";
import * as failures from "../runtime/failures";
import { librariesFor, type Wanted, withTarget } from "../runtime/libraries";
import type { FileIndex, Library, Outcome, Snapshot } from "../runtime/protocol";
import { siteUrl } from "../ui/urls";
import { type Frame, openFrame } from "./frame";
import { connect, type Line, MissingPack, START_SECONDS } from "./line";

const SCRIPT = "assets/app/sandbox.js";
/** Each costs a new start, and code that walks the whole library would ask for hundreds. */
const MOST_PACKS_A_CALL = 12;
const TOO_MANY_PACKS = "تفتح الشيفرة من ملفات المكتبات أكثر مما يسمح به الفحص.";

export interface Guest {
  /** Rejects, with a `Failure`, only when Python could not start or the sandbox was closed. */
  call<T>(target: string, args: object, code: string, seconds: number): Promise<Outcome<T>>;
  leave(): void;
}

/** `common` is what every guest will import. The sandbox closes when the signal fires. */
export async function openSandbox(common: Wanted, signal: AbortSignal): Promise<() => Guest> {
  const manifest = await fetchManifest();
  const [script, wasm, loaderBytes, index] = await Promise.all([
    fetchWhole(siteUrl(SCRIPT)).then(strFromU8),
    fetchWhole(runtimeUrl(manifest.wasm.file)).then(decompress),
    fetchWhole(runtimeUrl(manifest.loader.file)),
    fetchBytes(manifest.index.file),
  ]);
  const frame: Frame = await openFrame(script, wasm, signal);
  const loader = new Blob([loaderBytes as BlobPart], { type: "text/javascript" });
  const listed: FileIndex = JSON.parse(strFromU8(decompress(index)));
  const packs = new Map<string, Blob>();

  /** A worker can make the page fetch nothing but a pack that the runtime lists. */
  async function supply(file: string): Promise<void> {
    if (packs.has(file) || !listed.packs.some((pack) => pack.file === file)) return;
    packs.set(file, new Blob([(await fetchBytes(file)) as BlobPart]));
  }

  /** No guest's code has run in such a worker, so a failure here is the runtime's. */
  async function start(libraries: Library[], snapshot?: Snapshot, snapshotOf?: string[]) {
    await Promise.all(libraries.flatMap((one) => one.packs.map(({ file }) => supply(file))));
    const lacking = libraries.filter(({ name }) => !snapshot?.libraries.includes(name));
    for (;;) {
      const line = connect(frame.spawn({ loader, packs }), signal);
      try {
        await line.ask({ type: "open", loader: "", index, packs: {}, snapshot }, START_SECONDS);
        await line.ask({ type: "start" }, START_SECONDS);
        const load = { type: "load", libraries: lacking, packs: {}, snapshotOf } as const;
        return { line, taken: (await line.ask(load, START_SECONDS)) as Snapshot | undefined };
      } catch (error) {
        if (!(error instanceof MissingPack)) throw error;
        await supply(error.file);
      }
    }
  }

  const shared = librariesFor(manifest, common);
  const sharedNames = shared.map(({ name }) => name);
  const { line: first, taken: snapshot } = await start(shared, undefined, sharedNames);
  first.end();

  return () => {
    let line: Line | undefined;
    const loaded = new Set(shared);

    async function lineFor(wanted: Wanted): Promise<Line> {
      const more = librariesFor(manifest, wanted).filter((library) => !loaded.has(library));
      if (line && !line.ended() && more.length === 0) return line;
      line?.end();
      const libraries = manifest.libraries.filter((one) => loaded.has(one) || more.includes(one));
      line = (await start(libraries, snapshot)).line;
      for (const library of more) loaded.add(library);
      return line;
    }

    async function call<T>(target: string, args: object, code: string, seconds: number) {
      for (let fetched = 0; fetched <= MOST_PACKS_A_CALL; fetched++) {
        const python = await lineFor(withTarget(target, { code }));
        try {
          const value = await python.ask(
            { type: "call", target, args: JSON.stringify(args) },
            seconds,
          );
          return { ok: true, value: value as T } as const;
        } catch (error) {
          if (error instanceof MissingPack) await supply(error.file);
          else if (signal.aborted || !(error instanceof failures.Failure)) throw error;
          else return error.outcome;
        }
      }
      return new failures.Failure("crashed", TOO_MANY_PACKS).outcome;
    }

    return { call, leave: () => line?.end() };
  };
}

/** The labs' own downloads keep the interpreter only compiled, and the frame needs its bytes. */
async function fetchWhole(url: string): Promise<Uint8Array> {
  const bytes = await fetch(url)
    .then((response) => (response.ok ? response.arrayBuffer() : null))
    .catch(() => null);
  if (!bytes) throw failures.downloadFailed(url.slice(siteUrl("").length));
  return new Uint8Array(bytes);
}
