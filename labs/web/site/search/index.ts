/** Opens the search from the header's button or the `/` key. The rest loads on first use. */

declare const alert$: { next(message: string): void };

/** Letters typed while the dialog is still downloading. Null at other times. */
let typed: string | null = null;

export function start(): void {
  const button = document.querySelector<HTMLButtonElement>("[data-action=search]");
  button?.addEventListener("click", open);
  button?.removeAttribute("disabled");
  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (typed !== null && event.key.length === 1) {
      typed += event.key;
      event.stopPropagation();
    } else if (isShortcut(event)) {
      event.preventDefault();
      void open();
    }
  });
}

function isShortcut({ key, target }: KeyboardEvent): boolean {
  const fields = "input, textarea, select, [contenteditable], [data-widget]";
  // An Arabic keyboard has «ظ» on the same key.
  return ["/", "ظ"].includes(key) && !(target instanceof Element && target.closest(fields));
}

async function open(): Promise<void> {
  typed ??= "";
  try {
    const { openSearch } = await import("./dialog");
    openSearch(typed ?? "");
  } catch {
    alert$.next("تعذّر تنزيل البحث. اتصل بالشبكة، ثم أعد تحميل الصفحة.");
  } finally {
    typed = null;
  }
}
