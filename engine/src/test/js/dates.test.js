import { dayIn, isOtherDate } from "../../main/resources/dev/porthole/engine/page/widgets/dates.js";
import { valuesFor } from "../../main/resources/dev/porthole/engine/page/widgets/segment-values.js";
import { table } from "./table.js";

const MARCH_14 = { year: 2031, month: 3, day: 14 };

table("a text names a day only if it can mean no other", dayIn, [
  ["2031-03-14", MARCH_14],
  ["Friday, March 14th, 2031", MARCH_14],
  ["14 Mar 2031", MARCH_14],
  ["14.03.2031", MARCH_14],
  ["3/14/2031", MARCH_14],
  ["03/04/2031", null],
  ["2031-02-31", null],
  ["March 2031", null],
  ["Order 14 of 2031", null],
]);

table("a field that shows the first text has read the second as another date or time", isOtherDate, [
  ["20/31/0304", "2031-03-04", true],
  ["2031-03-03", "2031-02-31", true],
  ["March 4, 2030", "2031-03-04", true],
  ["20.03.31", "2031-03-04", true],
  ["5 mars 2031", "2031-03-04", true],
  ["2:30 AM", "14:30", true],
  ["14:30", "14:32", true],
  ["04.03.2031", "2031-03-04", false],
  ["3/4/31", "2031-03-04", false],
  ["4 mars 2031", "2031-03-04", false],
  ["Tue, Mar 4, 2031 12:00 AM", "03/04/2031", false],
  ["2:30 PM", "14:30", false],
  ["14:30", "2:30", false],
  ["2031-03-04 15:30", "2031-03-04T14:30:00Z", false],
  ["(202) 555-0143", "202-555-0143", false],
  ["120-304", "12-03-04", false],
]);

const DATE = ["month", "day", "year"];
const CLOCK = ["hour", "minute", "period"];

/** @type {(units: any[], text: string) => unknown} */
const dealt = (units, text) => valuesFor(units, text)?.values ?? null;

table("a text is dealt out to segments", dealt, [
  [DATE, "2031-03-04", [3, 4, 2031]],
  [DATE, "3/4/2031", [3, 4, 2031]],
  [DATE, "2031/3/4", [3, 4, 2031]],
  [DATE, "4 March 2031", [3, 4, 2031]],
  [["day", "month", "year"], "3.4.2031", [3, 4, 2031]],
  [["month", "year"], "2031-03", [3, 2031]],
  [CLOCK, "00:05", [12, 5, 0]],
  [CLOCK, "7:30 pm", [7, 30, 1]],
  [["hour", "minute", "second"], "7:30 PM", [19, 30, 0]],
  [[...DATE, ...CLOCK], "2031-03-04T14:30", [3, 4, 2031, 2, 30, 1]],
  [[...DATE, ...DATE], "03/04/2031 – 03/09/2031", [3, 4, 2031, 3, 9, 2031]],
  [[...DATE, ...DATE], "2031-03-04 to 2031-03-09", [3, 4, 2031, 3, 9, 2031]],
  [DATE, "3/4/31", null],
  [DATE, "2031-03-04T14:30", null],
  [[...DATE, ...DATE], "2031-03-04", null],
  [CLOCK, "25:00", null],
  [CLOCK, "14:30:15", null],
]);
