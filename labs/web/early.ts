/** Runs from the head of a page that has a lab, so that Python starts while the page is laid out. */

import { warmPythonFor } from "./runtime/python";

// Before a lab mounts, its markup holds the course's own code, never a learner's.
warmPythonFor(() => ({
  code: document.querySelector("[data-widget=lab] > [data-part=code]")?.textContent ?? "",
}));
import("./widgets/lab/index").catch(() => {}); // Mounting reports a failure.
