// A page as the engine's tracing.js records it.

export interface RecordedPage {
  root: number;
  width: number;
  height: number;
  dark: boolean;
  focus: number;
  focusVisible: boolean;
  hover: number[];
  target: number;
  /** The families that had loaded. */
  fonts: string[];
  /** Those that scripts started. */
  animations: { id: number; keyframes: Keyframe[]; options: KeyframeAnimationOptions }[];
  probes: { id: number; box: number[]; color: string; backgroundColor: string }[];
  /** By URL. Both numbers are 0 where another origin hides them. */
  assets: Record<string, { status: number; size: number }>;
  nodes: Record<number, Recorded>;
}

export interface Recorded {
  /** None for a document or a shadow root. */
  tag?: string;
  namespace?: string;
  attributes?: Record<string, string>;
  /** Ids of elements, and text. */
  children: (number | string)[];
  shadow?: number;
  /** The id of an iframe's document, if it is of the same origin. */
  frame?: number;
  base?: string;
  quirks?: boolean;
  scroll?: [number, number];

  value?: string;
  checked?: boolean;
  mixed?: boolean;
  files?: number;
  /** Whether a script had called the value invalid. */
  refused?: boolean;
  userInvalid?: boolean;

  layer?: "modal" | "popover";
  /** Higher for a layer that opened later. */
  level?: number;

  /** Null if it was loading or disabled. The rules of another origin's sheet cannot be counted. */
  sheet?: { rules?: number } | null;
  /** The rules of a sheet that a script edited, or of a root's adopted sheets. */
  css?: string[];

  /** Null if it was loading. */
  image?: { width: number; height: number; blob?: string } | null;
  /** The pixels of a blob image, as a data URL. */
  copy?: string;
  /** The styles that give a video or an embedded document its box without its file. */
  layout?: { width: string; height: string; display: string };
}

/** A document that is being drawn. */
export interface Drawing {
  page: RecordedPage;
  view: Window & typeof globalThis;
  made: Map<number, Element>;
  /** By URL, whether a style sheet or background has loaded; absent while it is on its way. */
  loaded: Map<string, boolean>;
}
