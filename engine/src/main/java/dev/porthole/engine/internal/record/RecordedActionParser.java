package dev.porthole.engine.internal.record;

import dev.porthole.Text;
import dev.porthole.engine.shared.Json;
import dev.porthole.engine.shared.JsonMappers;
import dev.porthole.port.Command;
import dev.porthole.port.Options;
import dev.porthole.port.Query;
import dev.porthole.port.TabId;
import dev.porthole.port.extraction.Condition;
import dev.porthole.port.extraction.Expect;
import dev.porthole.port.extraction.TextMatch;
import dev.porthole.port.interaction.Click;
import dev.porthole.port.interaction.Fill;
import dev.porthole.port.interaction.Modifier;
import dev.porthole.port.interaction.MouseButton;
import dev.porthole.port.interaction.Press;
import dev.porthole.port.interaction.Select;
import dev.porthole.port.interaction.SetChecked;
import dev.porthole.port.interaction.Upload;
import dev.porthole.port.navigation.GoBack;
import dev.porthole.port.navigation.GoForward;
import dev.porthole.shared.recording.RecordedAction;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Reads the steps that the recorder's page script reports. */
final class RecordedActionParser {
    private RecordedActionParser() {}

    static Optional<RecordedAction> read(TabId tab, JsonNode deed) {
        Command<?> command = deed.isMissingNode() ? null : commandOf(tab, deed);
        return command == null
                ? Optional.empty()
                : Optional.of(new RecordedAction(
                        tab, text(deed, "gesture"), command, text(deed, "role"), text(deed, "name")));
    }

    private static @Nullable Command<?> commandOf(TabId tab, JsonNode deed) {
        Query target = Query.of(JsonMappers.bind(Json.MAPPER, deed.required("target"), Query.Step[].class));
        String text = text(deed, "text");
        return switch (text(deed, "type")) {
            case "click" -> new Click(tab, target, clickOptions(deed));
            case "fill" ->
                new Fill(tab, target, deed.path("secret").asBoolean(false) ? Text.secret(text) : Text.of(text));
            case "press" -> new Press(tab, target, text(deed, "keys"));
            case "select" -> new Select(tab, target, texts(deed, "choices"));
            case "check" -> new SetChecked(tab, target, deed.path("checked").asBoolean(false));
            case "upload" ->
                new Upload(
                        tab, target, texts(deed, "files").stream().map(Path::of).toList());
            case "back" -> new GoBack(tab);
            case "forward" -> new GoForward(tab);
            case "text" -> new Expect(tab, target, new Condition.HasText(TextMatch.part(text)), false);
            case "value" -> new Expect(tab, target, new Condition.HasValue(TextMatch.whole(text)), false);
            case "state" ->
                new Expect(
                        tab,
                        target,
                        Condition.State.valueOf(text(deed, "state")),
                        deed.path("negated").asBoolean(false));
            default -> null;
        };
    }

    private static Options<Click> clickOptions(JsonNode click) {
        MouseButton button = MouseButton.valueOf(text(click, "button"));
        int count = click.path("count").asInt();
        Set<Modifier> held = texts(click, "held").stream()
                .map(key -> Modifier.valueOf(key.toUpperCase(Locale.ROOT)))
                .collect(Collectors.toUnmodifiableSet());
        Options<Click> options = button == MouseButton.LEFT ? Options.none() : Click.BUTTON.is(button);
        options = count == 1 ? options : options.with(Click.COUNT, count);
        return held.isEmpty() ? options : options.with(Click.MODIFIERS, held);
    }

    private static String text(JsonNode object, String name) {
        return object.path(name).asString("");
    }

    private static List<String> texts(JsonNode object, String name) {
        return object.path(name).valueStream().map(JsonNode::asString).toList();
    }
}
