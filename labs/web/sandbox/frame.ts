/**
 * The wall around untrusted code: a frame with no origin, so with no storage, cache or cookies,
 * under a policy that forbids every request. Its workers inherit that policy, and each has an
 * origin of its own, so they cannot hear one another.
 */

import { h } from "../ui/dom";
import type { Supplies } from "./protocol";

const POLICY = [
  "default-src 'none'",
  "script-src 'unsafe-inline' 'unsafe-eval' blob: data:",
  "worker-src blob: data:",
  "connect-src blob:",
].join("; ");

/** The frame only starts and ends workers. It never listens to one. */
const SCRIPT = `
let address, compiling;
onmessage = async ({ source, data, ports: [port, ending] }) => {
  if (source !== parent) return;
  if (!port) {
    address = "data:text/javascript," + encodeURIComponent(data.script);
    compiling = WebAssembly.compile(data.wasm);
    return;
  }
  try {
    const wasm = await compiling;
    const worker = new Worker(address, { type: "module" });
    worker.onerror = (error) => error.preventDefault();
    ending.onmessage = () => worker.terminate();
    worker.postMessage({ ...data, wasm }, [port]);
  } catch (error) {
    port.postMessage({ type: "failed", cause: "error", detail: String(error) });
  }
};`;

export interface Frame {
  /** The port leads straight to a new worker. */
  spawn(supplies: Omit<Supplies, "wasm">): { port: MessagePort; end(): void };
}

/** The frame lasts until the signal fires, and its workers end with it. */
export async function openFrame(script: string, wasm: Uint8Array, signal: AbortSignal) {
  signal.throwIfAborted();
  const frame = h("iframe", {
    sandbox: "allow-scripts",
    hidden: true,
    srcdoc: `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${SCRIPT}</script>`,
  });
  await new Promise((loaded) => {
    frame.onload = loaded;
    signal.addEventListener("abort", () => loaded(frame.remove()));
    document.body.append(frame);
  });
  const post = (message: object, ports: MessagePort[] = []) =>
    frame.contentWindow?.postMessage(message, "*", ports);
  post({ script, wasm });
  return {
    spawn(supplies) {
      const [line, ending] = [new MessageChannel(), new MessageChannel()];
      post(supplies, [line.port2, ending.port2]);
      function end(): void {
        line.port1.close();
        ending.port1.postMessage(null);
      }
      return { port: line.port1, end };
    },
  } satisfies Frame;
}
