/** What the build, the page and the worker tell each other. */

export type RuntimeEvent =
  | { type: "loading"; label: string; loaded: number; total: number }
  /** With `waiting`, a real model has that many seconds to reply. */
  | { type: "running"; waiting?: number }
  | { type: "output"; text: string };

export type Reason = "stopped" | "timeout" | "startup" | "crashed";
export type Outcome<T> = { ok: true; value: T } | { ok: false; reason: Reason; message: string };

/** A file in assets/runtime. `transfer` is its size on the wire, from a host that compresses. */
export interface Asset {
  file: string;
  size: number;
  transfer: number;
}

export interface Library {
  name: string;
  label: string;
  framework: boolean;
  /** Python that imports the library, so that a snapshot can hold it. */
  setup: string;
  packs: Asset[];
}

export interface Manifest {
  build: string;
  worker: string;
  loader: Asset;
  wasm: Asset;
  index: Asset;
  /** Each comes after those it needs. The first is Python itself. */
  libraries: Library[];
  /** The libraries that importing a dotted name brings in. */
  triggers: Record<string, string[]>;
}

export type FileEntry = [pack: number, offset: number, size: number];
export interface Folder {
  [name: string]: Folder | FileEntry;
}
export interface FileIndex {
  packs: { file: string; label: string; size: number }[];
  tree: Folder;
}

export interface NativeModule {
  path: string;
  handle: number;
  address: number;
}

/** The interpreter's memory, taken before any learner's code ran. */
export interface Snapshot<Memory = Blob> {
  libraries: string[];
  natives: NativeModule[];
  tableLength: number;
  folders: string[];
  heapSize: number;
  /** Where the parts of the heap that are not all zeros belong. */
  pieces: [address: number, size: number][];
  /** Pyodide's own header, and then those parts. */
  memory: Memory;
}

export type Packs = Record<string, Uint8Array>;

export type Request =
  | { type: "open"; loader: string; index: Uint8Array; packs: Packs; snapshot?: Snapshot }
  | { type: "start"; wasm: WebAssembly.Module }
  | { type: "load"; libraries: Library[]; packs: Packs; snapshotOf?: string[] }
  | { type: "call"; target: string; args: string };

export type Reply =
  | { type: "event"; event: RuntimeEvent }
  /** A `spent` worker holds memory that only its end gives back. */
  | { type: "done"; value: unknown; spent?: boolean }
  | { type: "failed"; cause: "download" | "error" | "fatal" | "memory"; detail: string };
