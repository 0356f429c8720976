package dev.porthole.broker.tabs.internal;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.broker.BrokerClient;
import dev.porthole.port.Deadline;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Picks the page to drive from those that have joined. */
final class TabChoice {
    private static final Logger LOG = LoggerFactory.getLogger(TabChoice.class);

    private final BrokerAddress address;
    private final ConnectedPages pages;
    private final Optional<String> wanted;

    TabChoice(BrokerAddress address, BrokerClient client, Settings settings) {
        this.address = address;
        pages = new ConnectedPages(client);
        wanted = settings.find(Settings.BROKER_TAB);
    }

    /** The newest page that will do, or the first to join. Fails with {@code NO_BROWSER} at the deadline. */
    PageInfo make(Deadline deadline) {
        List<PageInfo> joined = pages.all();
        Optional<PageInfo> newest = joined.stream().filter(this::willDo).min(Comparator.comparing(PageInfo::age));
        if (newest.isPresent()) {
            return newest.get();
        }
        LOG.warn("Waiting for a page. {}", whyNone(joined));
        try {
            return pages.awaitOne(this::willDo, () -> !deadline.expired())
                    .orElseThrow(() -> new PortholeException(ErrorCode.NO_BROWSER, whyNone(pages.all())));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new PortholeException(ErrorCode.CANCELLED, "The command was cancelled.", e);
        }
    }

    private boolean willDo(PageInfo page) {
        return objection(page).isEmpty();
    }

    private Optional<String> objection(PageInfo page) {
        if (page.version().isEmpty()) {
            return Optional.of("does not answer; bring it to the front");
        }
        if (wanted.isPresent() && !page.fits(wanted.get())) {
            return Optional.of("does not fit broker-tab \"" + wanted.get() + "\"");
        }
        if (!page.version().equals(TabScript.version())) {
            return Optional.of("has the script of another Porthole; start the broker of this one, and reload the page");
        }
        return page.driven() ? Optional.of("is driven by another run") : Optional.empty();
    }

    private String whyNone(List<PageInfo> joined) {
        if (joined.isEmpty()) {
            return "No page has joined the broker at " + address + ". " + address.invitation();
        }
        return joined.stream()
                .limit(10)
                .map(page -> (page.id() + " " + page.url().replaceFirst("[?#].*", "")).strip() + " "
                        + objection(page).orElse("joined too late") + ".")
                .collect(Collectors.joining("\n  ", "No page at " + address + " can be driven:\n  ", ""));
    }
}
