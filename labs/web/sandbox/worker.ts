/** The runtime's interpreter, in a worker that has no origin and no network. */

import { createInterpreter } from "../runtime/worker/interpreter";
import type { SandboxReply, SandboxRequest, Supplies } from "./protocol";

declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

/** The frame's policy forbids even this address, so a fetch of it shows whether that holds here. */
async function isSealed(): Promise<boolean> {
  const fetched = await fetch("data:,").catch(() => null);
  return origin === "null" && fetched === null;
}

function serve({ wasm, loader, packs }: Supplies, port: MessagePort): void {
  const send: (reply: SandboxReply) => void = port.postMessage.bind(port);
  const answer = createInterpreter({
    emptyFile: URL.createObjectURL(new Blob()),
    fetchNow(file) {
      const pack = packs.get(file);
      if (pack) return new Uint8Array(new FileReaderSync().readAsArrayBuffer(pack));
      send({ type: "lacks", file });
      throw new Error(file);
    },
    // Events are dropped: they could flood the page, or ask it to stop the clock.
    send: (reply) => reply.type === "event" || send(reply),
  });
  port.onmessage = async ({ data: request }: MessageEvent<SandboxRequest>) => {
    if (request.type === "start") return answer({ ...request, wasm });
    if (request.type !== "open") return answer(request);
    if (!(await isSealed())) return send({ type: "unsealed" });
    return answer({ ...request, loader: URL.createObjectURL(loader) });
  };
}

// Python reaches every global: these would let it start more workers, or flood the frame.
for (const name of ["Worker", "postMessage"]) Reflect.deleteProperty(globalThis, name);
// Pyodide resolves paths against the location, and a data: address cannot be a base.
Object.defineProperty(globalThis, "location", { value: new URL("https://sandbox.invalid/") });

addEventListener("message", ({ data, ports: [port] }) => port && serve(data, port), { once: true });
