import { loadOutline, type Module } from "../storage/outline";
import { button, fill } from "./dom";
import { note } from "./note";

/** Resolves once the outline has come. Until then, a failure offers a retry in `place`. */
export async function requireOutline(place: HTMLElement): Promise<Module[]> {
  for (;;) {
    const modules = await loadOutline();
    if (modules) return modules;
    await new Promise<void>((retry) => {
      const again = button("أعد المحاولة", retry, { "data-action": "retry" });
      fill(place, note("bad", "تعذّر تنزيل قائمة الدروس. تأكد من اتصالك.", again));
    });
    fill(place);
  }
}
