package dev.porthole.mcp.shared;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.mcp.internal.bridges.BrokerTools;
import dev.porthole.mcp.internal.bridges.BrowserMcpTools;
import dev.porthole.mcp.internal.bridges.computer.ComputerTools;
import dev.porthole.mcp.internal.bridges.connector.BrowserToolsTools;
import dev.porthole.mcp.internal.bridges.connector.Connector;
import dev.porthole.mcp.internal.bridges.tabs.TabsTools;
import dev.porthole.mcp.internal.sets.AuditTools;
import dev.porthole.mcp.internal.sets.CaptureTools;
import dev.porthole.mcp.internal.sets.ExportTools;
import dev.porthole.mcp.internal.sets.FeatureTools;
import dev.porthole.mcp.internal.sets.InputTools;
import dev.porthole.mcp.internal.sets.InspectionTools;
import dev.porthole.mcp.internal.sets.NavigationTools;
import dev.porthole.mcp.internal.sets.NetworkTools;
import dev.porthole.mcp.internal.sets.StepTools;
import dev.porthole.mcp.internal.sets.StorageTools;
import dev.porthole.mcp.internal.sets.VisionTools;
import dev.porthole.mcp.internal.tool.Tool;
import dev.porthole.mcp.internal.tool.ToolRegistry;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The sets that the {@code tools} setting can name. */
public final class ToolSets {
    private final Map<String, Supplier<List<Tool>>> sets = new LinkedHashMap<>();

    public ToolSets(Connector connector) {
        sets.put(
                "default",
                () -> Stream.of(
                                NavigationTools.all(),
                                InspectionTools.all(),
                                InputTools.all(),
                                StepTools.all(),
                                ExportTools.all(),
                                FeatureTools.all())
                        .flatMap(List::stream)
                        .toList());
        sets.put("storage", StorageTools::all);
        sets.put("network", NetworkTools::all);
        sets.put("capture", CaptureTools::all);
        sets.put("audit", AuditTools::all);
        sets.put("vision", VisionTools::all);
        sets.put("tabs", TabsTools::all);
        sets.put("browsermcp", BrowserMcpTools::all);
        sets.put("computer", ComputerTools::all);
        sets.put("broker", BrokerTools::all);
        sets.put("browser-tools", () -> new BrowserToolsTools(connector).all());
    }

    public List<Tool> named(List<String> names) {
        return names.stream().flatMap(name -> set(name).stream()).toList();
    }

    /** Offers these sets, and can say which other set has a tool. */
    ToolRegistry registry(List<String> names) {
        return new ToolRegistry(
                named(names),
                wanted -> sets.keySet().stream()
                        .filter(name -> names.stream().noneMatch(name::equalsIgnoreCase))
                        .filter(name ->
                                set(name).stream().anyMatch(tool -> tool.name().equals(wanted)))
                        .findFirst()
                        .map(name -> "It is in the set " + name + ": start the server with --tools "
                                + String.join(",", names) + "," + name + "."));
    }

    private List<Tool> set(String name) {
        Supplier<List<Tool>> set = sets.get(name.toLowerCase(Locale.ROOT));
        if (set == null) {
            throw new PortholeException(
                    ErrorCode.INVALID_SETTING,
                    "There is no tool set \"" + name + "\". There are: " + String.join(", ", sets.keySet()) + ".");
        }
        return set.get();
    }
}
