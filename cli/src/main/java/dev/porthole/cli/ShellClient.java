package dev.porthole.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Hands the words of {@code porthole browser} to the directory's {@link ShellServer}, which it starts if there is none.
 * Each call pays for the classes that this loads, so it reads neither the words nor any settings.
 */
final class ShellClient {
    private static final Path SETSID = Path.of("/usr/bin/setsid");

    private final ShellAddress address;

    private ShellClient(ShellAddress address) {
        this.address = address;
    }

    /** Prints the reply, and gives the exit code. */
    static int call(List<String> words) {
        try {
            return new ShellClient(new ShellAddress()).send(words);
        } catch (IOException failure) {
            System.err.println("Could not start a browser session: " + failure
                    + "\nIt needs to write in your cache directory and among the temporary files.");
            return Exit.NO_BROWSER;
        }
    }

    private int send(List<String> words) throws IOException {
        ShellConnection found = connect();
        if (found == null && words.equals(List.of("close"))) {
            return print(Exit.OK, ShellSession.NONE_OPEN);
        }
        try (ShellConnection server = found == null ? connectOrStart() : found) {
            try {
                server.send(words);
                server.send(variables());
                List<String> reply = server.receive();
                return print(Integer.parseInt(reply.get(0)), reply.get(1));
            } catch (IOException gone) {
                System.err.println(
                        "The session ended during this call, and the next call starts a new one. See " + address.log());
                return Exit.FAILED;
            }
        }
    }

    /** What a tool says of the page goes to stdout, even if it failed, as a failed scenario does. */
    private static int print(int code, String text) {
        PrintStream stream = code <= Exit.FAILED ? Terminal.out() : System.err;
        stream.println(text);
        stream.flush();
        return code;
    }

    /** Names and values in turn. */
    private static List<String> variables() {
        List<String> found = new ArrayList<>();
        for (Map.Entry<String, String> variable : System.getenv().entrySet()) {
            if (variable.getKey().startsWith("AGENT_")) {
                found.add(variable.getKey());
                found.add(variable.getValue());
            }
        }
        return found;
    }

    /** Null if no server listens, or the one that did is ending. */
    private @Nullable ShellConnection connect() {
        try {
            var server = new ShellConnection(address.connect());
            try {
                server.receive();
                return server;
            } catch (IOException ending) {
                server.close();
                return null;
            }
        } catch (IOException none) {
            return null;
        }
    }

    /** Of two first calls, the second finds the server that the first has started. */
    private ShellConnection connectOrStart() throws IOException {
        try (FileChannel file = FileChannel.open(address.startLock(), CREATE, WRITE);
                var unused = file.lock()) {
            ShellConnection server = connect();
            if (server == null) {
                start();
                server = connect();
            }
            if (server == null) {
                throw new IOException("The server ended at once. " + Files.readString(address.log()));
            }
            return server;
        }
    }

    /** Returns when the server listens, or has ended. */
    private void start() throws IOException {
        List<String> command = new ArrayList<>();
        // Otherwise Ctrl-C, or an agent that ends each command's process group, would end the session too.
        if (Files.isExecutable(SETSID)) {
            command.add(SETSID.toString());
        }
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        for (String option : ManagementFactory.getRuntimeMXBean().getInputArguments()) {
            // An archive of classes that the launcher keeps is this client's.
            if (!option.startsWith("-XX:ArchiveClassesAtExit") && !option.startsWith("-XX:SharedArchiveFile")) {
                command.add(option);
            }
        }
        command.add(ShellServer.class.getName());
        var builder = new ProcessBuilder(command).redirectError(address.log().toFile());
        // On the command line it could pass the limit of Windows.
        builder.environment().put("CLASSPATH", System.getProperty("java.class.path"));
        try (var output = builder.start().inputReader(UTF_8)) {
            String line = output.readLine();
            while (line != null && !line.equals(ShellServer.LISTENING)) {
                line = output.readLine();
            }
        }
    }
}
