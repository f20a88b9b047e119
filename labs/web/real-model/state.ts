/** Which model answers. The switch and the key live only here, so a reload forgets both. */

import { loadView, saveView } from "../storage/view";

export interface RealModel {
  address: string;
  model: string;
  key: string;
  /** Seconds to wait for one reply, as typed. */
  timeout: string;
  /** More fields for each request, as typed JSON. */
  extra: string;
}

const ID = "real-model";
const REVISION = "1";

const changes = new EventTarget();
let current: RealModel | null = null;
let typed: RealModel | undefined;

/** Null while the simulated model answers. */
export function currentModel(): RealModel | null {
  return current;
}

export function onModelChange(listener: () => void, signal: AbortSignal): void {
  changes.addEventListener("change", () => listener(), { signal });
}

export function switchTo(model: RealModel | null): void {
  current = model;
  if (model) {
    // A view is never exported or imported, so no file can choose where a key is sent.
    const { address, model: name, timeout, extra } = model;
    saveView<RealModel>(ID, REVISION, { address, model: name, timeout, extra });
  }
  changes.dispatchEvent(new Event("change"));
}

/** What the panel's fields hold. It is stored only once it has worked, and never with the key. */
export function draft(): RealModel {
  const saved = loadView<RealModel>(ID, REVISION);
  const text = (value: unknown, otherwise = "") => (typeof value === "string" ? value : otherwise);
  typed ??= {
    address: text(saved.address),
    model: text(saved.model),
    key: "",
    timeout: text(saved.timeout, "120"),
    extra: text(saved.extra),
  };
  return typed;
}
