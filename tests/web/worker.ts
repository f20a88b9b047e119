/** A stand-in for the runtime's files and its worker. Import it before the code under test. */

import type { Manifest, Reply, Request } from "../../labs/web/runtime/protocol";

const asset = (file: string) => ({ file, size: 1, transfer: 1 });
const manifest: Manifest = {
  build: "test",
  worker: "worker.js",
  loader: asset("loader.js"),
  wasm: asset("python.wasm"),
  index: asset("index.bin"),
  libraries: [{ name: "python", label: "", framework: false, setup: "", packs: [] }],
  triggers: {},
};
const ZSTANDARD_FRAME = [0x28, 0xb5, 0x2f, 0xfd, 0x20, 8, 0x41, 0, 0];
const EMPTY_WASM = new Uint8Array([...ZSTANDARD_FRAME, 0, 0x61, 0x73, 0x6d, 1, 0, 0, 0]);

export interface Call {
  args: unknown;
  worker: FakeWorker;
}

/** Calls that have reached a worker, and that no test has taken. */
export const calls: Call[] = [];

class FakeWorker {
  onmessage: ((event: { data: Reply }) => void) | null = null;
  terminated = false;

  postMessage(request: Request): void {
    if (request.type === "call") calls.push({ args: JSON.parse(request.args), worker: this });
    else setImmediate(() => this.reply({ type: "done", value: undefined }));
  }

  reply(data: Reply): void {
    this.onmessage?.({ data });
  }

  terminate(): void {
    this.terminated = true;
  }
}

export async function nextCall(): Promise<Call> {
  for (const end = Date.now() + 60_000; Date.now() < end; await new Promise(setImmediate)) {
    const call = calls.shift();
    if (call) return call;
  }
  throw new Error("No call reached a worker");
}

async function fetch(url: string): Promise<Response> {
  if (url.endsWith(".json")) return Response.json(manifest);
  const type = url.endsWith(".js") ? "text/javascript" : "application/wasm";
  return new Response(EMPTY_WASM, { headers: { "Content-Type": type } });
}

Object.assign(globalThis, { fetch, Worker: FakeWorker, location: { protocol: "http:" } });
Object.defineProperty(globalThis, "navigator", { value: { onLine: true } });
