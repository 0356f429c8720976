package dev.porthole.bdd.internal.glue;

import dev.porthole.Porthole;
import dev.porthole.Settings;
import dev.porthole.app.shared.SharedApplication;
import dev.porthole.report.shared.Report;
import dev.porthole.shared.StaticSite;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the scenarios of a team's own Cucumber suite share: one browser, one report, the application and the served directories. */
public final class ExternalSuite {
    private static @Nullable ExternalSuite running;

    private final Porthole porthole;
    private final Report report;
    private final Map<Path, StaticSite> sites = new HashMap<>();

    private final SharedApplication application;

    private ExternalSuite(Settings settings) {
        porthole = Porthole.start(settings);
        application = new SharedApplication(settings);
        report = new Report(settings);
    }

    /** The first scenario that needs the browser starts it, with its own settings. */
    static synchronized ExternalSuite started(Settings settings) {
        if (running == null) {
            running = new ExternalSuite(settings);
        }
        return running;
    }

    /** Writes the report and closes the browser, if any scenario has used it. */
    public static synchronized void stop() {
        ExternalSuite suite = running;
        running = null;
        if (suite != null) {
            try (suite.application;
                    suite.porthole;
                    suite.report) {
                System.out.println("Porthole's report: " + suite.report.write().toAbsolutePath());
            } finally {
                suite.sites.values().forEach(StaticSite::close);
            }
        }
    }

    SharedApplication application() {
        return application;
    }

    Porthole porthole() {
        return porthole;
    }

    Report report() {
        return report;
    }

    /** Serves the directory that the settings name, if any, and gives them its URL as the base URL. */
    synchronized Settings served(Settings settings) {
        return settings.find(Settings.SERVE)
                .map(directory -> sites.computeIfAbsent(directory, StaticSite::serve))
                .map(site -> settings.with(Settings.BASE_URL, site.url()))
                .orElse(settings);
    }
}
