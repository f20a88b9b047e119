/** Python is called with JSON, so the zip travels as base64. */

import type { RuntimeEvent } from "../../runtime/python";

/** Null if the file could not be fetched. */
export function fetchBase64(
  url: string,
  signal: AbortSignal,
  report: (event: RuntimeEvent) => void,
): Promise<string | null> {
  const progress = (loaded: number, total: number) =>
    report({ type: "loading", label: "يجري تنزيل المشروع…", loaded, total });
  progress(0, 0);
  return new Promise((resolve) => {
    // Unlike fetch, it reports progress by itself.
    const request = new XMLHttpRequest();
    const reader = new FileReader();
    request.open("GET", url);
    request.responseType = "blob";
    request.onprogress = ({ loaded, total }) => progress(loaded, total);
    request.onloadend = () =>
      request.status === 200 ? reader.readAsDataURL(request.response) : resolve(null);
    reader.onloadend = () => resolve(String(reader.result).split(",")[1] ?? null);
    signal.addEventListener("abort", () => request.abort());
    request.send();
  });
}

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
}
