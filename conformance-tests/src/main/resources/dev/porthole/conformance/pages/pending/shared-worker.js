onconnect = ({ ports }) => ports[0].start();
