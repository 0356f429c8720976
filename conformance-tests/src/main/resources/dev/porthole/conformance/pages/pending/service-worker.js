onmessage = ({ ports, source }) => setTimeout(() => (ports[0] ?? source).postMessage("Failed"), 200);
