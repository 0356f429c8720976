package dev.porthole.junit;

import dev.porthole.Porthole;
import dev.porthole.Setting;
import dev.porthole.Settings;
import dev.porthole.report.shared.Report;
import dev.porthole.shared.StaticSite;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ExtensionContext.Namespace;
import org.junit.jupiter.api.extension.ExtensionContext.Store;
import org.junit.jupiter.api.extension.ExtensionContext.StoreScope;

/**
 * What tests share: backends, served directories and reports. JUnit closes them with the launcher's session, which
 * outlasts Surefire's reruns.
 */
final class SharedResources {
    /** Tests that agree on these can share a running browser. */
    private static final List<Setting<?>> OF_THE_BACKEND = List.of(
            Settings.BACKEND,
            Settings.BROWSER,
            Settings.BROWSER_PATH,
            Settings.HEADED,
            Settings.ATTACH,
            Settings.PORT,
            Settings.SOCKET,
            Settings.PAIRING_FILE,
            Settings.ALLOW_EXTENSION,
            Settings.GRID,
            Settings.BROKER,
            Settings.BROKER_TAB);

    private final Store store;

    SharedResources(ExtensionContext context) {
        store = context.getStore(StoreScope.LAUNCHER_SESSION, Namespace.create(SharedResources.class));
    }

    Porthole backend(Settings settings) {
        Object key = OF_THE_BACKEND.stream().map(settings::find).toList();
        return shared(Porthole.class, key, () -> Porthole.start(settings));
    }

    /** Serves the directory that the settings name, if any, and gives them its address as the base URL. */
    Settings served(Settings settings) {
        return settings.find(Settings.SERVE)
                .map(directory -> shared(StaticSite.class, directory, () -> StaticSite.serve(directory)))
                .map(site -> settings.with(Settings.BASE_URL, site.url()))
                .orElse(settings);
    }

    Report report(Settings settings) {
        // Apart, because features that run in the same build write their report into "out" itself.
        Path directory = settings.get(Settings.OUT).resolve("junit");
        return shared(OpenReport.class, directory, () -> new OpenReport(new Report(settings), directory))
                .report();
    }

    private <T> T shared(Class<T> type, Object key, Supplier<T> start) {
        return store.computeIfAbsent(List.of(type, key), absent -> start.get(), type);
    }

    private record OpenReport(Report report, Path directory) implements AutoCloseable {
        @Override
        public void close() {
            try (report) {
                report.write(directory);
            }
        }
    }
}
