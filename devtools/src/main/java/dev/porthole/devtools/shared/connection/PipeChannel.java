package dev.porthole.devtools.shared.connection;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.function.Consumer;

/** DevTools over the browser's pipe, on which a zero byte ends each message. */
public record PipeChannel(InputStream fromBrowser, OutputStream toBrowser) implements DevToolsClient.Channel {

    @Override
    public void write(String message) throws IOException {
        toBrowser.write(message.getBytes(UTF_8));
        toBrowser.write(0);
    }

    @Override
    public void flush() throws IOException {
        toBrowser.flush();
    }

    @Override
    public void read(Consumer<String> receiver) throws IOException {
        var buffer = new byte[64 * 1024];
        var message = new MessageBuffer();
        for (int length = fromBrowser.read(buffer); length >= 0; length = fromBrowser.read(buffer)) {
            int start = 0;
            for (int i = 0; i < length; i++) {
                if (buffer[i] == 0) {
                    message.append(buffer, start, i - start);
                    receiver.accept(message.toString(UTF_8));
                    message = new MessageBuffer();
                    start = i + 1;
                }
            }
            message.append(buffer, start, length - start);
        }
    }
}
