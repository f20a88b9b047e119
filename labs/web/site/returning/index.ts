/** Shows what is marked `data-returning` only to a learner who has work here. With the value
 * `earlier`, only to one who has passes from before the course grew. */

import { allLabs } from "../../storage";
import { knewEarlierCourse } from "../../storage/outline";

export function start(): void {
  document$.subscribe(() => {
    for (const element of document.querySelectorAll<HTMLElement>("[data-returning]")) {
      const earlier = element.dataset.returning === "earlier";
      element.hidden = earlier ? !knewEarlierCourse() : allLabs().size === 0;
    }
  });
}
