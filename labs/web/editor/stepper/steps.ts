/** What labkit.stepping records, and what each step means in words. */

import type { PythonError } from "../../ui/error";

/** Each name's value, as an index in `values`. */
type Scope = Record<string, number>;

export interface Step {
  event: "line" | "return" | "error" | "end";
  line: number;
  function: string | null;
  /** Tells one call of a function from another. */
  call: number;
  variables: Scope;
  outer: Scope;
  /** What was returned, or the kind of the error. */
  value: string | null;
  /** How many characters had been printed. */
  printed: number;
}

export interface Recording {
  steps: Step[];
  values: string[];
  output: string;
  error: PythonError | null;
  cut: boolean;
}

export function describeStep({ steps, error, cut }: Recording, index: number): string {
  const { event, line, function: name, value } = steps[index] as Step;
  const inside = name ? ` في \`${name}\`` : "";
  const said = {
    line: `سيُنفَّذ السطر ${line}${inside}.`,
    return: `انتهت \`${name}\` عند السطر ${line}.`,
    error: `وقع الخطأ \`${value}\` في السطر ${line}${inside}.`,
    end: "انتهى البرنامج.",
  }[event];
  if (index < steps.length - 1) return said;
  if (cut) return `${said} هنا بلغ التسجيل حدّه، فأوقفنا البرنامج قبل نهايته.`;
  return error ? `${said} ${error.explanation}` : said;
}

/** The step's variables. Those that changed since this call's last step come first. */
export function variablesAt({ steps, values }: Recording, index: number) {
  const step = steps[index] as Step;
  const earlier = steps.findLast(({ call }, at) => at < index && call === step.call);
  const rows = (scope: "variables" | "outer") =>
    Object.entries(step[scope]).map(([name, value]) => ({
      name,
      value: values[value] ?? "",
      isOuter: scope === "outer",
      isChanged: earlier ? earlier[scope][name] !== value : scope === "variables",
    }));
  const all = [...rows("variables"), ...rows("outer")];
  return all.sort((a, b) => Number(b.isChanged) - Number(a.isChanged));
}
