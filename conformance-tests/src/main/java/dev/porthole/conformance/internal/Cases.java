package dev.porthole.conformance.internal;

import static dev.porthole.Porthole.expect;

import dev.porthole.Browser;
import dev.porthole.ErrorCode;
import dev.porthole.Page;
import dev.porthole.Porthole;
import dev.porthole.PortholeException;
import dev.porthole.Scope;
import dev.porthole.Settings;
import dev.porthole.port.Bytes;
import dev.porthole.port.Capability;
import dev.porthole.port.Deadline;
import dev.porthole.port.Event;
import dev.porthole.port.Problem;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import javax.imageio.ImageIO;

/**
 * A group of cases, named after its class. Each case gets an instance, a session and a site of its own. One that meets
 * a command or option which the backend lacks is skipped; a trait is asked for with {@link #needs}.
 */
@SuppressWarnings("NullAway.Init") // begin() runs before any case.
public abstract class Cases implements AutoCloseable {
    /** Long enough to see a page as it is, for a call that is expected to fail. */
    protected static final Duration BRIEFLY = Duration.ofMillis(400);

    protected Site site;
    protected Browser browser;

    /** Follows the current tab. */
    protected Page page;

    /** The same page, where calls wait only {@link #BRIEFLY}. */
    protected Page shortTimeoutPage;

    private final Deque<Runnable> cleanUps = new ConcurrentLinkedDeque<>();
    private Porthole porthole;

    protected Cases() {}

    /** Called by the runner, or by a test that borrows these helpers. */
    public final void begin(Porthole running) {
        porthole = running;
        site = ScriptTag.isNeededBy(running) ? Site.start(new ScriptTag(running.settings())) : Site.start();
        cleanUps.push(site::close);
        browser = anotherBrowser();
        page = browser.followingPage();
        shortTimeoutPage = page.withTimeout(BRIEFLY);
    }

    protected final Browser anotherBrowser() {
        return anotherBrowser(UnaryOperator.identity());
    }

    /** A further session, with changed settings. It is closed after the case. */
    protected final Browser anotherBrowser(UnaryOperator<Settings> change) {
        Settings settings = Settings.defaults()
                .with(Settings.BASE_URL, site.url("/"))
                .with(Settings.TIMEOUT, Duration.ofSeconds(10));
        Browser opened = porthole.capabilities().contains(Capability.ANY_PAGE)
                ? porthole.newBrowser(change.apply(settings))
                : porthole.newBrowser(change.apply(settings), new OwnPagesOnly(site));
        cleanUps.push(opened::close);
        return opened;
    }

    /** Skips the case unless the backend has these. */
    protected final void needs(Capability... capabilities) {
        for (Capability capability : capabilities) {
            if (!browser.supports(capability)) {
                throw new PortholeException(Problem.of(ErrorCode.UNSUPPORTED).with(Problem.CAPABILITY, capability));
            }
        }
    }

    /** Opens this address in the current tab. */
    protected final Page visit(String address) {
        page.open(address);
        return page;
    }

    protected final Page article() {
        return visit("/article.html");
    }

    /** Opens {@code controls.html} in these surroundings, and gives the scope that holds it. */
    protected final Scope controlsIn(FrameContext frameContext) {
        Page own = browser.page();
        switch (frameContext) {
            case PAGE -> own.open("/controls.html");
            case SHADOW_ROOT -> own.open("/controls.html?shadow=open");
            case CLOSED_SHADOW_ROOT -> own.open("/controls.html?shadow=closed");
            case STRICT_POLICY -> own.open("/controls.html?strict");
            case BACKGROUND_TAB -> {
                own.open("/controls.html");
                browser.newPage();
            }
            case FRAME -> {
                own.open(Site.framing("Inner", "/controls.html"));
                return own.frame("Inner");
            }
            case NESTED_CROSS_ORIGIN_FRAME -> {
                needs(Capability.CROSS_ORIGIN_FRAMES);
                own.open(Site.framing("Outer", site.otherUrl(Site.framing("Inner", site.url("/controls.html")))));
                return own.frame("Outer").frame("Inner");
            }
        }
        return own;
    }

    /** The lines that the page has written to its {@code #log}. */
    protected static List<String> logOf(Scope scope) {
        return scope.css("#log")
                .text()
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .toList();
    }

    /** Waits until the page has written this to its {@code #log}. */
    protected static void awaitLog(Scope scope, String text) {
        expect(scope.css("#log")).toContainText(text);
    }

    /** Proves that the call fails with this code, and gives the failure. */
    protected static PortholeException fails(ErrorCode code, Runnable call) {
        try {
            call.run();
        } catch (PortholeException failure) {
            if (failure.code() == code) {
                return failure;
            }
            if (failure.code() == ErrorCode.UNSUPPORTED) {
                throw failure;
            }
            throw new AssertionError(
                    "Expected " + code + ", but it failed with " + failure.code() + ": " + failure.getMessage(),
                    failure);
        }
        throw new AssertionError("Expected " + code + ", but it succeeded");
    }

    /** Waits for an event since the session began. */
    protected final <E extends Event> E awaitEvent(Class<E> kind, Predicate<E> wanted) {
        return browser.events()
                .await(0, kind, wanted, Deadline.after(browser.settings().get(Settings.TIMEOUT)))
                .orElseThrow(() -> new AssertionError("No such " + kind.getSimpleName() + " among "
                        + browser.events().since(0, Event.class)));
    }

    /** A file that is removed after the case. */
    protected final Path file(String name, Bytes content) {
        try {
            Path directory = Files.createTempDirectory("porthole-case");
            Path file = directory.resolve(name);
            cleanUps.addLast(() -> {
                file.toFile().delete();
                directory.toFile().delete();
            });
            content.saveTo(file);
            return file;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    protected final Path file(String name, String content) {
        return file(name, Bytes.utf8(content));
    }

    protected static BufferedImage image(Bytes picture) {
        try {
            return ImageIO.read(new ByteArrayInputStream(picture.toArray()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public final void close() {
        Runnable next = cleanUps.poll();
        if (next != null) {
            try {
                next.run();
            } finally {
                close();
            }
        }
    }
}
