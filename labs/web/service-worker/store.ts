/**
 * The device's copy of the course, shared by the service worker and the page. A file is stored
 * under its hash, so releases share what did not change and cannot be confused.
 */

/** A release: each address below the site's root, with its file's hash and size. */
export type Files = Record<string, [hash: string, size: number]>;

export interface CourseFile {
  path: string;
  url: string;
  /** Its name in the cache. Fetching this address also gets past the service worker. */
  key: string;
  hash: string;
  size: number;
}

export type Message = { type: "keep"; urls: string[] } | { type: "files" } | { type: "activate" };

/** The server does not have this release's version of a file. */
export class Mismatch extends Error {}

/**
 * How long a page waits for a new worker to take over. Chrome puts off the handover if a request
 * wakes the old worker, and a reload makes it try again.
 */
export const HANDOVER_MILLISECONDS = 4000;
export const HASH_PARAMETER = "sha256";
const WHOLE_COURSE = "whole-course";
const WHOLE_MODULE = "whole-module/";

export class Store {
  readonly cacheName: string;
  readonly files: CourseFile[];
  private readonly byPath: Map<string, CourseFile>;

  constructor(
    readonly root: string,
    files: Files,
  ) {
    this.cacheName = `istidaa:${new URL(root).pathname}`;
    this.files = Object.entries(files).map(([path, [hash, size]]) => {
      const url = new URL(path, root).href;
      return { path, url, key: `${url}?${HASH_PARAMETER}=${hash}`, hash, size };
    });
    this.byPath = new Map(this.files.map((file) => [file.url, file]));
  }

  find(address: string): CourseFile | undefined {
    return this.byPath.get(address.replace(/(index\.html)?([?#].*)?$/, ""));
  }

  /** The keys of what is stored, of any release. */
  async keys(): Promise<string[]> {
    return (await (await this.open()).keys()).map(({ url }) => url);
  }

  async missing(files = this.files): Promise<CourseFile[]> {
    const stored = new Set(await this.keys());
    return files.filter(({ key }) => !stored.has(key));
  }

  async put(file: CourseFile, response: Response): Promise<void> {
    await (await this.open()).put(file.key, response);
  }

  /** Remembers that the learner has the whole course, so that each new release is whole too. */
  async markWhole(): Promise<void> {
    await (await this.open()).put(this.root + WHOLE_COURSE, new Response());
  }

  async isMarkedWhole(): Promise<boolean> {
    return (await this.keys()).includes(this.root + WHOLE_COURSE);
  }

  /** The same for one module. */
  async markModule(id: string): Promise<void> {
    await (await this.open()).put(this.root + WHOLE_MODULE + id, new Response());
  }

  async markedModules(): Promise<string[]> {
    const prefix = this.root + WHOLE_MODULE;
    const marks = (await this.keys()).filter((key) => key.startsWith(prefix));
    return marks.map((key) => key.slice(prefix.length));
  }

  async dropOtherReleases(): Promise<void> {
    const wanted = new Set([this.root + WHOLE_COURSE, ...this.files.map(({ key }) => key)]);
    const cache = await this.open();
    const unwanted = (await this.keys()).filter(
      (key) => !wanted.has(key) && !key.startsWith(this.root + WHOLE_MODULE),
    );
    await Promise.all(unwanted.map((key) => cache.delete(key)));
  }

  private open(): Promise<Cache> {
    return caches.open(this.cacheName);
  }
}

/** The response, whole and fit to store, if it holds exactly this file. */
export async function verified(file: CourseFile, response: Response): Promise<Response> {
  if (response.status >= 500) throw new TypeError(`${file.path}: ${response.status}`);
  const content = await response.arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  const hash = [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  if (!hash.startsWith(file.hash)) throw new Mismatch(file.path);
  const type = response.headers.get("Content-Type") ?? "application/octet-stream";
  const headers = { "Content-Type": type, "Content-Length": String(file.size) };
  return new Response(content, { headers });
}

export const isStorageFull = (error: unknown) =>
  error instanceof DOMException && error.name === "QuotaExceededError";

/** Works through the files a few at a time, and stops at the first failure. */
export async function eachFile(
  files: CourseFile[],
  work: (file: CourseFile) => Promise<unknown>,
): Promise<void> {
  const waiting = [...files];
  const failures: unknown[] = [];
  const lane = async () => {
    for (let file = waiting.shift(); file && !failures.length; file = waiting.shift()) {
      await work(file).catch((error) => failures.push(error));
    }
  };
  await Promise.all([lane(), lane(), lane(), lane()]);
  if (failures.length) throw failures[0];
}
