package dev.porthole.broker.tabs.internal;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.broker.BrokerClient;
import dev.porthole.engine.Interruption;
import dev.porthole.port.network.Origins;
import dev.porthole.shared.BrokerPageDirectory;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeoutException;
import tools.jackson.databind.JsonNode;

/** Lists the joined pages and runs code in them, with a connection for each call. */
public final class BrokerPages implements BrokerPageDirectory {
    private static final String ROLE = "mcp-server";

    /** The page gives up after 30 s, and says so, unless the code keeps it busy. */
    private static final Duration TIMEOUT = Duration.ofSeconds(31);

    /** For {@link java.util.ServiceLoader}. */
    public BrokerPages() {}

    @Override
    public String scriptAddress(Settings settings) {
        return BrokerAddress.of(settings).script();
    }

    @Override
    public List<Joined> list(Settings settings) {
        Origins origins = originsOf(settings);
        try (BrokerClient client = BrokerAddress.of(settings).connect(ROLE)) {
            return new ConnectedPages(client)
                    .all().stream()
                            .filter(page -> refusal(origins, page).isEmpty())
                            .map(page -> new Joined(page.id(), page.url(), page.title(), page.userAgent()))
                            .toList();
        }
    }

    @Override
    public String run(Settings settings, String id, String code) {
        if (!settings.get(Settings.ALLOW_SCRIPTS)) {
            throw new PortholeException(
                    ErrorCode.FORBIDDEN, "Running scripts is forbidden. Allow it with --allow-scripts.");
        }
        BrokerPageDriver.requireSendable(code);
        BrokerAddress address = BrokerAddress.of(settings);
        try (BrokerClient client = address.connect(ROLE)) {
            var connected = new ConnectedPages(client);
            List<String> ids = connected.ids();
            if (!ids.contains(id)) {
                String others = ids.isEmpty()
                        ? "None has. " + address.invitation()
                        : "A page gets a new id with each document, so list the tabs again.";
                throw new PortholeException(ErrorCode.NO_SUCH_TAB, "No page has joined with that id. " + others);
            }
            Origins origins = originsOf(settings);
            if (!origins.isUnlimited()) {
                refusal(origins, connected.describe(id).join()).ifPresent(reason -> {
                    throw new PortholeException(ErrorCode.FORBIDDEN, reason);
                });
            }
            return execute(new DocumentChannel(client, id), code);
        }
    }

    private static String execute(DocumentChannel channel, String code) {
        try {
            JsonNode result = ConnectedPages.await(
                    channel.ask(DocumentChannel.request("execute_js").put("code", code)), TIMEOUT);
            return result.isString() ? result.asString() : result.isMissingNode() ? "undefined" : result.toString();
        } catch (DocumentChannel.Refusal thrown) {
            throw new PortholeException(ErrorCode.SCRIPT_FAILED, String.valueOf(thrown.getMessage()));
        } catch (Interruption gone) {
            throw new PortholeException(
                    ErrorCode.OUTCOME_UNKNOWN, "The page went away before it had answered. The code may have run.");
        } catch (TimeoutException e) {
            throw new PortholeException(
                    ErrorCode.TIMEOUT,
                    "The page did not answer within 30 s. It may be busy, show a dialog, or be out of sight on a phone.",
                    e);
        }
    }

    private static Origins originsOf(Settings settings) {
        return new Origins(settings.get(Settings.ALLOW_ORIGIN), settings.get(Settings.BLOCK_ORIGIN));
    }

    private static Optional<String> refusal(Origins origins, PageInfo page) {
        return page.url().isEmpty() && !origins.isUnlimited()
                ? Optional.of("The origins are limited, and that page does not tell its address.")
                : origins.refusal(page.url());
    }
}
