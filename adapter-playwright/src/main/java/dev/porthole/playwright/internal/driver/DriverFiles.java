package dev.porthole.playwright.internal.driver;

import static java.util.Objects.requireNonNull;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.engine.shared.Directories;
import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Collections;
import java.util.Locale;
import java.util.Properties;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Playwright's driver and its Node, unpacked from their jars. They are kept between runs, since unpacking their 140 MB
 * takes longer than starting a browser.
 */
record DriverFiles(Path directory) {
    private static final Logger LOG = LoggerFactory.getLogger(DriverFiles.class);
    private static final String SYSTEM = System.getProperty("os.name").toLowerCase(Locale.ROOT);
    private static final String NODE = SYSTEM.startsWith("windows") ? "node.exe" : "node";
    private static final String SCRIPT = "package/cli.js";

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
        return directory.resolve(SCRIPT);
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
            copy("driver/", SCRIPT, "package/", partial);
            copy("driver/" + platform() + "/", NODE, "", partial);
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

    private static void copy(String base, String landmark, String part, Path target) throws IOException {
        if (!(resource(base + landmark).openConnection() instanceof JarURLConnection connection)) {
            throw new IOException("its files are on the class path, but not in a jar");
        }
        connection.setUseCaches(false);
        try (JarFile jar = connection.getJarFile()) {
            for (JarEntry entry : Collections.list(jar.entries())) {
                if (entry.isDirectory() || !entry.getName().startsWith(base + part)) {
                    continue;
                }
                Path file =
                        target.resolve(entry.getName().substring(base.length())).normalize();
                if (!file.startsWith(target)) {
                    throw new IOException(entry.getName() + " leads out of its directory");
                }
                Files.createDirectories(file.resolve("..").normalize());
                try (InputStream content = jar.getInputStream(entry)) {
                    Files.copy(content, file);
                }
            }
        }
    }

    private static String version() {
        var properties = new Properties();
        try (InputStream in = resource("META-INF/maven/com.microsoft.playwright/driver-bundle/pom.properties")
                .openStream()) {
            properties.load(in);
        } catch (IOException e) {
            throw new PortholeException(ErrorCode.NO_BROWSER, "Cannot read Playwright's jar: " + e.getMessage(), e);
        }
        String version = properties.getProperty("version", "");
        if (!version.startsWith(Driver.RELEASE + ".")) {
            throw new PortholeException(
                    ErrorCode.NO_BROWSER,
                    "The playwright backend needs Playwright " + Driver.RELEASE + ", and the class path has " + version
                            + ". Set the version of com.microsoft.playwright:playwright to " + Driver.RELEASE + ".0.");
        }
        return version;
    }

    private static URL resource(String name) {
        URL url = DriverFiles.class.getClassLoader().getResource(name);
        if (url == null) {
            throw new PortholeException(
                    ErrorCode.NO_BROWSER,
                    "The class path lacks Playwright's " + name + ". Add com.microsoft.playwright:playwright:"
                            + Driver.RELEASE + ".0 with its dependencies.");
        }
        return url;
    }

    private static String platform() {
        if (SYSTEM.startsWith("windows")) {
            return "win32_x64";
        }
        String arm = System.getProperty("os.arch").equals("aarch64") ? "-arm64" : "";
        return (SYSTEM.startsWith("mac") ? "mac" : "linux") + arm;
    }
}
