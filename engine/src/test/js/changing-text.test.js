import {
  isAuthored,
  lastingPartOf,
  mayChange,
  willChange,
} from "../../main/resources/dev/porthole/engine/page/changing-text.js";
import { table } from "./table.js";

const known = { entered: ["job-1a2b3c"], times: ["now", "Tuesday 4th"] };

table(
  "a name lasts, may change or will change",
  (name) => (willChange(name, known) ? "will" : mayChange(name, known) ? "may" : "lasts"),
  [
    ["Save", "lasts"],
    ["Row 12", "lasts"],
    ["sha256sum", "lasts"],
    ["defaced", "lasts"],
    ["Snow", "lasts"],
    ["Open job-1a2b3c", "lasts"],
    ["Order #17", "may"],
    ["2031-03-04", "may"],
    ["March 4, 2031", "may"],
    ["09:30", "may"],
    ["Due Tuesday 4th", "may"],
    ["dc7ff606a2", "will"],
    ["123e4567-e89b-12d3-a456-426614174000", "will"],
    ["Backup 1798903402", "will"],
    ["ORD-8F3K2A", "will"],
    ["Edited 5 minutes ago", "will"],
    ["ada pushed now", "will"],
  ],
);

table("the lasting part of a name is its longest run of words", (name) => lastingPartOf(name, known), [
  ["Build dc7ff606a2, 5 minutes ago", "Build"],
  ["ada created ada/tracker now", "ada created ada/tracker"],
  ["#17 Rope is frayed", "Rope is frayed"],
  ["dc7ff606a2", ""],
]);

table("markup is authored unless it is numbered, hashed or a state", isAuthored, [
  ["tab-debug", true],
  ["saveButton", true],
  ["/user/login", true],
  [":r1:", false],
  ["select-17", false],
  ["css-qwert", false],
  ["bdVaJa", false],
  ["is-active", false],
  ["it's", false],
]);
