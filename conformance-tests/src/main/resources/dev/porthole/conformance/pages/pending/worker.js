onmessage = () => setTimeout(() => postMessage("Failed"), 200);
