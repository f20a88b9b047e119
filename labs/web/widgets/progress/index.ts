/** The progress page: what is done, where to continue, and the progress file. */

import { onStorageChange } from "../../storage";
import { loadOutline, type Module } from "../../storage/outline";
import { button, fill, h } from "../../ui/dom";
import { note } from "../../ui/note";
import { useStyles } from "../../ui/styles";
import { moduleView, overview } from "./course";
import { profilesView } from "./profiles";
import styles from "./progress.lazy.css";
import { recoveryView } from "./recovery";
import { transferView } from "./transfer";

export function mount(root: HTMLElement, signal: AbortSignal): void {
  const course = h("div", { "data-role": "course" });
  const recovery = h("div", { "data-role": "recovery" });
  const profiles = profilesView();
  let modules: Module[] | null = null;
  let redrawing = 0;

  function draw(): void {
    const open = [...root.querySelectorAll<HTMLElement>("details[open]")];
    if (modules) fill(course, overview(modules), ...modules.map(moduleView));
    fill(recovery, recoveryView(modules ?? []));
    for (const details of root.querySelectorAll("details")) {
      details.open = open.some((before) => before.dataset.name === details.dataset.name);
    }
  }

  async function load(): Promise<void> {
    root.dataset.state = "loading";
    modules = await loadOutline();
    root.dataset.state = modules ? "done" : "error";
    const failed = "تعذّر تنزيل قائمة الدروس. عملك محفوظ، ويمكنك تصديره الآن.";
    if (!modules) fill(course, note("bad", failed, button("أعد المحاولة", load)));
    draw();
    if (location.hash === "#profiles") profiles.element.scrollIntoView();
  }

  // An import changes many labs at once.
  onStorageChange(() => {
    clearTimeout(redrawing);
    redrawing = window.setTimeout(draw);
  }, signal);
  useStyles(styles, signal);
  fill(
    root,
    course,
    transferView(() => modules ?? [], profiles.draw),
    profiles.element,
    recovery,
  );
  void load();
}
