/** Answers requests with one Python. The browser's worker and the Node host both wrap this. */

import { gunzipSync, strFromU8 } from "fflate";
import { downloading } from "../libraries";
import type { FileIndex, Packs, Reply, Request, RuntimeEvent, Snapshot } from "../protocol";
import { type BootOptions, boot } from "./boot";
import { takeSnapshot } from "./memory";

export interface Platform {
  emptyFile: string;
  /** Blocks until a file of the runtime has come. Python cannot wait inside an import. */
  fetchNow(file: string): Uint8Array;
  send(reply: Reply): void;
}

/** A heap never shrinks. All the frameworks together need less than this. */
const SPENT_BYTES = 640 * 2 ** 20;

type Message<Type> = Extract<Request, { type: Type }>;

export function createInterpreter({ emptyFile, fetchNow, send }: Platform) {
  const zipped: Packs = {};
  const unzipped: Packs = {};
  let opened: Omit<BootOptions, "wasm">;
  let python: Awaited<ReturnType<typeof boot>>;
  let missingPack: string | undefined;
  let ranShort = false;
  const emit = (event: RuntimeEvent) => send({ type: "event", event });
  const emitJson = (event: string) => emit(JSON.parse(event));

  function unpack({ file, label, size }: FileIndex["packs"][number]): Uint8Array {
    if (zipped[file]) return gunzipSync(zipped[file]);
    emit(downloading(label, 0, size));
    try {
      return gunzipSync(fetchNow(file));
    } finally {
      emit({ type: "running" });
    }
  }

  async function open({ loader, index, snapshot }: Message<"open">): Promise<void> {
    const { packs, tree }: FileIndex = JSON.parse(strFromU8(gunzipSync(index)));
    const readPack = (number: number, essential: boolean) => {
      const pack = packs[number] as FileIndex["packs"][number];
      try {
        unzipped[pack.file] ??= unpack(pack);
        delete zipped[pack.file];
      } catch {
        if (essential) missingPack = pack.file;
      }
      return unzipped[pack.file];
    };
    const [memory] = await Promise.all([snapshot?.memory.arrayBuffer(), import(loader)]);
    const restored = snapshot && memory && { ...snapshot, memory: new Uint8Array(memory) };
    // A cold start reads all of these, and a restored one hardly any.
    for (const [number, { file }] of packs.entries()) {
      if (!snapshot && zipped[file]) readPack(number, false);
    }
    opened = { loader, emptyFile, tree, readPack, snapshot: restored };
  }

  async function start({ wasm }: Message<"start">): Promise<void> {
    const { snapshot } = opened;
    const onMemoryRefused = () => {
      ranShort = true;
    };
    python = await boot({ ...opened, wasm, onMemoryRefused });
    // Pyodide keeps its options, and this copy is as large as the heap.
    Object.assign(python.module.API.config, { _loadSnapshot: undefined });
    if (snapshot) snapshot.memory = new Uint8Array();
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
      const snapshot = snapshotOf && takeSnapshot(python.module, snapshotOf);
      return snapshot && { ...snapshot, memory: new Blob([snapshot.memory]) };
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
    } catch (error) {
      fail("error", error);
    }
  };
}
