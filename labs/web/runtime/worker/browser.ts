/** The module worker. */

import type { Request } from "../protocol";
import { createInterpreter } from "./interpreter";

const answer = createInterpreter({
  emptyFile: URL.createObjectURL(new Blob()),
  fetchNow(file) {
    const request = new XMLHttpRequest();
    request.open("GET", new URL(file, import.meta.url), false);
    request.responseType = "arraybuffer";
    request.send();
    if (request.status !== 200) throw new Error(`${file}: ${request.status}`);
    return new Uint8Array(request.response);
  },
  send: (reply) => postMessage(reply),
});

addEventListener("message", ({ data }: MessageEvent<Request>) => answer(data));
