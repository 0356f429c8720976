// Tells of a window's console messages, errors and dialogs.

import { isDriven, tell } from "./events.js";
import { stringify } from "./builtins.js";
import { intercept } from "../../../engine/page/intercept.js";

const LONGEST_TEXT = 8192;
const LEVELS = /** @type {const} */ ([
  ["debug", "DEBUG"],
  ["log", "LOG"],
  ["info", "INFO"],
  ["warn", "WARNING"],
  ["error", "ERROR"],
]);
const DISMISSED = /** @type {const} */ ([
  ["alert", undefined],
  ["confirm", false],
  ["prompt", null],
]);

/** @param {any} value */
function textOf(value) {
  try {
    const isData = typeof value === "object" && value !== null && !("stack" in value) && !("nodeType" in value);
    return (isData ? stringify(value) : String(value)).substring(0, LONGEST_TEXT);
  } catch {
    return "[object]";
  }
}

/** @param {import("./builtins.js").Realm} realm */
export function watchLogs(realm) {
  for (const [name, level] of LEVELS) {
    intercept(realm.console, name, (original, self, args) => {
      let text = "";
      for (let i = 0; i < args.length; i++) text += (i > 0 ? " " : "") + textOf(args[i]);
      tell("console", { level, text: text.substring(0, LONGEST_TEXT) });
      return Reflect.apply(original, self, args);
    });
  }
  realm.addEventListener("error", ({ error, message, filename, lineno }) =>
    tell("error", { text: textOf(error ?? message), location: filename ? `${filename}:${lineno}` : "" }),
  );
  realm.addEventListener("unhandledrejection", ({ reason }) => tell("error", { text: textOf(reason), location: "" }));

  // A dialog stops every script, this one too, so nobody could answer it. The driver fails the step that raised it.
  for (const [type, answer] of DISMISSED) {
    intercept(realm, type, (original, self, args) => {
      if (!isDriven()) return Reflect.apply(original, self, args);
      tell("dialog", { type, text: textOf(args[0] ?? "") });
      return answer;
    });
  }
}
