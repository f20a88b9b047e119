/** Starts Pyodide on our own files. The same in a browser and under Node. */

import { loadPyodide } from "pyodide";
import type { Folder } from "../protocol";
import type { Emscripten, Settings } from "./emscripten";
import { mountTree, type ReadPack } from "./files";
import { globalByName, type Memory, restore } from "./memory";

/** The Arabic messages about memory state this figure too. */
const MOST_MEMORY = 1024 * 2 ** 20;

export interface BootOptions {
  /** The address of Emscripten's loader script. */
  loader: string;
  wasm: WebAssembly.Module;
  /** The address of an empty file, in place of the zipped standard library. */
  emptyFile: string;
  tree: Folder;
  readPack: ReadPack;
  snapshot?: Memory;
  env?: Record<string, string>;
  onMemoryRefused?(): void;
}

export async function boot({ loader, wasm, emptyFile, tree, readPack, ...rest }: BootOptions) {
  const { snapshot, env, onMemoryRefused } = rest;
  const create: (settings: Settings) => Promise<Emscripten> = (await import(loader)).default;
  let module: Emscripten | undefined;
  // Pyodide would read every package's metadata as it starts, and then refuse to make a snapshot.
  let started = false;
  const listed = (name: string) => started || !name.endsWith(".dist-info");

  const createPyodideModule = async (settings: Settings) => {
    settings.preRun.unshift(({ FS }) => mountTree(FS, "/lib", tree, readPack, listed));
    module = await new Promise<Emscripten>((resolve, reject) => {
      settings.instantiateWasm = (imports, done) => {
        Object.assign(imports.env, errorMarker(), cappedHeap(imports.env, onMemoryRefused));
        WebAssembly.instantiate(wasm, imports)
          .then((instance) => done(instance, wasm))
          .catch(reject);
        return {};
      };
      create(settings).then(resolve, reject);
    });
    if (snapshot) restore(module, snapshot);
    return module;
  };

  const pyodide = await loadPyodide({
    createPyodideModule,
    indexURL: "/",
    stdLibURL: emptyFile,
    lockFileContents: { info: PYODIDE_INFO, packages: {} },
    env: { PYTHONPATH: `/lib/${Object.keys(tree)[0]}`, ...env },
    stdin: () => null,
    stdout: console.warn,
    stderr: console.warn,
    _loadSnapshot: snapshot?.memory.header,
    _snapshotDeserializer: globalByName,
  } as unknown as Parameters<typeof loadPyodide>[0]);
  started = true;
  return { pyodide, module: module as Emscripten };
}

/** The `info` of Pyodide's lock file, filled in by the build. */
declare const PYODIDE_INFO: object;

/** Past the cap, Python raises a MemoryError long before the device runs short. */
function cappedHeap(env: WebAssembly.ModuleImports, onRefused?: () => void) {
  const resize = env.emscripten_resize_heap as (bytes: number) => boolean;
  return {
    emscripten_resize_heap(bytes: number): boolean {
      const granted = bytes >>> 0 <= MOST_MEMORY && resize(bytes);
      if (!granted) onRefused?.();
      return granted;
    },
  };
}

/** Two imports that Pyodide's own instantiation would supply. */
function errorMarker() {
  const marker = Symbol("error marker");
  return {
    Jsv_GetError_import: () => marker,
    JsvError_Check: (value: unknown) => value === marker,
  };
}
