package dev.porthole.broker.tabs.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.broker.BrokerClient;
import dev.porthole.broker.Limits;
import dev.porthole.broker.internal.Json;
import dev.porthole.engine.EngineCall;
import dev.porthole.engine.FrameId;
import dev.porthole.engine.InputEvent;
import dev.porthole.engine.Interruption;
import dev.porthole.engine.PageDriver;
import dev.porthole.engine.PageElement;
import dev.porthole.engine.ScriptSyntaxException;
import dev.porthole.engine.Shot;
import dev.porthole.engine.TabMonitor;
import dev.porthole.port.Bytes;
import dev.porthole.port.Capability;
import dev.porthole.port.Deadline;
import dev.porthole.port.capture.Screenshot;
import dev.porthole.port.dialog.AnswerDialog;
import dev.porthole.shared.MediaTypes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A tab whose pages include our script, as the engine needs it. */
final class BrokerPageDriver implements PageDriver, AutoCloseable {
    /** What a broker takes in one message, less room for what goes around the data. */
    private static final long MOST_BYTES = Limits.DEFAULT.messageBytes() - (1L << 20);

    private final BrokerPageEvents events;
    private final TabTracker tracker;

    /** The document that the engine last looked at, which is the one that its input is meant for. */
    private volatile @Nullable DocumentChannel aimedAt;

    BrokerPageDriver(BrokerClient client, PageInfo first, Settings settings) {
        events = new BrokerPageEvents(settings);
        tracker = new TabTracker(client, first, events);
        tracker.start();
    }

    /** Refuses a text that would make the broker close our connection. */
    static void requireSendable(String text) {
        if (text.length() > MOST_BYTES / 6
                && Json.write(Json.MAPPER.getNodeFactory().stringNode(text)).getBytes(UTF_8).length > MOST_BYTES) {
            throw tooLarge();
        }
    }

    BrokerPageEvents events() {
        return events;
    }

    /** Whether the tab is between documents, or on one that lacks the script. */
    boolean isAway() {
        return !tracker.channel().isDone();
    }

    /** Waits until the tab has a document that has joined. */
    DocumentChannel awaitDocument(Deadline deadline) {
        return monitor().await(tracker.channel(), deadline);
    }

    /** Asks the tab's document, or its next one if it is between two. */
    JsonNode ask(ObjectNode request, Deadline deadline) {
        return ask(awaitDocument(deadline), request, deadline);
    }

    @Override
    public TabMonitor monitor() {
        return events.monitor();
    }

    @Override
    public FrameId mainFrame() {
        return BrokerPageEvents.MAIN;
    }

    @Override
    public String call(FrameId frame, EngineCall call, Deadline deadline) {
        requireSendable(call.request());
        DocumentChannel channel = awaitDocument(deadline);
        aimedAt = channel;
        return ask(channel, inFrame("engine", frame).put("request", call.request()), deadline)
                .asString("");
    }

    @Override
    public Optional<FrameId> childFrame(PageElement iframe, Deadline deadline) {
        return Optional.ofNullable(ask(about("frame", iframe), deadline).stringValue(null))
                .map(FrameId::new);
    }

    @Override
    public void input(List<InputEvent> batch, Deadline deadline) {
        ObjectNode request = DocumentChannel.request("input");
        var described = request.putArray("events");
        for (InputEvent event : batch) {
            ObjectNode spelled = Json.MAPPER.valueToTree(event);
            described.add(spelled.put("type", event.getClass().getSimpleName()));
        }
        DocumentChannel channel = aimedAt;
        try {
            ask(channel == null ? awaitDocument(deadline) : channel, request, deadline);
        } catch (Interruption interruption) {
            if (interruption.reason() != Interruption.Reason.NAVIGATED) {
                throw interruption;
            }
        }
    }

    @Override
    public void setFiles(PageElement input, List<Path> files, Deadline deadline) {
        if (files.stream().mapToLong(file -> file.toFile().length()).sum() / 3 * 4 > MOST_BYTES) {
            throw tooLarge();
        }
        ObjectNode request = about("files", input);
        var spelled = request.putArray("files");
        for (Path file : files) {
            try {
                spelled.addObject()
                        .put("name", String.valueOf(file.getFileName()))
                        .put("type", MediaTypes.of(file).replaceFirst(";.*", ""))
                        .put("base64", Base64.getEncoder().encodeToString(Files.readAllBytes(file)));
            } catch (IOException e) {
                throw new PortholeException(ErrorCode.FILE_ERROR, "Cannot read " + file + ": " + e.getMessage(), e);
            }
        }
        ask(request, deadline);
    }

    @Override
    public Optional<PageElement> awaitFileChooser(Runnable trigger, Deadline deadline) {
        var opened = new CompletableFuture<PageElement>();
        events.onChooser(opened::complete);
        DocumentChannel channel = awaitDocument(deadline);
        try {
            ask(channel, DocumentChannel.request("choosers").put("on", true), deadline);
            trigger.run();
            return monitor().awaitIfEver(opened, deadline);
        } finally {
            var unused = channel.ask(DocumentChannel.request("choosers").put("on", false));
        }
    }

    @Override
    public String runScript(
            FrameId frame, boolean isolated, String function, @Nullable PageElement element, Deadline deadline) {
        requireSendable(function);
        ObjectNode request = element == null ? inFrame("script", frame) : about("script", element);
        return ask(request.put("source", function), deadline).asString("");
    }

    @Override
    public Bytes screenshot(Shot shot, Deadline deadline) {
        throw UnsupportedErrors.of(Capability.of(Screenshot.class), "A page cannot take a picture of itself.");
    }

    @Override
    public void answerDialog(boolean accept, @Nullable String text, Deadline deadline) {
        throw UnsupportedErrors.of(Capability.of(AnswerDialog.class), "A page cannot answer its own dialog.");
    }

    /** Lets the page go. It stays as it is. */
    @Override
    public void close() {
        tracker.close();
    }

    private JsonNode ask(DocumentChannel channel, ObjectNode request, Deadline deadline) {
        try {
            return monitor().await(channel.ask(request), deadline);
        } catch (DocumentChannel.Refusal refusal) {
            throw switch (refusal.kind()) {
                case "Gone" -> new Interruption(Interruption.Reason.NAVIGATED);
                case "SyntaxError" -> new ScriptSyntaxException(refusal.withoutStack());
                case "TooLarge" -> new PortholeException(ErrorCode.LIMIT_EXCEEDED, refusal.withoutStack());
                case "EvalError" ->
                    UnsupportedErrors.of(
                            Capability.ANY_PAGE,
                            "The page's content security policy forbids running a script. Add 'unsafe-eval' to its script-src.");
                default -> new PortholeException(ErrorCode.BROWSER_ERROR, "The page refused: " + refusal.getMessage());
            };
        }
    }

    private static ObjectNode inFrame(String action, FrameId frame) {
        return DocumentChannel.request(action).put("frame", frame.value());
    }

    private static ObjectNode about(String action, PageElement element) {
        return inFrame(action, element.frame()).put("handle", element.handle());
    }

    private static PortholeException tooLarge() {
        return new PortholeException(
                ErrorCode.LIMIT_EXCEEDED,
                "That is too much for the broker. A script may have %d MiB, and the files of an upload %d MiB."
                        .formatted(MOST_BYTES >> 20, (MOST_BYTES / 4 * 3) >> 20));
    }
}
