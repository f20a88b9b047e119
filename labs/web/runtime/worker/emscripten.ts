/** The private parts of Pyodide and Emscripten that the runtime uses. Check them on an upgrade. */

export interface FsNode {
  name: string;
  mtime: number;
  usedBytes: number;
  node_ops: {
    lookup(parent: FsNode, name: string): FsNode;
    readdir(node: FsNode): string[];
  };
}

export interface FileSystem {
  ErrnoError: new (code: number) => Error;
  filesystems: {
    MEMFS: { createNode(parent: FsNode, name: string, mode: number, device: 0): FsNode };
    NODEFS: object;
  };
  lookupPath(path: string): { node: FsNode };
  mkdirTree(path: string): void;
  mount(type: object, options: object, path: string): void;
  readdir(path: string): string[];
  lstat(path: string): { mode: number };
  isDir(mode: number): boolean;
}

export interface Emscripten {
  FS: FileSystem;
  HEAP8: Int8Array;
  HEAPU32: Uint32Array;
  wasmTable: WebAssembly.Table;
  LDSO: { loadedLibsByHandle: Record<number, { name: string }> };
  API: {
    config: { _makeSnapshot?: boolean };
    makeSnapshot(serializer: (value: unknown) => unknown): Uint8Array<ArrayBuffer>;
    on_fatal?: (error: unknown) => void;
  };
  /** Where the next native module goes. The build adds this hook to the loader. */
  nativeAddress?: number;
  growMemory(size: number): void;
  loadDynamicLibrary(path: string, flags: object, scope: object, handle?: number): void;
}

export interface Settings {
  preRun: ((module: Emscripten) => void)[];
  instantiateWasm(
    imports: { env: WebAssembly.ModuleImports },
    done: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void,
  ): object;
}
