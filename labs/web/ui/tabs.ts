import { button, h } from "./dom";

/** A row of tabs that share one panel. `onOpen` fills `body` for the tab that was opened. */
export function createTabs<Name extends string>(
  id: string,
  labels: Record<Name, string>,
  body: HTMLElement,
  onOpen: (name: Name) => void,
) {
  const names = Object.keys(labels) as Name[];
  let current = names[0] as Name;
  body.id = `${id}-panel`;
  body.setAttribute("role", "tabpanel");
  const controls = names.map((name) =>
    button(labels[name], () => open(name), {
      class: "is-tab",
      role: "tab",
      id: `${id}-${name}`,
      "aria-controls": body.id,
      "data-tab": name,
    }),
  );
  const bar = h("div", { class: "is-tabs", role: "tablist" }, ...controls);

  /** With no name, draws the open tab again. */
  function open(name = current): void {
    current = name;
    for (const control of controls) {
      const isOpen = control.dataset.tab === name;
      control.setAttribute("aria-selected", String(isOpen));
      control.tabIndex = isOpen ? 0 : -1;
    }
    body.setAttribute("aria-labelledby", `${id}-${name}`);
    onOpen(name);
  }

  bar.addEventListener("keydown", (event) => {
    // The page runs right to left, so the left arrow goes forward.
    const step = { ArrowLeft: 1, ArrowRight: -1 }[event.key];
    if (!step) return;
    const next = controls.at((names.indexOf(current) + step) % names.length);
    next?.focus();
    next?.click();
  });

  return { bar, open };
}
