/** What labkit.checker returns. */

export type Level = "error" | "warning" | "tip";

export interface Finding {
  level: Level;
  topic: "schema" | "description" | "name" | "source";
  message: string;
  fix: string;
}

export interface ProviderVerdict {
  provider: string;
  label: string;
  refusals: string[];
  cautions: string[];
  strict: { state: "ready" | "convertible" | "impossible"; reasons: string[] } | null;
}

export interface ToolReport {
  name: string;
  description: string;
  format: string;
  valid: boolean;
  /** The worst thing found, or null. */
  standing: "error" | "refused" | "warning" | null;
  schema: object | null;
  findings: Finding[];
  more_findings: number;
  providers: ProviderVerdict[];
}

export interface Report {
  error: { message: string; line: number | null } | null;
  notes: string[];
  /** What may be a tool and was not checked. */
  unread: string[];
  tools: ToolReport[];
  overlaps: { first: number; second: number; score: number; shared: string[] }[];
}

export interface Conversion {
  text: string;
  notes: string[];
  failures: string[];
}

export interface Judgement {
  error: string | null;
  notes: string[];
  verdicts: {
    judge: "jsonschema" | "pydantic" | "pydantic-strict";
    valid: boolean | null;
    lines: string[];
    value: string;
  }[];
}

/** One tool of the text that was checked. */
export interface Subject {
  text: string;
  index: number;
  tool: ToolReport;
  total: number;
}

export interface Panel {
  element: HTMLElement;
  /** Called while the panel is visible, each time that its subject changes. */
  show(subject: Subject): void;
}
