// What every page offers, and how it prints its own state.
export const cities = ["Lima", "Oslo", "Quito", "Rome"];
export const drinks = ["Tea", "Coffee", "Cocoa", "Juice"];
export const accounts = Array.from({ length: 1000 }, (_, i) => `Account ${i + 1}`);
export const rows = Array.from({ length: 500 }, (_, i) => ({ id: i + 1, name: `Row ${i + 1}`, total: (i * 37) % 101 }));
export const people = ["Ada", "Grace", "Linus", "Alan", "Edsger", "Barbara"].map((name, i) => ({
  id: i + 1,
  name,
  age: 60 - i * 5,
}));
export const options = (names) => names.map((name) => ({ value: name, label: name }));

const owners = ["Ada Lovelace", "Alan Turing", "Grace Hopper", "Grace Kelly"];
export const findOwners = (text) =>
  new Promise((done) =>
    setTimeout(
      done,
      300,
      owners.filter((name) => text && name.toLowerCase().includes(text.toLowerCase())),
    ),
  );

const two = (n) => String(n).padStart(2, "0");
const plain = (value) =>
  Array.isArray(value)
    ? value.map(plain).join(",")
    : value instanceof Date
      ? `${value.getFullYear()}-${two(value.getMonth() + 1)}-${two(value.getDate())}`
      : String(value ?? "");
export const print = (state) =>
  Object.entries(state)
    .map(([key, value]) => `${key}=${plain(value)};`)
    .join(" ");
