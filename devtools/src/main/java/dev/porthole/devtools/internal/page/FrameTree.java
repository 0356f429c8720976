package dev.porthole.devtools.internal.page;

import dev.porthole.devtools.internal.PendingFutures;
import dev.porthole.devtools.shared.connection.Debuggee;
import dev.porthole.engine.EngineScript;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import tools.jackson.databind.JsonNode;

/** A tab's frames: which target draws each, and the worlds of their present documents. */
public final class FrameTree {
    private record Key(String frame, boolean isolated) {}

    private final Debuggee root;
    private final Map<String, Debuggee> holders = new HashMap<>();
    private final Map<String, Debuggee> ownTargets = new HashMap<>();
    private final Map<Key, ExecutionContext> worlds = new HashMap<>();
    private volatile String main;

    public FrameTree(Debuggee root) {
        this.root = root;
        // A page's target and its main frame have one id.
        main = root.targetId() == null ? "" : root.targetId();
    }

    public String main() {
        return main;
    }

    public void main(String frame) {
        main = frame;
    }

    public boolean isMain(String frame) {
        return main.equals(frame);
    }

    public synchronized Optional<Debuggee> targetOf(String frame) {
        return isMain(frame)
                ? Optional.of(root)
                : Optional.ofNullable(ownTargets.getOrDefault(frame, holders.get(frame)));
    }

    public synchronized Optional<ExecutionContext> world(String frame, boolean isolated) {
        return Optional.ofNullable(worlds.get(new Key(frame, isolated)))
                .filter(world -> targetOf(frame).map(world.target()::equals).orElse(true));
    }

    synchronized void seen(Debuggee target, String frame) {
        if (!target.equals(ownTargets.get(frame))) {
            holders.put(frame, target);
        }
    }

    synchronized void movedToOwnTarget(String frame, Debuggee target) {
        ownTargets.put(frame, target);
    }

    synchronized void removed(String frame) {
        holders.remove(frame);
        destroy(world -> world.frame().equals(frame));
    }

    /** Returns the frames that the target drew. */
    synchronized Set<String> targetDetached(Debuggee target) {
        Set<String> drawn = new HashSet<>();
        for (Map<String, Debuggee> owners : List.of(ownTargets, holders)) {
            owners.forEach((frame, owner) -> {
                if (owner.equals(target)) {
                    drawn.add(frame);
                }
            });
            owners.values().removeIf(target::equals);
        }
        worldsCleared(target);
        return drawn;
    }

    synchronized void worldCreated(Debuggee target, JsonNode context) {
        JsonNode about = context.path("auxData");
        boolean isolated = context.path("name").asString("").equals(EngineScript.WORLD);
        if (about.has("frameId") && (isolated || about.path("isDefault").asBoolean(false))) {
            String frame = about.path("frameId").asString();
            seen(target, frame);
            int id = context.path("id").asInt();
            String uniqueId = context.path("uniqueId").asString();
            var world = new ExecutionContext(target, frame, isolated, id, uniqueId, new PendingFutures());
            ExecutionContext replaced = worlds.put(new Key(frame, isolated), world);
            if (replaced != null && !replaced.uniqueId().equals(world.uniqueId())) {
                replaced.destroyed();
            }
        }
    }

    synchronized void worldDestroyed(String uniqueId) {
        destroy(world -> world.uniqueId().equals(uniqueId));
    }

    synchronized void worldsCleared(Debuggee target) {
        destroy(world -> world.target().equals(target));
    }

    /** For a crash or a lost debugger. Those who wait on a world learn of it otherwise, and not as a navigation. */
    synchronized void forgetAll() {
        worlds.clear();
        ownTargets.clear();
        holders.clear();
    }

    private void destroy(Predicate<ExecutionContext> doomed) {
        List<ExecutionContext> gone = worlds.values().stream().filter(doomed).toList();
        worlds.values().removeAll(gone);
        gone.forEach(ExecutionContext::destroyed);
    }
}
