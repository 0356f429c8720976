package dev.porthole.cli;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.mcp.shared.ShellTools;
import dev.porthole.shared.DaemonThreads;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Answers the calls of {@code porthole browser}. The first call of a tool fixes the session's settings. */
final class ShellSession implements AutoCloseable {
    static final String NONE_OPEN = "No session is open in this directory.";

    /** An {@link Exit} code, and what to print. */
    record Answer(int code, String text) {}

    private record Open(Settings settings, Map<String, List<String>> flags, ShellTools tools) {}

    private final Map<String, String> environment = new ConcurrentHashMap<>();
    private final Runnable stopListening;
    private volatile @Nullable Open open;

    ShellSession(Runnable stopListening) {
        this.stopListening = stopListening;
    }

    boolean isOpen() {
        return open != null;
    }

    Duration idleTimeout() {
        Open session = open;
        return (session == null ? Settings.defaults() : session.settings()).get(Settings.IDLE_TIMEOUT);
    }

    /**
     * @param variables the caller's, names and values in turn; each lasts until a later call gives another value
     * @param awaitCallerGone when it returns, the call is cancelled
     */
    Answer answer(List<String> words, List<String> variables, Runnable awaitCallerGone) {
        for (int i = 0; i < variables.size(); i += 2) {
            environment.put(variables.get(i), variables.get(i + 1));
        }
        try {
            BrowserCommand command = BrowserCommand.parse(words);
            if (command.isClose()) {
                return end();
            }
            CompletableFuture<ShellTools.Reply> call = submit(command, words);
            DaemonThreads.start("porthole-shell-caller", () -> {
                awaitCallerGone.run();
                call.cancel(true);
            });
            ShellTools.Reply reply = call.join();
            if (reply.failure().filter(ErrorCode.NO_BROWSER::equals).isPresent()) {
                // The fix is another setting, which only a new session takes.
                end();
            }
            return new Answer(reply.failure().map(Exit::after).orElse(Exit.OK), reply.text());
        } catch (ParameterException bad) {
            return new Answer(Exit.BAD_INPUT, Main.explain(bad));
        } catch (PortholeException refusal) {
            return new Answer(Exit.after(refusal), String.valueOf(refusal.getMessage()));
        } catch (CancellationException cancelled) {
            return new Answer(Exit.FAILED, "The call was cancelled.");
        } catch (RuntimeException fault) {
            LoggerFactory.getLogger(ShellSession.class).error("A call failed", fault);
            return new Answer(Exit.FAILED, "Porthole failed unexpectedly: " + fault);
        }
    }

    /** A setting may stand before the tool's name, or among its arguments. */
    private synchronized CompletableFuture<ShellTools.Reply> submit(BrowserCommand command, List<String> words) {
        Open session = open;
        ShellTools.Call call;
        if (session == null) {
            try (var tools = new ShellTools(command.settings(), environment::get)) {
                call = command.readWith(tools);
            }
        } else {
            call = command.readWith(session.tools());
        }
        BrowserCommand settings = call.others().isEmpty() ? command : settingsAmong(call, command, words);
        if (session == null) {
            Settings chosen = settings.settings();
            session = new Open(chosen, settings.givenFlags(), new ShellTools(chosen, environment::get));
            open = session;
        }
        for (Map.Entry<String, List<String>> flag : settings.givenFlags().entrySet()) {
            if (!flag.getValue().equals(session.flags().get(flag.getKey()))) {
                throw new PortholeException(
                        ErrorCode.INVALID_SETTING,
                        flag.getKey() + " cannot change in an open session. End that first: porthole browser close");
            }
        }
        return session.tools().call(call);
    }

    /** A stray word is not repeated, since it may be a part of a password. */
    private static BrowserCommand settingsAmong(ShellTools.Call call, BrowserCommand command, List<String> words) {
        List<String> before = words.subList(0, words.size() - command.words().size());
        String fault = "There is a word too many. Put a value that has spaces in quotes.";
        try {
            BrowserCommand settings = BrowserCommand.parse(
                    Stream.concat(before.stream(), call.others().stream()).toList());
            if (settings.words().isEmpty()) {
                return settings;
            }
        } catch (UnmatchedArgumentException unknown) {
            fault = "This tool has no argument " + unknown.getUnmatched().get(0).split("=", 2)[0] + ".";
        }
        throw new PortholeException(ErrorCode.INVALID_ARGUMENT, fault + "\n" + call.usage());
    }

    /** Returns when the browser has gone. A call that comes meanwhile starts another server. */
    private Answer end() {
        stopListening.run();
        Open session = open;
        if (session == null) {
            return new Answer(Exit.OK, NONE_OPEN);
        }
        try (ShellTools tools = session.tools()) {
            return new Answer(Exit.OK, tools.closeSession().join().text());
        }
    }

    @Override
    public void close() {
        Open session = open;
        if (session != null) {
            session.tools().close();
        }
    }
}
