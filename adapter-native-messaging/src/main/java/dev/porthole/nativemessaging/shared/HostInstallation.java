package dev.porthole.nativemessaging.shared;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.engine.shared.Directories;
import dev.porthole.engine.shared.browsers.Platform;
import dev.porthole.nativemessaging.internal.Host;
import dev.porthole.nativemessaging.internal.HostFiles;
import dev.porthole.nativemessaging.internal.SocketPaths;
import dev.porthole.nativemessaging.internal.WindowsRegistry;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Registers the host with this user's Chrome, Chromium and Edge, and takes it away again. */
public final class HostInstallation {
    private final Platform platform;
    private final Path home;

    public HostInstallation(Platform platform) {
        this.platform = platform;
        this.home = platform.configurationRoot().resolve("porthole/host");
    }

    /** Where the host listens unless it is told otherwise. */
    public Path usualSocket() {
        return SocketPaths.usual(platform);
    }

    public boolean isInstalled() {
        return Files.exists(home)
                || manifestFolders().stream()
                        .anyMatch(folder -> Files.exists(folder.resolve(HostFiles.NAME + ".json")));
    }

    /** What keeps an installed host from starting, and what to do about it. */
    public Optional<String> fault() {
        if (!isInstalled()) {
            return Optional.empty();
        }
        Path script = HostFiles.script(platform.os(), home);
        return Stream.concat(
                        Stream.of(script, home.resolve("lib"), workingDirectory()), HostFiles.javaOf(script).stream())
                .filter(needed -> !Files.exists(needed) && !Files.exists(Path.of(needed + ".exe")))
                .findFirst()
                .map(gone -> "The native host needs " + gone + ", which is gone. Run: porthole install-host");
    }

    /** Where the host runs, and so finds its settings and flows. It is the user's, and uninstalling leaves it. */
    public Path workingDirectory() {
        return home.resolveSibling("tools");
    }

    /** Installs a host without tools. Returns the files or registry keys through which browsers now find it. */
    public List<String> install(Path socket) {
        return install(socket, Host.class, HostFiles.classPath());
    }

    /** The same for a host that is this class, which calls {@link HostTools#serve}. */
    public List<String> install(Path socket, Class<?> main, List<Path> classPath) {
        SocketPaths.requireShortEnough(socket);
        try {
            // Copied, so that the host outlives a checkout that is rebuilt or a distribution that is moved.
            Path libraries = home.resolve("lib");
            Directories.delete(libraries);
            // The jars go by a wildcard, since a line of a Windows script could not hold all their names.
            var copies = new ArrayList<String>();
            for (int i = 0; i < classPath.size(); i++) {
                Path copy = libraries.resolve(i + "-" + classPath.get(i).getFileName());
                Directories.copy(classPath.get(i), copy);
                if (Files.isDirectory(copy)) {
                    copies.add(copy.toString());
                }
            }
            copies.add(libraries + File.separator + "*");
            Files.createDirectories(workingDirectory());
            Path script = HostFiles.writeScript(
                    platform.os(), home, new HostFiles.Program(main, copies, workingDirectory()), socket);
            if (platform.os() == Platform.Os.WINDOWS) {
                return WindowsRegistry.add(HostFiles.NAME, HostFiles.writeManifest(home, HostFiles.NAME, script));
            }
            var manifests = new ArrayList<String>();
            for (Path folder : manifestFolders()) {
                manifests.add(
                        HostFiles.writeManifest(folder, HostFiles.NAME, script).toString());
            }
            return manifests;
        } catch (IOException e) {
            throw new PortholeException(ErrorCode.FILE_ERROR, "The native host could not be installed: " + e, e);
        }
    }

    /** Returns the files or registry keys that were removed. */
    public List<String> uninstall() {
        try {
            var removed = new ArrayList<String>();
            if (platform.os() == Platform.Os.WINDOWS) {
                removed.addAll(WindowsRegistry.remove(HostFiles.NAME));
            }
            for (Path folder : manifestFolders()) {
                Path manifest = folder.resolve(HostFiles.NAME + ".json");
                if (Files.deleteIfExists(manifest)) {
                    removed.add(manifest.toString());
                }
            }
            Directories.delete(home);
            return removed;
        } catch (IOException e) {
            throw new PortholeException(ErrorCode.FILE_ERROR, "The native host could not be removed: " + e, e);
        }
    }

    private List<Path> manifestFolders() {
        Stream<String> browsers = switch (platform.os()) {
            case LINUX -> Stream.of("google-chrome", "chromium", "microsoft-edge");
            case MACOS -> Stream.of("Google/Chrome", "Chromium", "Microsoft Edge");
            case WINDOWS -> Stream.empty();
        };
        return browsers.map(
                        browser -> platform.configurationRoot().resolve(browser).resolve(HostFiles.FOLDER))
                .toList();
    }
}
