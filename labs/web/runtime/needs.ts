/** Which libraries the page now shown has a use for. A worker's memory is freed only by its end. */

import { librariesFor, type Wanted } from "./libraries";
import type { Library, Manifest } from "./protocol";

let page = "";
/** What the page's own labs and widgets ask for, and what the learner's last run did. */
let declared = new Map<string, Wanted>();
let lastRun: Wanted = {};

function followPage(): void {
  if (page === location.pathname) return;
  [page, declared, lastRun] = [location.pathname, new Map(), {}];
}

export function declare(wanted: Wanted): void {
  followPage();
  declared.set(JSON.stringify(wanted), wanted);
}

export function noteRun(wanted: Wanted): void {
  declare({ imports: wanted.imports });
  lastRun = wanted;
}

export function declaredLibraries(manifest: Manifest): Library[] {
  followPage();
  return [...declared.values()].flatMap((wanted) => librariesFor(manifest, wanted));
}

export const librariesInUse = (manifest: Manifest): Library[] => [
  ...declaredLibraries(manifest),
  ...librariesFor(manifest, lastRun),
];
