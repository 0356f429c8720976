package dev.porthole.mcp.internal.sets;

import dev.porthole.Kind;
import dev.porthole.Locator;
import dev.porthole.PortholeException;
import dev.porthole.mcp.internal.agent.Agent;
import dev.porthole.mcp.internal.tool.Arguments;
import dev.porthole.mcp.internal.tool.Param;
import dev.porthole.mcp.internal.tool.Tool;
import dev.porthole.mcp.internal.tool.ToolResult;
import dev.porthole.port.Options;
import dev.porthole.port.Query;
import dev.porthole.port.interaction.Click;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;

/** The default set's input. Each replies with what changed. */
public final class InputTools {
    private static final Param<Boolean> DOUBLE = Param.flag("doubleClick");
    public static final Param<String> TEXT = Param.scalar("text");
    public static final Param<Boolean> SUBMIT = Param.flag("submit").about("Press Enter afterwards.");
    private static final Param<Boolean> SLOWLY = Param.flag("slowly").about("Key by key, after what is there.");
    private static final Param<String> VALUE = Param.scalar("value").about("Text, an option's name, or true or false.");
    private static final Param<List<Arguments>> FIELDS = Param.object(
                    "fields",
                    CommonParams.SAME_TARGET,
                    VALUE,
                    Param.text("name").unlisted(),
                    Param.text("type").unlisted(),
                    CommonParams.ELEMENT)
            .list();
    public static final Param<List<String>> VALUES = Param.scalar("values").list();
    public static final Param<String> KEY = Param.text("key").about("Such as Enter, ArrowDown or Control+A.");
    private static final Param<Query> START = CommonParams.target("startTarget", "startRef");
    private static final Param<Query> END = CommonParams.target("endTarget", "endRef");
    private static final Param<List<Path>> PATHS =
            Param.text("paths").map(CommonParams::path).list();
    private static final Param<Boolean> ACCEPT = Param.flag("accept").needed();
    private static final Param<String> PROMPT = Param.text("promptText").optional();
    public static final Query FILE_INPUT = Query.of(new Query.Step(Kind.ANY, Query.By.CSS, "input[type=file]"));

    private InputTools() {}

    public static List<Tool> all() {
        return List.of(
                Tool.acts(
                        "browser_click",
                        "Click an element. Like every action, it waits by itself and returns what changed.",
                        onTarget(InputTools::click),
                        CommonParams.TARGET,
                        DOUBLE,
                        CommonParams.BUTTON,
                        CommonParams.MODIFIERS,
                        CommonParams.ELEMENT),
                Tool.moves(
                        "browser_hover",
                        "Hover over an element.",
                        onTarget((element, given) -> element.hover()),
                        CommonParams.SAME_TARGET,
                        CommonParams.ELEMENT),
                Tool.acts(
                        "browser_type",
                        "Replace a field's text.",
                        onTarget(InputTools::type),
                        CommonParams.SAME_TARGET,
                        TEXT,
                        SUBMIT,
                        SLOWLY,
                        CommonParams.ELEMENT),
                Tool.acts(
                        "browser_fill_form",
                        "Set several controls of any kind, in order.",
                        InputTools::fillForm,
                        FIELDS),
                Tool.acts(
                        "browser_select_option",
                        "Choose a dropdown's options, by name or value.",
                        onTarget(InputTools::select),
                        CommonParams.SAME_TARGET,
                        VALUES,
                        CommonParams.ELEMENT),
                Tool.acts(
                        "browser_press_key",
                        "Press a key wherever the focus is.",
                        (agent, given) -> agent.act(page -> page.press(given.get(KEY))),
                        KEY),
                Tool.acts(
                        "browser_drag",
                        "Drag one element onto another.",
                        (agent, given) ->
                                agent.act(page -> page.find(given.get(START)).dragTo(page.find(given.get(END)))),
                        START,
                        END,
                        Param.text("startElement").unlisted(),
                        Param.text("endElement").unlisted()),
                Tool.acts(
                        "browser_file_upload",
                        "Give files to a file input; the page's only one if no target is sent.",
                        (agent, given) -> agent.act(page -> page.find(
                                        given.find(CommonParams.TARGET).orElse(FILE_INPUT))
                                .upload(given.get(PATHS).stream()
                                        .map(agent.workspace()::resolve)
                                        .toArray(Path[]::new))),
                        PATHS,
                        CommonParams.ANY_TARGET,
                        CommonParams.ELEMENT),
                Tool.acts(
                        "browser_handle_dialog",
                        "Answer an alert, confirm, prompt or leave-page dialog.",
                        InputTools::answer,
                        ACCEPT,
                        PROMPT));
    }

    private static void click(Locator element, Arguments given) {
        Options<Click> options = given.isOn(DOUBLE) ? Click.COUNT.is(2) : Options.none();
        options = given.add(options, Click.BUTTON, CommonParams.BUTTON);
        element.click(given.add(options, Click.MODIFIERS, CommonParams.MODIFIERS));
    }

    /** Enters {@link #TEXT}, and submits it if asked. */
    public static void type(Locator field, Arguments given) {
        if (given.isOn(SLOWLY)) {
            field.type(given.get(TEXT));
        } else {
            field.fill(given.get(TEXT));
        }
        if (given.isOn(SUBMIT)) {
            field.page().press("Enter");
        }
    }

    public static void select(Locator dropdown, Arguments given) {
        dropdown.select(given.get(VALUES).toArray(String[]::new));
    }

    private static Tool.Body onTarget(BiConsumer<Locator, Arguments> action) {
        return (agent, given) -> agent.act(page -> action.accept(page.find(given.get(CommonParams.TARGET)), given));
    }

    private static ToolResult fillForm(Agent agent, Arguments given) {
        List<Arguments> fields = given.get(FIELDS);
        for (int i = 0; i < fields.size(); i++) {
            try {
                CompositeActions.set(
                        agent.page().find(fields.get(i).get(CommonParams.TARGET)),
                        fields.get(i).get(VALUE));
            } catch (PortholeException failure) {
                return ToolResult.failure(
                        "Field %d of %d failed; those before it are set.".formatted(i + 1, fields.size()),
                        String.valueOf(failure.getMessage()),
                        agent.recoverFrom(failure));
            }
        }
        return agent.act(page -> {});
    }

    private static ToolResult answer(Agent agent, Arguments given) {
        Optional<String> text = given.find(PROMPT).filter(entered -> !entered.isEmpty());
        return agent.act(page -> {
            if (!given.get(ACCEPT)) {
                page.dismissDialog();
            } else if (text.isPresent()) {
                page.answerDialog(text.get());
            } else {
                page.acceptDialog();
            }
        });
    }
}
