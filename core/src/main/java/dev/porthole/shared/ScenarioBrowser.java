package dev.porthole.shared;

import dev.porthole.Browser;
import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import java.util.function.Supplier;

/**
 * The session of the Cucumber scenario on this thread. A constructor without parameters is the one way of making an
 * object that all of Cucumber's object factories know, so those of {@code Page} and {@code Browser} ask here.
 */
public final class ScenarioBrowser {
    private static volatile Supplier<Supplier<Browser>> provider = () -> {
        throw new PortholeException(
                ErrorCode.INVALID_ARGUMENT,
                "This constructor is for Cucumber. Use porthole.newBrowser() and browser.page(), or take a parameter"
                        + " in a test marked @PortholeTest.");
    };

    private ScenarioBrowser() {}

    public static void provideWith(Supplier<Supplier<Browser>> newProvider) {
        provider = newProvider;
    }

    /** The result opens the session at its first use, and stays with this scenario on any thread. */
    public static Supplier<Browser> current() {
        return provider.get();
    }
}
