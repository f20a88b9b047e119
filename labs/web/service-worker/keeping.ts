/** Decides what to store: what the learner has used, and its successors in a new release. */

import { filesFor, MODULE_LIST } from "./modules";
import { store } from "./scope";
import { type CourseFile, eachFile, isStorageFull, Mismatch, verified } from "./store";

/** The part of a file's name that changes with its content. */
const HASH_IN_NAME = /[._](?:[0-9a-f]{7,})(?=\.)|-[0-9A-Z]{8}(?=\.js$)/;

export const isNamedByContent = (file: CourseFile) =>
  file.path.startsWith("assets/") && HASH_IN_NAME.test(file.path);

/** Files that are needed together. The rest stand alone, under a name that outlasts releases. */
function family(path: string): string {
  return /^assets\/(app|search)\//.exec(path)?.[0] ?? path.replace(HASH_IN_NAME, "");
}

/** Takes the file from the browser's own cache if that has the right version. */
export async function fetchVerified(file: CourseFile): Promise<Response> {
  try {
    return await verified(file, await fetch(file.url, { cache: "force-cache" }));
  } catch (error) {
    if (!(error instanceof Mismatch)) throw error;
    return fetchFresh(file);
  }
}

/** The hash in the address gets past a host's caches too. */
async function fetchFresh(file: CourseFile): Promise<Response> {
  return verified(file, await fetch(file.key, { cache: "no-store" }));
}

let keeping: Promise<unknown> = Promise.resolve();

/** Stores what a page says it has loaded, which covers a visit that began before this worker. */
export function keepUsed(urls: string[]): Promise<unknown> {
  const used = urls.flatMap((url) => store.find(url) ?? []);
  const hasPython = used.some(({ path }) => path.startsWith("assets/runtime/pyodide"));
  const hasSearch = used.some(({ path }) => path.startsWith("assets/search/"));
  // A lab loads some scripts only once it has a result, and a search only the words it needs.
  const companions = store.files.filter(
    ({ path }) =>
      path === "" ||
      (path.startsWith("assets/app/") && hasPython) ||
      (path.startsWith("assets/search/index/") && hasSearch),
  );
  const keep = (file: CourseFile) =>
    fetchVerified(file)
      .then((response) => store.put(file, response))
      .catch(() => {}); // The page has it already, and the next visit tries again.
  const run = async () =>
    eachFile(await store.missing([...new Set([...used, ...companions])]), keep);
  keeping = keeping.then(run).catch(() => {});
  return keeping;
}

/** Fetches this release's version of all that is stored. A failure leaves the old one in charge. */
export async function prepareRelease(): Promise<void> {
  const whole = await store.isMarkedWhole();
  const paths = (await store.keys()).map((key) => key.slice(store.root.length).split("?")[0] ?? "");
  const had = new Set(paths.map(family));
  const chosen = new Set(whole ? store.files : await filesOfMarkedModules());
  const wanted = store.files.filter((file) => chosen.has(file) || had.has(family(file.path)));
  try {
    await eachFile(await store.missing(wanted), async (file) =>
      store.put(file, await fetchFresh(file)),
    );
  } catch (error) {
    // Someone who never asked for a copy should not be held back by one.
    if (chosen.size || !isStorageFull(error)) throw error;
  }
}

async function filesOfMarkedModules(): Promise<CourseFile[]> {
  const ids = await store.markedModules();
  const list = store.find(store.root + MODULE_LIST);
  if (!ids.length || !list) return [];
  return filesFor(ids, await (await fetchFresh(list)).json(), store.files);
}
