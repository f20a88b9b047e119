/** Shows what is marked `data-returning` only to a learner who has work here. */

import { allLabs } from "../../storage";

export function start(): void {
  document$.subscribe(() => {
    for (const element of document.querySelectorAll<HTMLElement>("[data-returning]")) {
      element.hidden = allLabs().size === 0;
    }
  });
}
