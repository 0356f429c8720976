// The broker's own page. It joins as any other does, with the token that its address carries.

const source = new URL(`/porthole-tab.js${location.search}`, location.href).href;
document.getElementById("tag")?.append(`<script src="${source}"></script>`);

addEventListener("porthole-tab", (event) => {
  const { state, id } = /** @type {CustomEvent<{ state: string, id: string }>} */ (event).detail;
  const away = "The broker has stopped, or it refuses this page: its own output says why. Trying again…";
  document.getElementById("state")?.replaceChildren(state === "away" ? away : id ? `Joined as ${id}` : "Joining…");
});
document.head.append(Object.assign(document.createElement("script"), { src: source }));
