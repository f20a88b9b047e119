/**
 * Takes and restores snapshots. Pyodide's own hold only the heap, so this adds what lives outside
 * it: native modules such as pydantic-core, and the folders that imports made.
 */

import type { Snapshot } from "../protocol";
import type { Emscripten, FileSystem } from "./emscripten";

/** Where Emscripten's record of a native module keeps the address of its data. */
const ADDRESS_FIELD = 12;
const WRITABLE = ["/home/pyodide", "/tmp"];

/** A heap is copied in pieces, so that a second whole copy of it is never in memory. */
const PIECE_BYTES = 4 * 2 ** 20;
const PAGE_BYTES = 2 ** 16;
/** A browser moves a Blob out of the page in the background. This many may be on their way. */
const PIECES_IN_FLIGHT = 2;

export type Memory = Snapshot<{ header: ArrayBuffer; parts: ArrayBuffer[] }>;

export function takeSnapshot(module: Emscripten, libraries: string[]): Snapshot {
  // Set this late, since at start-up it would wrap the `js` module in proxies that break getters.
  module.API.config._makeSnapshot = true;
  const natives = Object.entries(module.LDSO.loadedLibsByHandle)
    .filter(([, { name }]) => name.endsWith(".so"))
    .map(([handle, { name }]) => ({
      path: name,
      handle: Number(handle),
      address: module.HEAPU32[(Number(handle) + ADDRESS_FIELD) / 4] ?? 0,
    }));
  const tableStart = (handle: number) => module.HEAPU32[(handle + ADDRESS_FIELD) / 4 + 2] ?? 0;
  const header = headerOf(module);
  const pieces = usedPieces(module.HEAPU32);
  return {
    libraries,
    natives: natives.sort((a, b) => tableStart(a.handle) - tableStart(b.handle)),
    tableLength: module.wasmTable.length,
    folders: WRITABLE.flatMap((root) => foldersIn(module.FS, root)),
    heapSize: module.HEAPU32.byteLength,
    pieces,
    memory: new Blob([header, ...copyOut(module.HEAPU32.buffer as ArrayBuffer, pieces)]),
  };
}

export async function readSnapshot(snapshot: Snapshot): Promise<Memory> {
  const { memory, pieces } = snapshot;
  let end = memory.size - pieces.reduce((sum, [, size]) => sum + size, 0);
  const reading = [memory.slice(0, end).arrayBuffer()];
  for (const [, size] of pieces) {
    reading.push(memory.slice(end, end + size).arrayBuffer());
    end += size;
  }
  const [header, ...parts] = await Promise.all(reading);
  return { ...snapshot, memory: { header: header as ArrayBuffer, parts } };
}

/** Puts the heap back. Pyodide, given only the header, then restores its own records. */
export function restore(module: Emscripten, snapshot: Memory): void {
  module.growMemory(snapshot.heapSize);
  for (const folder of snapshot.folders) module.FS.mkdirTree(folder);
  // The same order and addresses give the same function pointers as the heap holds.
  for (const { path, handle, address } of snapshot.natives) {
    module.nativeAddress = address;
    module.HEAPU32.fill(0, handle / 4, handle / 4 + 9);
    module.loadDynamicLibrary(path, { global: false, nodelete: true }, {}, handle);
  }
  module.nativeAddress = undefined;
  if (module.wasmTable.length !== snapshot.tableLength) {
    throw new Error("The snapshot's function table cannot be rebuilt");
  }
  // Only pages that hold something are written, so the rest take up no memory.
  const heap = module.HEAP8;
  for (const [address, size] of usedPieces(module.HEAPU32)) heap.fill(0, address, address + size);
  for (const [address] of snapshot.pieces) {
    const part = snapshot.memory.parts.shift() as ArrayBuffer;
    heap.set(new Int8Array(part), address);
    // Frees it now. An idle worker may not collect garbage for a long time.
    (part as { transfer?(size: number): unknown }).transfer?.(0);
  }
}

/** Pyodide's snapshot of an empty heap. */
function headerOf(module: Emscripten): Uint8Array<ArrayBuffer> {
  const heap = module.HEAP8;
  module.HEAP8 = new Int8Array();
  try {
    return module.API.makeSnapshot(globalName);
  } finally {
    module.HEAP8 = heap;
  }
}

function usedPieces(heap: Uint32Array): Snapshot["pieces"] {
  const pieces: Snapshot["pieces"] = [];
  for (let page = 0; page < heap.byteLength; page += PAGE_BYTES) {
    const end = (page + PAGE_BYTES) / 4;
    let word = page / 4;
    while (word < end && heap[word] === 0) word++;
    if (word === end) continue;
    const last = pieces.at(-1);
    if (last && last[0] + last[1] === page && last[1] < PIECE_BYTES) last[1] += PAGE_BYTES;
    else pieces.push([page, PAGE_BYTES]);
  }
  return pieces;
}

declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

/** It blocks, since any callback that ran in between could change the heap. */
function copyOut(heap: ArrayBuffer, pieces: Snapshot["pieces"]): Blob[] {
  const blobs: Blob[] = [];
  for (const [address, size] of pieces) {
    const earlier = blobs.at(-PIECES_IN_FLIGHT);
    if (earlier) new FileReaderSync().readAsArrayBuffer(earlier.slice(0, 1));
    blobs.push(new Blob([new Uint8Array(heap, address, size)]));
  }
  return blobs;
}

export const globalByName = (name: string): unknown => Reflect.get(globalThis, name);

function globalName(value: unknown): string {
  const names = Object.getOwnPropertyNames(globalThis);
  const name = names.find((each) => globalByName(each) === value);
  if (!name) throw new Error("Python holds a JavaScript object that a snapshot cannot keep");
  return name;
}

function foldersIn(fs: FileSystem, parent: string): string[] {
  return fs
    .readdir(parent)
    .filter((name) => name !== "." && name !== "..")
    .map((name) => `${parent}/${name}`)
    .filter((path) => fs.isDir(fs.lstat(path).mode))
    .flatMap((path) => [path, ...foldersIn(fs, path)]);
}
