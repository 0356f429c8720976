package dev.porthole.shared;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import java.util.List;
import java.util.ServiceLoader;

/**
 * The pages that have joined the broker which the settings name, for a front end. They belong to no session, and each
 * call makes a connection of its own. It is found through {@link ServiceLoader}.
 */
public interface BrokerPageDirectory {
    /** A page. All but its id is empty if it does not tell. */
    record Joined(String id, String url, String title, String userAgent) {}

    /** Fails with {@code INVALID_SETTING} if the broker's module is not on the class path. */
    static BrokerPageDirectory find() {
        return ServiceLoader.load(BrokerPageDirectory.class)
                .findFirst()
                .orElseThrow(
                        () -> new PortholeException(
                                ErrorCode.INVALID_SETTING,
                                "The broker is not on the class path. Add the dependency dev.porthole:porthole-adapter-broker."));
    }

    /** The address of the script that a page includes in order to join. */
    String scriptAddress(Settings settings);

    /** Oldest first, without those whose origin the settings forbid. */
    List<Joined> list(Settings settings);

    /**
     * Runs code in a page, and gives its value as JSON text, or {@code undefined}.
     *
     * @throws PortholeException {@code SCRIPT_FAILED} with the stack, {@code NO_SUCH_TAB}, {@code TIMEOUT}, or
     *     {@code FORBIDDEN} if the settings forbid scripts or the page's origin
     */
    String run(Settings settings, String id, String code);
}
