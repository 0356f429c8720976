import { distanceFrom, nameDistanceFrom, nearest } from "../../main/resources/dev/porthole/engine/page/similarity.js";
import { table } from "./table.js";

const [SLIP, MORE_OR_FEWER_WORDS, SHARED_WORDS, UNLIKE] = [0, 1, 2, Infinity];

table("a distance tells the kind of likeness", (wanted, text) => Math.floor(distanceFrom(wanted)(text)), [
  ["Place ordr", "Place order", SLIP],
  ["Svae", "Save", SLIP],
  ["cart", "Cart (3)", SLIP],
  ["Save", "Save all changes", MORE_OR_FEWER_WORDS],
  ["Save all changes", "Save", MORE_OR_FEWER_WORDS],
  ["pass", "Password", MORE_OR_FEWER_WORDS],
  ["Delete account", "Close your account", SHARED_WORDS],
  ["Go to checkout", "Back to top", UNLIKE],
  ["Save", "Cancel", UNLIKE],
  ["A", "B", UNLIKE],
  ["Save", "", UNLIKE],
  ["", "Save", UNLIKE],
]);

table("a name with another number is unlike", (wanted, name) => Math.floor(nameDistanceFrom(wanted)(name)), [
  ["Row 400", "Row 4", UNLIKE],
  ["Row 4", "Row 400", UNLIKE],
  ["Order 1042", "Order 1043", UNLIKE],
  ["Ordr 1042", "Order 1042", SLIP],
  ["Cart (2) items", "Cart (3) items", SLIP],
]);

const suggestions = (wanted, names, most) => nearest(names, distanceFrom(wanted), most).map(({ item }) => item);

table("the nearest come first, without those that are much farther", suggestions, [
  ["Place ordr", ["Place orders", "Cancel", "Place order"], 3, ["Place order", "Place orders"]],
  ["Place ordr", ["Place orders", "Place order"], 1, ["Place order"]],
  ["Delete acount", ["Close the acount", "Delete account"], 3, ["Delete account"]],
  ["Save", ["Cancel"], 3, []],
]);
