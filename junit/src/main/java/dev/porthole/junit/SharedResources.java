package dev.porthole.junit;

import static java.util.Objects.requireNonNull;

import dev.porthole.Porthole;
import dev.porthole.Setting;
import dev.porthole.Settings;
import dev.porthole.app.shared.SharedApplication;
import dev.porthole.report.shared.Report;
import dev.porthole.shared.StaticSite;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ExtensionContext.Namespace;
import org.junit.jupiter.api.extension.ExtensionContext.Store;
import org.junit.jupiter.api.extension.ExtensionContext.StoreScope;

/**
 * What tests share: backends, served directories and reports. JUnit closes them with the launcher's session, which
 * outlasts Surefire's reruns. Before 5.13 it closes them after each rerun.
 */
final class SharedResources {
    /** Tests that agree on these can share a running browser. */
    private static final List<Setting<?>> OF_THE_BACKEND = List.of(
            Settings.BACKEND,
            Settings.BROWSER,
            Settings.BROWSER_PATH,
            Settings.BROWSER_ARGS,
            Settings.SANDBOX,
            Settings.IGNORE_HTTPS_ERRORS,
            Settings.PROXY,
            Settings.PROXY_BYPASS,
            Settings.HEADED,
            Settings.ATTACH,
            Settings.PORT,
            Settings.SOCKET,
            Settings.PAIRING_FILE,
            Settings.ALLOW_EXTENSION,
            Settings.GRID,
            Settings.GRID_CAPABILITIES,
            Settings.BROKER,
            Settings.BROKER_TAB);

    /** Before JUnit 5.13, the reports stay open here, so that a rerun adds to the first run's. */
    private static final Map<Path, Report> LASTING_REPORTS = new ConcurrentHashMap<>();

    private final Store store;

    SharedResources(ExtensionContext context) {
        var namespace = Namespace.create(SharedResources.class);
        store = JunitVersions.HAS_SESSION_STORE
                ? context.getStore(StoreScope.LAUNCHER_SESSION, namespace)
                : context.getRoot().getStore(namespace);
    }

    Porthole backend(Settings settings) {
        Object key = OF_THE_BACKEND.stream().map(settings::find).toList();
        return shared(Porthole.class, key, () -> Porthole.start(settings));
    }

    SharedApplication application(Settings settings) {
        Object key = List.of(settings.find(Settings.START), settings.find(Settings.BASE_URL));
        return shared(SharedApplication.class, key, () -> new SharedApplication(settings));
    }

    /** Serves the directory that the settings name, if any, and gives them its address as the base URL. */
    Settings served(Settings settings) {
        return settings.find(Settings.SERVE)
                .map(directory -> shared(StaticSite.class, directory, () -> StaticSite.serve(directory)))
                .map(site -> settings.with(Settings.BASE_URL, site.url()))
                .orElse(settings);
    }

    Report report(Settings settings) {
        Path directory = reportDirectory(settings);
        Supplier<Report> open = () -> JunitVersions.HAS_SESSION_STORE
                ? new Report(settings)
                : LASTING_REPORTS.computeIfAbsent(directory, absent -> new Report(settings));
        return shared(OpenReport.class, directory, () -> new OpenReport(open.get(), directory))
                .report();
    }

    /** Apart, because features that run in the same build write their report into "out" itself. */
    static Path reportDirectory(Settings settings) {
        return settings.get(Settings.OUT).resolve("junit");
    }

    @SuppressWarnings("deprecation") // Its replacement came with JUnit 6.
    private <T extends AutoCloseable> T shared(Class<T> type, Object key, Supplier<T> start) {
        Stored stored = store.getOrComputeIfAbsent(List.of(type, key), absent -> new Stored(start.get()), Stored.class);
        return type.cast(requireNonNull(stored).value());
    }

    /** Before 5.13, JUnit closes only its own kind of resource. */
    @SuppressWarnings("deprecation")
    private record Stored(AutoCloseable value) implements AutoCloseable, Store.CloseableResource {
        @Override
        public void close() throws Exception {
            value.close();
        }
    }

    private record OpenReport(Report report, Path directory) implements AutoCloseable {
        @Override
        public void close() {
            try (Report unusedUnlessLasting = JunitVersions.HAS_SESSION_STORE ? report : null) {
                report.write(directory);
            }
        }
    }
}
