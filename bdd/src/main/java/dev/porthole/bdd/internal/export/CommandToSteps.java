package dev.porthole.bdd.internal.export;

import static dev.porthole.bdd.internal.features.StandaloneSteps.cell;

import dev.porthole.Text;
import dev.porthole.bdd.internal.glue.ModifiedSentence;
import dev.porthole.bdd.internal.grammar.Quoted;
import dev.porthole.bdd.internal.grammar.Variables;
import dev.porthole.port.Command;
import dev.porthole.port.Element;
import dev.porthole.port.Options;
import dev.porthole.port.Point;
import dev.porthole.port.Query;
import dev.porthole.port.Trait;
import dev.porthole.port.extraction.Condition;
import dev.porthole.port.extraction.Evaluate;
import dev.porthole.port.extraction.Expect;
import dev.porthole.port.interaction.Acted;
import dev.porthole.port.interaction.Click;
import dev.porthole.port.interaction.Drag;
import dev.porthole.port.interaction.DragBy;
import dev.porthole.port.interaction.DropFile;
import dev.porthole.port.interaction.Fill;
import dev.porthole.port.interaction.Hover;
import dev.porthole.port.interaction.Mouse;
import dev.porthole.port.interaction.MouseButton;
import dev.porthole.port.interaction.Press;
import dev.porthole.port.interaction.Scroll;
import dev.porthole.port.interaction.ScrollTo;
import dev.porthole.port.interaction.Select;
import dev.porthole.port.interaction.SetChecked;
import dev.porthole.port.interaction.Type;
import dev.porthole.port.interaction.Upload;
import dev.porthole.shared.CommandParts;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Tells one command as sentences. This file has what is done to a page; {@link SessionCommandToSteps} has the rest. */
public final class CommandToSteps {
    private static final Map<Class<?>, BiConsumer<CommandToSteps, Command<?>>> TELLERS = new HashMap<>();
    private static final Set<Class<?>> ENTRIES =
            Set.of(Fill.class, Type.class, Select.class, SetChecked.class, Upload.class);

    static {
        on(Click.class, CommandToSteps::click);
        on(Hover.class, (to, hover) -> to.when("I hover over " + to.target(hover.target())));
        on(Fill.class, CommandToSteps::fill);
        on(Type.class, CommandToSteps::type);
        on(Press.class, CommandToSteps::press);
        on(Select.class, CommandToSteps::select);
        on(SetChecked.class, CommandToSteps::check);
        on(Drag.class, CommandToSteps::drag);
        on(DragBy.class, CommandToSteps::dragBy);
        on(ScrollTo.class, (to, scroll) -> to.when("I scroll to " + to.target(scroll.target())));
        on(Scroll.class, CommandToSteps::scroll);
        on(Upload.class, CommandToSteps::upload);
        on(DropFile.class, (to, drop) -> to.when("I drop the file " + quote(drop.file()) + " at " + pair(drop.at())));
        on(Mouse.class, CommandToSteps::mouse);
        on(Evaluate.class, CommandToSteps::script);
        on(Expect.class, CommandToSteps::expectation);
    }

    private final StepLog log;
    private final Optional<Duration> timeout;
    private final Map<Query, Query> names;
    private @Nullable Acted acted;
    private boolean tried;
    private List<Element> entered = List.of();

    /**
     * @param names what to write in place of each of the command's targets
     * @param timeout what the step needs in place of the usual one
     */
    public CommandToSteps(StepLog log, Map<Query, Query> names, Optional<Duration> timeout) {
        this.log = log;
        this.timeout = timeout;
        this.names = names;
    }

    private static <C> void on(Class<C> type, BiConsumer<CommandToSteps, C> tell) {
        TELLERS.put(type, (to, command) -> tell.accept(to, type.cast(command)));
    }

    /** Whether the command is a step of a test, as opposed to a look at the page. */
    public static boolean tells(Command<?> command) {
        return TELLERS.containsKey(command.getClass()) || SessionCommandToSteps.tells(command);
    }

    public static List<Query> targetsOf(Command<?> command) {
        return TELLERS.containsKey(command.getClass()) ? CommandParts.of(command, Query.class) : List.of();
    }

    public void tell(Command<?> command, @Nullable Object result) {
        acted = result instanceof Acted done ? done : null;
        tried = command instanceof Trait.Verified action && action.isUnverified();
        entered = acted != null && ENTRIES.contains(command.getClass()) ? List.of(acted.element()) : List.of();
        var teller = TELLERS.get(command.getClass());
        if (teller == null) {
            SessionCommandToSteps.tell(log, command);
        } else {
            teller.accept(this, command);
        }
    }

    private void click(Click click) {
        String target = target(click.target());
        Options<Click> options = click.options();
        MouseButton button = options.get(Click.BUTTON).orElse(MouseButton.LEFT);
        String held = options.get(Click.MODIFIERS).orElse(Set.of()).stream()
                .sorted()
                .map(key -> key.name().charAt(0) + lower(key).substring(1))
                .collect(Collectors.joining("+"));
        String verb = clickVerb(button, options.get(Click.COUNT).orElse(1));
        when("I " + verb + " " + target
                + (held.isEmpty() || !verb.equals("click") ? "" : " while holding " + quote(held)));
    }

    private static String clickVerb(MouseButton button, int count) {
        return button != MouseButton.LEFT ? lower(button) + "-click" : count > 1 ? "double-click" : "click";
    }

    private void fill(Fill fill) {
        String target = target(fill.target());
        String value = value(fill.text());
        String role = acted == null ? "" : acted.element().role();
        if (fill.options().isOn(Fill.ANY_CONTROL)
                && !Set.of("textbox", "searchbox", "spinbutton").contains(role)) {
            when("I fill in the following:\n| " + cell(target) + " | " + cell(value) + " |");
        } else if (value.isEmpty()) {
            when("I clear " + target);
        } else {
            when("I fill in " + target
                    + (value.contains("\n") ? " with:" + docString("", value) : " with " + Quoted.write(value)));
        }
    }

    private void type(Type type) {
        String[] lines = value(type.text()).split("\n", -1);
        when("I type " + Quoted.write(lines[0]) + unlessPage(" into ", type.target()));
        for (int i = 1; i < lines.length; i++) {
            when("I press the \"Enter\" key");
            if (!lines[i].isEmpty()) {
                when("I type " + Quoted.write(lines[i]));
            }
        }
    }

    private void press(Press press) {
        Optional<String> character = press.character();
        if (acted != null && acted.secret() && character.isPresent()) {
            log.addSecretKey(character.get(), acted.element().name(), unlessPage(" into ", press.target()));
        } else {
            when("I press the " + quote(press.keys()) + " key" + unlessPage(" in ", press.target()));
        }
    }

    private void select(Select select) {
        boolean add = select.options().isOn(Select.ADD);
        for (String choice : select.choices()) {
            when((add ? "I additionally select " : "I select ") + quote(choice) + " from " + target(select.target()));
            add = true;
        }
    }

    private void check(SetChecked set) {
        boolean radio = acted != null && acted.element().role().equals("radio");
        when((!set.checked() ? "I uncheck " : radio ? "I choose " : "I check ") + target(set.target()));
    }

    private void drag(Drag drag) {
        when("I drag " + target(drag.source()) + " to " + target(drag.destination()));
    }

    private void dragBy(DragBy drag) {
        when("I drag " + target(drag.target()) + " by " + pair(new Point(drag.right(), drag.down())));
    }

    private void scroll(Scroll scroll) {
        when("I scroll " + target(scroll.target()) + " by " + pair(new Point(scroll.right(), scroll.down())));
    }

    private void upload(Upload upload) {
        List<Path> files = upload.files();
        if (files.size() == 1) {
            when("I attach the file " + quote(files.get(0)) + " to " + target(upload.target()));
        } else if (!files.isEmpty()) {
            when("I attach these files to " + target(upload.target()) + ":"
                    + files.stream()
                            .map(file -> "\n| "
                                    + cell(Variables.escape(
                                            file.toAbsolutePath().toString())) + " |")
                            .collect(Collectors.joining()));
        }
    }

    private void mouse(Mouse mouse) {
        String at = pair(mouse.at());
        MouseButton button = mouse.options().get(Mouse.BUTTON).orElse(MouseButton.LEFT);
        String click = clickVerb(button, mouse.options().get(Mouse.COUNT).orElse(1));
        when(
                switch (mouse.action()) {
                    case MOVE -> "I move the mouse to " + at;
                    case DOWN -> "I hold the mouse button at " + at;
                    case UP -> "I release the mouse button at " + at;
                    case CLICK -> "I " + click + " at " + at;
                    case WHEEL ->
                        "I turn the mouse wheel by "
                                + pair(mouse.options().get(Mouse.DELTA).orElse(new Point(0, 0))) + " at " + at;
                });
    }

    private void script(Evaluate evaluate) {
        String source = Variables.escape(evaluate.script());
        if (!source.contains("\n")) {
            when("I run the script " + Quoted.write(source) + unlessPage(" on ", evaluate.target()));
        } else {
            when("I run the script" + unlessPage(" on ", evaluate.target()) + ":" + docString("", source));
        }
    }

    private void expectation(Expect check) {
        String should = check.options().isOn(Expect.SINCE_LAST_ACTION)
                ? "should never"
                : check.negated() ? "should not" : "should";
        Condition condition = check.condition();
        if (condition instanceof Condition.HasText text) {
            then("I " + should + " see " + quote(text.match().text()) + unlessPage(" in ", check.target()));
        } else if (condition instanceof Condition.HasValue value) {
            then(target(check.target()) + " " + should + " contain "
                    + quote(value.match().text()));
        } else if (condition == Condition.State.VISIBLE) {
            then("I " + should + " see " + target(check.target()));
        } else if (condition instanceof Condition.State state) {
            then(target(check.target()) + " " + should + " be " + lower(state));
        } else if (condition instanceof Condition.IsAt at) {
            then("I " + should + " be on " + quote(at.url()));
        }
    }

    private void when(String sentence) {
        log.add(Keyword.WHEN, modified(sentence), ExportedStep.Role.OTHER, entered);
    }

    private void then(String sentence) {
        log.add(Keyword.THEN, modified(sentence));
    }

    /** With {@code I try to} and {@code within N seconds}, which belong on its first line. */
    private String modified(String step) {
        int end = (step + "\n").indexOf('\n');
        var phrases = new ModifiedSentence(
                "", tried, timeout.map(CommandToSteps::seconds).orElse(null));
        return phrases.around(step.substring(0, end)) + step.substring(end);
    }

    /** Whole ones, rounded up. */
    public static String seconds(Duration time) {
        return String.valueOf(time.plusMillis(999).toSeconds());
    }

    private String value(Text text) {
        boolean secret = (text.isSecret() || (acted != null && acted.secret()))
                && !text.reveal().isEmpty();
        return secret ? log.secrets().variableFor(text.reveal(), "") : Variables.escape(text.reveal());
    }

    private String target(Query target) {
        return phrase(names.getOrDefault(target, target));
    }

    private String unlessPage(String joint, Query target) {
        return target.isPage() ? "" : joint + target(target);
    }

    public static String phrase(Query target) {
        return Variables.escape(oneLine(target.toString()));
    }

    /** For text in which a line break is as good as a space. */
    static String quote(String text) {
        return Quoted.write(Variables.escape(oneLine(text)));
    }

    static String quote(Path file) {
        return quote(file.toAbsolutePath().toString());
    }

    private static String oneLine(String text) {
        return text.replaceAll("\\R", " ");
    }

    static String docString(String type, String text) {
        return "\n\"\"\"" + type + "\n" + text.replaceAll("\\R", "\n").replace("\"\"\"", "\\\"\\\"\\\"") + "\n\"\"\"";
    }

    static String lower(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    private static String pair(Point point) {
        return Math.round(point.x()) + ", " + Math.round(point.y());
    }
}
