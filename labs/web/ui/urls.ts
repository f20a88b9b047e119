// Every script is written to assets/app/, so this holds under any sub-path.
const SITE = new URL("../../", import.meta.url);

/** The absolute address of a path inside the site. */
export function siteUrl(path: string): string {
  return new URL(path, SITE).href;
}
