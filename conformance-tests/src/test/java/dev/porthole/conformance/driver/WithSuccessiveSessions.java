package dev.porthole.conformance.driver;

import dev.porthole.Porthole;
import dev.porthole.Settings;
import dev.porthole.conformance.internal.Cases;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.TestInstance;

/** A test class whose sessions follow each other in one browser. Its settings are the defaults, so tabs are reused. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class WithSuccessiveSessions extends Cases {
    private Porthole porthole;

    Settings settings() {
        return Settings.defaults();
    }

    @BeforeAll
    void launch() {
        porthole = Porthole.start(settings());
    }

    @AfterAll
    void quit() {
        porthole.close();
    }

    @BeforeEach
    void openSession() {
        begin(porthole);
    }

    @AfterEach
    void closeSession() {
        close();
    }
}
