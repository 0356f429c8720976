package dev.porthole.playwright.internal.driver;

import static java.util.Objects.requireNonNull;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.engine.shared.Directories;
import dev.porthole.engine.shared.browsers.Platform;
import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Properties;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Playwright's driver and its Node, unpacked from their jars. They are kept between runs, since unpacking their 140 MB
 * takes longer than starting a browser.
 */
record DriverFiles(Path directory) {
    private static final Logger LOG = LoggerFactory.getLogger(DriverFiles.class);
    private static final Platform.Os OS = Platform.current().os();
    private static final String NODE = OS == Platform.Os.WINDOWS ? "node.exe" : "node";

    /** Unpacks into the cache unless that was done before, or else into the scratch directory. */
    static DriverFiles unpack(Path cache, Path scratch) {
        String name = "playwright-" + version() + "-" + platform();
        try {
            return unpackOnce(cache.resolve(name));
        } catch (IOException e) {
            LOG.debug("Cannot keep Playwright's driver in {}", cache, e);
        }
        try {
            return unpackOnce(scratch.resolve(name));
        } catch (IOException e) {
            throw new PortholeException(
                    ErrorCode.NO_BROWSER,
                    "Cannot unpack Playwright's driver into " + cache + " or " + scratch + ": " + e.getMessage()
                            + ". Make room for 140 MB there.",
                    e);
        }
    }

    /** Writes one of our additions to the driver, a script beside this class, where Node can load it. */
    static Path additionIn(Path scratch, String name) {
        Path file = scratch.resolve(name + ".mjs");
        try (InputStream script = requireNonNull(DriverFiles.class.getResourceAsStream(name + ".js"))) {
            Files.createDirectories(scratch);
            Files.copy(script, file, StandardCopyOption.REPLACE_EXISTING);
            return file;
        } catch (IOException e) {
            throw new PortholeException(ErrorCode.NO_BROWSER, "Cannot write " + file + ". Make room there.", e);
        }
    }

    /** The bundled Node, unless the variable that Playwright documents names another. */
    Path node() {
        String chosen = System.getenv("PLAYWRIGHT_NODEJS_PATH");
        return chosen == null || chosen.isBlank() ? directory.resolve(NODE) : Path.of(chosen);
    }

    Path script() {
        return directory.resolve("package/cli.js");
    }

    private boolean isWhole() {
        return Files.isRegularFile(directory.resolve(NODE)) && Files.isRegularFile(script());
    }

    private static DriverFiles unpackOnce(Path directory) throws IOException {
        var files = new DriverFiles(directory);
        if (files.isWhole()) {
            return files;
        }
        Path partial = Files.createTempDirectory(
                Files.createDirectories(directory.resolve("..").normalize()), "part-");
        try {
            copy("driver/package/", "cli.js", partial.resolve("package"));
            copy("driver/" + platform() + "/", NODE, partial);
            partial.resolve(NODE).toFile().setExecutable(true);
            if (Files.exists(directory) && !files.isWhole()) {
                Directories.tryDelete(directory);
            }
            Files.move(partial, directory, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            // Another run may have been quicker.
            if (!files.isWhole()) {
                throw e;
            }
        } finally {
            Directories.tryDelete(partial);
        }
        return files;
    }

    private static void copy(String folder, String knownFile, Path target) throws IOException {
        if (!(resource(folder + knownFile).openConnection() instanceof JarURLConnection jar)) {
            throw new IOException("its files are on the class path, but not in a jar");
        }
        Directories.unpack(jar, folder, target);
    }

    static String version() {
        var properties = new Properties();
        try (InputStream in = resource("META-INF/maven/com.microsoft.playwright/driver-bundle/pom.properties")
                .openStream()) {
            properties.load(in);
        } catch (IOException e) {
            throw new PortholeException(ErrorCode.NO_BROWSER, "Cannot read Playwright's jar: " + e.getMessage(), e);
        }
        return PlaywrightRelease.require(properties.getProperty("version", ""));
    }

    private static URL resource(String name) {
        URL url = DriverFiles.class.getClassLoader().getResource(name);
        if (url == null) {
            throw new PortholeException(
                    ErrorCode.NO_BROWSER,
                    "The class path lacks Playwright's " + name + ". Add com.microsoft.playwright:playwright:"
                            + PlaywrightRelease.NEWEST + ".0 with its dependencies.");
        }
        return url;
    }

    private static String platform() {
        String arm = System.getProperty("os.arch").equals("aarch64") ? "-arm64" : "";
        return switch (OS) {
            case WINDOWS -> "win32_x64";
            case MACOS -> "mac" + arm;
            case LINUX -> "linux" + arm;
        };
    }
}
