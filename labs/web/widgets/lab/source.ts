/** A lab as the page's markup describes it. */

export interface LabSource {
  id: string;
  kind: "sample" | "exercise" | "scratch";
  title: string;
  revision: string;
  starter: string;
  check: string | null;
  /** The error that a sample raises on purpose. */
  raises: string | null;
  hints: HTMLTemplateElement[];
  solution: { code: string; template: HTMLTemplateElement } | null;
}

export function part<Found extends HTMLElement>(root: HTMLElement, name: string): Found | null {
  return root.querySelector<Found>(`:scope > [data-part="${name}"]`);
}

export function readSource(root: HTMLElement): LabSource {
  const { lab = "", kind = "sample", title = "", revision = "", raises = null } = root.dataset;
  const data: { starter?: string; solution?: string; check?: string } = JSON.parse(
    part(root, "data")?.textContent ?? "{}",
  );
  const template = part<HTMLTemplateElement>(root, "solution");
  const shown = part(root, "code")?.querySelector("code")?.textContent ?? "";
  return {
    id: lab,
    kind: kind as LabSource["kind"],
    title,
    revision,
    starter: data.starter ?? shown.trimEnd(),
    check: data.check ?? null,
    raises,
    hints: [...root.querySelectorAll<HTMLTemplateElement>(':scope > [data-part="hint"]')],
    solution: template && data.solution ? { code: data.solution, template } : null,
  };
}
