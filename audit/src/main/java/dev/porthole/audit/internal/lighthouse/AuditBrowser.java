package dev.porthole.audit.internal.lighthouse;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.audit.Category;
import dev.porthole.engine.shared.browsers.BrowserFallback;
import dev.porthole.engine.shared.browsers.InstalledBrowsers;
import dev.porthole.engine.shared.browsers.Platform;
import dev.porthole.engine.shared.browsers.SettingArguments;
import dev.porthole.port.network.Origins;
import dev.porthole.port.storage.Cookie;
import dev.porthole.shared.DaemonThreads;
import dev.porthole.shared.ExtraHeaders;
import dev.porthole.shared.ProxyServer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import java.util.stream.Stream;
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
            return runnerFor(settings, progress)
                    .run(job(request, category, settings, origins), origins, ExtraHeaders.of(settings), progress);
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
        List<Path> browsers = browsersOf(settings).toList();
        List<String> arguments = SettingArguments.after(SettingArguments.proxy(settings), settings);
        List<Object> wanted =
                List.of(browsers, arguments, settings.find(Settings.NODE), settings.find(Settings.LIGHTHOUSE_DIR));
        if (runner == null || !runner.isAlive() || !wanted.equals(startedWith)) {
            stop();
            progress.accept("Looking for Node");
            Path node = NodeLocator.find(settings, Platform.current(), progress);
            Path installation = Installation.ensure(settings, Platform.current(), progress);
            progress.accept("Starting the audit browser");
            runner = BrowserFallback.firstThatStarts(
                    settings,
                    () -> browsersOf(settings),
                    browser -> Runner.start(node, installation, browser, arguments));
            startedWith = wanted;
        }
        return runner;
    }

    private static Stream<Path> browsersOf(Settings settings) {
        String name = settings.find(Settings.BROWSER).orElse("chromium");
        List<Path> browsers = (name.equals("firefox") || name.equals("webkit")
                        ? InstalledBrowsers.findAll("chromium")
                        : settings.find(Settings.BROWSER_PATH)
                                .map(Stream::of)
                                .orElseGet(() -> InstalledBrowsers.findAll(name)))
                .toList();
        if (browsers.isEmpty()) {
            throw new PortholeException(
                    ErrorCode.NO_BROWSER,
                    "Lighthouse needs Chromium, Chrome or Edge on this machine. Name one with --browser-path, or"
                            + " install one: " + InstalledBrowsers.installCommand());
        }
        return browsers.stream().map(Path::toAbsolutePath);
    }

    private static Map<String, Object> job(
            AuditRequest request, Category category, Settings settings, Origins origins) {
        return Map.ofEntries(
                Map.entry("url", request.url()),
                Map.entry("category", category.id()),
                Map.entry("device", settings.get(Settings.LIGHTHOUSE_DEVICE)),
                Map.entry("guarded", !origins.isUnlimited()),
                Map.entry("hasHeaders", ExtraHeaders.of(settings).isPresent()),
                Map.entry(
                        "proxyLogin",
                        ProxyServer.of(settings)
                                .flatMap(ProxyServer::login)
                                .map(login -> Map.of(
                                        "username",
                                        login.user(),
                                        "password",
                                        login.password().reveal()))
                                .orElse(Map.of())),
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
