/** Reads what a teacher drops: progress files, and zips or folders of them. */

import { type UnzipFileInfo, unzipSync } from "fflate";
import { LARGEST_FILE_MB, type Reading, readProgressFile } from "../../storage/file";
import { cleanName } from "../../storage/learner";

const LARGEST_ZIP_MB = 200;
const MOST_UNZIPPED_MB = 500;
const MOST_ENTRIES = 3000;
/** What macOS and Windows add to a folder. */
const LITTER = /(^|\/)(__MACOSX\/|\.[^/]*$|Thumbs\.db$|desktop\.ini$)|\/$/i;

export type Dropped = { file: string } & Reading;

const refuse = (file: string, message: string): Dropped => ({ file, ok: false, message });

export async function* readDropped(files: File[]): AsyncGenerator<Dropped> {
  for (const file of files) {
    if (/\.zip$/i.test(file.name)) yield* readZip(file);
    else if (!LITTER.test(file.name)) yield await readOne(shown(file.name), file);
  }
}

async function readOne(file: string, content: Blob): Promise<Dropped> {
  if (/\.zip$/i.test(file)) return refuse(file, "ملف مضغوط داخل آخر. فُكّه ثم أضف ما فيه.");
  if (/\.(rar|7z|gz|tar)$/i.test(file)) {
    return refuse(file, "لا نفتح من الملفات المضغوطة إلا `zip`. فُكّه ثم أضف ما فيه.");
  }
  return { file, ...(await readProgressFile(content)) };
}

async function* readZip(zip: File): AsyncGenerator<Dropped> {
  const tooLarge = `الملف المضغوط فوق الحد، وهو ${LARGEST_ZIP_MB} ميغابايت و${MOST_ENTRIES} ملف، و${MOST_UNZIPPED_MB} ميغابايت بعد فكّه.`;
  const name = shown(zip.name);
  if (zip.size > LARGEST_ZIP_MB * 1e6) return yield refuse(name, tooLarge);
  const entries: UnzipFileInfo[] = [];
  let bytes: Uint8Array;
  try {
    bytes = new Uint8Array(await zip.arrayBuffer());
    unzipSync(bytes, { filter: (entry) => !LITTER.test(entry.name) && entries.push(entry) < 0 });
  } catch {
    return yield refuse(name, "الملف المضغوط تالف أو ناقص.");
  }
  const size = entries.reduce((sum, entry) => sum + entry.originalSize, 0);
  if (entries.length > MOST_ENTRIES || size > MOST_UNZIPPED_MB * 1e6) {
    return yield refuse(name, tooLarge);
  }
  if (entries.length === 0) yield refuse(name, "الملف المضغوط فارغ.");
  for (const entry of entries) yield await readEntry(bytes, entry);
}

/** One at a time, so that a damaged entry costs no other. */
async function readEntry(zip: Uint8Array, entry: UnzipFileInfo): Promise<Dropped> {
  const file = shown(asUtf8(entry.name));
  if (entry.originalSize > LARGEST_FILE_MB * 1e6) {
    return refuse(file, `حجم الملف يتجاوز ${LARGEST_FILE_MB} ميغابايت.`);
  }
  try {
    const content = unzipSync(zip, { filter: ({ name }) => name === entry.name })[entry.name];
    return await readOne(file, new Blob([content as BlobPart]));
  } catch {
    return refuse(file, "تعذّر فكّه، فهو تالف أو محمي بكلمة سر.");
  }
}

/** macOS writes names in UTF-8 without the flag that says so, and they arrive a letter a byte. */
function asUtf8(name: string): string {
  if (/[\u0100-\uffff]/.test(name)) return name;
  return new TextDecoder().decode(Uint8Array.from(name, (letter) => letter.charCodeAt(0)));
}

/** A learning platform names each pupil's folder after them, so folders stay in the name. */
function shown(path: string): string {
  return path.split("/").slice(-2).map(cleanName).join("/");
}

/** A drop's entries must be taken before the event ends. */
export function filesIn({ items, files }: DataTransfer): Promise<File[]> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  return entries.length > 0 ? filesAt(entries) : Promise.resolve([...files]);
}

async function filesAt(entries: FileSystemEntry[]): Promise<File[]> {
  const found: File[] = [];
  for (const entry of entries) {
    if (entry.isFile) {
      const file = await new Promise<File>((...ends) =>
        (entry as FileSystemFileEntry).file(...ends),
      );
      found.push(new File([file], entry.fullPath.slice(1)));
      continue;
    }
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const next = () => new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    for (let batch = await next(); batch.length > 0; batch = await next()) {
      found.push(...(await filesAt(batch)));
    }
  }
  return found;
}
