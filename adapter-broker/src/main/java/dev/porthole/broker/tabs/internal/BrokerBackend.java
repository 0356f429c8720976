package dev.porthole.broker.tabs.internal;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.broker.BrokerClient;
import dev.porthole.engine.ElementCommands;
import dev.porthole.engine.shared.session.StorageCommands;
import dev.porthole.port.Attempt;
import dev.porthole.port.Backend;
import dev.porthole.port.Capability;
import dev.porthole.port.Command;
import dev.porthole.port.Deadline;
import dev.porthole.port.EventLog;
import dev.porthole.port.Handlers;
import dev.porthole.port.Problem;
import dev.porthole.port.SessionId;
import dev.porthole.port.TabCommand;
import dev.porthole.port.capture.Screenshot;
import dev.porthole.port.dialog.AnswerDialog;
import dev.porthole.port.dialog.ReadDialog;
import dev.porthole.port.extraction.Evaluate;
import dev.porthole.port.navigation.GoBack;
import dev.porthole.port.navigation.GoForward;
import dev.porthole.port.navigation.Navigate;
import dev.porthole.port.navigation.Reload;
import dev.porthole.port.tabs.CloseSession;
import dev.porthole.port.tabs.CloseTab;
import dev.porthole.port.tabs.DescribeTab;
import dev.porthole.port.tabs.ListTabs;
import dev.porthole.port.tabs.OpenSession;
import dev.porthole.port.tabs.OpenTab;
import dev.porthole.shared.CaptureDom;
import dev.porthole.shared.CaptureDomLater;
import dev.porthole.shared.OriginLimits;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.CompletableFuture;

/** Drives a page that has joined a broker, with the engine that its script carries. */
public final class BrokerBackend implements Backend {
    /** These may mean that the tab has started navigating to a document that never comes. */
    private static final Set<ErrorCode> UNFINISHED =
            Set.of(ErrorCode.TIMEOUT, ErrorCode.OUTCOME_UNKNOWN, ErrorCode.STILL_BUSY);

    private final BrokerClient client;
    private final BrokerSessions sessions;
    private final Handlers handlers;
    private final CompletableFuture<String> ended;

    private BrokerBackend(BrokerClient client, BrokerSessions sessions) {
        this.client = client;
        this.sessions = sessions;
        ended = client.ended();
        var navigation = new Navigation(sessions);
        Handlers elements = ElementCommands.handlers(sessions::tab);
        handlers = Handlers.builder()
                .trait(Capability.NAMED_TARGETS)
                .include(elements)
                .include(StorageCommands.handlers(elements))
                .once(OpenSession.class, sessions::open)
                .once(CloseSession.class, sessions::close)
                .once(OpenTab.class, sessions::openTab)
                .once(CloseTab.class, sessions::closeTab)
                .once(DescribeTab.class, sessions::describe)
                .once(ListTabs.class, sessions::list)
                .once(Navigate.class, navigation::navigate, Navigate.UNTIL)
                .once(Reload.class, navigation::reload)
                .once(GoBack.class, navigation::back)
                .once(GoForward.class, navigation::forward)
                .without(Capability.of(Evaluate.ISOLATED))
                .without(Capability.of(Screenshot.class))
                .without(Capability.of(ReadDialog.class))
                .without(Capability.of(AnswerDialog.class))
                .build();
    }

    public static Backend start(Settings settings) {
        if (settings.get(Settings.ATTACH)) {
            throw new PortholeException(
                    ErrorCode.INVALID_SETTING, "The broker backend works in a page that has joined. Leave out attach.");
        }
        OriginLimits.firstSet(settings).ifPresent(limit -> {
            throw new PortholeException(
                    ErrorCode.INVALID_SETTING,
                    "The broker backend cannot limit where a page goes. Leave out " + limit
                            + ", or use another backend.");
        });
        BrokerAddress address = BrokerAddress.of(settings);
        BrokerClient client = address.connect("porthole");
        try {
            return new BrokerBackend(client, new BrokerSessions(address, client, settings));
        } catch (RuntimeException e) {
            client.close();
            throw e;
        }
    }

    @Override
    public Set<Capability> capabilities() {
        return handlers.capabilities();
    }

    @Override
    public <R> Attempt<R> execute(Command<R> command, Deadline deadline) {
        if (ended.isDone()) {
            throw new PortholeException(ErrorCode.DISCONNECTED, ended.join());
        }
        try {
            Attempt<R> attempt = handlers.execute(command, deadline);
            requireNoDialog(command);
            return attempt;
        } catch (PortholeException failure) {
            requireNoDialog(command);
            throw UNFINISHED.contains(failure.code()) && !isForTrace(command) ? unfinished(failure) : failure;
        }
    }

    @Override
    public EventLog events(SessionId session) {
        return sessions.log(session);
    }

    @Override
    public void close() {
        sessions.close();
        client.close();
    }

    /** The page went on as if the dialog had been dismissed, which no test may take for what it asked. */
    private void requireNoDialog(Command<?> command) {
        if (command instanceof TabCommand && !(command instanceof CloseTab) && !isForTrace(command)) {
            sessions.joined().events().takeDismissed().ifPresent(dialog -> {
                throw UnsupportedErrors.of(
                        Capability.of(AnswerDialog.class),
                        "The page raised the %s \"%s\", and it was dismissed."
                                .formatted(dialog.type().name().toLowerCase(Locale.ROOT), dialog.message()));
            });
        }
    }

    private PortholeException unfinished(PortholeException failure) {
        BrokerPageDriver tab = sessions.joined();
        if (!tab.isAway()) {
            // A page is not told that its navigation ended in a download or with no content.
            tab.monitor().navigationAborted(BrokerPageEvents.MAIN);
            return failure;
        }
        String destination = tab.events().destination();
        return new PortholeException(
                failure.problem()
                        .with(Problem.URL, destination.isEmpty() ? null : destination)
                        .with(
                                Problem.REASON,
                                "The tab has left, and its next page has not joined the broker. That page must load,"
                                        + " include " + TabScript.PATH + ", and be of an origin that the broker allows."
                                        + " Take the tab back to one that does."),
                failure.getCause());
    }

    private static boolean isForTrace(Command<?> command) {
        return command instanceof CaptureDom || command instanceof CaptureDomLater || command instanceof DescribeTab;
    }
}
