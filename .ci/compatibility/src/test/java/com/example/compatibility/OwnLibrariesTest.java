package com.example.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.microsoft.playwright.Playwright;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OwnLibrariesTest {
    @ParameterizedTest
    @CsvSource({
        "jupiter, org.junit.jupiter.api.Test",
        "platform, org.junit.platform.launcher.Launcher",
        "platform, org.junit.platform.commons.JUnitException",
        "cucumber, io.cucumber.core.backend.Backend",
        "playwright, com.microsoft.playwright.impl.driver.jar.DriverJar"
    })
    void keepTheirVersions(String library, Class<?> type) {
        assertThat(type.getProtectionDomain().getCodeSource().getLocation().getPath())
                .endsWith("-" + System.getProperty("expected." + library) + ".jar");
    }

    @Test
    void jacksonWorks() throws IOException {
        assertThat(new ObjectMapper().writeValueAsString(Map.of("a", List.of(1)))).isEqualTo("{\"a\":[1]}");
    }

    @Test
    void playwrightWorks() {
        var options = new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1"));
        try (Playwright playwright = Playwright.create(options)) {
            assertThat(playwright.request().newContext().get(OtherApplication.url()).text())
                    .contains("Another application");
        }
    }
}
