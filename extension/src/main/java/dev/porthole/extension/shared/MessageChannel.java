package dev.porthole.extension.shared;

/** One connection to an extension, carrying whole text messages in order. */
public interface MessageChannel {
    /** The largest message in either direction, in bytes of UTF-8. */
    int MAX_MESSAGE_BYTES = 64 * 1024 * 1024;

    /** Hears one channel, from one thread at a time. */
    interface Listener {
        void onMessage(String text);

        void onClose();
    }

    /** The port that the extension connected to, or {@code native}. Proofs cover it, so a relay cannot pass them on. */
    String endpoint();

    /** Queues a message without waiting. On a closed channel it is dropped. */
    void send(String text);

    void close();
}
