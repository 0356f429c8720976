// The records of results.ndjson, version 1.

export type Outcome = "PASSED" | "FLAKY" | "FAILED" | "UNDEFINED" | "SKIPPED";
export type Status = "PASSED" | "FAILED" | "UNDEFINED" | "SKIPPED" | "LOST";

export interface Run {
  started: number;
  millis: number;
  backend: string;
  shard: string;
  plan: string[];
}

export interface Result {
  id: string;
  feature: string;
  name: string;
  location: string;
  tags: string[];
  outcome: Outcome;
  attempts: Attempt[];
}

export interface Attempt {
  status: Status;
  millis: number;
  failure: Failure | null;
  steps: Step[];
  pictures: Picture[];
  attachments: Media[];
}

export interface Step {
  keyword: string;
  text: string;
  line: number;
  table: string[][];
  docString: string;
  status: Status;
  offset: number;
  millis: number;
  failure: Failure | null;
  before: View | null;
  after: View | null;
  missingBefore: string;
  missingAfter: string;
  commands: Command[];
  console: { level: string; text: string; location: string }[];
  requests: Exchange[];
  openRequests: { text: string; answered: boolean }[];
  waits: Wait[];
  marks: { label: string; box: Box | null }[];
  attachments: Media[];
  steps: Step[];
}

export interface Failure {
  type: string;
  message: string;
  stack: string;
}

export interface View {
  picture: number;
  highlight: Box | null;
}

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Command {
  text: string;
  millis: number;
  element: { role: string; name: string; tag: string } | null;
}

export interface Wait {
  text: string;
  millis: number;
  skipped: number;
}

export interface Exchange {
  method: string;
  url: string;
  type: string;
  code: number;
  failure: string;
  failed: boolean;
  millis: number;
}

export interface Picture {
  url: string;
  width: number;
  height: number;
  redrawn: boolean;
  image: Media;
  snapshot: string;
}

export interface Media {
  name: string;
  mediaType: string;
  data: string;
}
