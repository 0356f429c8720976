package dev.porthole.extension.shared;

/** Makes wires to our extension. */
public interface Transport extends AutoCloseable {

    /** Where new wires are handed in. */
    interface Receiver {
        MessageChannel.Listener accept(MessageChannel messageChannel);

        /** Whether an extension has proved the secret and is still there. */
        boolean connected();

        /** Asks the connected extension, if there is one, to dial another Porthole on this machine as well. */
        void introduce(int port);
    }

    /** What a launched extension dials: a loopback port, or else a native host. */
    record Address(int port, String nativeHost) {
        public static Address ofPort(int port) {
            return new Address(port, "");
        }

        public static Address ofNativeHost(String name) {
            return new Address(0, name);
        }
    }

    /** Starts to make wires, and does not wait for the first. */
    Address open(Receiver receiver);

    /** What a user should check when no extension has come, as full sentences. */
    String advice();

    @Override
    void close();
}
