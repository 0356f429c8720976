package dev.porthole.conformance.reading;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.porthole.conformance.internal.Site;
import dev.porthole.engine.EngineScript;
import dev.porthole.port.network.Reply;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;

/** Serves the engine's own page modules under {@code /engine/}, so that a test page can import them. */
final class PageModules {
    private static final Pattern IMPORT = Pattern.compile("from \"(\\.[\\w./-]+)\"");

    private PageModules() {}

    static void serve(Site site, String... modules) {
        Set<String> served = new HashSet<>();
        for (String module : modules) {
            serve(site, module, served);
        }
    }

    /** A script that lies beside these tests. */
    static String script(String name) {
        return text(PageModules.class, name);
    }

    private static void serve(Site site, String module, Set<String> served) {
        if (served.add(module)) {
            String source = text(EngineScript.class, "page/" + module);
            site.route("/engine/" + module, hit -> Reply.text("text/javascript", source));
            IMPORT.matcher(source)
                    .results()
                    .forEach(imported -> serve(
                            site, URI.create(module).resolve(imported.group(1)).toString(), served));
        }
    }

    private static String text(Class<?> near, String name) {
        try (InputStream in = near.getResourceAsStream(name)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
