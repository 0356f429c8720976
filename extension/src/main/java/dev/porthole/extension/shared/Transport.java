package dev.porthole.extension.shared;

/** Makes channels to our extension. */
public interface Transport extends AutoCloseable {

    /** Where new channels are handed in. */
    interface Receiver {
        MessageChannel.Listener accept(MessageChannel channel);

        /** Whether an extension has proved the secret and is still there. */
        boolean connected();

        /** Asks the connected extension, if there is one, to connect to another Porthole on this machine as well. */
        default void introduce(int port) {}
    }

    /** What a launched extension connects to: a loopback port, or else a native host. */
    record Address(int port, String nativeHost) {
        public static Address ofPort(int port) {
            return new Address(port, "");
        }

        public static Address ofNativeHost(String name) {
            return new Address(0, name);
        }
    }

    /** Starts to make channels, and does not wait for the first. */
    Address open(Receiver receiver);

    /** What a user should check when no extension has come, as full sentences. */
    String advice();

    @Override
    void close();
}
