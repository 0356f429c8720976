package dev.porthole.bdd.internal.run;

import static java.util.Objects.requireNonNull;

import dev.porthole.ErrorCode;
import dev.porthole.Porthole;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.app.shared.Application;
import dev.porthole.port.Bytes;
import dev.porthole.port.Secrets;
import dev.porthole.shared.BasicLogin;
import dev.porthole.shared.StaticSite;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URLClassLoader;
import java.util.Collection;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** What outlives a run: the browser, the application or the static site, and the class path of a team's own steps. */
public final class SharedRunResources implements AutoCloseable {
    private static final int MOST_WORKERS_UNASKED = 8;

    private final Settings settings;
    private final int workers;
    private final @Nullable StaticSite site;
    private final Secrets beforeStart = new Secrets();
    private volatile @Nullable CompletableFuture<Porthole> starting;
    private @Nullable URLClassLoader ownSteps;
    private volatile @Nullable Application application;

    public SharedRunResources(Settings given, boolean withBrowser) {
        workers = workers(given);
        site = given.find(Settings.SERVE).map(StaticSite::serve).orElse(null);
        starting = withBrowser
                ? CompletableFuture.supplyAsync(
                        () -> Porthole.start(given), task -> new Thread(task, "porthole-start").start())
                : null;
        settings = site == null ? given : given.with(Settings.BASE_URL, site.url());
        given.find(Settings.BASE_URL).ifPresent(this::hideLoginOf);
    }

    /** It would otherwise be in every address that a failure or a report shows. */
    public void hideLoginOf(String url) {
        hide(BasicLogin.spelledIn(url).map(BasicLogin::reveal).stream().toList());
    }

    /** Masks these in all that follows, whether or not a browser ever starts. */
    public void hide(Collection<String> values) {
        values.forEach(beforeStart::add);
        CompletableFuture<Porthole> earlier = starting;
        if (earlier != null) {
            starting = earlier.thenApply(porthole -> {
                values.forEach(porthole.secrets()::add);
                return porthole;
            });
        }
    }

    /** Half the cores, because a scenario keeps both a browser's process and ours busy. */
    private static int workers(Settings settings) {
        boolean attached = settings.get(Settings.ATTACH);
        boolean onePage = settings.get(Settings.BACKEND).equalsIgnoreCase("broker");
        int byCores = Math.min(MOST_WORKERS_UNASKED, Runtime.getRuntime().availableProcessors() / 2);
        int unasked = Math.max(settings.isSet(Settings.GRID) ? 2 : 1, byCores);
        // Visible windows take the focus from each other, and so do Firefox's headless ones.
        boolean sharesFocus = settings.get(Settings.HEADED)
                || settings.find(Settings.BROWSER).filter("firefox"::equals).isPresent();
        int workers = settings.find(Settings.WORKERS).orElse(attached || onePage || sharesFocus ? 1 : unasked);
        if (attached && workers > 1) {
            throw new PortholeException(
                    ErrorCode.INVALID_SETTING,
                    "With attach, scenarios share your browser's cookies and storage, so only one can run at a time."
                            + " Give --workers 1.");
        }
        if (onePage && workers > 1) {
            throw new PortholeException(
                    ErrorCode.INVALID_SETTING,
                    "The broker backend drives one page, so only one scenario can run at a time. Give --workers 1.");
        }
        return workers;
    }

    public Settings settings() {
        return settings;
    }

    int workers() {
        return workers;
    }

    /** Runs the {@code start} command unless the application runs, and waits until it answers. */
    void startApplication(BooleanSupplier stopped) {
        if (application().filter(running -> running.exit().isEmpty()).isEmpty()) {
            application = Application.start(settings).orElse(null);
        }
        application().ifPresent(started -> started.awaitAnswer(stopped));
    }

    Optional<Application> application() {
        return Optional.ofNullable(application);
    }

    void writeApplicationLog() {
        application()
                .ifPresent(started -> Bytes.utf8(mask(started.printed()))
                        .saveTo(settings.get(Settings.OUT).resolve("application.log")));
    }

    /** Waits until the browser has started. */
    Porthole porthole() {
        try {
            return requireNonNull(starting).join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof PortholeException ours
                    ? ours
                    : new PortholeException(ErrorCode.NO_BROWSER, "The browser did not start: " + e.getCause(), e);
        }
    }

    Secrets secrets() {
        return started().map(Porthole::secrets).orElse(beforeStart);
    }

    /** An earlier run may have deleted the users that it signed in. */
    void forgetOnce() {
        started().ifPresent(Porthole::forgetOnce);
    }

    private Optional<Porthole> started() {
        CompletableFuture<Porthole> start = starting;
        return start != null && start.isDone() && !start.isCompletedExceptionally()
                ? Optional.of(start.join())
                : Optional.empty();
    }

    public String mask(String text) {
        return secrets().mask(text);
    }

    public synchronized ClassLoader ownSteps() {
        if (ownSteps == null) {
            ownSteps = OwnStepsLoader.open(settings);
        }
        return ownSteps;
    }

    @Override
    public synchronized void close() {
        try (var unusedApplication = application;
                var unusedSite = site;
                var unusedLoader = ownSteps) {
            if (starting != null) {
                Optional.ofNullable(
                                starting.exceptionally(alreadyReported -> null).join())
                        .ifPresent(Porthole::close);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
