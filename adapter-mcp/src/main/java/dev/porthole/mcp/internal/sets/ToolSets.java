package dev.porthole.mcp.internal.sets;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.mcp.internal.tool.Tool;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The sets that the {@code tools} setting can name. */
public final class ToolSets {
    private static final Map<String, Supplier<List<Tool>>> SETS = new LinkedHashMap<>();

    static {
        SETS.put(
                "default",
                () -> Stream.of(NavigationTools.all(), InspectionTools.all(), InputTools.all(), StepTools.all())
                        .flatMap(List::stream)
                        .toList());
        SETS.put("storage", StorageTools::all);
        SETS.put("network", NetworkTools::all);
        SETS.put("capture", CaptureTools::all);
        SETS.put("audit", AuditTools::all);
        SETS.put("vision", VisionTools::all);
        SETS.put("tabs", TabsTools::all);
        SETS.put("browsermcp", BrowserMcpTools::all);
        SETS.put("computer", ComputerTools::all);
        SETS.put("broker", BrokerTools::all);
        SETS.put("browser-tools", BrowserToolsTools::all);
    }

    private ToolSets() {}

    public static List<String> names() {
        return List.copyOf(SETS.keySet());
    }

    public static List<Tool> named(List<String> names) {
        return names.stream().flatMap(name -> set(name).stream()).toList();
    }

    private static List<Tool> set(String name) {
        Supplier<List<Tool>> set = SETS.get(name.toLowerCase(Locale.ROOT));
        if (set == null) {
            throw new PortholeException(
                    ErrorCode.INVALID_SETTING,
                    "There is no tool set \"" + name + "\". There are: " + String.join(", ", names()) + ".");
        }
        return set.get();
    }
}
