package dev.porthole.mcp.internal.bridges.computer;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * An element of a snapshot that has a ref.
 *
 * @param line how the snapshot writes it, with its value or text
 * @param own what it holds or shows besides its name: text, value, placeholder, address
 * @param around the text of its row, or the heading above it, then the names and texts of what it is inside
 */
record SnapshotNode(String role, String name, String line, String own, List<String> around) {
    private static final Pattern HEAD =
            Pattern.compile("(?<![\\w-])([a-z][a-z-]*+)(?: \"((?:[^\"\\\\]++|\\\\.)*+)\")?((?: \\[[^]]*+])*+)");
    private static final Set<String> CONTROLS = Set.of(
            "button",
            "link",
            "textbox",
            "searchbox",
            "checkbox",
            "radio",
            "switch",
            "combobox",
            "listbox",
            "option",
            "slider",
            "spinbutton",
            "tab",
            "menuitem",
            "menuitemcheckbox",
            "menuitemradio",
            "treeitem");

    /** A line, with those below it. */
    private record Branch(int depth, String text, List<Branch> children) {}

    /** In the order of the page. */
    static List<SnapshotNode> allOf(List<String> snapshot) {
        var root = new Branch(-1, "", new ArrayList<>());
        Deque<Branch> open = new ArrayDeque<>(List.of(root));
        for (String line : snapshot) {
            var branch = new Branch(line.length() - line.stripLeading().length(), plain(line), new ArrayList<>());
            while (open.getFirst().depth() >= branch.depth()) {
                open.removeFirst();
            }
            open.getFirst().children().add(branch);
            open.addFirst(branch);
        }
        List<SnapshotNode> nodes = new ArrayList<>();
        collectBelow(root, List.of(), nodes);
        return nodes;
    }

    boolean isInteractive() {
        return CONTROLS.contains(role) || line.contains("[cursor=pointer]");
    }

    private static String plain(String line) {
        String text = line.strip().replaceFirst("^- ", "").replaceFirst(":$", "");
        // YAML wants a key with a colon in it between single quotes.
        return text.startsWith("'") ? text.substring(1).replaceFirst("]'", "]").replace("''", "'") : text;
    }

    private static void collect(Branch branch, List<String> around, List<SnapshotNode> nodes) {
        Matcher head = HEAD.matcher(branch.text());
        if (!head.lookingAt()) {
            return;
        }
        String name = Objects.toString(head.group(2), "");
        String rest = branch.text().substring(head.end()).replaceFirst("^: ", "");
        boolean row = head.group(1).equals("row");
        String own = row ? withoutControls(rest) : (rest + " " + textsIn(branch)).strip();
        if (head.group(3).contains("[ref=")) {
            nodes.add(new SnapshotNode(head.group(1), name, branch.text(), own, around));
        }
        String label = (name + " " + own).strip();
        List<String> inside = label.isEmpty()
                ? around
                : Stream.concat(Stream.of(label), around.stream().limit(2)).toList();
        if (row) {
            // A row is one line, with its controls among its cells.
            HEAD.matcher(rest)
                    .results()
                    .filter(control -> control.group(3).contains("[ref="))
                    .forEach(control -> nodes.add(new SnapshotNode(
                            control.group(1), Objects.toString(control.group(2), ""), control.group(), "", inside)));
        }
        collectBelow(branch, inside, nodes);
    }

    /** What follows a heading is about it, as the button of a product's card is. */
    private static void collectBelow(Branch parent, List<String> around, List<SnapshotNode> nodes) {
        List<String> here = around;
        for (Branch child : parent.children()) {
            Optional<String> heading = headingOf(child);
            collect(child, heading.isPresent() ? around : here, nodes);
            if (heading.isPresent()) {
                here = Stream.concat(heading.stream(), around.stream()).toList();
            }
        }
    }

    /** The name of a heading, or of a link that holds one. */
    private static Optional<String> headingOf(Branch branch) {
        boolean heads = branch.text().startsWith("heading ")
                || (branch.text().startsWith("link ")
                        && branch.children().stream()
                                .anyMatch(child -> child.text().startsWith("heading ")));
        Matcher head = HEAD.matcher(branch.text());
        return heads && head.lookingAt() ? Optional.ofNullable(head.group(2)) : Optional.empty();
    }

    private static String withoutControls(String cells) {
        return HEAD.matcher(cells)
                .replaceAll(part -> part.group(3).contains("[ref=") ? "" : Matcher.quoteReplacement(part.group()))
                .strip();
    }

    private static String textsIn(Branch branch) {
        return branch.children().stream()
                .map(Branch::text)
                .filter(text -> text.startsWith("text: ") || text.startsWith("/"))
                .map(text -> text.substring(text.indexOf(' ') + 1))
                .collect(Collectors.joining(" "));
    }
}
