document.querySelector("#add").onclick = () => log("Added");
