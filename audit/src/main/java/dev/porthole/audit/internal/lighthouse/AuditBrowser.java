package dev.porthole.audit.internal.lighthouse;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.audit.Category;
import dev.porthole.engine.shared.browsers.InstalledBrowsers;
import dev.porthole.engine.shared.browsers.Platform;
import dev.porthole.port.network.Origins;
import dev.porthole.port.storage.Cookie;
import dev.porthole.shared.DaemonThreads;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Keeps one browser for audits, which take turns: two at once would spoil each other's timings. */
public final class AuditBrowser {
    private final Duration idleLife;
    private final ReentrantLock turn = new ReentrantLock(true);
    private @Nullable Runner runner;
    private List<Object> startedWith = List.of();
    private long audits;

    /** The browser closes when no audit has needed it for that long. */
    public AuditBrowser(Duration idleLife) {
        this.idleLife = idleLife;
    }

    /** Lighthouse's own result. */
    public JsonNode audit(AuditRequest request, Category category, Settings settings, Consumer<String> progress) {
        var origins = new Origins(settings.get(Settings.ALLOW_ORIGIN), settings.get(Settings.BLOCK_ORIGIN));
        origins.refusal(request.url()).ifPresent(reason -> {
            throw new PortholeException(ErrorCode.FORBIDDEN, reason);
        });
        awaitTurn(progress);
        try {
            return runnerFor(settings, progress).run(job(request, category, settings, origins), origins, progress);
        } catch (RuntimeException failure) {
            stop();
            throw failure;
        } finally {
            long last = ++audits;
            CompletableFuture.delayedExecutor(
                            idleLife.toMillis(),
                            TimeUnit.MILLISECONDS,
                            mayWait -> DaemonThreads.start("porthole-lighthouse-idle", mayWait))
                    .execute(() -> stopUnlessUsedAfter(last));
            turn.unlock();
        }
    }

    private void awaitTurn(Consumer<String> progress) {
        if (turn.isLocked()) {
            progress.accept("Waiting for another audit");
        }
        try {
            turn.lockInterruptibly();
        } catch (InterruptedException e) {
            throw ExternalProcesses.cancelled(e);
        }
    }

    private Runner runnerFor(Settings settings, Consumer<String> progress) {
        Path browser = browserOf(settings);
        List<Object> wanted = List.of(browser, settings.find(Settings.NODE), settings.find(Settings.LIGHTHOUSE_DIR));
        if (runner == null || !runner.isAlive() || !wanted.equals(startedWith)) {
            stop();
            progress.accept("Looking for Node");
            Path node = NodeLocator.find(settings, Platform.current(), progress);
            Path installation = Installation.ensure(settings, Platform.current(), progress);
            progress.accept("Starting the audit browser");
            runner = Runner.start(node, installation, browser);
            startedWith = wanted;
        }
        return runner;
    }

    private static Path browserOf(Settings settings) {
        String name = settings.find(Settings.BROWSER).orElse("chromium");
        Optional<Path> browser = name.equals("firefox") || name.equals("webkit")
                ? InstalledBrowsers.find("chromium")
                : settings.find(Settings.BROWSER_PATH).or(() -> InstalledBrowsers.find(name));
        return browser.map(Path::toAbsolutePath)
                .orElseThrow(() -> new PortholeException(
                        ErrorCode.NO_BROWSER,
                        "Lighthouse needs Chromium, Chrome or Edge on this machine. Name one with --browser-path, or"
                                + " install one: " + InstalledBrowsers.installCommand()));
    }

    private static Map<String, Object> job(
            AuditRequest request, Category category, Settings settings, Origins origins) {
        return Map.ofEntries(
                Map.entry("url", request.url()),
                Map.entry("category", category.id()),
                Map.entry("device", settings.get(Settings.LIGHTHOUSE_DEVICE)),
                Map.entry("guarded", !origins.isUnlimited()),
                Map.entry(
                        "cookies",
                        request.cookies().stream()
                                .map(AuditBrowser::forPuppeteer)
                                .toList()),
                Map.entry("localStorage", request.localStorage()),
                Map.entry("sessionStorage", request.sessionStorage()));
    }

    private static Map<String, Object> forPuppeteer(Cookie cookie) {
        Map<String, Object> fields = new HashMap<>();
        fields.put("name", cookie.name());
        fields.put("value", cookie.value());
        fields.put("domain", cookie.domain());
        fields.put("path", cookie.path());
        fields.put("httpOnly", cookie.httpOnly());
        fields.put("secure", cookie.secure());
        fields.put(
                "sameSite",
                switch (cookie.sameSite()) {
                    case STRICT -> "Strict";
                    case LAX -> "Lax";
                    case NONE -> "None";
                });
        return fields;
    }

    private void stopUnlessUsedAfter(long audit) {
        turn.lock();
        try {
            if (audits == audit) {
                stop();
            }
        } finally {
            turn.unlock();
        }
    }

    private void stop() {
        if (runner != null) {
            runner.close();
            runner = null;
        }
    }
}
