/** The arrows of the stage, drawn between wherever the layout has put its parts. */

const SVG = "http://www.w3.org/2000/svg";
const GAP = 3;
const BEND = 8;

type Point = [x: number, y: number];
type Box = Record<"left" | "right" | "top" | "bottom" | "x" | "y", number>;
export type Parts = Record<"model" | "card" | "tool" | "slip", HTMLElement>;
export type WireName = "write" | "call" | "result" | "return";

interface Route {
  path: string;
  end: Point;
  /** The direction of the arrow's head, in degrees clockwise from pointing right. */
  angle: number;
}

export function createWires() {
  const element = document.createElementNS(SVG, "svg");
  element.setAttribute("class", "is-wires");
  element.setAttribute("aria-hidden", "true");
  const groups = new Map<WireName, SVGGElement>();
  for (const name of ["write", "call", "result", "return"] as const) {
    const group = element.appendChild(document.createElementNS(SVG, "g"));
    group.dataset.wire = name;
    for (const part of ["track", "line", "head"]) {
      const path = group.appendChild(document.createElementNS(SVG, "path"));
      path.setAttribute("class", `is-wires__${part}`);
      if (part === "line") path.setAttribute("pathLength", "1");
      if (part === "head") path.setAttribute("d", "M1 0-8-5.5V5.5z");
    }
    groups.set(name, group);
  }

  return {
    element,
    light(names: WireName[]): void {
      for (const [name, group] of groups) group.toggleAttribute("data-lit", names.includes(name));
    },
    place(parts: Parts, reached: boolean): void {
      const routes = route(parts, element.getBoundingClientRect(), reached);
      for (const [name, group] of groups) {
        const [track, line, head] = group.children;
        const found = routes[name];
        group.style.display = found ? "" : "none";
        if (!found) continue;
        track?.setAttribute("d", found.path);
        line?.setAttribute("d", found.path);
        head?.setAttribute("transform", `translate(${found.end}) rotate(${found.angle})`);
      }
    },
  };
}

/** `reached` is false when validation, not the tool, sends the observation back. */
function route(parts: Parts, origin: DOMRect, reached: boolean): Partial<Record<WireName, Route>> {
  const box = (part: HTMLElement): Box => {
    const { left, top, width, height } = part.getBoundingClientRect();
    const [x, y] = [left - origin.left, top - origin.top];
    return {
      left: x - GAP,
      right: x + width + GAP,
      top: y - GAP,
      bottom: y + height + GAP,
      x: x + width / 2,
      y: y + height / 2,
    };
  };
  const [model, card, tool] = [box(parts.model), box(parts.card), box(parts.tool)];
  if (parts.slip.offsetParent) {
    const slip = box(parts.slip);
    return {
      write: leftward([model.left, model.y - 12], [card.right, card.y]),
      call: leftward([card.left, card.y], [tool.right, tool.y - 8]),
      result: reached
        ? rightward([tool.right, tool.y + 8], [slip.left, slip.y])
        : downward([card.x, card.bottom], [slip.x, slip.top]),
      return: rightward([slip.right, slip.y], [model.left, model.y + 12]),
    };
  }
  // On a phone the parts are stacked, and the observation climbs back along the margin.
  const margin = card.left / 2;
  const floor = tool.bottom + BEND;
  const start = reached
    ? `M${tool.x} ${tool.bottom}q0 ${BEND} ${-BEND} ${BEND}H${margin + BEND}
       Q${margin} ${floor} ${margin} ${floor - BEND}`
    : `M${card.left} ${card.y}Q${margin} ${card.y} ${margin} ${card.y - BEND}`;
  return {
    write: downward([model.x, model.bottom], [model.x, card.top]),
    call: downward([tool.x, card.bottom], [tool.x, tool.top]),
    return: {
      path: `${start}V${model.y + BEND}q0 ${-BEND} ${BEND} ${-BEND}H${model.left - 6}`,
      end: [model.left, model.y],
      angle: 0,
    },
  };
}

function sideways([x, y]: Point, end: Point, step: number): string {
  const stop = end[0] - 7 * step;
  const middle = (x + stop) / 2;
  return `M${x} ${y}C${middle + 6 * step} ${y} ${middle - 6 * step} ${end[1]} ${stop} ${end[1]}`;
}

function leftward(start: Point, end: Point): Route {
  return { path: sideways(start, end, -1), end, angle: 180 };
}

function rightward(start: Point, end: Point): Route {
  return { path: sideways(start, end, 1), end, angle: 0 };
}

function downward(start: Point, end: Point): Route {
  return { path: `M${start}V${end[1] - 6}`, end, angle: 90 };
}
