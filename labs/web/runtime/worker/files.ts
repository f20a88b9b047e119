/**
 * Shows Python every shipped file, and reads one from its pack only when it is opened.
 * So imports, package data, metadata and tracebacks all work without an import hook.
 */

import type { FileEntry, Folder } from "../protocol";
import type { FileSystem, FsNode } from "./emscripten";

const FOLDER_MODE = 0o40755;
const FILE_MODE = 0o100644;
const EIO = 29;
/** The only entry of a large folder whose own entries are a pack, read when it is first opened. */
const LISTING = "/";

/** Returns a pack's content, or nothing if it cannot be had. */
export type ReadPack = (pack: number, essential: boolean) => Uint8Array | undefined;

export function mountTree(
  fs: FileSystem,
  path: string,
  tree: Folder,
  readPack: ReadPack,
  listed: (name: string) => boolean,
): void {
  const create = (parent: FsNode, name: string, mode: number) => {
    // Python lists a folder again whenever its time changes.
    const { mtime } = parent;
    const node = fs.filesystems.MEMFS.createNode(parent, name, mode, 0);
    parent.mtime = mtime;
    return node;
  };

  const fillFile = (node: FsNode, [pack, offset, size]: FileEntry, essential: () => boolean) => {
    let contents: Uint8Array | undefined;
    let isEssential: boolean | undefined;
    node.usedBytes = size;
    Object.defineProperty(node, "contents", {
      get() {
        isEssential ??= essential();
        // Not kept, since a view would hold its whole pack in memory.
        const bytes = contents ?? readPack(pack, isEssential)?.subarray(offset, offset + size);
        if (!bytes) throw new fs.ErrnoError(EIO);
        return bytes;
      },
      set(written: Uint8Array) {
        contents = written;
      },
    });
  };

  const readListing = (folder: Folder): Folder => {
    if (!folder[LISTING]) return folder;
    const [pack] = folder[LISTING] as FileEntry;
    const listing = readPack(pack, true);
    if (!listing) throw new fs.ErrnoError(EIO);
    return JSON.parse(new TextDecoder().decode(listing));
  };

  const fillFolder = (node: FsNode, given: Folder) => {
    const plain = node.node_ops;
    let entries: Folder | undefined;
    const open = () => {
      entries ??= readListing(given);
      return entries;
    };
    node.mtime = 0;
    node.node_ops = {
      ...plain,
      readdir: () => [...new Set([...plain.readdir(node), ...Object.keys(open()).filter(listed)])],
      lookup(parent, name) {
        const folder = open();
        const entry = Object.hasOwn(folder, name) ? folder[name] : undefined;
        if (!entry) return plain.lookup(parent, name);
        const child = create(parent, name, Array.isArray(entry) ? FILE_MODE : FOLDER_MODE);
        if (Array.isArray(entry)) fillFile(child, entry, () => !hasByteCode(folder, name));
        else fillFolder(child, entry);
        return child;
      },
    };
  };

  fs.mkdirTree(path);
  fillFolder(fs.lookupPath(path).node, tree);
}

/** The source of such a module is read only to show a line of it. */
function hasByteCode(folder: Folder, name: string): boolean {
  const prefix = name.replace(/\.py$/, ".cpython-");
  return Object.keys(folder.__pycache__ ?? {}).some((compiled) => compiled.startsWith(prefix));
}
