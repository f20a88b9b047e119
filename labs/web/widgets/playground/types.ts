/** What labkit.playground sends back for a line. */

import type { Choice } from "../../trace/types";

export interface Panel {
  type: "panel";
  label: string;
  text: string;
  tone: string | null;
  json: boolean;
}

export interface Format {
  id: string;
  label: string;
  note: string;
  request: string;
  response: string;
}

export interface Offer {
  line: string;
  about: string;
}

export type Block =
  | Panel
  | { type: "text"; text: string; tone: string | null }
  | { type: "offers"; offers: Offer[] }
  | { type: "fault"; before: string; at: string; after: string }
  | { type: "formats"; formats: Format[] }
  | { type: "reasons"; choices: Choice[] };

export interface Frame {
  phase: "payload" | "request" | "call" | "observation" | "answer";
  tool: string | null;
  name: string;
  payload: string;
  valid: boolean;
  verdict: string;
  /** Whether the call got past validation to the tool. */
  reached: boolean;
  observation: Panel | null;
}

/** Python's own; the page reads these fields and hands the whole of it back. */
export interface State {
  key: string;
  text: string;
  strict: boolean;
  call?: object | null;
  history?: object[];
}

export interface Reply {
  blocks: Block[];
  frames: Frame[];
  steps: string[];
  state: State;
}

export type Send = (line: string) => void;
