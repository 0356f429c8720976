package dev.porthole.mcp;

import dev.porthole.Settings;
import dev.porthole.mcp.shared.ToolService;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** One service and browser for a test class, and a new client of it for each test. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@Tag("browser")
abstract class WithToolSet {
    Path directory;
    Pages pages;
    ToolService service;
    Client client;

    /** Names the sets to offer, with whatever else the class needs. */
    abstract Settings choose(Settings usual);

    @BeforeAll
    void start(@TempDir Path out) throws IOException {
        directory = out;
        pages = new Pages();
        service = new ToolService(
                choose(Settings.load().with(Settings.OUT, out).with(Settings.TIMEOUT, Duration.ofSeconds(10))));
    }

    @AfterAll
    void stop() {
        service.close();
        pages.close();
    }

    @BeforeEach
    void join() {
        client = new Client(service, "test");
    }

    @AfterEach
    void leave() {
        client.leave();
    }
}
