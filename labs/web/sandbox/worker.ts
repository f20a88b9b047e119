/** The runtime's interpreter, in a worker that has no origin and no network. */

import type { Snapshot } from "../runtime/protocol";
import { createInterpreter } from "../runtime/worker/interpreter";
import type { SandboxReply, SandboxRequest, Supplies } from "./protocol";

declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

/** The frame's policy forbids even this address, so a fetch of it shows whether that holds here. */
async function isSealed(): Promise<boolean> {
  const fetched = await fetch("data:,").catch(() => null);
  return origin === "null" && fetched === null;
}

/** A snapshot crosses between processes as one plain Blob, and is cut up only on this side. */
function flatten(snapshot: Snapshot): void {
  snapshot.memory = new Blob([new FileReaderSync().readAsArrayBuffer(snapshot.memory)]);
}

function serve({ wasm, loader, packs }: Supplies, port: MessagePort): void {
  const send: (reply: SandboxReply) => void = port.postMessage.bind(port);
  let isLoading = false;
  const answer = createInterpreter({
    emptyFile: URL.createObjectURL(new Blob()),
    fetchNow(file) {
      const pack = packs.get(file);
      if (pack) return new Uint8Array(new FileReaderSync().readAsArrayBuffer(pack));
      send({ type: "lacks", file });
      throw new Error(file);
    },
    // Events are dropped: they could flood the page, or ask it to stop the clock.
    send(reply) {
      if (reply.type === "done" && isLoading && reply.value) flatten(reply.value as Snapshot);
      if (reply.type !== "event") send(reply);
    },
  });
  port.onmessage = async ({ data: request }: MessageEvent<SandboxRequest>) => {
    isLoading = request.type === "load";
    if (request.type === "start") return answer({ ...request, wasm });
    if (request.type !== "open") return answer(request);
    if (!(await isSealed())) return send({ type: "unsealed" });
    const { snapshot } = request;
    if (snapshot) snapshot.memory = new Blob([await snapshot.memory.arrayBuffer()]);
    return answer({ ...request, loader: URL.createObjectURL(loader) });
  };
}

// Python reaches every global: these would let it start more workers, or flood the frame.
for (const name of ["Worker", "postMessage"]) Reflect.deleteProperty(globalThis, name);
// Pyodide resolves paths against the location, and a data: address cannot be a base.
Object.defineProperty(globalThis, "location", { value: new URL("https://sandbox.invalid/") });

addEventListener("message", ({ data, ports: [port] }) => port && serve(data, port), { once: true });
