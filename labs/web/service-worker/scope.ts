/** The worker's global scope. TypeScript cannot load its worker types beside the page's. */

import { type Files, Store } from "./store";

export interface WorkerEvent extends MessageEvent {
  waitUntil(work: Promise<unknown>): void;
}

interface Scope {
  registration: ServiceWorkerRegistration;
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
}

/** Filled in by the build. */
declare const FILES: Files;
declare const LIVE: boolean;

export const scope = self as unknown as Scope;
export const release = FILES;
export const live = LIVE;
export const store = new Store(scope.registration.scope, release);
