/** The runs made here, newest last. They outlast a visit, as far as a view has room. */

import { LARGEST_VIEW, loadView, saveView } from "../../storage/view";
import type { Run } from "./types";

export interface Kept {
  number: number;
  run: Run;
}

const MOST = 10;
const REVISION = "1";
/** What a view has no room for lasts until the tab is closed or reloaded. */
const inMemory = new Map<string, Kept[]>();

export function keepRuns(id: string) {
  const all = inMemory.get(id) ?? loadView<{ runs: Kept[] }>(id, REVISION).runs ?? [];
  inMemory.set(id, all);
  return {
    all,
    last: () => all.at(-1)?.run ?? null,
    add(run: Run, isResumed: boolean): void {
      const number = (all.at(-1)?.number ?? 0) + Number(!isResumed);
      if (isResumed) all.pop();
      all.push({ number, run });
      if (all.length > MOST) all.shift();
    },
    /** Whether the newest one fitted. */
    save(): boolean {
      const runs: Kept[] = [];
      let room = LARGEST_VIEW - 1000;
      for (const one of [...all].reverse()) {
        room -= JSON.stringify(one).length;
        if (room < 0) break;
        runs.unshift(one);
      }
      saveView(id, REVISION, { runs });
      return runs.length > 0;
    },
  };
}

export type Runs = ReturnType<typeof keepRuns>;
