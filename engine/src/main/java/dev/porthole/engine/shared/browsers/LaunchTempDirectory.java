package dev.porthole.engine.shared.browsers;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.porthole.engine.shared.Directories;
import dev.porthole.shared.DaemonThreads;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The private temporary directory of one launch. A lock on a file in it says that its owner is still alive. */
public final class LaunchTempDirectory {
    private static final String LOCK = "owner.lock";

    /** Closing any channel to a file drops this process's lock on it, so our own are never opened a second time. */
    private static final Set<Path> OURS = ConcurrentHashMap.newKeySet();

    private final String prefix;
    private final Path root;
    private final FileChannel lock;

    /** @param prefix how its name starts; digits follow */
    public LaunchTempDirectory(Path parent, String prefix) throws IOException {
        this.prefix = prefix;
        root = Files.createTempDirectory(Files.createDirectories(parent).toRealPath(), prefix);
        OURS.add(root);
        lock = FileChannel.open(root.resolve(LOCK + ".new"), CREATE_NEW, WRITE);
        lock.lock();
        // Named only once it is held, so that no other run takes a new workspace for a stale one.
        Files.move(root.resolve(LOCK + ".new"), root.resolve(LOCK));
    }

    public Path root() {
        return root;
    }

    public Path directory(String name) throws IOException {
        return Files.createDirectories(root.resolve(name));
    }

    /** Starts to remove the workspaces beside this one whose owners died without cleaning up, as in a power cut. */
    public void sweep() {
        DaemonThreads.start("porthole-stale-profiles", this::clearStaleNeighbours);
    }

    void clearStaleNeighbours() {
        try (DirectoryStream<Path> neighbours =
                Files.newDirectoryStream(root.resolve("..").normalize(), prefix + "[0-9]*")) {
            for (Path neighbour : neighbours) {
                if (!OURS.contains(neighbour) && isStale(neighbour)) {
                    delete(neighbour);
                }
            }
        } catch (IOException leftForTheNextRun) {
            // Nothing depends on it.
        }
    }

    public void remove() {
        try {
            lock.close();
        } catch (IOException releasedAnyway) {
            // The descriptor is gone either way.
        }
        delete(root);
        OURS.remove(root);
    }

    /** Deletes what it can, and follows no link. The lock goes last, so a later run finishes what was cut short. */
    public static void delete(Path directory) {
        Directories.tryDelete(directory, directory.resolve(LOCK));
    }

    private boolean isStale(Path neighbour) {
        try {
            if (!Files.isDirectory(neighbour, NOFOLLOW_LINKS)
                    || !Files.getOwner(neighbour).equals(Files.getOwner(root))) {
                return false;
            }
            try (FileChannel theirs = FileChannel.open(neighbour.resolve(LOCK), WRITE)) {
                return theirs.tryLock() != null;
            }
        } catch (IOException | OverlappingFileLockException inUse) {
            return false;
        }
    }
}
