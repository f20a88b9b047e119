/**
 * Takes and restores snapshots. Pyodide's own hold only the heap, so this adds what lives outside
 * it: native modules such as pydantic-core, and the folders that imports made.
 */

import type { Snapshot } from "../protocol";
import type { Emscripten, FileSystem } from "./emscripten";

/** Where Emscripten's record of a native module keeps the address of its data. */
const ADDRESS_FIELD = 12;
const WRITABLE = ["/home/pyodide", "/tmp"];

export type Memory = Snapshot<Uint8Array<ArrayBuffer>>;

export function takeSnapshot(module: Emscripten, libraries: string[]): Memory {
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
  return {
    libraries,
    natives: natives.sort((a, b) => tableStart(a.handle) - tableStart(b.handle)),
    tableLength: module.wasmTable.length,
    folders: WRITABLE.flatMap((root) => foldersIn(module.FS, root)),
    memory: module.API.makeSnapshot(globalName),
  };
}

/** Runs just before Pyodide copies the heap back. */
export function prepareRestore(module: Emscripten, snapshot: Memory): void {
  module.growMemory(snapshot.memory.length);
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
