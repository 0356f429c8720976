// The entry of what shows the engine the parts of a page that its own world cannot reach. It runs in the page's world.

import { hookComponents } from "./component-hooks.js";
import { hookFilePicker } from "./file-picker-hooks.js";
import { hookForms } from "./form-hooks.js";
import { hookListeners } from "./listener-hooks.js";

export function start() {
  hookComponents();
  hookFilePicker();
  hookForms();
  hookListeners();
}
