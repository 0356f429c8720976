package dev.porthole.ws.internal;

import static java.util.concurrent.TimeUnit.SECONDS;

import dev.porthole.extension.shared.Secret;
import java.net.URI;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.java_websocket.client.WebSocketClient;
import org.java_websocket.handshake.ClientHandshake;
import org.java_websocket.handshake.ServerHandshake;

/**
 * How a second Porthole asks the one on the usual port to pass its own port on to the extension. Question and answer
 * are one header each of a WebSocket upgrade, and both prove the pairing.
 */
final class PortHandoff {
    static final String HEADER = "Porthole-Introduction";

    private static final Pattern QUESTION = Pattern.compile("(\\d{1,5}) (\\p{XDigit}{32}) (\\p{XDigit}{64})");
    private static final int TIMEOUT_SECONDS = 2;

    private final String usualPort;
    private final Secret pairing;

    PortHandoff(int usualPort, Secret pairing) {
        this.usualPort = String.valueOf(usualPort);
        this.pairing = pairing;
    }

    /** Returns whether the usual port is held by a Porthole with the same pairing. */
    boolean request(int ownPort) {
        String nonce = Secret.nonce();
        String proof = pairing.prove("introduce", usualPort, String.valueOf(ownPort), nonce);
        var caller = new Caller(usualPort, ownPort + " " + nonce + " " + proof);
        caller.setDaemon(true);
        caller.connect();
        String answer =
                caller.answer.completeOnTimeout("", TIMEOUT_SECONDS, SECONDS).join();
        caller.close();
        return pairing.verify(answer, "introduced", usualPort, nonce);
    }

    /** Empty unless the request is such a question, with a true proof. */
    Optional<String> answer(ClientHandshake request, IntConsumer introduce) {
        Matcher question = QUESTION.matcher(request.getFieldValue(HEADER));
        if (!question.matches()
                || !pairing.verify(question.group(3), "introduce", usualPort, question.group(1), question.group(2))) {
            return Optional.empty();
        }
        introduce.accept(Integer.parseInt(question.group(1)));
        return Optional.of(pairing.prove("introduced", usualPort, question.group(2)));
    }

    private static final class Caller extends WebSocketClient {
        private final CompletableFuture<String> answer = new CompletableFuture<>();

        Caller(String port, String question) {
            super(URI.create("ws://" + ExtensionServer.LOOPBACK + ":" + port + "/"), Map.of(HEADER, question));
        }

        @Override
        public void onOpen(ServerHandshake response) {
            answer.complete(response.getFieldValue(HEADER));
        }

        @Override
        public void onMessage(String unasked) {}

        @Override
        public void onClose(int code, String reason, boolean remote) {
            answer.complete("");
        }

        @Override
        public void onError(Exception error) {
            answer.complete("");
        }
    }
}
