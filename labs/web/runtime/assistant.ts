/** A worker of the editor's own, so that a run never waits behind a completion. */

import { fetchManifest } from "./downloads";
import { librariesFor, type Wanted, withTarget } from "./libraries";
import { beforeCall, hasStarted, savesData, settled } from "./python";
import { Session } from "./session";

const CALL_SECONDS = 60;
/** Its memory is given back once the learner has stopped typing for this long. */
const IDLE_MILLISECONDS = 120_000;
const RETRY_MILLISECONDS = 30_000;
/** In gigabytes. A device that does not say is taken to have less. */
const ROOMY_MEMORY = 4;
const isRoomy = ((navigator as { deviceMemory?: number }).deviceMemory ?? 0) >= ROOMY_MEMORY;

let session: Session | undefined;
let queue: Promise<unknown> = Promise.resolve();
let idle: ReturnType<typeof setTimeout> | undefined;
let isDownloading = false;
let retryAt = 0;

export interface Question {
  /** Asked when its turn comes, since the learner may have typed on. */
  isWanted(): boolean;
  /** The learner pressed a key for it, so it is worth a download or another try. */
  explicit?: boolean;
}

/** Calls "module:name". Undefined means that no answer could be had. */
export function askAssistant<T>(target: string, args: object, question: Question) {
  const answer = queue.then(() => ask<T>(target, args, question));
  queue = answer;
  return answer;
}

async function ask<T>(target: string, args: object, { isWanted, explicit }: Question) {
  const isUnwelcome = (savesData() && !hasStarted()) || performance.now() < retryAt;
  const isUp = session?.ended === false;
  if (!isWanted() || (isUnwelcome && !explicit && !isUp)) return undefined;
  clearTimeout(idle);
  let worker = session;
  try {
    const manifest = await fetchManifest();
    const libraries = librariesFor(manifest, withTarget(target, {}));
    if (!worker || worker.ended || worker.lacks(libraries).length > 0) {
      await settled();
      if (!isWanted()) return undefined;
    }
    if (!worker || worker.ended) worker = await Session.start(manifest, libraries);
    session = worker;
    worker.pristine = false; // A lab must not start from a snapshot that holds jedi.
    await worker.load(libraries);
    const value = await worker.call(target, JSON.stringify(args), CALL_SECONDS, (event) => {
      isDownloading = event.type === "loading";
    });
    return value as T;
  } catch {
    // Unless it was ended on purpose.
    if (session === worker) retryAt = performance.now() + RETRY_MILLISECONDS;
    return undefined;
  } finally {
    isDownloading = false;
    idle = setTimeout(end, IDLE_MILLISECONDS);
  }
}

function end(): void {
  session?.end();
  session = undefined;
}

/** A run gets the whole link, and on a small device a framework gets the memory. */
function giveWay(wanted: Wanted): void {
  if (isDownloading) end();
  if (!session || isRoomy) return;
  if (librariesFor(session.manifest, wanted).some(({ framework }) => framework)) end();
}

beforeCall.add(giveWay);
