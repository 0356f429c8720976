// The same controls in the document, or with ?shadow=MODE in a shadow root. No inline code, so a strict policy allows it.
const host = document.querySelector("#host");
const mode = new URLSearchParams(location.search).get("shadow");
const root = mode ? host.attachShadow({ mode }) : host;
root.append(document.querySelector("template").content.cloneNode(true));

const say = (line) => window.log(line, root);
const on = (id, type, listener) => root.querySelector(`#${id}`).addEventListener(type, listener);
const held = (event) =>
  ["Alt", "Control", "Meta", "Shift"].map((key) => (event.getModifierState(key) ? ` ${key.toLowerCase()}` : "")).join("");

for (const type of ["click", "dblclick"]) {
  on("save", type, (event) => say(`${event.isTrusted ? "" : "scripted "}${type} ${event.detail}${held(event)}`));
}
on("save", "auxclick", (event) => event.button === 1 && say("middle"));
on("save", "contextmenu", () => say("contextmenu"));
root.addEventListener("contextmenu", (event) => event.preventDefault());

on("ask", "click", () => say(`answer ${confirm("Sure?")}`));
on("complain", "click", () => {
  console.error("Out of tea");
  fetch("/api/price").then(async (response) => say(`price ${await response.text()}`));
  throw new RangeError("Too hot");
});
on("make", "click", () => {
  const href = URL.createObjectURL(new Blob(["made here"]));
  Object.assign(document.createElement("a"), { href, download: "made é.txt" }).click();
});

on("keys", "keydown", (event) => say(`key ${event.key} ${event.code}${held(event)}`));
on("colour", "change", ({ target }) => say(`colour ${target.value}`));
on("terms", "change", ({ target }) => say(`terms ${target.checked}`));
on("file", "change", async ({ target }) => {
  const [file] = target.files;
  say(`file ${file.name} ${file.size} ${await file.text()}`);
});

on("parcel", "dragstart", (event) => event.dataTransfer.setData("text/plain", "parcel"));
on("van", "dragover", (event) => event.preventDefault());
on("van", "drop", (event) => {
  event.preventDefault();
  say(`dropped ${event.dataTransfer.getData("text/plain")}`);
});
on("token", "pointerdown", () => (window.tokenPressed = true));
on("van", "pointermove", (event) => (window.tokenCarried = window.tokenPressed && event.buttons === 1));
on("van", "pointerup", () => window.tokenCarried && say("carried token"));

for (const type of ["mousedown", "click"]) {
  on("pad", type, (event) =>
    say(`pad ${type} ${event.offsetX},${event.offsetY} button ${event.button} detail ${event.detail}${held(event)}`),
  );
}
on("pad", "wheel", (event) => say(`wheel ${event.deltaY}`));
