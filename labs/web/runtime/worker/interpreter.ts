/** Answers requests with one Python. The browser's worker and the Node host both wrap this. */

import { decompress } from "fzstd";
import { downloading } from "../libraries";
import type { FileIndex, Packs, Reply, Request, RuntimeEvent, Snapshot } from "../protocol";
import { type BootOptions, boot } from "./boot";
import { readSnapshot, takeSnapshot } from "./memory";

export interface Platform {
  emptyFile: string;
  /** Blocks until a file of the runtime has come. Python cannot wait inside an import. */
  fetchNow(file: string): Uint8Array;
  send(reply: Reply): void;
}

/** A heap never shrinks. All the frameworks together need less than this. */
const SPENT_BYTES = 640 * 2 ** 20;

/** Packs are unpacked again when next read, so an idle worker keeps only their small form. */
const IDLE_MILLISECONDS = 20_000;

type Message<Type> = Extract<Request, { type: Type }>;

export function createInterpreter({ emptyFile, fetchNow, send }: Platform) {
  const zipped: Packs = {};
  let unzipped: Packs = {};
  let idle: ReturnType<typeof setTimeout> | undefined;
  let opened: Omit<BootOptions, "wasm">;
  let python: Awaited<ReturnType<typeof boot>>;
  let missingPack: string | undefined;
  let ranShort = false;
  const emit = (event: RuntimeEvent) => send({ type: "event", event });
  const emitJson = (event: string) => emit(JSON.parse(event));

  function unpack({ file, label, size }: FileIndex["packs"][number]): Uint8Array {
    if (zipped[file]) return decompress(zipped[file]);
    emit(downloading(label, 0, size));
    try {
      const fetched = fetchNow(file);
      const content = decompress(fetched);
      zipped[file] = fetched;
      return content;
    } finally {
      emit({ type: "running" });
    }
  }

  async function open({ loader, index, snapshot }: Message<"open">): Promise<void> {
    const { packs, tree }: FileIndex = JSON.parse(new TextDecoder().decode(decompress(index)));
    const readPack = (number: number, essential: boolean) => {
      const pack = packs[number] as FileIndex["packs"][number];
      try {
        unzipped[pack.file] ??= unpack(pack);
      } catch {
        if (essential) missingPack = pack.file;
      }
      return unzipped[pack.file];
    };
    const arriving = Promise.all([snapshot && readSnapshot(snapshot), import(loader)]);
    // A cold start reads all of these, and a restored one only the native modules.
    for (const [number, { file }] of packs.entries()) {
      if (zipped[file] && (!snapshot || file.includes("-native."))) readPack(number, false);
    }
    const [restored] = await arriving;
    opened = { loader, emptyFile, tree, readPack, snapshot: restored };
  }

  async function start({ wasm }: Message<"start">): Promise<void> {
    const { snapshot } = opened;
    const onMemoryRefused = () => {
      ranShort = true;
    };
    python = await boot({ ...opened, wasm, onMemoryRefused });
    python.module.API.on_fatal = (error) => fail("fatal", error);
    python.pyodide.runPython(
      `__import__("labkit.worker.packs").worker.packs.${snapshot ? "resume" : "start"}()`,
    );
  }

  function load({ libraries, snapshotOf }: Message<"load">): Snapshot | undefined {
    for (const { setup } of libraries) {
      python.pyodide.runPython(
        `__import__("labkit.worker.packs").worker.packs.load(${JSON.stringify(setup)})`,
      );
    }
    try {
      return snapshotOf && takeSnapshot(python.module, snapshotOf);
    } catch (error) {
      console.warn("No snapshot was made:", error);
      return undefined;
    }
  }

  let dispatch: (target: string, args: string, emit: typeof emitJson) => Promise<string>;

  async function call({ target, args }: Message<"call">): Promise<unknown> {
    dispatch ??= python.pyodide.pyimport("labkit.worker.host").dispatch;
    const { value, error } = JSON.parse(await dispatch(target, args, emitJson));
    if (error) throw error;
    return value;
  }

  function fail(cause: "error" | "fatal", error: unknown): void {
    if (missingPack) send({ type: "failed", cause: "download", detail: missingPack });
    else send({ type: "failed", cause: ranShort ? "memory" : cause, detail: String(error) });
  }

  function perform(request: Request): unknown {
    if (request.type === "call") return call(request);
    if (request.type === "start") return start(request);
    Object.assign(zipped, request.packs);
    return request.type === "open" ? open(request) : load(request);
  }

  return async (request: Request): Promise<void> => {
    try {
      const value = await perform(request);
      // Python saw only an I/O error, and may be left with a library half imported.
      if (missingPack) throw new Error(missingPack);
      const spent =
        request.type === "call" && (ranShort || python.module.HEAPU32.byteLength > SPENT_BYTES);
      send({ type: "done", value, spent });
      clearTimeout(idle);
      idle = setTimeout(() => {
        unzipped = {};
      }, IDLE_MILLISECONDS);
    } catch (error) {
      fail("error", error);
    }
  };
}
