/** Runs from the head of a page that has a lab, so that Python starts while the page is laid out. */

import { warmPythonFor } from "./runtime/python";
import { peekLab } from "./storage";

warmPythonFor(() => {
  const lab = document.querySelector<HTMLElement>("[data-widget=lab]");
  if (!lab) return undefined;
  // Once a lab has mounted, its markup may hold a learner's code.
  const code = lab.querySelector(":scope > [data-part=code] pre")?.textContent ?? "";
  return { code, saved: peekLab(lab.dataset.lab ?? "")?.code ?? "" };
});
import("./widgets/lab/index").catch(() => {}); // Mounting reports a failure.
