onconnect = ({ ports: [port] }) => (port.onmessage = () => setTimeout(() => port.postMessage("rows"), 300));
