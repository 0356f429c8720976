// Generated from PageApi.java and ElementApi.java. Change those, and run PageApiTest.
declare namespace Api {
  type PageApi = {
    abandonProcedure: (args: object) => void;
    actionBeganAt: (args: object) => number;
    address: (args: object) => string;
    all: (args: { steps: Step[]; purpose: string; blockedToo: boolean; name: string; args: any }) => Search;
    answerClipboardReads: (args: { contents: any }) => void;
    beginAtViewport: (args: object) => MouseStart;
    beginScript: (args: object) => Entries;
    beginSearch: (args: { steps: Step[]; purpose: string }) => boolean;
    captureDom: (args: { since: string }) => DomCapture;
    choiceOutcome: (args: object) => Outcome<Kept>;
    commitChoices: (args: Guard) => void;
    commitValue: (args: Guard) => void;
    concludeEntries: (args: object) => Entries;
    departure: (args: object) => Departure;
    disarm: (args: { token: number }) => GuardReport | null;
    downloadsSinceAction: (args: object) => number;
    dragOutcome: (args: object) => DragEffect;
    editableRoot: (args: object) => string | null;
    endDrag: (args: object) => void;
    endScript: (args: object) => Entries;
    errorPage: (args: object) => string | null;
    expectPaste: (args: { copy?: any | null; plain: boolean; lifetime: number }) => void;
    expiry: (args: object) => Expiry;
    fillOutcome: (args: Guard) => ReadBack;
    fillOutcomeIfTaken: (args: Guard & { strokes: number }) => ReadBack | null;
    focusHasMoved: (args: object) => boolean;
    glance: (args: { depth: number; refs: boolean }) => Sight | null;
    handOverEntries: (args: { leave: boolean }) => Entries;
    hasPendingTimers: (args: { within: number }) => boolean;
    idleTime: (args: object) => IdleTime;
    isListLeftOpen: (args: object) => boolean;
    isOnApple: (args: object) => boolean;
    isPassingTime: (args: object) => boolean;
    isStillAnimated: (args: object) => boolean;
    isWhereActionBegan: (args: object) => boolean;
    keyRoot: (args: object) => string | null;
    leadTo: (args: { time: string }) => number | null;
    millisSinceScroll: (args: object) => number | null;
    nearMisses: (args: { steps: Step[]; purpose: string }) => NearMisses;
    nextMove: (args: object) => Outcome<Move>;
    nextStepFor: (args: { choice: string; wanted: boolean }) => Outcome<SelectStep>;
    none: (args: object) => void;
    on: (args: { handle: string; name: string; args: any }) => Match | null;
    onRoot: (args: { name: string; args: any }) => Match | null;
    one: (args: {
      steps: Step[];
      purpose: string;
      blockedToo: boolean;
      unlessPending?: Purpose | null;
      name: string;
      args: any;
    }) => Search;
    passTime: (args: { millis: number }) => boolean;
    pendingWork: (args: { purpose: Purpose }) => Pending;
    preloadText: (args: { length: number }) => boolean;
    reactionToMove: (args: object) => MoveReaction;
    releaseLatestEntry: (args: object) => void;
    resumeFill: (args: { strokes: number; paced: boolean; wait: boolean }) => Progress | null;
    reviewEntries: (args: { judge: boolean; stalled: boolean }) => Entries;
    rivals: (args: { handles: string[] }) => Near[];
    root: (args: object) => string | null;
    searchOutcome: (args: object) => Outcome<Kept>;
    setLead: (args: { millis: number }) => boolean;
    skip: (args: { millis: number; movesClock: boolean; left: number; skipped: number }) => number;
    stepDone: (args: { done: string }) => void;
    surplusChoices: (args: object) => string[];
    toggleOutcome: (args: object) => Outcome<Kept>;
    typingOutcome: (args: { text: string }) => Outcome<Kept>;
    undrawnRows: (args: { steps: Step[]; purpose: string }) => UndrawnRows;
    uploadOutcome: (args: object) => Outcome<Kept>;
    viewport: (args: object) => Viewport;
    watch: (args: { maySkip: boolean }) => Watch;
    widgetOutcome: (args: object) => Outcome<Kept>;
  };
  type ElementApi = {
    aimClick: (
      element: globalThis.Element,
      args: Aiming & { plain: boolean; resume: boolean; offset?: Point | null },
      again: Again,
    ) => Outcome<Aim>;
    aimDrag: (element: globalThis.Element, args: Aiming, again: Again) => Outcome<Aim>;
    aimDragBy: (element: globalThis.Element, args: Aiming, again: Again) => Outcome<Aim>;
    aimHover: (element: globalThis.Element, args: Aiming, again: Again) => Outcome<Aim>;
    aimKeys: (
      element: globalThis.Element,
      args: Guard & { typing: boolean; submits: boolean; single: boolean },
      again: Again,
    ) => Outcome<KeyPlan>;
    aimThrough: (element: globalThis.Element, args: Guard & { points: Point[] }, again: Again) => Outcome<Point[]>;
    aimToggle: (element: globalThis.Element, args: Aiming & { checked: boolean }, again: Again) => Outcome<Aim>;
    attribute: (element: globalThis.Element, args: { name: string }, again: Again) => string | null;
    clearFiles: (element: globalThis.Element, args: object, again: Again) => void;
    dropPoint: (element: globalThis.Element, args: object, again: Again) => Outcome<DropPoint>;
    frameForPicture: (element: globalThis.Element, args: object, again: Again) => Outcome<Box>;
    guardAgainstText: (element: globalThis.Element, args: Guard, again: Again) => void;
    html: (element: globalThis.Element, args: { outer: boolean }, again: Again) => string;
    inertness: (element: globalThis.Element, args: object, again: Again) => Outcome<object>;
    inspect: (element: globalThis.Element, args: object, again: Again) => Outcome<object>;
    inspectDestination: (element: globalThis.Element, args: object, again: Again) => Outcome<object>;
    lastingQuery: (element: globalThis.Element, args: { entered: string[] }, again: Again) => Step[];
    none: (element: globalThis.Element, args: object, again: Again) => void;
    prepareFill: (
      element: globalThis.Element,
      args: Guard & {
        text: string;
        secret: boolean;
        anyControl: boolean;
        unverified: boolean;
        tries: number;
        again: boolean;
      },
      again: Again,
    ) => Outcome<FillPlan>;
    prepareSelect: (
      element: globalThis.Element,
      args: Guard & { choices: string[]; add: boolean; orText: boolean },
      again: Again,
    ) => Outcome<SelectPlan>;
    prepareUpload: (
      element: globalThis.Element,
      args: Guard & { names: string[]; chooser: boolean },
      again: Again,
    ) => Outcome<FileInput | null>;
    projectPoints: (element: globalThis.Element, args: { points: Point[] }, again: Again) => Point[];
    query: (element: globalThis.Element, args: object, again: Again) => Step[];
    requireAccepted: (element: globalThis.Element, args: object, again: Again) => void;
    scrollBy: (element: globalThis.Element, args: { right: number; down: number }, again: Again) => Outcome<ScrollPlan>;
    scrollIntoView: (element: globalThis.Element, args: object, again: Again) => Outcome<Subject>;
    scrollPosition: (element: globalThis.Element, args: object, again: Again) => Point;
    sighted: (
      element: globalThis.Element,
      args: { since: number; match?: TextMatch | null; steps: Step[]; departed: string[] },
      again: Again,
    ) => Sighted;
    snapshot: (element: globalThis.Element, args: { depth: number; refs: boolean }, again: Again) => Sheet;
    table: (element: globalThis.Element, args: object, again: Again) => Table;
    text: (element: globalThis.Element, args: object, again: Again) => DrawnText;
    undrawnRowsIn: (element: globalThis.Element, args: object, again: Again) => UndrawnRows;
    value: (element: globalThis.Element, args: object, again: Again) => string;
    verdict: (
      element: globalThis.Element,
      args: { type: string; condition: any; explain: boolean },
      again: Again,
    ) => Checked;
  };
  type ListApi = {
    found: (elements: globalThis.Element[], args: { refs: boolean }) => Found[];
    raisedAlerts: (elements: globalThis.Element[], args: { match?: TextMatch | null }) => Alert[];
    shown: (elements: globalThis.Element[], args: object) => Shown;
  };
  type Again = () => globalThis.Element | null;
  type Outcome<T> = T | { notReady: PageProblem };
  type Aim = AlreadySet | ClosedOption | Points;
  type Aiming = { token: number; lifetime: number; alignment?: number | null; tryBlur: boolean };
  type Alert = { handle: string; text: string };
  type AlreadySet = { is: "AlreadySet"; acted: Subject };
  type AwaitChange = { is: "AwaitChange" };
  type AwaitFrames = { is: "AwaitFrames" };
  type AwaitTimers = { is: "AwaitTimers"; within: number; frames: boolean };
  type Box = { x: number; y: number; width: number; height: number };
  type Busy = { is: "Busy"; work: Pending };
  type CaptureOnly = { is: "CaptureOnly"; capture: DomCapture };
  type Checked = {
    holds: boolean;
    element?: Element | null;
    expected?: string | null;
    actual?: string | null;
    reason?: string | null;
    choices: string[];
    frames: string[];
  };
  type ClickOn = { is: "ClickOn"; handle: string; offset?: Point | null };
  type ClickOption = { is: "ClickOption"; handle: string; extend: boolean };
  type ClosedOption = { is: "ClosedOption"; dropdown: string; choice: string };
  type Control = {
    is: "Control";
    how: How;
    acted?: Subject | null;
    rich: boolean;
    empty: boolean;
    multiline: boolean;
    hearsKeys: boolean;
  };
  type DeleteTag = { is: "DeleteTag"; handle: string };
  type Departure = { leavingFor?: string | null; mayLeaveLater: boolean };
  type DomCapture = { mark: string; whole: boolean; json: string };
  type Done = {
    is: "Done";
    value?: any | null;
    refs: number;
    noEntries: boolean;
    hasWholeEntries?: boolean | null;
    hasVirtualList?: boolean | null;
    capture?: DomCapture | null;
  };
  type DragEffect = { dropped: boolean; moved: boolean; redrawn: boolean; changed: boolean; refusal?: string | null };
  type DrawnText = { text: string; frame: boolean };
  type DropPoint = { point: Point; scrolled: boolean };
  type Dropdown = { is: "Dropdown"; acted: Subject; widget: boolean };
  type Element = { role: string; name: string; tag: string; box: Box };
  type EnterText = { is: "EnterText"; text: string };
  type Entries = { watching: boolean; pending: boolean };
  type Expiry = { onlyLongWorkLeft: boolean; answers: number };
  type Failed = { is: "Failed"; error: string };
  type FileInput = { input: string; trial?: string | null; acted: Subject; unwatched: boolean };
  type FillPlan = AwaitTimers | Control | InFrame;
  type Finished = { is: "Finished"; handle?: string | null };
  type Focused = { is: "Focused"; acted: Subject; anywhere: boolean; pressEnd: boolean; codeBox: boolean };
  type Found = { element: Element; text: string; attributes: Record<string, string>; visible: boolean; ref: string };
  type FrameLine = { line: number; level: number; handle: string };
  type Gone = { is: "Gone" };
  type Guard = { token: number; lifetime: number };
  type GuardReport = {
    token?: number | null;
    verdict?: Verdict | null;
    notReady?: PageProblem | null;
    complete?: boolean | null;
    departure?: Departure | null;
  };
  type How = "FIELD" | "EDITOR" | "SCRIPT" | "WIDGET" | "TOGGLE" | "CHOICE";
  type IdleTime = {
    busy: boolean;
    needsRealTime: boolean;
    hasShortTimer: boolean;
    untilShortAnimationEnds?: number | null;
    untilNext?: number | null;
  };
  type InFrame = { is: "InFrame"; frame: string };
  type IntoFrame = { is: "IntoFrame"; step: number; handle: string };
  type KeepText = { is: "KeepText" };
  type Kept = { pending: boolean; departure?: Departure | null };
  type KeyPlan = Focused | InFrame;
  type LetGo = { is: "LetGo" };
  type LookAgain = { is: "LookAgain" };
  type Match = { is: "Match"; handle: string; value?: any | null };
  type MouseStart = { width: number; height: number; inHtml5Drag: boolean };
  type Move = AwaitChange | AwaitFrames | ClickOn | EnterText | Finished | LetGo | MoveHeld | PressKeys | TakeHold;
  type MoveHeld = { is: "MoveHeld"; by: Point };
  type MoveReaction = { state: MoveState; inHtml5Drag: boolean };
  type MoveState = "DRAWN" | "UNDRAWN" | "BUSY";
  type Near = { element: Element; steps: Step[]; why: string; distance: number };
  type NearMisses = { candidates: Near[]; matches: number; choices: string[]; modal?: Element | null };
  type Next = "KEYS" | "END" | "ERASE" | "DONE";
  type NoMatch = { is: "NoMatch"; step: number; frames: string[]; passedOver: boolean };
  type NoStep = { is: "NoStep" };
  type OpenList = { is: "OpenList"; handle: string };
  type PageProblem = {
    code: string;
    sought?: Step[] | null;
    element?: Element | null;
    obstacle?: Element | null;
    expected?: string | null;
    actual?: string | null;
    reason?: string | null;
    secret?: boolean | null;
    kept?: string | null;
    choices?: string[] | null;
    retry?: Retry | null;
    restingPlace?: Point | null;
  };
  type Pending = { tracked: boolean; begun: number; requests: string[]; overdue: string[]; others: string[] };
  type Point = { x: number; y: number };
  type Points = { is: "Points"; points: Point[]; acted: Subject; mixed: boolean };
  type PressKeys = { is: "PressKeys"; keys: string[] };
  type Progress = { taken: number; next: Next };
  type Purpose = "FIRST_ACTION" | "LATER_ACTION" | "VERDICT" | "END_OF_TEST";
  type ReadBack = {
    notReady?: PageProblem | null;
    pending: boolean;
    conclusive: boolean;
    kept?: string | null;
    departure?: Departure | null;
  };
  type Refused = { is: "Refused"; why: PageProblem; capture?: DomCapture | null };
  type Reply = CaptureOnly | Done | Failed | Gone | Refused;
  type Retry = "REALIGN" | "NEXT_FRAME" | "SECOND_CLICK";
  type ScrollPlan = InFrame | Scrolled;
  type Scrolled = { is: "Scrolled"; scroller: string };
  type Search = Busy | IntoFrame | Match | NoMatch | Several;
  type SearchList = { is: "SearchList"; handle: string };
  type SelectPlan = Dropdown | Suggestion;
  type SelectStep = ClickOption | DeleteTag | KeepText | LookAgain | NoStep | OpenList | SearchList;
  type Several = { is: "Several"; step: number; handles: string[] };
  type Sheet = { lines: string[]; frames: FrameLine[] };
  type Shown = { count: number; element?: Element | null };
  type Sight = { url: string; snapshot: string };
  type Sighted = { text?: string | null; frames: string[] };
  type Step = { kind: string; by: string; text: string; position: number };
  type Subject = { element: Element; secret: boolean };
  type Suggestion = { is: "Suggestion"; text: string };
  type Table = { headings: string[]; rows: string[][] };
  type TakeHold = { is: "TakeHold"; handle: string; offset?: Point | null };
  type TextMatch = { mode: string; text: string; flags: string };
  type UndrawnRows = "NONE" | "SEARCHED" | "UNSEEN";
  type Verdict = "HIT" | "MISS" | "SLIPPED" | "LOST";
  type Viewport = { shown: Box; page: Box; scale: number };
  type Watch = { changed: boolean; waitingFor?: string | null; canSkip: boolean };
}
