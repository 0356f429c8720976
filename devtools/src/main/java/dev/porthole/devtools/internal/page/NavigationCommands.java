package dev.porthole.devtools.internal.page;

import static dev.porthole.engine.shared.Json.object;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.devtools.internal.DevToolsErrors;
import dev.porthole.devtools.internal.MethodCall;
import dev.porthole.devtools.internal.session.BrowserSessions;
import dev.porthole.devtools.shared.connection.DevToolsException;
import dev.porthole.devtools.shared.connection.DevToolsFutures;
import dev.porthole.engine.Interruption;
import dev.porthole.engine.TabMonitor;
import dev.porthole.port.Deadline;
import dev.porthole.port.Handlers;
import dev.porthole.port.Problem;
import dev.porthole.port.TabId;
import dev.porthole.port.navigation.GoBack;
import dev.porthole.port.navigation.GoForward;
import dev.porthole.port.navigation.Navigate;
import dev.porthole.port.navigation.Navigated;
import dev.porthole.port.navigation.ReadResponse;
import dev.porthole.port.navigation.Readiness;
import dev.porthole.port.navigation.Reload;
import dev.porthole.port.navigation.Response;
import java.util.Base64;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Moves a tab between addresses, and reads the response that it got. */
public record NavigationCommands(BrowserSessions sessions) {
    private static final Pattern DRIVABLE = Pattern.compile("(?i)\\s*(https?:|file:|data:|blob:|about:blank)");

    public Handlers handlers() {
        return Handlers.builder()
                .once(Navigate.class, this::navigate, Navigate.UNTIL)
                .once(Reload.class, this::reload, Reload.BYPASS_CACHE)
                .once(GoBack.class, (command, deadline) -> step(command.tab(), -1, deadline))
                .once(GoForward.class, (command, deadline) -> step(command.tab(), 1, deadline))
                .once(ReadResponse.class, this::readResponse, ReadResponse.BODY)
                .build();
    }

    private Navigated navigate(Navigate command, Deadline deadline) {
        AttachedTab tab = sessions.tab(command.tab());
        if (!DRIVABLE.matcher(command.url()).lookingAt()) {
            throw new PortholeException(
                    Problem.of(ErrorCode.NAVIGATION_FAILED)
                            .with(Problem.URL, command.url())
                            .with(
                                    Problem.REASON,
                                    "An extension cannot drive such an address. Give one that starts with http:// or https://."));
        }
        return go(tab, command.url(), command.options().get(Navigate.UNTIL).orElse(null), deadline);
    }

    public static Navigated go(AttachedTab tab, String url, @Nullable Readiness until, Deadline deadline) {
        try {
            return move(tab, new MethodCall("Page.navigate", object().put("url", url)), until, deadline);
        } catch (DevToolsException e) {
            if (!DevToolsErrors.addressIsInvalid(e)) {
                throw e;
            }
            throw new PortholeException(
                    ErrorCode.INVALID_ARGUMENT,
                    "\"" + url + "\" is no address. Give one such as https://example.org/.",
                    e);
        }
    }

    private Navigated reload(Reload command, Deadline deadline) {
        var call = new MethodCall(
                "Page.reload", object().put("ignoreCache", command.options().isOn(Reload.BYPASS_CACHE)));
        return move(sessions.tab(command.tab()), call, null, deadline);
    }

    private Navigated step(TabId id, int by, Deadline deadline) {
        AttachedTab tab = sessions.tab(id);
        requireFreeToMove(tab);
        JsonNode history =
                DevToolsFutures.await(send(tab, new MethodCall("Page.getNavigationHistory"), deadline), deadline);
        int index = history.path("currentIndex").asInt() + by;
        JsonNode entry = history.path("entries").path(index);
        if (entry.isMissingNode()
                || (index == 0 && entry.path("url").asString("").equals(MainDocument.BLANK))) {
            throw new PortholeException(Problem.of(ErrorCode.NO_HISTORY)
                    .with(Problem.URL, tab.document().url())
                    .with(Problem.NOTHING_SENT, true));
        }
        var call = new MethodCall("Page.navigateToHistoryEntry", object().set("entryId", entry.path("id")));
        return move(tab, call, null, deadline);
    }

    private static Navigated move(AttachedTab tab, MethodCall call, @Nullable Readiness until, Deadline deadline) {
        requireFreeToMove(tab);

        long mark = tab.monitor().beginAction();
        var reply = send(tab, call, deadline);
        JsonNode taken = object();
        try {
            // Until the browser has taken the command, an earlier navigation's end could pass for this one's.
            taken = tab.monitor().await(reply, deadline);
        } catch (Interruption e) {
            // The wait below meets the same dialog, end or deadline and knows what it means here; a crash it outlasts.
        } catch (DevToolsException e) {
            if (!DevToolsErrors.debuggerLeft(e)) {
                throw e;
            }
            taken = object().put("errorText", DevToolsFutures.textOf(e));
        }
        if (awaitArrival(tab, mark, until, deadline) == TabMonitor.Arrival.ABORTED) {
            requireAnswered(tab, call.params().path("url").asString(""), taken);
        }
        return tab.document().navigated();
    }

    /**
     * A new document announces itself a moment before the browser switches to it, and until then the browser refuses to
     * reload or go back. It also holds back commands for the page until then, so the answer to one marks the switch.
     */
    private static CompletableFuture<JsonNode> send(AttachedTab tab, MethodCall call, Deadline deadline) {
        return tab.send(call.method(), call.params()).exceptionallyCompose(failure -> {
            Throwable cause = failure instanceof CompletionException ? failure.getCause() : failure;
            return cause instanceof DevToolsException refusal
                            && DevToolsErrors.isBetweenDocuments(refusal)
                            && !deadline.expired()
                    ? tab.send("Page.getFrameTree", object()).thenCompose(switched -> send(tab, call, deadline))
                    : CompletableFuture.failedFuture(failure);
        });
    }

    /** A download and an answer with no content keep the old page too, but there a server did answer. */
    private static void requireAnswered(AttachedTab tab, String url, JsonNode taken) {
        if (taken.path("isDownload").asBoolean(false)) {
            return;
        }
        Problem failed = Problem.of(ErrorCode.NAVIGATION_FAILED).with(Problem.URL, url);
        if (!tab.opensDataUrls() && url.strip().regionMatches(true, 0, "data:", 0, "data:".length())) {
            throw new PortholeException(
                    failed.with(
                            Problem.REASON,
                            "The browser does not let an extension open a data: URL. Serve the page, or use the devtools backend."));
        }
        if (taken.has("errorText")
                && !tab.document().wasAnswered(taken.path("loaderId").asString(""))) {
            throw new PortholeException(failed.with(Problem.REASON, "The browser gave it up with no response."));
        }
    }

    private static TabMonitor.Arrival awaitArrival(
            AttachedTab tab, long mark, @Nullable Readiness until, Deadline deadline) {
        try {
            return tab.monitor().awaitPage(mark, until, deadline);
        } catch (PortholeException e) {
            // While the browser waits for a server, it holds back every command for the page.
            if (tab.events().navigations().isUnderWay()) {
                tab.tell("Page.stopLoading", object());
            }
            throw e;
        }
    }

    private Response readResponse(ReadResponse command, Deadline deadline) {
        AttachedTab tab = sessions.tab(command.tab()).ready();
        MainDocument.Source source = tab.document()
                .source()
                .orElseThrow(() -> new PortholeException(Problem.of(ErrorCode.NAVIGATION_FAILED)
                        .with(Problem.URL, tab.document().url())
                        .with(Problem.REASON, "No response made this page. Open an address first, or reload.")));
        Response head = source.response();
        return command.options().isOn(ReadResponse.BODY)
                ? new Response(head.url(), head.status(), head.headers(), body(tab, source, deadline))
                : head;
    }

    private static String body(AttachedTab tab, MainDocument.Source source, Deadline deadline) {
        // The browser would give the body of its own error page.
        if (source.errorPage()) {
            return "";
        }
        JsonNode reply = tab.await(
                tab.document()
                        .bodyFromElsewhere()
                        .orElseGet(() -> tab.events()
                                .requests()
                                .endOf(source.request())
                                .thenCompose(ended -> tab.send(
                                        "Network.getResponseBody", object().put("requestId", source.request())))),
                deadline);
        String body = reply.path("body").asString("");
        return reply.path("base64Encoded").asBoolean(false)
                ? new String(Base64.getDecoder().decode(body), UTF_8)
                : body;
    }

    /** Unlike other commands, these work in a crashed tab, which they revive. */
    private static void requireFreeToMove(AttachedTab tab) {
        if (tab.monitor().dialog().isPresent()) {
            tab.monitor().requireUsable();
        }
        // The browser refuses every command there, so a request that it paused for us would wait for ever.
        if (tab.document().isCertificateWarning()) {
            throw new PortholeException(
                    ErrorCode.NAVIGATION_FAILED,
                    "This tab shows the browser's warning about a certificate, which an extension cannot leave. Open a"
                            + " new tab.");
        }
    }
}
