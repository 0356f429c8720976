package dev.porthole.devtools.shared.grid;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.sun.net.httpserver.HttpServer;
import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Uploads to a stand-in for a Grid, which takes whatever it is sent. */
class GridFilesTest {
    private final List<String> requests = new CopyOnWriteArrayList<>();
    private HttpServer grid;

    @TempDir
    Path directory;

    @BeforeEach
    void listen() throws IOException {
        grid = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        grid.createContext("/", exchange -> {
            requests.add(exchange.getRequestMethod() + " " + exchange.getRequestURI());
            exchange.getRequestBody().readAllBytes();
            exchange.sendResponseHeaders(200, 0);
            exchange.getResponseBody().write("{\"value\":\"/node/upload.bin\"}".getBytes(UTF_8));
            exchange.close();
        });
        grid.start();
    }

    @AfterEach
    void stop() {
        grid.stop(0);
    }

    @Test
    void fiftyMebibytesAreSentAndOneByteMoreNeverLeaves() throws IOException {
        assertThat(upload(50 << 20)).isEqualTo("/node/upload.bin");

        var failure = assertThrows(PortholeException.class, () -> upload((50 << 20) + 1));

        assertThat(failure.code()).isEqualTo(ErrorCode.LIMIT_EXCEEDED);
        assertThat(failure).hasMessageContainingAll("upload.bin", "50 MiB");
        assertThat(requests).containsExactly("POST /session/1/se/file");
    }

    private String upload(int bytes) throws IOException {
        Path file = directory.resolve("upload.bin");
        try (var content = new RandomAccessFile(file.toFile(), "rw")) {
            content.setLength(bytes);
        }
        var client = new WebDriverClient("http://127.0.0.1:" + grid.getAddress().getPort());
        return new GridFiles(client, "/session/1").send(file);
    }
}
