/** What the page and a sandboxed worker tell each other, beyond the runtime's own messages. */

import type { Reply, Request } from "../runtime/protocol";

/** The worker's first message. It can fetch nothing, so the runtime's files come with it. */
export interface Supplies {
  wasm: WebAssembly.Module;
  loader: Blob;
  packs: Map<string, Blob>;
}

/** The worker adds the interpreter, which a page may not send to another origin. */
export type SandboxRequest = Exclude<Request, { type: "start" }> | { type: "start" };

export type SandboxReply =
  | Exclude<Reply, { type: "event" }>
  /** Python opened a file of a pack that was not supplied. */
  | { type: "lacks"; file: string }
  | { type: "unsealed" };
