package dev.porthole.nativemessaging.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.porthole.engine.shared.browsers.Platform;
import dev.porthole.extension.shared.ExtensionFiles;
import dev.porthole.extension.shared.MessageChannel;
import dev.porthole.port.Bytes;
import dev.porthole.shared.DaemonThreads;
import dev.porthole.shared.Resources;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.core.io.JsonStringEncoder;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.json.JsonMapper;

/** The manifest by which a browser finds the host, and the script by which it starts it. */
public final class HostFiles {
    public static final String NAME = "dev.porthole.host";
    public static final String FOLDER = "NativeMessagingHosts";

    private static final Pattern FIRST_WORD = Pattern.compile("(?m)^(?:exec )?(['\"])([^'\"%]+)\\1 ");
    private static final List<String> JVM_FLAGS = List.of(
            // The JVM writes its warnings to the output, where they would close the port.
            "-Xlog:disable",
            "-Xlog:all=warning:stderr",
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            "-Xshare:auto",
            "-Djava.awt.headless=true",
            "-Xms16m",
            "-Xmx1g");

    /** What a script starts. */
    public record Program(Class<?> main, List<String> classPath, Path workingDirectory) {}

    private HostFiles() {}

    /** The few jars that a host without tools loads classes from. */
    public static List<Path> classPath() {
        return Stream.of(
                        Host.class,
                        DaemonThreads.class,
                        MessageChannel.class,
                        JsonFactory.class,
                        JsonMapper.class,
                        JsonProperty.class)
                .map(Resources::jarOf)
                .toList();
    }

    public static Path script(Platform.Os os, Path directory) {
        return directory.resolve(os == Platform.Os.WINDOWS ? "porthole-host.cmd" : "porthole-host.sh");
    }

    /** The Java that a script starts, if the script can be read. */
    public static Optional<Path> javaOf(Path script) {
        try {
            Matcher java = FIRST_WORD.matcher(Files.readString(script));
            return java.find() ? Optional.of(Path.of(java.group(2))) : Optional.empty();
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }

    public static Path writeScript(Platform.Os os, Path directory, List<Path> classPath, Path socket)
            throws IOException {
        return writeScript(
                os,
                directory,
                new Program(Host.class, classPath.stream().map(Path::toString).toList(), directory),
                socket);
    }

    public static Path writeScript(Platform.Os os, Path directory, Program program, Path socket) throws IOException {
        boolean windows = os == Platform.Os.WINDOWS;
        UnaryOperator<String> quote =
                windows ? word -> '"' + word.replace("%", "%%") + '"' : word -> "'" + word.replace("'", "'\\''") + "'";
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String joined = String.join(File.pathSeparator, program.classPath());
        String command = Stream.of(
                        List.of(java),
                        JVM_FLAGS,
                        List.of(
                                "-cp",
                                joined,
                                program.main().getName(),
                                socket.toAbsolutePath().toString()))
                .flatMap(List::stream)
                .map(quote)
                .collect(Collectors.joining(" "));
        Path script = script(os, directory);
        String name = String.valueOf(script.getFileName());
        Bytes.utf8(template(name)
                        .replace("PORTHOLE_HOST_COMMAND", command)
                        .replace(
                                "PORTHOLE_HOST_DIRECTORY",
                                quote.apply(program.workingDirectory()
                                        .toAbsolutePath()
                                        .toString())))
                .savePrivatelyTo(script);
        if (!script.toFile().setExecutable(true)) {
            throw new IOException(script + " cannot be made executable");
        }
        return script;
    }

    public static Path writeManifest(Path directory, String name, Path script) throws IOException {
        var path = new StringBuilder();
        JsonStringEncoder.getInstance().quoteAsString(script.toAbsolutePath().toString(), path);
        Path manifest = Files.createDirectories(directory).resolve(name + ".json");
        Bytes.utf8(template("manifest.json")
                        .replace("HOST_NAME", name)
                        .replace("EXTENSION_ID", ExtensionFiles.ID)
                        .replace("SCRIPT_PATH", path))
                .saveTo(manifest);
        return manifest;
    }

    private static String template(String name) throws IOException {
        try (InputStream content = HostFiles.class.getResourceAsStream(name)) {
            return new String(Objects.requireNonNull(content, name).readAllBytes(), UTF_8);
        }
    }
}
