package dev.porthole;

import dev.porthole.port.storage.ClearStorage;
import dev.porthole.port.storage.ReadStorage;
import dev.porthole.port.storage.StorageArea;
import dev.porthole.port.storage.WriteStorage;
import java.util.Map;
import java.util.Optional;

/**
 * The local or session storage of the origin that a page is on at each call. On a page with no origin, such as a blank
 * tab, every method fails with {@code INVALID_ARGUMENT}.
 */
public final class WebStorage {
    private final Page page;
    private final StorageArea area;

    WebStorage(Page page, StorageArea area) {
        this.page = page;
        this.area = area;
    }

    /** Returns a copy of all items, by key. */
    public Map<String, String> items() {
        return page.execute(new ReadStorage(page.id(), area));
    }

    /** Returns the item's value, if there is one now. To wait for one, use {@link PageExpectation#toHaveStored}. */
    public Optional<String> get(String key) {
        return Optional.ofNullable(items().get(key));
    }

    /** Adds or replaces an item. Fails with {@code LIMIT_EXCEEDED} if that exceeds the browser's quota. */
    public void set(String key, String value) {
        page.execute(new WriteStorage(page.id(), area, Map.of(key, value)));
    }

    /** Removes the item, if there is one. */
    public void remove(String key) {
        page.execute(new ClearStorage(page.id(), area, ClearStorage.KEY.is(key)));
    }

    /** Removes all items. */
    public void clear() {
        page.execute(new ClearStorage(page.id(), area));
    }
}
