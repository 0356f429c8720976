package dev.porthole.internal;

import dev.porthole.Browser;
import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.port.Problem;
import dev.porthole.port.tabs.Tab;
import dev.porthole.shared.CallScope;
import dev.porthole.shared.CaptureState;
import dev.porthole.shared.RestoreState;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The states that {@link Browser#once} has made, by name and base URL. They are never written anywhere. */
public final class OnceStates {
    /** Work that was only tried may have failed unnoticed, so its state is kept apart. */
    private record Key(Object name, Optional<String> baseUrl, boolean tried) {}

    private record Made(CaptureState.State state, Optional<String> address, Object result) {}

    private static final class Slot {
        final ReentrantLock lock = new ReentrantLock();

        @Nullable
        Made made;
    }

    private final Map<Key, Slot> slots = new ConcurrentHashMap<>();

    /** Returns what the first caller's work gave. A failure is not kept, so no test fails for another's bad luck. */
    public Object once(Browser browser, Object name, Supplier<Object> work) {
        Slot slot = slots.computeIfAbsent(
                new Key(name, browser.settings().find(Settings.BASE_URL), CallScope.isTrying()), key -> new Slot());
        try {
            slot.lock.lockInterruptibly();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new PortholeException(Problem.of(ErrorCode.CANCELLED), e);
        }
        Made made;
        try {
            made = slot.made;
            if (made == null) {
                Object result = work.get();
                slot.made = capture(browser, result);
                return result;
            }
        } finally {
            slot.lock.unlock();
        }
        browser.execute(new RestoreState(browser.id(), made.state()));
        made.address().ifPresent(address -> browser.page().open(address));
        return made.result();
    }

    public void forget() {
        slots.clear();
    }

    private static Made capture(Browser browser, Object result) {
        if (!browser.tabs().isEmpty()) {
            settle(browser);
        }
        Optional<String> address = browser.tabs().stream()
                .filter(Tab::active)
                .map(Tab::url)
                .filter(url -> !url.equals("about:blank"))
                .findFirst();
        return new Made(browser.execute(new CaptureState(browser.id())), address, result);
    }

    /** The last action may still be signing in. What outlasts the timeout is no part of that. */
    private static void settle(Browser browser) {
        try {
            browser.page().settle();
        } catch (PortholeException failure) {
            if (failure.code() != ErrorCode.STILL_BUSY) {
                throw failure;
            }
        }
    }
}
